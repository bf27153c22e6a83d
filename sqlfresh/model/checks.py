"""The limits that a source is held to."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta
from typing import Annotated, Literal, get_args

from pydantic import Field, PlainSerializer

from sqlfresh.model.documents import Document
from sqlfresh.model.loaders import LoaderRule
from sqlfresh.model.schedule import Schedule

CheckOrigin = Literal["file", "authored", "learned"]
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def weekday_names(weekdays: Iterable[int]) -> list[str]:
    return [WEEKDAYS[weekday] for weekday in sorted(weekdays)]


# JSON shows both of these by name.
Weekdays = Annotated[frozenset[int], PlainSerializer(weekday_names)]
NamedSchedule = Annotated[Schedule, PlainSerializer(lambda schedule: schedule.name, str)]


@dataclass(frozen=True, slots=True)
class Check:
    """A freshness check. Only one that comes from dbt may lack `max_age`."""

    max_age: Annotated[timedelta | None, Field(serialization_alias="max_age_seconds")]
    warn_after: Annotated[timedelta | None, Field(serialization_alias="warn_after_seconds")] = None
    due: str | None = None
    origin: CheckOrigin = "file"
    # Only learning sets the rest.
    quiet_weekdays: Weekdays = frozenset()  # Monday is 0
    schedule: NamedSchedule | None = None  # gives each load a limit of its own, in place of max_age
    provisional: bool = False  # scans have not yet borne it out, so a breach only warns
    usual_time: time | None = None  # of a daily load; it warns when the load is hours past it
    loader: LoaderRule | None = None  # the limit is for the newest time of this loader's tables

    @property
    def loader_name(self) -> str | None:
        return self.loader.name if self.loader else None


@dataclass(frozen=True, slots=True)
class Template(Check):
    """Named limits. A check made from a locked template keeps its `max_age`."""

    locked: bool = False


@dataclass(frozen=True, slots=True)
class Volume:
    """Inclusive bounds on the row count and on its change over `period`, and what is learned."""

    min_rows: int | None = None
    max_rows: int | None = None
    min_change: int | None = None
    max_change: int | None = None
    min_change_percent: float | None = None
    max_change_percent: float | None = None
    period: timedelta = timedelta(days=1)
    learn: bool = False  # each day's rows are held to what that weekday usually brings
    by: str | None = None  # the column that says which day a row belongs to
    lookback: timedelta = timedelta(days=7)

    @property
    def has_bounds(self) -> bool:
        """Whether any bound is written, so that each scan needs the table's row count."""
        rows, change = (self.min_rows, self.max_rows), (self.min_change, self.max_change)
        percent = self.min_change_percent, self.max_change_percent
        return any(bound is not None for bound in rows + change + percent)


@dataclass(frozen=True, slots=True)
class Gate:
    """What blocks a run."""

    stale: bool = False
    warning: bool = False
    not_asserted: bool = False
    unchecked: bool = False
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


@dataclass(frozen=True, slots=True, kw_only=True)
class StoredCheck(Check, Document):
    """A check as `sqlfresh checks` lists it: with its source, its state and its id."""

    id: int | None = None  # the file's checks have none
    source: str
    state: CheckState = "active"
    template: str | None = None
    paused: bool = False  # learned, and the source has lost its rhythm
    created_at: datetime | None = None
    updated_at: datetime | None = None
    note: str | None = None  # why it is active and yet not applied

    @property
    def limits(self) -> Check:
        """The check to judge by. Learning, or a lock, can bring max_age down to the warning."""
        moot = self.warn_after and self.max_age and self.warn_after >= self.max_age
        return replace(self, warn_after=None) if moot else self
