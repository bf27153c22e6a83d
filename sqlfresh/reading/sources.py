"""Reads any mix of sources, all connections at once. Every source gets exactly one reading."""

import logging
import re
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from sqlfresh.errors import ConfigError
from sqlfresh.model.readings import NEVER_READ, LastRead, ReadError, Reading
from sqlfresh.model.sources import Connection, Delegated, PathPlace, Source, Unreadable
from sqlfresh.reading.day_counts import day_column, find_day_column
from sqlfresh.reading.doubtful_loads import with_sure_time
from sqlfresh.reading.future_timestamps import ignore_once_future
from sqlfresh.reading.lakes import read_path, require_libraries
from sqlfresh.reading.planner import Deliver, Reader
from sqlfresh.reading.pool import Pool, Pools
from sqlfresh.util.batches import grouped
from sqlfresh.util.instants import Clock, utc_now
from sqlfresh.util.secrets import scrub, secrets_in
from sqlfresh.util.threads import StoppedError, in_parallel

Progress = Callable[[int, int], None]  # sources done, and sources in all

_log = logging.getLogger("sqlfresh")
_QUOTED = re.compile(r"""(?<!\w)['"].*['"]""", re.DOTALL)
_PATH_THREADS = 8  # for paths that have no connection to set `threads`


def read_sources(
    sources: Sequence[Source],
    clock: Clock = utc_now,
    versions: bool = False,
    *,
    dry: bool = False,
    progress: Progress | None = None,
    pools: Pools,
    last: Mapping[str, LastRead] = {},
    identify: bool = False,
) -> dict[str, Reading]:
    """Return a reading for each source, by name. Only a ConfigError is raised, before any read.

    `versions` also fetches versions and change counters. `dry` reads no rows. `last` is what
    earlier scans read, by source name. `identify` means that the readings will be stored, so it
    also fills in `Reading.table` and `Reading.cache`.
    """
    readings: dict[str, Reading] = {}

    def deliver(source: Source, reading: Reading) -> None:
        reading = ignore_once_future(reading, last.get(source.name) or NEVER_READ)
        readings[source.name] = _scrubbed(source, reading)
        if progress:
            progress(len(readings), len(sources))

    def read_tables(pool: Pool, tables: list[Source]) -> None:
        suggest = len(sources) == 1 and not versions  # a single source is probably being tried out
        reader = Reader(
            pool.dialect,
            clock,
            deliver,
            versions=versions,
            dry=dry,
            last=last,
            use_cache=identify,
            suggest=suggest,
        )
        pool.run(reader.read_marks(tables))
        pool.run(reader.first_round(tables))
        pool.run(reader.second_round)
        if dry:
            readings.update(_missing_day_columns(pool, reader, tables, readings))
        elif identify:
            readings.update(_with_table_names(pool, reader, tables, readings))

    in_lakes, in_databases = list[Source](), list[Source]()
    for source in sources:
        if isinstance(place := source.place, Unreadable):
            deliver(source, Reading(clock(), reason=place.reason, detail=place.message))
        elif isinstance(place, Delegated) and dry:
            deliver(source, Reading(clock(), "query"))
        elif not isinstance(place, Delegated):
            (in_lakes if source.in_lake else in_databases).append(source)
    work = pools.each(in_databases, read_tables)
    work += _path_workers(in_lakes, clock, deliver, pools, last)
    if not dry:
        _read_delegated(sources, clock, deliver, pools)
    in_parallel(work, pools.stop)
    if pools.stop.is_set():
        raise StoppedError
    return {source.name: readings[source.name] for source in sources}


def _table_names(pool: Pool, reader: Reader) -> dict[str, str]:
    """Return the full name of each source's table, by source name, as far as that can be found."""
    (names,) = pool.run([reader.identify()])
    return {} if isinstance(names, ReadError) else names


def _with_table_names(
    pool: Pool, reader: Reader, sources: Sequence[Source], readings: Mapping[str, Reading]
) -> dict[str, Reading]:
    """Return these sources' readings, each with the full name of its table."""
    names = _table_names(pool, reader)
    # Another login may spell the table differently from the one that its history has.
    named = names.keys() - {source.name for source in sources if source.home}
    return {name: replace(readings[name], table=names[name]) for name in named}


def _missing_day_columns(
    pool: Pool, reader: Reader, sources: Sequence[Source], readings: Mapping[str, Reading]
) -> dict[str, Reading]:
    """Return a failed reading for each source whose `volume.by` a scan would not find."""
    sources = [s for s in sources if s.location and day_column(s) and not readings[s.name].failed]
    dialect, names = pool.dialect, _table_names(pool, reader) if sources else {}
    lookups = [
        find_day_column(dialect, dialect.table(names.get(s.name) or s.location or ""), s)
        for s in sources
    ]
    failures = {}
    for source, outcome in zip(sources, pool.run(lookups), strict=True):
        if isinstance(outcome, ReadError):
            detail = f"volume.by: {outcome}"
            failure = replace(readings[source.name], reason=outcome.reason, detail=detail)
            failures[source.name] = _scrubbed(source, failure)
    return failures


def _read_delegated(
    sources: Sequence[Source], clock: Clock, deliver: Deliver, pools: Pools
) -> None:
    """Let other programs read their sources. Sessions close first, as dbt needs DuckDB's lock."""
    by_reader = grouped(
        sources, lambda source: source.place.read if isinstance(source.place, Delegated) else None
    )
    for read, group in by_reader.items():
        if read:
            pools.close()
            readings = read(group, clock, pools.stop)
            for source in group:
                deliver(source, readings[source.name])


def _path_workers(
    sources: Sequence[Source],
    clock: Clock,
    deliver: Deliver,
    pools: Pools,
    last: Mapping[str, LastRead],
) -> list[Callable[[], None]]:
    """Return worker functions that read files and lake tables, `threads` for each connection."""
    queues: dict[Connection | None, deque[Source]] = {}
    for source in sources:
        if source.connection and source.connection.problem:
            raise ConfigError(source.connection.problem)
        require_libraries(source)
        queues.setdefault(source.connection, deque()).append(source)

    def read(source: Source) -> Reading:
        try:
            reading = read_path(source, clock, pools.stop, last.get(source.name))
            return with_sure_time(source, reading, last.get(source.name) or NEVER_READ)
        except StoppedError:
            raise
        except ReadError as error:
            return Reading.of_failure(error, clock())
        except ConfigError as error:  # such as an extra that only this table's format needs
            return Reading(clock(), reason="query_failed", detail=str(error))
        except Exception as error:
            _log.debug("A read failed unexpectedly.", exc_info=True)
            detail = f"It could not be read: {error!r}"
            return Reading(clock(), reason="query_failed", detail=detail)

    def work(queue: deque[Source]) -> None:
        with suppress(IndexError):
            while not pools.stop.is_set():
                source = queue.popleft()
                deliver(source, read(source))

    return [
        partial(work, queue)
        for connection, queue in queues.items()
        for _ in range(min(len(queue), connection.threads if connection else _PATH_THREADS))
    ]


def _scrubbed(source: Source, reading: Reading) -> Reading:
    """Remove secrets from a reading's message."""
    if not reading.detail:
        return reading
    path = source.place.path if isinstance(source.place, PathPlace) else None
    detail = scrub(reading.detail, secrets_in(path))
    if (connection := source.connection) and source.in_lake:
        detail = connection.scrub(detail)
    elif connection:  # the pool scrubs driver errors; in our messages only quoted text is foreign
        detail = _QUOTED.sub(lambda quoted: connection.scrub(quoted[0]), detail)
    return replace(reading, detail=detail)
