"""Dates a table by its commits, the same way for Delta, Iceberg and files.

Iceberg's snapshots: https://iceberg.apache.org/spec/#snapshots
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from sqlfresh.model.readings import Reading
from sqlfresh.rules.age import in_future
from sqlfresh.util.instants import EPOCH


@dataclass(frozen=True, slots=True)
class Change:
    at: datetime
    doubtful: bool = False  # it may have left the data as it was


@dataclass(frozen=True, slots=True)
class Horizon:
    """The history is known no further back: the last change was at this time or before."""

    at: datetime


@dataclass(frozen=True, slots=True)
class ChangeLog:
    """What a reader found: a reading with no time yet, and the changes that will give it one."""

    reading: Reading
    changes: Iterable[Change | Horizon]  # newest first, and fetched no further than they are read
    if_empty: str  # what to say if there are none


def from_millis(millis: int) -> datetime:
    return EPOCH + timedelta(milliseconds=millis)


def dated(log: ChangeLog) -> Reading:
    """Give the reading the time of its newest change."""
    reading = log.reading
    if reading.row_count == 0:  # emptying a table is a commit too, and no load
        return replace(reading, reason="empty", detail="The table has no rows.")
    future = False
    for event in log.changes:
        if isinstance(event, Horizon):
            detail = "The last commit that changed rows is older than the history at hand."
            return replace(
                reading, reason="history_expired", modified_before=event.at, detail=detail
            )
        if in_future(event.at, reading.observed_at):
            future = True
            continue
        caveats = set(reading.caveats)
        if future:
            caveats.add("future_values")
        if event.doubtful:
            caveats.add("may_be_too_new")
        return replace(reading, modified_at=event.at, caveats=tuple(sorted(caveats)))
    if future:
        detail = "Every modification time is in the future. Check the writer's clock."
        return replace(reading, reason="future_values", detail=detail)
    return replace(reading, reason="empty", detail=log.if_empty)


def change_times(log: ChangeLog, since: datetime) -> list[datetime]:
    """Return the times of the changes from `since` until the reading, oldest first."""
    times = set()
    for event in log.changes:
        if isinstance(event, Horizon) or event.at < since:
            break
        if event.at <= log.reading.observed_at:
            times.add(event.at)
    return sorted(times)


_ROWS_CHANGED = (
    *("added-records", "deleted-records"),
    *("added-position-deletes", "added-equality-deletes", "added-delete-files"),
)
_DELETES = ("total-position-deletes", "total-equality-deletes", "total-delete-files")


@dataclass(frozen=True, slots=True)
class Snapshot:
    parent_id: int | None
    at: datetime
    operation: str | None
    summary: Mapping[str, str]

    def count(self, key: str) -> int:
        return int(self.summary.get(key, 0))


def history(current_id: int, snapshots: Mapping[int, Snapshot]) -> Iterator[Change | Horizon]:
    """Yield the changes, newest first. It follows parents, as a rollback keeps newer snapshots."""
    unseen = dict(snapshots)  # so that a loop of parents ends
    snapshot: Snapshot | None = unseen.pop(current_id)
    while snapshot:
        compacts = snapshot.operation == "replace"  # it adds and deletes the same rows
        if not compacts:
            if any(map(snapshot.count, _ROWS_CHANGED)):
                yield Change(snapshot.at)
            elif not snapshot.summary.keys() & {"total-records", *_ROWS_CHANGED}:
                yield Change(snapshot.at, doubtful=True)  # counts are optional
        parent = None if snapshot.parent_id is None else unseen.pop(snapshot.parent_id, None)
        added = 0 if compacts else snapshot.count("added-records")
        # Expiry may also erase the link to the parent. Rows that no kept snapshot added show that.
        inherited = compacts or snapshot.count("total-records") > added
        if not parent and (inherited or snapshot.parent_id not in (None, -1)):
            yield Horizon(snapshot.at)
        snapshot = parent


def exact_rows(snapshot: Snapshot) -> int | None:
    """Return the row count, or None with delete files, whose rows `total-records` still counts."""
    if "total-records" not in snapshot.summary:
        return None
    total = snapshot.count("total-records")
    return None if total and any(map(snapshot.count, _DELETES)) else total
