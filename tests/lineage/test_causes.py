"""Tracing causes, against a slow and obvious version of it."""

from datetime import UTC, datetime, timedelta

from hypothesis import given
from hypothesis import strategies as st

from sqlfresh.checks.lateness import with_stored_lateness
from sqlfresh.checks.verdict import JudgeInput, judge
from sqlfresh.lineage.causes import MAX_NAMES, trace
from sqlfresh.lineage.graph import Graph
from sqlfresh.lineage.stale_input import built_from_stale
from sqlfresh.model.checks import Check
from sqlfresh.model.lineage import Node
from sqlfresh.model.readings import Reading
from sqlfresh.state.source_state import Definition, ScannedSource
from tests.support.clock import HOUR
from tests.support.sources import make_source

NOW = datetime(2026, 3, 10, 12, tzinfo=UTC)


def scanned(name, status):
    """A stale source stopped 30 hours ago, and any other was loaded an hour ago."""
    source, loaded = make_source(name), NOW - timedelta(hours=30 if status == "stale" else 1)
    reading = Reading(NOW, "field", loaded)
    if status == "error":
        reading = Reading(NOW, reason="denied", detail="No.")
    limits = {"unchecked": None, "warning": Check(6 * HOUR, HOUR / 2)}
    given = JudgeInput(reading, limits.get(status, Check(6 * HOUR)))
    item = ScannedSource(source, name, Definition(""), reading, judge(source, given))
    assert item.result.freshness_status == status
    return with_stored_lateness(item, given, None)


def traced_results(nodes, statuses):
    items = {name: scanned(name, status) for name, status in statuses.items()}
    items = built_from_stale(nodes, items, {}, {})
    return (
        {name: item.result for name, item in items.items()} | trace(nodes, items, {}, NOW)
    ).values()


def graph(inputs):
    return Graph(
        {n: Node(name=n, kind="model", inputs=tuple(names)) for n, names in inputs.items()}
    )


@st.composite
def projects(draw):
    names = [f"n{index}" for index in range(draw(st.integers(1, 9)))]
    inputs = {
        name: sorted(draw(st.sets(st.sampled_from(names[:index])))) if index else []
        for index, name in enumerate(names)
    }
    status = st.sampled_from([None, "fresh", "fresh", "warning", "stale", "error", "unchecked"])
    return inputs, {name: chosen for name in names if (chosen := draw(status))}


@given(projects())
def test_it_agrees_with_walking_every_path(project):
    inputs, statuses = project

    def above(name):
        return {ancestor for parent in inputs[name] for ancestor in (parent, *above(parent))}

    expected = {
        name: "warning"
        if status == "fresh" and "stale" in map(statuses.get, above(name))
        else status
        for name, status in statuses.items()
    }
    troubled = {name for name, status in expected.items() if status not in ("fresh", "unchecked")}
    stale = {name for name, status in statuses.items() if status == "stale"}
    roots = {name for name in stale if not above(name) & stale}

    traced = traced_results(graph(inputs), statuses)

    assert {outcome.name: outcome.freshness_status for outcome in traced} == expected
    for outcome in traced:
        below = [name for name in inputs if outcome.name in above(name)]
        causes = [] if outcome.freshness_status == "error" else sorted(above(outcome.name) & roots)
        lists = (causes, below) if outcome.name in troubled else ([], [])
        assert (sorted(outcome.caused_by), sorted(outcome.affects)) == lists


def test_a_very_long_list_keeps_its_exposures():
    nodes = {"n0": Node(name="n0", kind="source")}
    for index in range(1, 3000):
        kind = "exposure" if index == 2999 else "model"
        nodes[f"n{index}"] = Node(name=f"n{index}", kind=kind, inputs=(f"n{index - 1}",))

    [traced] = traced_results(Graph(nodes), {"n0": "stale"})

    assert (traced.affects[:3], len(traced.affects)) == (("n2999", "n1", "n2"), MAX_NAMES)
    assert traced.more_affected == 2999 - MAX_NAMES
