"""`sqlfresh wait`, on the real clock."""

from datetime import timedelta

import pytest

import sqlfresh
from sqlfresh.util.instants import utc_now
from tests.support.clock import HOUR, MONDAY
from tests.support.shop import MAX_AGE_6H, unreadable


def ago(hours):
    """Return the test clock's hour for the real time `hours` ago."""
    return (utc_now() - MONDAY) / HOUR - hours


@pytest.fixture
def shop(shop):
    shop.configure(
        *({"name": name, "location": name, "freshness": MAX_AGE_6H} for name in ("a", "b"))
    )
    shop.load("a", at=ago(1))
    shop.write_config()
    return shop


def test_it_rides_out_failed_reads_and_stores_and_sends_nothing(shop):
    seen = []

    def waiting(laggards):
        seen.append([(result.name, result.freshness_status) for result in laggards])
        shop.load("b", at=ago(20 if len(seen) == 1 else 0))

    with shop.open() as project:
        assert project.wait(["a", "b"], every="1ms", waiting=waiting).exit_code == 0
        assert project.history.runs() == []
    assert seen == [[("b", "error")], [("b", "stale")]]
    assert shop.sent_events() == []


def test_a_table_with_no_time_is_ready_while_its_loader_makes_it_fresh(shop):
    loads = ", ".join(f"('{utc_now() - hours * HOUR}')" for hours in range(1, 24 * 14))
    shop.execute(f"CREATE TABLE dlt_orders (loaded_at); INSERT INTO dlt_orders VALUES {loads}")
    shop.execute("CREATE TABLE dlt_orders__lines (id)")
    keys = {"incremental_field": "loaded_at", "learn": True, "loader": "dlt"}
    shop.configure({"name": "raw", "discover": "dlt_*", **keys})

    with shop.open() as project:
        results = project.wait("loader:dlt", timeout="1ms").results
        assert [result.modified_at is None for result in results] == [False, True]
        with pytest.raises(sqlfresh.BlockedError, match="It shows no time of its own"):
            project.wait("loader:dlt", since=utc_now() - 3 * HOUR, timeout="1ms")


def test_a_timeout_names_the_laggards(shop, cli):
    shop.load("b", at=ago(20))
    outcome = cli("wait", "*", "--timeout", "50ms", "--every", "10ms", cwd=shop.folder)
    assert outcome.exit_code == 1
    assert outcome.stderr.count("Waiting for b.") <= 1
    assert "  b: Last modified 20 hours" in outcome.stderr
    assert "  a:" not in outcome.stderr


@pytest.mark.parametrize(("hours", "code"), [(2, 0), (0.5, 1)])
def test_since_also_needs_a_change_from_that_instant_on(shop, cli, hours, code):
    since = (utc_now() - hours * HOUR).isoformat()
    assert cli("wait", "a", "--since", since, "--timeout", "1ms", cwd=shop.folder).exit_code == code


def test_a_time_of_day_is_today_in_the_zone_of_the_source(shop):
    # A zone in which it is now past noon, and not yet 13:00.
    zone = f"Etc/GMT{utc_now().hour - 12:+d}"
    shop.config["defaults"]["timezone"] = zone
    with shop.open() as project:
        assert project.wait("a", since="9:00", timeout="1ms").summary["fresh"] == 1
        with pytest.raises(sqlfresh.BlockedError, match=r"a: Last modified at .*, before"):
            project.wait("a", since="12:30", timeout=timedelta(milliseconds=1))


@pytest.mark.parametrize(
    ("arguments", "cause"), [(["aa"], "No source matches 'aa'"), (["a", "--since", "6pm"], "06:00")]
)
def test_a_typo_is_refused_at_once(shop, cli, arguments, cause):
    outcome = cli("wait", *arguments, cwd=shop.folder)
    assert (outcome.exit_code, cause in outcome.stderr) == (2, True)


@pytest.mark.parametrize("command", [["wait", "a", "--timeout", "5s"], ["why", "a"]])
def test_wait_and_why_fail_when_the_store_does(shop, cli, command):
    shop.scan(now=ago(0.5))
    with unreadable(shop.folder / ".sqlfresh" / "history.db"):
        outcome = cli(*command, cwd=shop.folder)
    assert (outcome.exit_code, "could not be read" in outcome.stderr) == (3, True)


@pytest.mark.parametrize("store", ["none", "sqlite:///history.db"])
def test_a_row_that_it_saw_in_the_future_is_no_load_when_it_comes_due(shop, store):
    shop.config["store"] = store
    shop.load("b", at=ago(20))
    shop.load("b", at=ago(-62 / 3600))
    with shop.open() as project, pytest.raises(sqlfresh.BlockedError, match="20 hours"):
        project.wait("b", timeout="3s", every="500ms")


def test_it_is_not_ready_while_the_gate_would_block(shop):
    source = {"name": "a", "location": "a", "freshness": MAX_AGE_6H, "volume": {"min_rows": 2}}
    shop.configure(source, governance={"require_volume": True})
    with shop.open() as project:
        with pytest.raises(sqlfresh.BlockedError, match="a: It blocks the gate"):
            project.wait("a", timeout="1ms")
        report = project.wait("a", every="1ms", waiting=lambda _: shop.load("a", at=ago(1)))
    assert report.results[0].row_count == 2


def test_quiet_for_waits_until_the_last_batch_is_old_enough(shop, cli):
    assert (
        cli("wait", "a", "--quiet-for", "10m", "--timeout", "1ms", cwd=shop.folder).exit_code == 0
    )
    outcome = cli("wait", "a", "--quiet-for", "2h", "--timeout", "1ms", cwd=shop.folder)
    assert (outcome.exit_code, "not yet for 2 hours" in outcome.stderr) == (1, True)

    batches = []

    def load_a_backdated_batch(_):
        if len(batches) < 3:
            shop.load("b", at=ago(3 - len(batches)))
            batches.append(utc_now())

    with shop.open() as project:
        report = project.wait("b", quiet_for="300ms", every="1ms", waiting=load_a_backdated_batch)
    assert len(batches) == 3
    assert report.results[0].observed_at - batches[-1] >= timedelta(milliseconds=300)
