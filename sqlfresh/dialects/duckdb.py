"""DuckDB, which runs inside this process."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, date, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any
from zoneinfo import ZoneInfo

from sqlglot import exp

from sqlfresh.dialects.base.dialect import ALL_SCHEMAS, Dialect
from sqlfresh.dialects.base.driver import Driver, Session
from sqlfresh.dialects.base.logins import database_file, mapping_option, require_file
from sqlfresh.dialects.base.names import Column, Table, quoted
from sqlfresh.dialects.base.steps import Rows, Steps
from sqlfresh.dialects.base.views import ViewDefinition
from sqlfresh.errors import needs_extra
from sqlfresh.model.readings import Failure, ReadError
from sqlfresh.util.batches import grouped

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

_REASONS: dict[str, Failure] = {
    "Table with name": "missing_table",
    "Schema with name": "missing_table",
    'Catalog "': "missing_table",
    "Referenced column": "missing_column",
    "does not have a column": "missing_column",
    "Conversion Error": "bad_value",
    "Permission Error": "denied",
    "Interrupt": "timeout",
}
# If several schemas have the same table, the one that takes precedence comes last.
_ON_SEARCH_PATH = """\
SELECT table_name, table_schema FROM information_schema.tables
WHERE table_catalog = current_database() AND in_search_path(table_catalog, table_schema)
ORDER BY list_position(current_schemas(true), table_schema) DESC"""
# The tables tell whether a bare name in a view is beside it, or in the default schema.
_VIEWS_AND_TABLES = """\
SELECT database_name, schema_name, view_name, sql FROM duckdb_views() WHERE NOT internal
UNION ALL
SELECT database_name, schema_name, table_name, NULL FROM duckdb_tables()
WHERE schema_name IN (SELECT schema_name FROM duckdb_views() WHERE NOT internal)"""


class DuckDBDriver(Driver):
    """Opens the database file, and applies the connection's extensions and settings."""

    def load(self) -> None:
        with needs_extra("duckdb", "DuckDB"):
            import duckdb  # noqa: F401
        mapping_option(self.connection, database_file(self.connection)[1], "settings")

    def connect(self) -> Session:
        path, options = database_file(self.connection)
        settings, extensions = options.pop("settings", {}), options.pop("extensions", ())
        if unknown := sorted(options.keys() - {"config", "read_only"}):
            raise ReadError(
                "connection",
                f"DuckDB has no option {unknown[0]}. It takes config, extensions and settings.",
            )
        db = _open(path, options)
        for name in [extensions] if isinstance(extensions, str) else extensions:
            db.load_extension(name)
        if not self.connection.keep_session_zone:  # or results would depend on the machine's zone
            db.execute("SET SESSION TimeZone = 'UTC'")
        for name, value in settings.items():
            db.execute(f"SET {quoted(name).sql()} = {exp.Literal.string(value).sql()}")
        for alias, file in self.connection.attachments.items():
            target = exp.Literal.string(str(self.connection.folder / file)).sql("duckdb")
            db.execute(
                f"ATTACH IF NOT EXISTS {target} AS {quoted(alias).sql('duckdb')} (READ_ONLY)"
            )
        return _Session(db)

    def classify(self, error: Exception) -> ReadError:
        text = str(error).partition("\n")[0]
        if "lock on file" in text:  # a writer holds the lock, and may release it soon
            return ReadError("connection", text, transient=True)
        reason = next((reason for words, reason in _REASONS.items() if words in text), None)
        return ReadError(reason or "query_failed", text)


class DuckDB(Dialect):
    """Lists tables and columns across attached databases."""

    sqlglot_dialect = "duckdb"
    prunes = True
    system_schemas = frozenset({"information_schema", "pg_catalog"})

    def tables(self, database: str | None, schema: str | None) -> Steps[list[Table]]:
        query = exp.select("table_name", "table_schema").from_(self.catalog_view(None, "tables"))
        query = query.where(_equals("table_catalog", database, "current_database"))
        if schema != ALL_SCHEMAS:
            query = query.where(_equals("table_schema", schema, "current_schema"))
        return [Table(name, schema, database) for name, schema in (yield self.render(query))]

    def columns(self, table: Table) -> Steps[list[Column]]:
        rows = yield self.render(exp.Describe(this=table.expression()))
        return [Column(name, sql_type) for name, sql_type, *_ in rows]

    def schema_column_rows(self, database: str | None, schema: str | None) -> Steps[Rows | None]:
        query = exp.select("table_name", "column_name", "data_type").order_by("ordinal_position")
        # Only some versions of sqlglot would quote this keyword by themselves.
        query = query.from_(exp.table_(quoted("columns"), "information_schema")).where(
            _equals("table_catalog", database, "current_database"),
            _equals("table_schema", schema, "current_schema"),
        )
        return (yield self.render(query))

    def schemas_of(self, names: Sequence[str]) -> Steps[Mapping[str, str]]:
        schemas = {name.lower(): schema for name, schema in (yield _ON_SEARCH_PATH)}
        return {name: schemas[name.lower()] for name in names if name.lower() in schemas}

    def view_names(self, database: str | None, schema: str | None) -> Steps[list[str]]:
        return [name for (name,) in (yield self.render(_views("view_name", database, schema)))]

    def all_views(self, tables: Iterable[Table]) -> Steps[list[ViewDefinition]]:
        rows, views = (yield _VIEWS_AND_TABLES), []
        for (database, schema), own in grouped(rows, lambda row: tuple(row[:2])).items():
            names = {name.lower() for _, _, name, _ in own}
            views += [
                ViewDefinition(Table(name, schema, database), sql, neighbours=names)
                for _, _, name, sql in own
                if sql
            ]
        return views

    def view_definition(self, table: Table) -> Steps[str]:
        query = _views("sql", table.database, table.schema)
        named = exp.Lower(this=exp.column("view_name")).eq(table.name.lower())
        rows = yield self.render(query.where(named))
        return str(rows[0][0]) if rows else ""


def _equals(column: str, name: str | None, default_function: str) -> exp.Expr:
    """Compare with a name or its default. Catalogs cover every attached database, in any case."""
    wanted = exp.convert(name) if name else exp.Anonymous(this=default_function)
    return exp.Lower(this=exp.column(column)).eq(exp.Lower(this=wanted))


def _views(column: str, database: str | None, schema: str | None) -> exp.Select:
    """Select from a schema's views. In a name of two parts, the first may be a database."""
    scope = exp.and_(
        _equals("database_name", database, "current_database"),
        _equals("schema_name", schema, "current_schema"),
    )
    if schema and not database:
        attached = _equals("database_name", schema, "current_database")
        scope = scope.or_(exp.and_(attached, "schema_name = 'main'"))
    return exp.select(column).from_("duckdb_views()").where(scope)


def _open(path: Path, options: Mapping[str, Any]) -> "DuckDBPyConnection":
    """Open the file, read-only where DuckDB allows that."""
    import duckdb

    if path.name == ":memory:":
        return duckdb.connect(**options)
    try:
        return duckdb.connect(require_file(path), **{**options, "read_only": True})
    except duckdb.ConnectionException:
        # The calling program has the file open for writing, and DuckDB allows one mode for each
        # process. Every query still runs in a read-only transaction.
        return duckdb.connect(path, **options)


class _Session(Session):
    """Runs each query in a read-only transaction."""

    def __init__(self, db: "DuckDBPyConnection") -> None:
        self._db: DuckDBPyConnection = db
        self._default_zone = db.execute("SELECT current_setting('TimeZone')").fetchall()[0][0]

    def use_zone(self, zone: ZoneInfo | None) -> None:
        self._db.execute(f"SET SESSION TimeZone = '{zone or self._default_zone}'")

    def query(self, sql: str) -> Rows:
        self._db.execute("BEGIN TRANSACTION READ ONLY")
        try:
            cursor = self._db.execute(sql)
            types = [str(column[1]) for column in cursor.description]
            return [tuple(map(_typed, row, types)) for row in cursor.fetchall()]
        except OverflowError:
            return self._with_instants_in_utc(sql)
        finally:
            self._db.execute("ROLLBACK")

    def _with_instants_in_utc(self, sql: str) -> Rows:
        """Rerun a query in UTC. Before DuckDB 2, 9999-12-31 can overflow in zones east of UTC."""
        relation = self._db.sql(sql)
        types = list(map(str, relation.types))
        columns = (
            f"timezone('UTC', #{n})" if sql_type == "TIMESTAMP WITH TIME ZONE" else f"#{n}"
            for n, sql_type in enumerate(types, 1)
        )
        rows = relation.project(", ".join(columns)).fetchall()
        return [tuple(map(_typed, row, types)) for row in rows]

    def cancel(self) -> None:
        self._db.interrupt()


def _typed(value: object, sql_type: str) -> object:
    """Fix out-of-range years, which arrive as text, and infinity, which arrives with no zone."""
    if isinstance(value, str) and sql_type.startswith(("TIMESTAMP", "DATE")):
        extremes = date if sql_type == "DATE" else datetime
        value = extremes.min if "BC" in value else extremes.max
    if isinstance(value, datetime) and not value.tzinfo and "TIME ZONE" in sql_type:
        return value.replace(tzinfo=UTC)
    return value
