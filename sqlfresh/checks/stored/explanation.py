"""What `checks explain` says: a source's rhythm, and how a limit would have fared in its past."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Annotated

from pydantic import Field, computed_field

from sqlfresh.checks.learning.estimate import Rhythm
from sqlfresh.checks.learning.words import deadline_in_words, describe
from sqlfresh.checks.loaders.verdict import LoaderState
from sqlfresh.checks.verdict import JudgeInput, judge
from sqlfresh.max_age import MARGIN, ages_from
from sqlfresh.model.checks import Check, StoredCheck
from sqlfresh.model.day_counts import VolumeDay
from sqlfresh.model.documents import Document, Hidden
from sqlfresh.model.loaders import Loader
from sqlfresh.model.readings import Reading
from sqlfresh.model.results import Result
from sqlfresh.model.sources import Source
from sqlfresh.state.source_state import LoadTime
from sqlfresh.state.timeline import timeline


@dataclass(frozen=True, slots=True)
class Alarm(Document):
    """A period in which the source would have been stale."""

    began_at: datetime
    ended_at: datetime | None  # None if it lasts to the latest reading


@dataclass(frozen=True, slots=True, kw_only=True)
class Replay(Document):
    """How a limit would have fared on a source's stored readings."""

    check: Hidden[Check]
    readings: int
    span: Annotated[timedelta, Field(serialization_alias="span_seconds")]
    alarms: tuple[Alarm, ...]

    @computed_field(alias="max_age_seconds")
    @property
    def _max_age(self) -> timedelta | None:
        return self.check.max_age

    @computed_field(alias="due")
    @property
    def _due(self) -> str | None:
        return self.check.due


@dataclass(frozen=True, slots=True, kw_only=True)
class Explanation(Document):
    """How a source's limit came about."""

    source: str
    check: StoredCheck | None  # the active one
    not_learning: str | None  # why nothing is learned for this source
    rhythm: Rhythm
    loader: Loader | None = None  # as of the last scan. If it learns by that, `rhythm` is its too
    replay: Replay | None  # None if there is no limit to try
    in_words: str | None = None  # when it loads, and when the next load is expected
    volume_days: tuple[VolumeDay, ...] = ()  # with a learned volume check; oldest first


def schedule_in_words(
    source: Source, rhythm: Rhythm, check: Check | None, latest: Result | None
) -> str | None:
    """When the source loads, and by when `check` wants the load that follows its latest one."""
    if rhythm.max_age is None:
        return None
    text = describe(rhythm, source.zone)
    if rhythm.loader:
        text = f"Its loader, {rhythm.loader.name}, {text[0].lower()}{text[1:]}"
    if check and latest and (latest.modified_at or check.loader):
        # A day that hasn't ended has no age yet, so only the scan knows when that ends.
        by_check = _judged_again(source, check, latest).expected_by if latest.age_seconds else None
        if deadline := by_check or latest.expected_by:
            lead = "Next" if latest.observed_at <= deadline else "The next load was"
            when = deadline_in_words(deadline, latest.observed_at, source.zone)
            text += f" {lead} expected by {when}."
    return text


def replay(source: Source, check: Check, results: Sequence[Result]) -> Replay:
    """Judge the results again, oldest first, and find the stale spans of their timeline."""
    timed = [result for result in results if result.modified_at]
    binding = replace(check, provisional=False)
    again = [_judged_again(source, binding, result) for result in timed]
    # A moment past the last reading, which may be the first to see the next load.
    spans = timeline(again, until=timed[-1].observed_at + MARGIN) if timed else []
    alarms: list[Alarm] = []
    # Unknown time ends no alarm, as it would raise no event.
    for span in (span for span in spans if span.state != "unknown"):
        is_open = bool(alarms) and alarms[-1].ended_at is None
        if span.state == "stale" and not is_open:
            alarms.append(Alarm(span.start, None))
        elif span.state != "stale" and is_open:
            alarms[-1] = Alarm(alarms[-1].began_at, span.start)
    span_seen = timed[-1].observed_at - timed[0].observed_at if timed else timedelta(0)
    return Replay(check=check, readings=len(timed), span=span_seen, alarms=tuple(alarms))


def _judged_again(source: Source, check: Check, result: Result) -> Result:
    reading = Reading(result.observed_at, result.signal, result.modified_at, ages_from(result))
    last_run = result.loader and result.loader.modified_at
    loader = LoaderState(LoadTime(last_run)) if last_run else None
    return judge(source, JudgeInput(reading, check, loader=loader))
