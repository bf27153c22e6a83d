"""Each sink's queue: events for programs, messages for people, and checks for catalogs."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from sqlalchemy import Connection, select, union

from sqlfresh.alerts.destinations import Destination
from sqlfresh.model.alerts import Message
from sqlfresh.model.assertions import CatalogRun
from sqlfresh.model.documents import to_json
from sqlfresh.model.events import Event
from sqlfresh.store.schema import notified, outbox, sinks
from sqlfresh.util.batches import batches

# After this many failures, the fault is likely to be the item's and not the sink's.
SUSPECT = 3

Content = Event | Message | CatalogRun


@dataclass(frozen=True)
class Item:
    """An event, a message or a catalog's run that waits for a sink."""

    id: int  # they ascend in the order of queueing
    document: str  # one line of JSON
    failures: int = 0

    @property
    def is_suspect(self) -> bool:
        return self.failures >= SUSPECT

    @cached_property
    def subject(self) -> str | None:
        """An event's source, or another item's key. The order matters most within one subject."""
        document = json.loads(self.document)
        subject: str | None = document.get("source") or document.get("key")
        return subject


def document_of(content: Content) -> str:
    """The JSON that is queued. For an event, it is exactly what the sink is sent."""
    if isinstance(content, Event):
        return json.dumps(content.to_dict(), separators=(",", ":"))
    return to_json(content)


def enqueue(
    connection: Connection, sink_key: str, contents: Iterable[Content], now: datetime
) -> None:
    documents = map(document_of, contents)
    if rows := [{"sink": sink_key, "queued_at": now, "document": text} for text in documents]:
        connection.execute(outbox.insert(), rows)


def queue_of(connection: Connection, sink_key: str, limit: int) -> list[Item]:
    """A sink's items, oldest first. Suspects have their own `limit`, so they crowd nothing out."""
    queue = select(outbox.c.id, outbox.c.document, outbox.c.failures).where(
        outbox.c.sink == sink_key
    )
    queries = (
        queue.where(outbox.c.failures < SUSPECT).order_by(outbox.c.id),
        queue.where(outbox.c.failures >= SUSPECT).order_by(outbox.c.failures, outbox.c.id),
    )
    rows = (row for query in queries for row in connection.execute(query.limit(limit)))
    items = (Item(**row._asdict()) for row in rows)
    return sorted(items, key=lambda item: item.id)


def dequeue(connection: Connection, items: Sequence[Item]) -> None:
    for batch in batches([item.id for item in items]):
        connection.execute(outbox.delete().where(outbox.c.id.in_(batch)))


def count_failures(connection: Connection, item: Item, count: int) -> None:
    update = outbox.update().where(outbox.c.id == item.id)
    connection.execute(update.values(failures=outbox.c.failures + count))


def register(connection: Connection, destinations: Sequence[Destination]) -> set[str]:
    """Note that a stored scan has served these sinks. Returns the keys of those that are new."""
    new = {to.key for to in destinations} - set(connection.scalars(sinks.select()))
    if new:
        connection.execute(sinks.insert(), [{"sink": key} for key in new])
    return new


def abandoned(connection: Connection, destinations: Sequence[Destination]) -> bool:
    """Unregister the sinks that have left the config. Returns whether any was still owed alerts."""
    keys = [key for to in destinations for key in (to.key, to.unnamed_key)]
    gone = select(sinks.c.sink).where(sinks.c.sink.not_in(keys))
    has_open_problem = notified.c.sink.in_(gone), notified.c.document.like('%"sent":%"source.%')
    owed = union(
        select(outbox.c.sink).where(outbox.c.sink.in_(gone)),
        select(notified.c.sink).where(*has_open_problem),
    )
    is_owed = connection.execute(owed.limit(1)).first() is not None
    connection.execute(sinks.delete().where(sinks.c.sink.not_in([to.key for to in destinations])))
    return is_owed


def follow_renames(connection: Connection, destinations: Sequence[Destination]) -> None:
    """Move the queue and the log of a sink that has been given a `name` to its new key."""
    new_keys = {to.unnamed_key: to.key for to in destinations if to.key != to.unnamed_key}
    in_use = (
        select(table.c.sink).where(table.c.sink.in_(new_keys)) for table in (outbox, notified)
    )
    old_keys: list[str] = list(connection.scalars(union(*in_use))) if new_keys else []
    for old_key in old_keys:
        key = new_keys[old_key]
        newer = select(notified.c.source).where(notified.c.sink == old_key)
        outdated = notified.c.sink == key, notified.c.source.in_(newer)
        connection.execute(notified.delete().where(*outdated))
        for table in (outbox, notified):
            connection.execute(table.update().where(table.c.sink == old_key).values(sink=key))
