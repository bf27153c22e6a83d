"""The Maximum Age comparator: is data of this age fresh, in warning or stale?"""

from datetime import datetime, timedelta
from typing import Literal

from sqlfresh.model.results import Result

# Clocks differ and loads jitter, so neither a limit nor the present is taken to the second.
MARGIN = timedelta(minutes=1)


def compare(
    age: timedelta, max_age: timedelta | None, warn_after: timedelta | None = None
) -> Literal["fresh", "warning", "stale"]:
    """Hold an age to its limits. A limit of None is never breached."""
    if breached(age, max_age):
        return "stale"
    return "warning" if breached(age, warn_after) else "fresh"


def compare_result(result: Result) -> Literal["fresh", "warning", "stale"] | None:
    """Return the status that a result's judged age alone gives it, or None if it has no age."""
    if result.judged_age_seconds is None:
        return None
    limits = (
        None if limit is None else timedelta(seconds=limit)
        for limit in (result.max_age_seconds, result.warn_after_seconds)
    )
    return compare(timedelta(seconds=result.judged_age_seconds), *limits)


def ages_from(result: Result) -> datetime:
    """Return when a result's data began to age. For a date, that is the end of its day."""
    since = result.observed_at - timedelta(seconds=result.age_seconds or 0)
    # An age is rounded, which must not move a deadline to the minute before.
    if result.modified_at and abs(since - result.modified_at) < timedelta(seconds=1):
        return result.modified_at
    return since


def breached(age: timedelta, limit: timedelta | None) -> bool:
    """Whether an age is over a limit by more than the margin."""
    return limit is not None and age > with_margin(limit)


def with_margin(limit: timedelta) -> timedelta:
    """The oldest that data may be: a minute over the limit, or half of it if that is less."""
    return limit + min(MARGIN, limit / 2)


def seconds_with_margin(limit: float) -> float:
    """`with_margin` for a limit in seconds."""
    return limit + min(MARGIN.total_seconds(), limit / 2)


def in_future(instant: datetime, now: datetime) -> bool:
    """Whether an instant is further ahead than a difference between clocks explains."""
    return instant > now + MARGIN
