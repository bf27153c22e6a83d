"""What SQLite and PostgreSQL do differently: opening, beginning and locking."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine
from sqlalchemy.exc import ArgumentError

from sqlfresh.errors import needs_extra
from sqlfresh.util.urls import sqlalchemy_url

WAIT_SECONDS = 60  # for another writer, and for any one statement


class SqliteFile:
    """It keeps SQLite's rollback journal, so a store at rest is one file that can be copied."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.engine = create_engine(
            URL.create("sqlite", database=str(path)),
            poolclass=NullPool,
            hide_parameters=True,
            connect_args={"timeout": WAIT_SECONDS, "isolation_level": None},
        )

    def exists(self) -> bool:
        return self._path.exists()

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[Connection]:
        if write and not self._path.parent.is_dir():
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if self._path.parent.name == ".sqlfresh":
                (self._path.parent / ".gitignore").write_text("*\n")
        with self.engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
            yield connection

    @contextmanager
    def lock(self, name: str, seconds: float) -> Iterator[None]:
        # An empty database is a file lock that works on every system.
        with closing(sqlite3.connect(f"{self._path}-{name}.lock", timeout=seconds)) as holder:
            holder.execute("BEGIN IMMEDIATE")
            yield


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

    def exists(self) -> bool:
        return True

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[Connection]:
        with self._begin("write" if write else None, WAIT_SECONDS) as connection:
            yield connection

    @contextmanager
    def lock(self, name: str, seconds: float) -> Iterator[None]:
        with self._begin(name, seconds):
            yield

    @contextmanager
    def _begin(self, lock: str | None, seconds: float) -> Iterator[Connection]:
        # A writer must see what was committed while it waited; a reader must see one moment.
        level = "READ COMMITTED" if lock else "REPEATABLE READ, READ ONLY"
        with self.engine.begin() as connection:
            connection.exec_driver_sql(
                f"SET TRANSACTION ISOLATION LEVEL {level}; "
                f"SET LOCAL statement_timeout = {round(seconds * 1000)}; "
                f"SET LOCAL idle_in_transaction_session_timeout = {5 * WAIT_SECONDS * 1000}"
            )
            if lock:
                key = zlib.crc32(f"sqlfresh {lock}".encode())
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({key})")
            yield connection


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
