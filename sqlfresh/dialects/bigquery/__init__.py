"""BigQuery, through google-cloud-bigquery."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime, timedelta
from functools import cached_property

from sqlglot import exp

from sqlfresh.dialects.base.catalog import batched
from sqlfresh.dialects.base.dialect import (
    ALL_SCHEMAS,
    ChangeMark,
    Dialect,
    Metadata,
    MetadataByTable,
)
from sqlfresh.dialects.base.driver import Driver, Session
from sqlfresh.dialects.base.names import Column, Part, Table, match_case, split_name
from sqlfresh.dialects.base.partitions import WindowColumn
from sqlfresh.dialects.base.steps import Rows, Steps, attempt
from sqlfresh.dialects.base.views import ViewDefinition, from_rows
from sqlfresh.dialects.bigquery import partitions
from sqlfresh.dialects.bigquery import tables as bigquery_tables
from sqlfresh.dialects.bigquery.login import Options, log_in, options_of
from sqlfresh.dialects.bigquery.marks import read_marks
from sqlfresh.dialects.bigquery.session import (
    BigQuerySession,
    api,
    classify,
    is_over_cap,
    needs_filter,
)
from sqlfresh.errors import needs_extra
from sqlfresh.max_age import MARGIN
from sqlfresh.model.readings import ReadError
from sqlfresh.model.sources import Connection, Source
from sqlfresh.util.batches import grouped

_MAX_BUFFER_AGE = timedelta(hours=2)  # Google says minutes, and rarely 90
# https://cloud.google.com/bigquery/docs/information-schema-tables
_VIEWS = (
    "SELECT table_catalog, table_schema, table_name, ddl, table_type = 'MATERIALIZED VIEW' "
    "FROM {} WHERE table_type IN ('VIEW', 'MATERIALIZED VIEW')"
)
_DATED_SHARD = re.compile(r"(.*\D)(?:19|20)\d\d[01]\d[0-3]\d")


class BigQueryDriver(Driver):
    """Loads Google credentials once, and shares them between sessions."""

    def load(self) -> None:
        with needs_extra("bigquery", "BigQuery"):
            import google.cloud.bigquery  # noqa: F401
        self._options = options_of(self.connection)
        self._login = log_in(self.connection, self._options)

    def connect(self) -> Session:
        return BigQuerySession(*self._login, self._options, self.timeout)

    def classify(self, error: Exception) -> ReadError:
        return classify(error)


class BigQuery(Dialect):
    """Lists tables through the API, which is free. Each INFORMATION_SCHEMA query bills 10 MB."""

    sqlglot_dialect = "bigquery"
    metadata_use = "auto"
    prunes = True
    marked_signals = ("field",)

    def __init__(self, connection: Connection) -> None:
        super().__init__(connection)
        self._stored: set[Table] = set()  # those seen so far that are no views, or can't be read

    @cached_property
    def _options(self) -> Options:
        return options_of(self.connection)

    def split(self, location: str) -> list[Part]:
        """Split a name. One pair of backticks may hold it all, and a project may be a.com:name."""
        parts = [
            Part(text, part.quote) for part in split_name(location) for text in part.text.split(".")
        ]
        if not all(part.text for part in parts):
            raise ReadError("query_failed", f"{location!r} is not a name: a part is empty.")
        if len(parts) > 3 and ":" in parts[-3].text:
            return [Part(".".join(part.text for part in parts[:-2])), *parts[-2:]]
        return parts

    def spell(self, name: str) -> str:
        return name if re.fullmatch(r"[\w*-]+", name) else f"`{name}`"

    def tables(self, database: str | None, schema: str | None) -> Steps[list[Table]]:
        if schema != ALL_SCHEMAS:
            listed = yield from attempt(_list(database, self._dataset(schema)))
            if not isinstance(listed, ReadError):
                return listed
            if listed.reason != "missing_table":
                raise listed
        datasets = [name for (name,) in (yield api(BigQuerySession.datasets, database))]
        if schema != ALL_SCHEMAS:
            datasets = list(filter(None, [match_case(self._dataset(schema), datasets)]))
        tables = []
        for dataset in datasets:
            tables += yield from _list(database, dataset)
        return tables

    def columns(self, table: Table) -> Steps[list[Column]]:
        rows = yield api(BigQuerySession.columns, *bigquery_tables.path(self._full_name(table)))
        return [Column(*row) for row in rows]

    def schema_column_rows(self, database: str | None, schema: str | None) -> Steps[Rows | None]:
        """A wildcard has the columns of its newest shard."""
        view = bigquery_tables.information_schema(
            self._full_name(Table("", schema, database)), "COLUMNS"
        )
        rows = yield (
            f"SELECT table_name, column_name, data_type FROM {view} "
            "WHERE is_hidden = 'NO' ORDER BY ordinal_position"
        )
        wildcards = _wildcards(sorted({name for name, *_ in rows}))
        newest = {wildcard: shard for shard, wildcard in wildcards.items()}
        return [
            (wildcards.get(name, name), *column)
            for name, *column in rows
            if name not in wildcards or newest[wildcards[name]] == name
        ]

    def view_names(self, database: str | None, schema: str | None) -> Steps[list[str]]:
        project = database or self._options.project
        rows = yield api(BigQuerySession.tables, project, self._dataset(schema))
        return [name for name, table_type in rows if table_type == "VIEW"]

    def view_definition(self, table: Table) -> Steps[str]:
        rows = yield api(BigQuerySession.view_query, *bigquery_tables.path(self._full_name(table)))
        return str(rows[0][0] or "")

    def all_views(self, tables: Iterable[Table]) -> Steps[list[ViewDefinition]]:
        """Each dataset bills 10 MB, so only those are asked in which a source may be a view."""
        datasets = {
            bigquery_tables.information_schema(self._full_name(table), "TABLES")
            for table in tables
            if table not in self._stored and not table.name.endswith("*")
        }
        if not datasets:
            return []
        return from_rows((yield " UNION ALL ".join(map(_VIEWS.format, sorted(datasets)))))

    def has_rows(self, table: Table, condition: exp.Expr | None = None) -> Steps[bool]:
        try:
            return (yield from super().has_rows(table, condition))
        except ReadError as error:
            if condition is None and needs_filter(error):
                return True  # so that a filter which finds nothing is stale, not an error
            raise

    def count_rows(self, table: Table) -> Steps[int]:
        try:
            return (yield from super().count_rows(table))
        except ReadError as error:
            if needs_filter(error):
                metadata = yield from bigquery_tables.from_api(self._full_name(table))
                if metadata.row_count is not None:
                    return metadata.row_count
            raise

    def metadata_batches(self, tables: Sequence[Table]) -> Iterable[Sequence[Table]]:
        if self.connection.metadata_from == "table_storage":
            return batched(tables, lambda table: (table.database, table.schema is None))
        return batched(tables, lambda table: (table.database, table.schema))

    def metadata(self, batch: Sequence[Table], versions: bool) -> Steps[MetadataByTable]:
        names = {table: self._full_name(table) for table in batch}
        qualified = list(names.values())
        if self.connection.metadata_from == "table_storage":
            results = yield from bigquery_tables.from_storage(qualified, self._options.location)
        else:
            results = yield from bigquery_tables.from_dataset(qualified)
        found = {table: results[name] for table, name in names.items() if name in results}
        self._stored |= {
            table
            for table in batch
            if not isinstance(entry := found.get(table), Metadata)
            or entry.reason != "no_time_source"
        }
        return found

    def with_data_writes(self, unproven: Mapping[Table, Metadata]) -> Steps[dict[Table, Metadata]]:
        proven: dict[Table, Metadata] = {}
        for tables in grouped(unproven, lambda table: self._dataset(table.schema)).values():
            in_dataset = {table: unproven[table] for table in tables}
            read = partitions.with_data_writes(self._full_name(tables[0]), in_dataset)
            if not isinstance(found := (yield from attempt(read)), ReadError):
                proven |= found
        return proven

    def refine_metadata(
        self, table: Table, metadata: Metadata, source: Source, now: datetime
    ) -> Steps[Metadata]:
        """Check for a streaming buffer. That costs a call, so only if the verdict could change."""
        at, written_at = metadata.modified_at, metadata.written_at
        # A time that is well after the last stored write may be that of streamed rows.
        is_unexplained = at and written_at and at - written_at > MARGIN
        has_bounds = source.policy.volume and source.policy.volume.has_bounds
        if at and not (is_unexplained or has_bounds):
            age, check = now - at, source.policy.freshness
            if check and check.max_age and not check.due:
                if age < (check.warn_after or check.max_age):
                    return metadata
            elif not check and age > _MAX_BUFFER_AGE:  # its limit is learned, or in the store
                return metadata
        return (yield from bigquery_tables.with_buffer(self._full_name(table), metadata))

    def last_data_write(self, table: Table) -> Steps[datetime | None]:
        return partitions.last_data_write(self._full_name(table))

    def change_marks(
        self, batch: Sequence[Table], now: datetime, by_field: Collection[Table]
    ) -> Steps[dict[Table, ChangeMark]]:
        marks = yield from read_marks({table: self._full_name(table) for table in batch}, now)
        self._stored |= marks.keys()
        return marks

    def is_too_wide(self, error: ReadError) -> bool:
        return needs_filter(error) or is_over_cap(error)

    def window_column(self, table: Table, field: str | None) -> Steps[WindowColumn | None]:
        return partitions.window_column(self._full_name(table), field)

    def first_partition_written(self, table: Table, after: datetime) -> Steps[datetime | None]:
        return partitions.first_written(self._full_name(table), after)

    def default_schema(self) -> Steps[str | None]:
        yield from ()
        return self._options.dataset

    def _full_name(self, table: Table) -> Table:
        project = table.database or self._options.project  # never the execution_project
        return Table(table.name, self._dataset(table.schema), project)

    def _dataset(self, schema: str | None) -> str:
        if dataset := schema or self._options.dataset:
            return dataset
        raise ReadError("query_failed", "Write dataset.table, or set the connection's dataset.")


def _list(project: str | None, dataset: str) -> Steps[list[Table]]:
    """List a dataset. Dated shards become one wildcard, as each alone is stale a day later."""
    names = [name for name, _ in (yield api(BigQuerySession.tables, project, dataset))]
    wildcards = _wildcards(names)
    return list(dict.fromkeys(Table(wildcards.get(name, name), dataset, project) for name in names))


def _wildcards(names: Sequence[str]) -> dict[str, str]:
    """Map each dated shard to its wildcard. One shard alone is just a table."""
    stems = {name: shard[1] for name in names if (shard := _DATED_SHARD.fullmatch(name))}
    shard_counts = Counter(stems.values())
    return {name: f"{stem}*" for name, stem in stems.items() if shard_counts[stem] > 1}
