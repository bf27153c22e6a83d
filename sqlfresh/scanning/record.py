"""After judging: stores a run and moves each source's state on, inside one transaction."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import count

from sqlalchemy import Connection

from sqlfresh.alerts.events import problems_after
from sqlfresh.checks.relearning import Learner
from sqlfresh.history import retention, runs, states
from sqlfresh.history.states import RECENT_SCANS, SourceState
from sqlfresh.learning.estimate import WINDOW
from sqlfresh.model.results import Report, Result
from sqlfresh.model.settings import EventType, Settings
from sqlfresh.model.sources import Source
from sqlfresh.rules.verdict import JudgeInput
from sqlfresh.util.instants import utc_now
from sqlfresh.util.text import notice

_CLOCK_SKEW = timedelta(minutes=5)


def record(
    connection: Connection,
    settings: Settings,
    report: Report,
    sources: Sequence[Source],
    inputs: Mapping[str, JudgeInput],
    *,
    complete: bool,
) -> tuple[dict[str, frozenset[EventType]], list[str]]:
    """Returns the earlier problems of each source whose state moved on, and notices."""
    now = utc_now()
    scanned = {source.name: source for source in sources}
    patterns = {source.discovered_by for source in sources if source.discovered_by}
    known = states.load(connection, None if complete else [*scanned, *patterns])

    gone = [
        state
        for state in _gone(known.values(), scanned, patterns, complete=complete)
        if not _is_late(report.started_at, state, now)
    ]
    dropped = [state.name for state in gone if state.discovered_by in patterns]
    notices = notice("No longer found by `discover`, and so no longer watched: {}.", dropped)
    for state in gone:
        state.retired, state.as_of, state.problems = True, report.started_at, frozenset()

    with_notices = replace(report, notices=(*report.notices, *notices))
    run = runs.add_run(connection, with_notices, complete=complete)
    ids = count(states.last_id(connection) + 1)
    new = {
        result.name: SourceState(id=next(ids), name=result.name, as_of=result.observed_at, run=run)
        for result in report.results
        if result.name not in known
    }
    every = known | new
    runs.add_results(connection, run, report, {name: state.id for name, state in every.items()})

    learner = Learner()
    earlier_problems = {}
    for result in report.results:
        source, state = scanned[result.name], every[result.name]
        reading = inputs[result.name].reading
        if _is_late(result.observed_at, state, now):
            learner.observe_late(source, reading, state)
        else:
            earlier_problems[result.name] = state.problems
            learner.observe(source, reading, state, result.freshness_status)
            _move_on(state, source, result, run)
    notices += learner.learn(connection, report.finished_at)

    states.add(connection, new.values())
    states.save(connection, [*gone, *(known[name] for name in earlier_problems if name in known)])
    # A run recorded as of some time to come must not expire the history that leads up to it.
    retention.prune(
        connection, min(report.started_at, now), settings.retention, WINDOW, len(scanned)
    )
    return earlier_problems, notices


def _gone(
    known: Iterable[SourceState],
    scanned: Mapping[str, Source],
    patterns: set[str],
    *,
    complete: bool,
) -> list[SourceState]:
    """A pattern is a source only while it fails, and then its tables are unknown, not gone."""
    return [
        state
        for state in known
        if not (state.retired or state.name in scanned or state.discovered_by in scanned)
        and (complete or state.name in patterns)
    ]


def _is_late(observed_at: datetime, state: SourceState, now: datetime) -> bool:
    """A state that was recorded as of the future gives way to the present, or alerts would stop."""
    return observed_at < state.as_of and not observed_at <= now + _CLOCK_SKEW < state.as_of


def _move_on(state: SourceState, source: Source, result: Result, run: int) -> None:
    state.as_of, state.run, state.retired = result.observed_at, run, False
    state.discovered_by = source.discovered_by
    state.recent = (*state.recent, result.freshness_status)[-RECENT_SCANS:]
    state.problems = problems_after(state.problems, result)
