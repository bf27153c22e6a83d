"""What Iceberg's snapshots say of a table's rows, whether a file or Trino listed them.

https://iceberg.apache.org/spec/#snapshots
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime

from sqlfresh.rules.changes import Change, Horizon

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
    """Follows parents, because a rollback leaves the newer snapshots listed."""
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
        # Expiry may also erase the link to the parent. Rows that no kept snapshot added betray it.
        inherited = snapshot.count("total-records") > added
        if not parent and (inherited or snapshot.parent_id not in (None, -1)):
            yield Horizon(snapshot.at)
        snapshot = parent


def exact_rows(snapshot: Snapshot) -> int | None:
    """`total-records` counts rows that delete files have removed, so it is exact only without."""
    if "total-records" not in snapshot.summary or any(map(snapshot.count, _DELETES)):
        return None
    return snapshot.count("total-records")
