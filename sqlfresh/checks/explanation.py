"""What `checks explain` says: a source's rhythm, and how a limit would have fared in its past."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import groupby
from typing import ClassVar

from sqlfresh.learning.estimate import Rhythm
from sqlfresh.model.checks import Check, StoredCheck
from sqlfresh.model.results import Result
from sqlfresh.model.sources import Source
from sqlfresh.rules.age import breached
from sqlfresh.rules.deadline import judged_age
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
    # From the age and not from modified_at, because a date starts to age when its day ends.
    since = result.observed_at - timedelta(seconds=result.age_seconds or 0)
    age = judged_age(source, check, since, result.observed_at)
    return check.max_age is not None and breached(age, check.max_age)
