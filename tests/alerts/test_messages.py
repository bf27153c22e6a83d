"""What people read."""

from pathlib import Path

from sqlfresh.alerts.damping import Alert
from sqlfresh.alerts.messages import Writer
from sqlfresh.model.events import Event
from sqlfresh.model.groups import GroupResult, GroupSummary
from sqlfresh.model.lineage import Node
from sqlfresh.model.results import Result
from sqlfresh.model.settings import Settings
from sqlfresh.state.source_state import SourceState
from tests.support.clock import at
from tests.support.sources import declare_source

DASHBOARD = Node(name="revenue", kind="exposure", owners=("analytics",))


def alert(name, status, message="Late.", kind=None, **fields):
    result = Result(
        name=name,
        location=None,
        freshness_status=status,
        message=message,
        observed_at=at(10),
        **fields,
    )
    kind = kind or f"source.freshness.{'recovered' if status == 'fresh' else status}"
    return Alert(name, Event(id="", type=kind, time=at(10), run_id="", source=name, result=result))


def sections(*alerts):
    return Writer(Settings(Path(), nodes=(DASHBOARD,))).message(alerts).sections


def test_the_cause_is_given_once_with_what_it_affects():
    cause = alert("raw.orders", "stale", modified_at=at(0), affects=("revenue", "mart.sales"))
    effect = alert("mart.sales", "warning", caused_by=("raw.orders",), affects=("revenue",))
    (only,) = sections(effect, cause)
    assert only.splitlines() == [
        "raw.orders: stale, last loaded 00:00 UTC on Mon 6 Jan.",
        "Late.",
        "Affects: revenue (owner analytics), mart.sales.",
        "To see how, run: sqlfresh why revenue",
    ]
    assert "Caused by: raw.orders." in sections(effect)[0]


def test_a_warehouse_that_is_down_is_one_outage():
    down = [alert(name, "error", "Refused.", reason="connection") for name in ("a.x", "a.y", "b.x")]
    assert sections(*down)[0].splitlines() == [
        "a, b: 3 sources unreadable, as of 10:00 UTC on Mon 6 Jan.",
        "Tables: a.x, a.y, b.x.",
        "Refused.",
    ]


def test_a_pattern_that_can_be_listed_again_is_not_counted_as_a_table_that_recovered():
    patterns = tuple(declare_source(name, discover=(f"{name}.*",)) for name in ("erp", "ads"))
    statuses = {"erp.a": "fresh", "erp.b": "stale", "ads.a": "fresh"}
    news = [alert(name, "fresh") for name in ("erp", "ads", "erp.a")]
    states = [
        SourceState(id=0, name=name, run=0, as_of=at(0), ranked_at=at(0), recent=(status,))
        for name, status in statuses.items()
    ]
    message = Writer(Settings(Path(), patterns), states).message(news)
    assert message.title == "sqlfresh: erp, ads: can be read again; erp.a: recovered"
    assert message.sections[0].splitlines()[1:] == ["Still stale in erp: 1 of 2."]


def test_a_recovery_says_what_is_still_wrong_with_its_source():
    (age,) = sections(alert("a", "fresh", volume_status="failed"))
    assert age.splitlines()[1:] == ["Still failing the volume check: a."]
    (volume,) = sections(alert("a", "stale", kind="source.volume.recovered"))
    assert volume.splitlines()[2:] == ["Still stale: a."]


def test_late_groups_are_named():
    worst = tuple(
        GroupResult(key={"tenant": key}, freshness_status=status, age_seconds=1, modified_at=None)
        for key, status in [("acme", "stale"), (None, "warning"), ("globex", "fresh")]
    )
    groups = GroupSummary(total=3, stale=1, warning=1, worst=worst)
    assert (
        "Late groups of events: acme, NULL." in sections(alert("events", "stale", groups=groups))[0]
    )
