"""PostgreSQL, through psycopg 3. Its catalog keeps no modification time, so it reads fields."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime
from functools import lru_cache
from typing import Any

from sqlglot import exp

from sqlfresh.dialects.base.catalog import batched
from sqlfresh.dialects.base.dialect import (
    ALL_SCHEMAS,
    ChangeMark,
    Dialect,
    NewestRow,
    TokensByTable,
)
from sqlfresh.dialects.base.driver import TAG, Driver, Session
from sqlfresh.dialects.base.logins import url_login
from sqlfresh.dialects.base.names import Column, Table
from sqlfresh.dialects.base.steps import Rows, Steps, bisect_failures
from sqlfresh.dialects.base.token_moves import TokenMove
from sqlfresh.dialects.base.views import ViewDefinition
from sqlfresh.dialects.postgres import commits, counters, marks, views
from sqlfresh.errors import needs_extra
from sqlfresh.model.readings import ChangeCounter, Failure, ReadError
from sqlfresh.model.sources import Connection

# https://www.postgresql.org/docs/current/errcodes-appendix.html; two characters match a class.
_REASONS: dict[str, Failure] = {
    "42P01": "missing_table",
    "3F000": "missing_table",
    "42703": "missing_column",
    "42501": "denied",
    "57014": "timeout",
    "55P03": "timeout",
    "08": "connection",
    "57": "connection",
    # A value that is no time. The rest of class 22, such as a division by zero, is a query's fault.
    **dict.fromkeys(("22007", "22008", "22009", "22P02"), "bad_value"),
}
_TRANSIENT = ("08", "40001", "40P01", "53300", "57P0")
# libpq gives no SQLSTATE for a failed login, only a message.
_LOGIN_REFUSED = ("authentication failed", "no password", "pg_hba.conf", "permission denied")
_LOGIN_TRANSIENT = ("refused", "too many", "starting up", "shutting down", "closed the connection")
_PATH_OPTIONS = ("sslcert", "sslkey", "sslrootcert", "sslcrl", "passfile")

_TABLES = """
    SELECT c.relname, n.nspname
    FROM pg_catalog.pg_class AS c JOIN pg_catalog.pg_namespace AS n ON n.oid = c.relnamespace
    WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f')
    AND NOT c.relispartition AND c.relpersistence <> 't'
"""
_SCHEMAS = """\
SELECT name, nspname FROM unnest({names}) AS name
JOIN pg_catalog.pg_class AS c ON c.oid = to_regclass(quote_ident(name))
JOIN pg_catalog.pg_namespace AS n ON n.oid = c.relnamespace"""
_COLUMNS = """
    SELECT attname, FORMAT_TYPE(atttypid, NULL) FROM pg_catalog.pg_attribute
    WHERE attnum > 0 AND NOT attisdropped ORDER BY attnum
"""


class PostgresDriver(Driver):
    """Connects through psycopg, and pipelines queries."""

    pipeline = 100

    def load(self) -> None:
        with needs_extra("postgres", "PostgreSQL"):
            import psycopg  # noqa: F401

    def connect(self) -> Session:
        from sqlfresh.dialects.postgres.session import PostgresSession

        options, keep_zone = libpq_options(self.connection), self.connection.keep_session_zone
        return PostgresSession(options, self.timeout, keep_zone=keep_zone)

    def classify(self, error: Exception) -> ReadError:
        import psycopg

        text = str(error)
        if state := getattr(error, "sqlstate", None):
            return classify_state(state, text)
        if not isinstance(error, psycopg.OperationalError):
            return ReadError("query_failed", text)
        cause = text.partition("\n")[0].removeprefix("connection failed: ")
        if any(words in text for words in _LOGIN_REFUSED):
            return ReadError("denied", cause)
        at_login = text.startswith(("connection failed", "connection is bad", "failed to resolve"))
        transient = not at_login or any(words in text for words in _LOGIN_TRANSIENT)
        return ReadError("connection", cause, transient=transient)


class Postgres(Dialect):
    """Reads `pg_catalog`, and uses the write counters as change tokens."""

    sqlglot_dialect = "postgres"
    folds_to = "lower"
    prunes = True
    has_change_tokens = True
    marked_signals = ("field",)
    marks_lag = True  # a session publishes its counts some seconds after it commits
    system_schemas = frozenset({"information_schema", "pg_catalog", "pg_toast"})

    def tables(self, database: str | None, schema: str | None) -> Steps[list[Table]]:
        rows = yield self.render(self._select_tables(database, schema))
        return [Table(name, schema, database) for name, schema in rows]

    def _select_tables(self, database: str | None, schema: str | None) -> exp.Select:
        # The information schema would hide materialized views, and tables with no grant.
        query = exp.maybe_parse(_TABLES, into=exp.Select, dialect=self.sqlglot_dialect)
        if schema is None:
            query = query.where(
                "n.nspname = ANY(CURRENT_SCHEMAS(FALSE))", dialect=self.sqlglot_dialect
            )
        elif schema != ALL_SCHEMAS:
            query = query.where(exp.Lower(this=exp.column("nspname", "n")).eq(schema.lower()))
        if database:
            query = query.where(exp.Anonymous(this="CURRENT_DATABASE").eq(database))
        return query

    def columns(self, table: Table) -> Steps[list[Column]]:
        name = exp.Literal.string(table.sql(self.sqlglot_dialect))
        relation = exp.Cast(this=name, to=exp.ObjectIdentifier(this="REGCLASS"))
        query = exp.maybe_parse(_COLUMNS, into=exp.Select, dialect=self.sqlglot_dialect)
        rows = yield self.render(query.where(exp.column("attrelid").eq(relation), copy=False))
        return [Column(*row) for row in rows]

    def schema_column_rows(self, database: str | None, schema: str | None) -> Steps[Rows | None]:
        query = self._select_tables(database, schema)
        query = query.select("c.relname", "attname", "FORMAT_TYPE(atttypid, NULL)", append=False)
        query = query.join("pg_catalog.pg_attribute", on="attrelid = c.oid")
        # Another schema may differ only by case, or hold the same name later on the search path.
        is_meant = exp.column("nspname", "n").eq(schema) if schema else "PG_TABLE_IS_VISIBLE(c.oid)"
        query = query.where(is_meant, "attnum > 0", "NOT attisdropped")
        return (yield self.render(query.order_by("attnum")))

    def schemas_of(self, names: Sequence[str]) -> Steps[Mapping[str, str]]:
        rows = yield _SCHEMAS.format(names=self.render(exp.convert(list(names))))
        return {row[0]: row[1] for row in rows}

    def view_names(self, database: str | None, schema: str | None) -> Steps[list[str]]:
        return [name for (name,) in (yield _view_names_sql(schema))]

    def view_definition(self, table: Table) -> Steps[str]:
        query = select_views("definition", table.schema).where(
            exp.column("viewname").eq(table.name)
        )
        rows = yield self.render(query)
        return str(rows[0][0] or "") if rows else ""

    def all_views(self, tables: Iterable[Table]) -> Steps[list[ViewDefinition]]:
        return views.all_views()

    def change_counter(self, table: Table) -> Steps[ChangeCounter | None]:
        return counters.change_counter(table)

    def metadata_batches(self, tables: Sequence[Table]) -> Iterable[Sequence[Table]]:
        return batched(tables, lambda table: table.schema, 500)

    def change_tokens(self, batch: Sequence[Table]) -> Steps[TokensByTable]:
        return bisect_failures(batch, counters.change_tokens)

    def change_marks(
        self, batch: Sequence[Table], now: datetime, by_field: Collection[Table]
    ) -> Steps[dict[Table, ChangeMark]]:
        return marks.change_marks(batch)

    def newest_row(self, values: exp.Select, address: str | None) -> Steps[NewestRow | None]:
        return marks.newest_row(values, address)

    def compare_tokens(self, table: Table, old: Any, new: Any) -> Steps[TokenMove]:
        return commits.compare(table, old, counters.Token.from_json(new))

    def seems_empty(self, table: Table) -> Steps[bool]:
        return counters.seems_empty(table)


def select_views(column: str, schema: str | None) -> exp.Select:
    """Select from `pg_views`, as the information schema shows a definition only to its owner."""
    query = exp.select(column).from_("pg_catalog.pg_views")
    if schema:
        return query.where(exp.column("schemaname").eq(schema))
    return query.where("schemaname = ANY(CURRENT_SCHEMAS(FALSE))", dialect="postgres")


@lru_cache(maxsize=256)  # every read in a pipeline asks before the first is answered
def _view_names_sql(schema: str | None) -> str:
    return select_views("viewname", schema).sql("postgres")


def libpq_options(connection: Connection) -> dict[str, Any]:
    options: dict[str, Any] = {"application_name": TAG, "client_encoding": "UTF8"}
    if connection.url:
        options |= url_login(connection.url, "dbname")
    options |= connection.options
    # The timeout applies to each host, and an unresponsive host must leave time for the others.
    hosts = str(options.get("host", "")).count(",") + 1
    options.setdefault("connect_timeout", math.ceil(connection.timeout.total_seconds() / hosts))
    for key in _PATH_OPTIONS:
        if options.get(key) not in (None, "", "system"):
            options[key] = str(connection.folder / str(options[key]))
    return options


def classify_state(state: str, text: str) -> ReadError:
    """Classify an error by its SQLSTATE, which every PostgreSQL driver provides."""
    reason = _REASONS.get(state) or _REASONS.get(state[:2], "query_failed")
    if "cross-database references" in text:
        reason = "missing_table"
    return ReadError(reason, text.partition("\n")[0], transient=state.startswith(_TRANSIENT))
