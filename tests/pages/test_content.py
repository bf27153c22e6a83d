"""What the pages say, whatever is in the store."""

import re
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sqlfresh.model.checks import Check, Volume
from sqlfresh.model.results import Result
from sqlfresh.render.html.plot import plot_of
from sqlfresh.render.html.site import Site
from tests.support.sources import declare
from tests.support.watcher import HOUR, at, store, watch  # noqa: F401

A, B = (declare(name, location=name, freshness=Check(6 * HOUR)) for name in "ab")
FAILED = {"reason": "timeout", "detail": "No answer."}


@pytest.fixture
def report(watch):  # noqa: F811
    def make(sources, *found, hour=10, scanned=None):
        watcher = watch(*sources)
        if found:
            watcher.scan(10, *found, sources=scanned, complete=not scanned)
        return Site(watcher.history, watcher.checks, watcher.project.artifacts).report(at(hour))

    return make


def headline(html):
    return re.search('<h1 class="marked (.*)">(.*)</h1>', html).groups()


@pytest.mark.parametrize(
    ("found", "expected"),
    [
        ((), ("unchecked", "Nothing has been scanned yet")),
        ((9, 9), ("fresh", "Every source was fresh when last scanned")),
        ((0, 0), ("stale", "2 sources are stale")),
        ((9, FAILED), ("error", "1 source could not be read")),
        ((9, {"reason": "empty"}), ("not_asserted", "1 source gives no time")),
    ],
)
def test_the_headline_is_green_only_if_all_is_fresh(report, found, expected):
    assert headline(report([A, B], *found)) == expected


def test_a_source_that_no_scan_selects_is_still_reported(report):
    assert headline(report([A, B], 9, scanned=[A])) == ("unchecked", "1 source was never scanned")


def test_many_stale_sources_do_not_hide_an_error(report):
    sources = [declare(f"t{n}", freshness=Check(HOUR)) for n in range(12)]
    problems = report(sources, *[0] * 10, FAILED, FAILED).partition("<h2>Sources")[0]
    assert problems.count("No answer.") == 1
    assert "And 6 more" in problems


def test_a_failed_volume_check_is_a_problem(report):
    source = declare("a", freshness=Check(6 * HOUR), volume=Volume(min_rows=5))
    html = report([source], {"modified_at": at(9), "row_count": 1})
    assert headline(html) == ("stale", "1 source failed its volume check")


@pytest.mark.parametrize(("hour", "hidden"), [(16, True), (17, False)])
def test_even_without_its_script_a_report_says_how_old_the_scan_is(report, hour, hidden):
    html = report([A], 9, hour=hour)
    assert f"{hour - 10} hours before this page was made" in html
    assert bool(re.search('id="lapsed"[^>]* hidden>', html)) == hidden


def test_a_report_with_no_scan_says_so_and_makes_no_store(cli, tmp_path):
    (tmp_path / "sqlfresh.yml").write_text("sources: [{name: a, path: a.csv}]")
    assert "run `sqlfresh scan` first" in cli("report", cwd=tmp_path).output
    assert {path.name for path in tmp_path.iterdir()} == {"sqlfresh.yml", "sqlfresh-report.html"}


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
    plot = plot_of(results)
    drawable = len({scan[0] for scan in scans}) > 1 and any(scan[1] is not None for scan in scans)
    assert (plot is not None) == drawable
    if plot:
        numbers = [float(n) for n in re.findall(r"-?[\d.]+", " ".join(plot.lines.values()))]
        assert all(0 <= n <= 100 for n in (*numbers, *(x for x, _ in (*plot.ages, *plot.times))))
        assert sum(stretch.width for stretch in plot.stretches) == pytest.approx(100, abs=0.2)
        assert len(plot.ages) <= 6
        assert len(plot.times) <= 6
