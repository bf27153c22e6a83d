"""Works out what a scan would send, and checks names and SQL, without connecting."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from sqlfresh.checks.volume.arrival import days_between
from sqlfresh.checks.volume.merging import lookback_start
from sqlfresh.dialects import dialect_for
from sqlfresh.dialects.base.catalog import Catalog
from sqlfresh.dialects.base.dialect import Dialect
from sqlfresh.dialects.base.names import Table
from sqlfresh.dialects.base.steps import Steps, attempt
from sqlfresh.errors import ConfigError, SqlfreshError
from sqlfresh.model.readings import ReadError, Reading
from sqlfresh.model.selection import Selection
from sqlfresh.model.sources import (
    Connection,
    DeclaredSource,
    Pattern,
    Source,
    TablePlace,
    Unreadable,
)
from sqlfresh.reading.day_count_sql import DayQuery
from sqlfresh.reading.discover import list_pattern
from sqlfresh.reading.fields import build_field
from sqlfresh.reading.planner import Reader, signal_for
from sqlfresh.reading.pool import by_connection
from sqlfresh.util.instants import utc_now


def validate_offline(declared: Sequence[DeclaredSource], selection: Selection) -> None:
    """Parse every name and piece of SQL whose dialect is known. Needs no secret and no driver."""
    if not all(entry.connection.type for entry in declared if entry.connection):
        declared = [entry for entry in declared if entry.connection and entry.connection.type]
        selection = Selection()
        if not declared:
            return
    first_queries(declared, selection)


def first_queries(
    declared: Sequence[DeclaredSource], selection: Selection
) -> list[tuple[Connection, str]]:
    """Return what a scan would send first, worked out without connecting.

    Raises a ConfigError that lists every source whose names or SQL can't be parsed.
    """
    patterns = [entry for entry in declared if entry.is_pattern and selection.may_need(entry)]
    named = [entry.source() for entry in declared if not entry.is_pattern]
    chosen = selection.apply(named, declared, patterns)
    problems = []
    for source in chosen:
        if isinstance(source.place, Unreadable):
            problems.append(f"{source.name}: {source.place.message}")

    def collect_failure(source: Source, reading: Reading) -> None:
        if reading.failed:
            problems.append(f"{source.name}: {reading.detail}")

    def listing(name: str, steps: Steps[object]) -> Steps[None]:
        if isinstance(error := (yield from attempt(steps)), ReadError):
            problems.append(f"{name}: {error}")

    queries = []
    tables = by_connection(source for source in chosen if source.connection and not source.in_lake)
    listed = by_connection(patterns)
    for connection in {**listed, **tables}:
        if not connection.type:  # its whole URL is a variable that is not set
            raise ConfigError(connection.problem)
        dialect = dialect_for(connection)
        reads = [
            listing(entry.name, list_pattern(dialect, entry.place, set()))
            for entry in listed.get(connection, ())
            if isinstance(entry.place, Pattern)
        ]
        reads += Reader(dialect, utc_now, collect_failure).first_round(tables.get(connection, ()))
        requests = dict.fromkeys(next(read, None) for read in reads)
        queries += [(connection, str(request)) for request in requests if request]
    if problems:
        raise ConfigError("\n".join(problems))
    return queries


def day_count_queries(
    declared: Sequence[DeclaredSource], selection: Selection
) -> Iterator[tuple[Connection, str]]:
    """Yield the daily count of each source that learns its volume from a column.

    The field is taken for a timestamp and `by` for a date, and a pattern's tables are shown as one.
    """
    patterns = [entry for entry in declared if entry.is_pattern and selection.may_need(entry)]
    named = [entry.source() for entry in declared if not entry.is_pattern]
    stand_ins = [
        entry.source(TablePlace(entry.connection, None)) for entry in patterns if entry.connection
    ]
    for source in (*stand_ins, *selection.apply(named, declared, patterns)):
        volume, connection = source.policy.volume, source.connection
        if volume and volume.learn and connection and not source.in_lake:
            with suppress(SqlfreshError):  # a name or SQL that is wrong has been reported already
                if query := _day_query(dialect_for(connection), source, volume.by):
                    sql = next(query.read(query.field))
                    yield connection, f"/* once a day, to count rows */ {sql}"


def _day_query(dialect: Dialect, source: Source, by: str | None) -> DayQuery | None:
    timing, column_name, now = source.timing, Catalog(dialect).column_name, utc_now()
    table = Table(f"<each table of {source.name}>")
    if source.location:
        table = dialect.table(source.location)
    own = None
    if signal_for(dialect, timing) == "field":
        column = None if timing.time_expression else column_name(timing.incremental_field[0])
        own = build_field(dialect, table, timing, column)
    today = source.day_of(now)
    days = days_between(lookback_start(source, today), today)
    is_text = dialect.sqlglot_dialect == "sqlite"  # it has no types for times
    if by:
        field = build_field(dialect, table, timing, column_name(by))
        return DayQuery(source, field, str(today) if is_text else "date", days, own)
    sample = f"{now:%Y-%m-%d %H:%M:%S}" if is_text else "instant"
    return DayQuery(source, own, sample, days, is_own_field=True) if own else None
