"""Tries a limit on a source's stored results, and changes nothing."""

from collections.abc import Sequence
from datetime import timedelta
from itertools import groupby

from sqlfresh.model.checks import Check
from sqlfresh.model.managed import Alarm, Replay
from sqlfresh.model.results import Result
from sqlfresh.model.sources import Source
from sqlfresh.rules.age import breached
from sqlfresh.rules.deadline import judged_age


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
