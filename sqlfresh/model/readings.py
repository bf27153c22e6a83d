"""What reading a source found, and what the next read needs to remember of it."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, Self, get_args

from sqlfresh.errors import SqlfreshError
from sqlfresh.model.day_counts import DayCounts
from sqlfresh.model.documents import Document
from sqlfresh.model.groups import GroupKey, GroupTime
from sqlfresh.model.read_cache import EMPTY_CACHE, ReadCache
from sqlfresh.util.frozen import frozen

Signal = Literal["query", "metadata", "field", "changes", "commit", "file", "none"]
Caveat = Literal[
    "assumed_utc",
    "future_values",
    "may_be_too_new",
    "clock_value",
    "provisional_limit",
    "stale_upstream",
    "dated_by_loader",
]
VersionKind = Literal["delta_version", "iceberg_snapshot", "listing", "commit_token"]

# The read failed.
Failure = Literal[
    "missing_table",
    "missing_column",
    "denied",
    "timeout",
    "connection",
    "bad_value",
    "query_failed",
]
# The read worked, and gave no time.
Absence = Literal[
    "no_time_source",
    "batch_value",
    "empty",
    "all_null",
    "no_rows_in_filter",
    "future_values",
    "history_expired",
    "no_change_seen",
    "scans_too_far_apart",
    "last_change_was_ddl",
    "too_large",
]

_FAILURES = frozenset(get_args(Failure))


class ReadError(SqlfreshError):
    """A failed read, sorted at the boundary with the driver. It becomes one source's result."""

    def __init__(
        self, reason: Failure, message: str, *, transient: bool = False, login_failed: bool = False
    ) -> None:
        super().__init__(message)
        self.reason: Failure = reason
        self.transient, self.login_failed = transient, login_failed

    @property
    def is_outage(self) -> bool:
        """Whether the warehouse didn't answer, as opposed to refusing this one query."""
        return self.reason in ("timeout", "connection")


@dataclass(frozen=True, slots=True)
class SourceVersion(Document):
    """Changes whenever the source's contents may have; found without reading them."""

    identity_sha256: str
    kind: VersionKind
    version: str

    @classmethod
    def of(cls, kind: VersionKind, version: object, location: str, *identity: object) -> Self:
        """`identity` tells apart tables that have stood at the same location and version."""
        parts = json.dumps([str(part) for part in (kind, location, version, *identity)])
        return cls(hashlib.sha256(parts.encode()).hexdigest(), kind, str(version))


@frozen
class ChangeCounter:
    """PostgreSQL's count of rows written. Two compare only while `identity` is the same."""

    identity: str  # changes with any file node, or when the statistics are reset
    writes: int  # rows inserted, updated and deleted
    rows: int  # live rows, estimated


@frozen
class Past:
    """When a source was updated before scans began, by its own account."""

    times: tuple[float, ...] = ()  # epoch seconds, ascending; none if they could not be read
    are_loads: bool = False  # else they may be when events happened, well before their load


@frozen
class Reading:
    """What one read of a source found: either `modified_at` or a `reason` for none."""

    observed_at: datetime
    signal: Signal = "none"
    modified_at: datetime | None = None
    day_ends_at: datetime | None = None  # set when the value was a date
    modified_before: datetime | None = None  # the latest that it can be, where the time isn't exact
    reason: Failure | Absence | None = None
    detail: str | None = None  # a sentence for the user: the cause, and the fix
    caveats: tuple[Caveat, ...] = ()
    column: str | None = None  # the incremental field that was read
    row_count: int | None = None  # exact, or None
    listed_rows: int | None = None  # the catalog's count, if it leaves out rows in a buffer
    size: str | None = None  # changes with the rows or bytes, to show that a move was a load
    count_failure: str | None = None  # why COUNT(*) failed, when the time was read all the same
    version: SourceVersion | None = None
    counter: ChangeCounter | None = None
    login_failed: bool = False  # the failure is the connection's, not this source's
    table: str | None = None  # the full name of the table that was read, when asked for
    cache: ReadCache | None = None  # for the next read; None keeps the stored one
    value: object = field(default=None, compare=False)  # a field's MAX as given, to show its type
    past: Past | None = None  # its earlier times, if this scan read them
    day_counts: DayCounts | None = None  # for learned volume, as they stand after this scan
    groups: Mapping[GroupKey, GroupTime] | None = None  # with group_by: each group that has rows
    # A time that can move without new data comes with a `size`, which is empty if none is known.
    touched_at: datetime | None = None  # such a move since `modified_at`, which may be no load
    created_at: datetime | None = None  # set if the last change was DDL, and no load is known
    dated_by: Signal | None = None  # what gave `modified_at`, if `signal` could not
    may_lag: bool = False  # it is a cached reading, and the table may have been written since

    @classmethod
    def of_failure(cls, error: ReadError, observed_at: datetime, signal: Signal = "none") -> Self:
        why, login_failed = error.reason, error.login_failed
        return cls(observed_at, signal, reason=why, detail=str(error), login_failed=login_failed)

    @property
    def failed(self) -> bool:
        return self.reason in _FAILURES

    @property
    def is_uncounted(self) -> bool:
        """Whether a count of its rows failed, which fails the scan though the verdict stands."""
        return bool(self.count_failure or (self.day_counts and self.day_counts.is_broken))

    @property
    def ages_from(self) -> datetime | None:
        """When it starts to age. A date could mean any time that day, so that is the day's end."""
        return self.day_ends_at or self.modified_at


@frozen
class LastRead:
    """What earlier scans read of a source: the last reading that had a time, and the cache.

    A source that has never had a time may still have a cache, and then the times are None.
    """

    modified_at: datetime | None = None
    observed_at: datetime | None = None
    column: str | None = None
    keep_column: bool = False  # read `column` again, though an earlier candidate has appeared
    may_lag: bool = False  # a cached reading will do, though it may miss the latest write
    cache: ReadCache = EMPTY_CACHE


NEVER_READ = LastRead()
