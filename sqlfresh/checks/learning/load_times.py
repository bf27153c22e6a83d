"""Decides which timestamps in a table's own rows can be treated as its past loads."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from operator import sub
from statistics import median, median_low

from sqlfresh.checks.calendar import Calendar
from sqlfresh.checks.learning.gaps import Interval
from sqlfresh.model.schedule import DAY, HOUR

_LOAD_NAME = re.compile(r"load|sync|ingest|insert|import|extract|emitted|batch|etl", re.IGNORECASE)
_BATCH_SECONDS = 20 * 60  # how long a load may take, and how much its start may vary


def are_load_times(hours: Sequence[Interval], column: str) -> bool:
    """Whether a column shows when rows were loaded, from its first and last value in each hour.

    Loads come in short batches. Unless the column's name suggests loads, they must also come at
    about the same minute of each hour, as a job's do, but not on the dot, as rounded times do.
    """
    needed = 0.8 * len(hours)
    if sum(last - first < _BATCH_SECONDS for first, last in hours) < needed:
        return False
    if _LOAD_NAME.search(column):
        return True
    offsets = sorted(last % HOUR for _, last in hours if last % (HOUR / 4))
    two_hours = offsets + [offset + HOUR for offset in offsets]  # a batch may cross the hour
    counts = (bisect_left(two_hours, start + _BATCH_SECONDS) - n for n, start in enumerate(offsets))
    return any(count >= needed for count in counts)


def confirmed_times(
    past: Sequence[float], scanned: Sequence[float], calendar: Calendar, *, trusted: bool
) -> Sequence[float]:
    """Return the times of the past that scans would have seen, or none if scans contradict them.

    A table that is loaded nightly can hold an event time for every minute, of which scans see only
    each day's last. So unless the times are `trusted` to be loads, only each day's last counts.
    Scans contradict the past if the updates that they see come over four times more slowly.
    """
    daily = _last_of_each_day(past, calendar)
    if len(scanned) < 2 or len(daily) < 2:
        return past if trusted else daily
    gap = median_low(map(sub, scanned[1:], scanned))  # the first may span a monthly pause
    if trusted and gap <= 4 * _median_gap(past):
        return past
    return daily if gap <= 4 * _median_gap(daily) and (not trusted or gap > DAY / 2) else ()


def _median_gap(times: Sequence[float]) -> float:
    return float(median(map(sub, times[1:], times)))


def _last_of_each_day(times: Sequence[float], calendar: Calendar) -> list[float]:
    days = calendar.days(times[0], times[-1])
    return sorted({times[bisect_left(times, day.end) - 1] for day in days})
