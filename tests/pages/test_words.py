"""What the terminal, Markdown and JUnit reports tell a person beyond the verdict."""

from typing import get_args
from xml.etree import ElementTree

import pytest

from sqlfresh.model.groups import GroupSummary
from sqlfresh.model.readings import Caveat
from sqlfresh.model.results import Report, Result
from sqlfresh.render import words
from sqlfresh.render.junit import render_junit
from sqlfresh.render.markdown import render_markdown
from sqlfresh.render.table import render_table
from tests.support.clock import at

ON_CALL = {
    "owners": ("finance",),
    "caused_by": ("stripe",),
    "affects": tuple("abcdefg"),
    "muted_until": at(30),
    "runbook": "wiki/ledger",
}


def result(status="fresh", counted=17, **fields):
    return Result(
        name="ledger",
        location=None,
        freshness_status=status,
        message="The whole message.",
        modified_at=at(0),
        observed_at=at(17),
        age_seconds=17 * 3600,
        judged_age_seconds=counted * 3600,
        max_age_seconds=8 * 3600,
        expected_by=at(35),
        **fields,
    )


def report(*results):
    return Report(run_id="1", started_at=at(17), finished_at=at(17), results=results)


@pytest.mark.parametrize("counted", [2, 0])
def test_a_fresh_source_that_is_older_than_its_limit_says_why(counted):
    table = render_table(report(result(counted=counted)))
    assert "17h*" in table
    assert "* The whole message." in table
    assert "The next update is expected by 2025-01-07 11:00 UTC." in table


@pytest.mark.parametrize(
    "verdict",
    [
        result("warning", caveats=("provisional_limit",)),
        result("warning", caveats=("stale_upstream",)),
        result("warning", caveats=("clock_value",)),
        result("stale", groups=GroupSummary(total=3, stale=1, warning=0, worst=())),
    ],
)
def test_a_verdict_that_the_age_does_not_explain_shows_its_message(verdict):
    assert words.notes(verdict) == ["The whole message."]


@pytest.mark.parametrize("render", [render_table, render_markdown, render_junit])
def test_a_problem_names_its_cause_its_reach_and_its_owner(render):
    text = " ".join(render(report(result("stale", **ON_CALL))).split())
    assert (
        "Caused by stripe. Affects a, b, c, d, e and 2 more. Owner: finance. "
        "Muted until 2025-01-07 06:00 UTC. Runbook: wiki/ledger"
    ) in text
    assert "finance" not in render(report(result(**ON_CALL)))


def test_a_list_that_was_cut_short_is_not_counted_as_whole():
    names = tuple("abcdefghij")
    cut = result("stale", caused_by=names, affects=names, more_affected=990)
    assert words.on_call_notes(cut) == [
        "Caused by a, b, c, d, e and others.",
        "Affects a, b, c, d, e and 995 more.",
    ]


def test_a_mute_changes_no_junit_outcome():
    suites = ElementTree.fromstring(render_junit(report(result("stale", **ON_CALL))))
    assert suites.get("failures") == "1"


def test_every_caveat_has_words():
    assert set(get_args(Caveat)) <= set(words.CAVEATS)
