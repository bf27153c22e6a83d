"""Chooses how each table is dated: by which column, or by the engine's count of writes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta

from sqlfresh.dialects.base.dialect import ChangeToken
from sqlfresh.dialects.base.names import Column, Table
from sqlfresh.dialects.base.time_columns import (
    LOADER_STAMPS,
    business_dates,
    names_a_load,
    names_a_write,
    time_columns,
)
from sqlfresh.model.readings import ReadError, Reading
from sqlfresh.model.sources import Connection, Source, TablePlace, Timing
from sqlfresh.reading.pool import Pools
from sqlfresh.reading.sources import read_sources
from sqlfresh.util.frozen import frozen
from sqlfresh.util.instants import utc_now

ColumnsByTable = Mapping[Table, Sequence[Column]]

_MAX_TRIES = 4  # columns of one table
_FURTHEST_ZONE = timedelta(hours=14)  # a time with no zone can seem to lie so far ahead
_MAX_DATE_LAG = timedelta(days=7)  # of a business date, behind the load that brought it
_NO_TIMES = ("all_null", "batch_value", "bad_value", "future_values")


@frozen
class Dating:
    """How one table is dated. With nothing set, it has no time of its own."""

    field: str | None = None
    business_date: str | None = None  # says which day a row belongs to, if the field doesn't
    by_changes: bool = False
    denied: bool = False  # the login may not read it


def by_names(columns: ColumnsByTable) -> dict[Table, Dating]:
    """Choose with no query, where reading rows costs money. Other times might lie in the future."""
    return {
        table: Dating(next(filter(names_a_write, time_columns(own)), None))
        for table, own in columns.items()
    }


def by_values(pools: Pools, connection: Connection, columns: ColumnsByTable) -> dict[Table, Dating]:
    """Choose each table's best column whose newest value is a time that has passed."""
    tried = _read(pools, connection, dict.fromkeys(columns), dry=True)
    candidates = {table: time_columns(own) for table, own in columns.items()}
    fields = _first_that_fits(
        pools, connection, candidates, lambda _, reading: _can_date_table(reading)
    )
    denied = {table for table in columns if (fields.get(table) or tried[table]).reason == "denied"}

    def is_recent(table: Table, reading: Reading) -> bool:
        loaded_at, day = fields[table].modified_at, reading.modified_at
        return bool(
            _can_date_table(reading) and loaded_at and day and loaded_at - day < _MAX_DATE_LAG
        )

    # A connector's tables all have a time of creation, and each would need an entry of its own.
    candidates = {
        table: business_dates(columns[table], with_events=field.lower() not in LOADER_STAMPS)
        for table, reading in fields.items()
        if (field := reading.column) and names_a_load(field)
    }
    days = _first_that_fits(pools, connection, candidates, is_recent)
    counted = _with_write_counters(pools, connection, [*(columns.keys() - fields.keys() - denied)])
    return {
        table: Dating(
            fields[table].column if table in fields else None,
            days[table].column if table in days else None,
            by_changes=table in counted,
            denied=table in denied,
        )
        for table in columns
    }


def _can_date_table(reading: Reading) -> bool:
    """Whether a column can date its table. A failed read, or a table with no rows, can't tell."""
    return reading.reason not in _NO_TIMES and {"future_values", "clock_value"}.isdisjoint(
        reading.caveats
    )


def _first_that_fits(
    pools: Pools,
    connection: Connection,
    candidates: Mapping[Table, Sequence[str]],
    fits: Callable[[Table, Reading], bool],
) -> dict[Table, Reading]:
    """Read each table's candidate columns in turn. Return the reading of the first that fits."""
    chosen: dict[Table, Reading] = {}
    for turn in range(_MAX_TRIES):
        columns = {
            table: names[turn]
            for table, names in candidates.items()
            if table not in chosen and turn < len(names)
        }
        for table, reading in _read(pools, connection, columns).items():
            if fits(table, reading):
                chosen[table] = replace(reading, column=columns[table])
    return chosen


def _read(
    pools: Pools, connection: Connection, columns: Mapping[Table, str | None], *, dry: bool = False
) -> dict[Table, Reading]:
    """Read a column of each table as a scan would. With none, only try the login's access."""
    dialect = pools[connection].dialect
    sources = {
        table: Source(
            dialect.location(table),
            TablePlace(connection, dialect.location(table)),
            Timing(incremental_field=(dialect.spell(column),) if column else ()),
        )
        for table, column in columns.items()
    }
    readings = read_sources(
        list(sources.values()), lambda: utc_now() + _FURTHEST_ZONE, dry=dry, pools=pools
    )
    return {table: readings[source.name] for table, source in sources.items()}


def _with_write_counters(pools: Pools, connection: Connection, tables: list[Table]) -> set[Table]:
    """Return the tables whose writes the engine counts. Views and standbys have no counters."""
    pool = pools[connection]
    dialect = pool.dialect
    if not (tables and dialect.has_change_tokens):
        return set()
    results = pool.run([dialect.change_tokens(batch) for batch in dialect.metadata_batches(tables)])
    tokens = (result.items() for result in results if not isinstance(result, ReadError))
    return {table for batch in tokens for table, token in batch if isinstance(token, ChangeToken)}
