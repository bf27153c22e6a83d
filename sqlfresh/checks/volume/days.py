"""Sets each day's rows against its expectation, and finds the days that are short."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import groupby, pairwise

from sqlfresh.checks.calendar import calendar_of
from sqlfresh.checks.volume.arrival import DAY, day_start, days_between, last_judged_day
from sqlfresh.checks.volume.expectation import Expectation, expectations
from sqlfresh.checks.volume.merging import Days, lookback_start, rows_move
from sqlfresh.model.day_counts import DayCounts, VolumeDay
from sqlfresh.model.sources import Source
from sqlfresh.mutes.schedule import MuteSchedule
from sqlfresh.state.volume_state import VolumeState

_LONG_MAINTENANCE = timedelta(hours=12)  # a nightly window must not excuse every day
MADE_UP, _MADE_UP_IF_MOVING = 0.7, 0.5  # of the missing rows; one changed twice comes only once
_CATCH_UP_DAYS = 2
_MAX_SHRINKING_DAYS = 0.2  # a table that shrinks more often has no usual growth
_MIN_SIZE, _YOUNG_SIZE_SHARE, _MIN_SIZES = 30, 0.1, 3


def volume_days(source: Source, state: VolumeState, mutes: MuteSchedule) -> tuple[VolumeDay, ...]:
    """Return the rows and the expectation of each day that has been judged, oldest first.

    Days that have left `lookback` are included, as they are what the check learns from.
    """
    counts, volume = state.counts, source.policy.volume
    if not (counts and volume and volume.learn):
        return ()
    days = compare_days(source, counts, muted_days(source, counts, mutes), state.short_days)
    start = lookback_start(source, source.day_of(counts.counted_at))
    reported = {short.day for short in state.short_days}
    return tuple(replace(d, short=d.day in reported) if d.day >= start else d for d in days)


def muted_days(source: Source, counts: DayCounts, mutes: MuteSchedule) -> set[date]:
    """Return the days that a mute touches, or that `maintenance` covers most of."""
    if not mutes:
        return set()
    since = day_start(source, counts.first_day)
    until = since + len(counts.rows) * DAY
    days: set[date] = set()
    for schedule, shortest in (
        (replace(mutes, maintenance=()), timedelta(0)),
        (replace(mutes, mutes=()), _LONG_MAINTENANCE),
    ):
        names = source.name, source.labels, source.discovered_by
        for start, end in schedule.muted_periods(*names, since, until):
            if end - start >= shortest:
                first, last = source.day_of(start), source.day_of(end - timedelta.resolution)
                days.update(days_between(first, last))
    return days


def compare_days(
    source: Source, counts: DayCounts, muted: set[date], reported: Sequence[VolumeDay]
) -> list[VolumeDay]:
    """Compare each day that has arrived. One that was `reported` keeps its expectation."""
    today = source.day_of(counts.counted_at)
    last = max([last_judged_day(counts) or date.min, *(short.day for short in reported)])
    days, skipped = counts.by_day(), muted | _closed_days(source, counts)
    sizes = [] if counts.kind == "days" else _compare_sizes(days, skipped, reported, counts.kind)
    sizes = [size for size in sizes if size.day <= last]
    if counts.kind == "totals":
        days = _growth(days)
    if counts.kind == "rewrites" or not days:
        return sizes
    moves = rows_move(source, counts, today)
    if moves:  # with no load, the changed rows come with the next one and keep no trace of the day
        skipped |= {day for day, rows in days.items() if rows == 0}
    compared = _compare(days, skipped, [short for short in reported if not short.is_size])
    if not counts.by_own_date:  # a late row is dated by its load
        compared = list(_without_made_up(compared, _MADE_UP_IF_MOVING if moves else MADE_UP))
    # Today's rows may make up for an earlier day, but can't be short yet.
    judged = {day.day: day for day in compared if day.day <= min(last, today - DAY)}
    judged |= {size.day: size for size in sizes if size.short}
    return [judged[day] for day in sorted(judged)]


def _closed_days(source: Source, counts: DayCounts) -> set[date]:
    calendar = calendar_of(source)
    if not (calendar.holidays or calendar.quiet_weekdays):
        return set()
    closed = set(filter(calendar.is_closed, counts.by_day()))
    # A load in the morning brings the day before, so a holiday shows a day late.
    if counts.kind != "days" or counts.delay < -DAY.total_seconds() / 2:
        closed |= {day + DAY for day in closed if calendar.is_holiday(day)}
    return closed


def _compare(
    days: Mapping[date, int | None], skipped: set[date], reported: Sequence[VolumeDay]
) -> list[VolumeDay]:
    learned = expectations([None if day in skipped else rows for day, rows in days.items()])
    kept = {
        short.day: Expectation(short.expected or 0, short.lower_bound or 0)
        for short in reported
        if short.day not in skipped
    }
    return [
        _volume_day(day, rows, kept.get(day, expected))
        for (day, rows), expected in zip(days.items(), learned, strict=True)
        if rows is not None
    ]


def _volume_day(day: date, rows: int, expected: Expectation | None) -> VolumeDay:
    if expected is None:
        return VolumeDay(day, rows, None, None)
    lower_bound = math.ceil(expected.lower_bound)
    return VolumeDay(day, rows, round(expected.rows), lower_bound, max(rows, 0) < lower_bound)


def _growth(totals: Days) -> Days:
    """Turn a table's sizes into each day's new rows. It is empty unless the table mostly grows."""
    growth: Days = {
        day: None if before is None or after is None else after - before
        for (_, before), (day, after) in pairwise(totals.items())
    }
    shrinking = sum((rows or 0) < 0 for rows in growth.values())
    is_growing = any(growth.values()) and shrinking <= _MAX_SHRINKING_DAYS * len(growth)
    return growth if is_growing else {}


def _compare_sizes(
    sizes: Days, skipped: set[date], reported: Sequence[VolumeDay], kind: str
) -> list[VolumeDay]:
    """Compare a table's sizes. A small one is a problem only until the table is whole again."""
    compared, usual = [], list[int]()
    for size in _compare(sizes, skipped, [short for short in reported if short.is_size]):
        # A size needs no weeks to learn, if it has been steady.
        if not size.lower_bound and size.day not in skipped and len(usual) >= _MIN_SIZES:
            smallest = min(usual[-7:])
            if smallest >= max(_MIN_SIZE, max(usual[-7:]) / 2):
                steady = Expectation(usual[-1], _YOUNG_SIZE_SHARE * smallest)
                size = _volume_day(size.day, size.rows, steady)
        usual += [] if size.short or size.day in skipped else [size.rows]
        compared.append(replace(size, is_size=True))
    whole_on = max(
        (size.day for size in compared if size.expected and not size.short), default=None
    )
    short = [size.day for size in compared if size.short and size.day > (whole_on or date.min)]
    # A total stays small by itself, whereas each rewrite is a load of its own.
    still_short = short if kind == "rewrites" else short[:1]
    return [replace(size, short=size.day in still_short) for size in compared]


def _without_made_up(days: Sequence[VolumeDay], share: float) -> Iterator[VolumeDay]:
    """Clear each run of short days whose rows came in the next days, as after a late load."""
    has_load = [day for day in days if day.rows or day.lower_bound]
    made_up: set[date] = set()
    position = 0
    for is_short, group in groupby(has_load, key=lambda day: day.short):
        run = list(group)
        position += len(run)
        if is_short:
            others = has_load[position : position + _CATCH_UP_DAYS]
            if run[0].rows == 0:  # a load around midnight may have come on the day before
                others += [day for day in has_load[: position - len(run)][-1:] if day.expected]
            extra = sum(max(day.rows - (day.expected or 0), 0) for day in others)
            # The newest are made up first, so that an older loss can't hide a catch-up.
            for day in reversed(run):
                extra -= math.floor(share * ((day.expected or 0) - day.rows))
                made_up |= {day.day} if extra >= 0 else set()
    return (replace(day, short=False) if day.day in made_up else day for day in days)
