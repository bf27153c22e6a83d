"""A manifest that is out of date, or made for another target, is never used silently."""

# Each case stands on one line.
# ruff: noqa: E501

import json
import os
import shutil
from pathlib import Path

import pytest

from tests.support.dbt import Warehouse, copy_parsed, edit_manifest, results_of, write_files

SOURCES = """
sources:
  - name: raw
    schema: "{{ var('schema', 'raw_' ~ target.name) }}"
    config:
      loaded_at_field: at_time
      freshness: {error_after: {count: 6, period: hour}}
    tables:
      - {name: orders, identifier: "{{ env_var('ORDERS', 'orders') }}", description: "{{ target.name }}"}
"""
BY_TARGET = SOURCES.replace("count: 6", "count: \"{{ 6 if target.name == 'dev' else 999 }}\"")


@pytest.fixture(scope="module")
def parsed(tmp_path_factory, dbt):
    warehouse = Warehouse(tmp_path_factory.mktemp("manifest"))
    warehouse.execute("""
        create schema raw_dev; create table raw_dev.orders as select now() as at_time;
        create schema raw_prod; create table raw_prod.orders as select now() - interval 3 days as at_time;
    """)
    outputs = {
        "dev": warehouse.target,
        "prod": warehouse.target,
        "pg": {"type": "postgres", "host": "127.0.0.1", "dbname": "wh"},
        "moved": warehouse.target | {"path": "other.duckdb"},
    }
    files = {
        "profiles.yml": {"shop": {"target": "dev", "outputs": outputs}},
        "models/sources.yml": SOURCES,
        "models/orders.sql": "select * from {{ source('raw', 'orders') }}",
        "models/orders.yml": "models: [{name: orders, columns: [{name: at_time, data_tests: [not_null]}]}]",
    }
    dbt(warehouse.write_project(files), "parse")
    return warehouse.folder


@pytest.fixture
def project(parsed, tmp_path):
    return copy_parsed(parsed, tmp_path / "shop")


def refusal(run):
    assert run.exit_code == 2, run.output
    return run.stderr


def test_a_current_manifest_needs_no_dbt(project, cli, without_dbt, caplog):
    write_files(project, {"README.md": "Not dbt's concern", "models/notes.txt": "Nor is this"})
    assert (cli("dbt", cwd=project).exit_code, caplog.text) == (0, "")


def replace_keeping_an_old_time(project):
    backup = project / "backup"
    backup.write_text(SOURCES.replace("count: 6", "count: 1"))
    os.utime(backup, (0, 0))
    shutil.copy2(backup, project / "models/sources.yml")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda p: write_files(p, {"models/sources.yml": SOURCES}), "older than models/sources.yml"),
        (lambda p: write_files(p, {"models/a/new.yaml": "{}"}), "older than models/a/new.yaml"),
        (lambda p: (p / "dbt_project.yml").touch(), "older than dbt_project.yml"),
        (replace_keeping_an_old_time, "older than models/sources.yml"),
        (lambda p: (p / "models/sources.yml").unlink(), "models/sources.yml, which is gone"),
        (lambda p: write_files(p, {"dbt_packages/x/dbt_project.yml": "name: x"}), "dbt_packages/x"),
        (lambda p: edit_manifest(p, project_name="other"), "of another project, 'other'"),
        (lambda p: shutil.rmtree(p / "target"), "manifest.json does not exist"),
        (lambda p: os.truncate(p / "target/manifest.json", 5000), "manifest.json is truncated"),
        (lambda p: (p / "target/manifest.json").write_text("{}"), "it lacks 'metadata'"),
        (lambda p: (p / "target/manifest.json").write_text("[]"), "not a manifest"),
        (
            lambda p: edit_manifest(p, dbt_schema_version="dbt/manifest/v10.json", dbt_version="1.6.0"),
            "from dbt 1.6.0; 1.7 or later",
        ),
    ],
)  # fmt: skip
def test_without_dbt_an_outdated_manifest_is_refused(project, cli, without_dbt, change, cause):
    change(project)
    message = refusal(cli("dbt", cwd=project))
    assert cause in message
    assert "dbt is not on the PATH" in message


@pytest.mark.parametrize(
    ("flags", "env", "cause"),
    [
        (["-t", "prod"], {}, "on which models/sources.yml depends"),
        ([], {"DBT_TARGET": "prod"}, "on which models/sources.yml depends"),
        ([], {"ORDERS": "orders_2"}, "on which models/sources.yml depends"),
        (["--vars", "{schema: x}"], {}, "on which models/sources.yml depends"),
        (["-t", "pg"], {}, "made for duckdb, but target 'pg' is postgres"),
        (["-t", "moved"], {}, "outside the target's database"),
    ],
)
def test_so_is_one_made_for_something_else(project, cli, without_dbt, flags, env, cause):
    assert cause in refusal(cli("dbt", *flags, cwd=project, env=env))


def test_no_parse_uses_a_doubtful_manifest_and_says_so(project, cli, without_dbt, caplog):
    (project / "models/sources.yml").touch()
    assert cli("dbt", "--no-parse", cwd=project).exit_code == 0
    assert "older than models/sources.yml. It is used as it is" in caplog.text

    os.truncate(project / "target/manifest.json", 5000)
    assert "is truncated" in refusal(cli("dbt", "--no-parse", cwd=project))


def test_another_target_is_parsed_for_and_then_read(project, cli, caplog):
    run = cli("dbt", "-t", "prod", "--format", "json", cwd=project)

    assert "Running `dbt parse`" in caplog.text
    assert (run.exit_code, results_of(run)["raw.orders"]["freshness_status"]) == (1, "stale")


def test_one_parse_settles_a_doubt_until_something_changes(project, cli, dbt, request):
    write_files(project, {"models/sources.yml": BY_TARGET})
    assert cli("dbt", cwd=project).exit_code == 0
    request.getfixturevalue("without_dbt")

    dbt(project, "build")  # writes the manifest again, with compiled code in it
    (project / "models/sources.yml").touch()
    assert cli("dbt", cwd=project).exit_code == 0

    refusal(cli("dbt", "-t", "prod", cwd=project))
    refusal(cli("dbt", cwd=project, env={"ORDERS": "orders"}))
    dbt(project, "parse", "-t", "prod", "--vars", "{schema: raw_dev}")  # differs only in its limit
    refusal(cli("dbt", cwd=project))


def test_a_failed_parse_shows_what_dbt_said(project, cli):
    write_files(project, {"models/sources.yml": SOURCES.replace("'ORDERS', 'orders'", "'UNSET'")})
    assert "Env var required but not provided: 'UNSET'" in refusal(cli("dbt", cwd=project))


def test_the_shape_that_dbt_1_7_writes_is_read(project, cli, without_dbt):
    path = Path(project, "target/manifest.json")
    manifest = json.loads(path.read_text())
    manifest["metadata"]["dbt_schema_version"] = "https://schemas.getdbt.com/dbt/manifest/v11.json"
    del manifest["unit_tests"], manifest["functions"]
    for source in manifest["sources"].values():
        source["config"] = {"enabled": True}
        for key in ("loaded_at_query", "unrendered_database", "unrendered_schema"):
            del source[key]
    path.write_text(json.dumps(manifest))

    result = results_of(cli("dbt", "--format", "json", cwd=project))["raw.orders"]

    assert (result["freshness_status"], result["max_age_seconds"]) == ("fresh", 21600)
