"""Reads a Delta table's time, version and row count, from its log alone.

deltalake is not used: it replays the whole log, and its history tells only the name of each
operation, so an empty append would pass for new data.
"""

import json
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from itertools import chain, islice

from sqlfresh.dialects.base.commits import Change, ChangeLog, HistoryEnd, from_millis
from sqlfresh.model.readings import Reading, SourceVersion
from sqlfresh.reading.lakes.delta_log import (
    SMALL_FILE_BYTES,
    Action,
    Log,
    checkpoint_actions,
    parse_actions,
)
from sqlfresh.reading.lakes.delta_protocol import check_protocol, protocol_actions
from sqlfresh.reading.lakes.paths import LakePath
from sqlfresh.reading.lakes.storage import Storage, damaged, parsing
from sqlfresh.util.frozen import frozen
from sqlfresh.util.instants import Clock

# The most commits to read for a row count that no check needs: from a bucket, and from a disk.
_MAX_OPTIONAL_REQUESTS = 5
_MAX_OPTIONAL_READS = 200
# The most commits to fetch from a bucket in search of a change, before reporting only a bound.
_MAX_LOOKBACK = 1000
# Object stores keep whole seconds, and no two clocks quite agree.
_CLOCK_SKEW = timedelta(seconds=2)
# A read has surely seen the commits whose files are this much older than it.
_SURELY_SEEN = timedelta(minutes=15)


@frozen
class _Commit:
    """One parsed commit file of the log."""

    at: datetime
    has_time: bool  # false if only the file's modified time is known, which copying resets
    changes_rows: bool
    actions: list[Action]

    @property
    def adds(self) -> Iterator[Action]:
        return (action["add"] for action in self.actions if action.get("add"))

    @property
    def adds_rows(self) -> bool:
        """Whether it wrote a file with rows. One with a deletion vector may have none left."""
        changed = (add for add in self.adds if add["dataChange"])
        return any(_rows_in(add) != 0 and not _rows_deleted_from(add) for add in changed)


class _Commits:
    """Fetches commits. It caches the newest, as both the time and the row count need them."""

    def __init__(self, storage: Storage, log: Log) -> None:
        self._storage = storage
        self._log = log
        self._recent: dict[int, _Commit] = {}
        self.last_change: _Commit | None = None  # set once `history` reaches it

    def get(self, version: int) -> _Commit | None:
        if version in self._recent:
            return self._recent[version]
        path = self._log.commit_path(version)
        if not (file := self._storage.read(path)):
            return None
        entry, data = file
        with parsing(path):
            actions = parse_actions(data)
            at = _time(actions, entry.modified_at)
            changes_rows = any(map(_changes_rows, actions))
            commit = _Commit(at or entry.modified_at, at is not None, changes_rows, actions)
        if version >= self._log.version - _MAX_OPTIONAL_REQUESTS:
            self._recent[version] = commit
        return commit

    def actions(self, versions: Iterable[int]) -> Iterator[Action]:
        for version in versions:
            if not (commit := self.get(version)):
                raise damaged(self._log.folder, f"commit {version} is missing")
            yield from commit.actions

    def history(self) -> Iterator[Change | HistoryEnd]:
        """Yield the commits that changed rows, newest first, then a HistoryEnd if the log ends."""
        log = self._log
        has_files = False
        oldest = min((part.modified_at for part in log.checkpoint), default=None)
        for version in range(log.version, -1, -1):
            too_far = self._storage.remote and log.version - version >= _MAX_LOOKBACK
            if too_far or not (commit := self.get(version)):
                if oldest is None:
                    raise damaged(log.folder, f"commit {version} is missing")
                yield HistoryEnd(oldest)
                return
            oldest = commit.at
            has_files |= any(_rows_in(add) != 0 for add in commit.adds)
            if commit.changes_rows:
                self.last_change = self.last_change or commit
                yield Change(commit.at) if commit.has_time else HistoryEnd(commit.at)
        if has_files and oldest and not self.last_change:  # they came with `dataChange: false`
            yield HistoryEnd(oldest)


def read_delta(
    table: LakePath, log: Log, clock: Clock, *, needs_rows: bool, last_read_at: datetime | None
) -> ChangeLog:
    """Read a table. Its rows are counted only where that is needed or cheap.

    `last_read_at` is when a read last gave it a time, and so accepted its protocol until then.
    """
    storage = table.storage
    commits = _Commits(storage, log)
    max_commits = _MAX_OPTIONAL_REQUESTS if storage.remote else _MAX_OPTIONAL_READS
    checkpoint_bytes = sum(part.size for part in log.checkpoint)
    cheap = len(log.tail) <= max_commits and checkpoint_bytes <= SMALL_FILE_BYTES
    history = commits.history()
    newest = list(islice(history, 1))
    # Only a count shows whether a change that added no rows has emptied the table.
    may_be_empty = commits.last_change is not None and not commits.last_change.adds_rows
    count_rows = needs_rows or cheap or may_be_empty
    # The table's id is in the checkpoint or in commit 0. Only a count needs all that lies between,
    # but any commit may change the protocol.
    versions = log.tail if count_rows else [end for end in (0, log.version) if end in log.tail]
    unchecked = [
        version
        for version in log.tail
        if version not in versions
        and (last_read_at is None or log.written_at[version] > last_read_at - _SURELY_SEEN)
    ]
    checkpoint = checkpoint_actions(storage, log, with_files=count_rows)
    protocols = protocol_actions(storage, log, unchecked)
    with parsing(log.folder):
        table_id, rows = _replay(chain(checkpoint, commits.actions(versions), protocols))
    version = SourceVersion.of("delta_version", log.version, str(table), table_id)
    return ChangeLog(
        Reading(clock(), "commit", version=version, row_count=rows if count_rows else None),
        chain(newest, history),
        if_empty="No commit has written rows to the table.",
    )


def _replay(actions: Iterable[Action]) -> tuple[str, int | None]:
    """Return the table's id, and its row count if every live file has one."""
    table_id = None
    live: dict[tuple[object, ...], int | None] = {}
    for action in actions:
        if add := action.get("add"):
            records = _rows_in(add)
            live[_file_key(add)] = None if records is None else records - _rows_deleted_from(add)
        elif remove := action.get("remove"):
            live.pop(_file_key(remove), None)
        elif metadata := action.get("metaData"):
            table_id = metadata["id"]
        elif protocol := action.get("protocol"):
            check_protocol(protocol)
    if table_id is None:
        raise ValueError("it has no metaData action")
    return table_id, None if None in live.values() else sum(filter(None, live.values()))


def _file_key(file: Action) -> tuple[object, ...]:
    """Identify a file with its deletion vector, as one commit may add and remove one path."""
    vector = file.get("deletionVector") or {}
    return file["path"], vector.get("pathOrInlineDv"), vector.get("offset")


def _rows_in(file: Action) -> int | None:
    stats = json.loads(file["stats"]) if file.get("stats") else file.get("stats_parsed")
    records: int | None = (stats or {}).get("numRecords")
    return records


def _rows_deleted_from(file: Action) -> int:
    deleted: int = (file.get("deletionVector") or {}).get("cardinality", 0)
    return deleted


def _changes_rows(action: Action) -> bool:
    file = action.get("add") or action.get("remove")
    # Spark writes a file with no rows for an empty append.
    return file is not None and file["dataChange"] and _rows_in(file) != 0


def _time(actions: list[Action], written_at: datetime) -> datetime | None:
    """Return a commit's time, or None if nothing in it says when it was made."""
    info = next(filter(None, (action.get("commitInfo") for action in actions)), None)
    info = info if isinstance(info, dict) else {}  # it is optional and free-form
    if "inCommitTimestamp" in info:
        return from_millis(info["inCommitTimestamp"])
    if not isinstance(millis := info.get("timestamp"), int):
        times = [(action.get("add") or {}).get("modificationTime") for action in actions]
        times += [(action.get("remove") or {}).get("deletionTimestamp") for action in actions]
        millis = max((time for time in times if isinstance(time, int)), default=0)
    if not millis:
        return None
    # Copying resets file times, and a writer's clock may be ahead, so trust the earlier time.
    recorded = from_millis(millis)
    return recorded if recorded <= written_at + _CLOCK_SKEW else written_at
