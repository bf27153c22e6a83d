"""The fourth step of a scan: store the run, and move states and incidents on."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import count

from sqlalchemy import Connection

from sqlfresh.checks.relearning import learn
from sqlfresh.errors import NotFoundError
from sqlfresh.history import retention, runs, states, timelines
from sqlfresh.history.mutes import load_schedule
from sqlfresh.learning.estimate import WINDOW
from sqlfresh.model.events import Event
from sqlfresh.model.incidents import SourceUpdate
from sqlfresh.model.results import Report
from sqlfresh.model.settings import Settings
from sqlfresh.model.sources import Unreadable
from sqlfresh.model.states import RECENT_SCANS, Identity, Scanned, SourceState
from sqlfresh.rules.groups import has_newly_stale
from sqlfresh.rules.selection import Selection, matches
from sqlfresh.scanning import continuity
from sqlfresh.scanning.context import Context
from sqlfresh.scanning.judge import Judged
from sqlfresh.scanning.resolve import Plan
from sqlfresh.scanning.updates import Updates
from sqlfresh.util.instants import utc_now
from sqlfresh.util.text import did_you_mean, notice


def record(
    connection: Connection,
    settings: Settings,
    report: Report,
    plan: Plan,
    judged: Sequence[Judged],
    context: Context,
    unrecorded: Sequence[Event] = (),
) -> tuple[list[SourceUpdate], list[str]]:
    """Returns what the run did to each source, and notices.

    `unrecorded` are the problems that were announced while the store was away.
    """
    now = utc_now()
    known = context.states
    if states.stamp(connection) != context.stamp:  # another scan was stored while this one read
        known = states.load(connection)
    updates = Updates(connection, report.run_id, unrecorded)

    def overtaken(name: str) -> bool:
        return known[name].retired or _is_late(report.started_at, known[name], now)

    retiring = {name: why for name, why in plan.retiring.items() if not overtaken(name)}
    relisted = [known[name] for name in plan.listed if name in known and not overtaken(name)]
    notices = notice("No longer watched: {}.", list(retiring))
    run = runs.add_run(
        connection,
        replace(report, notices=(*report.notices, *notices)),
        complete=plan.complete,
        ranked_at=min(report.started_at, now),
    )
    scanned = _with_states(connection, judged, known, run, now)
    for state in relisted:
        updates.relist(state, report.started_at)
    for name, why in retiring.items():
        updates.retire(known[name], why, report.started_at)
    for one in scanned:
        updates.advance(one, blocked=one.result.name in report.blocked_by)
    updates.close_unrecorded(plan.listed, report.started_at, all_seen=_saw_all(plan))

    runs.add_results(connection, run, scanned)
    timelines.add(connection, scanned, now)
    mutes = load_schedule(connection, settings, since=report.finished_at - WINDOW)
    notices += learn(connection, scanned, report.finished_at, mutes)

    moved = [_moved_on(one, run, now) for one in scanned if not one.late]
    ended = [_retired(s, report.started_at) for s in (*relisted, *map(known.__getitem__, retiring))]
    states.save(connection, [*moved, *ended])
    updates.save()
    # A run recorded as of some time to come must not expire the history that leads up to it.
    retention.prune(
        connection, min(report.started_at, now), settings.retention, WINDOW, len(judged)
    )
    return updates.made, notices


def forget(connection: Connection, selection: Selection, run_id: str) -> list[SourceUpdate]:
    """Retire the watched sources that are selected. Each term must match one."""
    watched = [state for state in states.load(connection).values() if not state.retired]
    chosen: dict[str, SourceState] = {}
    for term in selection.select:
        own = [s for s in watched if matches(term, s.name, s.identity, s.identity.discovered_by)]
        if not own:
            hint = did_you_mean(term, (state.name for state in watched))
            raise NotFoundError(f"No source that is being watched matches '{term}'.{hint}")
        chosen |= {state.name: state for state in own}
    now, updates = utc_now(), Updates(connection, run_id)
    for state in chosen.values():
        updates.retire(state, "it was forgotten with `sqlfresh forget`", now)
    # Its times stay, so that the next scan counts whatever time it is run as of.
    states.save(
        connection,
        [_retired(s, now)._replace(as_of=s.as_of, ranked_at=s.ranked_at) for s in chosen.values()],
    )
    updates.save()
    return updates.made


def _saw_all(plan: Plan) -> bool:
    """Whether a source that this run lacks is surely no longer watched."""
    return plan.complete and not any(
        isinstance(one.place, Unreadable) and one.place.reason != "missing_table"
        for one in plan.sources
    )


def _retired(state: SourceState, at: datetime) -> SourceState:
    ranked_at = min(at, utc_now())
    return state._replace(
        retired=True, as_of=at, ranked_at=ranked_at, checked=False, missing_since=None
    )


def _with_states(
    connection: Connection,
    judged: Sequence[Judged],
    known: Mapping[str, SourceState],
    run: int,
    now: datetime,
) -> list[Scanned]:
    ids = count(states.last_id(connection) + 1)
    scanned = []
    for one in judged:
        at = one.result.observed_at
        state = known.get(one.name) or SourceState(
            id=next(ids), name=one.name, as_of=at, ranked_at=min(at, now), run=run
        )
        reading = one.reading if one.afresh else continuity.with_stored_time(one.reading, state)
        late = _is_late(at, state, now)
        worse = has_newly_stale(reading.memo, state.memo)
        scanned.append(Scanned(one.source, reading, one.result, state, one.afresh, late, worse))
    return scanned


def _is_late(observed_at: datetime, state: SourceState, now: datetime) -> bool:
    """Whether a newer reading is stored. One that was ahead of the clock always gives way."""
    return observed_at < state.as_of <= state.ranked_at <= now


def _moved_on(one: Scanned, run: int, now: datetime) -> SourceState:
    """The source's state after this run."""
    source, reading, result, state = one.source, one.reading, one.result, one.state
    at = result.observed_at
    if one.afresh:
        state = state._replace(
            measured_since=at, token=None, modified_at=None, seen_at=None, memo=None
        )
    # Only a source that could be read shows that it has no check.
    checked = bool(result.check_origin) or (
        state.checked and result.freshness_status != "unchecked"
    )
    missing = isinstance(source.place, Unreadable) and source.discovered_by
    timed = result.modified_at is not None
    return state._replace(
        as_of=at,
        ranked_at=min(at, now),
        run=run,
        retired=False,
        recent=(*state.recent, result.freshness_status)[-RECENT_SCANS:],
        checked=checked,
        lost_check=not checked and (state.checked or state.lost_check),
        missing_since=(state.missing_since or at) if missing else None,
        identity=_identity(one),
        token=continuity.token_of(reading) if timed else state.token,
        modified_at=reading.modified_at if timed else state.modified_at,
        seen_at=at if timed else state.seen_at,
        memo=state.memo if reading.memo is None else reading.memo or None,
    )


def _identity(one: Scanned) -> Identity:
    source, reading, was = one.source, one.reading, one.state.identity
    origin = source.origin
    if origin.kind == "dbt_selection" and was.kind and was.target == origin.target:
        origin = was.origin  # being picked by a flag takes it off no list
    now = was._replace(
        kind=origin.kind,
        target=origin.target,
        project=origin.project,
        discovered_by=source.discovered_by,
        tags=source.labels.tags,
        owners=source.labels.owners,
    )
    # A failed read may come of a typo, and undoing that must find all as it was.
    if reading.failed and was.measure:
        return now
    connection = source.connection
    timed = reading.modified_at and not continuity.is_read_differently(reading, was)
    return now._replace(
        location=continuity.location_of(source),
        measure=continuity.measure_of(source),
        connection=connection.name if connection else None,
        address=connection.address if connection else None,
        table=reading.table or (None if one.afresh else was.table),
        signal=(reading.signal if reading.modified_at else None)
        if timed or one.afresh
        else was.signal,
        column=reading.column if timed or one.afresh else was.column,
    )
