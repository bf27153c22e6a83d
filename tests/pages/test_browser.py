"""The dashboard and the report, in headless Chromium."""

import shutil
import time
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect, sync_playwright

import sqlfresh
from tests.support.servers import require
from tests.support.service import serving

SCRIPT = "<script>alert(1)</script>"
ODD = "</template> 100% \"ü\" & a/b#c?'d'"
ODD_SOURCES = [
    {"name": name, "location": '"<img src=x onerror=alert(2)>"', "freshness": {"max_age": "1h"}}
    for name in (SCRIPT, ODD)
]

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    path = require(shutil.which("chromium"), "Chromium is not installed")
    with sync_playwright() as playwright:
        only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        yield playwright.chromium.launch(executable_path=path, args=[only_loopback])


@pytest.fixture
def page(browser):
    """Fails its test on any complaint, dialog or request to elsewhere, unless it is cleared."""
    page = browser.new_page()
    page.complaints = complaints = []
    page.on("console", lambda message: complaints.append(message.text))
    page.on("pageerror", lambda error: complaints.append(error))
    page.on("dialog", lambda dialog: (complaints.append(dialog.message), dialog.dismiss()))
    own = ("file:", "data:", "http://127.0.0.1:")
    page.on("request", lambda sent: sent.url.startswith(own) or complaints.append(sent.url))
    yield page
    page.close()
    assert complaints == []


def scanned(folder):
    with sqlfresh.load(folder / "sqlfresh.yml") as project:
        project.scan()
    return folder


def report_of(folder, cli):
    assert cli("report", "-o", "report.html", cwd=folder).exit_code == 0
    return (folder / "report.html").as_uri()


@pytest.fixture(scope="module")
def folder(demo_copy):
    return scanned(demo_copy(sources=ODD_SOURCES))


@pytest.fixture(scope="module")
def served(folder):
    with serving(folder) as served:
        yield served


@pytest.fixture(params=["dashboard", "report"])
def url(request, folder, cli):
    if request.param == "report":
        return report_of(folder, cli)
    return request.getfixturevalue("served").url


def names(page):
    return page.locator("#sources tbody a")


def test_what_is_wrong_comes_first(page, url):
    page.goto(url)
    expect(page.locator("#overview h1")).to_have_text("1 source is stale")
    problems = page.locator(".problems li")
    expect(problems).to_contain_text(["the limit is 1 day", "no such table", "warns", "tells the"])
    expect(problems.nth(1).get_by_role("link")).to_have_count(2)
    expect(page.get_by_text("use context")).to_be_visible()


def test_search_filter_and_sort(page, url):
    page.goto(url)
    page.get_by_role("searchbox").fill("CONTACTS")
    expect(names(page)).to_have_text(["crm"])
    page.get_by_role("button", name="fresh 4").click()
    expect(page.get_by_text("No source matches.")).to_be_visible()
    page.get_by_role("searchbox").fill("")
    page.get_by_role("button", name="Source", exact=True).click()
    expect(names(page)).to_have_text(["ledger", "orders", "payments", "web_sessions"])
    page.get_by_role("button", name="All").click()
    page.get_by_role("button", name="Against limit").click()
    expect(names(page).first).to_have_text("crm")
    page.get_by_role("button", name="Against limit").click()
    expect(names(page).last).to_have_text("crm")


def test_opening_a_source_and_going_back(page, url):
    page.goto(url)
    page.get_by_role("searchbox").fill("web")
    expect(names(page)).to_have_count(1)
    names(page).click()
    source = page.locator("#source")
    expect(source).to_contain_text("The rhythm is steady")
    expect(source.locator("path.age")).to_be_visible()
    expect(source.locator("path.limit")).to_have_count(1)
    page.go_back()
    expect(names(page)).to_have_text(["web_sessions"])
    page.goto(f"{url}#source/crm")
    page.reload()
    expect(source.locator(".rows .badge")).to_have_text(["stale", "warning"])


@pytest.mark.parametrize("name", [SCRIPT, ODD])
def test_names_are_shown_as_text(page, url, name):
    page.goto(url)
    page.locator("#sources").get_by_role("link", name=name).click()
    expect(page.locator("#source h1 .name")).to_have_text(name)
    assert page.locator("body script, body img").count() == 0


def test_an_old_scan_does_not_pass_for_health(page, url):
    page.goto(url)
    expect(page.locator("#lapsed")).to_be_hidden()
    page.clock.install(time=datetime.now(UTC) + timedelta(days=3))
    page.reload()
    expect(page.locator(".summary")).to_contain_text("Latest scan 3 days ago")
    expect(page.get_by_text("Is the scheduler running?")).to_be_visible()
    expect(page.locator(".lapsed:visible")).to_have_count(4)


@pytest.mark.parametrize("place", ["", "#source/web_sessions", "#source/ledger"])
def test_it_fits_a_phone(page, url, place):
    page.set_viewport_size({"width": 340, "height": 640})
    page.goto(url + place)
    expect(page.locator("h1:visible")).to_have_count(1)
    assert page.evaluate("document.documentElement.scrollWidth") == 340


def test_the_theme_follows_the_system_and_the_button(page, url):
    page.emulate_media(color_scheme="dark")
    page.goto(url)
    expect(page.locator("body")).to_have_css("background-color", "rgb(15, 18, 23)")
    page.get_by_role("button", name="Light / dark").click()
    expect(page.locator("body")).to_have_css("background-color", "rgb(246, 247, 249)")


def test_5000_sources_are_paged_and_all_searched(page, demo_copy, cli):
    many = [{"name": f"t{n}", "location": "payments"} for n in range(5000)]
    page.goto(report_of(scanned(demo_copy(sources=many)), cli))
    expect(names(page)).to_have_count(50)
    page.get_by_role("button", name="Show more").click()
    expect(page.locator("#count")).to_have_text("300 of 5,007")
    page.get_by_role("searchbox").fill("t4999")
    names(page).click()
    expect(page.locator("#source h1")).to_contain_text("t4999")


def test_with_keys_the_dashboard_asks_for_one(page, demo_copy):
    keys = {"api_keys": [{"key": "öpen sesame", "role": "reader"}]}
    with serving(demo_copy(server=keys)) as served:
        page.goto(served.url)
        page.get_by_label("API key").fill("wrong")
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_have_text("That key was not accepted.")
        page.get_by_label("API key").fill("öpen sesame")
        assert "401" in page.complaints.pop()
        page.keyboard.press("Enter")
        names(page).first.click()
        page.reload()
        expect(page.locator("#source h1")).to_contain_text("crm")
        page.get_by_text("All sources").click()
        expect(names(page)).to_have_count(7)


def test_the_dashboard_keeps_up_and_says_when_it_cannot(page, demo_copy):
    folder = demo_copy(sources=[{"name": "newcomer", "location": "orders"}])
    page.clock.install(time=time.time())
    with serving(folder) as served:
        page.goto(served.url)
        expect(page.locator(".notice.unchecked")).to_contain_text("newcomer")
        page.get_by_role("searchbox").fill("new")
        scanned(folder)
        page.clock.fast_forward(30_000)
        expect(names(page)).to_have_text(["newcomer"])
        expect(page.get_by_role("searchbox")).to_be_focused()
    page.clock.fast_forward(30_000)
    expect(page.get_by_role("alert")).to_contain_text("The service is not answering")
    page.complaints.clear()
