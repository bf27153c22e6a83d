"""The base dialect: SQL that most engines accept. Each engine overrides what differs."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date, datetime
from functools import cache
from typing import Any, ClassVar, Literal
from zoneinfo import ZoneInfo

from sqlglot import exp

from sqlfresh.dialects.base.names import Column, Part, Table, quoted, split_name
from sqlfresh.dialects.base.rendering import render
from sqlfresh.dialects.base.steps import Rows, Steps, unless_refused
from sqlfresh.dialects.base.token_moves import TokenMove
from sqlfresh.dialects.base.values import Value
from sqlfresh.dialects.base.views import ViewDefinition
from sqlfresh.model.readings import Absence, Caveat, ChangeCounter, ReadError, Signal, SourceVersion
from sqlfresh.model.sources import Connection, Source
from sqlfresh.util.frozen import frozen

ALL_SCHEMAS = "*"

_parse_type = cache(exp.DataType.build)  # parsing a type costs more than the rest of a query


@frozen
class Metadata:
    """What a warehouse's catalog says about a table: a modified time, or why there is none.

    With the reason `no_time_source` (a view, an external table), the field is read instead.
    """

    modified_at: datetime | None = None  # zone-aware
    reason: Absence | None = None
    detail: str | None = None
    modified_before: datetime | None = None  # with history_expired
    caveats: tuple[Caveat, ...] = ()
    row_count: int | None = None  # only where exact; 0 makes the source `empty`
    version: SourceVersion | None = None
    size: str | None = None  # as in `Reading`
    created_at: datetime | None = None  # set only if the table's last change was DDL
    written_at: datetime | None = None  # the last write of data, from `with_data_writes`


@frozen
class ChangeMark:
    """A cheap sign of a table's contents. While it is unchanged, a read would find the same."""

    value: str
    indexed_columns: frozenset[str] = frozenset()  # their MAX costs no more than the mark does


@frozen
class NewestRow:
    """The value of a row, and where the engine keeps that row."""

    value: object
    address: str


@frozen
class ChangeToken:
    """A value that changes when a table is written, and can be read without scanning rows."""

    value: Any  # plain JSON, as it is stored until the next scan
    caveats: tuple[Caveat, ...] = ()
    may_be_empty: bool | None = None  # from an estimate; None forbids checking the table for rows
    row_count: int | None = None  # only where exact; 0 makes the source `empty`
    version: SourceVersion | None = None
    size: str | None = None  # as in `Reading`


MetadataByTable = dict[Table, Metadata | ReadError]
# In place of a token, a table may have Metadata that says why it has none.
TokensByTable = Mapping[Table, ChangeToken | Metadata | ReadError]


class Dialect:
    """Parses names and builds queries for one connection. It never connects; a Driver does."""

    sqlglot_dialect = ""  # sqlglot's name for the engine; empty means standard SQL
    folds_to: Literal["lower", "upper", None] = None  # the case that unquoted names get
    # "auto" if `read_from: auto` uses the metadata; "on_request" if only `metadata` does.
    metadata_use: Literal["auto", "on_request", None] = None
    prunes = False  # a lower bound on a time column lets it skip old partitions or blocks
    has_change_tokens = False  # it supports `read_from: changes`
    marked_signals: tuple[Signal, ...] = ()  # the reads that `change_marks` can save
    marks_lag = False  # a write may show in its table's mark only later
    naive_timestamp_type = "TIMESTAMP"
    aware_timestamp_type = "TIMESTAMPTZ"
    system_schemas: ClassVar[frozenset[str]] = frozenset({"information_schema"})  # in lower case

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self._session_defaults: Sequence[Any] = ()

    # Names

    def fold(self, part: Part) -> str:
        """Return a name as the database stores it: unquoted names may change case."""
        if part.quote or self.folds_to is None:
            return part.text
        return part.text.lower() if self.folds_to == "lower" else part.text.upper()

    def split(self, location: str) -> list[Part]:
        return split_name(location)

    def table(self, location: str) -> Table:
        parts = [self.fold(part) for part in self.split(location)]
        if len(parts) > 3:
            raise ReadError("query_failed", f"{location!r} is not [database.][schema.]table.")
        return Table(*reversed(parts))

    def location(self, table: Table) -> str:
        """Write a table's name as a config would, with quotes only where they are needed."""
        return ".".join(map(self.spell, table.parts()))

    def spell(self, name: str) -> str:
        """Write one part of a name as a config would, quoted only if necessary."""
        if re.fullmatch(r"[\w$-]+", name) and self.fold(Part(name)) == name:
            return name
        return quoted(name).sql()

    # SQL

    def render(self, expression: exp.Expr) -> str:
        """Generate a tree's SQL. The tree isn't copied first, so sqlglot may modify it."""
        return render(expression, self.sqlglot_dialect)

    def column(self, table: Table, name: str) -> exp.Expr:
        return exp.Column(this=quoted(name))

    def literal(self, value: Value) -> exp.Expr:
        """Build a literal to compare a column with, in the type that the column returned."""
        if not isinstance(value, date):
            return exp.convert(value)
        sql_type = "DATE"
        if isinstance(value, datetime):
            sql_type = self.aware_timestamp_type if value.tzinfo else self.naive_timestamp_type
        return exp.Cast(this=exp.Literal.string(value), to=_parse_type(sql_type).copy())

    def text_since(self, value: exp.Expr, day: str) -> exp.Expr:
        """Build the condition that skips ISO 8601 text from before a day."""
        return exp.GTE(this=value, expression=exp.Literal.string(day))

    def session_zone(self, source: Source) -> ZoneInfo | None:
        """Return the time zone that a source's SQL must run in, or None for the session's."""
        zone = None if self.connection.keep_session_zone else source.timing.timezone
        return None if zone is None or zone.key == "UTC" else zone

    def can_prune(self, table: Table, filtered: bool) -> bool:
        """Say whether a lower bound makes a MAX cheaper. `filtered` means it has a time_filter."""
        return self.prunes

    # Reads

    def forget_answers(self) -> None:
        """Drop what earlier reads left for later ones of the same scan, as a new one starts."""

    def tables(self, database: str | None, schema: str | None) -> Steps[list[Table]]:
        """List the tables and views of a schema (in any case), the default one, or ALL_SCHEMAS."""
        query = exp.select("table_name", "table_schema").from_(
            self.catalog_view(database, "tables")
        )
        if schema is None:
            query = query.where(exp.column("table_schema").eq(exp.CurrentSchema()))
        elif schema != ALL_SCHEMAS:
            query = query.where(exp.Lower(this=exp.column("table_schema")).eq(schema.lower()))
        rows = yield self.render(query)
        return [Table(name, schema, database) for name, schema in rows]

    def columns(self, table: Table) -> Steps[list[Column]]:
        """List a table's columns in order. A missing table gives none, or `missing_table`."""
        query = self._catalog_query(table, "columns", "column_name", "data_type")
        rows = yield self.render(query.order_by("ordinal_position", copy=False))
        return [Column(*row) for row in rows]

    def schema_columns(
        self, database: str | None, schema: str | None
    ) -> Steps[dict[str, list[Column]]]:
        """List the columns of every table and view of a schema, by name and in order.

        The schema is named as `tables` gives it. This takes one query. If the engine has no such
        query or refuses it, each table is asked, and those that can't be read are left out.
        """
        by_table: dict[str, list[Column]] = {}
        rows = yield from unless_refused(self.schema_column_rows(database, schema))
        for name, *column in rows or ():
            by_table.setdefault(name, []).append(Column(*column))
        if rows is None:
            for table in (yield from self.tables(database, schema)):
                if columns := (yield from unless_refused(self.columns(table))):
                    by_table[table.name] = columns
        return by_table

    def schema_column_rows(self, database: str | None, schema: str | None) -> Steps[Rows | None]:
        """Read the table, name and type of a schema's columns. None means that no query can."""
        query = exp.select("table_name", "column_name", "data_type").order_by("ordinal_position")
        in_schema = exp.column("table_schema").eq(schema or exp.CurrentSchema())
        query = query.from_(self.catalog_view(database, "columns")).where(in_schema)
        return (yield self.render(query))

    def default_schema(self) -> Steps[str | None]:
        rows = yield self.render(exp.select(exp.CurrentSchema()))
        return str(rows[0][0]) if rows[0][0] else None

    def session_defaults(self) -> Steps[Sequence[Any]]:
        """Return the session's current database and schema. They are queried only once."""
        if not self._session_defaults:
            (self._session_defaults,) = yield "SELECT CURRENT_DATABASE(), CURRENT_SCHEMA()"
        return self._session_defaults

    def schemas_of(self, names: Sequence[str]) -> Steps[Mapping[str, str]]:
        """Find the schema that each bare name means. An engine with a search path overrides it."""
        schema = yield from self.default_schema()
        return dict.fromkeys(names, schema) if schema else {}

    def view_names(self, database: str | None, schema: str | None) -> Steps[list[str]]:
        """List the views of a schema, or of the default one."""
        query = exp.select("table_name").from_(self.catalog_view(database, "views"))
        in_schema = exp.column("table_schema").eq(schema or exp.CurrentSchema())
        return [name for (name,) in (yield self.render(query.where(in_schema, copy=False)))]

    def view_definition(self, table: Table) -> Steps[str]:
        """Return a view's SQL. It is empty for a table, or if this login may not see it."""
        rows = yield self.render(self._catalog_query(table, "views", "view_definition"))
        return str(rows[0][0] or "") if rows else ""

    def all_views(self, tables: Iterable[Table]) -> Steps[list[ViewDefinition]]:
        """List, in one query, the views that may read these tables or be among them."""
        yield from ()
        return []

    def _catalog_query(self, table: Table, view: str, *columns: str) -> exp.Select:
        """Select one table's rows from a view of the information schema."""
        query = exp.select(*columns).from_(self.catalog_view(table.database, view))
        in_schema = exp.column("table_schema").eq(table.schema or exp.CurrentSchema())
        return query.where(in_schema, exp.column("table_name").eq(table.name), copy=False)

    def catalog_view(self, database: str | None, name: str) -> exp.Table:
        return exp.table_(name, "information_schema", quoted(database) if database else None)

    def has_rows(self, table: Table, condition: exp.Expr | None = None) -> Steps[bool]:
        rows = yield self.render(
            exp.select("1").from_(table.expression()).where(condition).limit(1)
        )
        return bool(rows)

    def count_rows(self, table: Table) -> Steps[int]:
        rows = yield self.render(exp.select(exp.Count(this=exp.Star())).from_(table.expression()))
        return int(rows[0][0])

    def change_counter(self, table: Table) -> Steps[ChangeCounter | None]:
        yield from ()
        return None

    def metadata_batches(self, tables: Sequence[Table]) -> Iterable[Sequence[Table]]:
        """Group the tables whose metadata is read together. Groups run side by side."""
        return [[table] for table in tables]

    def metadata(self, batch: Sequence[Table], versions: bool) -> Steps[MetadataByTable]:
        """Read the metadata of each table that exists. `versions` allows extra requests for one."""
        raise NotImplementedError

    def with_data_writes(self, unproven: Mapping[Table, Metadata]) -> Steps[dict[Table, Metadata]]:
        """Add `written_at` to the tables of a batch that are new to scans, where it is cheap."""
        yield from ()
        return {}

    def refine_metadata(
        self, table: Table, metadata: Metadata, source: Source, now: datetime
    ) -> Steps[Metadata]:
        """Correct one table's metadata with an extra request, if the batch query may be behind."""
        yield from ()
        return metadata

    def last_data_write(self, table: Table) -> Steps[datetime | None]:
        """Read a time that only data moves, if there is one. It settles a doubtful load."""
        yield from ()
        return None

    def change_marks(
        self, batch: Sequence[Table], now: datetime, by_field: Collection[Table]
    ) -> Steps[dict[Table, ChangeMark]]:
        """Read the marks of a batch of tables. A table that is left out is read in every scan.

        For those that are read `by_field`, a change of columns matters too.
        """
        raise NotImplementedError

    def newest_row(self, values: exp.Select, address: str | None) -> Steps[NewestRow | None]:
        """Where marks lag: read the greatest row that `values` selects, or that at `address`."""
        raise NotImplementedError

    def commit_times(self, table: Table, since: datetime) -> Steps[list[datetime]]:
        """List when a table's rows changed, if the engine keeps a log. Used to learn limits."""
        yield from ()
        return []

    def rows_written(self, table: Table) -> Steps[list[tuple[datetime, int]]]:
        """List each logged commit's time and the rows that it wrote, oldest first, if known."""
        yield from ()
        return []

    def change_tokens(self, batch: Sequence[Table]) -> Steps[TokensByTable]:
        """Read the change token of each table that exists."""
        raise NotImplementedError

    def compare_tokens(self, table: Table, old: Any, new: Any) -> Steps[TokenMove]:
        """Say whether a table was written between a stored change token and a new one."""
        raise NotImplementedError

    def seems_empty(self, table: Table) -> Steps[bool]:
        """Say whether the catalog shows a table to be empty, for a login that may not read it."""
        yield from ()
        return False
