"""The way into a store: transactions on tables that are in this release's format."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cached_property

from sqlalchemy import Connection, NullPool, create_engine
from sqlalchemy.exc import SQLAlchemyError

from sqlfresh.errors import StoreError
from sqlfresh.store import engines, migrations
from sqlfresh.store.migrations import ConfiguredSink, UpgradeError
from sqlfresh.store.schema import metadata
from sqlfresh.util.secrets import public_url, scrub, secrets_in

_OLDER_FORMAT = (
    "it has an older release's format, and a dry run never upgrades it. The next stored scan will"
)
_READ_ONLY = (
    "Set `store` in the config to a PostgreSQL URL, to a SQLite file in a folder that can be "
    "written, or to `none`"
)


class Store:
    """Cheap to make and safe to share among threads. What fails inside is a StoreError."""

    def __init__(
        self, url: str, sinks: Sequence[ConfiguredSink] = (), *, may_upgrade: bool = True
    ) -> None:
        """An upgrade from an older format may need the `sinks`."""
        self._url, self._sinks = url, sinks
        self._may_upgrade = may_upgrade

    @contextmanager
    def without_upgrades(self) -> Iterator["Store"]:
        """Open the store again, so that `read` refuses an older format and changes nothing."""
        with closing(Store(self._url, may_upgrade=False)) as store:
            yield store

    def needs_upgrade(self) -> bool:
        """Whether it exists, and has an older release's format."""
        with self._failing("read"):
            if not self._engine.exists():
                return False
            with self._engine.transaction(write=False) as connection:
                return migrations.revision_of(connection) not in (None, migrations.HEAD)

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """One transaction, and the only writer. It creates or upgrades the store first."""
        with self._failing("written"):
            with self._engine.transaction(write=True) as connection:
                revision = migrations.revision_of(connection)
                if revision is None:
                    _create(connection)
                if revision in (None, migrations.HEAD):
                    yield connection
                    return
                # It commits by itself, so that an error of the caller's doesn't undo it.
                migrations.upgrade(connection, sinks=self._sinks)
            self._engine.compact()
            with self._engine.transaction(write=True) as connection:
                yield connection

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """One consistent view. A store that doesn't exist reads as empty, and is not created."""
        with self._failing("read"):
            revision = None
            if self._engine.exists():
                with self._engine.transaction(write=False) as connection:
                    revision = migrations.revision_of(connection)
                    if revision == migrations.HEAD:
                        yield connection
                        return
            # An older format can be read only by upgrading it.
            if revision and not self._may_upgrade:
                raise UpgradeError(_OLDER_FORMAT)
            with self.write() if revision else _empty_store() as connection:
                yield connection

    @contextmanager
    def lock(self, name: str, seconds: float) -> Iterator[None]:
        """Hold `name` against all who share the store, without keeping writers out.

        It waits at most `seconds`, keeps no connection to a server, and is freed within seconds
        if its holder dies.
        """
        with self._failing("locked"), self._engine.lock(name, seconds):
            yield

    def close(self) -> None:
        if "_engine" in vars(self):
            self._engine.engine.dispose()

    @cached_property
    def _engine(self) -> engines.SqliteFile | engines.PostgresServer:
        return engines.open_engine(self._url)

    @contextmanager
    def _failing(self, verb: str) -> Iterator[None]:
        try:
            yield
        except (SQLAlchemyError, sqlite3.Error, OSError, UpgradeError) as error:
            cause = str(getattr(error, "orig", None) or error).strip().partition("\n")[0]
            cause = scrub(cause, secrets_in(self._url)).rstrip(".")
            if engines.is_read_only_file(error):
                cause += f". {_READ_ONLY}"
            store = public_url(self._url).removeprefix("sqlite:///")
            raise StoreError(f"The store {store} could not be {verb}: {cause}.") from None


def _create(connection: Connection) -> None:
    """Make a new store without Alembic, which takes longer to import than a scan takes to run."""

    metadata.create_all(connection, checkfirst=False)
    migrations.stamp(connection)


@contextmanager
def _empty_store() -> Iterator[Connection]:
    with create_engine("sqlite://", poolclass=NullPool).begin() as connection:
        _create(connection)
        yield connection
