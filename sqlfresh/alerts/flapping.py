"""Notices that a source is flapping: it keeps failing and recovering."""

from dataclasses import replace
from datetime import datetime, timedelta

from sqlfresh.util.frozen import frozen

_HOUR = 3600
_PROBLEMS_IN_A_ROW = 3
_REMEMBERED = 5
# A chat's window is long enough to cover a table that is late every night. A pager's is short,
# because its alert stays open while a source flaps, and so wakes nobody again.
_CHAT_WINDOW = 48 * _HOUR
_PAGER_WINDOW = 3 * _HOUR


@frozen(kw_only=True)
class Flaps:
    """A source's latest problems, each of which began soon after the one before."""

    window: float  # in seconds; a problem that begins after a longer gap starts a new count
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
        """How long it must stay well to count as settled: for a nightly fault, over a weekend."""
        seconds = max(8 * max(self.gaps, default=0), _HOUR)
        return timedelta(seconds=min(seconds, 2 * self.window))

    def is_outage(self, now: datetime) -> bool:
        """Whether the present problem has lasted far longer than those before it."""
        usual = min(2 * max(self.lengths, default=0) + _HOUR, 24 * _HOUR)
        return not self.ended_at and (now - self.began_at).total_seconds() > usual

    def is_forgotten(self, now: datetime) -> bool:
        """Whether the next problem starts a new count. One that has flapped is kept for longer."""
        if self.announced or not self.ended_at:
            return False
        return (now - self.ended_at).total_seconds() > self.window * (4 if self.is_flapping else 1)

    def ended(self, at: datetime) -> "Flaps":
        """Note that the present problem is over, unless that is known already."""
        if self.ended_at:
            return self
        lengths = (*self.lengths, (at - self.began_at).total_seconds())
        return replace(self, ended_at=at, lengths=lengths[-_REMEMBERED:])

    def settled_by(self, at: datetime) -> "Flaps":
        """Stop holding problems back, if the source has been well for long enough by then."""
        has_settled = self.ended_at and at - self.ended_at >= self.settling_time
        return replace(self, announced=False) if has_settled else self


def began(flaps: Flaps | None, at: datetime, *, pager: bool) -> Flaps:
    """Count a problem that begins, unless it is being counted already."""
    if flaps is None or flaps.is_forgotten(at):
        return Flaps(window=_PAGER_WINDOW if pager else _CHAT_WINDOW, began_at=at)
    if flaps.ended_at is None:
        return flaps
    gaps = (*flaps.gaps, (at - flaps.ended_at).total_seconds())
    return replace(
        flaps, count=flaps.count + 1, began_at=at, ended_at=None, gaps=gaps[-_REMEMBERED:]
    )
