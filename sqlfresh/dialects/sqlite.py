"""SQLite, through the standard library."""

import sqlite3
from collections.abc import Iterable
from pathlib import Path

from sqlglot import exp

from sqlfresh.dialects.base.dialect import Dialect
from sqlfresh.dialects.base.driver import Driver, Session
from sqlfresh.dialects.base.logins import database_file, require_file
from sqlfresh.dialects.base.names import Column, Table, quoted
from sqlfresh.dialects.base.steps import Rows, Steps
from sqlfresh.dialects.base.views import ViewDefinition
from sqlfresh.model.readings import Failure, ReadError

_REASONS: dict[str, Failure] = {
    "no such table": "missing_table",
    "unknown database": "missing_table",
    "no such column": "missing_column",
    "locked": "timeout",
    "interrupted": "timeout",
    "unable to open": "connection",
    "not a database": "connection",
}


class SQLiteDriver(Driver):
    """Opens the database file, which must exist."""

    def load(self) -> None:
        database_file(self.connection)

    def connect(self) -> Session:
        path, options = database_file(self.connection)
        return _Session(require_file(path), {"timeout": self.timeout, **options})

    def classify(self, error: Exception) -> ReadError:
        text = str(error)
        reason = next((reason for words, reason in _REASONS.items() if words in text), None)
        return ReadError(reason or "query_failed", text)


class SQLite(Dialect):
    """Reads `sqlite_master`, as there is no information schema."""

    sqlglot_dialect = "sqlite"

    def column(self, table: Table, name: str) -> exp.Expr:
        # An unqualified quoted name that matches no column is treated as a string:
        # https://sqlite.org/quirks.html#double_quoted_string_literals_are_accepted
        return exp.Column(this=quoted(name), table=quoted(table.name))

    def text_since(self, value: exp.Expr, day: str) -> exp.Expr:
        # One column may hold numbers too, which sort before all text:
        # https://sqlite.org/datatype3.html#sort_order
        return exp.or_(super().text_since(value, day), value < "", copy=False)

    def tables(self, database: str | None, schema: str | None) -> Steps[list[Table]]:
        rows = yield self.render(
            exp.select("name")
            .from_("sqlite_master")
            .where("type IN ('table', 'view') AND SUBSTRING(name, 1, 7) <> 'sqlite_'")
        )
        return [Table(name, "main") for (name,) in rows]

    def columns(self, table: Table) -> Steps[list[Column]]:
        info = exp.Anonymous(this="pragma_table_xinfo", expressions=[exp.convert(table.name)])
        rows = yield self.render(exp.select("name", "type").from_(exp.Table(this=info)))
        return [Column(*row) for row in rows]

    def schema_column_rows(self, database: str | None, schema: str | None) -> Steps[Rows | None]:
        yield from ()
        return None

    def view_names(self, database: str | None, schema: str | None) -> Steps[list[str]]:
        return [name for (name,) in (yield "SELECT name FROM sqlite_master WHERE type = 'view'")]

    def all_views(self, tables: Iterable[Table]) -> Steps[list[ViewDefinition]]:
        rows = yield "SELECT name, sql FROM sqlite_master WHERE type = 'view'"
        return [ViewDefinition(Table(name, "main"), sql) for name, sql in rows]

    def view_definition(self, table: Table) -> Steps[str]:
        query = exp.select("sql").from_("sqlite_master").where("type = 'view'")
        named = exp.Lower(this=exp.column("name")).eq(table.name.lower())
        return "".join(sql for (sql,) in (yield self.render(query.where(named))))


class _Session(Session):
    """A read-only connection to the file."""

    def __init__(self, path: Path, options: dict[str, object]) -> None:
        uri = f"{path.as_uri()}?mode=ro"
        self._db = sqlite3.connect(uri, uri=True, check_same_thread=False, **options)  # type: ignore[call-overload]

    def query(self, sql: str) -> Rows:
        rows: Rows = self._db.execute(sql).fetchall()
        return rows

    def cancel(self) -> None:
        self._db.interrupt()
