"""Makes a schedule for a source that loads at no fixed times, but nearly always in some hours.

Each hour of a working day, and of a weekend day, has a chance of passing with no load. The next
load is overdue once the silent hours would all be silent by chance only once in thousands of times.
So two or three silent office hours are an outage, and a silent night counts for little.
"""

from collections import Counter
from collections.abc import Sequence

from sqlfresh.checks.learning.gaps import Interval
from sqlfresh.model.schedule import HOUR, WEEK, Schedule

_HOURS_IN_WEEK = WEEK // HOUR
_WEEKEND_STARTS = 5 * 24
_BUSY = 0.2  # an hour is busy if its chance of silence is at most this


def busy_hours_schedule(gaps: Sequence[Interval], chance: float) -> Schedule | None:
    """Expect each load before the silence is less likely than `chance`. `gaps` are wall times."""
    silent = _chances_of_silence(gaps)
    if min(silent) > _BUSY:
        return None
    first_hours: dict[int, int] = {}  # for each hour by which a load is due, from when that holds
    for hour in range(_HOURS_IN_WEEK):
        due, chance_so_far = hour, 1.0
        while chance_so_far > chance:
            due += 1
            if due - hour > _HOURS_IN_WEEK:
                return None
            chance_so_far *= silent[due % _HOURS_IN_WEEK]
        first_hours.setdefault(due * HOUR, hour * HOUR)
    return Schedule(WEEK, tuple(first_hours.values()), tuple(first_hours), early=0, late=HOUR)


def _chances_of_silence(gaps: Sequence[Interval]) -> list[float]:
    """Return, for each hour of the week, the chance that it brings no load."""
    seen, silent = Counter[tuple[bool, int]](), Counter[tuple[bool, int]]()
    for start, end in gaps:
        hours = [_kind_of(hour) for hour in range(int(start // HOUR) + 1, int(end // HOUR) + 1)]
        seen.update(hours)
        silent.update(hours[:-1])
    # Half a silence is added, since a few busy days don't show that an hour is never silent.
    kinds = map(_kind_of, range(_HOURS_IN_WEEK))
    return [(silent[kind] + 0.5) / (seen[kind] + 0.5) for kind in kinds]


def _kind_of(hour: int) -> tuple[bool, int]:
    """Whether an hour lies in a weekend, and its hour of the day. They count from a Monday."""
    return hour % _HOURS_IN_WEEK >= _WEEKEND_STARTS, hour % 24
