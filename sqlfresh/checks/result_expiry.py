"""Works out for how long a stored `fresh` verdict still holds."""

from dataclasses import replace
from datetime import datetime, timedelta

from sqlfresh.checks.deadlines import expected_by
from sqlfresh.max_age import ages_from, with_margin
from sqlfresh.model.checks import Check
from sqlfresh.model.results import Result
from sqlfresh.model.sources import Source


def fresh_until(
    result: Result, source: Source | None = None, check: Check | None = None
) -> datetime:
    """Return when a fresh result would turn to warning or stale, if no data has arrived since.

    `check` is the source's present one. If someone has tightened it, that applies at once.
    """
    ends = [result.expected_by] if result.expected_by else []
    limit = check and (check.warn_after or (None if check.origin == "learned" else check.max_age))
    warn_after = timedelta(seconds=result.warn_after_seconds or 0)
    if check and check.loader and result.loader and (loaded_at := result.loader.modified_at):
        # Its limits are for the loader's age, so the table's own age must not end the verdict.
        loader_age = (result.observed_at - loaded_at).total_seconds()
        result = replace(result, age_seconds=min(loader_age, result.judged_age_seconds or 0))
        limit = limit or warn_after
    # Where only a part of the time counts, the result doesn't tell when it would warn.
    elif warn_after and (
        result.judged_age_seconds == result.age_seconds or not result.max_age_seconds
    ):
        ends.append(ages_from(result) + with_margin(warn_after))
    until = min(ends, default=result.observed_at)
    if source and check and limit:
        tightest = replace(check, max_age=limit, schedule=None)
        return min(until, deadline_under(source, tightest, result) or until)
    return until


def deadline_under(source: Source, check: Check, result: Result) -> datetime | None:
    """When the data of a result turns stale under another check than the one that judged it."""
    # At an age of 0, the end of a date's day may still lie ahead, and the result doesn't say where.
    return expected_by(source, check, ages_from(result)) if result.age_seconds else None
