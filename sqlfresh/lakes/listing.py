"""Plain files: the newest one gives the time, and a digest of them all the version."""

import hashlib
from collections.abc import Iterable, Iterator

from sqlfresh.lakes import delta_log, iceberg
from sqlfresh.lakes.file_filter import FileFilter, holds_data
from sqlfresh.lakes.place import Place
from sqlfresh.lakes.storage import Entry, join, limited
from sqlfresh.model.readings import ReadError, Reading, SourceVersion
from sqlfresh.rules.commits import Change, dated
from sqlfresh.util.instants import Clock


def data_files(place: Place, *, refuse_tables: bool) -> Iterator[Entry]:
    """Raises if a lake table lies among them, since its folder holds dead files too."""
    selection = FileFilter(place.glob)
    start = len(join(place.root, ""))

    def enters(folder: str) -> bool:
        parent, _, name = folder[start:].rpartition("/")
        telling = refuse_tables and name in (delta_log.FOLDER, iceberg.FOLDER)
        return selection.reaches(parent if telling else folder[start:])

    for entry in limited(place.storage.walk(place.root, enters=enters)):
        if refuse_tables and (table := _table_of(entry.path)):
            kind, root = table
            if selection.reaches(root[start:]):
                raise mistaken_table(kind, place.origin + root)
        if selection.matches(entry.path[start:]) and holds_data(entry.name, entry.size):
            yield entry


def read_files(place: Place, files: Iterable[Entry], clock: Clock) -> Reading:
    # A sum of digests is the same in any order, so the listing is never held or sorted.
    total = 0
    times = []
    for entry in files:
        line = f"{entry.path}\0{entry.size}\0{entry.tag}".encode(errors="surrogateescape")
        total += int.from_bytes(hashlib.sha256(line).digest())
        times.append(entry.modified_at)
    digest = hashlib.sha256(str(total).encode()).hexdigest()
    version = SourceVersion.of("listing", digest[:16], str(place), digest)
    return dated(
        Reading(clock(), "file", version=version),
        map(Change, sorted(times, reverse=True)),
        if_empty="There are no data files; hidden, temporary and empty files don't count.",
    )


def mistaken_table(kind: str, table: str) -> ReadError:
    return ReadError(
        "query_failed",
        f"The path reaches into the {kind} table at {table}, whose files are also rewritten "
        "without new data. Point `path` at that table, or set `format: files` to list them anyway.",
    )


def _table_of(path: str) -> tuple[str, str] | None:
    """The kind and the folder of the table that this file is metadata of."""
    folder, _, name = path.rpartition("/")
    root, _, parent = folder.rpartition("/")
    if parent == delta_log.FOLDER:
        return "Delta", root
    if parent == iceberg.FOLDER and iceberg.is_metadata(name):
        return "Iceberg", root
    return None
