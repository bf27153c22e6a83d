"""What SQLite and PostgreSQL do differently: opening, beginning and locking."""

import errno
import sqlite3
import time
import zlib
from collections.abc import Generator, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event
from sqlalchemy.exc import ArgumentError, OperationalError

from sqlfresh.errors import needs_extra
from sqlfresh.store.leases import postgres_lock
from sqlfresh.util.files import make_folder
from sqlfresh.util.urls import sqlalchemy_url

WAIT_SECONDS = 60  # for another writer, and for any one statement
GREETING_SECONDS = 15  # for a server's answers between the login and the start of a transaction

_IDLE_SECONDS = 300
_WRITE_LOCK = zlib.crc32(b"sqlfresh write")


class SqliteFile:
    """It keeps SQLite's rollback journal, so a store at rest is one file that can be copied."""

    def __init__(self, path: Path) -> None:
        self._path = path
        # A new file has no tables until its first commit. This tells it from one that lost them.
        self._unfinished = path.with_name(f"{path.name}-new")
        self.engine = _sqlite_engine(path, WAIT_SECONDS)

    def exists(self) -> bool:
        return self._path.exists()

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[Connection]:
        if write and not self._path.exists():
            make_folder(self._path.parent)
            self._unfinished.touch()
        with self.engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
            is_empty = not connection.exec_driver_sql("SELECT 1 FROM sqlite_master").first()
            if is_empty and not self._unfinished.exists():
                raise OSError(
                    "the file is there but holds no tables, as after a truncation or a bad "
                    "restore. Restore it, or delete it to start a new history"
                )
            yield connection
        if write:
            self._unfinished.unlink(missing_ok=True)

    @contextmanager
    def lock(self, name: str, seconds: float) -> Iterator[None]:
        # An empty database is a file lock that works on every system.
        with closing(sqlite3.connect(f"{self._path}-{name}.lock", timeout=seconds)) as holder:
            holder.execute("BEGIN IMMEDIATE")
            yield

    def compact(self) -> None:
        """Give back the room that an upgrade has freed. If that fails, later runs will use it."""
        with suppress(OperationalError), self.engine.connect() as connection:
            connection.exec_driver_sql("VACUUM")


@lru_cache(maxsize=16)
def _sqlite_engine(path: Path, wait_seconds: float) -> Engine:
    """Return a file's engine. It keeps no connection, and a reloaded project reuses its SQL."""
    return create_engine(
        URL.create("sqlite", database=str(path)),
        poolclass=NullPool,
        hide_parameters=True,
        connect_args={"timeout": wait_seconds, "isolation_level": None},
    )


class PostgresServer:
    """Its settings and locks last for one transaction, so a pooler may stand in between."""

    def __init__(self, url: URL) -> None:
        defaults = {"connect_timeout": "10", "application_name": "sqlfresh"}
        with needs_extra("postgres", "A PostgreSQL store"):
            self.engine: Engine = create_engine(
                url.set(drivername="postgresql+psycopg", query={**defaults, **url.query}),
                pool_pre_ping=True,
                max_overflow=-1,
                hide_parameters=True,
                connect_args={"prepare_threshold": None, "client_encoding": "utf8"},
            )
        event.listen(self.engine, "do_connect", _connect_with_deadline)

    def exists(self) -> bool:
        return True

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[Connection]:
        # A writer must see what was committed while it waited; a reader must see one moment.
        level = "READ COMMITTED" if write else "REPEATABLE READ, READ ONLY"
        with self._begin(level) as connection:
            if write:
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_WRITE_LOCK})")
            yield connection

    def lock(self, name: str, seconds: float) -> AbstractContextManager[None]:
        return postgres_lock(partial(self._begin, "READ COMMITTED"), name, seconds)

    def compact(self) -> None:
        """A dropped table's room is free at once."""

    @contextmanager
    def _begin(self, level: str) -> Iterator[Connection]:
        with self.engine.connect() as connection:
            driver: Any = connection.connection.driver_connection
            try:
                with connection.begin():
                    connection.exec_driver_sql(
                        f"SET TRANSACTION ISOLATION LEVEL {level}; "
                        f"SET LOCAL statement_timeout = {round(WAIT_SECONDS * 1000)}; "
                        f"SET LOCAL idle_in_transaction_session_timeout = {_IDLE_SECONDS * 1000}"
                    )
                    # The server's own timeout comes first, as it says more.
                    driver.patience = WAIT_SECONDS + GREETING_SECONDS / 3
                    yield connection
            finally:
                driver.patience = GREETING_SECONDS


def _connect_with_deadline(dialect: Any, _: object, args: Any, options: Any) -> Any:
    return _connection_with_deadline(dialect.loaded_dbapi).connect(*args, **options)


@cache
def _connection_with_deadline(psycopg: Any) -> Any:
    """psycopg waits for ever on a server that has gone silent, where no timeout can fire."""

    class WithDeadline(psycopg.Connection):  # type: ignore[misc]
        patience: float | None = None

        def wait(self, steps: Any, *args: Any, **options: Any) -> Any:
            return super().wait(self._bounded(steps), *args, **options)

        def _bounded(self, steps: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
            """psycopg resumes `steps` several times a second, also when nothing has arrived."""
            seconds, heard_at = self.patience or GREETING_SECONDS, time.monotonic()
            try:
                awaited = next(steps)
                while (ready := (yield awaited)) or time.monotonic() - heard_at < seconds:
                    heard_at = time.monotonic() if ready else heard_at
                    awaited = steps.send(ready)
            except StopIteration as end:
                return end.value
            self.pgconn.finish()
            raise psycopg.OperationalError(f"the server did not answer for {seconds:.0f} seconds")

    return WithDeadline


def is_read_only_file(error: Exception) -> bool:
    """Whether the error says that a SQLite store's file or folder may not be written."""
    cause = getattr(error, "orig", error)
    if isinstance(cause, OSError):
        return cause.errno in (errno.EACCES, errno.EROFS)
    return getattr(cause, "sqlite_errorname", "").startswith("SQLITE_READONLY")


def open_engine(url: str) -> SqliteFile | PostgresServer:
    """The config loader lets only these two through."""
    if url.startswith("sqlite:///"):
        # Not parsed as a URL: the config's folder is part of it, and may hold ? or %.
        path = Path(url.removeprefix("sqlite:///"))
        return SqliteFile(path.parent / path.name.partition("?")[0])
    try:
        return PostgresServer(sqlalchemy_url(url))
    except ValueError:
        # Its text would quote a piece of the URL, which may be a piece of the password.
        raise ArgumentError("its URL is malformed; percent-encode the password") from None
