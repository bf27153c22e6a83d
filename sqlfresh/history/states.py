"""Loads and saves where each source stands."""

import json
from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Any

from sqlalchemy import Connection, bindparam, func, select

from sqlfresh.model.results import Status
from sqlfresh.model.states import Identity, SourceState
from sqlfresh.store.schema.sources import sources
from sqlfresh.util.batches import batches

_KEYS = tuple(sources.c.keys())
_values_of = attrgetter(*_KEYS)


def load(connection: Connection, names: Sequence[str] | None = None) -> dict[str, SourceState]:
    """The states of `names`, retired or not; or of all sources."""
    query = sources.select().order_by(sources.c.id)
    queries = (
        [query]
        if names is None
        else [query.where(sources.c.name.in_(batch)) for batch in batches(names)]
    )
    states = (_state_of(row) for query in queries for row in connection.execute(query))
    return {state.name: state for state in states}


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
    columns["recent"] = " ".join(state.recent)
    known = zip(Identity._fields, state.identity, strict=True)
    columns["identity"] = json.dumps({key: value for key, value in known if value})
    columns["memo"] = None if state.memo is None else json.dumps(state.memo)
    return columns


def _state_of(row: Iterable[Any]) -> SourceState:
    values = dict(zip(_KEYS, row, strict=True))
    values["recent"] = _statuses(values["recent"])
    values["identity"] = Identity(**json.loads(values["identity"]))
    values["memo"] = values["memo"] and json.loads(values["memo"])
    return SourceState(**values)


@lru_cache(maxsize=256)
def _statuses(words: str) -> tuple[Any, ...]:
    """Most sources have the same recent statuses, and so share one tuple."""
    return tuple(words.split())
