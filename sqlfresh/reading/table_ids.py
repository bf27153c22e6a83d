"""Tells, without connecting, whether names on two connections mean the same table.

Connections lead to one server only if they name it alike. So a replica, or a pooler at another
address, counts as another server: a table is then read twice, and never taken for another.
"""

import os
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from sqlfresh.dialects import dialect_for
from sqlfresh.dialects.base.dialect import Dialect
from sqlfresh.dialects.base.logins import database_file
from sqlfresh.dialects.base.names import Table, duckdb_name
from sqlfresh.errors import ConfigError
from sqlfresh.model.readings import ReadError
from sqlfresh.model.sources import LAKE_CONNECTIONS, Connection, TablePlace
from sqlfresh.util.frozen import frozen
from sqlfresh.util.urls import parse_url

_THIS_MACHINE = ("", "localhost", "127.0.0.1", "::1", "/var/run/postgresql", "/tmp")
_IGNORE_CASE = ("duckdb", "sqlite", "databricks", "redshift", "trino")  # even in quoted names


class Address(NamedTuple):
    """Where a connection to a server leads, as its URL and its options spell it."""

    host: str  # on Snowflake, the account
    port: str
    database: str
    schema: str


class TableId(NamedTuple):
    """A table's name, the same on every connection to its server. None is an unknown default."""

    server: str
    database: str | None
    schema: str | None
    name: str


@frozen
class Namespace:
    """The server that a connection leads to, and where a short name is looked for there."""

    dialect: Dialect
    server: str
    database: str | None = None
    schema: str | None = None  # only the likely one, as a search path may say otherwise

    def id_of(self, table: Table) -> TableId:
        """Identify a table. A name with no schema is given the likely one."""
        connection, server = self.dialect.connection, self.server
        parts = [table.database or self.database, table.schema or self.schema]
        if attached := connection.attachments.get(table.database or ""):
            server, parts[0] = _file(connection.folder / attached)
        if connection.type not in _IGNORE_CASE:
            return TableId(server, parts[0], parts[1], table.name)
        database, schema = (part and part.lower() for part in parts)
        return TableId(server, database, schema, table.name.lower())


def parse_location(dialect: Dialect, location: str | None) -> Table | None:
    """Parse a location, or return None if it is invalid. Its source reports that itself."""
    try:
        return dialect.table(location) if location else None
    except ReadError:
        return None


def table_id(place: object, resolved: str | None = None) -> TableId | None:
    """Identify the table at a place, if it is one. `resolved` is its full location, if known."""
    if not isinstance(place, TablePlace) or place.connection.type in LAKE_CONNECTIONS:
        return None
    namespace = namespace_of(place.connection)
    table = parse_location(namespace.dialect, resolved or place.location)
    return namespace.id_of(table) if table else None


@lru_cache(maxsize=64)
def namespace_of(connection: Connection) -> Namespace:
    """Work out where a connection leads. One that doesn't say so is like no other."""
    dialect = dialect_for(connection)
    try:
        server, database, schema = _address(connection)
        if connection.type == "snowflake":  # its login takes names as SQL does
            database, schema = (name and dialect.table(name).name for name in (database, schema))
    except (ConfigError, ReadError, ValueError):
        return Namespace(dialect, f"connection {connection.name}")
    return Namespace(dialect, server, database, schema)


def _address(connection: Connection) -> tuple[str, str | None, str | None]:
    """Return a connection's server, database and schema, from its URL and its options."""
    kind = connection.type
    if kind in ("duckdb", "sqlite"):
        return *_file(database_file(connection)[0]), "main"
    host, port, database, schema = address_of(connection)
    host = host.replace("_", "-") if kind == "snowflake" else host
    host = "localhost" if host.lower() in _THIS_MACHINE else host.lower()
    # Redshift is often reached with a PostgreSQL URL.
    return (
        f"{kind.replace('redshift', 'postgres')}://{host}:{port}",
        database or None,
        schema or None,
    )


def address_of(connection: Connection) -> Address:
    """Return a connection's address. A part that is not known is empty."""
    kind = connection.type
    url = parse_url(connection.url or f"{kind}://")
    options: Mapping[str, Any] = {**url.query, **connection.options}

    def given(*keys: str, otherwise: object = None) -> str:
        return str(next(filter(None, map(options.get, keys)), otherwise) or "")

    database, _, schema = (url.database or "").partition("/")
    database = given("dbname", "database", "catalog", otherwise=database)
    host, port = (
        given("host", "server_hostname", otherwise=url.host),
        given("port", otherwise=url.port),
    )
    schema = given("schema", otherwise=schema)
    match kind:
        case "bigquery":
            host, port = given("api_endpoint"), ""
            database, schema = (
                given("project", otherwise=url.host),
                given("dataset", otherwise=database),
            )
        case "snowflake":
            account = given("account", otherwise=url.host).removesuffix(".snowflakecomputing.com")
            host, port, schema = account, "", schema or "public"
        case "databricks":
            host, port, schema = host.removeprefix("https://").rstrip("/"), "", schema or "default"
        case "postgres" | "redshift":
            service = given("service", otherwise=os.environ.get("PGSERVICE"))
            host = host or given("hostaddr") or service or os.environ.get("PGHOST", "")
            port = port or os.environ.get("PGPORT") or ("5432" if kind == "postgres" else "5439")
            database, schema = database or os.environ.get("PGDATABASE", ""), "public"
        case "mysql":
            host, port = given("unix_socket") or host, port or "3306"
            database, schema = "", database
    return Address(host, port, database, schema)


def _file(path: Path) -> tuple[str, str]:
    """A database file as a server, and the name that DuckDB gives the database in it."""
    return str(path.resolve()), duckdb_name(path)
