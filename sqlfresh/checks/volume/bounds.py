"""Holds a row count, and its change, to the bounds that someone wrote."""

import math
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from fractions import Fraction

from sqlfresh.checks.calendar import calendar_of
from sqlfresh.checks.deadlines import due_times
from sqlfresh.model.checks import Check, Volume
from sqlfresh.model.readings import Reading
from sqlfresh.model.results import VolumeStatus
from sqlfresh.model.sources import Source
from sqlfresh.util.durations import in_words


def needs_baseline(volume: Volume) -> bool:
    """Whether any bound is on the change, which takes an earlier count."""
    changes = volume.min_change, volume.max_change
    percents = volume.min_change_percent, volume.max_change_percent
    return any(bound is not None for bound in changes + percents)


def baseline_time(source: Source, defined_since: datetime | None, now: datetime) -> datetime | None:
    """Return the instant whose row count the source's change is measured from, if it needs one.

    A count from before `defined_since` is of another table, and so is no baseline.
    """
    volume = source.policy.volume
    if not (volume and needs_baseline(volume)):
        return None
    cutoff = now - volume.period
    return None if defined_since and defined_since > cutoff else cutoff


def judge_rows(
    source: Source, check: Check | None, reading: Reading, baseline_rows: int | None
) -> tuple[VolumeStatus | None, str]:
    """The status of a reading under the written bounds, or None without any, and its sentence."""
    volume = source.policy.volume
    if not (volume and volume.has_bounds):
        return None, ""
    if reading.failed:
        return "not_asserted", ""
    if reading.count_failure:
        return "not_asserted", f"Its rows could not be counted: {reading.count_failure}"
    if baseline_rows is not None and _is_day_off(source, check, volume.period, reading.observed_at):
        volume = replace(
            volume,
            min_change=volume.min_change and min(volume.min_change, 0),
            min_change_percent=volume.min_change_percent and min(volume.min_change_percent, 0),
        )
    status, message = judge_volume(volume, reading.row_count, baseline_rows)
    if source.timing.time_filter and status != "not_asserted":
        message += " Its volume bounds count all rows, not only those that time_filter keeps."
    return status, message.strip()


def _is_day_off(source: Source, check: Check | None, period: timedelta, now: datetime) -> bool:
    """Whether the period reaches into a day with no load due, and so needn't hold a load at all."""
    calendar = calendar_of(source, check.quiet_weekdays if check else frozenset())
    since = now - period
    has_day_off = False
    for day in calendar.days(since.timestamp(), now.timestamp()):
        start, end = (datetime.fromtimestamp(edge, UTC) for edge in (day.start, day.end))
        is_off = day.closed
        if check and check.due:  # the load is due between `max_age` before the deadline and then
            _, deadline = due_times(source, check.due, start - timedelta(minutes=1))
            is_off = deadline is None or deadline >= end
            end = deadline or end
            start = max(start, end - (check.max_age or period))
        if not is_off and since <= start and end <= now:
            return False
        has_day_off = has_day_off or is_off
    return has_day_off


def judge_volume(
    volume: Volume, row_count: int | None, baseline_rows: int | None
) -> tuple[VolumeStatus, str]:
    """The status, and a sentence that explains any but `passed`."""
    if row_count is None:
        return "not_asserted", "The volume is not asserted: there is no row count."
    if breach := next(_breaches(volume, row_count, baseline_rows), None):
        return "failed", breach
    if baseline_rows is None and needs_baseline(volume):
        period = in_words(volume.period)
        return "not_asserted", f"The volume is not asserted: no stored count is {period} old yet."
    return "passed", ""


def _breaches(volume: Volume, rows: int, baseline: int | None) -> Iterator[str]:
    if bound := _outside(rows, volume.min_rows, volume.max_rows, "rows"):
        yield f"It has {rows:,} row{'' if rows == 1 else 's'}; {bound}."
    if baseline is None:
        return
    change = rows - baseline
    change_text = f"The row count went from {baseline:,} to {rows:,}"
    if bound := _outside(change, volume.min_change, volume.max_change, "change"):
        yield f"{change_text} ({change:+,}); {bound}."
    # Exact, so that 100 to 107 rows is within a bound of 7%. Any growth from nothing is infinite.
    percent = Fraction(100 * change, baseline) if baseline else (math.inf if change else 0)
    if bound := _outside(
        percent, volume.min_change_percent, volume.max_change_percent, "change_percent"
    ):
        yield (
            f"{change_text} ({float(percent):+,.2f}%); {bound}."
            if baseline
            else f"{change_text}; {bound}."
        )


def _outside(
    value: Fraction | float, least: float | None, most: float | None, key: str
) -> str | None:
    if least is not None and value < _as_typed(least):
        return f"min_{key} is {least:,.15g}"
    if most is not None and value > _as_typed(most):
        return f"max_{key} is {most:,.15g}"
    return None


def _as_typed(bound: float) -> Fraction | float:
    return Fraction(str(bound)) if math.isfinite(bound) else bound
