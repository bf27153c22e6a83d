"""Loaders, learned volume and views on the pages. Nothing there contradicts a verdict."""

import re
import shutil
import time

import pytest
from playwright.sync_api import expect

import sqlfresh
from tests.pages import estate, learned_estate
from tests.support.service import serving


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("learned")
    learned_estate.build(folder)
    return folder


@pytest.fixture(scope="module", params=["dashboard", "report"])
def url(request, folder):
    if request.param == "report":
        yield estate.report_of(folder)
    else:
        with serving(folder) as served:
            yield served.url


def row(page, name):
    return page.locator("#sources tbody tr", has=page.get_by_role("link", name=name, exact=True))


def section(page, title):
    return page.locator("section", has=page.get_by_role("heading", name=title, exact=True))


def test_a_dead_loader_is_one_entry_and_selects_as_a_tag_does(page, url):
    page.goto(url)
    expect(page.locator("#problems .name")).to_have_text(
        [
            "Loader ads: 3 of 3 tables",
            "stopped",
            "slipping",
            "Loader night: 2 of 2 tables",
            "sales",
            "waiting",
        ]
    )
    entry = page.locator("#problems li").first
    expect(entry).to_contain_text("last loaded 3 days and 1 hour ago")
    expect(entry).to_contain_text("Tables: budgets, clicks, spend")
    entry.get_by_role("link", name="ads").click()
    expect(page.locator("#sources tbody a")).to_have_text(["budgets", "clicks", "spend"])
    expect(page.locator("main h1")).to_have_text("ads: 3 sources are stale")
    page.get_by_label("Loader").select_option("")
    page.get_by_role("searchbox").fill("Loader:e*")
    expect(page.locator("#sources tbody a")).to_have_text(
        ["stopped", "erp.bills", "erp.plans", "erp.rates"]
    )


def test_a_table_that_is_fresh_by_its_loader_looks_fresh_until_the_loader_is_due(page, url):
    page.clock.install(time=time.time())
    page.goto(url)
    expect(row(page, "erp.plans")).to_contain_text(re.compile("40d.*its loader: 1h.*loader's"))
    assert float(row(page, "erp.plans").get_attribute("data-share")) < 0.1
    row(page, "erp.plans").get_by_role("link").click()
    expect(section(page, "Next update")).to_contain_text("A load by erp is expected by")
    expect(section(page, "Judged by")).to_contain_text("for its loader's last load")
    loader = section(page, "Its loader")
    expect(loader).to_contain_text(re.compile(r"erp last loaded 6\d minutes ago"))
    expect(loader).to_contain_text("it is fresh while erp runs")
    page.get_by_text("7 days", exact=True).first.click()
    expect(page.locator("figure:visible .ages text").last).to_have_text("1d 12h")
    loader.get_by_role("link", name="erp.rates").click()
    expect(page.locator("main h1")).to_have_text("erp.rates fresh")
    page.context.set_offline(True)
    for hours, status in ((20, "fresh"), (7, "unconfirmed")):
        page.clock.fast_forward(hours * 3_600_000)
        expect(page.locator("main h1")).to_have_text(f"erp.rates {status}")
        expect(loader.locator(".badge")).to_have_text(["stale", status, status])


def test_an_age_or_a_status_that_the_limit_does_not_explain_has_its_reason(page, url):
    page.goto(url)
    expect(row(page, "office")).to_contain_text("3d 1h without quiet days")
    expect(row(page, "slipping")).to_contain_text("later than usual")
    expect(row(page, "frozen")).to_contain_text("no load seen")
    for name, words in {
        "slipping": "This clears with a load that is on time",
        "stopped": "it is also stale if it misses more than",
        "frozen": "None is expected while it has no limit",
        "waiting": "It waits for its first limit, so no incident is open",
        "spend": "This table is judged by its own time",
    }.items():
        page.goto(f"{url}#source/{name}")
        expect(page.locator("article")).to_contain_text(words)


def test_each_days_rows_are_those_that_explain_gives(page, url, folder):
    with sqlfresh.load(folder / "sqlfresh.yml") as project:
        days = project.checks.explain("sales").volume_days
    page.goto(f"{url}#source/sales")
    by_day = section(page, "Rows by day")
    by_day.get_by_role("button", name="Show more").click()
    expect(by_day.locator("tbody tr:visible td:nth-child(2)")).to_have_text(
        [str(day.rows) for day in reversed(days)]
    )
    (short,) = (day for day in days if day.short)
    expect(by_day.locator("tr", has_text="short").locator("td")).to_have_text(
        [f"{short.day:%a} {short.day}", "2", "200", str(short.lower_bound), "short"]
    )
    expect(by_day.locator("svg text.short")).to_have_count(1)


def test_lineage_runs_through_a_view_that_is_no_source(page, url):
    page.goto(f"{url}#source/sales")
    expect(section(page, "Downstream").locator("li > :first-child")).to_have_text(
        ["main.clean_sales view", "top_sales source · through main.clean_sales"]
    )
    section(page, "Downstream").get_by_role("link").click()
    expect(section(page, "Upstream").locator("li > :first-child")).to_have_text(
        ["main.clean_sales view", "sales source · through main.clean_sales"]
    )


def test_an_operators_actions_on_a_loader(page, folder, tmp_path):
    with serving(shutil.copytree(folder, tmp_path / "copy")) as served:
        page.goto(served.url)
        entry, dialog = (
            page.locator("#problems li", has_text="Loader ads"),
            page.get_by_role("dialog"),
        )
        entry.get_by_role("button", name="Scan now").click()
        expect(page.locator("#toast")).to_have_text("Scanned 3 sources: 3 stale.")
        entry.get_by_role("button", name="Mute").click()
        dialog.get_by_label("Reason").fill("Known")
        page.keyboard.press("Enter")
        expect(page.locator("#toast")).to_contain_text("Muted loader:ads until")
        expect(entry).to_contain_text("Muted until")

        page.goto(f"{served.url}#source/erp.plans")
        page.get_by_role("button", name="Change limit").click()
        expect(dialog.get_by_text("against this table's own age")).to_be_visible()
        expect(dialog.get_by_label("Limit", exact=True)).to_have_value("")
        expect(page.locator("#replay")).to_contain_text("against the loader erp, would not have")
        dialog.get_by_label("Deadline").fill("0 6 * * *")
        page.keyboard.press("Enter")
        expect(dialog.get_by_role("alert")).to_have_text("Give a limit, such as 6h.")
        dialog.get_by_label("Deadline").fill("")
        dialog.get_by_label("Warning after").fill("10h")
        page.keyboard.press("Enter")
        expect(page.locator("#toast")).to_contain_text("Saved for erp.plans")
        page.reload()
        expect(page.locator("main h1")).to_have_text("erp.plans fresh")
