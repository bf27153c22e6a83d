"""Works out what a reading shows about when a source loads, for learning to use later."""

from dataclasses import field, replace
from datetime import date, datetime, timedelta

from sqlfresh.model.readings import Past
from sqlfresh.state.source_state import LearningProgress, ScannedSource, SourceState
from sqlfresh.util.frozen import frozen

_MISSED_SCAN = 1.5  # a gap of this many times the usual one means that a scan was missed
_MAX_DRIFT = 1.25  # the most that one scan changes the usual gap


@frozen
class Sighting:
    """What one reading adds to a source's history of loads."""

    source_id: int
    day: date  # of the reading, in the source's zone
    new_time: datetime | None = None
    wait: tuple[datetime, ...] = ()  # a pair, if the data came late
    hole: tuple[datetime, ...] = ()  # a pair, if scans were missed just before it was found
    past: Past = field(default_factory=Past)


def observe(
    state: SourceState, scanned: ScannedSource, *, superseded: bool = False
) -> tuple[Sighting | None, LearningProgress]:
    """Return what is new in a reading, if anything, and the source's learning progress after it.

    Every source is observed, so that turning `learn` on can use what came before.
    """
    source, reading, progress = scanned.source, scanned.reading, state.learning
    if source.policy.learn:
        has_loaded = scanned.has_time and reading.modified_at != state.modified_at
        if has_loaded or not progress.quiet_since:
            progress = replace(progress, quiet_since=reading.observed_at)
        if source.labels.loader != state.identity.loader:
            progress = replace(progress, learned_at=None)
    if not scanned.has_time:
        return None, progress
    today, last_scan, past = source.day_of(reading.observed_at), state.seen_at, Past()
    if reading.past and not progress.history_read:
        past, progress = reading.past, replace(progress, history_read=True, learned_at=None)
    if superseded or last_scan is None or last_scan >= reading.observed_at:
        return Sighting(state.id, today, reading.modified_at, past=past), progress

    gap, usual_gap = reading.observed_at - last_scan, progress.scan_gap
    missed_scans = usual_gap is not None and gap > _MISSED_SCAN * usual_gap
    progress = replace(progress, scan_gap=_next_usual_gap(usual_gap, gap))
    if reading.modified_at != state.modified_at:
        # If new data was already ageing when the last scan failed to find it, it came late.
        since, before = reading.ages_from, state.modified_at
        wait = (since, last_scan) if since and before and before < since < last_scan else ()
        hole = (last_scan, reading.observed_at) if missed_scans else ()
        return Sighting(state.id, today, reading.modified_at, wait, hole, past), progress
    is_new = past.times or today != source.day_of(last_scan)
    return Sighting(state.id, today, past=past) if is_new else None, progress


def _next_usual_gap(usual: timedelta | None, gap: timedelta) -> timedelta:
    """The usual gap between scans follows a new pace, but hardly moves for one odd gap."""
    if usual is None:
        return gap
    if abs(gap - usual) < usual / 10:
        return usual
    return min(max(gap, usual / _MAX_DRIFT), usual * _MAX_DRIFT)
