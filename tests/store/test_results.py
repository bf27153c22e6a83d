"""However results are stored, they come back as they went in."""

import random
from dataclasses import fields, replace
from datetime import UTC, date, datetime, timedelta

import pytest
from sqlalchemy import func, select

from sqlfresh.checks.verdict import JudgeInput, judge
from sqlfresh.model.checks import Check
from sqlfresh.model.groups import GroupResult, GroupSummary
from sqlfresh.model.loaders import Loader
from sqlfresh.model.readings import Reading, SourceVersion
from sqlfresh.model.results import Result, ShortDay
from sqlfresh.state.source_state import SourceState
from sqlfresh.store import results, states
from sqlfresh.store.schema import texts
from tests.support.clock import HOUR, at
from tests.support.sources import declare_source, make_source

AGES = (None, 0.0, 0.25, 59.999, 3600.0, 3661.001, 21600.0, 1 / 3, 6.4e10)
TIMES = (None, at(0), at(-7.123456), at(99), datetime(1, 1, 1, tzinfo=UTC))
LATE = GroupResult(key={"t": None}, freshness_status="stale", age_seconds=1.5, modified_at=at(0))
CHOICES = {
    "name": ["a"],
    "location": [None, "", 'we"ird 表'],
    "freshness_status": ["fresh", "error"],
    "reason": [None, "denied"],
    "message": ["", "1 hour, 16 hours, 6 hours, 1 hour and 1 minute; 250 milliseconds\n{} %s \1"],
    "age_seconds": AGES,
    "judged_age_seconds": AGES,
    "max_age_seconds": AGES,
    "warn_after_seconds": AGES,
    "check_origin": [None, "learned"],
    "modified_at": TIMES,
    "observed_at": TIMES[1:4],
    "signal": ["none", "field"],
    "caveats": [(), ("assumed_utc", "future_values")],
    "anomaly": [None, "shape"],
    "row_count": [None, 0, 2**62],
    "volume_status": [None, "failed"],
    "short_days": [(), (ShortDay(date(2026, 12, 19), 2, 200),)],
    "source_version": [None, SourceVersion.of("listing", "3 files", "s3://x")],
    "expected_by": TIMES,
    "muted_until": TIMES,
    "aliases": [(), ("raw.orders",)],
    "owners": [(), ("finance", "two words")],
    "tags": [(), ("pii",)],
    "runbook": [None, "https://wiki.internal/a"],
    "loader": [None, Loader("stripe"), Loader("stripe", at(-7.123456))],
    "groups": [None, GroupSummary(total=2, stale=1, warning=0, worst=(LATE,))],
    "caused_by": [(), ("b",)],
    "affects": [(), ("c", "d")],
    "more_affected": [0, 5],
}


def test_any_result_comes_back_whole(make_project):
    assert CHOICES.keys() == {field.name for field in fields(Result)}
    dice = random.Random(0)
    stored = {
        number: Result(**{key: dice.choice(values) for key, values in CHOICES.items()})
        for number in range(3000)
    }
    stored = {number: replace(result, name=str(number)) for number, result in stored.items()}
    times = {"run": 1, "as_of": at(0), "ranked_at": at(0)}
    with make_project().store.write() as connection:
        states.save(connection, [SourceState(id=n, name=str(n), **times) for n in stored])
        results.add(connection, 1, stored)
        assert results.current(connection) == list(stored.values())


@pytest.mark.parametrize("check", [Check(timedelta(days=9)), Check(HOUR, due="0 6 * * mon")])
def test_ages_and_limits_that_move_share_their_details(make_project, check):
    verdicts = {}
    for step in range(1, 80):
        reading = Reading(at(7 + step * 1.37), "field", at(5.9))
        limit = replace(check, max_age=check.max_age + step * HOUR / 7)
        verdicts[step] = judge(make_source("a"), JudgeInput(reading, limit))
    with make_project().store.write() as connection:
        results.add(connection, 1, verdicts)
        assert len(connection.execute(texts.select().where(texts.c.text.like("{%"))).all()) == 1


def test_a_text_is_stored_once_and_expires_with_its_last_run(make_project):
    project = make_project(
        declare_source("a", freshness=Check(6 * HOUR)), retention=timedelta(days=1)
    )

    def stored():
        with project.store.read() as connection:
            return connection.scalar(select(func.count()).select_from(texts))

    scans = [(1, 0), (2, 0), (9, 0), (10, 0), (11, 10), (12, 10)]
    verdicts = [project.scan_result(now=hour, loaded=loaded) for hour, loaded in scans]
    assert stored() == 2 + 4  # details when fresh and when stale; ages of 1, 2, 9 and 10 hours
    verdicts.append(project.scan_result(now=33.5, loaded=33))
    assert stored() == 2 + 4  # the age of 9 hours has gone, and one of 30 minutes has come
    assert project.history.results("a") == verdicts[:2:-1]
    project.scan(now=100, loaded=100)
    project.scan(now=101, loaded=101)
    assert stored() == 2
