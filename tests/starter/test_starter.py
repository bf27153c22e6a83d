"""A newcomer's first commands."""

import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest

import sqlfresh
from sqlfresh.starter import demo
from tests.support.postgres import execute

SHOP = """
    CREATE SCHEMA "Raw Data";
    CREATE ROLE {role} LOGIN PASSWORD 'hunter2%41' IN ROLE pg_read_all_data;
    CREATE TABLE orders AS SELECT now() - interval '9d' AS created_at, now() AS updated_at;
    CREATE TABLE users AS SELECT current_date AS birth_date, now() - interval '9d' AS "signedUpAt";
    CREATE TABLE coupons AS SELECT now() AS expires_at, 'me' AS updated_by;
    CREATE TABLE "Raw Data"."${{x}}: #1" AS
        SELECT now() AS updated_at, extract(epoch FROM now())::bigint - 900000 AS _loaded_at;
"""


def statuses(outcome):
    results = json.loads(outcome.stdout)["health"]["sources"]
    return {result["name"]: result["freshness_status"] for result in results}


def test_init_then_scan_needs_no_editing(pg_url, tmp_path, cli):
    role = pg_url.rpartition("/")[2]
    execute(pg_url, SHOP.format(role=role))
    outcome = cli("init", pg_url.replace("postgres@", f"{role}:hunter2%2541@"), cwd=tmp_path)
    assert "Set PGPASSWORD" in outcome.stdout
    assert "hunter2" not in (tmp_path / "sqlfresh.yml").read_text() + outcome.output
    outcome = cli("scan", "--format", "json", cwd=tmp_path, env={"PGPASSWORD": "hunter2%41"})
    results = json.loads(outcome.stdout)["health"]["sources"]
    days = {
        result["name"]: result["age_seconds"] and result["age_seconds"] // 86400
        for result in results
    }
    assert days == {
        "Raw Data.${x}: #1": 10,
        "public.coupons": None,
        "public.orders": 0,
        "public.users": 9,
    }
    assert [result["reason"] for result in results if result["modified_at"]] == ["learning"] * 3


PARTLY_GRANTED = """
    CREATE SCHEMA hr;
    CREATE TABLE hr.pay AS SELECT now() AS updated_at;
    CREATE TABLE orders AS SELECT now() AS updated_at;
    CREATE TABLE "ORDERS" AS SELECT now() AS updated_at;
    CREATE TABLE "order*" AS SELECT 1 AS id;
    CREATE TABLE users AS SELECT 1 AS id, now() AS updated_at;
    CREATE TABLE orders__dbt_tmp AS SELECT 1 AS id;
    CREATE TABLE sqlfresh_runs AS SELECT 1 AS id;
    CREATE EXTENSION pg_stat_statements;
    CREATE ROLE {role} LOGIN PASSWORD 'x';
    GRANT SELECT ON orders, orders__dbt_tmp, sqlfresh_runs TO {role};
    GRANT SELECT (id) ON users TO {role};
"""


def test_init_leaves_out_what_the_login_may_not_read_and_says_so(pg_url, tmp_path, cli):
    role, env = pg_url.rpartition("/")[2], {"PGPASSWORD": "x"}
    execute(pg_url, PARTLY_GRANTED.format(role=role))
    url = pg_url.replace("postgres@", f"{role}@")
    said = cli("init", url, cwd=tmp_path, env=env).stdout
    assert "1 table in 1 schema" in said
    assert "Left out 4 tables" in said
    written = (tmp_path / "sqlfresh.yml").read_text()
    assert "The schema hr is left out" in written
    assert written.count("# this login may not read it") == 3
    outcome = cli("scan", "--format", "json", cwd=tmp_path, env=env)
    assert (outcome.exit_code, statuses(outcome)) == (0, {"public.orders": "unchecked"})

    execute(pg_url, f"REVOKE SELECT ON orders FROM {role}")
    outcome = cli("init", url, "-o", "other.yml", cwd=tmp_path, env=env)
    assert outcome.exit_code == 2
    assert "may read no tables" in outcome.stderr


def test_init_never_overwrites_and_writes_nothing_on_failure(tmp_path, cli):
    assert cli("init", "sqlite:///missing.db", cwd=tmp_path).exit_code == 3
    assert not list(tmp_path.iterdir())
    (tmp_path / "sqlfresh.yaml").write_text("mine")
    outcome = cli("init", "sqlite:///missing.db", cwd=tmp_path)
    assert (outcome.exit_code, (tmp_path / "sqlfresh.yaml").read_text()) == (2, "mine")


def test_the_demo_and_what_it_says_to_try(tmp_path, cli):
    outcome = cli("demo", cwd=tmp_path)
    assert outcome.exit_code == 0
    assert "12 sources: 2 stale, 2 warning, 1 not asserted, 7 fresh" in outcome.stdout
    folder = tmp_path / "sqlfresh-demo"
    tips = [
        line.partition("#")[0].split()[1:] for line in outcome.stdout.splitlines() if "#" in line
    ]
    tips.remove(["serve"])  # which never ends
    assert [cli(*tip, cwd=folder).exit_code for tip in tips] == [0, 1, 0, 0, 0, 0, 1]
    with sqlfresh.load(folder / "sqlfresh.yml") as project:
        assert project.history.events(source="orders", type="source.freshness.recovered")
        assert project.artifacts.status("daily_revenue").fresh


@pytest.mark.parametrize("now", ["2026-03-08T09:00", "2026-03-09T10:01"])
def test_the_demo_tells_the_same_story_on_any_day(tmp_path, monkeypatch, now):
    monkeypatch.setattr(demo, "utc_now", lambda: datetime.fromisoformat(now).replace(tzinfo=UTC))
    demo.run_demo(tmp_path)
    results = {
        result.name: result
        for result in sqlfresh.load(tmp_path / "sqlfresh.yml").scan(now=now).results
    }
    stale = [name for name, result in results.items() if result.freshness_status == "stale"]
    assert (stale, results["customer_360"].caused_by) == (["crm", "events"], ("crm",))
    assert results["web_sessions"].check_origin == "learned"
    assert "dated_by_loader" in results["stripe.plans"].caveats


def test_validate_counts_the_sources_that_will_have_no_time(tmp_path, cli):
    with closing(sqlite3.connect(tmp_path / "shop.db")) as shop:
        shop.executescript("CREATE TABLE orders (updated_at); CREATE TABLE countries (code)")
    cli("init", "sqlite:///shop.db", cwd=tmp_path)
    outcome = cli("validate", cwd=tmp_path)
    assert outcome.exit_code == 0
    assert outcome.stdout.endswith("2 sources, and none failed. 1 will be Not Asserted.\n")


def test_the_demo_leaves_a_users_files_alone(tmp_path, cli):
    (tmp_path / "sqlfresh.yml").write_text("mine")
    assert cli("demo", tmp_path).exit_code == 2
    assert (tmp_path / "sqlfresh.yml").read_text() == "mine"
