"""Where each source stands."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from operator import attrgetter
from typing import Any

from sqlalchemy import Connection, bindparam, func, select

from sqlfresh.model.results import STATUSES, Status
from sqlfresh.model.settings import EventType
from sqlfresh.store.schema import sources
from sqlfresh.util.batches import batches

RECENT_SCANS = 30  # whose statuses each source keeps at hand


@dataclass(slots=True, kw_only=True)
class SourceState:
    """Where a source stands. Recording loads it, brings it up to date and saves it."""

    id: int
    name: str
    as_of: datetime  # an older reading may not change this state
    run: int  # holds the current result
    retired: bool = False  # the last complete scan didn't have it
    discovered_by: str | None = None
    recent: tuple[Status, ...] = ()  # oldest first
    problems: frozenset[EventType] = frozenset()  # raised, and not yet over

    # From the last reading that had a time.
    token: str | None = None
    basis: str | None = None
    modified_at: datetime | None = None
    seen_at: datetime | None = None

    learned_at: datetime | None = None
    no_rhythm: bool = False


_KEYS = tuple(sources.c.keys())
_values_of = attrgetter(*_KEYS)
_BY_INITIAL = {status[0]: status for status in STATUSES}


def load(connection: Connection, names: Sequence[str] | None = None) -> dict[str, SourceState]:
    """The states of `names`, retired or not; or of all sources."""
    query = sources.select().order_by(sources.c.id)
    queries = (
        [query]
        if names is None
        else [query.where(sources.c.name.in_(batch)) for batch in batches(names)]
    )
    return {row.name: _state_of(row) for query in queries for row in connection.execute(query)}


def recent_statuses(connection: Connection) -> dict[str, tuple[Status, ...]]:
    query = select(sources.c.name, sources.c.recent).where(~sources.c.retired)
    return {row.name: _statuses(row.recent) for row in connection.execute(query)}


def last_id(connection: Connection) -> int:
    return connection.scalar(select(func.max(sources.c.id))) or 0


def add(connection: Connection, states: Iterable[SourceState]) -> None:
    if rows := [_columns_of(state) for state in states]:
        connection.execute(sources.insert(), rows)


def save(connection: Connection, states: Iterable[SourceState]) -> None:
    rows = [_columns_of(state) for state in states]
    for row in rows:
        # Setting a key, even to what it was, would rewrite its index.
        row["key"] = row.pop("id")
        del row["name"]
    if rows:
        connection.execute(sources.update().where(sources.c.id == bindparam("key")), rows)


def _columns_of(state: SourceState) -> dict[str, Any]:
    columns = dict(zip(_KEYS, _values_of(state), strict=True))
    columns["recent"] = "".join([status[0] for status in state.recent])
    columns["problems"] = " ".join(state.problems)
    return columns


def _state_of(row: Iterable[Any]) -> SourceState:
    values = dict(zip(_KEYS, row, strict=True))
    values["recent"] = _statuses(values["recent"])
    values["problems"] = frozenset(values["problems"].split())
    return SourceState(**values)


def _statuses(initials: str) -> tuple[Status, ...]:
    return tuple(map(_BY_INITIAL.__getitem__, initials))
