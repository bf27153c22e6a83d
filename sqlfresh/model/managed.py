"""Checks as `sqlfresh checks` shows them, and what stands behind a learned one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Literal, get_args

from sqlfresh.model.checks import Check, CheckOrigin
from sqlfresh.model.instants import iso

CheckState = Literal["draft", "active", "archived"]

CHECK_STATES: tuple[CheckState, ...] = get_args(CheckState)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


@dataclass(frozen=True, slots=True, kw_only=True)
class ManagedCheck:
    id: int | None = None  # the file's checks have none
    source: str
    state: CheckState = "active"
    origin: CheckOrigin
    max_age: timedelta | None
    warn_after: timedelta | None = None
    due: str | None = None
    template: str | None = None
    quiet_weekdays: frozenset[int] = frozenset()
    paused: bool = False  # learned, and the source has lost its rhythm
    created_at: datetime | None = None
    updated_at: datetime | None = None
    note: str | None = None  # why it is active and yet not applied

    @property
    def limits(self) -> Check:
        # Learning, or a locked template, can bring max_age down to the warning.
        moot = self.warn_after and self.max_age and self.warn_after >= self.max_age
        warn_after = None if moot else self.warn_after
        return Check(self.max_age, warn_after, self.due, self.origin, self.quiet_weekdays)

    def to_dict(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "source": self.source,
            "state": self.state,
            "origin": self.origin,
            "max_age_seconds": _seconds(self.max_age),
            "warn_after_seconds": _seconds(self.warn_after),
            "due": self.due,
            "template": self.template,
            "quiet_weekdays": weekday_names(self.quiet_weekdays),
            "paused": self.paused,
            "note": self.note,
            "created_at": self.created_at and iso(self.created_at),
            "updated_at": self.updated_at and iso(self.updated_at),
        }


@dataclass(frozen=True, slots=True, kw_only=True)
class Rhythm:
    """What a source's update times say. With `lacking`, they don't yet say enough."""

    days_seen: int
    updates: int
    lacking: str | None = None
    quiet_weekdays: frozenset[int] = frozenset()
    gaps: Sequence[float] = ()  # seconds, in the order in which they came
    estimates: tuple[timedelta, ...] = ()  # from the mean, the 95th percentile and the median
    delay: timedelta = timedelta(0)  # how old data usually is when it arrives
    max_age: timedelta | None = None
    alarms: int = 0  # gaps that breach the limit
    alarms_allowed: int = 0

    @property
    def steady(self) -> bool:
        return self.max_age is not None and self.alarms <= self.alarms_allowed

    def to_dict(self) -> dict[str, Any]:
        estimates = zip(("mean", "percentile", "median"), self.estimates, strict=False)
        return {
            "days_seen": self.days_seen,
            "updates": self.updates,
            "lacking": self.lacking,
            "quiet_weekdays": weekday_names(self.quiet_weekdays),
            "gaps_seconds": [round(gap) for gap in self.gaps],
            "estimates_seconds": {name: _seconds(estimate) for name, estimate in estimates},
            "delay_seconds": _seconds(self.delay),
            "max_age_seconds": _seconds(self.max_age),
            "alarms": self.alarms,
            "alarms_allowed": self.alarms_allowed,
            "steady": self.steady,
        }


@dataclass(frozen=True, slots=True)
class Alarm:
    """A stretch of stale readings."""

    began_at: datetime
    ended_at: datetime | None  # None if it lasts to the latest reading


@dataclass(frozen=True, slots=True, kw_only=True)
class Replay:
    """How a limit would have fared on a source's stored readings."""

    check: Check
    readings: int
    span: timedelta
    alarms: tuple[Alarm, ...]

    def to_dict(self) -> dict[str, Any]:
        return {
            "max_age_seconds": _seconds(self.check.max_age),
            "due": self.check.due,
            "readings": self.readings,
            "span_seconds": _seconds(self.span),
            "alarms": [
                {
                    "began_at": iso(alarm.began_at),
                    "ended_at": alarm.ended_at and iso(alarm.ended_at),
                }
                for alarm in self.alarms
            ],
        }


@dataclass(frozen=True, slots=True, kw_only=True)
class Explanation:
    source: str
    check: ManagedCheck | None  # the active one
    not_learning: str | None  # why nothing is learned for this source
    rhythm: Rhythm
    replay: Replay | None  # None if there is no limit to try

    def to_dict(self) -> dict[str, Any]:
        return {
            "source": self.source,
            "check": self.check and self.check.to_dict(),
            "not_learning": self.not_learning,
            "rhythm": self.rhythm.to_dict(),
            "replay": self.replay and self.replay.to_dict(),
        }


def weekday_names(weekdays: Iterable[int]) -> list[str]:
    return [WEEKDAYS[weekday] for weekday in sorted(weekdays)]


def _seconds(duration: timedelta | None) -> float | None:
    if duration is None:
        return None
    return duration.total_seconds() if duration.microseconds else int(duration.total_seconds())
