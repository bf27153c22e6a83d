"""Finds the newest checkpoint and commits of a Delta table, and parses their actions.

https://github.com/delta-io/delta/blob/master/PROTOCOL.md#delta-log-entries
"""

import io
import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from typing import Any, TypeAlias
from urllib.parse import unquote

from sqlfresh.errors import needs_extra
from sqlfresh.reading.lakes.storage import Entry, Storage, contents, damaged, join, limited, parsing
from sqlfresh.util.frozen import frozen

FOLDER = "_delta_log"

Action: TypeAlias = dict[str, Any]

SMALL_FILE_BYTES = 8 * 2**20  # a checkpoint file up to this size is fetched in one request

_TABLE_COLUMNS = ["metaData.id", "protocol", "sidecar.path", "sidecar.sizeInBytes"]
_FILE_COLUMNS = ["add.path", "add.stats", "add.stats_parsed.numRecords", "add.deletionVector"]

_COMMIT = re.compile(r"(\d{20})\.json")
_CHECKPOINT = re.compile(
    r"(\d{20})\.checkpoint(?:\.\d{10}\.(\d{10})|(\.[0-9a-fA-F-]{36}))?\.(?:parquet|json)"
)


@frozen
class Log:
    """The files that make up a Delta table's current state."""

    folder: str
    checkpoint: tuple[Entry, ...]  # the parts of the newest complete checkpoint, if any
    tail: range  # the versions of the commits after it
    written_at: Mapping[int, datetime]  # the time of each commit's file, by version

    @property
    def version(self) -> int:
        return self.tail.stop - 1

    def commit_path(self, version: int) -> str:
        return join(self.folder, f"{version:020}.json")


def find_log(storage: Storage, table: str) -> Log | None:
    """Find the log of the Delta table in this folder, or None if there is no table."""
    folder = join(table, FOLDER)
    after = _list_from(storage, folder)
    commits, checkpoints, listed = _list(storage, folder, after)
    if after and not checkpoints:
        commits, checkpoints, listed = _list(storage, folder, "")
    if not commits and not checkpoints:
        if listed or (not storage.remote and storage.has_folder(folder)):
            raise damaged(folder, "it has no commits")
        return None
    base = max(checkpoints, default=-1)
    tail = range(base + 1, max({*commits, base}) + 1)
    if (missing := next((version for version in tail if version not in commits), None)) is not None:
        raise damaged(folder, f"commit {missing} is missing")
    return Log(folder, checkpoints.get(base, ()), tail, commits)


def parse_actions(data: bytes) -> list[Action]:
    actions = [json.loads(line) for line in data.splitlines() if line.strip()]
    if not actions:
        raise ValueError("it is empty")
    return actions


def _list_from(storage: Storage, folder: str) -> str:
    """Return where to start listing. `_last_checkpoint` only saves work; a bad one is ignored."""
    if file := storage.read(join(folder, "_last_checkpoint")):
        with suppress(ValueError, LookupError, TypeError):
            return join(folder, f"{json.loads(file[1])['version']:020d}")
    return ""


def _list(
    storage: Storage, folder: str, after: str
) -> tuple[dict[int, datetime], dict[int, tuple[Entry, ...]], bool]:
    """Return the commits, the complete checkpoints by version, and whether any file was listed."""
    commits = {}
    parts: defaultdict[tuple[int, int, str], list[Entry]] = defaultdict(list)
    listed = False
    for entry in limited(storage.walk(folder, after=after, enters=lambda _: False)):
        listed = True
        name = entry.path[len(folder) + 1 :]
        if commit := _COMMIT.fullmatch(name):
            commits[int(commit[1])] = entry.modified_at
        elif part := _CHECKPOINT.fullmatch(name):
            parts[int(part[1]), int(part[2] or 1), part[3] or ""].append(entry)
    checkpoints = {
        version: tuple(entries)
        for (version, count, _), entries in parts.items()
        if len(entries) == count
    }
    return commits, checkpoints, listed


def checkpoint_actions(storage: Storage, log: Log, *, with_files: bool) -> Iterator[Action]:
    """Yield the table's own actions and, `with_files`, an `add` for each data file.

    The checkpoint may be classic, multi-part, or V2 with sidecars.
    """
    columns = _TABLE_COLUMNS + (_FILE_COLUMNS if with_files else [])
    for part in log.checkpoint:
        for action in _actions(storage, part.path, part.size, columns):
            yield action
            if with_files and (sidecar := action.get("sidecar")):
                name = unquote(sidecar["path"].rpartition("/")[2])
                path = join(log.folder, f"_sidecars/{name}")
                yield from _actions(storage, path, sidecar["sizeInBytes"], _FILE_COLUMNS)


def _actions(storage: Storage, path: str, size: int, columns: list[str]) -> Iterator[Action]:
    if path.endswith(".json"):
        with parsing(path):
            yield from parse_actions(contents(storage, path))
        return
    with needs_extra("lakes", "Reading a Delta checkpoint"):
        import pyarrow.parquet  # type: ignore[import-untyped]

    file: Any = (
        pyarrow.BufferReader(contents(storage, path))
        if size <= SMALL_FILE_BYTES
        else _RangedFile(storage, path, size)
    )
    try:
        parquet = pyarrow.parquet.ParquetFile(file, pre_buffer=False)
        for batch in parquet.iter_batches(columns=columns, use_threads=False):
            for action_type, column in zip(batch.schema.names, batch.columns, strict=True):
                if column.null_count < len(column):
                    yield from ({action_type: body} for body in column.drop_null().to_pylist())
    except (pyarrow.ArrowException, OSError) as error:
        raise damaged(path, str(error)) from None


class _RangedFile(io.RawIOBase):
    """Lets pyarrow fetch only the columns that it needs from a large checkpoint."""

    def __init__(self, storage: Storage, path: str, size: int) -> None:
        self._storage = storage
        self._path = path
        self._size = size
        self._position = 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET, /) -> int:
        self._position = offset + (0, self._position, self._size)[whence]
        return self._position

    def read(self, size: int = -1, /) -> bytes:
        data = self._storage.read_range(self._path, self._position, size)
        self._position += len(data)
        return data
