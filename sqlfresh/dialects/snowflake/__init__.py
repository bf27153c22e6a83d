"""Snowflake, through snowflake-connector-python 4 or 5."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from sqlglot import exp

from sqlfresh.dialects.core.catalog import batched, is_among
from sqlfresh.dialects.core.dialect import ALL_SCHEMAS, Dialect, Metadata
from sqlfresh.dialects.core.driver import Driver, Session
from sqlfresh.dialects.core.names import Table
from sqlfresh.dialects.core.steps import Rows, Steps, attempt, bisect_failures
from sqlfresh.dialects.snowflake.login import login_options
from sqlfresh.dialects.snowflake.session import SnowflakeSession, classify
from sqlfresh.errors import needs_extra
from sqlfresh.model.readings import ReadError, SourceVersion
from sqlfresh.rules.values import Value
from sqlfresh.util.batches import chunked

# https://docs.snowflake.com/en/sql-reference/info-schema/tables
_COLUMNS = (
    "table_catalog table_schema table_name table_type last_altered created row_count is_hybrid"
)
# For any other type, LAST_ALTERED is the time of its definition.
_HOLDS_ROWS = ("BASE TABLE", "TEMPORARY TABLE", "EVENT TABLE")
_TOKENS_AT_ONCE = 250
_MOST_REFUSALS = 16  # about enough to isolate two tables whose tokens can't be read


@dataclass(frozen=True, slots=True)
class _Listed:
    """A row of INFORMATION_SCHEMA.TABLES."""

    table: Table  # in full
    kind: str
    altered: datetime | None
    created: datetime | None
    rows: int | None
    hybrid: str

    @property
    def has_token(self) -> bool:
        """Whether its commit token is of use. Nothing says that a hybrid table's is."""
        return self.kind in _HOLDS_ROWS and self.hybrid != "YES"

    def metadata(self, token: object) -> Metadata:
        if self.kind not in _HOLDS_ROWS or self.altered is None:
            return Metadata(reason="no_time_source")
        version = None
        # A 0 or a -1 would never change, and so would pass every write off as no change.
        if self.has_token and isinstance(token, int) and token > 0:
            created = self.created and self.created.timestamp()
            version = SourceVersion.of("commit_token", token, str(self.table), created)
        return Metadata(
            self.altered.astimezone(UTC),
            caveats=("may_be_too_new",),  # DDL and Snowflake's own upkeep move it too
            row_count=None if self.hybrid == "YES" else self.rows,  # a hybrid table's count trails
            version=version,
        )


class SnowflakeDriver(Driver):
    _options: dict[str, Any]

    def load(self) -> None:
        with needs_extra("snowflake", "Snowflake"):
            import snowflake.connector  # noqa: F401

            self._options = login_options(self.connection)

    def connect(self) -> Session:
        return SnowflakeSession(self._options, self.timeout)

    def classify(self, error: Exception) -> ReadError:
        return classify(error)


class Snowflake(Dialect):
    sqlglot_dialect = "snowflake"
    folds_to = "upper"
    metadata_use = "auto"

    def literal(self, value: Value) -> exp.Expr:
        # What plain TIMESTAMP means is an account's setting.
        if isinstance(value, datetime) and not value.tzinfo:
            return exp.cast(exp.Literal.string(value.isoformat(" ")), "TIMESTAMPNTZ")
        return super().literal(value)

    def tables(self, database: str | None, schema: str | None) -> Steps[list[Table]]:
        """List tables. In a large database, Snowflake may answer only one schema at a time."""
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

    def metadata(
        self, batch: Sequence[Table], versions: bool
    ) -> Steps[Mapping[Table, Metadata | ReadError]]:
        # A token is read before its time. The other way round, a write between the two would be
        # stored as a new token with the old time, which then stands until the next write.
        tokens = yield from self._tokens(batch, most_refusals=0)
        found = yield from bisect_failures(batch, self._list)
        # One missing table spoils a statement of tokens, so those that exist get another turn.
        listed = (
            table for table, one in found.items() if isinstance(one, _Listed) and one.has_token
        )
        if late := (yield from self._tokens([table for table in listed if table not in tokens])):
            found |= yield from bisect_failures(list(late), self._list)
        tokens |= late
        return {
            table: one if isinstance(one, ReadError) else one.metadata(tokens.get(table))
            for table, one in found.items()
        }

    def _list(self, batch: Sequence[Table]) -> Steps[dict[Table, _Listed | ReadError]]:
        try:
            rows = yield from self._rows(batch)
        except ReadError as error:
            # If even the view's own row is refused, as with no such database or no warehouse,
            # a smaller batch would fare no better.
            if len(batch) > 1 and error.reason != "connection":
                itself = Table("TABLES", "INFORMATION_SCHEMA", batch[0].database)
                if isinstance((yield from attempt(self._rows([itself]))), ReadError):
                    return dict.fromkeys(batch, error)
            raise
        listed = {}
        for default_schema, database, schema, name, *facts in rows:
            listed[schema, name] = _Listed(Table(name, schema, database), *facts)
            if schema == default_schema:
                listed[None, name] = listed[schema, name]
        return {table: row for table in batch if (row := listed.get((table.schema, table.name)))}

    def _rows(self, batch: Sequence[Table]) -> Steps[Rows]:
        query = exp.select(exp.CurrentSchema(), *_COLUMNS.split())
        query = query.from_(self.catalog_view(batch[0].database, "tables"))
        return (yield self.render(query.where(is_among(batch), copy=False)))

    def _tokens(
        self, tables: Sequence[Table], most_refusals: int = _MOST_REFUSALS
    ) -> Steps[dict[Table, object]]:
        """Return the commit tokens that can be read. A table without one still has its time.

        https://docs.snowflake.com/en/sql-reference/functions/system_last_change_commit_time
        """
        tokens: dict[Table, object] = {}
        pending, refusals = deque(chunked(tables, _TOKENS_AT_ONCE)), 0
        # A role may be refused every token, so this doesn't narrow down to the last table.
        while pending and refusals <= most_refusals:
            batch = pending.popleft()
            try:
                rows = yield self.render(exp.Select(expressions=list(map(self._token, batch))))
            except ReadError as error:
                if error.reason in ("timeout", "connection"):
                    break
                refusals += 1
                pending += chunked(batch, (len(batch) + 1) // 2) if len(batch) > 1 else []
            else:
                tokens.update(zip(batch, rows[0], strict=True))
        return tokens

    def _token(self, table: Table) -> exp.Expr:
        name = exp.Literal.string(self.render(table.expression()))
        return exp.Anonymous(this="SYSTEM$LAST_CHANGE_COMMIT_TIME", expressions=[name])
