"""Groups within a table, such as tenants, that are each held to the source's limit."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from sqlfresh.util.documents import Document

MOST_GROUPS = 100_000

GroupKey = tuple[str | None, ...]  # a value for each column of group_by, as text; None is NULL


class GroupTime(NamedTuple):
    """When one group was last modified. It has no time if its values are all NULL or future."""

    modified_at: datetime | None = None
    day_ends_at: datetime | None = None  # set when the value was a date
    has_future: bool = False  # values in the future were left out


@dataclass(frozen=True, slots=True, kw_only=True)
class GroupRules:
    """The source key `groups`."""

    ignore: tuple[Any, ...] = ()
    expect: tuple[Any, ...] = ()
    forget_after: timedelta | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class GroupResult(Document):
    """The verdict on one group."""

    key: Mapping[str, str | None]
    freshness_status: str
    age_seconds: float | None
    modified_at: datetime | None


@dataclass(frozen=True, slots=True, kw_only=True)
class GroupSummary(Document):
    """How a source's groups stand."""

    total: int
    stale: int
    warning: int
    worst: tuple[GroupResult, ...]
