"""Turns a learned schedule into a deadline, in a source's own time zone and calendar.

A wall time is a local time, as seconds since midnight on Monday 5 January 1970.
"""

import math
from bisect import bisect_left
from collections.abc import Sequence
from datetime import datetime, timedelta, tzinfo
from functools import lru_cache

from sqlfresh.checks.calendar import Calendar
from sqlfresh.model.schedule import DAY, STEP, Schedule

_MONDAY = datetime(1970, 1, 5)  # noqa: DTZ001 - wall times count from here
_MONDAY_EPOCH = 4 * DAY
_MAX_HOLIDAYS = 400  # in a row; a calendar that is always closed must not keep old data fresh


def next_deadline(schedule: Schedule, calendar: Calendar, loaded_at: float) -> float:
    """Return when the load after the one at `loaded_at` is overdue. Both are epoch seconds."""
    wall = loaded_at + _offset(loaded_at // STEP * STEP, calendar.zone)
    expected = schedule.next_load(wall + schedule.early)
    for _ in range(_MAX_HOLIDAYS if calendar.holidays or calendar.quiet_weekdays else 0):
        day = (expected - 1) // DAY
        if not calendar.is_closed((_MONDAY + timedelta(days=day)).date()):
            break
        expected = schedule.next_load((day + 1) * DAY)
    slack = schedule.grace(expected - wall) + schedule.delay
    return _latest_instant(expected, calendar.zone) + math.ceil(slack / STEP) * STEP


def wall_times(moments: Sequence[float], zone: tzinfo) -> list[float]:
    """Convert ascending epoch seconds to wall times. The UTC offset may change once among them."""

    def offset(moment: float) -> float:
        return _offset(moment // STEP * STEP, zone)

    first, last = offset(moments[0]), offset(moments[-1])
    change = bisect_left(moments, True, key=lambda moment: offset(moment) != first)
    return [moment + (first if n < change else last) for n, moment in enumerate(moments)]


# Callers pass these two only rounded times, so that all sources in a zone share the cache.
@lru_cache(maxsize=8192)
def _latest_instant(wall: float, zone: tzinfo) -> float:
    """Convert a wall time to epoch seconds. If a clock change makes it ambiguous, use the later."""
    local = (_MONDAY + timedelta(seconds=wall)).replace(tzinfo=zone)
    return max(local.timestamp(), local.replace(fold=1).timestamp())


@lru_cache(maxsize=8192)
def _offset(moment: float, zone: tzinfo) -> float:
    """Return what to add to epoch seconds to get the wall time."""
    offset = datetime.fromtimestamp(moment, zone).utcoffset() or timedelta(0)
    return offset.total_seconds() - _MONDAY_EPOCH
