"""Works out when each source is muted, by a stored mute or by `maintenance`."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from itertools import takewhile
from typing import Self

from cronsim import CronSim

from sqlfresh.model.alerts import Maintenance, Mute
from sqlfresh.model.results import Result
from sqlfresh.model.selection import Labelled, matches
from sqlfresh.model.settings import Settings
from sqlfresh.util.frozen import frozen

MutedPeriod = tuple[datetime, datetime]  # includes its start, and not its end

_MAX_CLOCK_CHANGE = timedelta(hours=2)
# Overlapping windows could go on for ever, so the search for their end stops after this many.
_MAX_EXTENSIONS = 20


@frozen
class MuteSchedule:
    """All of a project's mutes. It is false if there are none.

    A source is given as its `name`, its `labels`, and the `pattern` that discovered it, if any.
    """

    mutes: Sequence[Mute] = ()
    maintenance: Sequence[Maintenance] = ()
    patterns: Collection[str] = ()  # the names of the config's patterns

    @classmethod
    def of(cls, settings: Settings, mutes: Sequence[Mute] = ()) -> Self:
        patterns = frozenset(source.name for source in settings.sources if source.is_pattern)
        return cls(mutes, settings.maintenance, patterns)

    def __bool__(self) -> bool:
        return bool(self.mutes or self.maintenance)

    def muted_periods(
        self, name: str, labels: Labelled, pattern: str | None, since: datetime, until: datetime
    ) -> list[MutedPeriod]:
        """Return the source's muted periods between two instants: oldest first, none touching."""
        return [
            (max(start, since), min(end, until))
            for start, end in _merged_periods(self._covering(name, labels, pattern), since, until)
        ]

    def muted_until(
        self, name: str, labels: Labelled, pattern: str | None, at: datetime
    ) -> datetime | None:
        """Return when the source's muting ends, or None if it is not muted `at` that instant."""
        return _muted_until(self._covering(name, labels, pattern), at)

    def mark(self, result: Result, pattern: str | None, at: datetime) -> Result:
        """Return the result with `muted_until` set as of that instant."""
        end = self.muted_until(result.name, result, pattern, at)
        return result if end == result.muted_until else replace(result, muted_until=end)

    def _covering(
        self, name: str, labels: Labelled, pattern: str | None
    ) -> tuple[Mute | Maintenance, ...]:
        def covers(terms: Iterable[str]) -> bool:
            return any(selects(term, name, labels, pattern, self.patterns) for term in terms)

        return (
            *(mute for mute in self.mutes if covers([mute.selector])),
            *(window for window in self.maintenance if covers(window.select)),
        )


def selects(
    term: str, name: str, labels: Labelled, pattern: str | None, patterns: Collection[str]
) -> bool:
    """Whether a term covers a source's alerts.

    A pattern that can't be listed is reported under its own name, in place of its tables. So
    `erp.*` covers the pattern `erp` too.
    """
    return matches(term, name, labels, pattern) or (
        name in patterns and matches(term, f"{name}.*", labels)
    )


def windows(maintenance: Maintenance, since: datetime) -> Iterator[MutedPeriod]:
    """Yield each window that ends after `since`, in order."""
    # cronsim uses local time, so start early enough to allow for a daylight saving change.
    first = since - maintenance.duration - _MAX_CLOCK_CHANGE
    for start in CronSim(maintenance.cron, first.astimezone(maintenance.timezone or UTC)):
        if (end := start.astimezone(UTC) + maintenance.duration) > since:
            yield start.astimezone(UTC), end


@lru_cache(maxsize=256)
def _merged_periods(
    covering: tuple[Mute | Maintenance, ...], since: datetime, until: datetime
) -> tuple[MutedPeriod, ...]:
    """Merge the muted periods that overlap a range. Cached, as many sources share their mutes."""
    periods = [(mute.starts_at, mute.ends_at) for mute in covering if isinstance(mute, Mute)]
    for entry in covering:
        if isinstance(entry, Maintenance):
            periods += takewhile(lambda window: window[0] < until, windows(entry, since))
    merged: list[MutedPeriod] = []
    for start, end in sorted(periods):
        if start >= until or end <= since:
            continue
        if merged and start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return tuple(merged)


@lru_cache(maxsize=256)
def _muted_until(covering: tuple[Mute | Maintenance, ...], at: datetime) -> datetime | None:
    end = at
    for _ in range(_MAX_EXTENSIONS):
        if not (current := _merged_periods(covering, end, end + timedelta.resolution)):
            break
        end = current[0][1]
    return end if end > at else None
