"""Says for each moment whether a source was fresh, in warning, stale or unknown.

It goes by the readings' own times, so the answer doesn't depend on how often scans ran:

- A reading covers the time from its data's arrival to its own, but not what an earlier reading
  has seen. In that time, the state changes at the instant at which a limit was passed.
- A reading that is not stale also covers the time ahead, until its `expected_by`.
- A stale span runs to the next load that was seen, if that came within one limit of the last
  stale reading. After a longer silence, other loads may have come unseen.
- All other time is unknown.

Times in here are seconds since 1970, because every scan does this for every source.
"""

from collections.abc import Iterable
from datetime import datetime, timedelta
from math import inf
from typing import NamedTuple, cast

from sqlfresh.max_age import seconds_with_margin
from sqlfresh.model.results import Result
from sqlfresh.model.timelines import Span, SpanState
from sqlfresh.util.instants import EPOCH

Stretch = tuple[SpanState, float, float]  # a Span, in seconds

_DAILY_SCAN = 25 * 3600


class OpenSpan(NamedTuple):
    """The last span of a timeline, which the next reading may extend or end."""

    state: SpanState
    since: float
    read_at: float
    holds_until: float  # the state lasts until then, unless a newer reading comes first
    waits_until: float  # it also lasts until the next load, if that comes by this time


def timeline(
    results: Iterable[Result], since: datetime | None = None, until: datetime | None = None
) -> list[Span]:
    """One source's spans, oldest first and with no gaps, from its results in any order.

    By default they run from the first moment that a reading covers to the last reading.
    """
    last, stretches = None, []
    for result in sorted(results, key=lambda result: result.observed_at):
        last, closed = extend(last, result)
        stretches += closed
    if last:
        stretches.append((last.state, last.since, last.holds_until))
    if last is None and not (since and until):
        return []
    start = since.timestamp() if since else stretches[0][1]
    end = until.timestamp() if until else last.read_at if last else start
    return spans_of(stretches, start, end)


def extend(last: OpenSpan | None, result: Result) -> tuple[OpenSpan | None, list[Stretch]]:
    """Add the next result. Returns the new open span, and the known spans that have ended."""
    at = result.observed_at.timestamp()
    # A failed read says nothing about the table, unless it says that the table is gone.
    unread = result.freshness_status == "error" and result.reason != "missing_table"
    if unread or (last and at < last.read_at):
        return last, []
    changes, holds_until, waits_until = _coverage(result, at)
    if last is None:
        state: SpanState = "unknown"
        since = seen_until = max(changes[0][0], min(at, 0))  # a placeholder may lie in the year 1
    else:
        state, since, seen_until = last.state, last.since, last.read_at
        if state == changes[-1][1] != "fresh" and changes[0][0] <= since:
            changes = [(changes[0][0], state)]  # with no new load, it can't have been better
        if changes[0][0] > max(last.holds_until, last.waits_until):
            changes.insert(0, (last.holds_until, "unknown"))
    closed: list[Stretch] = []
    for position, (start, next_state) in enumerate(changes, 1):
        start = max(start, seen_until, since)
        is_over = position < len(changes) and changes[position][0] <= start
        if next_state != state and not is_over:
            if state != "unknown" and start > since:
                closed.append((state, since, start))
            state, since = next_state, start
    return OpenSpan(state, since, at, holds_until, waits_until), closed


def spans_of(stretches: Iterable[Stretch], since: float, until: float) -> list[Span]:
    """Cut ordered spans to a period, and fill the gaps between them with unknown time."""
    filled: list[Stretch] = []

    def fill(state: SpanState, end: float) -> None:
        start, end = filled[-1][2] if filled else since, min(end, until)
        if end > start:
            joins = filled and filled[-1][0] == state
            filled.append((state, filled.pop()[1] if joins else start, end))

    for state, start, end in stretches:
        fill("unknown", start)
        fill(state, end)
    fill("unknown", until)
    return [Span(state, _instant(start), _instant(end)) for state, start, end in filled]


def _coverage(result: Result, at: float) -> tuple[list[tuple[float, SpanState]], float, float]:
    """What one reading shows: when each state began, then `holds_until` and `waits_until`.

    The last state is always the reading's own verdict, whatever the ages would make it.
    """
    status, age = result.freshness_status, result.age_seconds
    max_age, warn_after = result.max_age_seconds, result.warn_after_seconds
    if status not in ("fresh", "warning", "stale"):
        return [(at, "unknown")], at, at
    if "dated_by_loader" in result.caveats and result.loader and result.loader.modified_at:
        age = at - result.loader.modified_at.timestamp()
    state = cast(SpanState, status)
    limit = seconds_with_margin(max_age or warn_after or 0)
    if age is None:
        # With no time to go by, as in an empty table, daily scans that agree are enough.
        return [(at, state)], at, at + max(limit, _DAILY_SCAN)

    arrived = min(round(at - age, 3), at)
    # A check that only warns has no `expected_by`.
    due = result.expected_by.timestamp() if result.expected_by else arrived + limit
    changes: list[tuple[float, SpanState]] = [(arrived, "fresh")]
    if status == "fresh":
        return changes, max(due, at), at
    judged = age if result.judged_age_seconds is None else result.judged_age_seconds
    warned = arrived + seconds_with_margin(warn_after) if warn_after else inf
    if status == "stale":
        due = min(due, at)
        if judged == age and warned < due:
            changes.append((warned, "warning"))
        return [*changes, (due, "stale")], at, at + limit
    # A warning that no limit explains, such as one of times in the future, was there all along.
    # Under a deadline, the judged age is that at the deadline, which is when the warning began.
    if judged != age and warned <= arrived + judged:
        warned = arrived + judged
    warned = min(warned, due)
    changes.append((warned if warned <= at else arrived, "warning"))
    return changes, max(due, at), at if due > at else at + limit


def _instant(seconds: float) -> datetime:
    return EPOCH + timedelta(seconds=seconds)
