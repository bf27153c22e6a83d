"""Lists tables with SHOW and reads their commit tokens. Neither needs a running warehouse.

A commit token is a number that rises when a table is written.

https://docs.snowflake.com/en/sql-reference/sql/show-tables
https://docs.snowflake.com/en/sql-reference/sql/show-columns
https://docs.snowflake.com/en/sql-reference/functions/system_last_change_commit_time
"""

from collections import deque
from collections.abc import Mapping, Sequence, Set
from datetime import datetime
from typing import Any, Literal

from sqlglot import exp

from sqlfresh.dialects.base.clock_sql import names_clock
from sqlfresh.dialects.base.dialect import ChangeMark, ChangeToken, Metadata
from sqlfresh.dialects.base.names import Table, quoted
from sqlfresh.dialects.base.steps import Call, Rows, Steps, unless_refused
from sqlfresh.dialects.base.views import ViewDefinition, from_rows
from sqlfresh.model.readings import ReadError, SourceVersion
from sqlfresh.util.batches import chunked, grouped
from sqlfresh.util.frozen import frozen
from sqlfresh.util.text import digest, sentence

_BATCH_SIZE = 250  # tokens in one query
_MAX_ROWS = 10_000  # SHOW refuses to give more, or leaves them out
_NAME = ("name", "schema_name", "database_name")
_SYSTEM_SCHEMA = "INFORMATION_SCHEMA"
_FUNCTION = "SYSTEM$LAST_CHANGE_COMMIT_TIME"
_MAX_FAILURES = 16  # about enough to isolate two tables whose tokens can't be read
_NO_TOKEN = Metadata(
    reason="no_time_source",
    detail="Only a plain table has a commit token to watch. Give this one an incremental_field.",
)


@frozen
class ShowRow:
    """A row of SHOW TABLES or SHOW VIEWS."""

    table: Table  # fully qualified
    kind: Literal["table", "view", "external", "hybrid"]
    created: datetime | None
    rows: int | None = None
    bytes: int | None = None
    definition: str | None = None  # of a view, unless it is secure

    @property
    def has_mark(self) -> bool:
        """Whether its token shows every change. A view's token follows the tables under it."""
        if self.kind != "view":
            return self.kind == "table"  # the tokens of the other kinds are undocumented
        return bool(self.definition) and not names_clock(self.definition or "")


def show_tables(database: str, schema: str | None, like: str | None = None) -> Steps[list[ShowRow]]:
    """List the tables of a schema or, with None, of a whole database."""
    columns = (*_NAME, "is_external", "is_hybrid", "created_on", "rows", "bytes")
    rows = yield from _show("TABLES", columns, (database, schema), like)
    return [
        ShowRow(
            Table(name, schema, database),
            "external" if external == "Y" else "hybrid" if hybrid == "Y" else "table",
            *details,
        )
        for name, schema, database, external, hybrid, *details in rows
    ]


def show_views(database: str, schema: str | None, like: str | None = None) -> Steps[list[ShowRow]]:
    rows = yield from _show("VIEWS", (*_NAME, "created_on", "text"), (database, schema), like)
    return [
        ShowRow(Table(*name), "view", created, definition=text) for *name, created, text in rows
    ]


def show_definitions(databases: Set[str | None]) -> Steps[list[ViewDefinition]]:
    """List the views of one database, of the session's for None, or else of the whole account."""
    (database, *others), scope = databases, "ACCOUNT"
    if not others:
        scope = f"DATABASE {quoted(database).sql('snowflake')}" if database else "DATABASE"
    sql, columns = f"SHOW VIEWS IN {scope}", (*reversed(_NAME), "text", "is_materialized")
    rows = yield Call(sql, lambda session: session.show(sql, columns))
    own = [(*row[:4], str(row[4]).lower() == "true") for row in rows if row[1] != _SYSTEM_SCHEMA]
    return from_rows(own, in_default_database=scope == "DATABASE")


def show_columns(tables: Sequence[ShowRow]) -> Steps[dict[Table, str]]:
    """Digest the columns of these tables of one schema. One whose SHOW is refused is left out."""
    columns, rows = ("table_name", "column_name", "data_type"), None
    if len(tables) > 1:
        schema = tables[0].table.database, tables[0].table.schema
        rows = yield from unless_refused(_show("COLUMNS", columns, schema))
    if rows is None:  # as when the schema has too many
        rows = list[Sequence[Any]]()
        for row in tables:
            show = _show("COLUMNS", columns, list(row.table.parts()), kind=row.kind.upper())
            rows += (yield from unless_refused(show)) or ()
    by_name = grouped(rows, lambda row: row[0])
    listed = (row.table for row in tables if row.table.name in by_name)
    return {table: digest(*sorted(map(repr, by_name[table.name]))) for table in listed}


def _show(
    objects: str,
    columns: Sequence[str],
    path: Sequence[str | None],
    like: str | None = None,
    kind: str = "",
) -> Steps[Rows]:
    """Run a SHOW in a database, in a schema, or in a table or view of this `kind`."""
    scope = ".".join(quoted(name).sql("snowflake") for name in path if name)
    pattern = like and exp.Literal.string(like.replace("\\", "_")).sql("snowflake")
    sql = f"SHOW {objects}{f' LIKE {pattern}' if like else ''}"
    sql += f" IN {kind or ('SCHEMA' if path[1] else 'DATABASE')} {scope}"
    rows = yield Call(sql, lambda session: session.show(sql, columns))
    if len(rows) >= _MAX_ROWS:
        raise ReadError("query_failed", f"{scope} has too many {objects.lower()} for SHOW to list.")
    return rows


def read_commit_tokens(
    tables: Sequence[Table], max_failures: int = _MAX_FAILURES
) -> Steps[dict[Table, object]]:
    """Return each table's commit token, or the error that came instead.

    A batch that fails is split in half and retried. A role may be denied every token, so the
    splitting stops after `max_failures`.
    """
    tokens: dict[Table, object] = {}
    last_error: ReadError | None = None
    pending, failures = deque(chunked(tables, _BATCH_SIZE)), 0
    while pending and failures <= max_failures:
        batch = pending.popleft()
        names = (exp.Literal.string(table.sql("snowflake")) for table in batch)
        calls = [exp.Anonymous(this=_FUNCTION, expressions=[name]) for name in names]
        try:
            rows = yield exp.Select(expressions=calls).sql("snowflake", copy=False)
        except ReadError as error:
            last_error = error
            tokens |= dict.fromkeys(batch, error)
            if error.is_outage:
                break
            failures += 1
            pending += chunked(batch, (len(batch) + 1) // 2) if len(batch) > 1 else []
        else:
            tokens.update(zip(batch, rows[0], strict=True))
    return {table: tokens.get(table, last_error) for table in tables}


def version_of(table: Table, created: datetime | None, token: object) -> SourceVersion | None:
    """Make a source's version from a token, or return None if it is no real token."""
    # A token of 0 or -1 would never change, and so would hide every write.
    if not isinstance(token, int) or token <= 0:
        return None
    return SourceVersion.of("commit_token", token, str(table), created and created.timestamp())


def as_change_token(row: ShowRow, token: object) -> ChangeToken | Metadata | ReadError:
    """Convert one result of `read_commit_tokens` for `read_from: changes`."""
    if row.kind != "table":
        return _NO_TOKEN
    if isinstance(token, ReadError):
        if token.is_outage:
            return token
        return ReadError(
            "query_failed" if token.reason == "query_failed" else "denied",
            f"Snowflake refused the commit token that read_from: changes needs. "
            f"{sentence(str(token))} Grant SELECT on the table, or use read_from: metadata.",
        )
    if version := version_of(row.table, row.created, token):
        size = size_of(row.rows, row.bytes, row.created)
        return ChangeToken(
            token, ("may_be_too_new",), row_count=row.rows, version=version, size=size
        )
    return Metadata(reason="empty", row_count=0) if row.rows == 0 else _NO_TOKEN


def as_change_mark(row: ShowRow, token: object, columns: str, now: datetime) -> ChangeMark | None:
    """Make a mark from one result of `read_commit_tokens`, if that is a real token.

    A view's mark lasts a day, as a view under it may be redefined, or may use the clock, unseen.
    """
    if version := version_of(row.table, row.created, token):
        day = now.date() if row.kind == "view" else None
        return ChangeMark(f"{version.identity_sha256}:{row.rows}:{day}:{row.definition}:{columns}")
    return None


def size_of(rows: int | None, bytes_held: int | None, created: datetime | None) -> str:
    return f"{rows}:{bytes_held}:{created and created.timestamp()}"


def without_errors(tokens: Mapping[Table, object]) -> dict[Table, object]:
    """Drop the tokens that couldn't be read. A table without a token still has its time."""
    return {table: token for table, token in tokens.items() if not isinstance(token, ReadError)}
