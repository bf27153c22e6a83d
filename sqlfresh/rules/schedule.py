"""Reads a learned schedule on a source's own clock and calendar."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from datetime import date, datetime, timedelta, tzinfo

from sqlfresh.model.schedule import DAY, STEP, Schedule
from sqlfresh.rules.calendar import Calendar

_MONDAY = datetime(1970, 1, 5)  # noqa: DTZ001 - wall times count from here
_MONDAY_EPOCH = 4 * DAY
_MOST_HOLIDAYS = 400  # in a row; a calendar that is always closed must not keep old data fresh


def next_deadline(schedule: Schedule, calendar: Calendar, loaded_at: float) -> float:
    """When the load that follows the one at `loaded_at` is overdue. Both are epoch seconds."""
    wall = loaded_at + _offset(loaded_at, calendar.zone)
    expected = schedule.next_load(wall + schedule.early)
    for _ in range(_MOST_HOLIDAYS if calendar.holidays else 0):
        day = (expected - 1) // DAY
        if not calendar.is_holiday(date_of_wall(day * DAY)):
            break
        expected = schedule.next_load((day + 1) * DAY)
    local = (_MONDAY + timedelta(seconds=expected)).replace(tzinfo=calendar.zone)
    # Where the clocks change, a wall time fits two instants, and a scheduler may choose either.
    latest = max(local.timestamp(), local.replace(fold=1).timestamp())
    return latest + math.ceil((schedule.grace(expected - wall) + schedule.delay) / STEP) * STEP


def wall_times(moments: Sequence[float], zone: tzinfo) -> list[float]:
    """Ascending epoch seconds as a schedule counts them. The clocks may change once among them."""
    first, last = _offset(moments[0], zone), _offset(moments[-1], zone)
    change = bisect_left(moments, True, key=lambda moment: _offset(moment, zone) != first)
    return [one + first for one in moments[:change]] + [one + last for one in moments[change:]]


def date_of_wall(wall: float) -> date:
    return (_MONDAY + timedelta(seconds=wall)).date()


def _offset(moment: float, zone: tzinfo) -> float:
    offset = datetime.fromtimestamp(moment, zone).utcoffset() or timedelta(0)
    return offset.total_seconds() - _MONDAY_EPOCH
