"""What a scan would send first, worked out without connecting."""

from collections.abc import Sequence
from dataclasses import replace

from sqlfresh.dialects import dialect_for
from sqlfresh.dialects.patterns import match_tables
from sqlfresh.dialects.pools import by_connection
from sqlfresh.dialects.reader import Reader
from sqlfresh.dialects.steps import Steps, attempt
from sqlfresh.model.errors import ConfigError
from sqlfresh.model.instants import utc_now
from sqlfresh.model.readings import ReadError, Reading
from sqlfresh.model.sources import Connection, Source
from sqlfresh.rules.selection import Selection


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
