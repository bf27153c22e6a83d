from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sqlfresh.artifacts.score import assess, definition_of, fingerprint_of, score, tolerated_for
from sqlfresh.artifacts.state import ArtifactState, Fingerprint, Fingerprints
from sqlfresh.model.readings import ChangeCounter, Reading, SourceVersion
from sqlfresh.model.settings import Artifact

BUILT = datetime(2026, 3, 10, 12, tzinfo=UTC)
HOUR = timedelta(hours=1)
SCORED = Artifact("rollup", ("a",))
EXACT = replace(SCORED, policy="exact")


def version(number, table="id"):
    return Fingerprint(
        "source_version", SourceVersion.of("delta_version", number, "s3://lake/a", table)
    )


def counter(writes, identity="file", **facts):
    return Fingerprint("change_counter", counter=ChangeCounter(identity, writes, 1000), **facts)


def timed(hours, **facts):
    return Fingerprint("modified_time", modified_at=BUILT + hours * HOUR, **facts)


def state(artifact, then, now):
    built, seen = (
        Fingerprints(BUILT, dict(zip("ab", marks, strict=False))) for marks in (then, now)
    )
    return ArtifactState(built, definition_of(artifact), seen)


def report(then, now, age=HOUR, artifact=SCORED):
    return assess(artifact, state(artifact, [then], [now]), BUILT + age)


@pytest.mark.parametrize(
    ("hours", "fraction", "points"),
    [(0, 0, 1), (6, 0, 0.5), (0, 0.05, 0.5), (12, 0.1, 0.0625), (-3, 0, 1), (10**6, 1, 0)],
)
def test_the_score(hours, fraction, points):
    assert score(SCORED, hours * HOUR, fraction) == pytest.approx(points)


@given(
    st.sampled_from([SCORED, EXACT]),
    st.sampled_from([version(1), counter(5), timed(-1), Fingerprint()]),
    st.timedeltas(timedelta(0), timedelta(days=9999)),
)
def test_age_alone_never_invalidates(artifact, mark, age):
    status = report(mark, mark, age, artifact)
    assert (status.fresh, status.data_modified, status.recommendation) == (
        True,
        False,
        "use_context",
    )


@given(st.integers(1, 2000), st.integers(0, 100), st.integers(0, 500), st.integers(0, 100))
def test_more_writes_or_more_time_never_revive_one(writes, more, minutes, later):
    before = report(counter(0), counter(writes), timedelta(minutes=minutes))
    after = report(counter(0), counter(writes + more), timedelta(minutes=minutes + later))
    assert after.score <= before.score
    assert before.fresh or not after.fresh


@pytest.mark.parametrize(
    ("then", "now"),
    [
        pytest.param(version(1), version(2), id="a later version"),
        pytest.param(version(2), version(1), id="an earlier version"),
        pytest.param(version(1), version(1, "other"), id="another table"),
        pytest.param(timed(-2), timed(-1), id="a later time"),
        pytest.param(timed(-1), timed(-2), id="an earlier time"),
        pytest.param(timed(-1, rows=1000), timed(-1, rows=999), id="fewer rows"),
        pytest.param(Fingerprint("modified_time"), timed(-1), id="its first rows"),
        pytest.param(Fingerprint(), Fingerprint(notices=1), id="a notice"),
        pytest.param(counter(5), counter(5, notices=1), id="a notice, despite the counters"),
        pytest.param(counter(5), counter(4), id="a reset"),
        pytest.param(counter(5), counter(5, "new file"), id="a new file node"),
    ],
)
def test_a_change_of_unknown_size_is_a_rebuild_whatever_the_score(then, now):
    status = report(then, now, timedelta(0), replace(SCORED, min_score=1e-9))
    assert (status.recommendation, status.data_modified) == ("rebuild", True)
    assert status.score <= 0.5


@pytest.mark.parametrize(
    ("writes", "hours", "keys", "fresh"),
    [
        (10, 1, {}, True),
        (100, 1, {}, False),
        (10, 5, {}, False),
        (50, 0, {}, True),
        (51, 0, {}, False),
        (10, 5, {"half_life": 24 * HOUR}, True),
        (100, 1, {"half_change": 0.5}, True),
        (10, 1, {"min_score": 0.9}, False),
        (1, 0, {"policy": "exact"}, False),
    ],
)
def test_the_score_decides_on_counted_writes(writes, hours, keys, fresh):
    status = report(counter(7), counter(7 + writes), hours * HOUR, replace(SCORED, **keys))
    assert (status.fresh, status.data_modified) == (fresh, True)
    assert status.inputs[0].changed_fraction == writes / 1000


def test_a_time_or_a_row_count_stands_in_for_counters_that_lag():
    moved = report(counter(7, modified_at=BUILT), counter(7, modified_at=BUILT + HOUR))
    assert (moved.fresh, moved.data_modified) == (True, True)
    assert not report(counter(7, rows=1000), counter(7, rows=1200)).fresh


def test_only_a_scored_one_may_be_served_while_it_is_due():
    assert report(version(1), version(2)).servable
    assert not report(version(1), version(2), artifact=EXACT).servable


def test_no_signal_warns_and_a_new_one_is_bound_by_a_rebuild():
    assert "can't be detected" in report(Fingerprint(), Fingerprint()).warnings[0]
    gained = report(Fingerprint(), timed(-1))
    assert (gained.recommendation, gained.data_modified, gained.warnings) == ("rebuild", None, ())
    assert not report(timed(-1), Fingerprint()).fresh


def test_a_failed_read_is_never_unchanged():
    failed = fingerprint_of(Reading(BUILT, reason="denied", detail="No grant."), 0)
    status = report(Fingerprint(), failed)
    assert (status.fresh, status.servable, status.data_modified) == (False, False, None)
    assert status.error == "a could not be read: No grant."


@pytest.mark.parametrize(
    ("keys", "fresh"),
    [
        ({"build": ("make",)}, False),
        ({"definition": "v2"}, False),
        ({"sources": ("b",)}, False),
        ({"policy": "exact", "timeout": HOUR / 2, "min_score": 0.9}, True),
    ],
)
def test_only_what_decides_the_contents_is_the_definition(keys, fresh):
    both = [version(1), version(1)]
    status = assess(replace(SCORED, **keys), state(SCORED, both, both), BUILT)
    assert (status.fresh, status.servable) == (fresh, fresh)


def test_the_worst_source_decides():
    artifact = replace(SCORED, sources=("a", "b"))
    status = assess(
        artifact, state(artifact, [counter(0), version(1)], [counter(1), version(2)]), BUILT
    )
    inputs = [(scored.source, scored.fresh) for scored in status.inputs]
    assert inputs == [("a", True), ("b", False)]
    assert (status.recommendation, status.signal, status.score) == (
        "rebuild",
        "source_version",
        0.5,
    )
    assert status.message == "b went from version 1 to 2."


@pytest.mark.parametrize("fraction", [0.001, 0.01, 0.04])
def test_a_small_change_is_tolerated_until_the_score_reaches_its_minimum(fraction):
    artifact = Artifact("rollup", ("orders",))
    age = tolerated_for(artifact, fraction)
    assert score(artifact, age, fraction) == pytest.approx(artifact.min_score)
