"""What operators do from the dashboard, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from sqlfresh.util.instants import utc_now
from tests.pages import estate
from tests.pages.estate import DAY, HOUR
from tests.pages.live import LATE, ORDERS, on_both_stores, on_orders, sign_in


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def items(shop, path):
    return shop.api("GET", path).json()["items"]


@on_both_stores
def test_an_operator_mutes_and_unmutes(page, shop):
    shop.configure(ORDERS | LATE)
    shop.scan()
    sign_in(page, shop)
    button(page.locator("#problems"), "Mute").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Reason").fill("x" * 1001)
    page.keyboard.press("Enter")
    expect(dialog.get_by_role("alert")).to_have_text(
        "Reason: this can have at most 1,000 characters."
    )
    dialog.get_by_label("Reason").fill("Loader upgrade")
    dialog.get_by_label("For", exact=True).fill("2")
    page.keyboard.press("Enter")
    expect(dialog.get_by_role("alert")).to_contain_text("For: '2' has no unit")
    dialog.get_by_label("For", exact=True).fill("2h")
    page.keyboard.press("Enter")
    expect(page.locator("#toast")).to_contain_text("Muted orders until 20")
    expect(page.locator("#problems .badge")).to_have_text(["stale", "muted"])
    expect(page.locator("#mutes")).to_contain_text("orders: Loader upgrade")
    page.locator("#sources a").click()
    button(page.locator("article"), "Unmute").click()
    expect(page.locator("h1 .badge")).to_have_text(["stale"])
    expect(page.locator("#toast")).to_have_text("Unmuted orders.")
    assert items(shop, "/v1/mutes") == []


def test_a_button_mutes_only_its_own_source_and_only_once(page, shop):
    odd = ["sales[eu]", "stock*", "tag:pii"]
    others = [on_orders(name, tags=["pii"]) for name in ("salese", "stocks")]
    shop.configure(*(on_orders(name, **LATE) for name in odd), *others)
    shop.scan()
    sign_in(page, shop)
    for name in odd:
        button(page.locator("#problems li", has_text=name), "Mute").click()
        page.get_by_label("Reason").fill("Upgrade")
        page.clock.fast_forward(1500)  # or a click in the same place would count as a second one
        button(page.get_by_role("dialog"), "Mute").dblclick()
        expect(page.locator("#mutes")).to_contain_text(f"{name}: Upgrade")
    assert len(items(shop, "/v1/mutes")) == 3
    expect(page.locator("#sources tr", has_text="muted").locator("a")).to_have_text(odd)

    # The second click comes when the next row has taken the place of the first.
    button(page.locator("#mutes li").first, "Unmute").hover()
    page.mouse.down()
    page.mouse.up()
    expect(page.locator("#mutes li")).to_have_count(2)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.wait_for_timeout(200)
    expect(page.locator("#toast")).to_have_text("Unmuted sales[eu].")
    assert len(items(shop, "/v1/mutes")) == 2


@on_both_stores
def test_scan_now_scans_that_source_once_and_says_what_it_found(page, shop):
    shop.configure(on_orders("stock*", **LATE), on_orders("stocks", **LATE))
    shop.scan()
    shop.load(1)
    sign_in(page, shop, place="#source/stock*")
    runs = len(items(shop, "/v1/batch-runs"))
    held = []
    page.route("**/v1/batch-runs", lambda route: held.append(route))
    button(page, "Scan now").dblclick()
    expect(button(page, "Scanning…")).to_be_visible()
    page.keyboard.press("Enter")
    page.wait_for_timeout(100)
    (only,) = held
    only.continue_()
    expect(page.locator("#toast")).to_contain_text("Scanned stock*: fresh. Last modified 1 minute")
    expect(page.locator("h1 .badge")).to_have_text("fresh")
    assert len(items(shop, "/v1/batch-runs")) == runs + 1
    assert [row["freshness_status"] for row in items(shop, "/v1/sources")] == ["fresh", "stale"]


@on_both_stores
def test_a_limit_is_replayed_and_then_set_and_changed(page, shop):
    shop.configure(on_orders("feed", freshness=None))
    estate.execute(shop.folder, "DELETE FROM orders")
    start = utc_now() - 9 * HOUR
    for hour in (0, 1, 4, 6, 7, 8):
        if hour != 4:
            estate.load(shop.folder, start + hour * HOUR, "orders")
        shop.scan(now=start + (hour + 0.9) * HOUR, record=True)
    sign_in(page, shop, place="#source/feed")
    dialog = page.get_by_role("dialog")
    button(page, "Set a limit").click()
    expect(dialog).to_contain_text("Type a limit")
    dialog.get_by_label("Limit", exact=True).fill("2")
    expect(dialog).to_contain_text("Limit: '2' has no unit")
    dialog.get_by_label("Limit", exact=True).fill("2h")
    expect(dialog).to_contain_text("A limit of 2 hours would have fired 1 time in 6 readings")
    button(dialog, "Save").dblclick()
    expect(page.locator("#toast")).to_contain_text("Saved for feed: limit 2h.")
    (check,) = items(shop, "/v1/checks")
    assert check["max_age_seconds"] == 7200

    shop.scan()
    page.reload()
    expect(page.locator("h1 .badge")).to_have_text("fresh")
    button(page, "Change limit").click()
    expect(dialog.get_by_label("Limit", exact=True)).to_have_value("2h")
    dialog.get_by_label("Warning after").fill("3h")
    page.keyboard.press("Enter")
    expect(dialog.get_by_role("alert")).to_contain_text("must be less than")
    dialog.get_by_label("Warning after").fill("30m")
    page.keyboard.press("Enter")
    expect(page.locator("h1 .badge")).to_have_text("unconfirmed")  # at once
    assert [(row["id"], row["warn_after_seconds"]) for row in items(shop, "/v1/checks")] == [
        (1, 1800)
    ]


def test_a_learned_limit_becomes_ones_own(page, shop):
    shop.configure(on_orders("feed", freshness=None, learn=True))
    for day in range(1, 30):
        estate.load(shop.folder, utc_now() - day * DAY - HOUR, "orders")
    shop.scan()
    sign_in(page, shop, place="#source/feed")
    button(page, "Change limit").click()
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_text("your own, and learning stops")).to_be_visible()
    button(dialog, "Save").click()
    expect(dialog.get_by_role("alert")).to_have_text("Nothing has been changed yet.")
    dialog.get_by_label("Limit", exact=True).fill("3d")
    page.keyboard.press("Enter")
    expect(page.locator(".notice:visible")).to_contain_text("at most 3 days old")
    assert [check["origin"] for check in items(shop, "/v1/checks")] == ["authored"]


@pytest.mark.parametrize(
    ("freshness", "key"),
    [
        ({"max_age": "1h"}, "freshness.max_age of the source orders in sqlfresh.yml"),
        ({"template": "gold"}, "templates.gold.max_age in sqlfresh.yml"),
        (None, "defaults.freshness.max_age in sqlfresh.yml"),
    ],
)
def test_a_limit_in_the_config_shows_its_key(page, shop, freshness, key):
    shop.configure(
        ORDERS | {"freshness": freshness},
        templates={"gold": {"max_age": "1h"}},
        defaults={"incremental_field": "at", "timezone": "UTC", "freshness": {"max_age": "1h"}},
    )
    sign_in(page, shop, place="#source/orders")
    button(page, "Try another limit").click()
    expect(page.get_by_role("dialog")).to_contain_text(f"To change it, edit {key}")
    expect(button(page, "Save")).to_have_count(0)


def test_a_reader_gets_no_actions(page, shop):
    sign_in(page, shop, "öpen sesame", "#source/orders")
    expect(page.locator("main").get_by_role("button")).to_have_count(0)
    expect(page.locator("main")).to_contain_text(re.compile("To change it, edit freshness"))
