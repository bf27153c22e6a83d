"""Recognises the folders of lake tables, so that no part of one is dated by its files' times."""

import re
from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from sqlfresh.model.readings import ReadError
from sqlfresh.reading.lakes import delta_log, iceberg
from sqlfresh.reading.lakes.paths import LakePath
from sqlfresh.reading.lakes.storage import Storage, join
from sqlfresh.util.threads import Task

_UUID = "[0-9a-f-]{36}"


class Table(NamedTuple):
    format: str  # such as "Delta"
    folder: str


# The folders in which table formats keep their metadata, and the files that prove it.
METADATA_FOLDERS = {
    delta_log.FOLDER: ("Delta", re.compile(".*")),
    iceberg.FOLDER: (
        "Iceberg",
        re.compile(rf"snap--?\d+-.+\.avro|version-hint\.text|{iceberg.NUMBERED.pattern}"),
    ),
    ".hoodie": ("Hudi", re.compile(r"hoodie\.properties")),
    "schema": ("Paimon", re.compile(r"schema-\d+")),
    "manifest": ("Paimon", re.compile(rf"manifest-list-{_UUID}-\d+")),
    "_versions": ("Lance", re.compile(r"\d+\.manifest")),
}
# Files that show a format among the data itself. DuckLake has no others, as its metadata is in a
# database: https://ducklake.select/docs/stable/duckdb/usage/paths
_AMONG_DATA = re.compile(
    rf"(?P<Hudi>\.hoodie_partition_metadata)|(?P<DuckLake>ducklake-{_UUID}(?:-delete)?\.)"
)
# The subfolders that tables make: `data`, partitions, and Paimon's buckets.
_SUBFOLDERS = re.compile(r"(?:/data)?(?:/[^/]+=[^/]*)*(?:/bucket-\d+)?$")
_READABLE = ("Delta", "Iceberg")
_MAX_LISTED = 10_000  # files of a folder that may be only named like a table's


def table_of(file: str) -> Table | None:
    """Return the table that this file belongs to, if its path shows that."""
    folder, _, name = file.rpartition("/")
    root, _, parent = folder.rpartition("/")
    if parent in METADATA_FOLDERS and (layout := METADATA_FOLDERS[parent])[1].fullmatch(name):
        return Table(layout[0], root)
    if iceberg.is_metadata(file):
        return Table("Iceberg", root if parent == iceberg.FOLDER else folder)
    if found := _AMONG_DATA.match(name):
        return Table(str(found.lastgroup), _SUBFOLDERS.sub("", folder))
    return None


def table_above(path: LakePath) -> Table | None:
    """Return the table that the path is a subfolder of, if any."""
    for folder in _ancestors(path):
        looks: list[tuple[str, Callable[[], bool]]] = []
        for name, (table_format, proof) in METADATA_FOLDERS.items():
            look = partial(_holds, path.storage, join(folder, name), proof)
            # In a bucket each is a request, so those of one folder are sent at once.
            looks.append((table_format, Task(look).result if path.storage.remote else look))
        if found := [table_format for table_format, holds in looks if holds()]:
            return Table(found[0], folder)
    return None


def inside_table_error(path: LakePath, table: Table) -> ReadError:
    """Build the error for a path that reaches into a lake table."""
    readable = table.format in _READABLE
    fix = "Point `path` at that table" if readable else "Read it through a SQL engine"
    return ReadError(
        "query_failed",
        f"The path reaches into the {table.format} table at {path.origin}{table.folder}, whose "
        f"files are also rewritten without new data. {fix}, or set `format: files` to list them "
        "anyway.",
    )


def _ancestors(path: LakePath) -> list[str]:
    """List the folders above a path, nearest first. The top of a bucket is the empty path."""
    if not path.storage.remote:
        return [folder.as_posix() for folder in Path(path.root).resolve().parents]
    names = path.root.split("/") if path.root else []
    return ["/".join(names[:depth]) for depth in reversed(range(len(names)))]


def _holds(storage: Storage, folder: str, proof: re.Pattern[str]) -> bool:
    """Whether the folder has such a file. The right to read may not reach this far up."""
    start = len(folder) + 1
    try:
        entries = islice(storage.walk(folder, enters=lambda _: False), _MAX_LISTED)
        return any(proof.fullmatch(entry.path[start:]) for entry in entries)
    except PermissionError:
        return False
    except ReadError as error:
        if error.reason != "denied":
            raise
        return False
