"""The freshness check: holds a reading to its Maximum Age, and says why it stands as it does."""

from dataclasses import replace
from datetime import datetime, timedelta

from sqlfresh.checks.deadlines import SLIP, expected_by, judged_age
from sqlfresh.max_age import breached, compare
from sqlfresh.model.checks import Check
from sqlfresh.model.readings import Absence, Caveat, Failure, Reading
from sqlfresh.model.results import Status, Unchecked
from sqlfresh.model.sources import Source
from sqlfresh.util.durations import in_words
from sqlfresh.util.frozen import frozen
from sqlfresh.util.text import sentence

_NO_TIME: dict[Failure | Absence | None, str] = {
    "no_time_source": "Nothing here tells the time; set incremental_field.",
    "batch_value": "The incremental field is a counter, not a time.",
    "empty": "It has no rows.",
    "all_null": "It has rows, but none with a time.",
    "no_rows_in_filter": "It has rows, but none that time_filter keeps.",
    "future_values": "Its only times are in the future; check its time zone.",
    "history_expired": "The last change of data is no longer in its log.",
    "last_change_was_ddl": "Its last change was DDL, such as an ALTER, which hides when its rows "
    "were written. Set incremental_field, or wait for its next load.",
}
_UNCHECKED: dict[Unchecked, str] = {
    "no_check": "no check is set",
    "learning": "its rhythm is still being learned",
    "no_load_seen": "no load has been seen in 8 days of scans, so it has no check",
    "no_rhythm": "its updates have no rhythm to hold it to",
}
_IS_CLOCK = " Its field gives the time of the query, as now() does, and not that of a load."


@frozen
class Verdict:
    """A freshness status, and the sentence that explains it."""

    status: Status
    message: str
    reason: Failure | Absence | Unchecked | None = None
    judged_age: timedelta | None = None
    expected_by: datetime | None = None  # when it turns stale, or did
    caveats: tuple[Caveat, ...] = ()  # beside those of the reading


def judge_absence(
    source: Source, reading: Reading, check: Check | None, unchecked: Unchecked
) -> Verdict:
    """Judge a reading that has no time. `unchecked` is the reason if there is no check."""
    reason = reading.reason
    message = reading.detail or _NO_TIME[reason]
    if reading.failed:
        return Verdict("error", message, reason)
    if check is None:
        if unchecked == "no_load_seen":
            return Verdict(
                "unchecked", f"{sentence(_UNCHECKED[unchecked].capitalize())} {message}", unchecked
            )
        if source.policy.learn:
            return Verdict("not_asserted", message, reason)
        return Verdict("unchecked", f"No check is set. {message}", "no_check")
    if reason == "no_rows_in_filter" or (
        reason in ("empty", "all_null") and source.policy.on_empty == "stale"
    ):
        # dbt allows a check that only warns, and such a check never makes a source stale.
        return Verdict("warning" if check.max_age is None else "stale", message, reason)
    if bound := reading.modified_before:
        at_least = judged_age(source, check, bound, reading.observed_at)
        if breached(at_least, check.max_age):
            age = in_words(reading.observed_at - bound)
            return Verdict("stale", f"Last modified over {age} ago; {limit_in_words(check)}.", None)
    return Verdict("not_asserted", message, reason)


def judge_age(
    source: Source, reading: Reading, check: Check | None, unchecked: Unchecked, since: datetime
) -> Verdict:
    """Judge data that has been ageing `since`. `unchecked` is the reason if there is no check."""
    age = max(reading.observed_at - since, timedelta(0))
    age_text = _age_in_words(source, reading, age)
    is_clock = "clock_value" in reading.caveats
    if check is None:
        message = f"{age_text}; {_UNCHECKED[unchecked]}.{_IS_CLOCK if is_clock else ''}"
        return Verdict("unchecked", message, unchecked)
    judged = judged_age(source, check, since, reading.observed_at)
    if judged != age:
        counted = "at the last due time" if check.due else "without quiet days"
        counted += ", without quiet days" if check.due and source.policy.quiet_days else ""
        age_text += f" ({in_words(judged)} {counted})" if judged else " (nothing is due)"
    status = compare(judged, check.max_age, check.warn_after)
    deadline = expected_by(source, check, since)
    message = f"{age_text}; {limit_in_words(check)}."
    if status == "stale":
        latest, now = reading.modified_before, reading.observed_at
        if latest and not breached(judged_age(source, check, latest, now), check.max_age):
            between = f"between {in_words(now - latest)} and {in_words(age)} ago"
            message = f"It was written {between}, so scans were too far apart to tell"
            message += f"; {limit_in_words(check)}."
            return Verdict("not_asserted", message, "scans_too_far_apart", expected_by=deadline)
        message = f"{age_text}{_excess(judged, check.max_age)}; {limit_in_words(check)}."
    elif status == "warning" and check.warn_after:
        age_text += _excess(judged, check.warn_after)
        message = f"{age_text}; {limit_in_words(check, warning=True)}."
    return with_caveats(source, reading, Verdict(status, message, None, judged, deadline))


def with_caveats(source: Source, reading: Reading, verdict: Verdict) -> Verdict:
    """Turn a fresh verdict into a warning if the reading's time can't be trusted, and say why."""
    doubts = _IS_CLOCK if "clock_value" in reading.caveats else ""
    if "future_values" in reading.caveats and source.policy.future_values == "warn":
        doubts = f" Times in the future were left out.{doubts}"
    if not doubts:
        return verdict
    status = "warning" if verdict.status == "fresh" else verdict.status
    return replace(verdict, status=status, message=verdict.message + doubts)


def with_doubtful_load(source: Source, reading: Reading, check: Check, verdict: Verdict) -> Verdict:
    """Explain a late source whose time moved with no sign of new data.

    That may have been a load, so while it is within the limit the source only warns.
    """
    touched_at, now = reading.touched_at, reading.observed_at
    if touched_at is None or verdict.status not in ("warning", "stale"):
        return verdict
    if breached(judged_age(source, check, touched_at, now), check.max_age):
        return verdict
    when = f"{in_words(now - touched_at)} ago" if now > touched_at else "just now"
    doubt = f"Its time moved {when}, but nothing shows that its data did."
    return replace(verdict, status="warning", message=f"{verdict.message} {doubt}")


def _age_in_words(source: Source, reading: Reading, age: timedelta) -> str:
    if reading.modified_at and reading.day_ends_at:
        day = reading.modified_at.astimezone(source.zone).date() if age.days < 10**5 else "long ago"
        ended = f"which ended {in_words(age)} ago" if age else "which is today"
        return f"Last modified on {day}, {ended}"
    return f"Last modified {in_words(age)} ago" if age else "Last modified just now"


def _excess(age: timedelta, limit: timedelta | None) -> str:
    """Say by how much a limit is breached, if the rounded age would read the same as it."""
    if limit and in_words(age) == in_words(limit):
        return f", which is {in_words(age - limit)} too long"
    return ""


def limit_in_words(check: Check, *, warning: bool = False) -> str:
    """State the limit or, with `warning`, the one that warns. It is for the end of a message."""
    if warning and check.usual_time:
        return f"it usually loads at {check.usual_time:%H:%M}, and is over {in_words(SLIP)} late"
    if warning or check.max_age is None:
        return f"it warns after {in_words(check.warn_after or timedelta(0))}"
    if check.origin != "learned":
        return f"the limit is {in_words(check.max_age)}"
    kind = "provisional" if check.provisional else "learned"
    if check.schedule:
        return f"its {kind} schedule allows {in_words(check.max_age)}"
    return f"the {kind} limit is {in_words(check.max_age)}"
