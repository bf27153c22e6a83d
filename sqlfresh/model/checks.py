"""The limits that a source is held to."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Literal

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
