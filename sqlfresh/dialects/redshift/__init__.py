"""Amazon Redshift, through psycopg 3. It speaks PostgreSQL's protocol, but has its own catalog."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime

from sqlglot import exp

from sqlfresh.dialects.base.dialect import ALL_SCHEMAS, Dialect, Metadata, MetadataByTable
from sqlfresh.dialects.base.driver import Session
from sqlfresh.dialects.base.emptiness import mark_empty
from sqlfresh.dialects.base.names import Column, Table, quoted
from sqlfresh.dialects.base.steps import Rows, Steps, attempt
from sqlfresh.dialects.base.views import ViewDefinition, from_rows
from sqlfresh.dialects.postgres import PostgresDriver, libpq_options, select_views
from sqlfresh.dialects.redshift.login import check_login, with_credentials
from sqlfresh.errors import needs_extra
from sqlfresh.model.readings import ReadError
from sqlfresh.model.sources import Connection
from sqlfresh.util.batches import grouped

# Positions in https://docs.aws.amazon.com/redshift/latest/dg/r_SHOW_TABLES.html
_NAME, _MODIFIED = 2, 8
# The log has the inserts of failed transactions too. The joins that tell them apart are those of
# https://docs.aws.amazon.com/redshift/latest/dg/SYS_QUERY_DETAIL.html
_LAST_INSERTS = """\
SELECT c.relname,
  MAX(CASE WHEN t.status = 'committed' AND q.output_rows > 0 THEN q.start_time END),
  MIN(q.start_time)
FROM pg_class AS c
JOIN pg_namespace AS n ON n.oid = c.relnamespace
JOIN sys_query_detail AS q ON q.table_id = c.oid
JOIN sys_query_history AS h ON h.query_id = q.query_id
JOIN sys_transaction_history AS t ON t.transaction_id = h.transaction_id
WHERE q.step_name = 'insert' AND n.nspname = {schema} AND c.relname IN ({names}) GROUP BY 1"""
_NO_LOAD = "Every insert in the query log was rolled back or brought no rows."
_NO_TIME = "SHOW TABLES gives no last_modified_time for it. Read an incremental_field instead."
# pg_depend doesn't know what a late-binding view reads, so definitions are parsed.
_VIEWS = """\
SELECT CURRENT_DATABASE(), schemaname, viewname, definition,
definition ILIKE '%create materialized view%' FROM pg_catalog.pg_views
WHERE schemaname NOT IN ('information_schema', 'pg_catalog', 'pg_internal', 'pg_automv')"""


class RedshiftDriver(PostgresDriver):
    """Connects through psycopg, with a password or an IAM login."""

    pipeline = 1

    def load(self) -> None:
        with needs_extra("redshift", "Redshift"):
            import psycopg  # noqa: F401
        self._options = {"port": 5439} | libpq_options(self.connection)
        check_login(self.connection.name, self._options)

    def connect(self) -> Session:
        from sqlfresh.dialects.redshift.session import RedshiftSession

        options = with_credentials(self._options, self.timeout)
        return RedshiftSession(options, self.timeout, self.connection.keep_session_zone)


class Redshift(Dialect):
    """Reads the SVV views, as the information schema omits external and shared tables."""

    sqlglot_dialect = "redshift"
    folds_to = "lower"
    prunes = True
    system_schemas = frozenset(
        {"information_schema", "pg_auto_copy", "pg_automv", "pg_catalog", "pg_internal", "pg_mv"}
    )

    def __init__(self, connection: Connection) -> None:
        super().__init__(connection)
        # dbt targets set this, because dbt uses the last insert for a source with no field.
        self.metadata_use = "auto" if connection.metadata_from == "insert_log" else "on_request"

    def tables(self, database: str | None, schema: str | None) -> Steps[list[Table]]:
        in_database, in_schema = yield from self._qualify(database, schema)
        query = exp.select("table_name", "schema_name").from_("svv_all_tables")
        query = query.where(exp.column("database_name").eq(in_database))
        if schema != ALL_SCHEMAS:
            query = query.where(exp.Lower(this=exp.column("schema_name")).eq(in_schema.lower()))
        rows = yield self.render(query)
        return [Table(name, schema, database) for name, schema in rows]

    def columns(self, table: Table) -> Steps[list[Column]]:
        database, schema = yield from self._qualify(table.database, table.schema)
        names = {"database_name": database, "schema_name": schema, "table_name": table.name}
        rows = yield self.render(
            exp.select("column_name", "data_type")
            .from_("svv_all_columns")
            .where(*(exp.column(key).eq(name) for key, name in names.items()))
            .order_by("ordinal_position")
        )
        return [Column(*row) for row in rows]

    def schema_column_rows(self, database: str | None, schema: str | None) -> Steps[Rows | None]:
        database, schema = yield from self._qualify(database, schema)
        query = exp.select("table_name", "column_name", "data_type").from_("svv_all_columns")
        query = query.where(
            exp.column("database_name").eq(database), exp.column("schema_name").eq(schema)
        )
        return (yield self.render(query.order_by("ordinal_position")))

    def view_names(self, database: str | None, schema: str | None) -> Steps[list[str]]:
        return [name for (name,) in (yield self.render(select_views("viewname", schema)))]

    def view_definition(self, table: Table) -> Steps[str]:
        query = select_views("definition", table.schema)
        rows = yield self.render(query.where(exp.column("viewname").eq(table.name)))
        return str(rows[0][0] or "") if rows else ""

    def all_views(self, tables: Iterable[Table]) -> Steps[list[ViewDefinition]]:
        return from_rows((yield _VIEWS), in_default_database=True)

    def default_schema(self) -> Steps[str | None]:
        return (yield from self._qualify(None, None))[1]

    def metadata_batches(self, tables: Sequence[Table]) -> Iterable[Sequence[Table]]:
        return grouped(tables, lambda table: (table.database, table.schema)).values()

    def metadata(self, batch: Sequence[Table], versions: bool) -> Steps[MetadataByTable]:
        results: MetadataByTable = {}
        if self.connection.metadata_from == "insert_log":
            logged = yield from attempt(self._last_inserts(batch))
            results |= {} if isinstance(logged, ReadError) else logged
        if rest := [table for table in batch if table not in results]:
            shown = yield from attempt(self._show(rest))
            results |= dict.fromkeys(rest, shown) if isinstance(shown, ReadError) else shown
        readable = {key: entry for key, entry in results.items() if isinstance(entry, Metadata)}
        with_time = [table for table, metadata in readable.items() if metadata.modified_at]
        return (yield from mark_empty(results, with_time, self.sqlglot_dialect))

    def _last_inserts(self, batch: Sequence[Table]) -> Steps[dict[Table, Metadata]]:
        """Read the query log. It keeps a few days, and most users may not see its commits."""
        default_database, default_schema = yield from self._qualify(None, None)
        if batch[0].database not in (None, default_database):
            return {}
        rows = yield _LAST_INSERTS.format(
            schema=self.render(exp.convert(batch[0].schema or default_schema)),
            names=", ".join(self.render(exp.convert(table.name)) for table in batch),
        )
        times = {name: _from_log(last_load, first_insert) for name, last_load, first_insert in rows}
        return {table: times[table.name] for table in batch if table.name in times}

    def _show(self, batch: Sequence[Table]) -> Steps[MetadataByTable]:
        """Run SHOW TABLES for these tables of one schema."""
        path = yield from self._qualify(batch[0].database, batch[0].schema)
        show = "SHOW TABLES FROM SCHEMA " + ".".join(self.render(quoted(name)) for name in path)
        if len(batch) > 1:
            try:
                return (yield from _run_show(show, batch))
            except ReadError as error:
                # SHOW rejects a schema of over 10,000 tables, but still answers for each table.
                if error.reason != "query_failed":
                    raise
        results: MetadataByTable = {}
        for table in batch:
            pattern = self.render(exp.Literal.string(table.name.replace("\\", "_")))
            result = yield from attempt(_run_show(f"{show} LIKE {pattern}", [table]))
            results |= {table: result} if isinstance(result, ReadError) else result
        return results

    def _qualify(self, database: str | None, schema: str | None) -> Steps[tuple[str, str]]:
        """Fill in the session's database and schema where a name leaves them out."""
        if database and schema:
            return database, schema
        # This takes a separate query, because CURRENT_SCHEMA runs only on the leader node.
        default_database, default_schema = yield from self.session_defaults()
        return database or default_database, schema or default_schema or "public"


def _from_log(last_load: datetime | None, first_insert: datetime) -> Metadata:
    """Date a table by its last load. If the log has none, that lies before all that it has."""
    if last_load:
        return Metadata(_in_utc(last_load))
    return Metadata(
        reason="history_expired", detail=_NO_LOAD, modified_before=_in_utc(first_insert)
    )


def _in_utc(at: datetime) -> datetime:
    return at.replace(tzinfo=at.tzinfo or UTC)


def _run_show(sql: str, batch: Sequence[Table]) -> Steps[MetadataByTable]:
    """Run a SHOW TABLES statement, and return the metadata of those tables that it lists."""
    by_name = {}
    for row in (yield sql):
        by_name[row[_NAME]] = Metadata(reason="no_time_source", detail=_NO_TIME)
        # Older clusters lack the column, and Amazon doesn't promise that only new rows move it.
        if len(row) > _MODIFIED and isinstance(at := row[_MODIFIED], datetime):
            by_name[row[_NAME]] = Metadata(_in_utc(at), caveats=("may_be_too_new",))
    return {table: by_name[table.name] for table in batch if table.name in by_name}
