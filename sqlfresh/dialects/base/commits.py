"""Works out when a table last changed from its commits, for Delta, Iceberg and plain files.

Iceberg's snapshots: https://iceberg.apache.org/spec/#snapshots
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import datetime, timedelta
from heapq import nlargest
from itertools import pairwise

from sqlfresh.max_age import in_future
from sqlfresh.model.read_cache import EMPTY_CACHE, TimeRange
from sqlfresh.model.readings import LastRead, Reading
from sqlfresh.util.frozen import frozen
from sqlfresh.util.instants import EPOCH

_MAX_RANGES = 200


@frozen
class Change:
    """A commit, or a file write, that changed the table's rows."""

    at: datetime
    uncertain: bool = False  # the commit may not have changed any rows


@frozen
class HistoryEnd:
    """Marks the end of the available history. The last change was at this time or earlier."""

    at: datetime


@frozen
class ChangeLog:
    """A reading that has no time yet, and the changes from which to work one out."""

    reading: Reading
    changes: Iterable[Change | HistoryEnd]  # newest first, and fetched lazily
    if_empty: str  # the message to show if there are no changes


def from_millis(millis: int) -> datetime:
    return EPOCH + timedelta(milliseconds=millis)


def reading_from_log(log: ChangeLog, last: LastRead | None = None) -> Reading:
    """Return the reading, with the time of the newest change that was never in the future.

    A timestamp that was once in the future isn't a load, even after the clock has passed it. So
    such timestamps go in the read cache for later scans.
    """
    cache = last.cache if last else EMPTY_CACHE
    cached = list(cache.future_commits)
    future: list[datetime] = []

    def is_future(at: datetime) -> bool:
        if in_future(at, log.reading.observed_at):
            future.append(at)
            return True
        return any(start <= at <= end for start, end in cached)

    reading = _newest(log, is_future)
    last_load = reading.modified_at or EPOCH
    ranges = _merged([pair for pair in cached if pair[1] > last_load] + [(at, at) for at in future])
    if ranges == cached:
        return reading
    return replace(reading, cache=replace(cache, future_commits=tuple(ranges)))


def _merged(ranges: Iterable[TimeRange]) -> list[TimeRange]:
    """Sort the ranges and merge overlapping ones. If too many remain, merge the closest too."""
    merged: list[TimeRange] = []
    for start, end in sorted(ranges):
        if merged and start <= merged[-1][1]:
            start, end = merged[-1][0], max(merged.pop()[1], end)
        merged.append((start, end))
    gaps = {index: start - end for index, ((_, end), (start, _)) in enumerate(pairwise(merged), 1)}
    widest = sorted(nlargest(_MAX_RANGES - 1, gaps, key=gaps.__getitem__))
    cuts = [0, *widest, len(merged)] if merged else []
    return [(merged[first][0], merged[after - 1][1]) for first, after in pairwise(cuts)]


def _newest(log: ChangeLog, is_future: Callable[[datetime], bool]) -> Reading:
    reading = log.reading
    if reading.row_count == 0:  # emptying a table is a commit too, but not a load
        return replace(reading, reason="empty", detail="The table has no rows.")
    skipped_future = False
    for event in log.changes:
        if isinstance(event, HistoryEnd):
            detail = "The last commit that changed rows is older than the history at hand."
            return replace(
                reading, reason="history_expired", modified_before=event.at, detail=detail
            )
        if is_future(event.at):
            skipped_future = True
            continue
        caveats = set(reading.caveats)
        if skipped_future:
            caveats.add("future_values")
        if event.uncertain:
            caveats.add("may_be_too_new")
            reading = replace(reading, size=reading.size or "")
        return replace(reading, modified_at=event.at, caveats=tuple(sorted(caveats)))
    if skipped_future:
        detail = "Every modification time is, or was, in the future. Check the writer's clock."
        return replace(reading, reason="future_values", detail=detail)
    return replace(reading, reason="empty", detail=log.if_empty)


def change_times(log: ChangeLog, since: datetime) -> list[datetime]:
    """Return the times of the changes between `since` and the reading, oldest first."""
    times = set()
    for event in log.changes:
        if isinstance(event, HistoryEnd) or event.at < since:
            break
        if event.at <= log.reading.observed_at:
            times.add(event.at)
    return sorted(times)


_ROWS_CHANGED = (
    *("added-records", "deleted-records"),
    *("added-position-deletes", "added-equality-deletes", "added-delete-files"),
)
_DELETES = ("total-position-deletes", "total-equality-deletes", "total-delete-files")


@frozen
class Snapshot:
    """One commit of an Iceberg table."""

    parent_id: int | None
    at: datetime
    operation: str | None
    summary: Mapping[str, str]

    def count(self, key: str) -> int:
        return int(self.summary.get(key, 0))

    @property
    def may_empty(self) -> bool:
        """Whether it added no rows, and left enough deletes to cover all that the table has."""
        if self.operation == "replace" or self.count("added-records"):
            return False
        deletes = self.count("total-position-deletes") + self.count("total-equality-deletes")
        return 0 < self.count("total-records") <= deletes


def history(current_id: int, snapshots: Mapping[int, Snapshot]) -> Iterator[Change | HistoryEnd]:
    """Yield the changes, newest first. It follows parents, as a rollback keeps newer snapshots."""
    unvisited = dict(snapshots)  # visited snapshots are removed, so that a cycle ends
    snapshot: Snapshot | None = unvisited.pop(current_id)
    while snapshot:
        compacts = snapshot.operation == "replace"  # it adds and deletes the same rows
        if not compacts and not snapshot.may_empty:
            if any(map(snapshot.count, _ROWS_CHANGED)):
                yield Change(snapshot.at)
            elif not snapshot.summary.keys() & {"total-records", *_ROWS_CHANGED}:
                yield Change(snapshot.at, uncertain=True)  # counts are optional
        parent = None if snapshot.parent_id is None else unvisited.pop(snapshot.parent_id, None)
        added = 0 if compacts else snapshot.count("added-records")
        # Expiry may erase the parent link too. Rows that this snapshot didn't add reveal that.
        inherited = compacts or snapshot.count("total-records") > added
        if not parent and (inherited or snapshot.parent_id not in (None, -1)):
            yield HistoryEnd(snapshot.at)
        snapshot = parent


def exact_rows(snapshot: Snapshot) -> int | None:
    """Return the row count, or None if there are delete files, which `total-records` ignores."""
    if "total-records" not in snapshot.summary:
        return None
    total = snapshot.count("total-records")
    deleted_now = snapshot.may_empty and snapshot.count("added-position-deletes")
    # More deletes than rows prove nothing, as some then refer to files that were compacted.
    if deleted_now and snapshot.count("total-position-deletes") == total:
        return 0
    return None if total and any(map(snapshot.count, _DELETES)) else total
