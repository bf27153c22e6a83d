"""When a source's next load is expected, by time of day or time of week."""

import json
from bisect import bisect_right
from functools import lru_cache

from sqlfresh.util.frozen import frozen

HOUR, DAY, WEEK = 3_600, 86_400, 604_800  # seconds

STEP = 5 * 60  # expected times and deadlines are rounded up to this
# After a pause, a load may be late by an hour's change of the clocks, and a little more.
PATIENCE = 70 * 60


@frozen
class Schedule:
    """A learned timetable that repeats every day or every week.

    All numbers are seconds. Times are read on the source's wall clock, and count from a Monday's
    midnight. After a load at `after[i]` or later in the period, the next one comes before `by[i]`.
    """

    period: int
    after: tuple[int, ...]  # ascending, from 0
    by: tuple[int, ...]  # ascending; beyond `period` where the next load falls in a later one
    early: int  # a load up to this long before its usual time is still that load
    late: int  # how long after its usual time a load may always come
    delay: int = 0  # how old data usually is when it arrives

    @property
    def name(self) -> str:
        return "daily" if self.period == DAY else "weekly"

    def next_load(self, wall: float) -> float:
        """The time before which the first load after `wall` usually comes."""
        phase = wall % self.period
        return wall - phase + self.by[bisect_right(self.after, phase) - 1]

    def grace(self, wait: float) -> float:
        """How late a load may be. The longer the wait for it, the less the hurry."""
        return max(self.late, min(wait / 4, PATIENCE))

    def to_text(self) -> str:
        values = [self.period, self.after, self.by, self.early, self.late, self.delay]
        return json.dumps(values, separators=(",", ":"))


@lru_cache(maxsize=4096)
def parse_schedule(text: str) -> Schedule:
    period, after, by, *slack = json.loads(text)
    return Schedule(period, tuple(after), tuple(by), *slack)
