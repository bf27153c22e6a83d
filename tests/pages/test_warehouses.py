"""The pages on real warehouses: PostgreSQL's names and errors, artifacts, and a dbt project."""

import json
import re
from contextlib import closing

from playwright.sync_api import expect

from tests.pages import estate
from tests.pages.live import ORDERS, refresh, sign_in
from tests.support.dbt import Dbt, Warehouse
from tests.support.postgres import execute, wait_for_other_sessions

RECENT = "SELECT n AS id, now() - interval '1 hour' AS at FROM generate_series(1, 100) n"


def test_a_schema_is_found_by_the_table_that_was_resolved(page, shop, pg_url):
    tables = "; ".join(f"CREATE TABLE sales.{name} AS {RECENT}" for name in "abc")
    database = pg_url.rpartition("/")[2]
    execute(pg_url, f"CREATE SCHEMA sales; {tables}; CREATE TABLE d AS {RECENT}")
    execute(pg_url, f"ALTER DATABASE {database} SET search_path = sales, public")
    locations = {"a": f"{database}.sales.a", "b": "SALES.B", "c": "c", "d": "d"}
    sources = ({"name": name, "location": location} for name, location in locations.items())
    shop.configure(*sources, connections={"pg": {"url": pg_url}})
    shop.scan()
    sign_in(page, shop, place="#?q=schema:sales")
    expect(page.locator("#sources tbody a")).to_have_text(["a", "b", "c"])
    expect(page.get_by_label("Schema").locator("option")).to_have_text(
        ["All schemas", "public", "sales"]
    )


def test_real_errors_get_advice_that_works(page, shop, pg_url, cli):
    execute(pg_url, f"CREATE TABLE named AS {RECENT}; CREATE TABLE found AS {RECENT}")
    execute(
        pg_url,
        "CREATE VIEW broken AS SELECT current_setting('app.loaded')::timestamptz AS at",
    )
    sources = [{"name": "broken"}, {"name": "raw", "discover": "public.f*"}, {"name": "named"}]
    connections = {"pg": {"url": pg_url}}
    shop.configure(*sources, connections=connections)
    shop.scan()
    execute(pg_url, "DROP TABLE named, found; CREATE TABLE fine AS SELECT now() AS at")
    shop.scan()
    sign_in(page, shop, place="#source/broken")
    expect(page.locator("article")).to_contain_text("unrecognized configuration parameter")
    advice = page.locator("section", has_text="What to do")
    expect(advice.locator("code")).to_have_text("sqlfresh sql -s broken")

    page.goto(shop.proxy.url + "#source/named")
    expect(advice).to_contain_text("take it out of the config")
    expect(page.locator("figure:visible figcaption")).to_contain_text("failed reads")
    page.get_by_text("When it was not fresh").click()
    expect(page.locator("[data-list=periods]")).to_contain_text(
        re.compile(r"At 20\d\d.*failed reads")
    )
    page.goto(shop.proxy.url + "#source/raw.found")
    expect(advice.locator("code")).to_have_text("sqlfresh forget raw.found")
    assert cli(*advice.locator("code").inner_text().split()[1:], cwd=shop.folder).exit_code == 0
    shop.configure(*sources[:2], connections=connections)
    shop.scan()
    page.get_by_role("link", name="Sources", exact=True).click()
    expect(page.locator("#sources tbody a")).to_have_text(["broken", "raw.fine"])


# For each artifact: its source, what then happens to it, and the page's verdict after a scan.
CHANGES = {
    "counted": ({"connection": "pg"}, "UPDATE counted SET id = 0", "unconfirmed"),
    "counted_quiet": ({"connection": "pg"}, None, "unconfirmed"),
    "loaded": ({}, "INSERT INTO loaded (at) VALUES (datetime('now'))", "rebuild"),
    "quiet": ({}, None, "fresh"),
    "emptied": ({}, "DELETE FROM emptied", "rebuild"),
    "dropped": ({}, "DROP TABLE dropped", "unconfirmed"),
    "unreadable": ({}, "UPDATE unreadable SET at = 'soon'", "unconfirmed"),
    "grouped": ({"group_by": "tenant"}, None, "unconfirmed"),
    "timeless": ({"incremental_field": []}, "DELETE FROM timeless", "fresh"),
}


def test_an_artifact_is_never_at_odds_with_its_status(page, shop, pg_url, cli):
    sources = [{"name": name, "path": name, "location": None} for name in ("landed", "files")]
    for name in ("landed", "files"):
        (shop.folder / name).mkdir()
        (shop.folder / name / "1.csv").write_text("1")
    for name, (keys, _, _) in CHANGES.items():
        sources.append({"name": name, "connection": "shop", **keys})
        if keys.get("connection"):
            execute(pg_url, f"CREATE TABLE {name} AS {RECENT}")
        else:
            estate.create(shop.folder, name)
            shop.load(20, name, tenant="older")
            shop.load(10, name)
    shop.configure(
        *sources,
        connections={"shop": {"url": "sqlite:///shop.db"}, "pg": {"url": pg_url}},
        artifacts=[{"name": f"of_{src['name']}", "sources": [src["name"]]} for src in sources],
    )
    wait_for_other_sessions(pg_url)
    shop.scan()
    with shop.project() as project:
        for source in sources:
            project.artifacts.record(f"of_{source['name']}")
    (shop.folder / "landed" / "2.csv").write_text("2")
    for keys, statement, _ in CHANGES.values():
        if statement:
            execute(pg_url, statement) if keys.get("connection") else estate.execute(
                shop.folder, statement
            )
    wait_for_other_sessions(pg_url)

    shop.scan()
    sign_in(page, shop)
    badges = page.locator("#artifacts .badge")
    after_scan = ["rebuild", "fresh", *(verdict for *_, verdict in CHANGES.values())]
    expect(badges).to_have_text(after_scan)
    expect(page.locator("#artifacts li.unconfirmed", has_text="has not changed")).to_have_count(0)

    # The service's own scan settles what a scan can't tell.
    shop.api("POST", "/v1/batch-runs")
    refresh(page)
    expect(badges.filter(has_text="unconfirmed")).to_have_count(0)
    shown, text = badges.all_inner_texts(), page.locator("#artifacts").inner_text()
    reports = json.loads(cli("artifacts", "status", "--format", "json", cwd=shop.folder).stdout)
    words = {"use_context": "fresh", "rebuild": "rebuild"}
    status = ["error" if report["error"] else words[report["recommendation"]] for report in reports]
    assert shown == status
    assert {report["signal"] for report in reports} == {
        "source_version",
        "change_counter",
        "modified_time",
        "none",
    }
    assert all(report["message"] in text for report in reports)
    assert all(
        early in (final, "unconfirmed") for early, final in zip(after_scan, status, strict=True)
    )


def test_a_dbt_project(page, shop, pg_url, tmp_path):
    execute(pg_url, f"CREATE SCHEMA erp; CREATE TABLE erp.orders AS {RECENT}")
    freshness = {"error_after": {"count": 10, "period": "minute"}}
    table = {"name": "orders", "config": {"loaded_at_field": "at", "freshness": freshness}}
    exposure = {
        "name": "board",
        "type": "dashboard",
        "owner": {"name": "finance"},
        "depends_on": ["ref('revenue')"],
    }
    files = {
        "models/all.yml": {
            "sources": [{"name": "erp", "tables": [table]}],
            "exposures": [exposure],
        },
        "models/revenue.sql": "select * from {{ source('erp', 'orders') }}",
    }
    Warehouse(tmp_path, pg_url).write_project(files)
    with closing(Dbt()) as dbt:
        dbt(tmp_path, "parse")
    block = {"project_dir": str(tmp_path), "parse": False}
    shop.configure(ORDERS, dbt=block)
    shop.scan()
    sign_in(page, shop, place="#?q=schema:erp")
    expect(page.locator("#problems li")).to_contain_text("Affects board, revenue")
    page.locator("#problems").get_by_role("link", name="erp.orders").click()
    expect(page.locator("[data-list=Downstream] li").first).to_have_text(
        "board exposure · finance · through revenue"
    )
    expect(page.locator("article")).to_contain_text(
        "edit freshness.error_after of this source in the dbt"
    )
    execute(pg_url, "UPDATE erp.orders SET at = now()")
    page.get_by_role("button", name="Scan now").click()
    expect(page.locator("#toast")).to_contain_text("Scanned erp.orders: fresh.")
    page.locator("[data-list=incidents] a").click()
    expect(page.locator("ol .badge")).to_have_text(["stale", "recovered"])

    # The config finds the same table, which so gets a second name.
    found = {"name": "lake", "discover": "erp.*", "freshness": None}
    artifacts = [{"name": "cube", "sources": ["lake.orders"]}]
    shop.configure(found, dbt=block, connections={"pg": {"url": pg_url}}, artifacts=artifacts)
    shop.scan()
    for url in (shop.proxy.url, estate.report_of(shop.folder)):
        page.goto(f"{url}#?q=lake.ord*")
        expect(page.locator("#sources tbody tr")).to_contain_text("also lake.orders")
        page.locator("#artifacts").get_by_role("link", name="lake.orders").click()
        expect(page.locator("h1 b")).to_have_text("erp.orders")
        page.goto(f"{url}#source/lake.orders")
        expect(page.locator("article")).to_contain_text("Also named lake.orders.")
