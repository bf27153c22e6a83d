"""The wording of results, which every output format shares."""

from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta
from itertools import groupby

from sqlfresh.model.check_kinds import EventType
from sqlfresh.model.incidents import Incident
from sqlfresh.model.results import WORST_FIRST, Result, Status, has_problem, other_failures
from sqlfresh.util.durations import in_brief, in_words
from sqlfresh.util.text import notice

HEADERS = ("Status", "Source", "Age", "Limit", "Modified (UTC)", "Signal")
CAVEATS = {
    "assumed_utc": "times with no zone were taken as UTC (set timezone)",
    "may_be_too_new": "the time also moves without new data, so it may be too new",
    "future_values": "times in the future were left out",
    "clock_value": "the field gives the time of the query, as now() does, and not that of a load",
    "provisional_limit": "the limit comes from the table's own past, so a breach only warns "
    "until 8 days of scans bear it out",
    "stale_upstream": "the table was made from stale data",
    "dated_by_loader": "the table is judged by when its loader last wrote to any table",
}
# These caveats can change a verdict, and then the result's message explains how.
_VERDICT_CAVEATS = {"future_values", "clock_value", "stale_upstream", "dated_by_loader"}
_MAX_FRESH_ROWS = 10
_MAX_INCIDENT_STEPS = 4


def label(status: str) -> str:
    return status.replace("_", " ")


def row(result: Result) -> list[str]:
    return [
        label(result.freshness_status),
        result.name,
        brief(result.age_seconds) + "*" * age_is_adjusted(result),
        brief(limit_of(result)),
        minute(result.modified_at) if result.modified_at else "-",
        "-" if result.signal == "none" else result.signal,
    ]


def limit_of(result: Result) -> float | None:
    """Return the limit to show. A check from dbt may have only a `warn_after`."""
    return result.max_age_seconds or result.warn_after_seconds


def minute(instant: datetime) -> str:
    return instant.isoformat(" ")[:16]


def brief(seconds: float | None) -> str:
    if seconds is None:
        return "-"
    return in_brief(timedelta(seconds=seconds if 0 < seconds < 1 else round(seconds)))


def age_is_adjusted(result: Result) -> bool:
    """Whether the judged age differs from the real age, because of a deadline or quiet days."""
    return result.judged_age_seconds not in (result.age_seconds, None)


def notes(result: Result) -> list[str]:
    """Return the lines to show under a row: the reason for its status, and on-call details."""
    return list(filter(None, (_explanation(result), " ".join(on_call_notes(result)))))


def on_call_notes(result: Result) -> list[str]:
    """List a problem's causes, impact, owner, mute and runbook; nothing if there is no problem."""
    if not has_problem(result):
        return []
    return [
        *notice("Caused by {}.", result.caused_by, unlisted=None),
        *notice("Affects {}.", result.affects, unlisted=result.more_affected),
        *notice("Owner: {}.", result.owners),
        *([f"Muted until {minute(result.muted_until)} UTC."] if result.muted_until else []),
        *([f"Runbook: {result.runbook}"] if result.runbook else []),
    ]


def _explanation(result: Result) -> str:
    """Explain the status, where the row alone doesn't."""
    status = result.freshness_status
    flagged = (
        other_failures(result)
        or not _VERDICT_CAVEATS.isdisjoint(result.caveats)
        or (status in ("warning", "stale") and "may_be_too_new" in result.caveats)
        or (
            status == "warning"
            and (result.check_origin == "learned" or not result.warn_after_seconds)
        )
        or (status != "fresh" and result.groups)
        or (status == "stale" and result.loader)
    )
    if result.reason == "learning" and not flagged:
        return "Still learning its rhythm."
    if age_is_adjusted(result):
        due = result.expected_by if status == "fresh" and not flagged else None
        return f"* {result.message}" + (
            f" The next update is expected by {minute(due)} UTC." if due else ""
        )
    plain = status in ("fresh", "warning", "stale") and not result.reason
    plain |= result.reason == "no_check" and result.modified_at is not None
    if flagged or not plain or not _ages_from_modified_at(result):
        return result.message
    warn_after = timedelta(seconds=result.warn_after_seconds or 0)
    return f"It warns after {in_words(warn_after)}." if status == "warning" else ""


def _ages_from_modified_at(result: Result) -> bool:
    """Whether the age counts from `modified_at`. For a date, it counts from the end of the day."""
    if result.modified_at is None or result.age_seconds is None:
        return False
    return (result.observed_at - result.modified_at).total_seconds() < result.age_seconds + 1


def loaders_in_words(results: Iterable[Result]) -> str:
    """Say when each loader last loaded, such as "Loaders last loaded: stripe 12m ago."."""
    ages = {
        result.loader.name: max(0, (result.observed_at - loaded_at).total_seconds())
        for result in results
        if result.loader and (loaded_at := result.loader.modified_at)
    }
    listed = ", ".join(f"{name} {brief(age)} ago" for name, age in sorted(ages.items()))
    return f"Loaders last loaded: {listed}." if listed else ""


def event_label(event_type: EventType) -> str:
    """Name an event in a word or two, such as `stale` or `volume failed`."""
    return label(event_type.removeprefix("source.").removeprefix("freshness.")).replace(".", " ")


def incident_summary(incident: Incident) -> str:
    """Say how an incident developed, such as `warning, then stale`."""
    states = (
        " and ".join(event_label(problem.type) for problem in state.problems)
        for state in incident.states
    )
    steps = [text for text, _ in groupby(states)]
    if len(steps) > _MAX_INCIDENT_STEPS:
        steps[1:-1] = [f"{len(steps) - 2:,} more changes"]
    return ", then ".join(steps)


def tally(counts: Mapping[Status, int]) -> dict[Status, str]:
    """Word each count that isn't zero, such as "3 stale", worst first."""
    statuses = (status for status in WORST_FIRST if counts[status])
    return {status: f"{counts[status]:,} {label(status)}" for status in statuses}


def tally_text(counts: Mapping[Status, int]) -> str:
    return ", ".join(tally(counts).values())


def hide_fresh(results: list[Result]) -> tuple[list[Result], int]:
    """Cut a long tail of fresh results off a worst-first list. Also return how many were cut."""
    fresh = sum(not has_problem(row) for row in results if row.freshness_status == "fresh")
    if fresh <= _MAX_FRESH_ROWS:
        return results, 0
    hidden = fresh - _MAX_FRESH_ROWS // 2
    return results[:-hidden], hidden
