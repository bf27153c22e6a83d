"""Describes when a source loads, such as "hourly, 09:00 to 17:00, Monday to Friday"."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta, tzinfo
from operator import sub
from statistics import median, median_low

from sqlfresh.checks.learning.estimate import MAX_SCHEDULED_DELAY, Rhythm
from sqlfresh.checks.schedule_deadline import wall_times
from sqlfresh.model.checks import WEEKDAYS
from sqlfresh.model.schedule import DAY, HOUR, WEEK
from sqlfresh.util.durations import in_words
from sqlfresh.util.frozen import frozen

_QUARTER = HOUR // 4
_MAX_TIMES = 4  # listed for one day
_MAX_DAY_GROUPS = 3  # such as weekdays and weekends
_ROUND_GAPS = (*(60 * n for n in (1, 2, 5, 10, 15, 20, 30)), *(HOUR * n for n in range(1, 49)))


@frozen
class _DayGroup:
    """Weekdays that have similar load times."""

    weekdays: list[int]
    days: list[list[float]]  # for each of their dates, the times of day of its loads


def describe(rhythm: Rhythm, zone: tzinfo) -> str:
    """Describe the loads of the last weeks, in the source's local time."""
    recent = _at_present_pace(rhythm.times)
    gap = median(map(sub, recent[1:], recent))
    if not rhythm.regular:
        return f"Loads at irregular times, usually {in_words(_rounded(gap))} apart."
    walls = wall_times(recent, zone)
    groups = _day_groups(walls)
    if not 0 < len(groups) <= _MAX_DAY_GROUPS or gap > 1.1 * WEEK:
        return f"Loads about {_every(gap)}."
    # Dates, and the times of events, don't tell at what time of day they were loaded.
    if rhythm.delay > MAX_SCHEDULED_DELAY or not any(wall % DAY for wall in walls):
        weekdays = sorted(day for group in groups for day in group.weekdays)
        return f"Has new data {_describe_days(weekdays)}."
    parts = [f"{_describe_times(g.days)}, {_describe_days(g.weekdays)}" for g in groups]
    return f"Loads {'; '.join(parts)}."


def _at_present_pace(times: Sequence[float]) -> Sequence[float]:
    """Return the loads of the last four weeks, or of fewer if their pace has changed."""
    for weeks in (4, 2, 1):
        first, middle = (bisect_right(times, times[-1] - WEEK * weeks / n) for n in (1, 2))
        fewer, more = sorted((middle - first, len(times) - middle))
        if more <= 2 * fewer + 2 or times[0] > times[-1] - WEEK * weeks:
            break
    return times[min(first, len(times) - 3) :]


def deadline_in_words(deadline: datetime, now: datetime, zone: tzinfo) -> str:
    """Format a deadline as "Monday 10:15", or with a date if the weekday would be ambiguous."""
    local = deadline.astimezone(zone)
    near = -timedelta(days=2) < deadline - now < timedelta(days=6)
    day = WEEKDAYS[local.weekday()] if near else f"{local:%Y-%m-%d}"
    return f"{day} {local:%H:%M}"


def _day_groups(walls: Sequence[float]) -> list[_DayGroup]:
    """Group the weekdays that usually have loads by their load times."""
    loads: defaultdict[int, list[float]] = defaultdict(list)
    for wall in walls:
        loads[int(wall // DAY)].append(wall % DAY)
    first, last = min(loads), max(loads)
    # With several loads a day, the first and the last date are incomplete, so skip them.
    dates = range(first + 1, last) if len(walls) > 1.5 * len(loads) else range(first, last + 1)
    groups: list[_DayGroup] = []
    for weekday in range(7):
        days = [loads[date] for date in dates if date % 7 == weekday]
        busy = [day for day in days if day]
        if 3 * len(busy) <= 2 * len(days):
            continue
        if not (group := next((group for group in groups if _alike(group.days, busy)), None)):
            groups.append(group := _DayGroup([], []))
        group.weekdays.append(weekday)
        group.days.extend(busy)
    # A source that loads every other day, say, follows no weekday pattern.
    grouped = sum(len(day) for group in groups for day in group.days)
    return groups if grouped >= 0.8 * sum(len(loads[date]) for date in dates) else []


def _typical_day(days: Sequence[Sequence[float]]) -> list[float]:
    """Return the median load times of the days that have the usual number of loads."""
    count = sorted(map(len, days))[len(days) // 2]
    usual = [day for day in days if len(day) == count]
    return [median_low(times) for times in zip(*usual, strict=True)]


def _alike(days: Sequence[Sequence[float]], other_days: Sequence[Sequence[float]]) -> bool:
    times, other = _typical_day(days), _typical_day(other_days)
    apart = max(abs(times[0] - other[0]), abs(times[-1] - other[-1]))
    return abs(len(times) - len(other)) <= len(times) / 4 and apart < 1.5 * HOUR


def _describe_times(days: Sequence[Sequence[float]]) -> str:
    times = _typical_day(days)
    gaps = list(map(sub, [*times[1:], times[0] + DAY], times))
    gap, pause = median_low(gaps), max(gaps)
    if len(times) > 3 and pause < 1.6 * gap:
        return _every(DAY / len(times))
    if len(times) <= _MAX_TIMES:
        return f"at {_listed([_clock(time) for time in times])}"
    end = gaps.index(pause)
    hours = f"{_clock(times[(end + 1) % len(times)])} to {_clock(times[end])}"
    return f"{_every((DAY - pause) / (len(times) - 1))}, {hours}"


def _describe_days(weekdays: Sequence[int]) -> str:
    if len(weekdays) == 7:
        return "every day"
    starts = [day for day in weekdays if (day - 1) % 7 not in weekdays]
    if len(starts) == 1 and len(weekdays) > 2:
        return f"{WEEKDAYS[starts[0]]} to {WEEKDAYS[(starts[0] + len(weekdays) - 1) % 7]}"
    return f"on {_listed([WEEKDAYS[day] for day in weekdays])}"


def _every(gap: float) -> str:
    rounded = _rounded(gap)
    if rounded == timedelta(hours=1):
        return "hourly"
    return "daily" if rounded == timedelta(days=1) else f"every {in_words(rounded)}"


def _rounded(seconds: float) -> timedelta:
    if seconds > 2 * DAY:
        return timedelta(days=round(seconds / DAY))
    return timedelta(seconds=min(_ROUND_GAPS, key=lambda gap: abs(gap - seconds)))


def _clock(time: float) -> str:
    """Write a time of day, rounded down to a quarter hour: a job starts before its rows arrive."""
    hours, rest = divmod(int((time + 60) // _QUARTER * _QUARTER % DAY), HOUR)
    return f"{hours:02}:{rest // 60:02}"


def _listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), words[-1])))
