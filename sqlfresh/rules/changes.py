"""From the times at which data changed to a Reading, the same way for every format."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from sqlfresh.model.instants import EPOCH
from sqlfresh.model.readings import Reading
from sqlfresh.rules.age import in_future


@dataclass(frozen=True, slots=True)
class Change:
    at: datetime
    doubtful: bool = False  # it may have left the data as it was


@dataclass(frozen=True, slots=True)
class Horizon:
    """The history is known no further back: the last change was at this time or before."""

    at: datetime


def from_millis(millis: int) -> datetime:
    return EPOCH + timedelta(milliseconds=millis)


def dated(reading: Reading, history: Iterable[Change | Horizon], if_empty: str) -> Reading:
    """Give the reading its time. `history` is newest first, and is read no further than needed."""
    future = False
    for event in history:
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
    return replace(reading, reason="empty", detail=if_empty)
