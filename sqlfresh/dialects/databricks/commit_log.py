"""Finds the newest commit that changed rows, from DESCRIBE HISTORY.

https://docs.databricks.com/aws/en/delta/history
"""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from itertools import islice

from sqlfresh.dialects.base.dialect import Metadata, MetadataByTable
from sqlfresh.dialects.base.emptiness import mark_empty
from sqlfresh.dialects.base.names import Table
from sqlfresh.dialects.base.steps import Steps, attempt, bisect_failures
from sqlfresh.model.readings import ReadError, SourceVersion
from sqlfresh.util.batches import chunked
from sqlfresh.util.frozen import frozen
from sqlfresh.util.instants import EPOCH

NO_TIME = Metadata(reason="no_time_source")

# (commits per table, tables per statement) for each attempt. None means the whole history.
_PAGES = ((20, 50), (500, 50), (None, 1))
_MAX_COMMITS = 20_000  # for learning a limit; a streaming table has far more than that needs

_WRITES = (
    *("WRITE", "STREAMING UPDATE", "COPY INTO", "CREATE TABLE AS SELECT"),
    *("REPLACE TABLE AS SELECT", "CREATE OR REPLACE TABLE AS SELECT"),
)
# These leave no old rows. Delta Kernel's may bring new ones, and logs no metrics.
_REPLACES = ("TRUNCATE", "REPLACE TABLE", "CREATE OR REPLACE TABLE")
_MERGED = ("numTargetRowsInserted", "numTargetRowsUpdated")
# The operations that can change rows, and the metrics that say whether one did. Any other counts
# as maintenance, so one that is unknown here can make a table look older, but never newer.
_CHANGES: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(_WRITES, ("numOutputRows", "numRemovedFiles")),
    **dict.fromkeys(_REPLACES, ("numOutputRows", "numRemovedFiles")),
    "MERGE": (*_MERGED, "numTargetRowsDeleted"),
    "UPDATE": ("numUpdatedRows",),
    "DELETE": ("numDeletedRows", "numRemovedFiles"),
    "RESTORE": ("numRestoredFiles", "numRemovedFiles"),
    "CLONE": (),  # a shallow one copies nothing, so its metrics don't tell
    "CONVERT": (),
}
# The metrics that prove that a commit left rows in the table.
_LEAVES_ROWS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(_WRITES, ("numOutputRows",)),
    "MERGE": _MERGED,
    "UPDATE": ("numUpdatedRows",),
}
_MAY_WRITE = ("CREATE TABLE", "Manual Update")  # Delta Kernel writes rows under these names too
_UNKNOWN_WRITER = (
    "Its history doesn't say which commit wrote its rows. Read a field (read_from: field)."
)
_HAS_NO_HISTORY = re.compile(
    "EXPECT_TABLE_NOT_VIEW|DESCRIBE_VIEW_HISTORY|(?:VIEW|STREAMING_TABLE)_OPERATION_NOT_ALLOWED"
    "|only supported for Delta|not a Delta table|expects a table"
)


@frozen
class Commit:
    """A row of DESCRIBE HISTORY."""

    version: int
    at: datetime
    operation: str
    metrics: Mapping[str, str]

    def counts(self, keys: Iterable[str]) -> list[int]:
        return [int(self.metrics[key]) for key in keys if key in self.metrics]

    @property
    def changes_rows(self) -> bool:
        """Whether it changed rows, or may have and logged no metrics."""
        counts = self.counts(_CHANGES.get(self.operation, ()))
        return self.operation in _CHANGES and (any(counts) or not counts)

    @property
    def may_empty(self) -> bool:
        """Whether it may have left no rows. An overwrite doesn't always log what it removed."""
        if self.operation not in _CHANGES or any(self.counts(_LEAVES_ROWS.get(self.operation, ()))):
            return False
        return self.changes_rows or self.operation in (*_WRITES, *_REPLACES)


def read_histories(tables: Sequence[Table], versions: bool) -> Steps[MetadataByTable]:
    """Find when each table last changed. If a page of history has no change, fetch a longer one."""
    results: MetadataByTable = {}
    maybe_empty = []
    for limit, batch_size in _PAGES:
        for batch in chunked([table for table in tables if table not in results], batch_size):
            pages = yield from bisect_failures(batch, partial(_read_commits, limit))
            for table, page in pages.items():
                if isinstance(page, ReadError):
                    results[table] = NO_TIME if _HAS_NO_HISTORY.search(str(page)) else page
                elif metadata := _last_change(page, is_complete=limit is None or len(page) < limit):
                    results[table] = metadata
                    if page and _may_be_empty(page):
                        maybe_empty.append(table)
                    if versions and page:
                        results[table] = yield from attempt(_with_version(table, metadata, page[0]))
    return (yield from mark_empty(results, maybe_empty, "databricks"))


def newest_commits(tables: Sequence[Table]) -> Steps[dict[Table, Commit]]:
    """Read each table's newest commit of any kind. A table with no history is left out."""
    newest: dict[Table, Commit] = {}
    for batch in chunked(tables, _PAGES[0][1]):
        pages = yield from bisect_failures(batch, partial(_read_commits, 1))
        newest |= {
            table: page[0] for table, page in pages.items() if isinstance(page, list) and page
        }
    return newest


def change_times(table: Table, since: datetime) -> Steps[list[datetime]]:
    """Return the times of the commits that changed rows, oldest first."""
    try:
        commits = (yield from _read_commits(_MAX_COMMITS, [table]))[table]
    except ReadError as error:
        if _HAS_NO_HISTORY.search(str(error)):
            return []
        raise
    return sorted({commit.at for commit in commits if commit.changes_rows and commit.at >= since})


def rows_written(table: Table) -> Steps[list[tuple[datetime, int]]]:
    """Return each commit's time and rows, oldest first. There are none if a write has no count."""
    commits = (yield from _read_commits(_MAX_COMMITS, [table]))[table][::-1]
    counts = [(commit, commit.counts(_LEAVES_ROWS.get(commit.operation, ()))) for commit in commits]
    if any(commit.operation in _LEAVES_ROWS and not rows for commit, rows in counts):
        return []
    return [(commit.at, sum(rows)) for commit, rows in counts]


def _last_change(commits: Sequence[Commit], is_complete: bool) -> Metadata | None:
    """Find the last change in these commits, newest first. None means older ones are needed."""
    for commit in commits:
        if commit.changes_rows:
            # With no metrics it may have been an empty commit, unless it replaced all the rows.
            certain = commit.counts(_CHANGES[commit.operation]) or commit.operation in _REPLACES
            doubtful = Metadata(commit.at, caveats=("may_be_too_new",), size="")
            return Metadata(commit.at) if certain else doubtful
    if not commits:
        return NO_TIME
    if commits[-1].version > 0:
        bound = Metadata(reason="history_expired", modified_before=commits[-1].at)
        return bound if is_complete else None
    # The whole history shows no write, so any rows came with a commit that doesn't say so.
    writers = [commit for commit in commits if commit.operation in _MAY_WRITE]
    if len(writers) == 1:
        return Metadata(writers[0].at)
    latest = (writers or commits)[0].at
    return Metadata(reason="history_expired", modified_before=latest, detail=_UNKNOWN_WRITER)


def _may_be_empty(commits: Sequence[Commit]) -> bool:
    """Whether the last change may have left no rows. The history has no row count to tell."""
    deciding = (commit for commit in commits if commit.may_empty or commit.changes_rows)
    return all(commit.may_empty for commit in islice(deciding, 1))


def _read_commits(limit: int | None, tables: Sequence[Table]) -> Steps[dict[Table, list[Commit]]]:
    """Read up to `limit` commits of each table, newest first, in one statement."""
    # sqlglot can't express DESCRIBE HISTORY, so it renders only the names.
    rows = yield "\nUNION ALL\n".join(
        f"SELECT {index} AS n, version, UNIX_MICROS(timestamp) AS micros, operation, "
        "TO_JSON(operationMetrics) AS metrics "
        f"FROM (DESCRIBE HISTORY {table.sql('databricks')}{f' LIMIT {limit}' if limit else ''})"
        for index, table in enumerate(tables)
    )
    pages: dict[Table, list[Commit]] = {table: [] for table in tables}
    for index, version, micros, operation, metrics in sorted(rows, key=lambda row: -row[1]):
        at = EPOCH + timedelta(microseconds=micros)
        pages[tables[index]].append(Commit(version, at, operation, json.loads(metrics or "{}")))
    return pages


def _with_version(table: Table, metadata: Metadata, newest: Commit) -> Steps[Metadata]:
    """Add the version. It includes the table's id, as a recreated table repeats its versions."""
    ((_, table_id, *_),) = yield f"DESCRIBE DETAIL {table.sql('databricks')}"
    version = SourceVersion.of("delta_version", newest.version, str(table), table_id)
    return replace(metadata, version=version)
