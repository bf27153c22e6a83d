"""The dashboard in Chromium while things change. It has keys, and stands behind a proxy."""

import itertools
import re
import sqlite3
import time
from contextlib import closing
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

import pytest
from playwright.sync_api import expect

import sqlfresh
from sqlfresh.util.instants import utc_now
from tests.pages import estate
from tests.pages.proxy import proxy_to
from tests.support.servers import wait_until
from tests.support.service import Served, serving

KEYS = [{"key": "öpen sesame", "role": "reader"}, {"key": "on call", "role": "operator"}]
ORDERS = {"name": "orders", "freshness": {"max_age": "1h"}}
MINUTE = timedelta(minutes=1)
_numbers = itertools.count()


@dataclass
class Shop:
    folder: Path
    served: Served
    proxy: object
    store: str = ""

    def configure(self, *sources, **more):
        """Returns once the service has read it."""
        seen = self.served.log.count("\nThe config")
        estate.configure(self.folder, self.store, sources, server={"api_keys": KEYS}, **more)
        wait_until(lambda: self.served.log.count("\nThe config") > seen)

    def project(self):
        return sqlfresh.load(self.folder / "sqlfresh.yml")

    def scan(self, **options):
        with self.project() as project:
            project.scan(**options)

    def api(self, verb, path):
        with self.served.client("on call") as client:
            return client.request(verb, path)


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    folder = tmp_path_factory.mktemp("live")
    estate.create(folder, "orders")
    estate.configure(folder, sources=[ORDERS], server={"api_keys": KEYS})
    with serving(folder) as served, proxy_to(served.url) as proxy:
        yield Shop(folder, served, proxy)


@pytest.fixture
def shop(service, request):
    """A new store, with one scan of a table that is 58 minutes old and may be an hour."""
    service.store = f"sqlite:///{service.folder}/{next(_numbers)}.db"
    if getattr(request, "param", None) == "postgres":
        service.store = request.getfixturevalue("pg_url")
    service.proxy.is_cut_off = False
    service.configure(ORDERS)
    estate.execute(service.folder, "DELETE FROM orders")
    estate.load(service.folder, utc_now() - 58 * MINUTE, "orders")
    assert service.api("POST", "/v1/batch-runs").status_code == 201
    return service


on_both_stores = pytest.mark.parametrize("shop", ["sqlite", "postgres"], indirect=True)


def sign_in(page, shop, key="on call", place=""):
    page.clock.install(time=time.time())
    page.goto(shop.proxy.url + place)
    page.get_by_label("API key").fill(key)
    page.keyboard.press("Enter")
    expect(page.locator("main h1")).to_be_visible()


def refresh(page):
    with page.expect_response(re.compile("/pages/")):
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def expect_alarm(page, title, text):
    alarm = page.locator(".alarm:visible", has_text=title)
    expect(alarm).to_contain_text(text)
    expect(page).to_have_title(re.compile(f"⚠ {title}"))
    page.evaluate("scrollTo(0, 1e6)")
    expect(alarm).to_be_in_viewport()


@on_both_stores
def test_fresh_lasts_only_until_the_update_is_due(page, shop):
    sign_in(page, shop)
    expect(page.locator("main h1")).to_have_text("Every source was fresh when last scanned")
    shop.proxy.is_cut_off = True  # so that the page must work it out alone
    page.clock.fast_forward("10:00")
    expect(page.locator("main h1")).to_have_text("1 source is unconfirmed")
    expect(page.locator("#sources .badge")).to_have_text("unconfirmed")
    expect(page.locator(".filters button:visible")).to_have_text(["All 1", "unconfirmed 1"])
    expect_alarm(page, "The service is not answering", "may be out of date")
    shop.proxy.is_cut_off = False
    page.clock.fast_forward(30_000)
    expect(page.locator(".alarm:visible")).to_have_count(0)


def test_what_is_wrong_with_the_watching_stays_in_view(page, shop):
    page.set_viewport_size({"width": 400, "height": 400})
    shop.configure(ORDERS, scan_every="20s")
    sign_in(page, shop, place="#source/orders")
    page.clock.fast_forward("01:10")
    expect_alarm(page, "Scans are overdue", "they should be 20 seconds apart")

    shop.configure(ORDERS, {"name": "raw", "discover": "nowhere.*"})
    shop.scan()
    shop.configure(ORDERS, scan_every="often")
    refresh(page)
    expect_alarm(page, "The config is broken", "'often' is not a duration")
    expect_alarm(page, "Tables can't be listed", "raw")


def test_scans_that_cannot_be_stored_and_a_store_that_cannot_be_read(page, shop):
    file = shop.store.removeprefix("sqlite:///")
    refuse = "BEFORE INSERT ON sqlfresh_runs BEGIN SELECT RAISE(FAIL, 'full'); END"
    with closing(sqlite3.connect(file, isolation_level=None)) as store:
        store.execute(f"CREATE TRIGGER no_room {refuse}")
    assert shop.api("POST", "/v1/batch-runs").status_code == 503
    assert 'sqlfresh_alarm{kind="scans_failing"} 1' in shop.api("GET", "/metrics").text
    sign_in(page, shop)
    expect_alarm(page, "Scans are failing", "could not be written: full")
    sign = "getComputedStyle(document.querySelector('main h1'), '::before').content"
    assert "✓" not in page.evaluate(sign)
    Path(file).write_bytes(b"not a database" * 100)
    page.reload()
    expect_alarm(page, "The store can't be read", "not a database")


def test_a_check_that_has_changed_is_not_mixed_with_the_old_one(page, shop):
    shop.configure(ORDERS | {"freshness": {"max_age": "2d", "due": "0 6 * * *"}})
    sign_in(page, shop, place="#source/orders")
    expect(page.locator(".notice:visible")).to_contain_text(
        "The next will use this one: at most 2 days old at 06:00 every day, UTC."
    )
    expect(page.locator("section", has_text="Judged by")).to_contain_text("Limit1 hour")
    expect(page.get_by_text("Next due")).to_have_count(0)
    shop.configure(ORDERS | {"freshness": {"max_age": "10m"}})
    refresh(page)
    expect(page.locator("h1 .badge")).to_have_text("unconfirmed")
    assert 'sqlfresh_source_unconfirmed{source="orders"} 1' in shop.api("GET", "/metrics").text


def test_an_artifact_is_out_of_date_once_a_scan_sees_its_source_change(page, shop):
    shop.configure(ORDERS, artifacts=[{"name": "rollup", "sources": ["orders"]}])
    with shop.project() as project:
        project.artifacts.record("rollup")
    shop.scan()
    sign_in(page, shop)
    expect(page.locator("#artifacts .badge")).to_have_text("fresh")
    estate.load(shop.folder, utc_now() - 30 * MINUTE, "orders")
    shop.scan()
    refresh(page)
    expect(page.locator("#artifacts .badge")).to_have_text("rebuild")
    with shop.project() as project:
        expect(page.locator("#artifacts")).to_contain_text(
            project.artifacts.status("rollup").message
        )


def test_a_refresh_moves_nothing(page, shop):
    tables = [f"t{n:02}" for n in range(30)]
    estate.create(shop.folder, *tables)
    for n, table in enumerate(tables):
        estate.load(shop.folder, utc_now() - (n + 10) * MINUTE, table)
    shop.configure(*({"name": table} for table in tables))
    shop.scan()
    sign_in(page, shop, place="#?status=error&owner=nobody")
    search = page.get_by_role("searchbox")
    search.fill("t1")
    search.press("ArrowLeft")
    shop.scan(select="t00")
    refresh(page)
    expect(page.locator("#summary")).to_contain_text("of 1 of the 30 sources")
    page.keyboard.type("x")
    expect(search).to_have_value("tx1")
    expect(page.get_by_role("button", name="error 0")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_label("owner")).to_have_value("nobody")

    page.goto(f"{shop.proxy.url}#")
    link = page.locator("#sources").get_by_role("link", name="t29")
    link.focus()
    before = link.bounding_box()
    estate.load(shop.folder, utc_now(), "t29")
    shop.scan()
    refresh(page)
    expect(page.locator("tr", has_text="t29")).not_to_contain_text("39m")
    expect(link).to_be_focused()
    assert link.bounding_box() == before


def test_signing_in_holds_for_every_tab_until_signing_out(page, shop):
    page.goto(shop.proxy.url + "/")
    page.get_by_label("API key").fill("wrong")
    page.keyboard.press("Enter")
    expect(page.locator("#sign-in")).to_contain_text("That key was not accepted.")
    held = []
    page.route("**/pages/overview", lambda route: held.append(route), times=1)
    page.get_by_label("API key").fill("öpen sesame")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Loading…")).to_be_visible()
    wait_until(lambda: page.title() and held)[0].continue_()
    expect(page.locator("#sources")).to_contain_text("orders")
    expect(page.get_by_role("button", name="Mute")).to_have_count(0)  # it is a reader's key
    other = page.context.new_page()
    other.goto(shop.proxy.url + "#source/orders")
    expect(other.locator("article h1")).to_contain_text("orders")
    other.get_by_role("button", name="Sign out").click()
    for tab in (other, page):
        expect(tab.get_by_label("API key")).to_be_visible()
        expect(tab.locator("body")).not_to_contain_text("orders")


@on_both_stores
def test_an_operator_mutes_and_unmutes(page, shop):
    shop.configure(ORDERS | {"freshness": {"max_age": "10m"}})
    shop.scan()
    sign_in(page, shop)
    page.locator("#problems").get_by_role("button", name="Mute").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Reason").fill("Loader upgrade")
    dialog.get_by_label("For", exact=True).fill("2")
    page.keyboard.press("Enter")
    expect(dialog.get_by_role("alert")).to_contain_text("has no unit")
    dialog.get_by_label("For", exact=True).fill("2h")
    page.keyboard.press("Enter")
    expect(page.locator("#problems .badge")).to_have_text(["stale", "muted"])
    expect(page.locator("#mutes")).to_contain_text("orders: Loader upgrade")
    page.locator("#sources a").click()
    page.locator("article").get_by_role("button", name="Unmute").click()
    expect(page.locator("h1 .badge")).to_have_text(["stale"])
    assert shop.api("GET", "/v1/mutes").json()["items"] == []
