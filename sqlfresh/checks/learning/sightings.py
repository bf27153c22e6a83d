"""Stores the load times that scans have seen, for learning."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime

from sqlalchemy import Connection, func, select, text

from sqlfresh.checks.learning.estimate import WINDOW, UpdateHistory
from sqlfresh.checks.learning.gaps import Interval
from sqlfresh.max_age import MARGIN
from sqlfresh.model.readings import Past
from sqlfresh.model.sources import Source
from sqlfresh.mutes.schedule import MuteSchedule
from sqlfresh.state.sightings import Sighting
from sqlfresh.state.source_state import SourceState
from sqlfresh.store.schema import sightings
from sqlfresh.util.batches import batches, grouped

_LISTS = ("times", "waits", "holes", "past_loads", "past_events")
# The same on both engines, which SQLAlchemy's two upserts are not.
_APPEND = text(
    f"INSERT INTO {sightings.name} AS kept (day, source, {', '.join(_LISTS)}) "
    f"VALUES (:day, :source, :{', :'.join(_LISTS)}) ON CONFLICT (day, source) DO UPDATE SET "
    + ", ".join(f"{name} = kept.{name} || excluded.{name}" for name in _LISTS)
)


def add(connection: Connection, new: Sequence[Sighting]) -> None:
    """Append each sighting to its source's row for that day."""
    rows = [
        {
            "day": sighting.day.toordinal(),
            "source": sighting.source_id,
            "times": _listed([sighting.new_time.timestamp()]) if sighting.new_time else "",
            "waits": _listed(map(datetime.timestamp, sighting.wait)),
            "holes": _listed(map(datetime.timestamp, sighting.hole)),
            "past_loads": _listed(sighting.past.times) if sighting.past.are_loads else "",
            "past_events": "" if sighting.past.are_loads else _listed(sighting.past.times),
        }
        for sighting in new
    ]
    if rows:
        connection.execute(_APPEND, rows)


def histories(
    connection: Connection,
    sources: Sequence[tuple[Source, SourceState]],
    now: datetime,
    mutes: MuteSchedule,
) -> Iterator[tuple[Source, SourceState, UpdateHistory]]:
    """Yield the history of each source that scans have seen in the last 90 days."""
    for today, pairs in grouped(sources, lambda pair: pair[0].day_of(now)).items():
        by_id = {state.id: (source, state) for source, state in pairs}
        for source_id, history in load(connection, list(by_id), today, now):
            source, state = by_id[source_id]
            pattern, since = source.discovered_by, now - WINDOW
            periods = mutes.muted_periods(source.name, source.labels, pattern, since, now)
            muted = [(start.timestamp(), end.timestamp()) for start, end in periods]
            yield source, state, replace(history, muted=muted)


def load(
    connection: Connection, source_ids: Sequence[int], today: date, now: datetime
) -> Iterator[tuple[int, UpdateHistory]]:
    """Yield what the scans of the last 90 days saw of each source, without its mutes."""
    # Days are listed, not ranged, so that each row is found by its key.
    days = [today.toordinal() - back for back in range(WINDOW.days)]
    until = (now + MARGIN).timestamp()
    lists = [func.aggregate_strings(sightings.c[name], "").label(name) for name in _LISTS]
    query = select(sightings.c.source, func.count().label("days"), *lists).group_by(
        sightings.c.source
    )
    for batch in batches(source_ids):
        chosen = query.where(sightings.c.day.in_(days), sightings.c.source.in_(batch))
        for row in connection.execute(chosen).all():
            past = _times(row.past_loads + row.past_events, until)
            history = UpdateHistory(
                days=row.days,
                times=_times(row.times, until),
                waits=_pairs(row.waits),
                holes=_pairs(row.holes),
                past=Past(tuple(past), are_loads=not row.past_events),
            )
            yield row.source, history.in_window()


def forget(connection: Connection, source_ids: Sequence[int]) -> None:
    for batch in batches(source_ids):
        connection.execute(sightings.delete().where(sightings.c.source.in_(batch)))


def _listed(moments: Iterable[float]) -> str:
    return "".join([f"{int(moment)} " for moment in moments])


def _times(listed: str, until: float) -> list[float]:
    # Sorted first, because they are nearly in order already, and a set would lose that.
    times = list(dict.fromkeys(sorted(map(float, listed.split()))))
    return times[: bisect_right(times, until)]


def _pairs(listed: str) -> list[Interval]:
    ends = list(map(float, listed.split()))
    return list(zip(ends[::2], ends[1::2], strict=True))
