"""Any other engine, through its SQLAlchemy dialect; and a caller's own engine, of any kind."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, cast

import sqlalchemy
import sqlglot
from sqlalchemy.exc import NoSuchModuleError, SQLAlchemyError
from sqlglot import exp
from sqlglot.dialects import DIALECT_MODULE_NAMES
from sqlglot.dialects.dialect import NormalizationStrategy

from sqlfresh.dialects import DIALECTS, dialect_for
from sqlfresh.dialects.core.dialect import Dialect, Metadata
from sqlfresh.dialects.core.names import Column, Part, Table
from sqlfresh.dialects.core.session import Session
from sqlfresh.dialects.core.steps import Call, Steps
from sqlfresh.dialects.generic.errors import classify
from sqlfresh.dialects.generic.guards import GUARDS, rolled_back
from sqlfresh.dialects.generic.session import EngineSession, list_columns, list_tables
from sqlfresh.errors import ConfigError
from sqlfresh.model.readings import ReadError
from sqlfresh.model.sources import Connection
from sqlfresh.rules.values import Value
from sqlfresh.util.threads import Limit
from sqlfresh.util.urls import parse_url

# Where sqlglot's name for an engine is not SQLAlchemy's.
_GLOTS = {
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
# Our own dialects that read their catalog in plain SQL, which any driver can send.
_CATALOG_IN_SQL = ("duckdb", "mysql", "postgres", "redshift", "sqlite", "trino")


class Generic(Dialect):
    system_schemas = frozenset({"information_schema", "pg_catalog", "sys", "system"})

    def __init__(self, connection: Connection) -> None:
        super().__init__(connection)
        self.sqlglot_dialect = _glot_of(connection)
        # Our own dialect for the same SQL, if there is one, knows its quirks.
        self._kin = cast(Dialect, super())
        if self.sqlglot_dialect in DIALECTS:
            self._kin = dialect_for(replace(connection, type=self.sqlglot_dialect, engine=None))
        elif (
            sqlglot.Dialect[self.sqlglot_dialect].NORMALIZATION_STRATEGY
            is NormalizationStrategy.UPPERCASE
        ):
            self.folds_to = "upper"
        self._knows_catalog = connection.type in _CATALOG_IN_SQL
        self.metadata_use = self._kin.metadata_use if self._knows_catalog else None

    def load_driver(self) -> None:
        dialect = (self.connection.engine or self._new_engine()).dialect
        if dialect.is_async:
            raise self._unusable(f"its driver, {dialect.driver}, is async. Use one that is not.")
        if (
            self.sqlglot_dialect == _STANDARD_SQL
            and dialect.identifier_preparer.initial_quote != '"'
        ):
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
            return self._kin.classify(error)
        return classify(error, self.sqlglot_dialect)

    def fold(self, part: Part) -> str:
        return self._kin.fold(part)

    def split(self, location: str) -> list[Part]:
        return self._kin.split(location)

    def column(self, table: Table, name: str) -> exp.Expr:
        return self._kin.column(table, name)

    def literal(self, value: Value) -> exp.Expr:
        return self._kin.literal(value)

    def text_from(self, value: exp.Expr, day: str) -> exp.Expr:
        return self._kin.text_from(value, day)

    def tables(self, database: str | None, schema: str | None) -> Steps[list[Table]]:
        if self._knows_catalog:
            return (yield from self._kin.tables(database, schema))
        ask = partial(list_tables, database=database, schema=schema)
        rows = yield Call(f"list the tables of {schema or 'the default schema'}", ask)
        return [Table(name, schema, database) for name, schema in rows]

    def columns(self, table: Table) -> Steps[list[Column]]:
        if self._knows_catalog:
            return (yield from self._kin.columns(table))
        rows = yield Call(f"list the columns of {table}", partial(list_columns, table=table))
        return [Column(*row) for row in rows]

    def metadata(
        self, batch: Sequence[Table], versions: bool
    ) -> Steps[Mapping[Table, Metadata | ReadError]]:
        return self._kin.metadata(batch, versions)

    def _new_engine(self) -> sqlalchemy.Engine:
        kind = self.connection.type
        try:
            return sqlalchemy.create_engine(
                _url_of(self.connection), connect_args=dict(self.connection.options)
            )
        except NoSuchModuleError as error:
            name = str(error).rpartition(":")[2].replace(".", "+")
            raise self._unusable(
                f"SQLAlchemy has no dialect for {name}://. Check the spelling, or install the "
                "package that has one; https://docs.sqlalchemy.org/en/20/dialects/ lists them."
            ) from None
        except ImportError as error:
            raise self._unusable(
                f"the driver for {kind} can't be imported ({error}). "
                f"Install it, or name one that you have: {kind}+driver://."
            ) from None
        except (SQLAlchemyError, TypeError, ValueError) as error:
            raise self._unusable(self.connection.scrub(str(error))) from None

    def _unusable(self, cause: str) -> ConfigError:
        return ConfigError(f"The connection {self.connection.name} can't be used: {cause}")


def _url_of(connection: Connection) -> sqlalchemy.URL:
    """By our own parser, which keeps an unescaped @ in the password and out of the host."""
    text = connection.url or ""
    url = parse_url(text)
    scheme = "+".join(filter(None, (url.backend, url.driver)))
    made = sqlalchemy.URL.create(
        scheme, url.username, url.password, url.host, url.port, url.database
    )
    return made.update_query_string(re.split(r"\?(?=\w+=)", text)[-1]) if url.query else made


def _glot_of(connection: Connection) -> str:
    """The engine's own SQL, else that of the SQLAlchemy dialect that its own is built on."""
    lineage: list[Any] = []
    with suppress(SQLAlchemyError, ImportError, ValueError):  # load_driver says what is wrong
        engine = connection.engine
        lineage = (type(engine.dialect) if engine else _url_of(connection).get_dialect()).mro()
    names = [connection.type, *(vars(dialect).get("name", "") for dialect in lineage)]
    glots = (_GLOTS.get(name, name) for name in names)
    return next(
        (sqlglot_dialect for sqlglot_dialect in glots if sqlglot_dialect in DIALECT_MODULE_NAMES),
        _STANDARD_SQL,
    )
