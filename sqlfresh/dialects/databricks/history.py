"""The newest commit that changed rows, from DESCRIBE HISTORY.

https://docs.databricks.com/aws/en/delta/history
"""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial

from sqlfresh.dialects.core.dialect import Metadata
from sqlfresh.dialects.core.names import Table
from sqlfresh.dialects.core.steps import Steps, attempt, bisect_failures
from sqlfresh.model.readings import ReadError, SourceVersion
from sqlfresh.util.batches import chunked
from sqlfresh.util.instants import EPOCH

NO_TIME = Metadata(reason="no_time_source")

# How many commits to ask for, and of how many tables at once. None is all that are kept.
_PAGES = ((20, 50), (500, 50), (None, 1))

_WRITTEN = ("numOutputRows", "numRemovedFiles")  # the second shows an overwrite with nothing
_MERGED = ("numTargetRowsInserted", "numTargetRowsUpdated", "numTargetRowsDeleted")
# The operations that can change rows, and the metrics that say whether one did. Any other counts
# as maintenance, so one that is unknown here can make a table look older, but never newer.
_CHANGES = {
    "WRITE": _WRITTEN,
    "STREAMING UPDATE": _WRITTEN,
    "COPY INTO": _WRITTEN,
    "CREATE TABLE AS SELECT": _WRITTEN,
    "REPLACE TABLE AS SELECT": _WRITTEN,
    "CREATE OR REPLACE TABLE AS SELECT": _WRITTEN,
    "MERGE": _MERGED,
    "UPDATE": ("numUpdatedRows",),
    "DELETE": ("numDeletedRows", "numRemovedFiles"),
    "RESTORE": ("numRestoredFiles", "numRemovedFiles"),
    "CLONE": (),  # a shallow one copies nothing, so its metrics don't tell
    "CONVERT": (),
}
_EMPTIES = ("TRUNCATE", "REPLACE TABLE", "CREATE OR REPLACE TABLE")
_REBUILDS = ("REPLACE TABLE AS SELECT", "CREATE OR REPLACE TABLE AS SELECT")
_HAS_NO_HISTORY = re.compile(
    "EXPECT_TABLE_NOT_VIEW|DESCRIBE_VIEW_HISTORY|(?:VIEW|STREAMING_TABLE)_OPERATION_NOT_ALLOWED"
    "|only supported for Delta|not a Delta table|expects a table"
)


@dataclass(frozen=True, slots=True)
class Commit:
    version: int
    at: datetime
    operation: str
    metrics: Mapping[str, str]


def read_histories(
    tables: Sequence[Table], versions: bool
) -> Steps[dict[Table, Metadata | ReadError]]:
    found: dict[Table, Metadata | ReadError] = {}
    for limit, at_once in _PAGES:
        for batch in chunked([table for table in tables if table not in found], at_once):
            pages = yield from bisect_failures(batch, partial(_pages, limit))
            for table, page in pages.items():
                if isinstance(page, ReadError):
                    found[table] = NO_TIME if _HAS_NO_HISTORY.search(str(page)) else page
                elif known := last_change(page, is_whole=limit is None or len(page) < limit):
                    found[table] = known
                    if versions and page:
                        found[table] = yield from attempt(_versioned(table, known, page[0]))
    return found


def last_change(commits: Sequence[Commit], is_whole: bool) -> Metadata | None:
    """From commits, newest first. None means that older ones must be looked at."""
    for commit in commits:
        if commit.operation in _EMPTIES:
            return Metadata(reason="empty", row_count=0)
        if commit.operation in _REBUILDS and commit.metrics.get("numOutputRows") == "0":
            return Metadata(reason="empty", detail="It was last rebuilt with no rows.")
        if commit.operation in _CHANGES:
            counts = [
                commit.metrics[key] for key in _CHANGES[commit.operation] if key in commit.metrics
            ]
            if not counts:  # it may have been an empty commit
                return Metadata(commit.at, caveats=("may_be_too_new",))
            if any(count != "0" for count in counts):
                return Metadata(commit.at)
    if not commits:
        return NO_TIME
    if commits[-1].version == 0:
        return Metadata(reason="empty", detail="No commit in its history has changed rows.")
    return Metadata(reason="history_expired", modified_before=commits[-1].at) if is_whole else None


def _pages(limit: int | None, tables: Sequence[Table]) -> Steps[dict[Table, list[Commit]]]:
    # sqlglot can't express DESCRIBE HISTORY, so it renders only the names.
    rows = yield "\nUNION ALL\n".join(
        f"SELECT {index} AS n, version, UNIX_MICROS(timestamp) AS micros, operation, "
        "TO_JSON(operationMetrics) AS metrics "
        f"FROM (DESCRIBE HISTORY {_name(table)}{f' LIMIT {limit}' if limit else ''})"
        for index, table in enumerate(tables)
    )
    pages: dict[Table, list[Commit]] = {table: [] for table in tables}
    for index, version, micros, operation, metrics in sorted(rows, key=lambda row: -row[1]):
        at = EPOCH + timedelta(microseconds=micros)
        pages[tables[index]].append(Commit(version, at, operation, json.loads(metrics or "{}")))
    return pages


def _versioned(table: Table, known: Metadata, newest: Commit) -> Steps[Metadata]:
    """A table that is dropped and made again repeats its versions, but not its id."""
    ((_, table_id, *_),) = yield f"DESCRIBE DETAIL {_name(table)}"
    version = SourceVersion.of("delta_version", newest.version, str(table), table_id)
    return replace(known, version=version)


def _name(table: Table) -> str:
    return table.expression().sql("databricks")
