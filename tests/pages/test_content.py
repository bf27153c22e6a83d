"""What the pages say, whatever is in the store."""

import re
from datetime import timedelta
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sqlfresh.checks.verdict import JudgeInput, judge
from sqlfresh.model.checks import Check, Volume
from sqlfresh.model.readings import Absence, Failure, Reading, Signal
from sqlfresh.model.results import Result, Unchecked
from sqlfresh.model.selection import matches
from sqlfresh.model.sources import Labels
from sqlfresh.render import advice
from sqlfresh.render.html import overview, site, templating
from sqlfresh.render.html.plot import plot_of
from sqlfresh.render.selectors import exact_selector, selected_name
from sqlfresh.state.timeline import timeline
from tests.support.clock import HOUR, at
from tests.support.scripted_project import failure, make_project, make_reading, store  # noqa: F401
from tests.support.sources import declare_source

A, B = (declare_source(name, location=name, freshness=Check(6 * HOUR)) for name in "ab")
FAILED = failure("timeout", detail="No answer.")


@pytest.fixture
def report(make_project):  # noqa: F811
    """Returns a report's HTML. Given `loaded` or `readings`, it first scans at hour 10."""

    def make(sources, *, viewed_at=10, **scan_arguments):
        project = make_project(*sources)
        if scan_arguments:
            project.scan(now=10, **scan_arguments)
        return site.report(project, at(viewed_at))

    return make


def headline(html):
    return re.search('<h1 class="marked (.*?)".*?>(.*)</h1>', html).groups()


@pytest.mark.parametrize(
    ("scan", "expected"),
    [
        ({}, ("unchecked", "Nothing has been scanned yet")),
        ({"loaded": 9}, ("fresh", "Every source was fresh when last scanned")),
        ({"loaded": 0}, ("stale", "2 sources are stale")),
        ({"loaded": {"a": 9}, "readings": {"b": FAILED}}, ("error", "1 source could not be read")),
        (
            {"loaded": {"a": 9}, "readings": {"b": make_reading(reason="empty")}},
            ("not_asserted", "1 source gives no time"),
        ),
    ],
)
def test_the_headline_is_green_only_if_all_is_fresh(report, scan, expected):
    assert headline(report([A, B], **scan)) == expected


def test_a_source_that_no_scan_selects_is_still_reported(report):
    html = report([A, B], loaded=9, select=[A])
    assert headline(html) == ("unchecked", "1 source was never scanned")


def test_many_stale_sources_hide_no_error_and_no_other_team(report, monkeypatch):
    monkeypatch.setattr(overview, "_MAX_PROBLEMS", 10)
    sources = [declare_source(f"t{n}", freshness=Check(HOUR)) for n in range(58)]
    sources[55] = declare_source("t55", freshness=Check(HOUR), owners=("finance",))
    html = report(sources, loaded=0, readings={"t56": FAILED, "t57": FAILED})
    problems = html.partition("<h2>Sources")[0]
    assert problems.count("No answer.") == 1
    assert problems.count("<li data-key") == 10
    assert "Owner: <b>finance" in problems


def test_a_failed_volume_check_is_a_problem(report):
    source = declare_source("a", freshness=Check(6 * HOUR), volume=Volume(min_rows=5))
    html = report([source], readings=make_reading(loaded=9, row_count=1))
    assert headline(html) == ("stale", "1 source failed its volume check")


@pytest.mark.parametrize(
    ("check", "last_fresh"),
    [
        (Check(6 * HOUR), 15),
        (Check(6 * HOUR, 4 * HOUR), 13),  # then a scan might warn
        (Check(None, 4 * HOUR), 13),
        (Check(6 * HOUR, due="0 20 * * *"), 19.9),
    ],
)
def test_even_without_its_script_a_report_is_green_only_while_vouched_for(
    report, check, last_fresh
):
    source = declare_source("a", freshness=check)
    assert headline(report([source], loaded=9, viewed_at=last_fresh))[0] == "fresh"
    later = report([source], viewed_at=last_fresh + 0.2)
    assert headline(later) == ("unconfirmed", "1 source is unconfirmed")


def test_scans_are_overdue_after_three_of_their_usual_intervals(make_project):  # noqa: F811
    project = make_project(A)
    project.scan_after_each_load(at=range(6))
    assert "overdue when" not in site.report(project, at(7.9))
    assert "they are usually 1 hour apart" in site.report(project, at(8.1))


def test_a_scan_of_one_source_does_not_show_that_the_schedule_is_alive(make_project):  # noqa: F811
    project = make_project(A, B)
    for hour in range(6):
        project.scan(now=hour, loaded=hour)
    for hour in (9, 9.1, 9.2):
        project.scan(now=hour, loaded=9, select=[A])
    assert "1 hour apart. Later scans of a few sources" in site.report(project, at(9.3))
    project.scan(now=10, loaded=10)
    assert "overdue when" not in site.report(project, at(10.1))


def test_a_schedule_may_scan_only_a_selection(make_project):  # noqa: F811
    project = make_project(A, B)
    project.scan(now=0, loaded=0)
    for hour in range(1, 9):
        project.scan(now=hour, loaded=hour, select=[A])
    assert "overdue when" not in site.report(project, at(9))
    assert "overdue when" in site.report(project, at(11.1))


def test_a_month_of_ten_minute_scans_is_plotted_whole_and_keeps_its_peaks():
    def scan(hour):
        since = min(hour // 3 * 3, 528)  # loads stop 8 days before the end
        reading = Reading(at(hour), "field", at(since))
        return judge(A.source(), JudgeInput(reading, A.policy.freshness))

    results = [scan(sixth / 6) for sixth in range(720 * 6 + 1)]
    plot = plot_of(results, timeline(results), [])
    assert [(band.state, band.start) for band in plot.states] == [
        ("fresh", at(0)),
        ("stale", at(534) + timedelta(minutes=1)),
    ]
    line = plot.ages.lines["age"]
    assert line.startswith("M0.0 100 ")
    assert line.endswith(" 100.0 33.3h0")  # 8 days, on an axis of 12
    assert len(line) < 5000


def test_every_reason_and_signal_has_words():
    reasons = {*get_args(Failure), *get_args(Absence), *get_args(Unchecked)}
    assert reasons == set(templating.REASONS) == set(advice.BY_REASON)
    assert set(get_args(Signal)) == set(templating.SIGNALS)


def test_a_report_with_no_scan_says_so_and_makes_no_store(cli, tmp_path):
    (tmp_path / "sqlfresh.yml").write_text("sources: [{name: a, path: a.csv}]")
    assert "run `sqlfresh scan` first" in cli("report", cwd=tmp_path).output
    assert {path.name for path in tmp_path.iterdir()} == {"sqlfresh.yml", "sqlfresh-report.html"}


NAMES = st.text("ab*?[]!-:\n", max_size=5) | st.just("tag:a")


@given(NAMES, NAMES)
def test_an_exact_selector_stands_for_one_name_alone(name, other):
    selector, labels = exact_selector(name), Labels(tags=("a",))
    assert matches(selector, name, labels)
    assert matches(selector, other, labels) == (other in (name, selector))
    assert selected_name(selector) == name


AGES = st.none() | st.floats(0, 6e10)


@given(st.lists(st.tuples(st.integers(0, 10**8), AGES, AGES), min_size=1, max_size=20))
def test_a_plot_stays_within_its_frame(scans):
    results = [
        Result(
            name="a",
            location=None,
            freshness_status="stale" if age else "error",
            message="",
            observed_at=at(0) + timedelta(seconds=second),
            age_seconds=age,
            max_age_seconds=limit,
        )
        for second, age, limit in scans
    ]
    results.sort(key=lambda result: result.observed_at)
    spans = timeline(results, at(0), results[-1].observed_at + HOUR)
    plot = plot_of(results, spans, [])
    assert (plot.ages is not None) == any(scan[1] is not None for scan in scans)
    bands = [*plot.states, *plot.holes]
    assert all(0 <= band.x < band.x + band.width <= 100.01 for band in bands)
    assert sum(band.width for band in bands) >= 99.8
    assert len(plot.times) <= 6
    if plot.ages:
        numbers = [float(n) for n in re.findall(r"-?[\d.]+", " ".join(plot.ages.lines.values()))]
        assert all(0 <= n <= 100 for n in (*numbers, *(x for x, _ in plot.ages.ticks + plot.times)))
        assert len(plot.ages.ticks) <= 6
