"""Databricks, through databricks-sql-connector."""

import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from importlib import import_module

from sqlglot import exp

from sqlfresh.dialects.base.catalog import batched, table_filter
from sqlfresh.dialects.base.dialect import (
    ALL_SCHEMAS,
    ChangeMark,
    Dialect,
    Metadata,
    MetadataByTable,
)
from sqlfresh.dialects.base.driver import Driver, Session
from sqlfresh.dialects.base.emptiness import mark_empty
from sqlfresh.dialects.base.names import Column, Table, quoted
from sqlfresh.dialects.base.steps import Rows, Steps, attempt
from sqlfresh.dialects.base.views import ViewDefinition, from_rows
from sqlfresh.dialects.databricks.commit_log import (
    NO_TIME,
    change_times,
    newest_commits,
    read_histories,
    rows_written,
)
from sqlfresh.dialects.databricks.session import DatabricksSession, classify, login_options
from sqlfresh.errors import needs_extra
from sqlfresh.model.readings import ReadError
from sqlfresh.util.instants import EPOCH

# Each batch costs one query for its tables' types, and runs in its own thread.
_BATCHES, _MIN_BATCH, _MAX_BATCH = 4, 10, 250
_COLUMNS = "table_schema table_name table_type data_source_format UNIX_MICROS(last_altered)"
# Only the system catalog's information schema covers several catalogs.
_VIEWS = """\
SELECT table_catalog, table_schema, table_name, view_definition, table_type = 'MATERIALIZED_VIEW'
FROM system.information_schema.views
JOIN system.information_schema.tables USING (table_catalog, table_schema, table_name)
WHERE table_catalog IN ({catalogs}) AND table_schema <> 'information_schema'"""


class DatabricksDriver(Driver):
    """Connects to a SQL warehouse or a cluster."""

    def load(self) -> None:
        with needs_extra("databricks", "Databricks"):
            import_module("databricks.sql")
            import_module("pyarrow")  # without it, the connector drops a timestamp's zone
        self._options = login_options(self.connection)

    def connect(self) -> Session:
        return DatabricksSession(self._options, self.timeout)

    def classify(self, error: Exception) -> ReadError:
        return classify(error)


class Databricks(Dialect):
    """Lists tables with SHOW and DESCRIBE, because hive_metastore has no information schema."""

    sqlglot_dialect = "databricks"
    folds_to = "lower"
    metadata_use = "auto"
    prunes = True
    marked_signals = ("field",)
    naive_timestamp_type = "TIMESTAMPNTZ"  # plain TIMESTAMP has a time zone here

    def spell(self, name: str) -> str:
        return name if super().spell(name) == name else self.render(quoted(name))

    def tables(self, database: str | None, schema: str | None) -> Steps[list[Table]]:
        if schema != ALL_SCHEMAS:
            rows = yield "SHOW TABLES" + (self._within(database, schema) if schema else "")
            return [Table(name, db, database) for db, name, temporary in rows if not temporary]
        tables = []
        for name, *_ in (yield "SHOW SCHEMAS" + (self._within(database) if database else "")):
            listed = yield from attempt(self.tables(database, name))
            if not isinstance(listed, ReadError):
                tables += listed
            elif listed.reason != "denied":  # BROWSE shows schemas that a login may not use
                raise listed
        return tables

    def columns(self, table: Table) -> Steps[list[Column]]:
        columns = []
        for name, sql_type, *_ in (yield f"DESCRIBE TABLE {table.sql(self.sqlglot_dialect)}"):
            if not sql_type:  # a heading; the partition columns follow a second time
                break
            columns.append(Column(name, sql_type))
        return columns

    def schema_column_rows(self, database: str | None, schema: str | None) -> Steps[Rows | None]:
        # full_data_type is the type as DESCRIBE writes it.
        query = exp.select("table_name", "column_name", "full_data_type")
        in_schema = exp.column("table_schema").eq(schema.lower() if schema else exp.CurrentSchema())
        query = query.from_(self.catalog_view(database, "columns")).where(in_schema)
        return (yield self.render(query.order_by("ordinal_position")))

    def view_definition(self, table: Table) -> Steps[str]:
        # The information schema shows it only to the view's owner; this needs only SELECT.
        rows = yield f"SHOW CREATE TABLE {table.sql(self.sqlglot_dialect)}"
        return str(rows[0][0])

    def all_views(self, tables: Iterable[Table]) -> Steps[list[ViewDefinition]]:
        catalogs = {table.database and table.database.lower() for table in tables}
        names = sorted(self.render(exp.convert(c) if c else exp.CurrentCatalog()) for c in catalogs)
        rows = yield _VIEWS.format(catalogs=", ".join(names))
        return from_rows(rows, in_default_database=catalogs == {None})

    def _within(self, *path: str | None) -> str:
        return " IN " + ".".join(self.render(quoted(part)) for part in path if part)

    def metadata_batches(self, tables: Sequence[Table]) -> Iterable[Sequence[Table]]:
        size = min(max(math.ceil(len(tables) / _BATCHES), _MIN_BATCH), _MAX_BATCH)
        return batched(tables, lambda table: table.database, size)

    def metadata(self, batch: Sequence[Table], versions: bool) -> Steps[MetadataByTable]:
        # last_altered can't prove that nothing changed, so a version needs the history.
        by_catalog = self.connection.metadata_from == "information_schema" and not versions
        listed = yield from attempt(self._look_up(batch))
        if isinstance(listed, ReadError):
            if by_catalog or listed.reason == "connection":
                raise listed
            listed = {}
        results: MetadataByTable = {
            table: entry for table, entry in listed.items() if by_catalog or entry == NO_TIME
        }
        with_time = [table for table in results if listed[table].modified_at]
        results = yield from mark_empty(results, with_time, self.sqlglot_dialect)
        # A table that the catalog omits is likely to fail, so it is queried on its own.
        unlisted = [table for table in batch if listed and table not in listed]
        together = [table for table in batch if table not in results and table not in unlisted]
        for tables in (together, *([table] for table in unlisted)):
            results |= yield from read_histories(tables, versions)
        return results

    def last_data_write(self, table: Table) -> Steps[datetime | None]:
        """Ask the history, unless the doubtful time came from there."""
        if self.connection.metadata_from != "information_schema":
            return None
        metadata = (yield from read_histories([table], versions=False))[table]
        if isinstance(metadata, ReadError) or metadata.size is not None:
            return None
        return metadata.modified_at

    def change_marks(
        self, batch: Sequence[Table], now: datetime, by_field: Collection[Table]
    ) -> Steps[dict[Table, ChangeMark]]:
        listed = yield from self._look_up(batch)
        commits = yield from newest_commits([t for t in batch if listed.get(t) != NO_TIME])
        return {table: ChangeMark(f"{last.version}:{last.at}") for table, last in commits.items()}

    def commit_times(self, table: Table, since: datetime) -> Steps[list[datetime]]:
        return change_times(table, since)

    def rows_written(self, table: Table) -> Steps[list[tuple[datetime, int]]]:
        return rows_written(table)

    def _look_up(self, batch: Sequence[Table]) -> Steps[dict[Table, Metadata]]:
        """Query the information schema. One view would fail a whole DESCRIBE HISTORY batch."""
        catalog = batch[0].database
        if (catalog or "").lower() == "hive_metastore":
            return {}
        # Names ignore case in SQL, but the information schema holds them as lower-case strings.
        names = {
            table: replace(table, name=table.name.lower(), schema=(table.schema or "").lower())
            for table in batch
        }
        query = exp.select(exp.CurrentSchema(), *_COLUMNS.split(), dialect=self.sqlglot_dialect)
        query = query.from_(self.catalog_view(catalog, "tables"))
        try:
            rows = yield self.render(query.where(table_filter(names.values()), copy=False))
        except ReadError as error:
            if error.reason == "missing_table":  # as when the default catalog is hive_metastore
                return {}
            raise
        listed = {}
        for default_schema, schema, name, *details in rows:
            listed[schema, name] = _catalog_metadata(*details)
            if schema == default_schema:
                listed["", name] = listed[schema, name]
        keys = {table: (lowered.schema, lowered.name) for table, lowered in names.items()}
        return {table: listed[key] for table, key in keys.items() if key in listed}


def _catalog_metadata(table_type: str, data_format: str | None, altered: int) -> Metadata:
    """Convert a row of the information schema. Only a table with a Delta log has a time.

    https://docs.databricks.com/sql/language-manual/information-schema/tables.html
    """
    is_managed = table_type.startswith(("MANAGED", "STREAMING_TABLE"))
    is_external_delta = table_type.startswith("EXTERNAL") and data_format == "DELTA"
    if (is_managed and data_format != "DELTASHARING") or is_external_delta:
        return Metadata(
            EPOCH + timedelta(microseconds=altered), caveats=("may_be_too_new",), size=""
        )
    return NO_TIME
