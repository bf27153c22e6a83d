"""Many sources in Chromium: finding them, reaching all of a long list, and keeping one's place."""

import pytest
from playwright.sync_api import expect

from sqlfresh.util.instants import iso, utc_now
from tests.pages import estate
from tests.pages.estate import HOUR
from tests.pages.live import LATE, MINUTE, on_orders, refresh, sign_in


def names(page):
    return page.locator("#sources tbody a")


def test_a_wall_shows_the_teams_own(page, shop):
    others = (on_orders(f"ads{n}", owner="growth", **LATE) for n in range(100))
    shop.configure(
        *others,
        on_orders("ledger", owner="finance", **LATE),
        on_orders("dimCustomerAddress", owner="Data Team"),
    )
    shop.scan()
    sign_in(page, shop, place="#?owner=finance")
    expect(page.locator("main h1")).to_have_text("finance: 1 source is stale")
    expect(page).to_have_title("finance: 1 source is stale · sqlfresh")
    expect(page.locator("#problems li:visible .name")).to_have_text("ledger")
    page.get_by_label("Owner").select_option("")
    expect(page.locator("main h1")).to_have_text("101 sources are stale")
    for query in ('owner:"Data Team"', "Owner:data team", "Customer", "customeradd"):
        page.get_by_role("searchbox").fill(query)
        expect(page.locator("main h1")).to_have_text(
            f"{query}: every source was fresh when last scanned"
        )
        expect(names(page)).to_have_text(["dimCustomerAddress"])
    expect(page.get_by_text("Nothing needs attention.")).to_be_visible()
    page.get_by_role("searchbox").fill("ustomer")
    expect(names(page)).to_have_count(0)


def test_show_more_and_back_keep_the_place(page, shop):
    shop.configure(*(on_orders(f"t{n:03}") for n in range(120)))
    shop.scan()
    sign_in(page, shop)
    page.locator("#more").focus()
    scroll = page.evaluate("scrollY")
    page.keyboard.press("Enter")
    link = names(page).nth(50)
    expect(link).to_be_focused()
    assert page.evaluate("scrollY") == scroll
    place = link.bounding_box()
    for go_back in (page.go_back, page.get_by_text("← All sources").click):
        page.keyboard.press("Enter")
        expect(page.locator("article h1")).to_be_focused()
        go_back()
        expect(link).to_be_focused()
        assert link.bounding_box() == place


@pytest.mark.parametrize("scroll", [0, 600])
def test_nothing_moves_when_the_last_problem_recovers(page, shop, scroll):
    shop.configure(on_orders("a", **LATE), *(on_orders(f"t{n:02}") for n in range(30)))
    shop.scan()
    sign_in(page, shop)
    page.evaluate(f"scrollTo(0, {scroll})")
    place = names(page).nth(12).bounding_box()
    shop.load(0)
    shop.scan()
    refresh(page)
    expect(page.get_by_text("Nothing needs attention.")).to_be_visible()
    assert names(page).nth(12).bounding_box() == pytest.approx(place, abs=1)


@pytest.mark.parametrize("where", ["live", "report"])
def test_all_of_a_long_list_can_be_reached(page, shop, where):
    causes = [on_orders(f"raw{n:02}", **LATE) for n in range(12)]
    hub = on_orders("hub", depends_on=[cause["name"] for cause in causes], group_by="tenant")
    hub["freshness"] = {"max_age": "57m", "warn_after": "20m"}
    marts = [on_orders(f"mart{n:03}", depends_on=["hub"], freshness=None) for n in range(110)]
    values = (
        f"('{iso(utc_now() - (HOUR if n < 15 else 50 * MINUTE))}', 'g{n}')" for n in range(40)
    )
    estate.execute(shop.folder, f"INSERT INTO orders (at, tenant) VALUES {', '.join(values)}")
    shop.configure(*causes, hub, *marts)
    shop.scan()
    with shop.project() as project:
        for _ in range(11):
            project.scan(select="hub", fail_on="stale")
    if where == "live":
        sign_in(page, shop, place="#source/hub")
    else:
        page.goto(estate.report_of(shop.folder) + "#source/hub")
    for title, first, whole in (
        ("Downstream", 30, 110),
        ("Late groups", 20, 41),
        ("Latest events", 10, 12),
    ):
        section = page.locator("section", has=page.locator("h2", has_text=title))
        expect(section.locator("li:visible")).to_have_count(first)
        section.get_by_role("button", name="Show more").click()
        expect(section.locator("li:visible")).to_have_count(whole)
        expect(section.get_by_role("button")).to_have_count(0)
    expect(page.locator("[data-list=groups] .warning")).to_have_count(25)
    page.get_by_text("and 2 more").click()
    expect(page.locator("[data-key=summary] a:visible", has_text="raw")).to_have_count(12)
