"""Applies each kind of check to a reading, and puts their verdicts into one result."""

from dataclasses import replace
from datetime import timedelta

from sqlfresh.checks.deadlines import limits_after
from sqlfresh.checks.freshness import Verdict, judge_absence, judge_age, with_doubtful_load
from sqlfresh.checks.loaders.verdict import LoaderState, can_go_by_loader, judge_by_loader
from sqlfresh.checks.volume.bounds import judge_rows
from sqlfresh.max_age import breached, in_future
from sqlfresh.model.checks import Check
from sqlfresh.model.loaders import Loader
from sqlfresh.model.readings import Reading
from sqlfresh.model.results import Result, Unchecked
from sqlfresh.model.sources import Source
from sqlfresh.util.frozen import frozen
from sqlfresh.util.instants import iso

_SAME_JOB = timedelta(hours=1)  # DDL so soon after a creation is the job's, such as a comment


@frozen
class JudgeInput:
    """All that a verdict rests on. With no history it is the reading and the file's check."""

    reading: Reading
    check: Check | None
    unchecked: Unchecked = "no_check"  # the reason to give if there is no check
    baseline_rows: int | None = None  # the row count at least `volume.period` ago
    loader: LoaderState | None = None  # if it has a loader that has loaded


def judge(source: Source, given: JudgeInput) -> Result:
    """Hold a reading to its check, and say in a sentence why it stands as it does."""
    reading = _without_old_creation(_without_future(given.reading), given.check)
    if source.timing.date_is_midnight:
        reading = replace(reading, day_ends_at=None)
    check, verdict = _judge_freshness(source, reading, given)
    since = reading.ages_from
    age = max(reading.observed_at - since, timedelta(0)) if since else None
    if check and check.provisional:
        reading = replace(reading, caveats=(*reading.caveats, "provisional_limit"))
        if verdict.status == "stale" and verdict.reason is None:
            verdict = replace(verdict, status="warning")
    volume_status, volume_message = judge_rows(source, check, reading, given.baseline_rows)
    message = f"{verdict.message} {volume_message}".strip()
    for key, dbt_key in source.timing.key_names.items():
        message = message.replace(key, dbt_key)
    loader, last_run = source.labels.loader, given.loader.last_load.at if given.loader else None
    return Result(
        name=source.name,
        location=source.location,
        freshness_status=verdict.status,
        reason=verdict.reason,
        message=message,
        age_seconds=_seconds(age),
        judged_age_seconds=_seconds(verdict.judged_age),
        max_age_seconds=_seconds(check.max_age if check else None),
        warn_after_seconds=_seconds(check.warn_after if check else None),
        check_origin=check.origin if check else None,
        modified_at=reading.modified_at,
        observed_at=reading.observed_at,
        signal=reading.dated_by or reading.signal,
        caveats=reading.caveats + verdict.caveats,
        anomaly="shape" if verdict.status == "stale" else None,
        row_count=reading.row_count,
        volume_status=volume_status,
        source_version=reading.version,
        expected_by=verdict.expected_by,
        aliases=source.labels.aliases,
        owners=source.labels.owners,
        tags=source.labels.tags,
        runbook=source.labels.runbook,
        loader=Loader(loader, last_run) if loader else None,
    )


def _judge_freshness(
    source: Source, reading: Reading, given: JudgeInput
) -> tuple[Check | None, Verdict]:
    """Return the limit that applies to this reading, and the verdict under it."""
    check, since = given.check, reading.ages_from
    if check and check.loader and given.loader and can_go_by_loader(reading):
        return judge_by_loader(source, reading, check, given.loader)
    if check and check.origin == "learned":
        check = limits_after(source, check, reading.modified_at or reading.modified_before)
    if since is None:
        verdict = judge_absence(source, reading, check, given.unchecked)
    else:
        verdict = judge_age(source, reading, check, given.unchecked, since)
    if check and reading.touched_at:
        verdict = with_doubtful_load(source, reading, check, verdict)
    return check, verdict


def _without_future(reading: Reading) -> Reading:
    """Drop a time that lies in the future, as a file's or a log's can. It proves no load."""
    if not reading.modified_at or not in_future(reading.modified_at, reading.observed_at):
        return reading
    return replace(
        reading,
        modified_at=None,
        day_ends_at=None,
        reason="future_values",
        detail=f"Its modification time, {iso(reading.modified_at)}, is in the future.",
        caveats=(*reading.caveats, "future_values"),
    )


def _without_old_creation(reading: Reading, check: Check | None) -> Reading:
    """Drop a time that is only the table's creation, unless that is recent enough to judge by."""
    if not (reading.created_at and reading.modified_before):
        return reading
    if check:
        age = reading.observed_at - reading.created_at
        is_old = breached(age, check.max_age or check.warn_after)
    else:
        is_old = reading.modified_before - reading.created_at > _SAME_JOB
    return replace(reading, modified_at=None, reason="last_change_was_ddl") if is_old else reading


def _seconds(duration: timedelta | None) -> float | None:
    return None if duration is None else round(duration.total_seconds(), 3)
