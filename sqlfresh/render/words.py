"""How results are worded in every table."""

from datetime import datetime, timedelta

from sqlfresh.model.incidents import PROBLEMS
from sqlfresh.model.results import WORST_FIRST, Report, Result, Status
from sqlfresh.util.durations import in_brief, in_words
from sqlfresh.util.text import notice

HEADERS = ("Status", "Source", "Age", "Limit", "Modified (UTC)", "Signal")
CAVEATS = {
    "assumed_utc": "times with no zone were taken as UTC (set timezone)",
    "may_be_too_new": "the time also moves without new data, so it may be too new",
    "future_values": "times in the future were left out",
    "clock_value": "the field gives the time of the query, as now() does, and not that of a load",
    "counts_rollbacks": "write counters also count writes that were rolled back",
    "provisional_limit": "the limit comes from the table's own past, so a breach only warns "
    "until 8 days of scans bear it out",
    "stale_upstream": "the table was made from stale data",
}
# These can turn a verdict, and then the message tells how.
_TELLING_CAVEATS = {"future_values", "clock_value", "stale_upstream"}
_FRESH_ROWS_SHOWN = 10  # a longer run is folded


def label(status: str) -> str:
    return status.replace("_", " ")


def row(result: Result) -> list[str]:
    return [
        label(result.freshness_status),
        result.name,
        brief(result.age_seconds) + "*" * counts_in_part(result),
        brief(limit_of(result)),
        minute(result.modified_at) if result.modified_at else "-",
        "-" if result.signal == "none" else result.signal,
    ]


def limit_of(result: Result) -> float | None:
    """The limit to show. A check from dbt may have only a `warn_after`."""
    return result.max_age_seconds or result.warn_after_seconds


def minute(instant: datetime) -> str:
    return instant.isoformat(" ")[:16]


def brief(seconds: float | None) -> str:
    if seconds is None:
        return "-"
    return in_brief(timedelta(seconds=seconds if 0 < seconds < 1 else round(seconds)))


def counts_in_part(result: Result) -> bool:
    """Whether a deadline or quiet days leave less than the whole age to hold against the limit."""
    return result.judged_age_seconds not in (result.age_seconds, None)


def has_problem(result: Result) -> bool:
    return result.freshness_status in PROBLEMS or result.volume_status == "failed"


def notes(result: Result) -> list[str]:
    """What a person needs to know beyond the row: why it stands so, and whose problem it is."""
    return list(filter(None, (_explanation(result), " ".join(on_call(result)))))


def on_call(result: Result) -> list[str]:
    """Sentences for whoever must deal with a problem. A source with none has no use for them."""
    if not has_problem(result):
        return []
    return [
        *notice("Caused by {}.", result.caused_by),
        *notice("Affects {}.", result.affects),
        *notice("Owner: {}.", result.owners),
        *([f"Muted until {minute(result.muted_until)} UTC."] if result.muted_until else []),
        *([f"Runbook: {result.runbook}"] if result.runbook else []),
    ]


def _explanation(result: Result) -> str:
    """The message, where it says more than the row does."""
    status = result.freshness_status
    flagged = (
        result.volume_status == "failed"
        or not _TELLING_CAVEATS.isdisjoint(result.caveats)
        or (status == "warning" and "provisional_limit" in result.caveats)
        or (result.groups is not None and status != "fresh")
    )
    plain = status in ("fresh", "warning", "stale") and not result.reason
    plain |= result.reason == "no_check" and result.modified_at is not None
    if result.reason == "learning" and not flagged:
        return "Still learning its rhythm."
    star = "* " * counts_in_part(result)
    if flagged or not plain or not _ages_from_its_time(result):
        return star + result.message
    said = [star + _what_counts(result)] if star else []
    if status == "warning":
        said.append(
            f"It warns after {in_words(timedelta(seconds=result.warn_after_seconds or 0))}."
        )
    elif star and status == "fresh" and result.expected_by:
        said.append(f"The next update is expected by {minute(result.expected_by)} UTC.")
    return " ".join(said)


def _what_counts(result: Result) -> str:
    judged = brief(result.judged_age_seconds)
    if result.check_origin == "learned":  # which never has a deadline
        return f"Quiet days and holidays don't count, which leaves {judged}."
    if not result.judged_age_seconds:
        return "It has a deadline, and was updated after the last one."
    return f"It has a deadline, so what counts is its age at the last one: {judged}."


def _ages_from_its_time(result: Result) -> bool:
    """Whether the age counts from `modified_at`. A date's counts from the end of its day."""
    if result.modified_at is None or result.age_seconds is None:
        return False
    return (result.observed_at - result.modified_at).total_seconds() < result.age_seconds + 1


def tally(report: Report) -> list[tuple[Status, str]]:
    summary = report.summary
    return [(one, f"{summary[one]:,} {label(one)}") for one in WORST_FIRST if summary[one]]


def folded(results: list[Result]) -> tuple[list[Result], int]:
    """Cut a long tail of fresh results off a list that is sorted worst first, and count it."""
    fine = [r for r in results if r.freshness_status == "fresh" and r.volume_status != "failed"]
    if len(fine) <= _FRESH_ROWS_SHOWN:
        return results, 0
    hidden = len(fine) - _FRESH_ROWS_SHOWN // 2
    return results[:-hidden], hidden
