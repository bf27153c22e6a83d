"""Reads when a source was loaded before scans began, so that it has a limit at once."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial

from sqlfresh.checks.learning.estimate import WINDOW
from sqlfresh.checks.learning.load_times import are_load_times
from sqlfresh.dialects.base.dialect import Dialect
from sqlfresh.dialects.base.steps import Steps, attempt, in_zone
from sqlfresh.model.readings import Past, ReadError, Reading
from sqlfresh.model.schedule import HOUR
from sqlfresh.model.sources import Delegated, Source
from sqlfresh.reading.fields import build_field
from sqlfresh.reading.lakes import commit_times
from sqlfresh.reading.load_history_sql import read_hourly_ranges
from sqlfresh.reading.pool import Pool, Pools
from sqlfresh.reading.sources import Progress
from sqlfresh.util.batches import chunked
from sqlfresh.util.instants import EPOCH
from sqlfresh.util.threads import StoppedError, in_parallel

_LAKE_THREADS = 8


def read_load_histories(
    wanted: Sequence[Source],
    readings: Mapping[str, Reading],
    pools: Pools,
    progress: Progress | None,
) -> dict[str, Past]:
    """Return each source's earlier load times. `readings` are those of the whole scan.

    A history that can't be read is empty, and is not asked for again: learning waits for scans.
    """
    # What another program reads for us has no history that we could ask for.
    histories = {source.name: Past() for source in wanted if isinstance(source.place, Delegated)}
    wanted = [source for source in wanted if source.name not in histories]

    def deliver(source: Source, history: Past) -> None:
        histories[source.name] = history
        if progress:
            progress(len(readings) + len(histories), len(readings) + len(wanted))

    def read_table(dialect: Dialect, source: Source) -> Steps[None]:
        history = yield from attempt(_table_history(dialect, source, readings[source.name]))
        deliver(source, Past() if isinstance(history, ReadError) else history)

    def read_tables(pool: Pool, tables: list[Source]) -> None:
        pool.run([read_table(pool.dialect, source) for source in tables])

    def read_lakes(lakes: Sequence[Source]) -> None:
        for source in lakes:
            deliver(source, _lake_history(source, readings[source.name], pools))

    lakes = [source for source in wanted if source.in_lake]
    work: list[Callable[[], None]] = [
        *pools.each((source for source in wanted if not source.in_lake), read_tables),
        *(partial(read_lakes, chunk) for chunk in chunked(lakes, len(lakes) // _LAKE_THREADS + 1)),
    ]
    in_parallel(work, pools.stop)
    if pools.stop.is_set():
        raise StoppedError
    return histories


def _table_history(dialect: Dialect, source: Source, reading: Reading) -> Steps[Past]:
    if reading.signal not in ("field", "metadata"):
        return Past()
    now, table = reading.observed_at, dialect.table(reading.table or source.location or "")
    if reading.signal == "metadata":
        return _of_commits((yield from dialect.commit_times(table, _window_start(reading))))
    field = build_field(dialect, table, source.timing, reading.column)
    read = read_hourly_ranges(field, source, reading.value, _window_start(reading), now)
    hours = yield from in_zone(read, dialect.session_zone(source))
    ranges = [(first.at.timestamp(), last.at.timestamp()) for first, last in hours]
    loads = not reading.day_ends_at and are_load_times(ranges, reading.column or "")
    return Past(tuple(sorted({int(last) for _, last in ranges})), loads)


def _lake_history(source: Source, reading: Reading, pools: Pools) -> Past:
    now = reading.observed_at
    if reading.signal == "commit":
        with suppress(Exception):  # whatever goes wrong, the source has its verdict already
            return _of_commits(
                commit_times(source, _window_start(reading), lambda: now, pools.stop)
            )
    return Past()


def _window_start(reading: Reading) -> datetime:
    """The past ends with the last load, however long ago that was."""
    return max(reading.modified_at or reading.observed_at, EPOCH + WINDOW) - WINDOW


def _of_commits(times: Sequence[datetime]) -> Past:
    """The last of each hour, as from a field: scans could not see more of a stream of commits."""
    seconds = sorted(int(time.timestamp()) for time in times)
    return Past(tuple({second // HOUR: second for second in seconds}.values()), are_loads=True)
