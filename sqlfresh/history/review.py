"""What the pages and the metrics show of the store."""

from collections.abc import Iterator, Sequence

from sqlfresh.history.known import known_sources
from sqlfresh.history.learner import rhythms
from sqlfresh.model.memory import Past, Standing
from sqlfresh.model.settings import Settings
from sqlfresh.store import events, runs, states
from sqlfresh.store.database import Database

_EVENTS = 20
# A reader keeps SQLite's writers waiting, so a long report lets go of the store now and then.
_SOURCES_AT_ONCE = 200


def standing(database: Database, settings: Settings) -> Standing:
    with database.read() as connection:
        latest = runs.summaries(connection, 1, 0)
        results = runs.current_results(connection)
        recent = states.recent_statuses(connection)
        found = states.load(connection) if any(s.discover for s in settings.sources) else {}
    scanned = {result.name for result in results}
    scanned |= {found[name].discovered_by or name for name in scanned & found.keys()}
    return Standing(
        latest=latest[0] if latest else None,
        results=results,
        recent=recent,
        unscanned=[source.name for source in settings.sources if source.name not in scanned],
    )


def pasts(
    database: Database, settings: Settings, names: Sequence[str], scans: int
) -> Iterator[Past]:
    """The last `scans` results of each source, in the order of `names`."""
    for start in range(0, len(names), _SOURCES_AT_ONCE):
        yield from _pasts(database, settings, names[start : start + _SOURCES_AT_ONCE], scans)


def _pasts(database: Database, settings: Settings, names: Sequence[str], scans: int) -> list[Past]:
    with database.read() as connection:
        stored, known = states.load(connection, names), known_sources(connection, settings, names)
        learning = [
            (source, state)
            for name, state in stored.items()
            if (source := known.get(name)) and source.learn and not source.freshness
        ]
        as_of = max(state.as_of for state in stored.values())
        learned = {state.name: rhythm for state, rhythm in rhythms(connection, learning, as_of)}
        eventful = events.sources_with_events(connection, names)
        return [
            Past(
                results=runs.results_of(connection, stored[name].id, scans),
                events=events.find(connection, source=name, limit=_EVENTS)
                if name in eventful
                else (),
                rhythm=learned.get(name),
            )
            for name in names
        ]
