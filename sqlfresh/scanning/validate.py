"""Finding out whether a scan would work, without reading any table's rows."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace

from sqlfresh.dialects import dialect_for
from sqlfresh.dialects.core.patterns import match_tables
from sqlfresh.dialects.core.planner import Reader
from sqlfresh.dialects.core.pool import Pools, by_connection
from sqlfresh.dialects.core.steps import Steps, attempt
from sqlfresh.errors import ConfigError
from sqlfresh.model.readings import ReadError, Reading
from sqlfresh.model.settings import Settings
from sqlfresh.model.sources import Connection, Source
from sqlfresh.rules.selection import Selection
from sqlfresh.scanning.read import Progress, read_sources
from sqlfresh.scanning.resolve import resolve_sources
from sqlfresh.util.instants import utc_now


def validate_offline(settings: Settings, select: Sequence[str], exclude: Sequence[str]) -> None:
    """Parse every name and piece of SQL whose dialect is known. Needs no secret and no driver."""
    if all(source.connection.type for source in settings.sources if source.connection):
        first_queries(settings.sources, select, exclude)
    elif known := [one for one in settings.sources if one.connection and one.connection.type]:
        first_queries(known)


def try_sources(
    settings: Settings, select: Sequence[str], exclude: Sequence[str], progress: Progress | None
) -> list[tuple[Source, Reading]]:
    if settings.sinks:
        from sqlfresh.alerts.sinks import check_usable

        check_usable(settings.sinks)
    if settings.store:
        from sqlfresh.scanning.memory import Memory

        with closing(Memory(settings)) as memory:
            memory.history.runs(limit=1)  # raises if the store is out of reach, or too new
    with Pools() as pools:
        sources = resolve_sources(settings.sources, select, exclude, pools)
        readings = read_sources(sources, dry=True, progress=progress, pools=pools)
    return [(source, readings[source.name]) for source in sources]


def first_queries(
    declared: Sequence[Source], select: Sequence[str] = (), exclude: Sequence[str] = ()
) -> list[tuple[Connection, str]]:
    """Raises a ConfigError that lists every source whose names or SQL can't be parsed."""
    unlisted = [replace(one, problem="not listed") if one.discover else one for one in declared]
    chosen = Selection(select, exclude).apply(unlisted, declared)
    problems = [f"{one.name}: {one.problem}" for one in chosen if one.problem and not one.discover]

    def refused(source: Source, reading: Reading) -> None:
        if reading.failed:
            problems.append(f"{source.name}: {reading.detail}")

    def listing(pattern: Source, steps: Steps[object]) -> Steps[None]:
        if isinstance(error := (yield from attempt(steps)), ReadError):
            problems.append(f"{pattern.name}: {error}")

    queries = []
    for connection, sources in by_connection(one for one in chosen if not one.in_lake).items():
        if not connection.type:  # its whole URL is a variable that is not set
            raise ConfigError(connection.problem)
        dialect = dialect_for(connection)
        reads = [listing(one, match_tables(dialect, one, set())) for one in sources if one.discover]
        tables = [one for one in sources if not one.discover and not one.problem]
        reads += Reader(dialect, utc_now, refused).first_round(tables)
        firsts = dict.fromkeys(next(read, None) for read in reads)
        queries += [(connection, str(request)) for request in firsts if request]
    if problems:
        raise ConfigError("\n".join(problems))
    return queries
