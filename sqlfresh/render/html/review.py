"""What the pages and the metrics show of the store."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from sqlfresh.checks.relearning import rhythms
from sqlfresh.history import events, runs, states
from sqlfresh.history.current import current_results
from sqlfresh.history.history import History
from sqlfresh.history.index import known_sources
from sqlfresh.learning.estimate import Rhythm
from sqlfresh.model.events import Event
from sqlfresh.model.results import Result, RunSummary, Status
from sqlfresh.util.batches import chunked


@dataclass(frozen=True, slots=True, kw_only=True)
class CurrentState:
    """Where all sources stand, whichever runs scanned them."""

    latest: RunSummary | None
    results: Sequence[Result]
    recent: Mapping[str, Sequence[Status]]  # oldest first
    unscanned: Sequence[str]  # in the config, and in no stored run


@dataclass(frozen=True, slots=True, kw_only=True)
class SourceHistory:
    """One source's latest results and events, newest first."""

    results: Sequence[Result]
    events: Sequence[Event]
    rhythm: Rhythm | None  # only if it is set to learn


_EVENTS = 20
# A reader keeps SQLite's writers waiting, so a long report lets go of the store now and then.
_SOURCES_AT_ONCE = 200


def current_state(history: History) -> CurrentState:
    with history.store.read() as connection:
        latest = runs.summaries(connection, 1, 0)
        results = current_results(connection)
        known = states.load(connection)
    current = [known[result.name] for result in results]
    scanned = {name for state in current for name in (state.name, state.identity.discovered_by)}
    return CurrentState(
        latest=latest[0] if latest else None,
        results=results,
        recent={state.name: state.recent for state in current},
        unscanned=[
            source.name for source in history.settings.sources if source.name not in scanned
        ],
    )


def source_histories(history: History, names: Sequence[str], scans: int) -> Iterator[SourceHistory]:
    """The last `scans` results of each source, in the order of `names`."""
    for batch in chunked(names, _SOURCES_AT_ONCE):
        yield from _source_histories(history, batch, scans)


def _source_histories(history: History, names: Sequence[str], scans: int) -> list[SourceHistory]:
    with history.store.read() as connection:
        stored, known = (
            states.load(connection, names),
            known_sources(connection, history.settings, names),
        )
        learning = [
            (source, state)
            for name, state in stored.items()
            if (source := known.get(name)) and source.policy.learn and not source.policy.freshness
        ]
        as_of = max(state.as_of for state in stored.values())
        learned = {state.name: rhythm for state, rhythm in rhythms(connection, learning, as_of)}
        eventful = events.sources_with_events(connection, names)
        return [
            SourceHistory(
                results=runs.results_of(connection, stored[name].id, scans),
                events=events.find(connection, source=name, limit=_EVENTS)
                if name in eventful
                else (),
                rhythm=learned.get(name),
            )
            for name in names
        ]
