"""The audit stream, and each sink's queue."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from sqlalchemy import Connection, bindparam, select

from sqlfresh.model.events import Event
from sqlfresh.store.schema.alerts import outbox, told
from sqlfresh.util.batches import batches


def enqueue(connection: Connection, sink: str, queued: Iterable[Event]) -> None:
    rows = [
        {"sink": sink, "queued_at": event.time, "document": event.to_json()} for event in queued
    ]
    if rows:
        connection.execute(outbox.insert(), rows)


def waiting_sinks(connection: Connection, sinks: Iterable[str]) -> list[str]:
    first = select(outbox.c.id).limit(1)
    return [sink for sink in sinks if connection.scalar(first.where(outbox.c.sink == sink))]


def queue_of(connection: Connection, sink: str, limit: int) -> dict[int, Event]:
    """Events by their place in the queue, oldest first."""
    query = select(outbox.c.id, outbox.c.document).where(outbox.c.sink == sink)
    rows = connection.execute(query.order_by(outbox.c.id).limit(limit))
    return {row.id: Event.from_json(row.document) for row in rows}


def dequeue(connection: Connection, places: Sequence[int]) -> None:
    for batch in batches(places):
        connection.execute(outbox.delete().where(outbox.c.id.in_(batch)))


def last_told(connection: Connection, sink: str) -> dict[tuple[str, str], datetime]:
    """When the sink last heard of each source and type of problem."""
    rows = connection.execute(told.select().where(told.c.sink == sink))
    return {(row.source, row.type): row.told_at for row in rows}


def mark_told(connection: Connection, sink: str, sent: Iterable[Event]) -> None:
    rows = [
        {"sink": sink, "source": event.source, "type": event.type, "told_at": event.time}
        for event in sent
    ]
    if rows:
        same = (column == bindparam(column.name) for column in told.primary_key)
        connection.execute(told.delete().where(*same), rows)
        connection.execute(told.insert(), rows)
