"""What one read of a source leaves for the next. It is stored with the source's state."""

from collections.abc import Mapping, Sequence
from dataclasses import field
from datetime import date, datetime
from typing import Any, Literal

from sqlfresh.model.groups import GroupKey, GroupTime
from sqlfresh.util.frozen import frozen

TimeRange = tuple[datetime, datetime]  # both ends included
FieldType = Literal["instant", "zoneless", "date"]


@frozen
class FutureValues:
    """The values of a field that were once in the future, and are newer than its last load.

    Each has its count of rows, because a real load may bring the same value, as with dates.
    Where there are too many to list, a range stands for them, and nothing within it counts.
    """

    rows: Mapping[datetime, int | None] = field(default_factory=dict)
    ranges: Sequence[TimeRange] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.rows or self.ranges)

    def explains(self, at: datetime, count: int | None = None) -> bool:
        """Say whether a value, with so many rows, was there while it was in the future."""
        if at in self.rows:
            known = self.rows[at]
            return count is None or known is None or count <= known
        return any(start <= at <= end for start, end in self.ranges)


@frozen(kw_only=True)
class LastWrite:
    """For `read_from: changes`: a table's change token, and when it was last seen to move."""

    token: Any  # plain JSON, which only the table's dialect understands
    seen_at: datetime
    after: datetime | None = None  # the write lies between these two; None if none was seen
    before: datetime
    empty: bool = False
    caveats: tuple[Any, ...] = ()


@frozen(kw_only=True)
class LoadEvidence:
    """For a time that can move without new data: what was last read, and the last sure load."""

    moved_at: datetime
    size: str | None = None
    token: str | None = None  # while it is unchanged, nothing has been written
    loaded_at: datetime
    loaded_before: datetime | None = None  # the latest that it can be, where the time isn't exact
    from_field: bool = False  # a field gave `loaded_at`
    # "assumed" is a time that was taken at its word. "created" means that no load is known, and
    # that `loaded_at` is when the table was made.
    certainty: Literal["assumed", "sure", "doubtful", "created"] = "assumed"


@frozen(kw_only=True)
class QuietRead:
    """A reading that stands for as long as its table's change mark does."""

    mark: str
    reading: Mapping[str, Any]  # as plain JSON
    groups: tuple[tuple[GroupKey, GroupTime], ...] | None = None
    # Where marks lag: the MAX as text, and the address of a row that holds it.
    value: str | None = None
    row: str | None = None


@frozen(kw_only=True)
class ReadCache:
    """Each way of reading fills in its own fields. A time seen in the future is never a load."""

    field_type: FieldType | None = None  # set if a bound on the field can prune the next read
    no_view_on: date | None = None  # the day on which it was last found to read no view
    no_clock_on: date | None = None  # or to read views that don't use the clock
    no_table_above_on: date | None = None  # the same, for a lake table above a bucket's folder
    future_values: FutureValues = field(default_factory=FutureValues)
    future_times: tuple[datetime, ...] = ()  # of a query or of metadata, which give only one
    future_commits: tuple[TimeRange, ...] = ()
    last_write: LastWrite | None = None
    load_evidence: LoadEvidence | None = None
    quiet: QuietRead | None = None
    group_future_values: tuple[tuple[GroupKey, FutureValues], ...] = ()
    # Each group's `modified_at` and `day_ends_at`, so that one with no rows left goes on ageing.
    group_times: tuple[tuple[GroupKey, datetime, datetime | None], ...] = ()
    stale_groups: tuple[GroupKey, ...] = ()
    warning_groups: tuple[GroupKey, ...] = ()


EMPTY_CACHE = ReadCache()
