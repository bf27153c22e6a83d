"""Learns each source's rhythm from what is stored: its own loads, or those of its loader."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime

from sqlalchemy import Connection

from sqlfresh.checks.calendar import calendar_of
from sqlfresh.checks.learning import sightings
from sqlfresh.checks.learning.estimate import Rhythm, UpdateHistory, estimate
from sqlfresh.checks.loaders.learning import loader_rhythm, table_rhythm
from sqlfresh.checks.stored.lifecycle import loader_of
from sqlfresh.model.sources import Source
from sqlfresh.mutes.schedule import MuteSchedule
from sqlfresh.state.source_state import SourceState, tables_of_loader
from sqlfresh.util.batches import grouped


def rhythms(
    connection: Connection,
    sources: Sequence[tuple[Source, SourceState]],
    states: Iterable[SourceState],
    now: datetime,
    mutes: MuteSchedule,
) -> Iterator[tuple[SourceState, Rhythm]]:
    """Yield the rhythms of `sources`. `states` has at least the other tables of their loaders."""
    by_loader = grouped(sources, lambda pair: loader_of(pair[0]))
    alone = by_loader.pop(None, [])
    for source, state, history in sightings.histories(connection, alone, now, mutes):
        yield state, estimate(history, calendar_of(source))

    loaded_by = grouped(states if by_loader else (), lambda state: state.identity.loader)
    for name, pairs in by_loader.items():
        tables = [source for source, _ in pairs]
        own = sightings.histories(connection, pairs, now, mutes)
        histories = {state.id: history for _, state, history in own}
        ids = {state.id for state in tables_of_loader(tables, loaded_by.get(name, ()))}
        others = sorted(ids - histories.keys())
        histories |= sightings.load(connection, others, tables[0].day_of(now), now)
        for calendar, alike in grouped(pairs, lambda pair: calendar_of(pair[0])).items():
            rhythm = loader_rhythm(name or "", list(histories.values()), calendar)
            for _, state in alike:
                yield state, table_rhythm(rhythm, histories.get(state.id, UpdateHistory()))
