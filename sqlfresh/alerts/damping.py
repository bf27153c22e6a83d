"""Decides what one sink is sent about one source, by comparing levels.

The source's state says what is wrong now, and how each kind of problem last ended. The sink's log
says what it has been told. The difference is sent: an ending if a problem is open at the sink, and
a problem if that is news. A mute, routing, `alert_after`, `recover_after` and flapping only delay
these, so whatever they held back is simply still a difference in a later scan.
"""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import takewhile

from sqlfresh.alerts import flapping
from sqlfresh.alerts.destinations import Destination
from sqlfresh.alerts.notification_log import GATE, NOTHING_SENT, AlertState
from sqlfresh.model.check_kinds import BLOCKED, CHECK_KINDS, RECOVERIES, WARNING, CheckKind
from sqlfresh.model.events import Event, stable_id
from sqlfresh.model.incidents import Problem
from sqlfresh.model.results import Result
from sqlfresh.state.incidents import source_event
from sqlfresh.state.source_state import SourceState
from sqlfresh.util.frozen import frozen


@frozen
class Alert:
    """An event on its way to one sink."""

    name: str  # the source's, in the store
    event: Event
    closes: bool = False  # it ends a problem that the sink was told of
    flaps: int = 0  # if the source flaps: how many problems it has had


@frozen(kw_only=True)
class SinkContext:
    """One source as it stands after a run, and whether one sink is listening to it."""

    to: Destination
    state: SourceState
    run_id: str
    now: datetime  # up to when the state is known to hold
    result: Result | None = None  # None if this run has no news of the present
    events: tuple[Event, ...] = ()  # those that this run raised
    listening: bool = False  # the source is routed to the sink, and is not muted


def alerts_for_sink(
    context: SinkContext, log: Mapping[str, AlertState]
) -> tuple[list[Alert], dict[str, AlertState]]:
    """Return what to send, and what the sink will have been told then, by topic."""
    alerts: dict[str, Alert] = {}  # by event id, since one `source.retired` ends every kind
    after = {}
    for kind in CHECK_KINDS:
        ending, told = _compare_ending(context, kind, log.get(kind.name, NOTHING_SENT))
        problem, after[kind.name] = _compare_problem(context, kind, told)
        for alert in filter(None, (ending, problem)):
            if alert.closes or alert.event.id not in alerts:
                alerts[alert.event.id] = alert
    blocked, after[GATE] = _compare_gate(context, log.get(GATE, NOTHING_SENT), any(after.values()))
    wanted = [
        alert
        for alert in filter(None, (*alerts.values(), blocked))
        if context.to.wants(alert.event.type, closes=alert.closes)
    ]
    return wanted, {topic: told for topic, told in after.items() if told != NOTHING_SENT}


def _compare_ending(
    context: SinkContext, kind: CheckKind, told: AlertState
) -> tuple[Alert | None, AlertState]:
    """Send the end of a problem that the sink was told of, once a recovery has held."""
    state, sink = context.state, context.to.sink
    ending, problem = state.endings.get(kind.name), state.problem(kind)
    if not ending or ending.id == told.ending_id:
        return None, told
    if not told:
        return _as_news(context, ending), told

    flaps = told.flaps and told.flaps.ended(ending.time)
    count = flaps.count if flaps and flaps.announced else 0
    recover_after = sink.recover_after or timedelta(0)
    wait = max(recover_after, flaps.settling_time) if flaps and count else recover_after
    well_until = problem.since if problem else context.now
    # People hear in one message that loads are back, and whether the missed rows came with them.
    is_undecided = context.to.is_for_people and state.volume.awaits_catch_up(context.now)
    has_held = _has_lasted(ending.time, wait, well_until) and not is_undecided
    if ending.type not in RECOVERIES or has_held:
        alert = Alert(state.name, replace(ending, incident_id=told.incident_id), True, count)
        remembered = replace(flaps, announced=False) if flaps and not state.retired else None
        return alert, AlertState(flaps=remembered)
    if problem:  # a relapse: for the sink, the problem just goes on
        told = replace(told, ending_id=ending.id, relapse_until=ending.time + recover_after)
    return None, replace(told, flaps=flaps)


def _as_news(context: SinkContext, ending: Event) -> Alert | None:
    """That a source is no longer checked or watched is news even if nothing is open at the sink."""
    was_damped = ending.incident_id and context.to.sink.alert_after
    if ending.type in RECOVERIES or was_damped or not context.listening:
        return None
    if all(event.id != ending.id for event in context.events):
        return None
    event = ending if context.to.gets_raw_events else replace(ending, incident_id=None)
    return Alert(context.state.name, event)


def _compare_problem(
    context: SinkContext, kind: CheckKind, told: AlertState
) -> tuple[Alert | None, AlertState]:
    """Send the present problem if it is news to the sink, or if a reminder is due."""
    state, to, now = context.state, context.to, context.now
    problems = list(state.incident.problems_back(kind)) if state.incident else []
    told = _with_flaps_counted(context, told, problems)
    if not (problems and context.result and context.listening and to.follows(problems[0].type)):
        return None, told
    problem, flaps = problems[0], told.flaps
    event = source_event(state, problem.type, context.result, context.run_id)

    if _is_news(problem, told):
        *_, first = takewhile(lambda earlier: to.follows(earlier.type), problems)
        if to.sink.alert_after and not _has_lasted(first.since, to.sink.alert_after, now):
            return None, told
        event = replace(event, id=problem.event_id, time=problem.since)
        is_another_flap = not told or (problem.type in told.sent and not problem.worsened)
        if to.is_for_people and is_another_flap:
            flaps = flapping.began(flaps, problem.since, pager=to.is_pager)
            flaps = replace(flaps, announced=flaps.is_flapping)
        count = flaps.count if flaps and flaps.announced and is_another_flap else 0
    elif problem.type in told.sent and _is_reminder_due(context, told):
        event = replace(event, id=stable_id(event.id, "reminder"), reminder=True)
        count = flaps.count if flaps and flaps.announced else 0
        flaps = flaps and replace(flaps, announced=False)
    else:
        return None, told

    ending = state.endings.get(kind.name)
    told = replace(
        told,
        # A program must hear of every change. People hear of each problem once in an outage.
        sent={**(told.sent if to.is_for_people else {}), problem.type: problem.outage_id},
        sent_at=now,
        incident_id=told.incident_id or event.incident_id,
        ending_id=ending.id if ending else None,
        flaps=flaps,
    )
    return Alert(state.name, replace(event, incident_id=told.incident_id), flaps=count), told


def _is_news(problem: Problem, told: AlertState) -> bool:
    if told.relapse_until and problem.type == WARNING:
        return False
    if problem.type not in told.sent:
        return True
    if told.sent[problem.type] == problem.outage_id or (told.flaps and told.flaps.announced):
        return False
    return problem.worsened or not (told.relapse_until and problem.since < told.relapse_until)


def _is_reminder_due(context: SinkContext, told: AlertState) -> bool:
    """A problem is repeated after `remind_after`, or when flapping has turned into an outage."""
    if told.flaps and told.flaps.announced:
        return told.flaps.is_outage(context.now)
    remind_after = context.to.sink.remind_after
    return bool(remind_after and told.sent_at and context.now - told.sent_at >= remind_after)


def _with_flaps_counted(
    context: SinkContext, told: AlertState, problems: list[Problem]
) -> AlertState:
    """Follow a source's ups and downs while an alert is open, whether or not they are sent."""
    flaps = told.flaps
    if flaps is None or (told and not problems):
        return told
    if not told:
        return NOTHING_SENT if not problems and flaps.is_forgotten(context.now) else told
    latest = problems[0]
    if latest.type == WARNING and any(problem.type != WARNING for problem in problems):
        return replace(told, flaps=flaps.ended(latest.since).settled_by(context.now))
    flaps = flapping.began(flaps.settled_by(latest.since), latest.since, pager=context.to.is_pager)
    return replace(told, flaps=flaps)


def _compare_gate(
    context: SinkContext, told: AlertState, has_open_problem: bool
) -> tuple[Alert | None, AlertState]:
    """Tell a program of every blocked run, and people only of the first."""
    state, wait = context.state, context.to.sink.alert_after
    blocked = next((event for event in context.events if event.type == BLOCKED), None)
    if blocked is None:
        # Runs with a laxer gate may come in between, and must not count as its opening.
        could_block = not state.retired and (state.incident or state.recent[-1] == "unchecked")
        return None, told if has_open_problem or could_block else NOTHING_SENT
    # Having no check is no incident, so `alert_after` can't be timed for it.
    started_at = state.incident.started_at if state.incident and not has_open_problem else None
    is_damped = wait and started_at and not _has_lasted(started_at, wait, context.now)
    if told or is_damped or not context.listening:
        return None, told
    after = AlertState(sent={BLOCKED: blocked.id}) if context.to.is_for_people else NOTHING_SENT
    return Alert(state.name, blocked), after


def _has_lasted(since: datetime, wait: timedelta, until: datetime) -> bool:
    """Whether the wait is over. One that starts in the future, after `--now`, counts as over."""
    return not since <= until < since + wait
