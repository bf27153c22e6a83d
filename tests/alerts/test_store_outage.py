"""While the store is away, sinks get one `scan.failed`, and later one `scan.resumed`."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
import yaml

import sqlfresh
from tests.support.clock import at
from tests.support.shop import MAX_AGE_6H, short_types, unreadable
from tests.support.vendors import URLS

CRM = {"name": "crm", "location": "crm", "freshness": MAX_AGE_6H, "owner": "growth"}
ERP = {"name": "erp", "location": "erp", "freshness": {"max_age": "1d"}, "owner": "finance"}
PAGER = {"type": "apprise", "url": URLS["pagerduty"], "alert_after": "5h"}


@pytest.fixture(params=["full", "unreadable"])
def store_away(request, shop):
    """Breaks the store inside `with store_away():`. `crm` is stale from hour 7; `erp` is fresh."""
    shop.configure(CRM, ERP)
    shop.load("crm", at=0)
    shop.load("erp", at=0)
    shop.scan(now=0)

    @contextmanager
    def full():
        shop.refuse_store_writes()
        yield
        shop.allow_store_writes()

    file = shop.folder / ".sqlfresh" / "history.db"
    return full if request.param == "full" else lambda: unreadable(file)


def lose_markers(folder):
    for file in (folder / ".sqlfresh").iterdir():
        if not file.name.startswith("history"):
            file.unlink()


def test_a_program_hears_of_each_failed_scan_and_then_of_what_is_still_wrong(shop, store_away):
    with store_away():
        reports = [shop.scan(now=hour) for hour in (10, 10.5)]
    assert [(report.summary["stale"], report.exit_code) for report in reports] == [(1, 1)] * 2
    failed = shop.sent_events()[0]
    assert failed["result"]["message"].splitlines() == [
        reports[0].failures[0],
        "Alerts and recoveries wait until the store is back.",
        "Stale: crm.",
    ]
    assert failed["result"]["affects"] == ["crm"]
    shop.scan(now=11)
    shop.load("crm", at=12)
    shop.scan(now=12)
    assert short_types(shop.sent_events()) == ["failed", "failed", "resumed", "stale", "recovered"]
    with shop.open() as project:
        assert len(project.history.events(type="scan.resumed")) == 1


def test_it_goes_to_whoever_would_have_got_a_problem_and_to_sinks_with_no_filter(shop, store_away):
    filters = {
        "unfiltered": {},
        "growth": {"select": "owner:growth", "alert_after": "9h"},
        "stale": {"events": ["source.freshness.stale"]},
        "blocked": {"events": ["source.freshness.blocked"]},
        "by_name": {"select": "erp", "events": ["scan.failed"]},
        "finance": {"select": "owner:finance"},
        "errors": {"events": ["source.freshness.error"]},
        "rest": {"fallback": True},
    }
    shop.config["sinks"] = [
        {"type": "file", "path": name, **keys} for name, keys in filters.items()
    ]
    with store_away():
        shop.scan(now=10)
    shop.load("crm", at=11)
    shop.scan(now=11)
    types_by_sink = {name: short_types(shop.sent_events(name)) for name in filters}
    assert [name for name in filters if types_by_sink[name]] == list(filters)[:5]
    assert all(types in ([], ["failed", "resumed"]) for types in types_by_sink.values())


def test_maintenance_still_holds_a_problem_back(shop, store_away):
    shop.config["sinks"][0]["select"] = "crm"
    shop.config["maintenance"] = [{"select": "crm", "cron": "0 9 * * *", "for": "2h"}]
    with store_away():
        shop.scan(now=10)
    assert shop.sent_events() == []


def test_people_hear_it_at_most_once_an_hour(shop, store_away, receiver):
    shop.config["sinks"] = [{"type": "apprise", "url": f"json://{receiver.address}"}]
    with store_away():
        receiver.answer = lambda _: 500
        assert "Not all events reached" in shop.scan(now=9.9).notices[-1]
        receiver.answer = lambda _: 200
        for hour in (10, 10.3, 10.9, 11, 11.5):
            shop.scan(now=hour)
    shop.scan(now=11.6)
    shop.scan(now=11.7)
    assert [message["title"].removeprefix("sqlfresh: ") for message in receiver.accepted] == [
        "scans can't be stored",
        "scans can't be stored",
        "crm: stale; scans have resumed",
    ]
    assert "Stale: crm." in receiver.accepted[0]["message"]


def test_a_slow_scan_repeats_no_message_of_one_that_started_after_it(shop, store_away, receiver):
    shop.config["sinks"].append({"type": "apprise", "url": f"json://{receiver.address}"})
    with store_away():
        for hour in (10.01, 10):
            shop.scan(now=hour)
    assert len(receiver.accepted) == 1
    assert short_types(shop.sent_events()) == ["failed", "failed"]


def test_a_process_that_can_write_no_marker_remembers_it(shop, receiver):
    shop.load("crm", at=0)
    shop.configure(CRM, sinks=[{"type": "apprise", "url": f"json://{receiver.address}"}])
    (shop.folder / ".sqlfresh").touch()
    with shop.open() as project:
        for hour in (10, 10.5):
            assert project.scan(now=at(hour), record=True).failures
    assert len(receiver.accepted) == 1


@pytest.mark.parametrize("markers", ["kept", "lost after every scan"])
def test_a_pager_has_one_alert_which_the_first_stored_scan_resolves(
    shop, store_away, vendors, markers
):
    def scan(*, now):
        shop.scan(now=now)
        if markers != "kept":
            lose_markers(shop.folder)

    shop.config["sinks"] = [PAGER]
    scan(now=1)
    assert vendors.accepted == []
    with store_away():
        for hour in (10, 10.5, 12):
            scan(now=hour)
    assert len(vendors.pages) == len(vendors.open) == 1
    shop.load("crm", at=13)
    scan(now=13)
    assert (len(vendors.pages), vendors.open) == (1, {})
    if markers == "kept":
        scan(now=14)
        actions = [event["event_action"] for event in vendors.accepted]
        assert actions == ["trigger", "trigger", "resolve"]


def test_mending_the_stores_address_resolves_the_page(shop, vendors):
    shop.load("crm", at=0)
    shop.configure(CRM, sinks=[PAGER], store="sqlite:///w.db/typo.db")
    shop.scan(now=1)
    assert len(vendors.open) == 1
    del shop.config["store"]
    shop.scan(now=2)
    assert vendors.open == {}


def test_shards_in_one_folder_send_one_message_and_every_problem_ends(shop, receiver):
    names = [f"t{number}" for number in range(8)]
    shop.load("crm", at=0)
    chat = {"type": "apprise", "url": f"json://{receiver.address}"}
    shop.configure(*(CRM | {"name": name} for name in names), sinks=[*shop.config["sinks"], chat])
    shop.scan(now=0)

    def scan_in_shards(*, now):
        def scan(shard):
            with sqlfresh.load(shop.folder / "sqlfresh.yml") as project:
                project.scan(select=names[shard::4], now=at(now), record=True)

        with ThreadPoolExecutor(4) as pool:
            list(pool.map(scan, range(4)))

    shop.refuse_store_writes()
    scan_in_shards(now=10)
    assert len(receiver.accepted) == 1
    shop.allow_store_writes()
    scan_in_shards(now=11)
    shop.load("crm", at=12)
    scan_in_shards(now=12)
    for name in names:
        assert [kind for source, kind in shop.sent_summary() if source == name] == [
            "stale",
            "recovered",
        ]


def test_two_configs_in_one_folder_keep_their_outages_apart(shop, store_away):
    other = shop.config | {"sources": [ERP], "store": "sqlite:///other.db"}
    (shop.folder / "other.yml").write_text(yaml.safe_dump(other))
    with store_away():
        shop.scan(now=10)
        with sqlfresh.load(shop.folder / "other.yml") as project:
            project.scan(now=at(10.5), record=True)
    assert short_types(shop.sent_events()) == ["failed"]
    shop.scan(now=11)
    assert short_types(shop.sent_events()) == ["failed", "resumed", "stale"]


def test_a_problem_that_was_open_before_is_not_announced_again(shop, store_away):
    shop.scan(now=10)
    with store_away():
        shop.scan(now=11)
        shop.load("crm", at=12)
        shop.scan(now=12)
    shop.scan(now=13)
    assert short_types(shop.sent_events()) == ["stale", "failed", "failed", "resumed", "recovered"]
    assert shop.sent_events()[0]["incident_id"] == shop.sent_events()[-1]["incident_id"]
