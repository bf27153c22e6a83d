"""What history keeps of runs and sources."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlfresh.model.events import Event
from sqlfresh.model.instants import iso
from sqlfresh.model.managed import Rhythm
from sqlfresh.model.results import Result, Status
from sqlfresh.model.settings import EventType

RECENT_SCANS = 30  # whose statuses each source keeps at hand


@dataclass(frozen=True, slots=True, kw_only=True)
class RunSummary:
    """A stored run, without its results."""

    run_id: str
    started_at: datetime
    finished_at: datetime
    blocked: bool
    complete: bool  # nothing was selected or excluded
    summary: Mapping[Status, int]

    def to_dict(self) -> dict[str, Any]:
        return {
            "run_id": self.run_id,
            "started_at": iso(self.started_at),
            "finished_at": iso(self.finished_at),
            "blocked": self.blocked,
            "complete": self.complete,
            "summary": dict(self.summary),
        }


@dataclass(frozen=True, slots=True, kw_only=True)
class Standing:
    """Where all sources stand, whichever runs scanned them."""

    latest: RunSummary | None
    results: Sequence[Result]
    recent: Mapping[str, Sequence[Status]]  # oldest first
    unscanned: Sequence[str]  # in the config, and in no stored run


@dataclass(frozen=True, slots=True, kw_only=True)
class Past:
    """One source's latest results and events, newest first."""

    results: Sequence[Result]
    events: Sequence[Event]
    rhythm: Rhythm | None  # only if it is set to learn


@dataclass(slots=True, kw_only=True)
class SourceState:
    """Where a source stands. Recording loads it, brings it up to date and saves it."""

    id: int
    name: str
    as_of: datetime  # an older reading may not change this state
    run: int  # holds the current result
    retired: bool = False  # the last complete scan didn't have it
    discovered_by: str | None = None
    recent: tuple[Status, ...] = ()  # oldest first
    problems: frozenset[EventType] = frozenset()  # raised, and not yet over

    # From the last reading that had a time.
    token: str | None = None
    basis: str | None = None
    modified_at: datetime | None = None
    seen_at: datetime | None = None

    learned_at: datetime | None = None
    no_rhythm: bool = False
