"""The limits that a source is held to."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Literal, get_args

from sqlfresh.util.instants import iso

CheckOrigin = Literal["file", "authored", "learned"]


@dataclass(frozen=True, slots=True)
class Check:
    """A freshness check. Only one that comes from dbt may lack `max_age`."""

    max_age: timedelta | None
    warn_after: timedelta | None = None
    due: str | None = None
    origin: CheckOrigin = "file"
    quiet_weekdays: frozenset[int] = frozenset()  # Monday is 0; only learning sets them


@dataclass(frozen=True, slots=True)
class Template:
    """Named limits. A check made from a locked template keeps its `max_age`."""

    max_age: timedelta
    warn_after: timedelta | None = None
    due: str | None = None
    locked: bool = False


@dataclass(frozen=True, slots=True)
class Volume:
    """Inclusive bounds on the row count, and on its change over `period`."""

    min_rows: int | None = None
    max_rows: int | None = None
    min_change: int | None = None
    max_change: int | None = None
    min_change_percent: float | None = None
    max_change_percent: float | None = None
    period: timedelta = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Gate:
    """What blocks a run."""

    stale: bool = False
    warning: bool = False
    not_asserted: bool = False
    volume: bool = False


def check_filter(value: object) -> None:
    if value:
        raise ValueError(
            "a check judges the whole source, so it takes no filter "
            "(to prune partitions, set time_filter on the source)"
        )


def check_coverage(value: object) -> None:
    if value is not None and str(value).removesuffix(".0") != "1":
        raise ValueError("a check judges the whole source, so its coverage can only be 1")


CheckState = Literal["draft", "active", "archived"]
CHECK_STATES: tuple[CheckState, ...] = get_args(CheckState)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


@dataclass(frozen=True, slots=True, kw_only=True)
class StoredCheck:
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


def weekday_names(weekdays: Iterable[int]) -> list[str]:
    return [WEEKDAYS[weekday] for weekday in sorted(weekdays)]


def _seconds(duration: timedelta | None) -> float | None:
    if duration is None:
        return None
    return duration.total_seconds() if duration.microseconds else int(duration.total_seconds())
