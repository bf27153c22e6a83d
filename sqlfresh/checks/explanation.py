"""What `checks explain` says: a source's rhythm, and how a limit would have fared in its past."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import groupby
from typing import ClassVar

from sqlfresh.learning.estimate import Rhythm
from sqlfresh.learning.words import deadline_in_words, describe
from sqlfresh.model.checks import Check, StoredCheck
from sqlfresh.model.results import Result
from sqlfresh.model.sources import Source
from sqlfresh.rules.age import breached
from sqlfresh.rules.deadline import expected_by, judged_age, limits_after
from sqlfresh.util.documents import Document


@dataclass(frozen=True, slots=True)
class Alarm(Document):
    """A stretch of stale readings."""

    began_at: datetime
    ended_at: datetime | None  # None if it lasts to the latest reading


@dataclass(frozen=True, slots=True, kw_only=True)
class Replay(Document):
    """How a limit would have fared on a source's stored readings."""

    check: Check
    readings: int
    span: timedelta
    alarms: tuple[Alarm, ...]

    _json_keys: ClassVar = {"check": None, "max_age_seconds": "check.max_age", "due": "check.due"}


@dataclass(frozen=True, slots=True, kw_only=True)
class Explanation(Document):
    source: str
    check: StoredCheck | None  # the active one
    not_learning: str | None  # why nothing is learned for this source
    rhythm: Rhythm
    replay: Replay | None  # None if there is no limit to try
    in_words: str | None = None  # when it loads, and when the next load is expected


def in_words(
    source: Source, rhythm: Rhythm, check: Check | None, latest: Result | None
) -> str | None:
    """When the source loads, and by when `check` wants the load that follows its latest one."""
    if rhythm.max_age is None:
        return None
    said = describe(rhythm, source.zone)
    if check and latest and latest.modified_at:
        limits = limits_after(source, check, latest.modified_at)
        # A day that hasn't ended has no age yet, so only the scan knows when that ends.
        own = expected_by(source, limits, _ages_from(latest)) if latest.age_seconds else None
        if deadline := own or latest.expected_by:
            lead = "Next" if latest.observed_at <= deadline else "The next load was"
            when = deadline_in_words(deadline, latest.observed_at, source.zone)
            said += f" {lead} expected by {when}."
    return said


def replay(source: Source, check: Check, results: Sequence[Result]) -> Replay:
    """`results` are oldest first. A run of stale readings is one alarm, as it is one event."""
    timed = [result for result in results if result.modified_at]
    changes = [
        (next(stretch).observed_at, stale)
        for stale, stretch in groupby(timed, lambda result: _is_stale(source, check, result))
    ]
    ends = [began_at for began_at, _ in changes[1:]]
    return Replay(
        check=check,
        readings=len(timed),
        span=timed[-1].observed_at - timed[0].observed_at if timed else timedelta(0),
        alarms=tuple(
            Alarm(began_at, ended_at)
            for (began_at, stale), ended_at in zip(changes, [*ends, None], strict=False)
            if stale
        ),
    )


def _is_stale(source: Source, check: Check, result: Result) -> bool:
    since = _ages_from(result)
    check = limits_after(source, check, result.modified_at)
    age = judged_age(source, check, since, result.observed_at)
    return check.max_age is not None and breached(age, check.max_age)


def _ages_from(result: Result) -> datetime:
    """From the age and not from modified_at, because a date starts to age when its day ends."""
    since = result.observed_at - timedelta(seconds=result.age_seconds or 0)
    # An age is rounded, which must not move a deadline to the minute before.
    exact = result.modified_at and abs(since - result.modified_at) < timedelta(seconds=1)
    return result.modified_at if exact and result.modified_at else since
