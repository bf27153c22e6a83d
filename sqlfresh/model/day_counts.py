"""A table's rows by day, as the learned volume check counts and remembers them."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Literal

from sqlfresh.model.documents import Document
from sqlfresh.util.frozen import frozen

# What a day's number is: the rows that belong to it; the size of a table that was rewritten whole
# on it; or the size that a table had at its end.
CountKind = Literal["days", "rewrites", "totals"]


@frozen
class CountFailure:
    """Why the last count failed. One that failed at no cost is tried again in every scan."""

    at: datetime
    message: str
    cost: Literal["none", "some", "too_high"]


@frozen(kw_only=True)
class DayCounts:
    """One number for each of the last weeks' days. It is stored with the source's state."""

    kind: CountKind = "days"
    key: str = ""  # what is counted; with another, counting restarts
    counted_at: datetime
    first_day: date
    rows: tuple[int | None, ...] = ()  # from `first_day` on; None where it isn't known
    failure: CountFailure | None = None
    by_own_date: bool = False  # rows are dated by another column than the source's time

    arrived: date | None = None  # the newest day that the source's time shows to be loaded
    # Where the source's time usually stands once a day is loaded, in seconds from that day's end.
    delay: int = 0
    days_late: tuple[int, ...] = ()  # at the last few counts: how many `arrived` days still grew
    moved_on: date | None = None  # the newest day that has lost rows to later days

    sample: str | int | None = None  # a value of the counted column, or the name of its type
    loaded_at: datetime | None = None  # the source's time at the last count
    mark: str | None = None  # while the table shows this mark, a count would find the same

    @property
    def is_broken(self) -> bool:
        """Whether counting fails for a cause that someone must mend. A large table is none."""
        return self.failure is not None and self.failure.cost != "too_high"

    def on(self, day: date) -> int | None:
        index = (day - self.first_day).days
        return self.rows[index] if 0 <= index < len(self.rows) else None

    def by_day(self) -> dict[date, int | None]:
        return {self.first_day + timedelta(index): rows for index, rows in enumerate(self.rows)}


@dataclass(frozen=True, slots=True)
class VolumeDay(Document):
    """A day's rows, beside what was expected of it. It is short with fewer than `lower_bound`."""

    day: date
    rows: int
    expected: int | None  # None for a day that isn't judged, such as a holiday or a muted one
    lower_bound: int | None
    short: bool = False
    is_size: bool = False  # the numbers are of the whole table, and not of the day's own rows
