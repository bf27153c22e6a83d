"""Defines a read: a generator that yields requests, and is sent the rows for each.

A read says what to ask next and never touches a connection. So the pool can pipeline many reads
in one round trip, `sqlfresh sql` can print them without connecting, and retries and time limits
stand in one place. A request that fails is thrown into the generator as a ReadError.
"""

import logging
from collections.abc import Callable, Generator, Sequence
from typing import Any, TypeAlias, TypeVar
from zoneinfo import ZoneInfo

from sqlfresh.model.readings import ReadError
from sqlfresh.util.frozen import frozen

_log = logging.getLogger("sqlfresh")

T = TypeVar("T")
K = TypeVar("K")

Rows: TypeAlias = Sequence[Sequence[Any]]


@frozen
class Call:
    """A request that is not plain SQL, such as BigQuery's `tables.get`."""

    description: str
    invoke: Callable[[Any], Rows]  # is called with the engine's session

    def __str__(self) -> str:
        return f"-- {self.description}"


@frozen
class InZone:
    """SQL that must run with the session in a time zone. All other SQL runs in UTC."""

    sql: str
    zone: ZoneInfo

    def __str__(self) -> str:
        return self.sql


Request: TypeAlias = str | Call | InZone
Steps: TypeAlias = Generator[Request, Rows, T]


def attempt(steps: Steps[T]) -> Steps[T | ReadError]:
    """Run a read, and return its error instead of raising it."""
    try:
        return (yield from steps)
    except ReadError as error:
        return error
    except Exception as error:
        # An unexpected response for one source must not fail the other sources.
        _log.debug("A read failed unexpectedly.", exc_info=True)
        return ReadError("query_failed", f"The answer could not be read: {error!r}")


def unless_refused(steps: Steps[T]) -> Steps[T | None]:
    """Run a read, or return None if this login or this engine can't. An outage is raised."""
    outcome = yield from attempt(steps)
    if not isinstance(outcome, ReadError):
        return outcome
    if outcome.is_outage:
        raise outcome
    return None


def in_zone(steps: Steps[T], zone: ZoneInfo | None, *, required: bool = True) -> Steps[T]:
    """Run a read's SQL with the session in a time zone. None leaves the zone unchanged.

    Unless the zone is `required`, a query is retried in UTC if the server doesn't know the zone.
    """
    if zone is None:
        return (yield from steps)
    try:
        request = next(steps)
        while True:
            try:
                rows = yield InZone(request, zone) if zone and isinstance(request, str) else request
            except ReadError as error:
                if zone and not required and zone.key in str(error):
                    zone = None
                else:
                    request = steps.throw(error)
            else:
                request = steps.send(rows)
    except StopIteration as end:
        outcome: T = end.value
        return outcome


def bisect_failures(
    batch: Sequence[K], read: Callable[[Sequence[K]], Steps[dict[K, T]]]
) -> Steps[dict[K, T | ReadError]]:
    """Read a batch. If that fails, keep splitting it in half to isolate the items that fail."""
    results: dict[K, T | ReadError] = {}
    pending = [(batch, (yield from attempt(read(batch))))]
    while pending:
        part, outcome = pending.pop()
        if not isinstance(outcome, ReadError):
            results.update(outcome)
        # No table causes a lost connection, so a smaller batch would fail too.
        elif len(part) == 1 or outcome.reason == "connection":
            results.update(dict.fromkeys(part, outcome))
        else:
            halves = part[: len(part) // 2], part[len(part) // 2 :]
            outcomes = []
            for half in halves:
                outcomes.append((yield from attempt(read(half))))
            # If both halves time out too, splitting further would cost a timeout per table.
            if all(isinstance(half, ReadError) and half.reason == "timeout" for half in outcomes):
                results.update(dict.fromkeys(part, outcome))
            else:
                pending.extend(zip(halves, outcomes, strict=True))
    return results
