"""Incidents and service levels in Chromium: live on both stores, and in the saved report."""

import csv
import io
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from sqlfresh.util.instants import utc_now
from tests.pages import estate
from tests.pages.estate import DAY, HOUR
from tests.pages.live import LATE, ORDERS, on_both_stores, on_orders, sign_in
from tests.support.receiver import receiver  # noqa: F401


def listed(page):
    return page.locator("[data-list=incidents] li:visible a")


def test_incidents_are_listed_by_period_owner_and_state(page, url):
    page.goto(url)
    page.get_by_role("link", name="Incidents").click()
    expect(listed(page).filter(has_text="vanishing")).to_have_count(1)
    page.get_by_label("Owner").select_option("finance")
    page.get_by_role("searchbox").fill("CHARG")
    expect(listed(page)).to_have_text(["stripe.charges"])
    page.get_by_label("State").select_option("recovered")
    expect(page.get_by_text("No incident matches.")).to_be_visible()
    page.go_back()
    page.go_forward()
    expect(page.get_by_label("State")).to_have_value("recovered")
    page.get_by_label("State").select_option("open")
    listed(page).click()
    expect(page.locator("main h1")).to_have_text("Incident of stripe.charges open")
    expect(page.locator("ol .badge")).to_have_text(["stale", "muted"])
    for text in ("the limit is 13 hours", "Affects forecast, revenue", ": Upgrade"):
        expect(page.locator("ol")).to_contain_text(text)
    incident_id = page.locator(".facts code").inner_text()
    page.get_by_role("link", name="Sources", exact=True).click()
    page.get_by_label("Search by word or selector").fill(incident_id)
    expect(page.locator("h1 b")).to_have_text("Incident of stripe.charges")


@pytest.mark.parametrize("where", ["live", "report"])
def test_the_incidents_of_a_retired_source_can_be_reviewed(page, shop, where):
    shop.configure(on_orders("old", owner="sales"))
    estate.execute(shop.folder, "DELETE FROM orders")
    estate.load(shop.folder, utc_now() - 4 * DAY, "orders")
    shop.scan(now=utc_now() - 3 * DAY, record=True)
    shop.configure(on_orders("new", freshness={"max_age": "30d"}))
    shop.scan(now=utc_now() - 3 * DAY + 2 * HOUR, record=True)
    if where == "live":
        sign_in(page, shop, place="#incidents?state=retired")
    else:
        page.goto(estate.report_of(shop.folder) + "#incidents?state=retired")
    expect(page.locator("main li:visible")).to_have_text(
        re.compile(r"old \(no longer.*for 2h", re.S)
    )
    page.get_by_label("Period").select_option("24h")
    expect(listed(page)).to_have_count(0)
    page.get_by_label("Period").select_option("7d")
    listed(page).click()
    expect(page.locator("ol li").last).to_contain_text("no longer watched: it left the config")


@on_both_stores
def test_the_link_in_an_alert_leads_to_its_incident(page, shop, receiver):  # noqa: F811
    sink = {"type": "apprise", "url": receiver.url.replace("http:", "json:")}
    name = "sales/eu (new)"
    shop.configure(on_orders(name, **LATE), sinks=[sink])
    shop.scan()
    link = re.search(r"Details: (\S+)", receiver.accepted[0]["message"])[1]
    shop.load(0)
    shop.scan()
    sign_in(page, shop, place=link.removeprefix(shop.proxy.url))
    story = page.locator("section", has_text="The incident of this alert")
    expect(page.locator("main h1")).to_have_text(f"{name} fresh")
    expect(story.locator(".badge")).to_have_text(["stale", "recovered"])
    shop.configure(ORDERS)
    shop.scan()
    page.reload()
    expect(page.locator("main h1")).to_have_text(f"{name} retired")
    expect(story.locator(".badge")).to_have_text(["stale", "recovered"])


def table_of(page):
    rows = "rows => rows.map(row => [...row.cells].map(cell => cell.innerText.trim()))"
    return page.locator(".levels tbody tr:visible").evaluate_all(rows)


def downloaded(page):
    with page.expect_download() as download:
        page.get_by_text("Download CSV").click()
    return Path(download.value.path()).read_text(encoding="utf-8")


@pytest.mark.parametrize("by", ["source", "owner", "tag"])
def test_the_levels_of_chosen_days_are_those_of_sla(page, dashboard, built, cli, by):
    first, last = ((built[1] - days * DAY).date() for days in (20, 3))
    page.goto(f"{dashboard}#levels?by={by}")
    page.get_by_label("From").fill(str(first))
    page.get_by_label("To", exact=True).fill(str(last))
    flags = f"sla --since {first} --until {last + DAY}" + f" --by {by}" * (by != "source")
    expect(page.locator("main code")).to_have_text(f"sqlfresh {flags}")
    expect(page.get_by_label("Period").locator(":checked")).to_have_text("Chosen days")
    assert downloaded(page) == cli(*flags.split(), "--format", "csv", cwd=built[0]).stdout
    markdown = cli(*flags.split(), "--format", "markdown", cwd=built[0]).stdout.splitlines()[4:-2]
    assert [row[1:] for row in table_of(page)] == [line[:-2].split(" | ")[-6:] for line in markdown]
    page.get_by_label("From").fill(str(last + DAY))
    expect(page.locator("main").get_by_role("alert")).to_contain_text("must not be after the last")


def test_a_months_levels_and_their_csv(page, url, built, cli):
    month = f"{built[1] - 7 * DAY:%Y-%m}"
    page.goto(url)
    page.get_by_role("link", name="Service levels").click()
    page.get_by_label("Period").select_option(month)
    page.get_by_label("Rows").select_option("owner")
    expect(page.locator("main code")).to_have_text(f"sqlfresh sla --month {month} --by owner")
    printed = cli("sla", "--month", month, "--by", "owner", "--format", "csv", cwd=built[0]).stdout

    # The rest of the figures move with the clock, while the month is not over.
    def settled(text):
        return [
            (row["name"], row["incidents"], round(float(row["stale_seconds"]), -3))
            for row in csv.DictReader(io.StringIO(text))
        ]

    assert settled(downloaded(page)) == settled(printed)
    assert [(row[0], row[5]) for row in table_of(page)] == [row[:2] for row in settled(printed)]
    page.get_by_role("searchbox").fill("fin")
    page.locator(".levels tr:visible a").click()
    expect(page.get_by_label("Owner")).to_have_value("finance")
    expect(listed(page).filter(has_text="stripe.charges")).to_have_count(1)
