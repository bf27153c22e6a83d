"""Gets each day's rows for the learned volume check, at the cost of one query a day at most."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime

from sqlfresh.checks.volume.arrival import DAY, day_start, days_between, is_count_due, usual_delay
from sqlfresh.checks.volume.merging import (
    Count,
    history_start,
    lookback_start,
    with_count,
    with_total,
)
from sqlfresh.dialects.base.catalog import Catalog
from sqlfresh.dialects.base.dialect import Dialect
from sqlfresh.dialects.base.names import Table
from sqlfresh.dialects.base.partitions import Partitioned
from sqlfresh.dialects.base.steps import Steps, attempt, in_zone
from sqlfresh.dialects.base.values import is_pattern
from sqlfresh.model.day_counts import CountFailure, CountKind, DayCounts
from sqlfresh.model.readings import ReadError, Reading
from sqlfresh.model.sources import Source, TablePlace
from sqlfresh.reading.day_count_sql import DayQuery, Sample, sample_of
from sqlfresh.reading.fields import Field, build_field, is_blank
from sqlfresh.reading.pool import Pool, Pools
from sqlfresh.reading.windows import read_all_partitions
from sqlfresh.state.volume_state import VolumeState
from sqlfresh.util.text import digest, sentence
from sqlfresh.util.threads import StoppedError, in_parallel

# The keys of counts that are not by a column.
_TOTALS = "totals"  # the row count that comes with the table's time
_LOG = "log"  # the rows that each commit wrote
_WHOLE_TABLE = "count"  # a daily COUNT(*), for a table with neither those nor a time column


def read_day_counts(
    wanted: Sequence[tuple[Source, Reading, VolumeState]], pools: Pools
) -> dict[str, Reading]:
    """Return the readings with their `day_counts`. Only the tables that are due are queried."""
    readings: dict[str, Reading] = {}
    due: dict[str, tuple[Source, DayCounts]] = {}
    for source, reading, known in wanted:
        counts, is_due = plan_count(source, reading, known)
        readings[source.name] = replace(reading, day_counts=counts)
        if counts and is_due:
            due[source.name] = source, counts

    def count_table(dialect: Dialect, source: Source) -> Steps[None]:
        reading = readings[source.name]
        counted = yield from count_days(dialect, source, reading, due[source.name][1])
        readings[source.name] = replace(reading, day_counts=counted)

    def count_tables(pool: Pool, sources: list[Source]) -> None:
        pool.run([count_table(pool.dialect, source) for source in sources])

    in_parallel(pools.each((source for source, _ in due.values()), count_tables), pools.stop)
    if pools.stop.is_set():
        raise StoppedError
    return readings


def plan_count(
    source: Source, reading: Reading, known: VolumeState
) -> tuple[DayCounts | None, bool]:
    """Return the counts as far as they are known without a query, and whether to send one."""
    counts, now = known.counts, reading.observed_at
    total = reading.listed_rows or reading.row_count
    key = _what_to_count(source, reading, has_total=total is not None)
    if key is None or (key == _LOG and counts and counts.key == _TOTALS):
        return counts, False  # a table that has lost its time or its total keeps what it had
    if not (counts and counts.key == key):
        first_day = history_start(source, source.day_of(now))
        kind: CountKind = "totals" if key in (_TOTALS, _WHOLE_TABLE) else "days"
        counts = DayCounts(kind=kind, key=key, counted_at=now, first_day=first_day)
    if key == _TOTALS:
        return with_total(source, reading, counts, total or 0), False
    is_short = bool(known.short_days) or known.judged_on is None
    return counts, is_count_due(source, reading, counts, is_short=is_short)


def _what_to_count(source: Source, reading: Reading, *, has_total: bool) -> str | None:
    """Choose where the days' rows come from. The answer is the key of the counts."""
    is_table = isinstance(source.place, TablePlace) and source.location and not source.in_lake
    if is_table and (by := day_column(source)):
        return f"by {by}"
    if reading.signal == "field":
        is_dated = reading.modified_at or reading.reason in ("empty", "no_rows_in_filter")
        is_usable = is_table and is_dated and "clock_value" not in reading.caveats
        return f"by {reading.column or 'time_expression'}" if is_usable else None
    if has_total:
        return _TOTALS
    if not (is_table and reading.modified_at):
        return None
    return {"metadata": _LOG, "changes": _WHOLE_TABLE}.get(reading.signal)


def count_days(
    dialect: Dialect, source: Source, reading: Reading, counts: DayCounts
) -> Steps[DayCounts]:
    """Count a table, and return its new counts. A failure is noted in them, and never raised."""
    counted = yield from attempt(_count(dialect, source, reading, counts))
    if not isinstance(counted, ReadError):
        return counted
    now, first_day = reading.observed_at, counts.first_day
    if counted.reason == "denied" and counts.key == _WHOLE_TABLE:  # its check needs no such grant
        return replace(
            counts, counted_at=now, first_day=source.day_of(now), rows=(None,), mark=None
        )
    message = sentence(dialect.connection.scrub(str(counted)))
    is_refused = isinstance(dialect, Partitioned) and dialect.is_too_wide(counted)
    if is_refused or counted.reason == "timeout":
        failure = CountFailure(now, message, "too_high")
        if not counts.rows:  # its past is too large, so learn as the days go by
            first_day = lookback_start(source, source.day_of(now))
    else:
        has_run = counted.reason in ("query_failed", "bad_value")
        failure = CountFailure(now, message, "some" if has_run else "none")
    return replace(counts, first_day=first_day, failure=failure, sample=None, mark=None)


def _count(
    dialect: Dialect, source: Source, reading: Reading, counts: DayCounts
) -> Steps[DayCounts]:
    table = dialect.table(reading.table or source.location or "")
    mark = _mark_of(reading)
    is_unchanged = mark is not None and mark == counts.mark
    if counts.kind == "totals":
        total = counts.rows[-1] if is_unchanged else (yield from dialect.count_rows(table))
        return replace(with_total(source, reading, counts, total or 0), mark=mark)
    days = days_to_count(source, counts, reading.observed_at)
    count = Count({day: 0 for day in days if day > source.day_of(counts.counted_at)})
    if is_unchanged:
        pass  # the days since the last count are empty, and the others are as they were
    elif counts.key == _LOG:
        count = yield from _count_from_log(dialect, table, source, days)
    elif query := (yield from _day_query(dialect, table, source, reading, counts, days)):
        has_sql = bool(source.timing.time_expression or source.timing.time_filter)
        steps = read_all_partitions(query.field, query.read)
        count = yield from in_zone(steps, dialect.session_zone(source), required=has_sql)
        counts = replace(counts, sample=query.sample, by_own_date=not query.is_own_field)
    counts = with_count(source, reading, counts, count)
    return replace(counts, mark=None if count.has_later_rows else mark)


def days_to_count(source: Source, counts: DayCounts, now: datetime) -> list[date]:
    """List the days of `lookback`, today, and any earlier ones that haven't been counted."""
    today = source.day_of(now)
    start = counts.first_day
    if counts.rows:
        known = [day for day, rows in counts.by_day().items() if rows or counts.kind == "days"]
        start = max(known, default=start)
    start = max(min(start, lookback_start(source, today)), history_start(source, today))
    return days_between(start, today)


def _mark_of(reading: Reading) -> str | None:
    """Digest whatever shows that a table hasn't changed, if the reading has such a thing."""
    quiet = reading.cache and reading.cache.quiet
    if not (quiet or reading.signal in ("metadata", "changes")):
        return None
    times = map(str, (reading.modified_at, reading.modified_before, reading.touched_at))
    return digest(quiet and quiet.mark, *times, reading.row_count, reading.size, reading.reason)


def day_column(source: Source) -> str | None:
    """Return the source's `volume.by`, if it learns its volume."""
    volume = source.policy.volume
    return volume.by if volume and volume.learn else None


def find_day_column(dialect: Dialect, table: Table, source: Source) -> Steps[str | None]:
    """Look up the column that `volume.by` names. Raises ReadError if the table lacks it."""
    if not (by := day_column(source)):
        return None
    try:
        return (yield from Catalog(dialect).pick_column(table, [by], None))
    except ReadError as error:
        if source.discovered_by and error.reason == "missing_column":
            return None  # only some of a pattern's tables need have the column
        raise


def _day_query(
    dialect: Dialect,
    table: Table,
    source: Source,
    reading: Reading,
    counts: DayCounts,
    days: Sequence[date],
) -> Steps[DayQuery | None]:
    """Find the column that dates the rows, and how it writes a time. None if it has no values."""
    timing = source.timing
    own = build_field(dialect, table, timing, reading.column) if reading.signal == "field" else None
    name = yield from find_day_column(dialect, table, source)
    field = build_field(dialect, table, timing, name) if name else own
    if field is None or (field is own and not (reading.modified_at or counts.sample)):
        return None
    is_own = own is not None and own.column == field.column
    sample = counts.sample
    if is_own and reading.value is not None:
        sample = sample_of(reading.value)
    if sample is None and (sample := (yield from _sample(field))) is None:
        return None
    has_stamp = own and not is_own and not is_pattern(timing.time_format)
    return DayQuery(source, field, sample, days, own if has_stamp else None, is_own)


def _sample(field: Field) -> Steps[Sample | None]:
    dialect = field.dialect
    if isinstance(dialect, Partitioned):  # its catalog is free, whereas a MAX is billed
        column = yield from dialect.window_column(field.table, field.column)
        if column and column.name == field.column:
            return column.type

    def read_max(whole: Field) -> Steps[object]:
        return (yield dialect.render(whole.select_max()))[0][0]

    value = yield from read_all_partitions(field, read_max)
    return None if is_blank(value) else sample_of(value)


def _count_from_log(
    dialect: Dialect, table: Table, source: Source, days: Sequence[date]
) -> Steps[Count]:
    """Add up the rows that each day's commits wrote, on an engine that logs them."""
    writes = yield from dialect.rows_written(table)
    if not writes:
        return Count({})
    oldest = source.day_of(writes[0][0])  # the log may have lost some of that day's commits
    rows = {day: 0 for day in days if day > oldest or day == days[-1]}
    last_writes: dict[date, datetime] = {}
    for at, written in writes:
        if written and (day := source.day_of(at)) in rows:
            rows[day] += written
            last_writes[day] = at
    last_writes.pop(days[-1], None)
    delays = [
        (at - day_start(source, day + DAY)).total_seconds() for day, at in last_writes.items()
    ]
    return Count(rows, usual_delay(delays))
