"""On an adapter that sqlfresh has no reader for, dbt reads and sqlfresh does the rest."""

# Each case stands on one line.
# ruff: noqa: E501

import json
import sqlite3
from contextlib import closing

import pytest

from sqlfresh.dbt import logins
from tests.support.dbt import Warehouse, results_of, rows_of, write_files
from tests.support.servers import free_port

SOURCES = """
sources:
  - name: raw
    schema: SCHEMA
    config:
      loaded_at_field: at_time
      freshness: {error_after: {count: 6, period: hour}}
    tables:
      - name: fresh
      - name: old
      - name: empty
      - name: missing
      - {name: filtered, identifier: fresh, config: {freshness: {filter: "kind = '{% raw %}é\\"}}\\\\{% endraw %}'"}}}
      - {name: queried, identifier: old, config: {loaded_at_query: "select max(at_time) from {{ this }}"}}
      - {name: tokyo, config: {meta: {sqlfresh: {timezone: Asia/Tokyo}}}}
      - {name: days, identifier: fresh, config: {loaded_at_field: on_day}}
      - {name: learns, identifier: fresh, config: {freshness: null, meta: {sqlfresh: {learn: true}}}}
      - {name: grouped, identifier: fresh, config: {meta: {sqlfresh: {group_by: kind}}}}
models:
  - name: orders
    config: {meta: {sqlfresh: {incremental_field: at_time, freshness: {max_age: 1h}}}}
"""
EXPECTED = {
    "raw.fresh": "fresh",
    "raw.old": "stale",
    "raw.empty": "stale",
    "raw.missing": "error",
    "raw.filtered": "stale",
    "raw.queried": "stale",
    "raw.tokyo": "stale",
    "raw.days": "fresh",
    "raw.learns": "unchecked",
    "raw.grouped": "error",
    "orders": "fresh",
}


def project_files(schema):
    return {
        "models/sources.yml": SOURCES.replace("SCHEMA", schema),
        "models/orders.sql": "select 1",
        "sqlfresh.yml": {"dbt": {"project_dir": "."}, "sinks": [{"type": "file", "path": "events.jsonl"}]},
    }  # fmt: skip


def assert_verdicts(run, adapter):
    results = results_of(run)
    assert {name: result["freshness_status"] for name, result in results.items()} == EXPECTED
    assert results["raw.empty"]["reason"] == "empty"
    assert "missing" in results["raw.missing"]["message"]
    assert "read_" not in results["raw.missing"]["message"]
    [notice] = json.loads(run.stdout)["notices"]
    assert notice.endswith(f"which is slower: sqlfresh has no reader for the adapter '{adapter}'.")


def test_a_warehouse_that_dbt_cant_reach_exits_2(tmp_path, dbt, cli, monkeypatch):
    monkeypatch.delitem(logins._ADAPTERS, "postgres")
    warehouse = Warehouse(tmp_path, f"postgresql://nobody@127.0.0.1:{free_port()}/wh")
    dbt(warehouse.write_project(project_files("raw")), "parse")

    run = cli(
        "dbt",
        "--no-parse",
        "--format=json",
        "-s",
        "source:raw.fresh",
        "source:raw.old",
        cwd=tmp_path,
    )

    assert run.exit_code == 2
    assert "Connection refused" in results_of(run)["raw.old"]["message"]


@pytest.mark.engines
def test_a_real_adapter_is_judged_stored_and_alerted(tmp_path, dbt_sqlite, cli):
    def execute(sql):
        with closing(sqlite3.connect(tmp_path / "wh.db")) as database:
            database.executescript(sql)

    def events():
        lines = (tmp_path / "events.jsonl").read_text().splitlines()
        return [json.loads(line)["type"] for line in lines if '"raw.old"' in line]

    execute("""
        create table fresh as select datetime('now') as at_time, date('now') as on_day, 'a' as kind;
        create table old as select datetime('now', '-3 days') as at_time;
        create table tokyo as select datetime('now', '+1 hour') as at_time;
        create table empty (at_time text);
        create table orders as select * from fresh;
    """)
    target = {"type": "sqlite", "threads": 1, "database": "wh", "schema": "main"}
    target |= {"schemas_and_paths": {"main": "wh.db"}, "schema_directory": "."}
    basics = {
        "dbt_project.yml": {"name": "shop", "profile": "shop"},
        "profiles.yml": {"shop": {"target": "dev", "outputs": {"dev": target}}},
    }
    write_files(tmp_path, basics | project_files("main"))

    run = cli("dbt", "--format=json", cwd=tmp_path)

    assert_verdicts(run, "sqlite")
    assert run.exit_code == 1
    assert rows_of(tmp_path / "target/sources.json")["raw.old"]["status"] == "error"
    execute("insert into old values (datetime('now'))")
    cli("scan", cwd=tmp_path)
    assert events() == [f"source.freshness.{name}" for name in ("stale", "blocked", "recovered")]


@pytest.mark.parametrize(
    "warehouse", ["postgres", pytest.param("dbt2", marks=pytest.mark.engines)], indirect=True
)
def test_an_adapter_whose_reader_is_taken_away(warehouse, host, cli, monkeypatch):
    adapter = warehouse.target["type"]
    monkeypatch.delitem(logins._ADAPTERS, adapter)
    warehouse.execute("""
        create schema raw; create schema built;
        create table raw.fresh as select now() as at_time, current_date as on_day, 'a' as kind;
        create table raw.old as select now() - interval '3 days' as at_time;
        create table raw.tokyo as select timezone('Asia/Tokyo', now() - interval '8 hours') as at_time;
        create table raw.empty (at_time timestamp);
        create table built.orders as select * from raw.fresh;
    """)
    host(warehouse.write_project(project_files("raw")), "parse")

    assert_verdicts(cli("dbt", "--no-parse", "--format=json", cwd=warehouse.folder), adapter)
