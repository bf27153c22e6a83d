"""Implements `read_from: changes`: detects writes by comparing change tokens between scans."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from sqlfresh.dialects.base.dialect import ChangeToken, Dialect, Metadata, MetadataByTable
from sqlfresh.dialects.base.names import Table
from sqlfresh.dialects.base.steps import Steps, attempt
from sqlfresh.dialects.base.token_moves import TokenMove
from sqlfresh.max_age import in_future
from sqlfresh.model.read_cache import LastWrite, ReadCache
from sqlfresh.model.readings import LastRead, ReadError, Reading
from sqlfresh.util.durations import in_words
from sqlfresh.util.frozen import frozen
from sqlfresh.util.instants import Clock

_NO_STORE = "read_from: changes compares one scan with the next, so it needs a store."
_ONLY_DOUBTFUL = (
    "Writes were seen, but none is known to have been committed. "
    "Let this login SELECT from the table, or set incremental_field."
)


@frozen
class TokenRead:
    """A table's token, as this scan read it."""

    token: ChangeToken
    read_at: datetime
    start: Metadata | ReadError | None  # the table's metadata, which is read on its first scan only


def read_tokens(
    dialect: Dialect, batch: Sequence[Table], new_tables: Sequence[Table], clock: Clock
) -> Steps[dict[Table, TokenRead | Metadata | ReadError]]:
    """Read a batch's tokens, and then the metadata of the tables that have no cached token."""
    read_at = clock()
    tokens = yield from dialect.change_tokens(batch)
    starts: MetadataByTable = {}
    new_tables = [table for table in new_tables if isinstance(tokens.get(table), ChangeToken)]
    if new_tables and dialect.metadata_use == "auto":
        listed = yield from attempt(dialect.metadata(new_tables, False))
        starts = {} if isinstance(listed, ReadError) else listed
    return {
        table: TokenRead(token, read_at, starts.get(table))
        if isinstance(token, ChangeToken)
        else token
        for table, token in tokens.items()
    }


def read_changes(
    dialect: Dialect, table: Table, read: TokenRead, last: LastRead, clock: Clock, use_cache: bool
) -> Steps[Reading]:
    """Work out when a table was last written, by comparing its token with the cached one."""
    token, now, cached = read.token, clock(), last.cache.last_write
    write, move = _first_seen(read, now), TokenMove(token.value, written=False)
    if cached:
        write = cached
        move = yield from dialect.compare_tokens(table, cached.token, token.value)
    if move.caveats and not write.after:  # a doubtful write needs a sure one to fall back on
        write = replace(write, caveats=move.caveats)
    elif move.written:
        # If the last run was recorded with a future time, we don't know when it saw the token.
        after = write.after if in_future(write.seen_at, now) else write.seen_at
        write = replace(write, after=after, before=now, empty=False, caveats=move.caveats)
    empty = write.empty
    if token.row_count is not None:
        empty = token.row_count == 0
    elif token.may_be_empty is not None and (token.may_be_empty or move.written or empty):
        has_rows = yield from attempt(dialect.has_rows(table))
        if not isinstance(has_rows, ReadError):
            empty = not has_rows
        elif token.may_be_empty and has_rows.reason == "denied":
            empty = empty or (yield from attempt(dialect.seems_empty(table))) is True
        elif move.written:  # rely on the estimate only after a write, as a reset may have zeroed it
            empty = token.may_be_empty
    write = replace(write, token=move.value, seen_at=read.read_at, empty=empty)
    reading = _reading(write, token, now)
    reading = replace(
        reading,
        row_count=token.row_count,
        version=token.version,
        # Where tokens have no size, a write with this caveat may have been rolled back.
        size=token.size or ("" if "may_be_too_new" in reading.caveats else None),
        created_at=read.start.created_at if isinstance(read.start, Metadata) else None,
    )
    if not use_cache and reading.reason == "no_change_seen":
        return replace(reading, detail=_NO_STORE)
    return replace(reading, cache=ReadCache(last_write=write))


def _first_seen(read: TokenRead, now: datetime) -> LastWrite:
    """Build the starting point for a new table, from its metadata's time if it has one."""
    write, start = LastWrite(token=read.token.value, seen_at=read.read_at, before=now), read.start
    if isinstance(start, Metadata) and (at := start.modified_at) and not in_future(at, now):
        empty = start.row_count == 0
        return replace(write, after=at, before=at, empty=empty, caveats=start.caveats)
    return write


def _reading(write: LastWrite, token: ChangeToken, now: datetime) -> Reading:
    if write.empty:
        return Reading(now, "changes", reason="empty")
    before = min(write.before, now)
    caveats = tuple(dict.fromkeys((*token.caveats, *write.caveats)))
    reading = Reading(now, "changes", write.after, modified_before=before, caveats=caveats)
    if write.after:
        return reading
    detail = "Its time will be known once a later scan sees a write."
    if now > before:
        detail = f"No write has been seen in the {in_words(now - before)} since its first scan."
    if write.caveats:
        detail = _ONLY_DOUBTFUL
    return replace(reading, reason="no_change_seen", detail=detail)
