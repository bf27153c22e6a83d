"""Marks the contents of BigQuery tables from tables.get, which runs no job and bills nothing."""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta

from sqlfresh.dialects.base.dialect import ChangeMark
from sqlfresh.dialects.base.names import Table
from sqlfresh.dialects.base.steps import Steps
from sqlfresh.dialects.bigquery.session import BigQuerySession, api
from sqlfresh.dialects.bigquery.tables import STORED_TYPES, path, size_text
from sqlfresh.model.readings import ReadError


def read_marks(full_names: Mapping[Table, Table], now: datetime) -> Steps[dict[Table, ChangeMark]]:
    """Mark each table whose rows can't change unless its metadata does."""
    marks = {}
    for table, full_name in full_names.items():
        if table.name.endswith("*"):  # it would take a call for each shard
            continue
        try:
            mark = yield from _mark(full_name, now)
        except ReadError as error:
            if error.is_outage:
                break  # the remaining tables would each wait just as long
            continue
        if mark:
            marks[table] = mark
    return marks


def _mark(table: Table, now: datetime) -> Steps[ChangeMark | None]:
    (row,) = yield api(BigQuerySession.contents, *path(table))
    table_type, modified, created, count, size, may_trail, partition_unit, expiration_ms = row
    if table_type not in STORED_TYPES or not modified or may_trail:
        return None
    value = f"{modified.isoformat()} {size_text(created, count, size)}"
    if expiration_ms:
        # Queries lose a partition when it expires, which may be well before it is deleted.
        expired = now.astimezone(UTC) - timedelta(milliseconds=expiration_ms)
        value += f" {expired:%Y%m%d%H}" if partition_unit == "HOUR" else f" {expired:%Y%m%d}"
    return ChangeMark(value)
