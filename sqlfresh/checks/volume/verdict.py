"""Adds the learned volume check to a source's result, and says how each failure ends."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta

from sqlfresh.checks.volume.arrival import DAY, day_start
from sqlfresh.checks.volume.bounds import judge_volume
from sqlfresh.checks.volume.days import MADE_UP, compare_days, muted_days
from sqlfresh.checks.volume.merging import lookback_start
from sqlfresh.checks.volume.words import describe_endings, describe_short_days
from sqlfresh.model.check_kinds import VOLUME
from sqlfresh.model.checks import Volume
from sqlfresh.model.day_counts import DayCounts, VolumeDay
from sqlfresh.model.results import Result, ShortDay, VolumeStatus
from sqlfresh.model.sources import Source
from sqlfresh.mutes.schedule import MuteSchedule
from sqlfresh.state.source_state import ScannedSource, SourceState
from sqlfresh.state.volume_state import CATCH_UP_TIME, NO_VOLUME, VolumeState


def with_volume(
    scanned: ScannedSource,
    state: SourceState | None,
    mutes: MuteSchedule,
    baseline_rows: int | None,
) -> ScannedSource:
    """Complete the volume verdict of a source whose freshness and written bounds are judged."""
    volume, result = scanned.source.policy.volume, scanned.result
    known = state.volume if state and not state.retired else NO_VOLUME
    assert volume
    if scanned.reading.failed:
        return replace(scanned, result=replace(result, volume_status="not_asserted"), volume=known)
    if scanned.definition_changed:
        known = replace(known, failed_baseline=None)
    status, sentences = result.volume_status, list[str]()
    if status == "failed" and known.failed_baseline is None:
        known = replace(known, failed_baseline=baseline_rows)
    elif status == "passed" and known.failed_baseline is not None:
        sentences += _describe_moved_baseline(volume, result, known.failed_baseline)
        known = replace(known, failed_baseline=None)

    short_days: tuple[ShortDay, ...] = ()
    if volume.learn:
        known, learned, day_sentences = _judge_days(scanned, known, mutes)
        sentences += day_sentences
        if learned == "failed":
            short_days = tuple(ShortDay(d.day, d.rows, d.expected or 0) for d in known.short_days)
        # Bounds that hold are a pass while the days are being learned, but not if a count fails.
        is_learning = learned == "not_asserted" and not (known.counts and known.counts.failure)
        if status is None or learned == "failed" or (status == "passed" and not is_learning):
            status = learned
        if status == "not_asserted" and is_learning and not volume.has_bounds:
            # An edit has left nothing to judge by, and an open problem must not stay open for it.
            status = None if state and state.problem(VOLUME) else status
    elif known.counts:
        known = VolumeState(failed_baseline=known.failed_baseline)
    volume_comes_first = result.freshness_status == "fresh"
    message = " ".join(
        [*sentences, result.message] if volume_comes_first else [result.message, *sentences]
    )
    result = replace(result, volume_status=status, short_days=short_days, message=message)
    return replace(scanned, result=result, volume=known)


def _describe_moved_baseline(volume: Volume, result: Result, baseline: int) -> Iterator[str]:
    """Say so if a written bound holds again only because the count is compared with a later one."""
    rows = result.row_count or 0
    if judge_volume(volume, rows, baseline)[0] == "failed":
        fact = "The rows did not come back" if rows <= baseline else "The count did not go back"
        yield (
            f"{fact}: it has {rows:,}, and had {baseline:,}. "
            "Its volume bounds hold only because the baseline has moved on."
        )


def _judge_days(
    scanned: ScannedSource, known: VolumeState, mutes: MuteSchedule
) -> tuple[VolumeState, VolumeStatus, list[str]]:
    """Return the next state, the status of the learned check, and the sentences that explain it."""
    source, result, counts = scanned.source, scanned.result, scanned.reading.day_counts
    now, today = result.observed_at, source.day_of(result.observed_at)
    is_stale = scanned.is_stale or bool(scanned.late and "provisional_limit" in result.caveats)
    if is_stale:
        known = replace(known, stale_at=now)
    if counts is None:
        return VolumeState(failed_baseline=known.failed_baseline), "not_asserted", []
    if counts.failure:
        cause = f"Its rows could not be counted by day: {counts.failure.message}"
        return replace(known, counts=counts), "not_asserted", [cause]
    before, sentences = known.short_days, list[str]()
    if known.judged_on != today or _may_change_verdict(known, counts) or (before and mutes):
        known, sentences = _judge_again(scanned, known, counts, mutes)
    elif counts is not known.counts:
        known = replace(known, counts=counts)
    if known.short_days:
        return known, "failed", [*describe_short_days(known.short_days, before), *sentences]
    return known, "passed" if known.is_asserted else "not_asserted", sentences


def _may_change_verdict(known: VolumeState, counts: DayCounts) -> bool:
    """Whether new counts could change today's verdict. A total that only grows can't spoil it."""
    old = known.counts
    if old is None or (old.key, old.arrived) != (counts.key, counts.arrived):
        return True
    if counts.kind == "totals" and not known.short_days and old.rows[:-1] == counts.rows[:-1]:
        today = counts.first_day + (len(counts.rows) - 1) * DAY
        return (counts.on(today) or 0) < (old.on(today) or 0)
    return old.rows != counts.rows


def _judge_again(
    scanned: ScannedSource, known: VolumeState, counts: DayCounts, mutes: MuteSchedule
) -> tuple[VolumeState, list[str]]:
    """Find the short days, and return the next state with a word on each that has ended."""
    source, now, before = scanned.source, scanned.result.observed_at, known.short_days
    today, muted = source.day_of(now), muted_days(source, counts, mutes)
    is_same = known.counts and known.counts.key == counts.key and not scanned.definition_changed
    days = compare_days(source, counts, muted, before if is_same else ())
    start, reported = lookback_start(source, today), {short.day for short in before}
    short = [day for day in days if day.short and day.day >= start]
    after = tuple(
        day
        for day in short
        if day.day in reported or not _may_catch_up(source, counts, day, known.stale_at, now)
    )
    ended = [day for day in before if all(day.day != other.day for other in after)]
    known = replace(
        known,
        counts=counts,
        short_days=after,
        judged_on=today if len(after) == len(short) else None,
        is_asserted=bool(before) or any(day.expected is not None for day in days),
    )
    return known, list(describe_endings(ended, counts if is_same else None, days, muted, start))


def _may_catch_up(
    source: Source, counts: DayCounts, day: VolumeDay, stale_at: datetime | None, now: datetime
) -> bool:
    """Whether a short day's rows may still come, or may be among today's, after a late load."""
    if stale_at and timedelta(0) <= now - stale_at <= CATCH_UP_TIME:
        return True
    today = source.day_of(counts.counted_at)
    # Today's rows can't be told from a catch-up until they are all in.
    loading_time = DAY + timedelta(seconds=min(counts.delay, 0))
    elapsed = counts.counted_at - day_start(source, today)
    if counts.by_own_date or day.is_size or elapsed >= loading_time:
        return False
    missing, rows_today = (day.expected or 0) - day.rows, counts.on(today) or 0
    if counts.kind == "totals":
        rows_today -= counts.on(today - DAY) or 0
    if stale_at and source.day_of(stale_at) >= today - DAY:
        return rows_today >= missing / 2
    extra = rows_today - (counts.on(today - 7 * DAY) or 0) * (elapsed / loading_time)
    return counts.kind == "days" and day.day >= today - 2 * DAY and extra >= MADE_UP * missing
