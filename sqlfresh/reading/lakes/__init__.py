"""Reads files, folders, Delta tables and Iceberg tables, without opening a data file."""

import time
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial
from importlib.util import find_spec
from threading import Event

from sqlfresh.dialects.base.commits import ChangeLog, change_times, reading_from_log
from sqlfresh.dialects.base.steps import T
from sqlfresh.errors import needs_extra
from sqlfresh.model.readings import NEVER_READ, LastRead, ReadError, Reading
from sqlfresh.model.sources import Connection, PathPlace, Source
from sqlfresh.reading.lakes import delta_log, files, iceberg, table_folders
from sqlfresh.reading.lakes.delta import read_delta
from sqlfresh.reading.lakes.paths import LakePath, local_path, open_path
from sqlfresh.util.durations import in_words
from sqlfresh.util.frozen import frozen
from sqlfresh.util.instants import Clock
from sqlfresh.util.threads import Limit, TimedOutError

_NO_OPTIONS = Connection("files", "files")


def require_libraries(source: Source) -> None:
    """Raise a ConfigError if the source needs the `lakes` extra and lacks it. Imports nothing."""
    if not isinstance(source.place, PathPlace):
        purpose, modules = "An Iceberg catalog", ["pyiceberg", "pyarrow"]
    elif (local := local_path(source.place.path)) is None:
        purpose, modules = "Object storage", ["obstore", "pyarrow"]
    elif find_spec("pyarrow") or source.place.format == "files":
        return
    else:
        checkpointed = any((local / delta_log.FOLDER).glob("*.parquet"))
        purpose, modules = "A Delta checkpoint", ["pyarrow"] if checkpointed else []
    with needs_extra("lakes", f"{purpose} (source '{source.name}')"):
        for module in modules:
            if find_spec(module) is None:
                raise ModuleNotFoundError(name=module)


def read_path(
    source: Source, clock: Clock, stop: Event | None = None, last: LastRead | None = None
) -> Reading:
    """Read a source's `path`, or its `location` in an Iceberg catalog. Raises ReadError."""
    return _read(source, clock, stop, partial(reading_from_log, last=last), last or NEVER_READ)


def commit_times(
    source: Source, since: datetime, clock: Clock, stop: Event | None = None
) -> list[datetime]:
    """Return the times of the commits that changed rows, oldest first. Raises ReadError.

    Plain files have none. The list goes back no further than the table's log does.
    """

    def times(log: ChangeLog) -> list[datetime]:
        return change_times(log, since) if log.reading.signal == "commit" else []

    return _read(source, clock, stop, times, NEVER_READ)


def _read(
    source: Source, clock: Clock, stop: Event | None, use: Callable[[ChangeLog], T], last: LastRead
) -> T:
    """Read the source's change log and pass it to `use`, all within the connection's timeout."""
    connection = source.connection or _NO_OPTIONS
    limit = Limit(connection.timeout.total_seconds(), stop or Event())

    def read() -> T:
        if isinstance(place := source.place, PathPlace):
            path = open_path(place.path, connection, partial(limit.check, time.monotonic()))
            needs_rows = source.policy.volume is not None
            return use(_PathReader(place, path, clock, needs_rows, last).read())
        from sqlfresh.reading.lakes.catalog import read_catalog_table

        return use(read_catalog_table(connection, str(source.location), clock))

    try:
        return limit.call(read)  # in a thread, as a dead mount can't be interrupted
    except TimedOutError:
        raise ReadError(
            "timeout",
            f"The read took longer than {in_words(connection.timeout)}. "
            "If it needs more, raise `timeout` on the source's connection.",
        ) from None
    except PermissionError as error:
        raise ReadError("denied", f"This user may not read {error.filename}.") from None
    except OSError as error:
        raise ReadError("query_failed", f"{source.location} could not be read: {error}") from None


@frozen
class _PathReader:
    """Tries a path as a file, a table and a folder, as far as its `format` allows."""

    place: PathPlace
    path: LakePath
    clock: Clock
    needs_rows: bool
    last: LastRead

    def read(self) -> ChangeLog:
        path = self.path
        if path.glob:
            if self.place.format in ("delta", "iceberg"):
                raise ReadError("query_failed", "A table's path can't be a glob. Name its folder.")
            return self._as_folder()
        # A bucket may deny access to a folder's own key while allowing everything below it.
        # So a name without a dot is tried as a file last, and one that ends in a slash never.
        if self.place.location.endswith("/") or not path.root:
            return self._as_table() or self._as_folder()
        if not path.storage.remote or "." in path.root.rpartition("/")[2]:
            return self._as_file() or self._as_table() or self._as_folder()
        try:
            return self._as_table() or self._as_folder()
        except ReadError as error:
            if error.reason == "missing_table" and (log := self._as_file()):
                return log
            raise

    def _as_file(self) -> ChangeLog | None:
        path, table_format = self.path, self.place.format
        if table_format == "delta" or not (entry := path.storage.stat(path.root)):
            return None
        if table_format == "iceberg" or (not table_format and iceberg.is_metadata(entry.path)):
            return iceberg.read_file(path, self.clock)
        entries = [entry] if files.holds_data(entry.name, entry.size) else []
        return files.read_files(path, entries, self.clock, is_folder=False)

    def _as_table(self) -> ChangeLog | None:
        path, storage, wanted = self.path, self.path.storage, self.place.format
        if wanted in (None, "delta") and (delta := delta_log.find_log(storage, path.root)):
            return read_delta(
                path,
                delta,
                self.clock,
                needs_rows=self.needs_rows,
                last_read_at=self.last.observed_at,
            )
        if wanted in (None, "iceberg") and (entries := iceberg.find_metadata(storage, path.root)):
            return iceberg.read_folder(path, entries, self.clock)
        if wanted is None or wanted == "files":
            return None
        expected = f"{delta_log.FOLDER}/" if wanted == "delta" else "metadata/*.metadata.json"
        raise ReadError(
            "missing_table",
            f"There is no {wanted.title()} table at {path}: it has no {expected}. "
            "Check `path` and `format`.",
        )

    def _as_folder(self) -> ChangeLog:
        path, detecting = self.path, self.place.format is None
        # In a bucket, looking above the path costs requests, so the answer stands for the day.
        today = self.clock().date()
        looks_above = detecting and self.last.cache.no_table_above_on != today
        if looks_above and (table := table_folders.table_above(path)):
            raise table_folders.inside_table_error(path, table)
        entries = files.data_files(path, refuse_tables=detecting)
        log = files.read_files(path, entries, self.clock, is_folder=True)
        if not log.changes and not path.storage.has_folder(path.root):
            raise ReadError("missing_table", f"There is nothing at {path.origin}{path.root}.")
        if looks_above and path.storage.remote:
            cache = replace(self.last.cache, no_table_above_on=today)
            return replace(log, reading=replace(log.reading, cache=cache))
        return log
