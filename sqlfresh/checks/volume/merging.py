"""Adds a new count to a table's stored rows by day."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date, timedelta

from sqlfresh.checks.volume.arrival import DAY, arrived_day, days_between, ends_early
from sqlfresh.checks.volume.expectation import WEEKS, expectations
from sqlfresh.model.day_counts import DayCounts
from sqlfresh.model.readings import Reading
from sqlfresh.model.sources import Source
from sqlfresh.util.frozen import frozen

Days = dict[date, int | None]

_SHRUNK, _GROWN = 0.9, 0.75  # the smaller count over the larger; less of a change is ignored
_SPARSE = 0.05  # of a day's rows: too few even for the part of the day that they cover
_DAYS_LATE_KEPT = 5
_LONGEST_SCAN_GAP = timedelta(hours=26)  # after a longer one, a day's last total wasn't seen


@frozen
class Count:
    """What one counting query found."""

    rows: Mapping[date, int]  # each day that was counted, with or without rows
    delay: int | None = None  # as in `DayCounts`, if the rows show it
    has_later_rows: bool = False  # some are dated after today


def lookback_start(source: Source, today: date) -> date:
    """Return the oldest day that is judged."""
    assert source.policy.volume
    return today - source.policy.volume.lookback


def history_start(source: Source, today: date) -> date:
    """Return the oldest day that is learned from."""
    return lookback_start(source, today) - timedelta(weeks=WEEKS)


def rows_move(source: Source, counts: DayCounts, today: date) -> bool:
    """Whether rows have lately moved from past days to later ones, as `updated_at` makes them."""
    return bool(counts.moved_on and counts.moved_on >= lookback_start(source, today) - 7 * DAY)


def with_count(source: Source, reading: Reading, counts: DayCounts, count: Count) -> DayCounts:
    """Return the counts after a query by day. A day keeps the rows that have only moved on."""
    today, days = source.day_of(reading.observed_at), counts.by_day()
    filled = [day for day, rows in count.rows.items() if rows]
    if counts.kind == "rewrites" and len(filled) > 1:  # it keeps its old rows after all
        counts, days = replace(counts, kind="days", arrived=None), {}
    elif counts.kind == "rewrites" or _was_rewritten(days, count, filled):
        days = {day: rows or None for day, rows in days.items()} if counts.kind == "days" else days
        if filled or reading.reason == "empty":
            days[max(filled, default=today)] = sum(count.rows.values())
        return _with_days(source, reading, replace(counts, kind="rewrites", moved_on=None), days)

    shrunk = [day for day, rows in count.rows.items() if rows < _SHRUNK * (days.get(day) or 0)]
    if shrunk and (
        rows_move(source, counts, today) or _moved_to_later_days(source, counts, count, shrunk)
    ):
        counts = replace(counts, moved_on=max(shrunk))
    moves, counted_on = rows_move(source, counts, today), source.day_of(counts.counted_at)
    for day, rows in count.rows.items():
        is_unknown = day in days and days[day] is None
        if moves and (is_unknown or counted_on <= day < today - 2 * DAY):
            days[day] = None  # it wasn't counted in time, so many of its rows have moved on
        elif moves or day not in shrunk:
            days[day] = max(rows, days.get(day) or 0)
        else:
            days[day] = rows
    if counts.arrived and today != counted_on:
        days_late = (*counts.days_late, _days_late(counts, counts.arrived, count))
        counts = replace(counts, days_late=days_late[-_DAYS_LATE_KEPT:])
    if count.delay is not None:
        counts = replace(counts, delay=count.delay)
    yesterday, week_before = (days.get(today - back * DAY) or 0 for back in (1, 8))
    if ends_early(source, reading, counts) and yesterday < _SPARSE * week_before:
        counts = replace(counts, arrived=today - DAY)
    return _with_days(source, reading, counts, days)


def with_total(source: Source, reading: Reading, counts: DayCounts, total: int) -> DayCounts:
    """Return the counts after a look at the table's size. A change belongs to its load's day."""
    now = reading.observed_at
    today, counted_on = source.day_of(now), source.day_of(counts.counted_at)
    if counts.rows and today == counted_on:  # most scans, so it is kept cheap
        return _counted(source, reading, replace(counts, rows=(*counts.rows[:-1], total)))
    days, changed_on = counts.by_day(), counted_on
    if days and total != counts.rows[-1]:
        loaded_at = reading.touched_at or reading.modified_at
        is_load = loaded_at and loaded_at != counts.loaded_at
        changed_on = max(source.day_of(loaded_at if loaded_at and is_load else now), counted_on)
        if changed_on > counted_on and now - counts.counted_at > _LONGEST_SCAN_GAP:
            days[counted_on] = None
        elif changed_on > counted_on + DAY:
            days[counted_on + DAY] = days[counted_on]
    changed_on = min(max(changed_on, history_start(source, today)), today)
    days |= dict.fromkeys(days_between(changed_on, today), total)
    return _with_days(source, reading, counts, days)


def _with_days(source: Source, reading: Reading, counts: DayCounts, days: Days) -> DayCounts:
    """Store the days from the first that has rows, as far back as they are learned from."""
    today = source.day_of(reading.observed_at)
    start = history_start(source, today)
    first = min((day for day, rows in days.items() if rows and start <= day), default=today)
    first = min(first, today)
    rows = tuple(map(days.get, days_between(first, today)))
    return _counted(source, reading, replace(counts, first_day=first, rows=rows))


def _counted(source: Source, reading: Reading, counts: DayCounts) -> DayCounts:
    """Note when the count was made, and how far the source had been loaded by then."""
    return replace(
        counts,
        counted_at=reading.observed_at,
        failure=None,
        arrived=arrived_day(source, reading, counts),
        loaded_at=reading.modified_at,
    )


def _was_rewritten(days: Days, count: Count, filled: list[date]) -> bool:
    """Whether all rows were in one day at the last count, and are all in a later one now."""
    before = [day for day, rows in days.items() if rows]
    return len(before) == len(filled) == 1 and count.rows.get(before[0]) == 0


def _moved_to_later_days(
    source: Source, counts: DayCounts, count: Count, shrunk: list[date]
) -> bool:
    """Whether the days since the last count have more than their usual rows, by those that left."""
    lost = sum((counts.on(day) or 0) - count.rows[day] for day in shrunk)
    days, counted_on = counts.by_day(), source.day_of(counts.counted_at)
    new_days = {day: rows for day, rows in count.rows.items() if day >= counted_on}
    days |= new_days
    expected = dict(zip(days, expectations(list(days.values())), strict=True))
    usual = {day: usual.rows if (usual := expected[day]) else 0 for day in new_days}
    return sum(max(rows - usual[day], 0) for day, rows in new_days.items()) >= lost / 2


def _days_late(counts: DayCounts, arrived: date, count: Count) -> int:
    """Count how many days back from `arrived` rows were still coming in since the last count."""
    late = 0
    for day, rows in count.rows.items():
        before = counts.on(day)
        if day <= arrived and before is not None and before < _GROWN * rows:
            late = max(late, (arrived - day).days + 1)
    return late
