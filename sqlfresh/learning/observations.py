"""The compact record that learning reads: on which days a source was seen, with which new times."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime

from sqlalchemy import Connection, func, select, text

from sqlfresh.learning.estimate import WINDOW, UpdateHistory
from sqlfresh.store.schema.learning import sightings
from sqlfresh.util.batches import batches

# The same on both engines, which SQLAlchemy's two upserts are not.
_APPEND = text(
    f"INSERT INTO {sightings.name} AS kept (day, source, times, waits) "
    "VALUES (:day, :source, :times, :waits) ON CONFLICT (day, source) "
    "DO UPDATE SET times = kept.times || excluded.times, waits = kept.waits || excluded.waits"
)


@dataclass(frozen=True, slots=True)
class Observation:
    source_id: int
    day: date  # of the reading, in the source's zone
    new_time: datetime | None
    wait: tuple[datetime, ...] = ()  # a pair, as in UpdateHistory.waits, if the data came late


def add(connection: Connection, seen: Sequence[Observation]) -> None:
    rows = [
        {
            "day": sighting.day.toordinal(),
            "source": sighting.source_id,
            "times": _listed(sighting.new_time) if sighting.new_time else "",
            "waits": "".join(map(_listed, sighting.wait)),
        }
        for sighting in seen
    ]
    if rows:
        connection.execute(_APPEND, rows)


def load(
    connection: Connection, source_ids: Sequence[int], today: date, now: datetime
) -> Iterator[tuple[int, UpdateHistory]]:
    """What was seen of each source in the window that ends now."""
    # Days are listed, not ranged, so that each row is found by its key.
    days = [today.toordinal() - back for back in range(WINDOW.days)]
    start = (now - WINDOW).timestamp()
    query = select(
        sightings.c.source,
        func.count().label("days"),
        func.aggregate_strings(sightings.c.times, "").label("times"),
        func.aggregate_strings(sightings.c.waits, "").label("waits"),
    ).group_by(sightings.c.source)
    for batch in batches(source_ids):
        chosen = query.where(sightings.c.day.in_(days), sightings.c.source.in_(batch))
        for row in connection.execute(chosen).all():
            times = sorted(set(map(float, row.times.split())))
            ends = list(map(float, row.waits.split()))
            waits = list(zip(ends[::2], ends[1::2], strict=True))
            yield row.source, UpdateHistory(row.days, times[bisect_left(times, start) :], waits)


def forget(connection: Connection, source_ids: Sequence[int]) -> None:
    for batch in batches(source_ids):
        connection.execute(sightings.delete().where(sightings.c.source.in_(batch)))


def _listed(instant: datetime) -> str:
    return f"{int(instant.timestamp())} "
