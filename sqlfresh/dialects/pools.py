"""All the connections of one piece of work."""

from collections.abc import Callable, Iterable
from functools import partial
from threading import Event
from typing import Self, TypeVar

from sqlfresh.dialects import dialect_for
from sqlfresh.dialects.pool import Pool
from sqlfresh.model.errors import ConfigError
from sqlfresh.model.sources import Connection, Source

T = TypeVar("T")


class Pools:
    """Lets discovery and reading share logins, and lets one Ctrl-C stop them all."""

    def __init__(self) -> None:
        self.stop = Event()
        self._pools: dict[Connection, Pool] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for pool in self._pools.values():
            pool.close()

    def __getitem__(self, connection: Connection) -> Pool:
        if connection not in self._pools:
            if connection.problem:
                raise ConfigError(connection.problem)
            dialect = dialect_for(connection)
            dialect.load_driver()
            self._pools[connection] = Pool(dialect, self.stop)
        return self._pools[connection]

    def each(
        self, sources: Iterable[Source], work: Callable[[Pool, list[Source]], T]
    ) -> list[Callable[[], T]]:
        """`work` for each connection, ready to run. A connection that can't be used raises now."""
        return [partial(work, self[key], group) for key, group in by_connection(sources).items()]


def by_connection(sources: Iterable[Source]) -> dict[Connection, list[Source]]:
    groups: dict[Connection, list[Source]] = {}
    for source in sources:
        assert source.connection is not None, "only a path may lack a connection"
        groups.setdefault(source.connection, []).append(source)
    return groups
