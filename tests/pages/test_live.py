"""The dashboard in Chromium while things change. It has keys, and stands behind a proxy."""

import re
import signal
import sqlite3
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

from sqlfresh.util.instants import utc_now
from tests.pages import estate
from tests.pages.live import (
    LATE,
    MINUTE,
    ORDERS,
    expect_alarm,
    on_both_stores,
    on_orders,
    refresh,
    sign_in,
)
from tests.support.servers import wait_until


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


def test_a_service_that_accepts_requests_and_never_answers_raises_the_alarm(page, shop):
    sign_in(page, shop)
    shop.served.process.send_signal(signal.SIGSTOP)
    try:
        page.clock.run_for(31_000)
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")  # a newer request
        page.clock.run_for(19_500)
        expect_alarm(page, "The service is not answering", "may be out of date")
    finally:
        shop.served.process.send_signal(signal.SIGCONT)
    page.clock.run_for(10_000)
    expect(page.locator(".alarm:visible")).to_have_count(0)


def test_a_viewers_fast_clock_raises_no_alarm(page, shop):
    shop.configure(ORDERS, scan_every="10m")
    sign_in(page, shop, clock_ahead=3 * 3600)
    expect(page.locator("main h1")).to_have_text("Every source was fresh when last scanned")
    expect(page.locator("#summary")).to_contain_text(re.compile(r"just now \(?20\d\d-"))
    expect(page.locator(".alarm:visible")).to_have_count(0)


def test_what_is_wrong_with_the_watching_stays_in_view(page, shop):
    page.set_viewport_size({"width": 400, "height": 400})
    shop.configure(ORDERS, scan_every="20s")
    sign_in(page, shop, place="#source/orders")
    shop.proxy.is_cut_off = True  # or the page would set its clock back to the service's
    page.clock.fast_forward("01:10")
    expect_alarm(page, "Scans are overdue", "they should be 20 seconds apart")
    shop.proxy.is_cut_off = False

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


def test_a_tighter_warning_counts_at_once(page, shop):
    shop.configure(ORDERS | {"freshness": {"max_age": "1h", "warn_after": "30m"}})
    sign_in(page, shop)
    expect(page.locator("main h1")).to_have_text("1 source is unconfirmed")


def test_a_source_with_only_a_volume_check_fails_that(page, shop):
    shop.configure(on_orders("stock", freshness=None, volume={"min_rows": 1}))
    shop.scan(now=utc_now() - 10 * MINUTE, record=True)
    shop.configure(on_orders("stock", freshness=None, volume={"min_rows": 5}))
    shop.scan()
    shop.scan(select="stock")
    sign_in(page, shop)
    expect(page.locator("#summary")).not_to_contain_text("of the 1 source")
    expect(page.locator("#problems .badge")).to_have_text("volume")
    page.locator("#problems").get_by_role("link", name="stock").click()
    expect(page.locator(".lead")).to_contain_text("Failing its volume check since")
    expect(page.locator(".levels tr").last.locator("td").last).to_have_text("1")  # as in `sla`


def test_a_mute_that_is_over_leaves_no_mark(page, shop):
    shop.configure(ORDERS | LATE)
    shop.scan()
    with shop.project() as project:
        project.mute("orders", reason="Upgrade", duration="5m")
    sign_in(page, shop)
    marks = page.locator("main").get_by_text(re.compile(r"^muted( 1)?$|Muted until|Upgrade"))
    expect(marks.filter(visible=True)).to_have_count(6)
    shop.proxy.is_cut_off = True
    page.clock.fast_forward("06:00")
    expect(marks.filter(visible=True)).to_have_count(0)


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
