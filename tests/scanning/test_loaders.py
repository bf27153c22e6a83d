"""A connector that stamps only the rows that changed, on a real SQLite warehouse."""

import copy
import json
import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.support.clock import at
from tests.support.shop import Shop
from tests.support.vendors import URLS, vendors  # noqa: F401

DAY, WEEK = 24, 168
FIRST_SCAN = 8 * WEEK + 0.5  # on a Monday


def in_office(hour):
    return hour // DAY % 7 < 5 and 9 <= hour % DAY <= 17


# For each table, the chance that the run of this hour finds a change.
TABLES = {
    "charges": lambda hour: 1 if in_office(hour) else 0.1,
    "customers": lambda hour: 0.95 if in_office(hour) else 0.05,
    "payouts": lambda hour: hour % DAY == 10 and hour // DAY % 7 < 5,
    "refunds": lambda hour: 0.15 if in_office(hour) else 0,
    "plans": lambda hour: 0.004,
    "currencies": lambda hour: hour == 0,
}


class Connector:
    """Runs at five past each hour. Tables in `stopped` are left out."""

    def __init__(self, shop, tables=TABLES, seed=1, **keys):
        self.shop, self.tables, self.stopped, self.next_run = shop, tables, set(), 0
        self.random = random.Random(seed)
        shop.execute("".join(f"CREATE TABLE {name} (_fivetran_synced);" for name in tables))
        shop.config["defaults"] = {"incremental_field": "_fivetran_synced", "timezone": "UTC"}
        shop.configure(
            {"name": "stripe", "discover": "*", "learn": True, "loader": "stripe"} | keys
        )

    def run_until(self, now):
        with closing(sqlite3.connect(self.shop.folder / "w.db")) as warehouse, warehouse:
            warehouse.execute("PRAGMA synchronous = OFF")
            while (hour := self.next_run) + 0.2 < now:
                for position, (name, chance) in enumerate(self.tables.items()):
                    if self.random.random() < chance(hour) and name not in self.stopped:
                        stamp = str(at(hour + 0.08 + position / 60))
                        warehouse.execute(f"INSERT INTO {name} VALUES (?)", [stamp])
                self.next_run += 1

    def scan(self, since, until=None, every=1, **options):
        """Scan every hour, and return the last scan's results by table."""
        with self.shop.open() as project:
            for step in range(int((until or since) - since) // every + 1):
                self.run_until(now := since + step * every)
                self.report = project.scan(now=at(now), record=True, **options)
        return {result.name.removeprefix("stripe."): result for result in self.report.results}


def statuses(results):
    return {name: result.freshness_status for name, result in results.items()}


TUESDAY = FIRST_SCAN + 8 * DAY  # 00:30


@pytest.fixture(scope="module")
def watched(tmp_path_factory):
    connector = Connector(Shop(tmp_path_factory.mktemp("stripe")))
    assert set(statuses(connector.scan(FIRST_SCAN)).values()) == {"fresh"}
    connector.scan(FIRST_SCAN + 1, TUESDAY + 9)
    return connector


@pytest.fixture
def stripe(watched, shop):
    """A connector that was scanned hourly for 8 days, to Tuesday at 09:30. Its limit is firm."""
    shutil.copytree(watched.shop.folder, shop.folder, dirs_exist_ok=True)
    connector = copy.deepcopy(watched)
    connector.shop, shop.config = shop, connector.shop.config
    return connector


def test_a_month_of_a_connector(stripe, shop, vendors):  # noqa: F811
    shop.config["sinks"].append({"type": "apprise", "url": URLS["slack"]})
    wednesday = FIRST_SCAN + 23 * DAY
    results = stripe.scan(TUESDAY + 10, wednesday + 9)
    assert (shop.sent_events(), vendors.chat) == ([], [])
    assert results["currencies"].caveats == ("dated_by_loader",)
    assert results["currencies"].message.startswith(
        "Unchanged for 79 days and 9 hours; stripe last"
    )
    assert results["charges"].caveats == ()

    stripe.stopped = set(TABLES)  # it dies at 10:00
    results = stripe.scan(wednesday + 10, wednesday + 13)
    assert set(statuses(results).values()) == {"stale"}
    stripe.scan(wednesday + 14, wednesday + DAY + 9)
    (message,) = vendors.chat
    assert "stripe: 6 of 6 tables stale, last loaded about 09:0" in message
    assert "Its loader, stripe, last loaded" in message

    stripe.stopped = {"customers"}  # it is mended, and then drops a busy table
    stripe.scan(wednesday + DAY + 10)
    assert "6 of 6 tables recovered" in vendors.chat[1]
    results = stripe.scan(wednesday + DAY + 11, wednesday + 7 * DAY)
    assert statuses(results) == dict.fromkeys(TABLES, "fresh") | {"customers": "stale"}
    assert len(vendors.chat) == 3
    assert "stripe.customers: stale" in vendors.chat[2]
    assert "It has missed at least" in vendors.chat[2]

    stripe.stopped = set()
    results = stripe.scan(wednesday + 7 * DAY + 1, wednesday + 7 * DAY + 12)
    assert set(statuses(results).values()) == {"fresh"}


def test_a_rare_table_beside_an_hourly_one_is_fresh(shop):
    days = (0, 2, 5, 9, 12, 16)
    tables = {"charges": lambda hour: 1, "plan": lambda hour: hour in [DAY * n for n in days]}
    connector = Connector(shop, tables)
    connector.scan(30 * DAY + 0.5, 45 * DAY, every=3)
    assert shop.sent_events() == []
    assert shop.stored_statuses() == {"stripe.charges": "fresh", "stripe.plan": "fresh"}


def test_the_old_times_of_quiet_tables_say_nothing_of_how_often_the_loader_runs(shop):
    quiet = {f"t{day}": lambda hour, day=day: hour == day * DAY for day in (0, 4, 9, 15, 22)}
    results = Connector(shop, {"charges": lambda hour: 1} | quiet).scan(30 * DAY + 0.5)
    assert set(statuses(results).values()) == {"fresh"}
    assert results["t0"].max_age_seconds < 3 * 3600


def test_a_past_that_was_stamped_over_does_not_keep_the_limits_loose(shop):
    tables = {"charges": lambda hour: 1, "balances": lambda hour: 1, "plans": lambda hour: 0.02}
    connector = Connector(shop, tables)
    connector.run_until(start := 60 * DAY + 0.5)
    for table in ("charges", "balances"):  # a few old rows have kept their stamps
        shop.execute(f"DELETE FROM {table} WHERE rowid < {60 * DAY - 9} AND rowid % 200")
    connector.scan(start, start + 9 * DAY)
    connector.stopped = {"balances"}
    results = connector.scan(start + 9 * DAY + 1, start + 9 * DAY + 3)
    assert statuses(results) == {"balances": "stale", "charges": "fresh", "plans": "fresh"}
    assert results["plans"].max_age_seconds < 3 * 3600


def test_a_table_that_is_in_every_run_is_stale_after_three_runs_without_it(shop):
    connector = Connector(shop, {"charges": lambda hour: 1, "events": lambda hour: 1})
    connector.scan(10 * DAY + 0.5, 18 * DAY + 0.5)
    connector.stopped = {"events"}
    assert connector.scan(18 * DAY + 1.5, 18 * DAY + 2.5)["events"].freshness_status == "fresh"
    assert connector.scan(18 * DAY + 3.5)["events"].freshness_status == "stale"
    shop.execute("DELETE FROM events")
    assert connector.scan(18 * DAY + 4.5)["events"].freshness_status == "stale"
    assert shop.sent_summary() == [("stripe.events", "stale")]


def test_one_run_that_finds_no_change_is_no_outage(shop):
    connector = Connector(shop, {"charges": lambda hour: hour != 12 * DAY + 3})
    connector.scan(12 * DAY + 0.5, 12 * DAY + 5.5)
    assert shop.sent_events() == []
    connector.stopped = {"charges"}
    assert connector.scan(12 * DAY + 7.5)["charges"].freshness_status == "warning"


def test_a_scan_of_one_table_uses_what_is_stored_of_the_others(stripe):
    now = TUESDAY + 9.2
    (result,) = stripe.scan(now, select=["stripe.currencies"]).values()
    assert (result.freshness_status, result.loader.name) == ("fresh", "stripe")
    assert at(now - 1) < result.loader.modified_at < at(now)
    (result,) = stripe.scan(now + 6, select=["stripe.currencies"]).values()
    assert result.freshness_status == "stale"


def test_a_new_table_takes_the_loaders_limit_and_an_empty_one_waits(stripe, shop):
    old = "".join(f"INSERT INTO coupons VALUES ('{at(DAY * day)}');" for day in range(9))
    shop.execute(f"CREATE TABLE coupons (_fivetran_synced); {old}")
    shop.execute("CREATE TABLE charges__lines (id); CREATE TABLE disputes (_fivetran_synced)")
    for hour in (10, 11):
        results = stripe.scan(TUESDAY + hour)
        added = [results[name] for name in ("coupons", "charges__lines", "disputes")]
        assert [result.freshness_status for result in added] == ["fresh", "fresh", "not_asserted"]
    assert results["charges__lines"].message.startswith("It shows no time of its own; stripe last")
    assert shop.sent_events() == []

    stripe.stopped = set(TABLES)
    assert stripe.scan(TUESDAY + 16)["charges__lines"].freshness_status == "stale"
    stripe.stopped = set()
    assert stripe.scan(TUESDAY + 17)["charges__lines"].freshness_status == "fresh"


def test_a_written_limit_is_never_loosened(stripe, shop):
    written = {"name": "plans", "location": "currencies", "freshness": {"max_age": "6h"}}
    shop.config["sources"].append(written | {"loader": "stripe", "learn": True})
    with shop.open() as project:
        project.checks.add("stripe.charges", max_age="1m", state="draft")
        check = project.checks.list(source="stripe.plans")[0]
        assert project.checks.edit(check.id, max_age="1m").loader is None
    results = stripe.scan(TUESDAY + 10)
    stale = [result.name for result in stripe.report.results if result.freshness_status == "stale"]
    assert stale == ["stripe.plans", "plans"]
    assert results["plans"].loader.name == "stripe"


def test_naming_the_loader_ends_a_false_alarm_and_removing_it_brings_the_own_limit_back(shop):
    tables = {"charges": lambda hour: 1, "plan": lambda hour: hour % DAY == 0 and hour < 9 * DAY}
    connector = Connector(shop, tables, loader=None)
    assert connector.scan(12 * DAY + 0.5)["plan"].freshness_status == "warning"
    shop.config["sources"][0]["loader"] = "stripe"
    assert connector.scan(12 * DAY + 1.5, 12 * DAY + 2.5)["plan"].freshness_status == "fresh"
    shop.config["sources"][0]["loader"] = None
    assert connector.scan(12 * DAY + 3.5)["plan"].freshness_status != "fresh"
    assert connector.scan(12 * DAY + 4.5)["plan"].freshness_status == "warning"


def test_renaming_a_loader_raises_nothing(stripe, shop):
    shop.config["sources"][0]["loader"] = "fivetran"
    results = stripe.scan(TUESDAY + 10, TUESDAY + 11)
    assert "fivetran last loaded" in results["currencies"].message
    assert shop.sent_events() == []


def test_a_loader_shows_in_the_terminal_the_json_and_explain(stripe, shop, cli):
    def run(*arguments):
        return " ".join(cli(*arguments, cwd=shop.folder).stdout.split())

    now = ("--now", at(TUESDAY + 9).isoformat())
    assert "Loaders last loaded: stripe 2" in run("scan", *now)
    assert "Unchanged for 64 days and 9 hours; stripe last loaded" in run("scan", *now)
    scanned = json.loads(run("scan", *now, "-s", "loader:str*", "--format", "json"))
    loaders = [result["loader"] for result in scanned["health"]["sources"]]
    assert loaders == [{"name": "stripe", "modified_at": loaders[0]["modified_at"]}] * len(TABLES)
    with shop.open() as project:
        assert [result.to_dict()["loader"] for result in project.history.current()] == loaders
    assert (
        "Did you mean 'loader:stripe'" in cli("scan", "-s", "loader:strip", cwd=shop.folder).stderr
    )

    assert "Its loader, stripe, loads" in run("checks", "explain", "stripe.plans")
    assert "changes only now and then" in run("checks", "explain", "stripe.plans")
    assert "also stale if it misses more than" in run("checks", "explain", "stripe.charges")
    assert "by loader stripe" in run("checks", "list")


def test_a_loader_can_be_muted_and_routed(stripe, shop):
    shop.config["sinks"].append({"type": "file", "path": "team.jsonl", "select": "loader:stripe"})
    stripe.stopped = set(TABLES)
    with shop.open() as project:
        project.mute("loader:stripe", reason="A move", since=at(TUESDAY), until=at(TUESDAY + 17))
    stripe.scan(TUESDAY + 16)
    assert shop.sent_events() == []
    stripe.scan(TUESDAY + 17)
    assert len(shop.sent_events("team.jsonl")) == len(TABLES)
