"""Says which days' rows have usually arrived, and so when a table is worth counting again."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from statistics import median, median_high

from sqlfresh.model.day_counts import DayCounts
from sqlfresh.model.readings import Reading
from sqlfresh.model.sources import Source

DAY = timedelta(days=1)

_ON_TIME = timedelta(minutes=10)  # a source's time this near its usual one ends the day's load
_EARLY = timedelta(hours=3)  # one that is this near does too, once `_PATIENCE` has passed
_PATIENCE = timedelta(hours=1)
_SETTLED = timedelta(minutes=30)  # a table that was written more lately may be in mid-rewrite
_LONGEST_WAIT = timedelta(hours=36)  # between counts, if no load comes
_WELL_INTO_DAY = 0.45
_MIN_DAYS_FOR_DELAY = 3


def day_start(source: Source, day: date) -> datetime:
    return datetime.combine(day, time(), source.zone)


def days_between(first: date, last: date) -> list[date]:
    """List the days from `first` to `last`, both included."""
    return [first + offset * DAY for offset in range((last - first).days + 1)]


def arrived_day(source: Source, reading: Reading, counts: DayCounts) -> date | None:
    """Return the newest day whose rows should be in, going by the source's time."""
    now, newest = reading.observed_at, reading.ages_from
    if not (source.policy.freshness or source.policy.learn):
        newest = max(newest or now - DAY, now - DAY)  # no other check would say that loads stopped
    if newest is None or newest < now - timedelta(days=365):
        return counts.arrived
    yesterday = source.day_of(now) - DAY
    if counts.kind != "days":
        loaded_on = source.day_of(min(newest, now))
        return loaded_on if now - newest >= _SETTLED else min(loaded_on, yesterday)
    reached = max(newest + _ON_TIME, min(newest + _EARLY, now - _PATIENCE))
    arrived = min(source.day_of(reached - timedelta(seconds=counts.delay)) - DAY, yesterday)
    return max(arrived, counts.arrived or arrived)


def last_judged_day(counts: DayCounts) -> date | None:
    """Return the newest day to judge. It is earlier for a table whose rows trickle in for days."""
    return counts.arrived and counts.arrived - median_high(counts.days_late or [0]) * DAY


def is_count_due(source: Source, reading: Reading, counts: DayCounts, *, is_short: bool) -> bool:
    """Whether to count now: once a day, when a new day has arrived, and each load while short."""
    now = reading.observed_at
    if failure := counts.failure:
        return failure.cost == "none" or source.day_of(now) != source.day_of(failure.at)
    if not counts.rows or (is_short and reading.modified_at != counts.loaded_at):
        return True
    if source.day_of(now) == source.day_of(counts.counted_at):
        return False
    if not timedelta(0) <= now - counts.counted_at < _LONGEST_WAIT:
        return True
    arrived, today = arrived_day(source, reading, counts), source.day_of(now)
    # The day's one count waits for the day's load, or else every verdict would come a day late.
    if counts.kind == "rewrites":
        return arrived == today or now - counts.counted_at > DAY + _EARLY
    has_loaded = reading.modified_at is not None and source.day_of(reading.modified_at) == today
    has_new_day = arrived != counts.arrived and (has_loaded or arrived == today - DAY)
    return has_new_day or counts.kind == "totals" or ends_early(source, reading, counts)


def ends_early(source: Source, reading: Reading, counts: DayCounts) -> bool:
    """Whether the newest row lies well into yesterday, yet hours before a day's usual last row.

    Either the rest is still to come, or the day has so few rows that its last came early by chance.
    """
    now, newest = reading.observed_at, reading.ages_from
    if counts.kind != "days" or counts.by_own_date or newest is None:
        return False
    start = day_start(source, source.day_of(now - _PATIENCE) - DAY)
    length = DAY + timedelta(seconds=counts.delay)
    is_over = source.day_of(now - _PATIENCE) == source.day_of(now)
    return is_over and start + length * _WELL_INTO_DAY <= newest < start + length - _EARLY


def usual_delay(delays: Sequence[float]) -> int | None:
    """Return the usual one of the days' delays, or None if they differ too much to have one."""
    if len(delays) < _MIN_DAYS_FOR_DELAY:
        return None
    usual = median(delays)
    is_steady = median(abs(delay - usual) for delay in delays) <= _EARLY.total_seconds()
    return round(usual) if is_steady else None
