"""Stores and finds events: the audit stream of all that scans have raised."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row

from sqlfresh.model.documents import from_dict, to_json
from sqlfresh.model.events import Event
from sqlfresh.store import results
from sqlfresh.store.schema import events


def add(
    connection: Connection, raised: Iterable[Event], stored: Mapping[str, tuple[int, int]] = {}
) -> None:
    """Append the events.

    `stored` has, by event id, the run and the source id under which its result is stored already.
    Such a result is not stored again, since a blocked run raises an event for each source.
    """
    rows = [
        {"time": event.time, "type": event.type, "source": event.source}
        | dict(zip(("run", "source_id"), stored.get(event.id, (None, None)), strict=True))
        | {"document": to_json(event, exclude={"result"} if event.id in stored else set())}
        for event in raised
    ]
    if rows:
        connection.execute(events.insert(), rows)


def find(
    connection: Connection,
    *,
    source: str | None,
    event_type: str | None = None,
    since: datetime | None = None,
    limit: int,
    offset: int = 0,
) -> list[Event]:
    """A page of events, newest first."""
    query = events.select().order_by(events.c.time.desc(), events.c.id.desc())
    if source is not None:
        query = query.where(events.c.source == source)
    if event_type is not None:
        query = query.where(events.c.type == event_type)
    if since is not None:
        query = query.where(events.c.time >= since)
    return from_rows(connection, connection.execute(query.limit(limit).offset(offset)).all())


def from_rows(connection: Connection, rows: Sequence[Row[Any]]) -> list[Event]:
    """Turn rows of the table into events, each with its result."""
    stored = results.by_key(connection, [(row.run, row.source_id) for row in rows if row.run])
    found = []
    for row in rows:
        document = json.loads(row.document)
        if result := stored.get((row.run, row.source_id)):
            document["result"] = replace(result, name=document["source"])
        if "result" in document:  # else its run has just expired
            found.append(from_dict(Event, document))
    return found
