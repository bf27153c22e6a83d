"""Real `dbt build --select source_status:fresher+`, driven by our files."""

import json
import shutil

NAMES = ["advanced", "unchanged", "stale_advanced", "appeared", "vanished"]


def test_dbt_builds_exactly_the_models_whose_sources_advanced(warehouse, host, cli):
    limits = {
        "loaded_at_field": "at_time",
        "freshness": {"error_after": {"count": 1, "period": "day"}},
    }
    source = {"name": "raw", "config": limits, "tables": [{"name": name} for name in NAMES]}
    files = {f"models/stg_{n}.sql": f"select * from {{{{ source('raw', '{n}') }}}}" for n in NAMES}
    files["models/mart.sql"] = "select * from {{ ref('stg_advanced') }}"
    folder = warehouse.write_project(files | {"models/sources.yml": {"sources": [source]}})
    warehouse.execute("""
        create schema raw;
        create table raw.advanced as select now() - interval '1 hour' as at_time;
        create table raw.unchanged as select now() - interval '1 hour' as at_time;
        create table raw.stale_advanced as select now() - interval '9 days' as at_time;
        create table raw.vanished as select now() as at_time;
    """)
    host(folder, "parse")

    cli("dbt", cwd=folder)
    shutil.copytree(folder / "target", folder / "before")
    warehouse.execute("""
        update raw.advanced set at_time = at_time + interval '1 microsecond';
        update raw.stale_advanced set at_time = at_time + interval '1 day';
        create table raw.appeared as select now() as at_time;
        drop table raw.vanished;
    """)
    cli("dbt", cwd=folder)
    host(folder, "build", "--select", "source_status:fresher+", "--state", "before")

    for state in ("before", "target"):
        assert len(json.loads((folder / state / "sources.json").read_text())["results"]) == 5
    built = warehouse.execute(
        "select table_name from information_schema.tables where table_schema = 'built'"
    )
    assert {name for (name,) in built} == {
        "stg_advanced",
        "mart",
        "stg_stale_advanced",
        "stg_appeared",
    }
