"""Works out how long the pages show a verdict as fresh, and which scans show a live schedule."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from statistics import median_high

from sqlalchemy import Connection

from sqlfresh.checks.result_expiry import deadline_under, fresh_until
from sqlfresh.checks.stored import lifecycle
from sqlfresh.model.checks import Check, StoredCheck
from sqlfresh.model.results import Result
from sqlfresh.model.settings import Settings
from sqlfresh.model.sources import Source
from sqlfresh.store import runs

_SCANS_FOR_SIZE = 100  # the usual number of sources in a scan is taken from this many
_SCANS_FOR_INTERVAL = 20  # and the usual time between scans from this many


def regular_scans(connection: Connection) -> tuple[datetime | None, list[datetime]]:
    """Return when the latest scan ended, and when the latest regular ones did, newest first.

    A schedule may scan a selection, so one counts if it has over half the usual number of sources.
    """
    summaries = runs.summaries(connection, _SCANS_FOR_SIZE, 0)
    if not summaries:
        return None, []
    starts = runs.latest_scans(connection, _SCANS_FOR_SIZE)
    scans = [
        (start + (run.finished_at - run.started_at), run.complete, sum(run.summary.values()))
        for start, run in zip(starts, summaries, strict=False)
    ]
    usual_size = median_high(size for _, _, size in scans)
    regular = [end for end, is_complete, size in scans if is_complete or 2 * size > usual_size]
    return scans[0][0], regular[:_SCANS_FOR_INTERVAL]


def written_check(
    source: Source, stored: Sequence[StoredCheck], settings: Settings
) -> Check | None:
    """Return the check that applies, with only the limits that a person has set."""
    active = lifecycle.active_of(stored)
    if not active or lifecycle.not_applied(source, active):
        return source.policy.freshness
    check = lifecycle.with_lock(active, settings.templates).limits
    return replace(check, max_age=None, schedule=None) if check.origin == "learned" else check


def shown_fresh_until(
    result: Result, source: Source | None, check: Check | None
) -> datetime | None:
    """Return when a fresh verdict expires. A limit that has been tightened applies at once."""
    if result.freshness_status != "fresh":
        return None
    until, limit = fresh_until(result), check and (check.warn_after or check.max_age)
    if check and check.loader and result.loader and (loaded_at := result.loader.modified_at):
        # Its limits are for the loader's age, so the table's own age must not end the verdict.
        until = result.expected_by or until
        limit = limit or timedelta(seconds=result.warn_after_seconds or 0)
        loader_age = (result.observed_at - loaded_at).total_seconds()
        result = replace(result, age_seconds=min(loader_age, result.judged_age_seconds or 0))
    if source and check and limit:
        return min(until, deadline_under(source, replace(check, max_age=limit), result) or until)
    return until
