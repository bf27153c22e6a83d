"""Opens, changes and closes a source's incident, and raises the events that say so.

Every problem that is announced is closed exactly once, by an event that is true.
"""

from collections.abc import Collection
from dataclasses import replace

from sqlfresh.model.check_kinds import (
    CHECK_KINDS,
    ENDINGS,
    FRESHNESS,
    PROBLEM_KINDS,
    RETIRED,
    WARNING,
    CheckKind,
    EventType,
)
from sqlfresh.model.events import Event, stable_id
from sqlfresh.model.incidents import Incident, IncidentState, Problem
from sqlfresh.model.results import Result
from sqlfresh.state.source_state import SourceState
from sqlfresh.state.transition import Transition


def apply_result(
    state: SourceState, result: Result, run_id: str, worsened: Collection[CheckKind] = ()
) -> Transition:
    """Raise an event for each kind of check whose status has changed, or that has `worsened`."""
    changes = {
        kind: event_type
        for kind in CHECK_KINDS
        if (event_type := _change(state, kind, result, kind in worsened))
    }
    if not changes:
        return Transition(state, result)
    problems = tuple(
        problem
        for kind in CHECK_KINDS
        if (
            problem := _new_problem(state, changes[kind], result, run_id, kind in worsened)
            if kind in changes
            else state.problem(kind)
        )
    )
    if not problems:
        return _close(state, changes, result, run_id)
    incident = state.incident or Incident(
        id=stable_id(run_id, state.name, "incident"),
        source=state.name,
        target=state.identity.origin.target,
        started_at=result.observed_at,
        states=(),
    )
    latest = IncidentState(result.observed_at, result.freshness_status, problems)
    incident = replace(incident, states=(*incident.states, latest), owners=result.owners)
    return _with_events(state, incident, changes, result, run_id)


def close_all(state: SourceState, result: Result, run_id: str) -> Transition:
    """End every problem with one `source.retired`, since the source is no longer watched."""
    return _close(state, dict.fromkeys(CHECK_KINDS, RETIRED), result, run_id)


def source_event(state: SourceState, event_type: EventType, result: Result, run_id: str) -> Event:
    """Make the event of this type that a run raises for a source."""
    return Event(
        id=stable_id(run_id, state.name, event_type),
        type=event_type,
        time=result.observed_at,
        run_id=run_id,
        source=result.name,
        result=result,
        incident_id=state.incident.id if state.incident else None,
        target=state.identity.origin.target,
    )


def _change(
    state: SourceState, kind: CheckKind, result: Result, worsened: bool
) -> EventType | None:
    """The type of event that one kind's new status raises, if any."""
    status, problem = kind.status_in(result), state.problem(kind)
    event_type = kind.event_type(status)
    if status in kind.inconclusive or (kind is FRESHNESS and _is_too_early(state, result)):
        return None
    if status in kind.failing:
        return event_type if worsened or not problem or problem.type != event_type else None
    has_lost_check = (
        kind is FRESHNESS and status != kind.passing and _is_left_unchecked(state, result)
    )
    return event_type if problem or has_lost_check else None


def _is_too_early(state: SourceState, result: Result) -> bool:
    """Whether a source is Not Asserted only until later scans tell more, which is no problem."""
    problem = state.problem(FRESHNESS)
    if result.freshness_status != "not_asserted" or (problem and problem.type != WARNING):
        return False
    if result.reason == "scans_too_far_apart" and result.expected_by:
        # Just past its deadline, it will soon be seen to be stale, or to have been loaded.
        overdue = (result.observed_at - result.expected_by).total_seconds()
        return overdue < (result.max_age_seconds or 0)
    return not (result.check_origin or state.checked)  # it waits for its first limit


def _is_left_unchecked(state: SourceState, result: Result) -> bool:
    """Whether a source has just lost its check, or waited in vain for its first."""
    ending = state.endings.get(FRESHNESS.name)
    was_announced = ending and ending.result.reason == "no_load_seen"
    return state.checked or (result.reason == "no_load_seen" and not was_announced)


def _new_problem(
    state: SourceState, event_type: EventType, result: Result, run_id: str, worsened: bool
) -> Problem | None:
    """The problem that an event opens. None if the event is an ending."""
    if event_type in ENDINGS:
        return None
    event_id = stable_id(run_id, state.name, event_type)
    before = state.incident.problems_back(PROBLEM_KINDS[event_type]) if state.incident else ()
    # A warning in between shows that data arrived, so the outage before it is over.
    earlier = next((problem for problem in before if problem.type in (event_type, WARNING)), None)
    if earlier is None or earlier.type != event_type:
        return Problem(event_type, result.observed_at, event_id, outage_id=event_id)
    outage_id = event_id if worsened else earlier.outage_id
    return Problem(event_type, result.observed_at, event_id, outage_id, worsened)


def _close(
    state: SourceState, changes: dict[CheckKind, EventType], result: Result, run_id: str
) -> Transition:
    incident = state.incident and replace(
        state.incident,
        # One that a run as of the future opened can't end before it began.
        started_at=min(state.incident.started_at, result.observed_at),
        ended_at=result.observed_at,
        closed_by=next(iter(changes.values())),
    )
    step = _with_events(state, incident, changes, result, run_id)
    return replace(step, state=replace(step.state, incident=None))


def _with_events(
    state: SourceState,
    incident: Incident | None,
    changes: dict[CheckKind, EventType],
    result: Result,
    run_id: str,
) -> Transition:
    state = replace(state, incident=incident)
    events = {type_: source_event(state, type_, result, run_id) for type_ in changes.values()}
    endings = {kind.name: events[type_] for kind, type_ in changes.items() if type_ in ENDINGS}
    state = replace(state, endings={**state.endings, **endings})
    return Transition(state, result, tuple(events.values()), (incident,) if incident else ())
