"""Advances each source's state, and saves the outcome inside the caller's transaction."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import count

from sqlalchemy import Connection

from sqlfresh.checks.learning import sightings
from sqlfresh.checks.learning.estimate import WINDOW
from sqlfresh.checks.stored.relearning import forget_learning, relearn
from sqlfresh.errors import NotFoundError
from sqlfresh.model.check_kinds import BLOCKED
from sqlfresh.model.selection import Selection, matches
from sqlfresh.model.settings import Settings
from sqlfresh.scanning.judge import Scan
from sqlfresh.state.advance import advance, first_state, is_superseded
from sqlfresh.state.retirement import forget, relist, retire, retire_duplicate
from sqlfresh.state.source_state import ScannedSource, SourceState
from sqlfresh.state.transition import Run, Transition
from sqlfresh.store import events, incidents, results, retention, runs, states, timelines
from sqlfresh.util.frozen import frozen
from sqlfresh.util.instants import utc_now
from sqlfresh.util.text import did_you_mean, notice


@frozen
class Recorded:
    """What a run changed. Alerts are worked out from this."""

    transitions: Sequence[Transition]
    states: Mapping[str, SourceState]  # of all sources, after the run
    notices: Sequence[str] = ()
    previous_scan: datetime | None = None  # when the latest run before this one ended


def record_scan(connection: Connection, settings: Settings, scan: Scan) -> Recorded:
    """Store a run with its results, and update the states, incidents and learned checks."""
    report, plan, now = scan.report, scan.plan, utc_now()
    # Another scan may have been stored while this one was reading.
    is_current = states.version(connection) == scan.snapshot.version
    stored = scan.snapshot.states if is_current else states.load(connection)
    watched = {
        name
        for name in (*plan.retiring, *plan.listed)
        if (state := stored.get(name))
        and not (state.is_settled or is_superseded(report.started_at, state, now))
    }
    retiring = [name for name in plan.retiring if name in watched]
    notices = notice("No longer watched: {}.", retiring)
    # A run as of the future must not outrank later ones, nor expire what leads up to it.
    ranked_at = min(report.started_at, now)
    previous_scan = next((run.finished_at for run in runs.summaries(connection, 1, 0)), None)
    with_notices = replace(report, notices=(*report.notices, *notices))
    number = runs.add(connection, with_notices, complete=plan.complete, ranked_at=ranked_at)
    run = Run(report.run_id, now, number, report.blocked_by)

    at = report.started_at
    ended = [relist(stored[name], at, run) for name in plan.listed if name in watched]
    ended += [retire(stored[name], plan.retiring[name], at, run) for name in retiring]
    advanced = advance_all(stored, scan.sources, run)
    latest = {step.result.name: step.result for step in advanced if not step.superseded}
    for name, table in plan.inventory.duplicates.items():
        if table in latest:
            ended.append(retire_duplicate(stored[name], latest[table], run))

    results.add(connection, number, {step.state.id: step.result for step in advanced})
    notices += forget_learning(connection, scan.sources, advanced)
    sightings.add(connection, [step.sighting for step in advanced if step.sighting])
    advanced, learned = relearn(
        connection, scan.sources, advanced, stored, report.finished_at, scan.snapshot.mutes
    )
    recorded = _save(connection, stored, [*ended, *advanced], run)
    retention.prune(connection, ranked_at, settings.retention, WINDOW, len(advanced))
    return replace(recorded, notices=notices + learned, previous_scan=previous_scan)


def record_forgetting(connection: Connection, selection: Selection, run_id: str) -> Recorded:
    """Retire the watched sources that are selected. Each term must match one."""
    stored = states.load(connection)
    watched = {name: state for name, state in stored.items() if not state.retired}
    chosen: dict[str, SourceState] = {}
    for term in selection.select:
        matching = {
            name: state
            for name, state in watched.items()
            if matches(term, name, state.identity, state.identity.discovered_by)
        }
        if not matching:
            hint = did_you_mean(term, watched)
            raise NotFoundError(f"No source that is being watched matches '{term}'.{hint}")
        chosen |= matching
    run = Run(run_id, utc_now())
    return _save(connection, stored, [forget(state, run) for state in chosen.values()], run)


def advance_all(
    stored: Mapping[str, SourceState], sources: Sequence[ScannedSource], run: Run
) -> list[Transition]:
    """Advance each scanned source from its stored state, or from a new one."""
    free_ids = count(max((state.id for state in stored.values()), default=0) + 1)
    return [
        advance(stored.get(scanned.name) or first_state(scanned, next(free_ids), run), scanned, run)
        for scanned in sources
    ]


def _save(
    connection: Connection,
    stored: Mapping[str, SourceState],
    transitions: Sequence[Transition],
    run: Run,
) -> Recorded:
    changed = {step.state.name: step.state for step in transitions}
    states.save(connection, changed.values())
    incidents.save(connection, [incident for step in transitions for incident in step.incidents])
    timelines.add(connection, {step.state.id: step.spans for step in transitions})
    raised = [event for step in transitions for event in step.events]
    with_stored_result = {
        event.id: (run.number, step.state.id)
        for step in transitions
        for event in step.events
        if step.was_read and event.result is step.result
    }
    events.add(connection, sorted(raised, key=lambda e: e.type == BLOCKED), with_stored_result)
    return Recorded(transitions, {**stored, **changed})
