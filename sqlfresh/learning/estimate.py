"""Learns a Maximum Age from the times at which a source was updated."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from operator import sub
from statistics import fmean, median
from typing import ClassVar

from sqlfresh.model.checks import weekday_names
from sqlfresh.rules.age import breached
from sqlfresh.rules.calendar import Calendar
from sqlfresh.util.documents import Document


@dataclass(frozen=True, slots=True, kw_only=True)
class Rhythm(Document):
    """What a source's update times say. With `lacking`, they don't yet say enough."""

    days_seen: int
    updates: int
    lacking: str | None = None
    quiet_weekdays: frozenset[int] = frozenset()
    gaps: Sequence[float] = ()  # seconds, in the order in which they came
    estimates: tuple[timedelta, ...] = ()  # from the mean, the 95th percentile and the median
    delay: timedelta = timedelta(0)  # how old data usually is when it arrives
    max_age: timedelta | None = None
    alarms: int = 0  # gaps that breach the limit
    alarms_allowed: int = 0

    _json_keys: ClassVar = {
        **dict.fromkeys(("gaps", "estimates")),
        "quiet_weekdays": "_quiet_names",
        "gaps_seconds": "_whole_gaps",
        "estimates_seconds": "_named_estimates",
        "steady": "steady",
    }

    @property
    def _quiet_names(self) -> list[str]:
        return weekday_names(self.quiet_weekdays)

    @property
    def _whole_gaps(self) -> list[int]:
        return [round(gap) for gap in self.gaps]

    @property
    def _named_estimates(self) -> dict[str, timedelta]:
        return dict(zip(("mean", "percentile", "median"), self.estimates, strict=False))

    @property
    def steady(self) -> bool:
        return self.max_age is not None and self.alarms <= self.alarms_allowed


WINDOW = timedelta(days=90)
RELEARN_AFTER = timedelta(hours=12)

_DAYS_NEEDED = 8
_UPDATES_NEEDED = 3
_DAYS_FOR_QUIET = 28
_DAYS_PER_ALARM = 15
_MAD_TO_SIGMA = 1.4826


@dataclass(frozen=True, slots=True)
class UpdateHistory:
    """What scans saw of one source in the window. All instants are epoch seconds."""

    days: int = 0  # with a reading that had a time
    times: Sequence[float] = ()  # distinct modification times, ascending
    # For data that came late: when it began to age, and the last scan that didn't have it yet.
    waits: Sequence[tuple[float, float]] = ()


def estimate(seen: UpdateHistory, calendar: Calendar) -> Rhythm:
    """Only closed gaps count: the silence since the last update never trains the limit."""
    rhythm = Rhythm(days_seen=seen.days, updates=len(seen.times))
    if lacking := _lacking(seen):
        return replace(rhythm, lacking=lacking)
    calendar = replace(calendar, quiet_weekdays=_quiet_weekdays(seen.times, calendar))
    clock = calendar.open_clock(seen.times)
    # Two updates on the same closed day have no gap between them.
    gaps = list(filter(None, map(sub, clock[1:], clock)))
    if len(gaps) < _UPDATES_NEEDED - 1:
        return replace(rhythm, lacking=f"{_UPDATES_NEEDED} modification times outside holidays")
    ordered = sorted(gaps)
    estimates = tuple(timedelta(seconds=max(1, round(value))) for value in _estimates(ordered))
    limit = sorted(estimates)[1]
    within = bisect_left(ordered, True, key=lambda gap: breached(timedelta(seconds=gap), limit))
    delay = _usual_delay(seen, calendar)
    span = timedelta(seconds=seen.times[-1] - seen.times[0])
    return replace(
        rhythm,
        quiet_weekdays=calendar.quiet_weekdays,
        gaps=gaps,
        estimates=estimates,
        delay=delay,
        max_age=limit + delay,
        alarms=len(gaps) - within,
        alarms_allowed=math.ceil(span / timedelta(days=_DAYS_PER_ALARM)),
    )


def _lacking(seen: UpdateHistory) -> str | None:
    needs = (
        (seen.days, _DAYS_NEEDED, "readings with a time on {} different days (it has {})"),
        (len(seen.times), _UPDATES_NEEDED, "{} different modification times (it has {})"),
    )
    return " and ".join(text.format(need, has) for has, need, text in needs if has < need) or None


def _estimates(ordered: Sequence[float]) -> tuple[float, float, float]:
    count, mean, middle = len(ordered), fmean(ordered), median(ordered)
    # statistics.stdev is exact, and so slow that it would be most of a scan that relearns.
    deviation = math.dist(ordered, [mean] * count) / math.sqrt(count - 1)
    spread = median([abs(gap - middle) for gap in ordered])
    return (
        mean + 3 * deviation,
        1.1 * ordered[95 * (count - 1) // 100],
        middle + max(3 * _MAD_TO_SIGMA * spread, 0.1 * middle),
    )


def _quiet_weekdays(times: Sequence[float], calendar: Calendar) -> frozenset[int]:
    days = calendar.days(times[0], times[-1])
    if len(days) < _DAYS_FOR_QUIET:
        return frozenset()
    days = tuple(day for day in days if not day.closed)
    dates = Counter(day.date.weekday() for day in days)
    busy = Counter(
        day.date.weekday() for day in days if times[bisect_left(times, day.start)] < day.end
    )
    quiet = frozenset(weekday for weekday in dates if 10 * busy[weekday] <= dates[weekday])
    regular = all(10 * busy[weekday] >= 7 * dates[weekday] for weekday in dates.keys() - quiet)
    return quiet if regular and len(quiet) <= 3 else frozenset()


def _usual_delay(seen: UpdateHistory, calendar: Calendar) -> timedelta:
    """Yesterday's rows, loaded each morning, are hours old on arrival; the gaps don't show that."""
    prompt = max(0, len(seen.times) - len(seen.waits))
    if prompt > len(seen.waits):
        return timedelta(0)
    moments = sorted({moment for wait in seen.waits for moment in wait})
    clock = dict(zip(moments, calendar.open_clock(moments), strict=True))
    delays = [clock[until] - clock[since] for since, until in seen.waits]
    return timedelta(seconds=round(median([0.0] * prompt + delays)))
