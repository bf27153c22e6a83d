"""How results are worded in every table."""

from datetime import datetime, timedelta
from statistics import median

from sqlfresh.learning.estimate import Rhythm
from sqlfresh.model.checks import weekday_names
from sqlfresh.model.results import WORST_FIRST, Report, Result, Status
from sqlfresh.util.durations import in_brief, in_words
from sqlfresh.util.text import counted

HEADERS = ("Status", "Source", "Age", "Limit", "Modified (UTC)", "Signal")
CAVEATS = {
    "assumed_utc": "times with no zone were taken as UTC (set timezone)",
    "may_be_too_new": "the time also moves without new data, so it may be too new",
    "future_values": "times in the future were left out",
}
FRESH_ROWS_SHOWN = 10  # a longer run is folded


def label(status: Status) -> str:
    return status.replace("_", " ")


def row(result: Result) -> list[str]:
    return [
        label(result.freshness_status),
        result.name,
        brief(result.age_seconds),
        brief(limit_of(result)),
        minute(result.modified_at) if result.modified_at else "-",
        "-" if result.signal == "none" else result.signal,
    ]


def limit_of(result: Result) -> float | None:
    """A check from dbt may only warn."""
    return result.max_age_seconds or result.warn_after_seconds


def minute(instant: datetime) -> str:
    return instant.isoformat(" ")[:16]


def brief(seconds: float | None) -> str:
    if seconds is None:
        return "-"
    return in_brief(timedelta(seconds=seconds if 0 < seconds < 1 else round(seconds)))


def note(result: Result) -> str:
    """The message, where it says more than the row does."""
    plain = result.freshness_status in ("fresh", "warning", "stale") and not result.reason
    plain |= result.reason == "no_check" and result.modified_at is not None
    counted_as_is = result.judged_age_seconds in (result.age_seconds, None)
    flagged = result.volume_status == "failed" or "future_values" in result.caveats
    if plain and counted_as_is and _ages_from_its_time(result) and not flagged:
        warns_after = timedelta(seconds=result.warn_after_seconds or 0)
        late = result.freshness_status == "warning"
        return f"It warns after {in_words(warns_after)}." if late else ""
    if result.reason == "learning" and not flagged:
        return "Still learning its rhythm."
    return result.message


def _ages_from_its_time(result: Result) -> bool:
    """Not so for a date, which ages from the end of its day."""
    if result.modified_at is None or result.age_seconds is None:
        return False
    return (result.observed_at - result.modified_at).total_seconds() < result.age_seconds + 1


def tally(report: Report) -> list[tuple[Status, str]]:
    summary = report.summary
    return [(one, f"{summary[one]:,} {label(one)}") for one in WORST_FIRST if summary[one]]


def folded(results: list[Result]) -> tuple[list[Result], int]:
    """Results that are sorted worst first, less a long tail of fresh ones; and how many that is."""
    fine = [r for r in results if r.freshness_status == "fresh" and r.volume_status != "failed"]
    if len(fine) <= FRESH_ROWS_SHOWN:
        return results, 0
    hidden = len(fine) - FRESH_ROWS_SHOWN // 2
    return results[:-hidden], hidden


_ESTIMATES = (
    "mean + 3 standard deviations",
    "1.1 x the 95th percentile",
    "median + 3 robust deviations, or 10%",
)
_GAPS_SHOWN = 7


def facts(rhythm: Rhythm) -> list[str]:
    gaps = rhythm.gaps
    quiet = " and ".join(weekday_names(rhythm.quiet_weekdays))
    return [
        f"{counted(rhythm.updates, 'update')}, seen over {counted(rhythm.days_seen, 'day')}.",
        f"Quiet days: {quiet}. Time on them is not counted." if quiet else "No weekday is quiet.",
        f"Gaps: shortest {brief(min(gaps))}, median {brief(median(gaps))}, "
        f"longest {brief(max(gaps))}.",
        f"The latest: {', '.join(map(brief, gaps[-_GAPS_SHOWN:]))}.",
    ]


def estimates(rhythm: Rhythm) -> list[tuple[str, timedelta, bool]]:
    """Each one's name, its value, and whether it is the middle one; then what is added to that."""
    middle = rhythm.estimates.index(sorted(rhythm.estimates)[1])
    rows = [
        (name, value, index == middle)
        for index, (name, value) in enumerate(zip(_ESTIMATES, rhythm.estimates, strict=True))
    ]
    return [*rows, ("plus its usual age on arrival", rhythm.delay, False)] if rhythm.delay else rows


def verdict(rhythm: Rhythm) -> str:
    if rhythm.max_age is None:
        return f"Learning still needs {rhythm.lacking}."
    finding = "The rhythm is steady" if rhythm.steady else "There is no rhythm to hold it to"
    return (
        f"{finding}: a limit of {in_words(rhythm.max_age)} is breached by {rhythm.alarms:,} of "
        f"{counted(len(rhythm.gaps), 'gap')}, and up to {rhythm.alarms_allowed} may do so."
    )
