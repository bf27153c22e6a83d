"""Finds out what a path is, and hands it to the right reader."""

import re
from contextlib import suppress
from dataclasses import replace
from importlib.util import find_spec

from sqlfresh.errors import needs_extra
from sqlfresh.lakes import delta_log, iceberg, listing
from sqlfresh.lakes.delta import read_delta
from sqlfresh.lakes.file_filter import holds_data
from sqlfresh.lakes.place import Place, local_path, locate
from sqlfresh.lakes.time_limit import Deadline
from sqlfresh.model.readings import ReadError, Reading
from sqlfresh.model.sources import Connection, PathPlace, Source
from sqlfresh.util.instants import Clock

_NO_OPTIONS = Connection("files", "files")

# The folders of a table that someone might take for a source: partitions, and Iceberg's `data`.
_INSIDE_TABLE = re.compile(r"(?:/data)?(?:/[^/]+=[^/]*)*$")


def require_libraries(source: Source) -> None:
    """Raise the missing-extra ConfigError now, without paying for the imports."""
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


def read_path(source: Source, clock: Clock) -> Reading:
    """Read a source's `path`, or its `location` in an Iceberg catalog. Raises ReadError."""
    connection = source.connection or _NO_OPTIONS
    deadline = Deadline(connection.timeout)

    def read() -> Reading:
        if isinstance(source.place, PathPlace):
            return _read_place(locate(source.place.path, connection, deadline), source, clock)
        from sqlfresh.lakes.catalog import read_catalog_table

        return read_catalog_table(connection, str(source.location), clock)

    try:
        reading = deadline.run(read)
    except PermissionError as error:
        raise ReadError("denied", f"This user may not read {error.filename}.") from None
    except OSError as error:
        raise ReadError("query_failed", f"{source.location} could not be read: {error}") from None
    if reading.row_count == 0 and source.policy.on_empty == "stale":
        return replace(reading, modified_at=None, reason="empty", detail="The table has no rows.")
    return reading


def _read_place(place: Place, source: Source, clock: Clock) -> Reading:
    if place.glob:
        if _format(source) in ("delta", "iceberg"):
            raise ReadError("query_failed", "A table's path can't be a glob. Name its folder.")
        return _read_folder(place, source, clock)
    # Asking a bucket about a folder's own name can be denied where all below it is allowed.
    # So a name without a dot is tried as a file last, and one that ends in a slash never.
    may_be_file = not str(source.location).endswith("/") and bool(place.root)
    file_first = not place.storage.remote or "." in place.root.rpartition("/")[2]
    if may_be_file and file_first and (reading := _read_file(place, source, clock)):
        return reading
    try:
        return _read_table(place, source, clock) or _read_folder(place, source, clock)
    except ReadError as error:
        may_be_file &= not file_first and error.reason == "missing_table"
        if may_be_file and (reading := _read_file(place, source, clock)):
            return reading
        raise


def _read_file(place: Place, source: Source, clock: Clock) -> Reading | None:
    if _format(source) == "delta" or not (entry := place.storage.stat(place.root)):
        return None
    if _format(source) == "iceberg" or (not _format(source) and iceberg.is_metadata(entry.name)):
        return iceberg.read_file(place, clock)
    files = [entry] if holds_data(entry.name, entry.size) else []
    return listing.read_files(place, files, clock)


def _read_table(place: Place, source: Source, clock: Clock) -> Reading | None:
    storage = place.storage
    if _format(source) in (None, "delta") and (log := delta_log.find_log(storage, place.root)):
        needs_rows = source.policy.volume is not None or source.policy.on_empty == "stale"
        return read_delta(place, log, clock, needs_rows=needs_rows)
    if _format(source) in (None, "iceberg") and (
        files := iceberg.find_metadata(storage, place.root)
    ):
        return iceberg.read_folder(place, files, clock)
    if _format(source) in (None, "files"):
        return None
    sought = f"{delta_log.FOLDER}/" if _format(source) == "delta" else "metadata/*.metadata.json"
    raise ReadError(
        "missing_table",
        f"There is no {str(_format(source)).title()} table at {place}: it has no {sought}. "
        "Check `path` and `format`.",
    )


def _read_folder(place: Place, source: Source, clock: Clock) -> Reading:
    detecting = _format(source) is None
    if detecting:
        _refuse_part_of_table(place)
    reading = listing.read_files(place, listing.data_files(place, refuse_tables=detecting), clock)
    if reading.reason == "empty" and not place.storage.has_folder(place.root):
        raise ReadError("missing_table", f"There is nothing at {place.origin}{place.root}.")
    return reading


def _format(source: Source) -> str | None:
    return source.place.format if isinstance(source.place, PathPlace) else None


def _refuse_part_of_table(place: Place) -> None:
    table = _INSIDE_TABLE.sub("", place.root)
    if table == place.root:
        return
    kind = None
    with suppress(ReadError, PermissionError):  # the right to read may start at the path
        if delta_log.find_log(place.storage, table):
            kind = "Delta"
        elif iceberg.find_metadata(place.storage, table):
            kind = "Iceberg"
    if kind:
        raise listing.mistaken_table(kind, place.origin + table)
