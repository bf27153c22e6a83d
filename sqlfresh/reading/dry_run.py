"""Works out what a scan would send, and checks names and SQL, without connecting."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from sqlfresh.checks.learning.estimate import WINDOW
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
from sqlfresh.reading.fields import Field, build_field
from sqlfresh.reading.load_history_sql import hourly_ranges_query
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
    patterns, chosen = _selected(declared, selection)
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


def learning_queries(
    declared: Sequence[DeclaredSource], selection: Selection
) -> Iterator[tuple[Connection, str]]:
    """Yield the queries that learning adds: for a source's past loads, then for its daily rows.

    The field is taken for a timestamp and `by` for a date, and a pattern's tables are shown as one.
    """
    patterns, named = _selected(declared, selection)
    stand_ins = [e.source(TablePlace(e.connection, None)) for e in patterns if e.connection]
    for purpose, query_of in (
        ("once, to learn from", _load_history_query),
        ("once a day, to count rows", _day_count_query),
    ):
        for source in (*stand_ins, *named):
            if source.connection and not source.in_lake:
                with suppress(SqlfreshError):  # `first_queries` reports a wrong name or wrong SQL
                    if sql := query_of(dialect_for(source.connection), source):
                        yield source.connection, f"/* {purpose} */ {sql}"


def _selected(
    declared: Sequence[DeclaredSource], selection: Selection
) -> tuple[list[DeclaredSource], list[Source]]:
    """Return the patterns that the selection may need, and the other sources that it selects."""
    patterns = [entry for entry in declared if entry.is_pattern and selection.may_need(entry)]
    named = [entry.source() for entry in declared if not entry.is_pattern]
    return patterns, selection.apply(named, declared, patterns)


def _load_history_query(dialect: Dialect, source: Source) -> str | None:
    learns = source.policy.learn and not source.policy.freshness
    if not (learns and (field := _field(dialect, source))):
        return None
    now = utc_now()
    sample = f"{now:%Y-%m-%d %H:%M:%S}" if _has_only_text(dialect) else now
    query = hourly_ranges_query(field, source, sample, now - WINDOW)
    return dialect.render(query) if query else None


def _day_count_query(dialect: Dialect, source: Source) -> str | None:
    volume, now = source.policy.volume, utc_now()
    if not (volume and volume.learn):
        return None
    own, today = _field(dialect, source), source.day_of(now)
    days = days_between(lookback_start(source, today), today)
    if volume.by and (by := _field(dialect, source, volume.by)):
        query = DayQuery(source, by, str(today) if _has_only_text(dialect) else "date", days, own)
    elif own:
        sample = f"{now:%Y-%m-%d %H:%M:%S}" if _has_only_text(dialect) else "instant"
        query = DayQuery(source, own, sample, days, is_own_field=True)
    else:
        return None
    return str(next(query.read(query.field)))


def _field(dialect: Dialect, source: Source, column: str | None = None) -> Field | None:
    """Return this column of a source's table or, with none, the field that dates the source."""
    timing = source.timing
    if not column and signal_for(dialect, timing) != "field":
        return None
    if not (column or timing.time_expression):
        column = timing.incremental_field[0]
    table = Table(f"<each table of {source.name}>")
    if source.location:
        table = dialect.table(source.location)
    return build_field(dialect, table, timing, column and Catalog(dialect).column_name(column))


def _has_only_text(dialect: Dialect) -> bool:
    """Whether the engine has no types for times."""
    return dialect.sqlglot_dialect == "sqlite"
