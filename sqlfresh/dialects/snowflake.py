"""Snowflake, through snowflake-connector-python 4 or 5."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from sqlglot import exp

from sqlfresh.dialects.base import Dialect, Metadata
from sqlfresh.dialects.batches import batched, chunked, is_among
from sqlfresh.dialects.names import Table
from sqlfresh.dialects.session import Session
from sqlfresh.dialects.snowflake_session import (
    SnowflakeSession,
    classify,
    fails_every_statement,
    login_options,
)
from sqlfresh.dialects.steps import Steps, narrowed
from sqlfresh.model.errors import needs_extra
from sqlfresh.model.readings import ReadError, SourceVersion
from sqlfresh.rules.values import Value

# https://docs.snowflake.com/en/sql-reference/info-schema/tables
_COLUMNS = (
    "table_catalog table_schema table_name table_type last_altered created row_count is_hybrid"
)
# For any other type, LAST_ALTERED is the time of its definition.
_HOLDS_ROWS = ("BASE TABLE", "TEMPORARY TABLE", "EVENT TABLE")
_TOKENS_AT_ONCE = 250
_MOST_REFUSALS = 18  # enough to isolate two tables whose tokens can't be read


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
    def is_timed(self) -> bool:
        return self.kind in _HOLDS_ROWS and self.altered is not None

    def metadata(self, token: object) -> Metadata:
        if not (self.is_timed and self.altered):
            return Metadata(reason="no_time_source")
        version = None
        if token is not None:
            created = self.created and self.created.timestamp()
            version = SourceVersion.of("commit_token", token, str(self.table), created)
        return Metadata(
            self.altered.astimezone(UTC),
            caveats=("may_be_too_new",),  # DDL and Snowflake's own upkeep move it too
            row_count=None if self.hybrid == "YES" else self.rows,  # a hybrid table's count trails
            version=version,
        )


class Snowflake(Dialect):
    glot = "snowflake"
    folds_to = "upper"
    metadata_use = "auto"
    _options: dict[str, Any]

    def load_driver(self) -> None:
        with needs_extra("snowflake", "Snowflake"):
            import snowflake.connector  # noqa: F401

            self._options = login_options(self.connection)

    def connect(self) -> Session:
        return SnowflakeSession(self._options, self.timeout)

    def classify(self, error: Exception) -> ReadError:
        return classify(error)

    def literal(self, value: Value) -> exp.Expr:
        # What plain TIMESTAMP means is an account's setting.
        if isinstance(value, datetime) and not value.tzinfo:
            return exp.cast(exp.Literal.string(value.isoformat(" ")), "TIMESTAMPNTZ")
        return super().literal(value)

    def metadata_batches(self, tables: Sequence[Table]) -> Iterable[Sequence[Table]]:
        return batched(tables, lambda table: table.database)

    def metadata(
        self, batch: Sequence[Table], versions: bool
    ) -> Steps[Mapping[Table, Metadata | ReadError]]:
        found = yield from narrowed(batch, self._list)
        timed = [one.table for one in found.values() if isinstance(one, _Listed) and one.is_timed]
        tokens = yield from self._tokens(timed)
        return {
            table: one if isinstance(one, ReadError) else one.metadata(tokens.get(one.table))
            for table, one in found.items()
        }

    def _list(self, batch: Sequence[Table]) -> Steps[dict[Table, _Listed | ReadError]]:
        query = exp.select(exp.CurrentSchema(), *_COLUMNS.split())
        query = query.from_(self.catalog_view(batch[0].database, "tables"))
        try:
            rows = yield self.render(query.where(is_among(batch), copy=False))
        except ReadError as error:
            # With no such database, or no warehouse, a smaller batch would fare no better.
            if error.reason == "missing_table" or fails_every_statement(error):
                return dict.fromkeys(batch, error)
            raise
        listed = {}
        for default_schema, database, schema, name, *facts in rows:
            listed[schema, name] = _Listed(Table(name, schema, database), *facts)
            if schema == default_schema:
                listed[None, name] = listed[schema, name]
        return {table: row for table in batch if (row := listed.get((table.schema, table.name)))}

    def _tokens(self, tables: Sequence[Table]) -> Steps[dict[Table, object]]:
        """The commit tokens that can be read. A table without one still has its time.

        https://docs.snowflake.com/en/sql-reference/functions/system_last_change_commit_time
        """
        tokens: dict[Table, object] = {}
        pending, refusals = deque(chunked(tables, _TOKENS_AT_ONCE)), 0
        # A role may be refused every token, so this doesn't narrow down to the last table.
        while pending and refusals < _MOST_REFUSALS:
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
