"""Keeps what is known of artifacts: in the store, or for one process in its memory."""

import threading
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import asdict
from datetime import datetime
from typing import Any, Protocol, TypeAlias

from sqlalchemy import Connection, Row

from sqlfresh.artifacts.state import ArtifactState, Fingerprint, Fingerprints, Lease
from sqlfresh.model.readings import ChangeCounter, SourceVersion
from sqlfresh.store.schema.artifacts import artifacts, notices
from sqlfresh.store.store import Store
from sqlfresh.util.instants import iso

Edit: TypeAlias = Callable[[ArtifactState], ArtifactState]


class StateStore(Protocol):
    """Holds each artifact's state, and for each source the number of `notify` calls."""

    def state(self, name: str) -> ArtifactState: ...

    def edit(self, name: str, edit: Edit) -> ArtifactState:
        """Replace the state with `edit(state)`, with no other writer in between."""

    def notices(self, sources: Collection[str]) -> Counter[str]: ...

    def add_notice(self, source: str) -> None: ...


class SharedStateStore:
    def __init__(self, store: Store) -> None:
        self._store = store

    def state(self, name: str) -> ArtifactState:
        with self._store.read() as connection:
            return _state(connection, name)

    def edit(self, name: str, edit: Edit) -> ArtifactState:
        with self._store.write() as connection:
            before = _state(connection, name)
            if (state := edit(before)) != before:
                connection.execute(artifacts.delete().where(artifacts.c.name == name))
                connection.execute(artifacts.insert(), {"name": name, **_columns(state)})
            return state

    def notices(self, sources: Collection[str]) -> Counter[str]:
        with self._store.read() as connection:
            rows = connection.execute(notices.select().where(notices.c.source.in_(sources)))
            return Counter({row.source: row.total for row in rows})

    def add_notice(self, source: str) -> None:
        count = notices.update().where(notices.c.source == source).values(total=notices.c.total + 1)
        with self._store.write() as connection:
            if not connection.execute(count).rowcount:
                connection.execute(notices.insert(), {"source": source, "total": 1})


class InMemoryStateStore:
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

    def notices(self, sources: Collection[str]) -> Counter[str]:
        return Counter({source: self._notices[source] for source in sources})

    def add_notice(self, source: str) -> None:
        with self._lock:
            self._notices[source] += 1


def _state(connection: Connection, name: str) -> ArtifactState:
    row: Row[Any] | None = connection.execute(
        artifacts.select().where(artifacts.c.name == name)
    ).first()
    if row is None:
        return ArtifactState()
    lease = row.lease and Lease(**row.lease | {"expires_at": _instant(row.lease["expires_at"])})
    return ArtifactState(
        _fingerprints(row.built), row.definition, _fingerprints(row.seen), lease, row.build_error
    )


def _columns(state: ArtifactState) -> dict[str, Any]:
    return asdict(
        state,
        dict_factory=lambda pairs: {k: iso(v) if isinstance(v, datetime) else v for k, v in pairs},
    )


def _fingerprints(stored: dict[str, Any] | None) -> Fingerprints | None:
    if stored is None:
        return None
    marks = {name: _fingerprint(mark) for name, mark in stored["marks"].items()}
    return Fingerprints(datetime.fromisoformat(stored["at"]), marks)


def _fingerprint(stored: dict[str, Any]) -> Fingerprint:
    nested = {
        "version": stored["version"] and SourceVersion(**stored["version"]),
        "counter": stored["counter"] and ChangeCounter(**stored["counter"]),
        "modified_at": _instant(stored["modified_at"]),
    }
    return Fingerprint(**stored | nested)


def _instant(text: str | None) -> datetime | None:
    return datetime.fromisoformat(text) if text else None
