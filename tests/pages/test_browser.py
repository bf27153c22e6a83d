"""Reading the dashboard and the report in Chromium. Nothing here changes the store."""

import re
from datetime import timedelta

from playwright.sync_api import expect

import sqlfresh
from sqlfresh.util.instants import utc_now
from tests.pages import estate
from tests.pages.estate import DAY, HOUR, ODD, SCRIPT, report_of

STRIPE = sorted(f"stripe.{table}" for table in estate.STRIPE)


def names(page):
    return page.locator("#sources tbody a")


def open_source(page, url, name):
    page.goto(f"{url}#source/{name}")
    expect(page.locator("article h1 b")).to_have_text(name)
    return page.locator("article")


def test_the_overview_leads_with_incidents_by_cause(page, url):
    page.goto(url)
    expect(page.locator("main h1")).to_have_text("6 sources are stale")
    expect(page).to_have_title(re.compile("6 sources are stale · sqlfresh"))
    problems = page.locator("#problems li")
    stripe = problems.filter(has_text="stripe: 5 of 5 tables")
    for text in ("Owner: finance", "Affects forecast, revenue", "began 7 days ago"):
        expect(stripe).to_contain_text(text)
    expect(stripe.get_by_role("link", name="Runbook")).to_have_attribute("href", re.compile("wiki"))
    expect(problems).to_contain_text(
        ["no such table", "min_change", "lost its check", "Muted until"]
    )
    expect(problems).to_have_count(8)  # revenue, whose input is stale, has no entry of its own
    artifacts = page.locator("#artifacts li")
    expect(artifacts.locator(".badge")).to_have_text(["fresh", "fresh"])
    expect(artifacts.last).to_contain_text("It is made from the stale data of revenue.")
    expect(artifacts.get_by_text("may have changed").first).to_be_hidden()
    expect(page.locator("#mutes")).to_contain_text("starting at 22:00 on Saturday, Tokyo time")
    page.get_by_text("What the marks mean").click()
    expect(page.get_by_text("its next update has come due")).to_be_visible()


def test_a_sources_page_answers_in_order(page, url):
    source = open_source(page, url, "stripe.charges")
    expect(page).to_have_title(re.compile("stripe.charges · stale · sqlfresh"))
    expect(source.locator("h2")).to_have_text(
        [
            *("Next update", "What to do", "The past", "Downstream", "Service level"),
            *("Reading", "Judged by", "Incidents", "Latest events"),
        ]
    )
    expect(source.locator(".levels tr").last).to_contain_text(re.compile(r"65\.\d+%.*9d 1\dh"))
    titles = source.locator("figure:visible rect title").all_text_contents()
    assert [title for title in titles if re.fullmatch(r"unknown .*\(9 days and 10 hours\)", title)]
    assert [title for title in titles if re.fullmatch(r"muted .*\(1 day\)", title)]
    source.locator(".nodes").get_by_role("link", name="revenue").click()
    expect(source).to_contain_text("Caused by stripe.charges")
    expect(source.locator("[data-list=Upstream] .badge")).to_have_text("stale")


def test_the_true_start_and_a_choice_of_range(page, dashboard, built):
    source = open_source(page, dashboard, "stripe.charges")
    turned = built[1] - 8 * DAY - timedelta(minutes=10) + 13 * HOUR + timedelta(minutes=1)
    expect(source).to_contain_text(f"Stale since {turned:%Y-%m-%d %H:%M}")
    expect(source.locator("figure:visible rect.stale")).to_contain_text(f"from {turned:%F %H:%M}")
    expect(source.locator("figure:visible .chart .hole")).to_have_count(1)
    source.locator(".ranges").get_by_text("7 days").click()
    page.reload()
    expect(source.locator("figure:visible")).to_have_attribute("data-range", "7d")
    expect(source.locator("figure:visible .hole")).to_have_count(0)


def test_each_kind_of_source_says_why_and_what_next(page, report):
    said = {
        "ledger": [
            "at most 14 hours old at 06:00 on Monday through Friday, New York time",
            re.compile(r"Last due\w+day \d+ \w+, 06:00 E[SD]TNext due\w+day \d+ \w+, 06:00 E[SD]T"),
            "Nothing is due on US holidays",
        ],
        "retired": [
            "It has lost its check",
            "Its check was archived",
            "checks activate 1 brings it back",
        ],
        "hollow": ["It has no rows", "on_empty: stale", "Connectionshop", "Columnat"],
        "vanishing": ["no such table", "take it out of the config", "Last known time"],
        "counter": ["is a counter", "to a column of times", "Columnid"],
        "stock": ["at least 10 rows", "over 1 day of at least +100 rows", "Baseline38 rows"],
        "tenants": ["Late groups 1 of 2", "tenant <b>globex"],
        "presales.leads": ["Expected by", "Runbook: javascript:1"],
    }
    for name, texts in said.items():
        source = open_source(page, report, name)
        for text in texts:
            expect(source).to_contain_text(text)
        expect(source).not_to_contain_text(
            re.compile(r"\* \*|None\b(?![. ])|not_asserted|<code|forget")
        )
    expect(source.locator("a[href^=javascript]")).to_have_count(0)
    expect(open_source(page, report, "stock").locator("path.count:visible")).to_have_count(1)


def test_search_takes_selectors_and_the_counts_follow(page, report):
    page.goto(report)
    for query, found in {
        "sales.*": ["sales.orders"],
        "sales.": ["sales.orders"],
        "LEADS": ["presales.leads"],
        "owner:s?les": ["presales.leads", "sales.orders"],
        "tag:pii": [*STRIPE, "sales.orders"],
        "tag:pii payouts": ["stripe.payouts"],
        "stripe.[!c-p]* ledg*": ["stripe.refunds", "ledger"],
        "table missing": [SCRIPT, "vanishing"],
        ODD: [ODD],
        "ledger stock": ["stock", "ledger"],
        "Tag:PII orders": ["sales.orders"],
        "schema:MAIN leads": ["presales.leads"],
        "[z-a] (": [],
    }.items():
        page.get_by_role("searchbox").fill(query)
        expect(names(page)).to_have_text(found)
    expect(page.get_by_text("No source matches.")).to_be_visible()
    page.get_by_role("searchbox").fill("tag:pii")
    expect(page.locator(".filters :is(:first-child, .fresh) > b")).to_have_text(["6", "1"])
    expect(page.locator("#problems li:visible")).to_have_count(1)
    page.get_by_role("searchbox").fill("")
    page.get_by_role("button", name="volume failed").click()
    expect(names(page)).to_have_text(["stock"])


def test_the_view_lives_in_the_address(page, url):
    page.goto(url)
    page.get_by_label("Owner").select_option("finance")
    page.get_by_label("Schema").select_option("main")
    page.get_by_role("searchbox").fill("*.[cdi]*")
    page.get_by_role("button", name="stale 3").click()
    for _ in range(2):
        page.get_by_role("button", name=re.compile("^Source")).click()
    wanted = STRIPE[2::-1]
    expect(names(page)).to_have_text(wanted)
    page.reload()
    expect(names(page)).to_have_text(wanted)
    expect(page.get_by_label("Owner")).to_have_value("finance")
    for go_back in (page.go_back, page.get_by_text("All sources").click):
        names(page).first.click()
        expect(page.locator("article h1")).to_contain_text(wanted[0])
        go_back()
        expect(names(page)).to_have_text(wanted)
        expect(page.get_by_role("searchbox")).to_have_value("*.[cdi]*")


def test_names_are_shown_as_text(page, url):
    for name in (SCRIPT, ODD):
        page.goto(url)
        page.locator("#sources").get_by_role("link", name=name).click()
        expect(page.locator("article h1 b")).to_have_text(name)
        assert page.locator("body script, body img").count() == 0
    page.goto(f"{url}#source/%no such")
    expect(page.locator("main h1")).to_contain_text(re.compile("no such source|No scanned source"))


def test_a_report_opened_a_week_later_says_that_it_is_saved(page, report, built):
    page.clock.install(time=built[1] + 7 * DAY + HOUR)
    page.set_viewport_size({"width": 340, "height": 640})
    page.goto(report)
    expect(page.locator("main h1")).to_have_text("6 sources are stale; 5 sources are unconfirmed")
    expect(page.locator("main .fresh:visible:not(path, #legend *)")).to_have_count(0)
    expect(page.locator("#artifacts")).not_to_contain_text("has not changed")
    page.locator("footer").scroll_into_view_if_needed()
    expect(page.locator(".alarm")).to_have_text(re.compile(r"Saved report of 20.* UTC7 days ago"))
    expect(page.locator(".alarm")).to_be_in_viewport()
    source = open_source(page, report, "sales.orders")
    expect(source.locator("h1 .badge")).to_have_text("unconfirmed")
    page.reload()
    assert page.evaluate("scrollY") == 0  # or the notice would cover the way back
    expect(source.get_by_text("this report has no later one")).to_be_visible()


def test_a_report_works_with_scripts_off(browser, report):
    page = browser.new_page(java_script_enabled=False)
    page.goto(report)
    expect(page.locator("#saved")).to_be_visible()
    page.locator("#sources").get_by_role("link", name=ODD).click()
    expect(page.locator("h1:visible b")).to_have_text(ODD)
    page.locator("label:visible", has_text="7 days").click()
    expect(page.locator("figure:visible")).to_have_attribute("data-range", "7d")
    page.get_by_role("link", name="Incidents").click()
    page.locator("#incidents").get_by_role("link", name="vanishing").click()
    expect(page.locator("h1:visible b")).to_have_text("Incident of vanishing")
    page.get_by_role("link", name="Service levels").click()
    expect(page.locator("table:visible")).to_contain_text("stripe.charges")
    page.get_by_role("link", name="Sources", exact=True).click()
    expect(page.locator("h1:visible")).to_have_text("6 sources are stale")
    page.close()


def test_it_fits_a_phone_and_a_thumb(page, dashboard):
    page.set_viewport_size({"width": 340, "height": 640})
    sources = {f"#source/{name}": name for name in ("stock", "ledger", "tenants")}
    for place, title in (
        {"": "stale", "#incidents": "Incidents", "#levels": "Service"} | sources
    ).items():
        page.goto(dashboard + place)
        expect(page.locator("h1:visible")).to_contain_text(title)
        assert page.evaluate("document.documentElement.scrollWidth") == 340
        targets = page.locator(
            ":is(button, select, summary, #controls input, .ranges label, .back, nav a):visible"
        )
        sizes = targets.evaluate_all("all => all.flatMap(e => [e.offsetWidth, e.offsetHeight])")
        assert min(sizes) >= 44


def test_the_theme_follows_the_system_until_one_is_chosen(page, dashboard):
    page.emulate_media(color_scheme="dark")
    page.goto(dashboard)
    expect(page.locator("body")).to_have_css("background-color", "rgb(15, 18, 23)")
    page.get_by_role("button", name="Light / dark").click()
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(246, 247, 249)")


def test_2000_sources_are_paged_and_all_have_a_page(page, tmp_path):
    estate.create(tmp_path, "orders")
    estate.load(tmp_path, utc_now(), "orders")
    many = [{"name": f"t{n}", "location": "orders", "tags": [f"x{n % 4}"]} for n in range(2000)]
    estate.configure(tmp_path, sources=many)
    with sqlfresh.load(tmp_path / "sqlfresh.yml") as project:
        project.scan()
    page.goto(report_of(tmp_path))
    expect(names(page)).to_have_count(50)
    page.get_by_role("searchbox").fill("tag:x1")
    page.locator("#listing").get_by_role("button", name="Show more").click()
    expect(page.locator("#count")).to_have_text("300 of 500")
    page.get_by_role("searchbox").fill("t999")
    names(page).click()
    expect(page.locator("article")).to_contain_text(re.compile("t999 fresh.*Expected by"))
    expect(page.get_by_text("This report has full pages for")).to_be_visible()
