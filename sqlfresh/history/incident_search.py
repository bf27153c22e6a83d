"""Finds incidents by period, owner and state, and the events that tell their stories."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import Connection, select

from sqlfresh.model.check_kinds import BLOCKED, EventType
from sqlfresh.model.documents import from_dict
from sqlfresh.model.events import Event
from sqlfresh.model.incidents import Incident
from sqlfresh.store import events, schema
from sqlfresh.store.bulk import rows_where_in
from sqlfresh.store.schema import incidents
from sqlfresh.util.batches import grouped
from sqlfresh.util.frozen import frozen


@frozen(kw_only=True)
class IncidentFilter:
    """Which incidents are wanted. An empty value leaves none out."""

    source: str = ""
    text: str = ""  # a part of the source's name or of the id, in any case
    owner: str = ""
    state: str = ""  # one of `state_labels`


@frozen
class Found:
    """The first incidents that match: the open ones, then the others, each newest first."""

    incidents: Sequence[Incident]
    total: int
    owners: Sequence[str]  # of all incidents in the period, whether they match or not


def state_labels(closed_by: EventType | None) -> tuple[str, ...]:
    """Return `open`; or `ended`, and how: `recovered`, `unchecked` or `retired`."""
    return ("ended", closed_by.rpartition(".")[2]) if closed_by else ("open",)


def search(
    connection: Connection,
    wanted: IncidentFilter,
    period: tuple[datetime, datetime] | None,
    limit: int,
) -> Found:
    """Search the incidents that overlap a period. Only those that are returned are loaded whole."""
    column = incidents.c
    is_open = column.ended_at.is_(None)
    query = select(column.id, column.source, column.owners, column.closed_by)
    if period:
        query = query.where(is_open | (column.ended_at > period[0]), column.started_at < period[1])
    if wanted.source:
        query = query.where(column.source == wanted.source)
    order = is_open.desc(), column.started_at.desc(), column.source
    rows = connection.execute(query.order_by(*order)).all()
    text = wanted.text.strip().lower()
    ids = [
        row.id
        for row in rows
        if (text in row.source.lower() or row.id == text)
        and wanted.owner in ("", *row.owners)
        and wanted.state in ("", *state_labels(row.closed_by))
    ]
    owners = sorted({owner for row in rows for owner in row.owners})
    return Found(with_ids(connection, ids[:limit]), len(ids), owners)


def with_ids(connection: Connection, ids: Sequence[str]) -> list[Incident]:
    """Load these incidents, in this order. An unknown id is left out."""
    rows = {
        row.id: row for row in rows_where_in(connection, incidents.select(), incidents.c.id, ids)
    }
    return [from_dict(Incident, rows[key]._asdict()) for key in ids if key in rows]


def events_of(connection: Connection, found: Sequence[Incident]) -> dict[str | None, list[Event]]:
    """Return the events of these incidents by their id, oldest first, without the blocked runs."""
    if not found:
        return {}
    column = schema.events.c
    query = schema.events.select().where(
        column.type != BLOCKED, column.time >= min(incident.started_at for incident in found)
    )
    if all(ends := [incident.ended_at for incident in found]):
        query = query.where(column.time <= max(filter(None, ends)))
    # An event names its source without the dbt target.
    names = {incident.source.removesuffix(f"@{incident.target}") for incident in found}
    rows = rows_where_in(connection, query.order_by(column.id), column.source, sorted(names))
    return grouped(events.from_rows(connection, rows), lambda event: event.incident_id)
