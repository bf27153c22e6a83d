"""Loaders: jobs that each fill several tables, and write only to those that have changed."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Annotated, NamedTuple

from pydantic import Field

from sqlfresh.model.documents import Document


@dataclass(frozen=True, slots=True)
class Loader(Document):
    """A loader, and the newest time of any of its tables."""

    name: str
    modified_at: datetime | None = None


@dataclass(frozen=True, slots=True)
class LoaderRule(Document):
    """Makes a learned limit that of a loader. A busy table also has a limit of its own, in runs."""

    name: str
    run_gap: Annotated[timedelta, Field(serialization_alias="run_gap_seconds")]  # the usual one
    max_missed_runs: int | None = None  # None for a table that changes only now and then


class MissedRuns(NamedTuple):
    """The runs of its loader that have not written to a table."""

    loaded_at: datetime  # the table's last load
    last_run: datetime  # the latest that was counted
    runs: int = 0
