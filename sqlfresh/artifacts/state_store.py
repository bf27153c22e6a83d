"""Stores each artifact's state, and each source's number of `notify` calls."""

import os
import threading
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import asdict, replace
from datetime import datetime, timedelta
from typing import Any, TypeAlias

from sqlalchemy import Connection, exists, select

from sqlfresh.artifacts.state import ArtifactState, Lease, machine_name
from sqlfresh.model.documents import from_dict
from sqlfresh.store.schema import artifacts, notices, sources
from sqlfresh.store.store import Store
from sqlfresh.util.frozen import frozen
from sqlfresh.util.instants import iso, utc_now

Edit: TypeAlias = Callable[[ArtifactState], ArtifactState]


class SharedStateStore:
    """Keeps state in the history store, where all processes see it."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def state(self, name: str) -> ArtifactState:
        with self._store.read() as connection:
            return _load_state(connection, name)

    def edit(self, name: str, edit: Edit) -> ArtifactState:
        """Replace the state with `edit(state)`, with no other writer in between."""
        with self._store.write() as connection:
            before = _load_state(connection, name)
            if (state := edit(before)) != before:
                connection.execute(artifacts.delete().where(artifacts.c.name == name))
                connection.execute(artifacts.insert(), {"name": name, **_columns(state)})
            return state

    def notices(self, names: Collection[str]) -> Counter[str]:
        with self._store.read() as connection:
            rows = connection.execute(notices.select().where(notices.c.source.in_(names)))
            return Counter({row.source: row.total for row in rows})

    def has_scan_since(self, instant: datetime) -> bool:
        with self._store.read() as connection:
            return bool(connection.scalar(select(exists().where(sources.c.as_of > instant))))

    def add_notice(self, source: str) -> None:
        increment = notices.update().filter_by(source=source).values(total=notices.c.total + 1)
        with self._store.write() as connection:
            if not connection.execute(increment).rowcount:
                connection.execute(notices.insert(), {"source": source, "total": 1})


class InMemoryStateStore:
    """Keeps state in this process, for artifacts that are defined with `in_memory`."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._states: dict[str, ArtifactState] = {}
        self._notices: Counter[str] = Counter()

    def state(self, name: str) -> ArtifactState:
        return self._states.get(name, ArtifactState())

    def edit(self, name: str, edit: Edit) -> ArtifactState:
        with self._lock:
            self._states[name] = edit(self.state(name))
            return self._states[name]

    def notices(self, names: Collection[str]) -> Counter[str]:
        return Counter({name: self._notices[name] for name in names})

    def has_scan_since(self, _: datetime) -> bool:
        return False

    def add_notice(self, source: str) -> None:
        with self._lock:
            self._notices[source] += 1


StateStore: TypeAlias = SharedStateStore | InMemoryStateStore


@frozen
class BuildLeaseStorage:
    """Stores an artifact's lease in its state, for `hold_lease`."""

    states: StateStore
    name: str

    def take(self, token: str, seconds: float) -> bool:
        def take_if_free(state: ArtifactState) -> ArtifactState:
            return state if state.is_building() else _with_lease(state, token, seconds)

        return self.states.edit(self.name, take_if_free).is_leased_to(token)

    def renew(self, token: str, seconds: float) -> None:
        # A lost lease is never taken back, as another build may have run in the meantime.
        self.edit_if_held(token, lambda state: _with_lease(state, token, seconds))

    def release(self, token: str) -> None:
        self.edit_if_held(token, lambda state: replace(state, lease=None))

    def edit_if_held(self, token: str, edit: Edit) -> ArtifactState:
        return self.states.edit(
            self.name, lambda state: edit(state) if state.is_leased_to(token) else state
        )


def _with_lease(state: ArtifactState, token: str, seconds: float) -> ArtifactState:
    expires_at = utc_now() + timedelta(seconds=seconds)
    return replace(state, lease=Lease(token, machine_name(), os.getpid(), expires_at))


def _load_state(connection: Connection, name: str) -> ArtifactState:
    row = connection.execute(artifacts.select().where(artifacts.c.name == name)).first()
    return from_dict(ArtifactState, row._asdict()) if row else ArtifactState()


def _columns(state: ArtifactState) -> dict[str, Any]:
    def to_json(fields: list[tuple[str, Any]]) -> dict[str, Any]:
        return {key: iso(value) if isinstance(value, datetime) else value for key, value in fields}

    return asdict(state, dict_factory=to_json)
