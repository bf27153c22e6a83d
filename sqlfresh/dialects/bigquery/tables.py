"""Reads when a BigQuery table changed, from __TABLES__, tables.get or TABLE_STORAGE.

Every table given to this module names its dataset.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from sqlglot import exp

from sqlfresh.dialects.base.catalog import missing_table
from sqlfresh.dialects.base.commits import from_millis
from sqlfresh.dialects.base.dialect import Metadata, MetadataByTable
from sqlfresh.dialects.base.names import Table, quoted
from sqlfresh.dialects.base.steps import Steps, attempt
from sqlfresh.dialects.bigquery.session import BigQuerySession, api
from sqlfresh.model.readings import Caveat, Failure, ReadError
from sqlfresh.util.batches import grouped
from sqlfresh.util.frozen import frozen
from sqlfresh.util.instants import EPOCH
from sqlfresh.util.text import sentence

STORED_TYPES = ("TABLE", "SNAPSHOT")  # in the API; the others read rows that lie elsewhere

_NO_TIME = Metadata(reason="no_time_source")
_CAVEATS: tuple[Caveat, ...] = ("may_be_too_new",)  # a new description moves the time too
_PLAIN_TABLE = 1  # in __TABLES__
_STORAGE_FIX = (
    "metadata_from: table_storage needs bigquery.tables.list on the project, and the option "
    "enable_info_schema_storage in the region."
)


@frozen
class Named(Metadata):
    """Metadata that says which table it describes. For a wildcard, that is the newest shard."""

    name: str = ""


@frozen
class FromApi(Named):
    """Metadata from tables.get, which already accounts for the streaming buffer."""

    buffered_since: datetime | None = None  # the oldest row in the streaming buffer


def from_dataset(tables: Sequence[Table]) -> Steps[MetadataByTable]:
    """Read one dataset's __TABLES__. That view is undocumented, so fall back to the API."""
    view = replace(tables[0], name="__TABLES__").expression()
    columns = "table_id", "type", "last_modified_time", "creation_time", "row_count", "size_bytes"
    query = exp.select(*columns).from_(view)
    try:
        rows = yield query.where(_is_named("table_id", tables)).sql("bigquery")
    except ReadError as error:
        if error.reason == "connection":
            raise
        return (yield from _each_from_api(tables))
    by_name = {
        name: _NO_TIME
        if table_type != _PLAIN_TABLE
        else Named(
            from_millis(modified),
            caveats=_CAVEATS,
            row_count=count or 0,
            size=size_text(from_millis(created), count, size),
            name=name,
        )
        for name, table_type, modified, created, count, size in rows
    }
    results = _match(tables, by_name)
    empty = [table for table, result in results.items() if _is_empty(result)]
    return results | (yield from _each_from_api(empty))


def from_storage(tables: Sequence[Table], location: str | None) -> Steps[MetadataByTable]:
    """Read TABLE_STORAGE, in one query for each region.

    https://cloud.google.com/bigquery/docs/information-schema-table-storage
    """
    results: MetadataByTable = {}
    regions: dict[str, list[Table]] = {}
    for dataset, group in grouped(tables, lambda table: table.schema).items():
        try:
            region = (
                location or (yield api(BigQuerySession.location, group[0].database, dataset))[0][0]
            )
        except ReadError as error:
            results |= dict.fromkeys(group, error)
        else:
            regions.setdefault(region.lower(), []).extend(group)
    for region, group in regions.items():
        results |= yield from _from_region(group, region)
    # The view leaves out views, external tables, and tables made in the last few minutes.
    unresolved = (table for table in tables if table not in results or _is_empty(results[table]))
    return results | (yield from _each_from_api(unresolved))


def _from_region(tables: Sequence[Table], region: str) -> Steps[MetadataByTable]:
    datasets = grouped(tables, lambda table: table.schema)
    view = information_schema(replace(tables[0], schema=f"region-{region}"), "TABLE_STORAGE")
    conditions = (
        exp.column("table_schema").eq(dataset).and_(_is_named("table_name", group))
        for dataset, group in datasets.items()
    )
    try:
        rows = yield (
            "SELECT table_schema, table_name, storage_last_modified_time, total_rows "
            f"FROM {view} "
            "WHERE NOT deleted AND table_type <> 'MATERIALIZED VIEW' "
            f"AND ({exp.or_(*conditions).sql('bigquery')})"
        )
    except ReadError as error:
        if not error.is_outage:
            reason: Failure = "denied" if error.reason == "denied" else "query_failed"
            error = ReadError(reason, f"{sentence(str(error))} {_STORAGE_FIX}")
        return dict.fromkeys(tables, error)
    results: MetadataByTable = {}
    for dataset, listed in grouped(rows, lambda row: row[0]).items():
        by_name = {name: Metadata(at, row_count=size if at else 0) for _, name, at, size in listed}
        results |= _match(datasets[dataset], by_name)
    return results


def from_api(table: Table) -> Steps[Metadata]:
    """Call tables.get. It is free, and nothing else has the exact type or the streaming buffer."""
    if table.name.endswith("*"):
        return (yield from _shards_from_api(table))
    (row,) = yield api(BigQuerySession.details, *path(table))
    table_type, modified, created, count, stored_bytes, buffered_since, buffered_rows = row
    if table_type not in STORED_TYPES or not modified:
        return _NO_TIME
    size = size_text(created, count, stored_bytes)
    if buffered_since:  # the count omits buffered rows, and the time may lag behind them
        modified, count = max(modified, buffered_since), None
        size += f", {buffered_rows or 0} buffered since {buffered_since.isoformat()}"
    return FromApi(
        modified,
        caveats=_CAVEATS,
        row_count=count,
        size=size,
        name=table.name,
        buffered_since=buffered_since,
    )


def size_text(created: datetime | None, count: int | None, stored_bytes: int | None) -> str:
    """Write what a load changes and a label doesn't, in the same way for each route."""
    seconds = (created or EPOCH).timestamp()
    return f"{count or 0} rows, {stored_bytes or 0} bytes, created {seconds:.3f}"


def with_buffer(table: Table, metadata: Metadata) -> Steps[Metadata]:
    """Account for the streaming buffer, which no view shows. If it can't be read, keep the time."""
    if isinstance(metadata, FromApi) or not metadata.modified_at:
        return metadata
    latest = yield from attempt(from_api(table))
    if not isinstance(latest, FromApi) or not latest.buffered_since:
        return metadata
    modified_at = max(metadata.modified_at, latest.buffered_since)
    written_at = metadata.written_at and max(metadata.written_at, latest.buffered_since)
    return replace(
        metadata, modified_at=modified_at, written_at=written_at, row_count=None, size=latest.size
    )


def information_schema(table: Table, view: str) -> str:
    """Write the name of a view of the information schema of this table's dataset."""
    parts = filter(None, [table.database, table.schema])
    return ".".join([*(quoted(part).sql("bigquery") for part in parts), "INFORMATION_SCHEMA", view])


def path(table: Table) -> tuple[str | None, str | None, str]:
    return table.database, table.schema, table.name


def _shards_from_api(wildcard: Table) -> Steps[Metadata]:
    """Find the newest shard. For the wildcard itself, tables.get answers with the current time."""
    listed = yield api(BigQuerySession.tables, wildcard.database, wildcard.schema)
    prefix = wildcard.name[:-1]
    names = [name for name, type_name in listed if name.startswith(prefix) and type_name == "TABLE"]
    if not names:
        raise missing_table(wildcard)
    for _, same_date in sorted(grouped(names, _shard_number).items(), reverse=True):
        shards = {}
        for name in same_date:
            shards[name] = yield from from_api(replace(wildcard, name=name))
        if not _is_empty(newest := _newest_shard(shards)):
            return replace(newest, row_count=None)
    return newest


def _each_from_api(tables: Iterable[Table]) -> Steps[MetadataByTable]:
    """Call tables.get for each table. After an outage, the rest get the same error."""
    results: MetadataByTable = {}
    outage = None
    for table in tables:
        results[table] = result = outage or (yield from attempt(from_api(table)))
        if isinstance(result, ReadError) and result.is_outage:
            outage = result  # the remaining tables would each wait just as long
    return results


def _is_empty(result: Metadata | ReadError) -> bool:
    """Whether the metadata shows no rows. The table may still be external, or be streaming."""
    return isinstance(result, Metadata) and result.row_count == 0


def _is_named(column: str, tables: Sequence[Table]) -> exp.Condition:
    """Build the filter for these tables' names. A wildcard matches by its prefix."""
    names = [table.name for table in tables if not table.name.endswith("*")]
    prefixes = (
        exp.StartsWith(this=exp.column(column), expression=exp.Literal.string(table.name[:-1]))
        for table in tables
        if table.name.endswith("*")
    )
    return exp.or_(*([exp.column(column).isin(*names)] if names else []), *prefixes, copy=False)


def _match(tables: Iterable[Table], by_name: Mapping[str, Metadata]) -> MetadataByTable:
    """Return each table's metadata. A wildcard gets that of its newest shard."""
    results: MetadataByTable = {}
    for table in tables:
        if table.name in by_name:
            results[table] = by_name[table.name]
        elif table.name.endswith("*"):
            prefix = table.name[:-1]
            if shards := {name: by_name[name] for name in by_name if name.startswith(prefix)}:
                count = sum(shard.row_count or 0 for shard in shards.values())
                newest = _newest_shard(shards)
                results[table] = newest if newest.reason else replace(newest, row_count=count)
    return results


def _newest_shard(shards: Mapping[str, Metadata]) -> Metadata:
    """Pick the non-empty shard with the latest date in its name, so that backfills don't count."""

    def rank(name: str) -> tuple[object, ...]:
        shard = shards[name]
        usable = not shard.reason, shard.row_count != 0
        return *usable, _shard_number(name), shard.modified_at or EPOCH

    name = max(shards, key=rank)
    newest = shards[name]
    return replace(newest, size=f"{name}: {newest.size}") if newest.size else newest


def _shard_number(name: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"[0-9]+", name)))
