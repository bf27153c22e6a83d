"""Any other database, through SQLAlchemy. It also serves an engine that the caller passes in."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import sqlalchemy
import sqlglot
from sqlalchemy.exc import NoSuchModuleError, SQLAlchemyError
from sqlglot import exp
from sqlglot.dialects import DIALECT_MODULE_NAMES
from sqlglot.dialects.dialect import NormalizationStrategy

from sqlfresh.dialects import dialect_for
from sqlfresh.dialects.base.dialect import Dialect
from sqlfresh.dialects.base.driver import Driver, Session
from sqlfresh.dialects.base.names import Column, Part, Table
from sqlfresh.dialects.base.steps import Call, Rows, Steps
from sqlfresh.dialects.base.values import Value
from sqlfresh.dialects.generic.guards import GUARDS, rolled_back
from sqlfresh.dialects.generic.session import (
    EngineSession,
    classify,
    default_schema,
    list_columns,
    list_tables,
    list_views,
    view_sql,
)
from sqlfresh.errors import ConfigError
from sqlfresh.model.engines import ENGINES
from sqlfresh.model.readings import ReadError
from sqlfresh.model.sources import Connection
from sqlfresh.util.threads import Limit
from sqlfresh.util.urls import sqlalchemy_url

# SQLAlchemy's name for an engine, and sqlglot's, where they differ.
_SQLGLOT_NAMES = {
    "awsathena": "athena",
    "clickhousedb": "clickhouse",
    "exa": "exasol",
    "mariadb": "mysql",
    "mssql": "tsql",
    "postgresql": "postgres",
    "singlestoredb": "singlestore",
    "teradatasql": "teradata",
}
_STANDARD_SQL = ""
_UPPERCASE = NormalizationStrategy.UPPERCASE


class GenericDriver(Driver):
    """Uses the caller's SQLAlchemy engine, or creates one from the connection's URL."""

    def load(self) -> None:
        self._sqlglot_dialect = _sqlglot_dialect_of(self.connection)
        dialect = (self.connection.engine or self._new_engine()).dialect
        if dialect.is_async:
            raise self._unusable(f"its driver, {dialect.driver}, is async. Use one that is not.")
        quote = dialect.identifier_preparer.initial_quote
        if self._sqlglot_dialect == _STANDARD_SQL and quote != '"':
            raise self._unusable(
                f"{self.connection.type} quotes names as standard SQL doesn't, and sqlglot has no "
                "dialect for it. If it speaks another engine's protocol, use that engine's URL."
            )

    def connect(self) -> EngineSession:
        guard = partial(GUARDS.get(self.connection.type, rolled_back), timeout=self.timeout)
        borrowed = self.connection.engine
        return EngineSession(borrowed or self._new_engine(), guard, owned=not borrowed)

    def open(self, limit: Limit) -> Session:
        session = self.connect()
        session.call(session.log_in, limit)
        return session

    def classify(self, error: Exception) -> ReadError:
        if self.connection.type == "trino":  # it has only the one driver
            from sqlfresh.dialects.trino.session import classify as classify_trino

            return classify_trino(error)
        return classify(error, self._sqlglot_dialect)

    def _new_engine(self) -> sqlalchemy.Engine:
        scheme = self.connection.type
        try:
            url = sqlalchemy_url(self.connection.url or "")
            return sqlalchemy.create_engine(url, connect_args=dict(self.connection.options))
        except NoSuchModuleError as error:
            name = str(error).rpartition(":")[2].replace(".", "+")
            raise self._unusable(
                f"SQLAlchemy has no dialect for {name}://. Check the spelling, or install the "
                "package that has one; https://docs.sqlalchemy.org/en/20/dialects/ lists them."
            ) from None
        except ImportError as error:
            raise self._unusable(
                f"the driver for {scheme} can't be imported ({error}). "
                f"Install it, or name one that you have: {scheme}+driver://."
            ) from None
        except (SQLAlchemyError, TypeError, ValueError) as error:
            raise self._unusable(self.connection.scrub(str(error))) from None

    def _unusable(self, cause: str) -> ConfigError:
        return ConfigError(f"The connection {self.connection.name} can't be used: {cause}")


class Generic(Dialect):
    """Lists tables and columns by SQLAlchemy's reflection, and reads only fields."""

    system_schemas = frozenset({"information_schema", "pg_catalog", "sys", "system"})

    def __init__(self, connection: Connection) -> None:
        super().__init__(connection)
        self.sqlglot_dialect = _sqlglot_dialect_of(connection)
        # Our own dialect for the same SQL, if there is one, knows how to write names and values.
        self._similar = Dialect(connection)
        if self.sqlglot_dialect in ENGINES:
            self._similar = dialect_for(replace(connection, type=self.sqlglot_dialect, engine=None))
        elif sqlglot.Dialect[self.sqlglot_dialect].NORMALIZATION_STRATEGY is _UPPERCASE:
            self.folds_to = self._similar.folds_to = "upper"

    def fold(self, part: Part) -> str:
        return self._similar.fold(part)

    def split(self, location: str) -> list[Part]:
        return self._similar.split(location)

    def column(self, table: Table, name: str) -> exp.Expr:
        return self._similar.column(table, name)

    def literal(self, value: Value) -> exp.Expr:
        return self._similar.literal(value)

    def text_since(self, value: exp.Expr, day: str) -> exp.Expr:
        return self._similar.text_since(value, day)

    def tables(self, database: str | None, schema: str | None) -> Steps[list[Table]]:
        invoke = partial(list_tables, database=database, schema=schema)
        rows = yield Call(f"list the tables of {schema or 'the default schema'}", invoke)
        return [Table(name, schema, database) for name, schema in rows]

    def default_schema(self) -> Steps[str | None]:
        rows = yield Call("find the default schema", default_schema)
        return str(rows[0][0]) if rows[0][0] else None

    def columns(self, table: Table) -> Steps[list[Column]]:
        rows = yield Call(f"list the columns of {table}", partial(list_columns, table=table))
        return [Column(*row) for row in rows]

    def schema_column_rows(self, database: str | None, schema: str | None) -> Steps[Rows | None]:
        yield from ()
        return None

    def view_names(self, database: str | None, schema: str | None) -> Steps[list[str]]:
        invoke = partial(list_views, database=database, schema=schema)
        rows = yield Call(f"list the views of {schema or 'the default schema'}", invoke)
        return [name for (name,) in rows]

    def view_definition(self, table: Table) -> Steps[str]:
        rows = yield Call(f"read the definition of {table}", partial(view_sql, table=table))
        return str(rows[0][0] or "")


def _sqlglot_dialect_of(connection: Connection) -> str:
    """Return sqlglot's name for the engine, else for one that its SQLAlchemy dialect extends."""
    classes: list[Any] = []
    with suppress(SQLAlchemyError, ImportError, ValueError):  # GenericDriver reports these
        if connection.engine:
            classes = type(connection.engine.dialect).mro()
        else:
            classes = sqlalchemy_url(connection.url or "").get_dialect().mro()
    names = [connection.type, *(vars(dialect).get("name", "") for dialect in classes)]
    sqlglot_names = (_SQLGLOT_NAMES.get(name, name) for name in names)
    return next((name for name in sqlglot_names if name in DIALECT_MODULE_NAMES), _STANDARD_SQL)
