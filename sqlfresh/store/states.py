"""Loads and saves each source's state."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace

from sqlalchemy import Connection, func, select

from sqlfresh.model.documents import from_json, to_json
from sqlfresh.state.source_state import SourceState
from sqlfresh.store import incidents
from sqlfresh.store.bulk import insert_rows, rows_where_in
from sqlfresh.store.schema import runs, sources


def load(connection: Connection, names: Sequence[str] | None = None) -> dict[str, SourceState]:
    """The states of `names` or of all sources, retired or not, each with its open incident."""
    query = select(sources.c.name, sources.c.state).order_by(sources.c.id)
    if names is None:
        rows = connection.execute(query).all()
    else:
        rows = rows_where_in(connection, query, sources.c.name, names)
    states = {row.name: from_json(SourceState, row.state) for row in rows}
    for incident in incidents.still_open(connection, names):
        states[incident.source] = replace(states[incident.source], incident=incident)
    return states


def of_loader(connection: Connection, loader: str) -> list[SourceState]:
    """The states of one loader's tables. The JSON is searched first, as parsing all is slow."""
    has_key = sources.c.state.contains(f'"loader":{json.dumps(loader)}', autoescape=True)
    names: Sequence[str] = connection.scalars(select(sources.c.name).where(has_key)).all()
    return [state for state in load(connection, names).values() if state.identity.loader == loader]


def save(connection: Connection, states: Iterable[SourceState]) -> None:
    """Add or replace the states. Their incidents are saved separately."""
    rows = [
        (state.id, state.name, state.run, state.as_of, state.retired, to_json(state))
        for state in states
    ]
    insert_rows(connection, sources, rows, replace=True)


def version(connection: Connection) -> object:
    """A value that changes whenever any state does, which takes a new run or a retirement."""
    last_run = select(runs.c.run_id).order_by(runs.c.id.desc()).limit(1).scalar_subquery()
    retired = select(func.count()).where(sources.c.retired).scalar_subquery()
    return tuple(connection.execute(select(last_run, retired)).one())
