"""The one transition: from a source's state and a new result to its next state.

It is pure. What it returns is saved in one transaction, and alerts are worked out from that.
"""

from dataclasses import replace
from datetime import datetime

from sqlfresh.max_age import in_future
from sqlfresh.model.check_kinds import BLOCKED, FRESHNESS, VOLUME, CheckKind
from sqlfresh.model.events import Event
from sqlfresh.model.read_cache import EMPTY_CACHE
from sqlfresh.model.results import Result
from sqlfresh.model.sources import Unreadable
from sqlfresh.state import incidents, timeline
from sqlfresh.state.retirement import retire
from sqlfresh.state.sightings import observe
from sqlfresh.state.source_identity import next_identity
from sqlfresh.state.source_state import (
    RECENT_SCANS,
    Identity,
    LearningProgress,
    ScannedSource,
    SourceState,
)
from sqlfresh.state.transition import Run, Transition


def first_state(scanned: ScannedSource, source_id: int, run: Run) -> SourceState:
    """The state of a source that has never been scanned, for `advance` to start from."""
    at = scanned.result.observed_at
    return SourceState(
        id=source_id,
        name=scanned.name,
        run=run.number,
        as_of=at,
        ranked_at=min(at, run.recorded_at),
        identity=Identity(origin=scanned.source.origin),
    )


def advance(state: SourceState, scanned: ScannedSource, run: Run) -> Transition:
    """Apply one scan's result to a source's state."""
    result = scanned.result
    if is_superseded(result.observed_at, state, run.recorded_at):
        return _superseded(state, scanned, run)

    before = Transition(state, result)
    if state.identity.is_of_another_target(scanned.source.origin.target) and not state.retired:
        why = "the name now stands for a source of another origin"
        before = retire(state, why, result.observed_at, run)
    state, worsened = before.state, _worsened(state, scanned)
    if scanned.definition_changed:
        state = _without_readings(state, result.observed_at)
    sighting, learning = observe(state, scanned)
    state = replace(state, identity=next_identity(state.identity, scanned), learning=learning)

    step = incidents.apply_result(state, result, run.id, worsened)
    events = (*before.events, *step.events, *_blocked(step.state, result, run))
    open_span, spans = state.open_span, list[timeline.Stretch]()
    if not in_future(result.observed_at, run.recorded_at):  # such a reading proves nothing yet
        open_span, spans = timeline.extend(open_span, result)
    state = _with_result(step.state, scanned, run, open_span)
    changed = (*before.incidents, *step.incidents)
    return Transition(state, result, events, changed, tuple(spans), sighting)


def is_superseded(observed_at: datetime, state: SourceState, now: datetime) -> bool:
    """Whether a newer reading is stored. One that was ahead of the clock always gives way."""
    return observed_at < state.as_of <= state.ranked_at <= now


def _superseded(state: SourceState, scanned: ScannedSource, run: Run) -> Transition:
    """An older result changes no status. It may still block its run, and show a load's time."""
    result, sighting = scanned.result, None
    events = _blocked(replace(state, incident=None), result, run)
    if not scanned.definition_changed:
        sighting, learning = observe(state, scanned, superseded=True)
        state = replace(state, learning=learning)
    return Transition(state, result, events, sighting=sighting, superseded=True)


def _blocked(state: SourceState, result: Result, run: Run) -> tuple[Event, ...]:
    """The event that says that this source blocked the run, if it did."""
    blocks = result.name in run.blocked_by
    return (incidents.source_event(state, BLOCKED, result, run.id),) if blocks else ()


def _worsened(state: SourceState, scanned: ScannedSource) -> list[CheckKind]:
    """The kinds of check that more of the source fails than in the last scan."""
    stale_groups = set((scanned.reading.cache or EMPTY_CACHE).stale_groups)
    is_stale = scanned.result.freshness_status == "stale"
    kinds = [FRESHNESS] if is_stale and stale_groups - set(state.cache.stale_groups) else []
    if short_days := {short.day for short in scanned.result.short_days}:
        known = {short.day for short in state.volume.short_days}
        kinds += [VOLUME] if short_days - known and state.problem(VOLUME) else []
    return kinds


def _without_readings(state: SourceState, at: datetime) -> SourceState:
    """Forget what was read and learned of the table or column that the source used to be."""
    return replace(
        state,
        defined_since=at,
        modified_at=None,
        seen_at=None,
        cache=EMPTY_CACHE,
        learning=LearningProgress(check_outdated=True),
    )


def _with_result(
    state: SourceState, scanned: ScannedSource, run: Run, open_span: timeline.OpenSpan | None
) -> SourceState:
    source, reading, result = scanned.source, scanned.reading, scanned.result
    at, has_time = result.observed_at, scanned.has_time
    # Only a source that could be read shows that it has no check.
    checked = bool(
        result.check_origin or (state.checked and result.freshness_status != "unchecked")
    )
    missing = isinstance(source.place, Unreadable) and source.discovered_by
    return replace(
        state,
        run=run.number,
        as_of=at,
        ranked_at=min(at, run.recorded_at),
        retired=False,
        open_span=open_span,
        recent=(*state.recent, result.freshness_status)[-RECENT_SCANS:],
        checked=checked,
        lost_check=not checked and (state.checked or state.lost_check),
        missing_since=(state.missing_since or at) if missing else None,
        modified_at=reading.modified_at if has_time else state.modified_at,
        seen_at=at if has_time else state.seen_at,
        cache=reading.cache or state.cache,
        volume=scanned.volume,
        last_load=scanned.last_load,
        late=scanned.late,
        holds_stale_data=scanned.holds_stale_data,
        is_slipping=scanned.is_slipping,
        missed_runs=scanned.missed_runs,
        follows_input=scanned.follows_input,
        last_outage=None if state.retired else state.outage_after(scanned),
        views=state.views if scanned.views is None else scanned.views,
    )
