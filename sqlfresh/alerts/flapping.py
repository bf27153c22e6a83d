"""Tells a source that keeps failing and recovering from one that had an outage."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from sqlfresh.util.documents import Document

_PROBLEMS_IN_A_ROW = 3
_LONGEST_GAP = timedelta(hours=48)  # a problem that begins later than this starts a new count
_REMEMBERED = 5
_HOUR = 3600


@dataclass(frozen=True, slots=True, kw_only=True)
class Flaps(Document):
    """A source's latest problems, each of which began soon after the one before."""

    count: int = 1
    began_at: datetime  # the latest problem
    ended_at: datetime | None = None
    lengths: tuple[float, ...] = ()  # of the last few problems, in seconds
    gaps: tuple[float, ...] = ()  # between them
    announced: bool = False  # people were told that it flaps, and now hear nothing of it

    @property
    def is_flapping(self) -> bool:
        return self.count >= _PROBLEMS_IN_A_ROW

    @property
    def settling_time(self) -> timedelta:
        """How long it must stay well before its flapping counts as over."""
        return timedelta(seconds=min(max(3 * max(self.gaps, default=0), _HOUR), 72 * _HOUR))

    def is_outage(self, now: datetime) -> bool:
        """Whether the present problem has lasted far longer than those before it."""
        usual = min(2 * max(self.lengths, default=0) + _HOUR, 24 * _HOUR)
        return (now - self.began_at).total_seconds() > usual

    def is_forgotten(self, now: datetime) -> bool:
        return bool(self.ended_at and now - self.ended_at > _LONGEST_GAP and not self.announced)

    def ended(self, at: datetime) -> "Flaps":
        lengths = (*self.lengths, (at - self.began_at).total_seconds())
        return replace(self, ended_at=at, lengths=lengths[-_REMEMBERED:])


def began(flaps: Flaps | None, at: datetime) -> Flaps:
    """Count a problem that begins."""
    if not flaps or not flaps.ended_at or flaps.is_forgotten(at):
        return Flaps(began_at=at)
    gaps = (*flaps.gaps, (at - flaps.ended_at).total_seconds())
    return replace(
        flaps, count=flaps.count + 1, began_at=at, ended_at=None, gaps=gaps[-_REMEMBERED:]
    )
