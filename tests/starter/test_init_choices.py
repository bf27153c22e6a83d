"""What `init` chooses for the tables that loaders and people really make."""

import os
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
import yaml

import sqlfresh
from sqlfresh.config.loader import load_settings
from sqlfresh.starter.survey import survey
from tests.support.postgres import execute
from tests.support.standins import OLD, emptied, snowflake, write_config


def init(cli, folder, *arguments):
    """Run `init`. Return what it said, and the sources that it wrote, by name."""
    outcome = cli("init", *arguments, cwd=folder)
    assert outcome.exit_code == 0, outcome.output
    config = yaml.safe_load((folder / "sqlfresh.yml").read_text())
    sources = {source.pop("name"): source for source in config.get("sources", ())}
    return " ".join(outcome.stdout.split()), sources


def scan(folder):
    with sqlfresh.load(folder / "sqlfresh.yml") as project:
        results = {result.name: result for result in project.scan().results}
        assert not project.history.events()
    return results


@pytest.mark.parametrize("engine", ["postgres", "duckdb"])
def test_what_dlt_writes(engine, request, tmp_path, cli):
    url = request.getfixturevalue("pg_url") if engine == "postgres" else "duckdb:///w.duckdb"
    login = url.replace("postgres@", "postgres:unused@")  # dlt insists on a password
    pipeline = [sys.executable, Path(__file__).with_name("dlt_pipeline.py"), login]
    subprocess.run(pipeline, cwd=tmp_path, env=os.environ | {"HOME": str(tmp_path)}, check=True)

    said, sources = init(cli, tmp_path, url)
    assert "hubspot: 4 tables; loaded by dlt; dated by _dlt_load_id." in said
    assert "Could not date" not in said
    assert list(sources) == ["hubspot"]
    assert sources["hubspot"]["incremental_field"] == "_dlt_load_id"

    assert cli("validate", cwd=tmp_path).stdout.endswith("4 sources, and none failed.\n")
    results = scan(tmp_path)
    tables = ["deals", "deals__items", "deals__items__tags", "owners"]
    assert sorted(results) == [f"hubspot.{table}" for table in tables]
    assert datetime.now(UTC) - results["hubspot.deals"].modified_at < timedelta(minutes=10)
    last_load = results["hubspot.owners"].modified_at
    assert {(r.loader.name, r.loader.modified_at) for r in results.values()} == {
        ("hubspot", last_load)
    }


CONNECTORS = """
    CREATE SCHEMA stripe; CREATE SCHEMA ads; CREATE SCHEMA zendesk; CREATE SCHEMA staging;
    CREATE SCHEMA airbyte_internal; CREATE SCHEMA fivetran_blue_owl_staging;
    CREATE TABLE stripe.charge AS SELECT now() AS updated_at, now() AS _fivetran_synced;
    CREATE TABLE stripe.plan AS SELECT now() AS _fivetran_start, now() AS _fivetran_synced;
    CREATE TABLE stripe.fivetran_audit AS SELECT now() AS _fivetran_synced;
    CREATE TABLE stripe.by_hand AS SELECT now() AS updated_at;
    CREATE TABLE fivetran_blue_owl_staging.charge_0 AS SELECT now() AS _fivetran_synced;
    CREATE TABLE ads.clicks AS SELECT now() AS _airbyte_extracted_at, now() AS _airbyte_loaded_at;
    CREATE TABLE airbyte_internal.ads_raw__stream_clicks AS SELECT now() AS _airbyte_extracted_at;
    CREATE TABLE zendesk.tickets AS SELECT now() AS _sdc_extracted_at, now() AS _sdc_batched_at;
    CREATE TABLE zendesk._sdc_rejected AS SELECT now() AS _sdc_rejected_at;
    CREATE VIEW staging.charges AS SELECT * FROM stripe.charge;
    CREATE TABLE alembic_version AS SELECT 'a' AS version_num;
    CREATE TABLE django_migrations AS SELECT now() AS applied;
"""


def test_fivetran_airbyte_and_singer(pg_url, tmp_path, cli):
    execute(pg_url, CONNECTORS)
    _, sources = init(cli, tmp_path, pg_url)
    assert {name: (s["incremental_field"], s.get("loader")) for name, s in sources.items()} == {
        "ads": ("_airbyte_extracted_at", "ads"),
        "staging": ("_fivetran_synced", None),
        "stripe": ("_fivetran_synced", "stripe"),
        "stripe.by_hand": ("updated_at", None),
        "zendesk": ("_sdc_batched_at", "zendesk"),
    }
    tables = ["ads.clicks", "staging.charges", "stripe.by_hand", "stripe.charge", "stripe.plan"]
    assert sorted(scan(tmp_path)) == [*tables, "zendesk.tickets"]


BY_HAND = """
    CREATE TABLE sales AS
        SELECT now() AS created_at, now() AS _loaded_at, current_date - 1 AS sold_on;
    CREATE TABLE visits AS SELECT now() AS seen;
    CREATE TABLE bookings AS SELECT now() + n * interval '1d' AS seen FROM generate_series(-9, 9) n;
    CREATE TABLE users AS SELECT NULL::timestamptz AS updated_at, now() AS created_at;
    CREATE TABLE orders AS SELECT now() AS updated_at, now() AS created_at;
    CREATE VIEW codes AS SELECT 1 AS code, now() AS _loaded_at;
"""


def test_a_column_with_no_times_or_future_ones_is_passed_over(pg_url, tmp_path, cli):
    execute(pg_url, BY_HAND)
    said, sources = init(cli, tmp_path, pg_url)
    assert "Could not date public.codes" in said
    assert sources.pop("public")["incremental_field"] == [
        "_loaded_at",
        "updated_at",
        "created_at",
        "seen",
    ]
    assert {name: s | {"location": None} for name, s in sources.items()} == {
        "public.bookings": {"location": None, "read_from": "changes"},
        "public.codes": {"location": None},
        "public.sales": {
            "location": None,
            "incremental_field": "_loaded_at",
            "volume": {"learn": True, "by": "sold_on"},
        },
        "public.users": {"location": None, "incremental_field": "created_at"},
    }
    assert len(scan(tmp_path)) == 6


def test_a_business_date_that_tables_share_goes_into_their_pattern(shop, cli):
    row = "SELECT datetime('now') AS _loaded_at"
    dated = f"{row}, date('now', '-1 day') AS business_date"
    shop.execute(f"CREATE TABLE a AS {dated}; CREATE TABLE b AS {dated}; CREATE TABLE c AS {row}")
    _, sources = init(cli, shop.folder, "sqlite:///w.db")
    (pattern,) = sources.values()
    assert pattern["volume"] == {"learn": True, "by": "business_date"}
    assert len(scan(shop.folder)) == 3


def test_on_a_cloud_warehouse_it_chooses_by_names_and_reads_no_row(tmp_path):
    server, at = emptied(snowflake.Snowflake), "TIMESTAMP_LTZ"
    for table in ("charge", "plan", "refund"):
        server.add(f"stripe.{table}", modified=OLD, columns={"_FIVETRAN_SYNCED": at, "CLOSED": at})
    server.add("marts.deals", kind="view", columns={"CLOSED": at, "MODIFIED_ON": at})
    (source,) = load_settings(write_config(tmp_path, server, {"any": "stripe.plan"})).sources
    marts, stripe = survey(source.connection)
    assert (stripe.pattern.fields, stripe.pattern.loader) == (("_fivetran_synced",), "stripe")
    assert marts.pattern.fields == ("_loaded_at", "modified_on", "updated_at", "created_at")
    assert [*stripe.exceptions, *marts.exceptions, *server.scanned] == []


def test_its_comments_are_a_config_that_works(shop, cli, monkeypatch):
    shop.load("orders", at=1)
    shop.execute("ALTER TABLE orders RENAME at TO updated_at")
    init(cli, shop.folder, "sqlite:///w.db")
    text = (shop.folder / "sqlfresh.yml").read_text()
    for start in ("holidays:", "owner: data", "timezone:", "sinks:", "  - {type"):
        assert f"# {start}" in text
        text = text.replace(f"# {start}", start)
    (shop.folder / "sqlfresh.yml").write_text(text)
    monkeypatch.setenv("SLACK_WEBHOOK_URL", "https://hooks.slack.com/services/T0/B0/abc")
    settings = load_settings(shop.folder / "sqlfresh.yml")
    assert (len(settings.sinks), settings.sources[0].labels.owners) == (1, ("data-team",))


def test_without_a_url_it_needs_a_dbt_project(tmp_path, cli):
    assert "or run this in a dbt project" in cli("init", cwd=tmp_path).stderr
    (tmp_path / "dbt_project.yml").write_text("name: shop")
    (tmp_path / "models").mkdir()
    said, _ = init(cli, tmp_path / "models")
    assert "the dbt project" in said
    written = yaml.safe_load((tmp_path / "models" / "sqlfresh.yml").read_text())
    assert written["dbt"] == {"project_dir": ".."}
