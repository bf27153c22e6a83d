"""Loads and saves where each source stands."""

import json
from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import lru_cache
from typing import Any

from sqlalchemy import Connection, func, select

from sqlfresh.model.results import Status
from sqlfresh.model.states import Identity, SourceState
from sqlfresh.store.bulk import insert_rows
from sqlfresh.store.schema.columns import microseconds
from sqlfresh.store.schema.history import runs
from sqlfresh.store.schema.sources import sources
from sqlfresh.util.batches import batches


def load(connection: Connection, names: Sequence[str] | None = None) -> dict[str, SourceState]:
    """The states of `names`, retired or not; or of all sources."""
    query = sources.select().order_by(sources.c.id)
    queries = (
        [query]
        if names is None
        else [query.where(sources.c.name.in_(batch)) for batch in batches(names)]
    )
    states = (_state_of(row) for query in queries for row in connection.execute(query).all())
    return {state.name: state for state in states}


def stamp(connection: Connection) -> tuple[Any, ...]:
    """Changes whenever any state does, which only a new run or a retirement can cause."""
    retired = select(func.count()).where(sources.c.retired).scalar_subquery()
    return tuple(connection.execute(select(func.max(runs.c.id), retired)).one())


def recent_statuses(connection: Connection) -> dict[str, tuple[Status, ...]]:
    query = select(sources.c.name, sources.c.recent).where(~sources.c.retired)
    return {row.name: _statuses(row.recent) for row in connection.execute(query)}


def last_id(connection: Connection) -> int:
    return connection.scalar(select(func.max(sources.c.id))) or 0


def save(connection: Connection, states: Iterable[SourceState]) -> None:
    """Add or replace them."""
    insert_rows(connection, sources, [_row_of(state) for state in states], replace=True)


def _row_of(state: SourceState) -> tuple[Any, ...]:
    identity = {key: value for key, value in state.identity._asdict().items() if value}
    values = state._asdict() | {
        "recent": " ".join(state.recent),
        "identity": json.dumps(identity),
        "memo": None if state.memo is None else json.dumps(state.memo),
    }
    return tuple(microseconds(one) if type(one) is datetime else one for one in values.values())


def _state_of(row: Iterable[Any]) -> SourceState:
    values = dict(zip(SourceState._fields, row, strict=True))
    identity = json.loads(values["identity"])
    identity |= {key: tuple(identity[key]) for key in ("tags", "owners") if key in identity}
    values["identity"] = Identity(**identity)
    values["recent"] = _statuses(values["recent"])
    values["memo"] = values["memo"] and json.loads(values["memo"])
    return SourceState(**values)


@lru_cache(maxsize=256)
def _statuses(words: str) -> tuple[Any, ...]:
    """Most sources have the same recent statuses, and so share one tuple."""
    return tuple(words.split())
