"""Snowflake, through snowflake-connector-python 4 or 5."""

from collections.abc import Collection, Iterable, Sequence
from datetime import UTC, datetime

from sqlglot import exp

from sqlfresh.dialects.base.catalog import batched, table_filter
from sqlfresh.dialects.base.dialect import (
    ALL_SCHEMAS,
    ChangeMark,
    Dialect,
    Metadata,
    MetadataByTable,
    TokensByTable,
)
from sqlfresh.dialects.base.driver import Driver, Session
from sqlfresh.dialects.base.names import Table
from sqlfresh.dialects.base.steps import Rows, Steps, attempt, bisect_failures
from sqlfresh.dialects.base.token_moves import TokenMove
from sqlfresh.dialects.base.views import ViewDefinition
from sqlfresh.dialects.snowflake.login import login_options
from sqlfresh.dialects.snowflake.session import SnowflakeSession, classify
from sqlfresh.dialects.snowflake.tokens import (
    ShowRow,
    as_change_mark,
    as_change_token,
    read_commit_tokens,
    show_columns,
    show_definitions,
    show_tables,
    show_views,
    size_of,
    version_of,
    without_errors,
)
from sqlfresh.errors import needs_extra
from sqlfresh.model.readings import ReadError
from sqlfresh.model.sources import Connection
from sqlfresh.util.batches import grouped
from sqlfresh.util.frozen import frozen

# https://docs.snowflake.com/en/sql-reference/info-schema/tables
_COLUMNS = (
    "table_catalog table_schema table_name table_type last_altered created row_count is_hybrid "
    "bytes last_ddl"
)
# For any other type, LAST_ALTERED is the time of its definition.
_HOLDS_ROWS = ("BASE TABLE", "TEMPORARY TABLE", "EVENT TABLE")


@frozen
class _CatalogRow:
    """A row of INFORMATION_SCHEMA.TABLES."""

    table: Table  # fully qualified
    table_type: str
    altered: datetime | None
    created: datetime | None
    rows: int | None
    hybrid: str
    bytes: int | None
    last_ddl: datetime | None

    @property
    def has_token(self) -> bool:
        """Whether its commit token is usable. For hybrid tables, that is undocumented."""
        return self.table_type in _HOLDS_ROWS and self.hybrid != "YES"

    def metadata(self, token: object) -> Metadata:
        if self.table_type not in _HOLDS_ROWS or self.altered is None:
            return Metadata(reason="no_time_source")
        created = self.created and self.created.astimezone(UTC)
        was_ddl = self.last_ddl and created and created < self.altered <= self.last_ddl
        return Metadata(
            self.altered.astimezone(UTC),
            caveats=("may_be_too_new",),  # DDL and background maintenance move it too
            row_count=None if self.hybrid == "YES" else self.rows,  # a hybrid table's count lags
            version=version_of(self.table, self.created, token) if self.has_token else None,
            size=size_of(self.rows, self.bytes, created),
            created_at=created if was_ddl else None,
        )


class SnowflakeDriver(Driver):
    """Connects through either major version of the connector."""

    def load(self) -> None:
        with needs_extra("snowflake", "Snowflake"):
            import snowflake.connector  # noqa: F401

            self._options = login_options(self.connection)

    def connect(self) -> Session:
        return SnowflakeSession(self._options, self.timeout)

    def classify(self, error: Exception) -> ReadError:
        return classify(error)


class Snowflake(Dialect):
    """Reads LAST_ALTERED and commit tokens, and avoids waking the warehouse where it can."""

    sqlglot_dialect = "snowflake"
    folds_to = "upper"
    metadata_use = "auto"
    has_change_tokens = True
    marked_signals = ("metadata", "field")
    naive_timestamp_type = "TIMESTAMPNTZ"  # what plain TIMESTAMP means is an account setting

    def __init__(self, connection: Connection) -> None:
        super().__init__(connection)
        self._views: set[Table] = set()  # the views and external tables seen so far
        self.forget_answers()

    def forget_answers(self) -> None:
        self._tokens: dict[Table, object] = {}  # the commit tokens that this scan has read
        self._definitions: dict[Table, str] = {}  # of the views that this scan has listed

    def can_prune(self, table: Table, filtered: bool) -> bool:
        """Prune only views and filtered reads: a bound on a table's MAX wakes the warehouse."""
        return filtered or table in self._views

    def tables(self, database: str | None, schema: str | None) -> Steps[list[Table]]:
        """List with SHOW, which wakes no warehouse, but needs exact names and stops at 10,000."""
        try:
            in_database, in_schema = yield from self._qualify(database, schema)
            scope = in_database, None if schema == ALL_SCHEMAS else in_schema
            listed = [row.table for row in (yield from show_tables(*scope))]
            listed += [row.table for row in (yield from show_views(*scope))]
        except ReadError as error:
            if error.is_outage:
                raise
            return (yield from self._catalog_tables(database, schema))
        return [Table(table.name, table.schema, database) for table in listed]

    def _catalog_tables(self, database: str | None, schema: str | None) -> Steps[list[Table]]:
        """List from the information schema. If the result is too large, go schema by schema."""
        try:
            return (yield from super().tables(database, schema))
        except ReadError as error:
            if error.reason != "query_failed" or schema is None:
                raise
        query = exp.select("table_name").from_(self.catalog_view(database, "tables"))
        schemas = exp.select("schema_name").from_(self.catalog_view(database, "schemata"))
        tables = []
        for (name,) in (yield self.render(schemas)):
            if schema.lower() in (ALL_SCHEMAS, name.lower()):
                rows = yield self.render(query.where(exp.column("table_schema").eq(name)))
                tables += [Table(table, name, database) for (table,) in rows]
        return tables

    def metadata_batches(self, tables: Sequence[Table]) -> Iterable[Sequence[Table]]:
        return batched(tables, lambda table: table.database)

    def metadata(self, batch: Sequence[Table], versions: bool) -> Steps[MetadataByTable]:
        # The information schema wakes the warehouse, and has no time for what SHOW called a view.
        views: MetadataByTable = {
            t: Metadata(reason="no_time_source") for t in batch if t in self._views
        }
        tables = [table for table in batch if table not in views]
        return views | (yield from self._catalog_metadata(tables)) if tables else views

    def _catalog_metadata(self, batch: Sequence[Table]) -> Steps[MetadataByTable]:
        # Tokens are read before times. In the other order, a write between the two queries would
        # be stored as a new token with the old time, and that time would stay until the next write.
        tokens = {table: self._tokens[table] for table in batch if table in self._tokens}
        unread = [table for table in batch if table not in tokens]
        tokens |= without_errors((yield from read_commit_tokens(unread, max_failures=0)))
        entries = yield from bisect_failures(batch, self._look_up)
        rows = {table: row for table, row in entries.items() if isinstance(row, _CatalogRow)}
        # One missing table fails the whole token query, so retry with the tables that exist.
        retry = [table for table, row in rows.items() if row.has_token and table not in tokens]
        if late_tokens := without_errors((yield from read_commit_tokens(retry))):
            entries |= yield from bisect_failures(list(late_tokens), self._look_up)
        tokens |= late_tokens
        self._views |= {table for table, row in rows.items() if row.table_type not in _HOLDS_ROWS}
        return {
            table: entry if isinstance(entry, ReadError) else entry.metadata(tokens.get(table))
            for table, entry in entries.items()
        }

    def change_tokens(self, batch: Sequence[Table]) -> Steps[TokensByTable]:
        entries = yield from self._show_all(batch)
        rows = {table: row for table, row in entries.items() if isinstance(row, ShowRow)}
        tokens = yield from read_commit_tokens(
            [t for t, row in rows.items() if row.kind == "table"]
        )
        self._tokens |= without_errors(tokens)
        return {
            table: as_change_token(entry, tokens.get(table))
            if isinstance(entry, ShowRow)
            else entry
            for table, entry in entries.items()
        }

    def change_marks(
        self, batch: Sequence[Table], now: datetime, by_field: Collection[Table]
    ) -> Steps[dict[Table, ChangeMark]]:
        entries = yield from self._show_all(batch)
        rows = {t: row for t, row in entries.items() if isinstance(row, ShowRow) and row.has_mark}
        tokens = yield from read_commit_tokens(list(rows))
        self._tokens |= without_errors(tokens)
        # Dropping a column leaves the token alone. A view is always read by its field.
        with_field = {t: row for t, row in rows.items() if t in by_field or row.kind == "view"}
        columns: dict[Table, str] = {}
        for in_schema in grouped(with_field.values(), lambda row: row.table.schema).values():
            columns |= yield from show_columns(in_schema)
        marks = {
            table: as_change_mark(row, tokens[table], columns.get(row.table, ""), now)
            for table, row in rows.items()
            if row.table in columns or table not in with_field
        }
        return {table: mark for table, mark in marks.items() if mark}

    def view_names(self, database: str | None, schema: str | None) -> Steps[list[str]]:
        views = yield from show_views(*(yield from self._qualify(database, schema)))
        self._definitions |= {view.table: view.definition or "" for view in views}
        return [view.table.name for view in views]

    def view_definition(self, table: Table) -> Steps[str]:
        database, schema = yield from self._qualify(table.database, table.schema)
        if (listed := self._definitions.get(Table(table.name, schema, database))) is not None:
            return listed
        views = yield from show_views(database, schema, table.name)
        return next((view.definition or "" for view in views if view.table.name == table.name), "")

    def all_views(self, tables: Iterable[Table]) -> Steps[list[ViewDefinition]]:
        return show_definitions({table.database for table in tables})

    def compare_tokens(self, table: Table, old: int, new: int) -> Steps[TokenMove]:
        """Only a rise is a write. A swap or UNDROP that restores an older table isn't a load."""
        yield from ()
        return TokenMove(new, written=new > old)

    def _show_all(self, batch: Sequence[Table]) -> Steps[dict[Table, ShowRow | ReadError]]:
        entries: dict[Table, ShowRow | ReadError] = {}
        for tables in grouped(batch, lambda table: table.schema).values():
            entries |= yield from bisect_failures(tables, self._show)
        return entries

    def _show(self, tables: Sequence[Table]) -> Steps[dict[Table, ShowRow | ReadError]]:
        """Look up these tables of one schema with SHOW. A single table is looked up by name."""
        scope = yield from self._qualify(tables[0].database, tables[0].schema)
        like = tables[0].name if len(tables) == 1 else None
        try:
            listed = yield from show_tables(*scope, like)
        except ReadError as error:
            if error.reason in ("missing_table", "denied"):
                return dict.fromkeys(tables, error)
            raise
        by_name = {row.table.name: row for row in listed}
        if any(table.name not in by_name for table in tables):
            by_name |= {row.table.name: row for row in (yield from show_views(*scope, like))}
        rows = {table: by_name[table.name] for table in tables if table.name in by_name}
        self._views |= {table for table, row in rows.items() if row.kind in ("view", "external")}
        return dict(rows)

    def _qualify(self, database: str | None, schema: str | None) -> Steps[tuple[str, str]]:
        """Fill in the session's database and schema. Without them, SHOW would list the account."""
        if database and schema:
            return database, schema
        default_database, default_schema = yield from self.session_defaults()
        if not (database or default_database):
            raise ReadError(
                "query_failed", "Write database.schema.table, or set the connection's database."
            )
        return database or default_database, schema or default_schema or "PUBLIC"

    def _look_up(self, batch: Sequence[Table]) -> Steps[dict[Table, _CatalogRow | ReadError]]:
        """Find these tables of one database in its information schema."""
        try:
            rows = yield from self._catalog_rows(batch)
        except ReadError as error:
            # If even a query for the view's own row fails, as with no such database or no
            # warehouse, a smaller batch would fail too.
            if len(batch) > 1 and error.reason != "connection":
                view = Table("TABLES", "INFORMATION_SCHEMA", batch[0].database)
                if isinstance((yield from attempt(self._catalog_rows([view]))), ReadError):
                    return dict.fromkeys(batch, error)
            raise
        listed = {}
        for default_schema, database, schema, name, *details in rows:
            listed[schema, name] = _CatalogRow(Table(name, schema, database), *details)
            if schema == default_schema:
                listed[None, name] = listed[schema, name]
        return {table: row for table in batch if (row := listed.get((table.schema, table.name)))}

    def _catalog_rows(self, batch: Sequence[Table]) -> Steps[Rows]:
        query = exp.select(exp.CurrentSchema(), *_COLUMNS.split())
        query = query.from_(self.catalog_view(batch[0].database, "tables"))
        return (yield self.render(query.where(table_filter(batch), copy=False)))
