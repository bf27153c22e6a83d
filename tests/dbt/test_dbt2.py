"""What differs on dbt 2: a source's meta, a failed read, models' freshness and the artifacts."""

# Each case stands on one line.
# ruff: noqa: E501

import json

import pytest

from tests.support.dbt import (
    Warehouse,
    copy_parsed,
    edit_manifest,
    results_of,
    rows_of,
    write_files,
)

TABLES = """
    create schema raw; create schema built;
    create table raw.tokyo as select timezone('Asia/Tokyo', now() - interval '8 hours') as at_time;
    create table raw.fresh as select now() as at_time;
    create table raw.empty (at_time timestamptz);
    create table built.orders as select now() - interval '3 hours' as at_time, now() as seen_at;
"""
SOURCES = """
sources:
  - name: raw
    config:
      loaded_at_field: at_time
      freshness: {error_after: {count: 6, period: hour}}
      meta: {sqlfresh: {timezone: "{{ var('zone', 'Asia/Tokyo') }}", runbook: general}}
    tables:
      - {name: tokyo, config: {meta: {sqlfresh: {runbook: own}}}}
"""
BY_DBT = """
sources:
  - name: by_dbt
    schema: raw
    config:
      loaded_at_query: "select max({{ adapter.quote('at_time') }}) from {{ this }}"
      freshness: {error_after: {count: 6, period: hour}}
    tables: [{name: fresh}, {name: missing}, {name: empty}, {name: again, identifier: fresh}]
"""
HOURS = {"warn_after": {"count": 1, "period": "hour"}, "error_after": {"count": 2, "period": "hour"}}  # fmt: skip


def statuses(run):
    return {name: result["freshness_status"] for name, result in results_of(run).items()}


@pytest.mark.engines
@pytest.mark.parametrize("folder", ["", "../tools/"], ids=["project", "package"])
def test_a_tables_meta_does_not_hide_its_sources(tmp_path, dbt2, cli, folder):
    warehouse = Warehouse(tmp_path / "shop", for_dbt2=True)
    files = {
        "packages.yml": {"packages": [{"local": "../tools"}]},
        "../tools/dbt_project.yml": {"name": "tools"},
    }
    dbt2(warehouse.write_project(files | {f"{folder}models/sources.yml": SOURCES}), "deps")
    warehouse.execute(TABLES)

    result = results_of(cli("dbt", "--format=json", cwd=warehouse.folder))["raw.tokyo"]

    assert (result["freshness_status"], result["runbook"]) == ("stale", "own")


@pytest.mark.engines
def test_one_missing_table_is_one_error_and_an_empty_one_is_empty(tmp_path, dbt2, cli):
    warehouse = Warehouse(tmp_path, for_dbt2=True)
    warehouse.execute(TABLES)
    warehouse.write_project({"models/sources.yml": BY_DBT})

    results = results_of(cli("dbt", "--format=json", cwd=tmp_path))

    assert {name: (r["freshness_status"], r["reason"]) for name, r in results.items()} == {
        "by_dbt.fresh": ("fresh", None),
        "by_dbt.again": ("fresh", None),
        "by_dbt.empty": ("stale", "empty"),
        "by_dbt.missing": ("error", "query_failed"),
    }
    message = results["by_dbt.missing"]["message"]
    assert message.startswith("dbt could not read it: Catalog Error: Table with name missing")
    assert ".sql" not in message


@pytest.fixture(scope="module")
def parsed(tmp_path_factory, dbt):
    warehouse = Warehouse(tmp_path_factory.mktemp("models"))
    warehouse.execute(TABLES)
    files = {"models/sources.yml": SOURCES, "models/orders.sql": "select 1"}
    dbt(warehouse.write_project(files), "parse")
    return warehouse.folder


@pytest.fixture
def project(parsed, tmp_path, without_dbt):
    """No dbt 2 that can be installed knows models' freshness, so dbt 1's manifest is edited."""
    folder = copy_parsed(parsed, tmp_path / "shop")
    edit_manifest(folder, dbt_version="2.0.0")
    configure_model(folder, freshness=HOURS, loaded_at_field="at_time")
    return folder


def configure_model(folder, **config):
    path = folder / "target/manifest.json"
    manifest = json.loads(path.read_text())
    manifest["nodes"]["model.shop.orders"]["config"] |= config
    table = manifest["sources"]["source.shop.raw.tokyo"]
    table.pop("source_meta", None)
    table["meta"] = table["config"]["meta"] = {"sqlfresh": {"runbook": "own"}}
    path.write_text(json.dumps(manifest))


@pytest.fixture
def run(project, cli):
    return lambda *flags: cli("dbt", "--no-parse", "--format=json", *flags, cwd=project)


@pytest.mark.parametrize(
    ("config", "status"),
    [
        ({}, "stale"),
        ({"loaded_at_field": "seen_at"}, "fresh"),
        ({"loaded_at_field": None}, "not_asserted"),
        ({"loaded_at_field": None, "loaded_at_query": "select max(seen_at) from {{ this }}"}, "fresh"),
        ({"loaded_at_field": "seen_at", "freshness": HOURS | {"filter": "1 = 0"}}, "stale"),
        ({"freshness": {"warn_after": {"count": 90, "period": "second"}}}, "warning"),
        ({"freshness": {"build_after": {"count": 1, "period": "hour"}}}, None),
    ],
)  # fmt: skip
def test_a_models_freshness_is_checked(project, run, config, status):
    configure_model(project, **config)
    assert statuses(run()) == {"raw.tokyo": "stale"} | ({"orders": status} if status else {})


def test_freshness_json_has_sources_and_models_and_sources_json_only_sources(project, run):
    run()
    document = json.loads((project / "target/freshness.json").read_text())

    assert document["metadata"]["dbt_schema_version"].endswith("/dbt/freshness/v0.json")
    assert {row["unique_id"]: (row["resource_type"], row["status"]) for row in document["results"]} == {
        "model.shop.orders": ("model", "Error"),
        "source.shop.raw.tokyo": ("source", "Error"),
    }  # fmt: skip
    [row] = rows_of(project / "target/sources.json").values()
    assert (row["status"], "resource_type" in row) == ("Error", False)


@pytest.mark.parametrize(
    ("flags", "names"),
    [
        ("--resource-type source", {"raw.tokyo"}),
        ("--resource-type model", {"orders"}),
        ("--resource-type model source", {"orders", "raw.tokyo"}),
        ("--exclude-resource-type source", {"orders"}),
        ("--resource-type model -s orders source:raw", {"orders"}),
    ],
)
def test_resource_types_narrow_the_selection(run, flags, names):
    assert statuses(run(*flags.split())).keys() == names


def test_a_run_of_models_keeps_sources_json_and_retires_no_source(project, run):
    write_files(project, {"sqlfresh.yml": {"sinks": [{"type": "file", "path": "events.jsonl"}]}})
    run()
    before = (project / "target/sources.json").read_text()

    run("--resource-type", "model")

    assert (project / "target/sources.json").read_text() == before
    events = (project / "events.jsonl").read_text()
    assert ("source.freshness.stale" in events, "source.retired" in events) == (True, False)


def test_a_sources_meta_that_cant_be_read_is_refused(project, run):
    (project / "models/sources.yml").unlink()
    refused = run()
    assert refused.exit_code == 2
    assert "meta.sqlfresh of the source 'raw', and it can't be read from models/" in refused.stderr
