"""Trino, through its own client. Over Iceberg, it can answer from a table's snapshots."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import UTC

from sqlglot import exp

from sqlfresh.dialects.base.commits import HistoryEnd, Snapshot, exact_rows, history
from sqlfresh.dialects.base.dialect import Dialect, Metadata, MetadataByTable
from sqlfresh.dialects.base.driver import Driver, Session
from sqlfresh.dialects.base.emptiness import mark_empty
from sqlfresh.dialects.base.names import Part, Table
from sqlfresh.dialects.base.steps import Rows, Steps
from sqlfresh.dialects.base.views import ViewDefinition, from_rows
from sqlfresh.errors import needs_extra
from sqlfresh.model.readings import ReadError, SourceVersion
from sqlfresh.util.batches import grouped

# https://trino.io/docs/current/connector/iceberg.html#metadata-tables
_SNAPSHOTS = (
    "SELECT snapshot_id = (SELECT snapshot_id FROM {refs} WHERE name = 'main'), "
    "snapshot_id, parent_id, committed_at, operation, summary FROM {snapshots}"
)
_VIEWS = (
    "SELECT table_catalog, table_schema, table_name, view_definition, FALSE FROM {views} "
    "WHERE table_schema IN ({schemas}) UNION ALL "
    "SELECT catalog_name, schema_name, name, definition, TRUE "
    "FROM system.metadata.materialized_views "
    "WHERE catalog_name = {catalog} AND schema_name IN ({schemas})"
)
# The errors that other connectors give for a name that ends in $snapshots.
_NOT_ICEBERG = ("(NOT_SUPPORTED)", "(UNSUPPORTED_TABLE_TYPE)")
_NO_SNAPSHOTS = "Only an Iceberg table has snapshots. Read an incremental_field instead."
_EXPIRED = "The last commit that changed rows is older than the snapshots that are kept."


class TrinoDriver(Driver):
    """Connects through the Trino client."""

    def load(self) -> None:
        with needs_extra("trino", "Trino"):
            from sqlfresh.dialects.trino.session import login_options

        self._options = login_options(self.connection)

    def connect(self) -> Session:
        from sqlfresh.dialects.trino.session import TrinoSession

        return TrinoSession(self._options)

    def classify(self, error: Exception) -> ReadError:
        from sqlfresh.dialects.trino.session import classify

        return classify(error)


class Trino(Dialect):
    """Reads an Iceberg table's `$snapshots` as its metadata, on request."""

    sqlglot_dialect = "trino"
    folds_to = "lower"
    metadata_use = "on_request"
    prunes = True
    # Plain TIMESTAMP rounds to milliseconds, which could round a bound up.
    naive_timestamp_type = "TIMESTAMP(6)"
    aware_timestamp_type = "TIMESTAMPTZ(6)"

    def fold(self, part: Part) -> str:
        return part.text.lower()  # even in quotes

    def all_views(self, tables: Iterable[Table]) -> Steps[list[ViewDefinition]]:
        """Ask only for these tables' schemas, as a metastore lists a whole catalog slowly."""
        queries = []
        for catalog, own in grouped(tables, lambda table: table.database).items():
            schemas = sorted({self._literal(table.schema, "CURRENT_SCHEMA") for table in own})
            query = _VIEWS.format(
                views=self.render(self.catalog_view(catalog, "views")),
                catalog=self._literal(catalog, "CURRENT_CATALOG"),
                schemas=", ".join(schemas),
            )
            queries.append(query)
        return from_rows((yield " UNION ALL ".join(queries)))

    def _literal(self, name: str | None, default: str) -> str:
        return self.render(exp.Literal.string(name)) if name else default

    def metadata(self, batch: Sequence[Table], versions: bool) -> Steps[MetadataByTable]:
        (table,) = batch
        refs = replace(table, name=f"{table.name}$refs").sql(self.sqlglot_dialect)
        snapshots = replace(table, name=f"{table.name}$snapshots").sql(self.sqlglot_dialect)
        try:
            rows = yield _SNAPSHOTS.format(refs=refs, snapshots=snapshots)
        except ReadError as error:
            if error.reason != "missing_table" and not str(error).endswith(_NOT_ICEBERG):
                raise
            yield from self.has_rows(table, exp.false())  # raises if there is no such table at all
            return {table: Metadata(reason="no_time_source", detail=_NO_SNAPSHOTS)}
        metadata = _snapshot_metadata(table, rows)
        # With delete files the row count is unknown, and may be 0.
        maybe_empty = [table] if metadata.row_count is None else []
        return (yield from mark_empty({table: metadata}, maybe_empty, self.sqlglot_dialect))


def _snapshot_metadata(table: Table, rows: Rows) -> Metadata:
    snapshots = {
        snapshot_id: Snapshot(parent, at.astimezone(UTC), operation, summary or {})
        for _, snapshot_id, parent, at, operation, summary in rows
    }
    current = next((snapshot_id for is_current, snapshot_id, *_ in rows if is_current), None)
    if current is None:
        return Metadata(reason="empty", row_count=0)
    version = SourceVersion.of("iceberg_snapshot", current, str(table))
    metadata = Metadata(row_count=exact_rows(snapshots[current]), version=version)
    last = next(history(current, snapshots), None)
    if last is None:
        return replace(metadata, reason="empty")
    if isinstance(last, HistoryEnd):
        return replace(metadata, reason="history_expired", modified_before=last.at, detail=_EXPIRED)
    if last.uncertain:
        metadata = replace(metadata, caveats=("may_be_too_new",), size="")
    return replace(metadata, modified_at=last.at)
