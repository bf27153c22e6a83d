"""Reads how a BigQuery table is partitioned, and when its partitions were written.

Every table given to this module names its dataset.
https://cloud.google.com/bigquery/docs/information-schema-partitions
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime

from sqlglot import exp

from sqlfresh.dialects.base.dialect import Metadata
from sqlfresh.dialects.base.names import Table
from sqlfresh.dialects.base.partitions import WindowColumn
from sqlfresh.dialects.base.steps import Steps, attempt
from sqlfresh.dialects.bigquery.session import BigQuerySession, api
from sqlfresh.dialects.bigquery.tables import FromApi, Named, from_api, information_schema, path
from sqlfresh.model.read_cache import FieldType
from sqlfresh.model.readings import ReadError
from sqlfresh.util.batches import chunked

_TIME_TYPES: dict[str, FieldType] = {"TIMESTAMP": "instant", "DATETIME": "zoneless", "DATE": "date"}
_YEAR_START = "0000010100"  # completes an id, which is YYYY, YYYYMM, YYYYMMDD or YYYYMMDDHH
_MAX_TABLES = 1000  # in one query of PARTITIONS


def last_data_write(table: Table) -> Steps[datetime | None]:
    """Read when rows were last written or streamed. For a wildcard, that is its newest shard's."""
    latest = yield from from_api(table)
    if not isinstance(latest, FromApi):
        return None
    written = yield from attempt(_last_writes(table, [latest.name]))
    if isinstance(written, ReadError):
        if not latest.buffered_since:
            raise written
        return latest.buffered_since
    return max(filter(None, [written.get(latest.name), latest.buffered_since]), default=None)


def with_data_writes(
    dataset: Table, unproven: Mapping[Table, Metadata]
) -> Steps[dict[Table, Metadata]]:
    """Add the last write of data to the metadata of tables of one dataset."""
    named = {table: entry for table, entry in unproven.items() if isinstance(entry, Named)}
    written = yield from _last_writes(dataset, sorted({entry.name for entry in named.values()}))
    proven: dict[Table, Metadata] = {}
    for table, entry in named.items():
        if at := written.get(entry.name):
            streamed_at = entry.buffered_since if isinstance(entry, FromApi) else None
            proven[table] = replace(entry, written_at=max(at, streamed_at or at))
    return proven


def window_column(table: Table, field: str | None) -> Steps[WindowColumn | None]:
    """Find the partition column. Else take the field, as a view or a clustered table may prune."""
    columns = yield api(BigQuerySession.partitioning, *path(table))
    usable = [name for name, _, partitions in columns if partitions and table.name[-1] != "*"]
    wanted = (usable[0] if usable else field or "").lower()
    for name, type_name, _ in columns:
        if name.lower() == wanted and type_name in _TIME_TYPES:
            return WindowColumn(name, _TIME_TYPES[type_name])
    return None


def first_written(table: Table, after: datetime) -> Steps[datetime | None]:
    """Return the start of the earliest partition that was written after a time."""
    ((first,),) = yield (
        f"SELECT MIN(partition_id) {_partitions_of(table, [table.name])} "
        f"AND last_modified_time > CAST('{after.astimezone(UTC)}' AS TIMESTAMP)"
    )
    if not (first and first.isdigit()):  # __NULL__ and __UNPARTITIONED__ sort after any date
        return None
    return datetime.strptime(f"{first}{_YEAR_START[len(first) :]}Z", "%Y%m%d%H%z")


def _last_writes(dataset: Table, names: Sequence[str]) -> Steps[dict[str, datetime | None]]:
    """Read when a partition of each of these tables was last written."""
    written: dict[str, datetime | None] = {}
    for batch in chunked(names, _MAX_TABLES):
        source = _partitions_of(dataset, batch)
        rows = yield f"SELECT table_name, MAX(last_modified_time) {source} GROUP BY table_name"
        written |= {row[0]: row[1] for row in rows}
    return written


def _partitions_of(dataset: Table, names: Sequence[str]) -> str:
    """Write the FROM and WHERE of a query on partitions. `dataset` is any table beside them."""
    is_named = exp.column("table_name").isin(*names).sql("bigquery")
    return f"FROM {information_schema(dataset, 'PARTITIONS')} WHERE {is_named}"
