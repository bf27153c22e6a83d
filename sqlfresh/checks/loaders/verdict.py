"""The verdict on a table whose learned limit is its loader's."""

from dataclasses import replace
from datetime import datetime, timedelta

from sqlfresh.checks.deadlines import expected_by, judged_age, limits_after
from sqlfresh.checks.freshness import Verdict, limit_in_words, with_caveats
from sqlfresh.checks.loaders.runs import has_stopped
from sqlfresh.max_age import MARGIN, breached, compare_result
from sqlfresh.model.checks import Check
from sqlfresh.model.loaders import MissedRuns
from sqlfresh.model.readings import Reading
from sqlfresh.model.results import Result
from sqlfresh.model.sources import Source
from sqlfresh.state.source_state import LoadTime
from sqlfresh.util.durations import in_words
from sqlfresh.util.frozen import frozen

# A table with these has rows, and can't show when they came. One with no rows is never fresh.
_UNDATED = ("no_time_source", "batch_value", "no_change_seen", "last_change_was_ddl")


@frozen
class LoaderState:
    """A loader's last load, and the runs that one of its tables has missed."""

    last_load: LoadTime  # the newest of any of its tables
    missed: MissedRuns | None = None  # by this table


def can_go_by_loader(reading: Reading) -> bool:
    """Whether a loader's time can stand in for that of this reading."""
    if reading.modified_at:
        return "clock_value" not in reading.caveats
    return reading.reason in _UNDATED


def judge_by_loader(
    source: Source, reading: Reading, check: Check, loader: LoaderState
) -> tuple[Check, Verdict]:
    """Hold the loader to the limit, and the table to the runs that it may miss.

    Returns the limit that the verdict rests on, too.
    """
    assert check.loader
    now, name, since = reading.observed_at, check.loader.name, reading.ages_from
    unchanged = f"Unchanged for {_age(since, now)}" if since else "It shows no time of its own"
    ago = f"{_age(loader.last_load.at, now)} ago" if loader.last_load.at < now else "just now"
    if (missed := loader.missed) and has_stopped(missed, check.loader):
        message = (
            f"{unchanged}, though {name} last loaded {ago}. "
            f"It has missed at least {missed.runs} runs in a row, and may miss {missed.runs - 1}."
        )
        allowed = missed.last_run - missed.loaded_at - 2 * MARGIN
        verdict = Verdict("stale", message, None, now - missed.loaded_at, missed.last_run)
        return replace(check, max_age=allowed), verdict

    check = limits_after(source, check, loader.last_load.at)
    loader_age = judged_age(source, check, loader.last_load.latest, now)
    deadline = expected_by(source, check, loader.last_load.latest)
    message = f"{unchanged}; {name} last loaded {ago}."
    verdict = Verdict("fresh", message, None, loader_age, deadline, ("dated_by_loader",))
    if breached(loader_age, check.max_age):
        message = f"Its loader, {name}, last loaded {ago}; {limit_in_words(check)}."
        verdict = replace(verdict, status="stale", message=message)
    elif breached(loader_age, check.warn_after):
        message = f"Its loader, {name}, last loaded {ago}; {limit_in_words(check, warning=True)}."
        verdict = replace(verdict, status="warning", message=message)
    elif since and not breached(
        own_age := judged_age(source, check, since, now), check.warn_after or check.max_age
    ):
        verdict = replace(verdict, judged_age=own_age, caveats=())  # it is fresh by its own time
    return check, with_caveats(source, reading, verdict)


def shows_late_loader(result: Result, *, is_slipping: bool) -> bool:
    """Whether a result is late because its loader is: overdue, or hours past its usual time."""
    if result.loader and is_slipping and not result.groups:
        return True
    return "dated_by_loader" in result.caveats and compare_result(result) in ("warning", "stale")


def _age(since: datetime, now: datetime) -> str:
    return in_words(max(now - since, timedelta(0)))
