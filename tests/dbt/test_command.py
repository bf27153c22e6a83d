"""`sqlfresh dbt` and the `dbt:` block: meta.sqlfresh, templates, flags, history and logins."""

# Each case stands on one line.
# ruff: noqa: E501

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import sqlfresh
from tests.support.dbt import Warehouse, copy_parsed, results_of, rows_of, write_files
from tests.support.postgres import execute
from tests.support.servers import free_port

SOURCES = """
sources:
  - name: raw
    config:
      loaded_at_field: at_time
      freshness: {warn_after: {count: 1, period: hour}, error_after: {count: 6, period: hour}}
      meta: {sqlfresh: {timezone: America/Los_Angeles}}
    tables:
      - name: pacific
      - {name: merged, identifier: pacific, config: {meta: {sqlfresh: {freshness: {max_age: 90s}}}}}
      - {name: late}
      - {name: yearly, identifier: late, config: {meta: {sqlfresh: {freshness: {due: "0 0 29 2 *"}}}}}
      - {name: other_field, identifier: late, config: {meta: {sqlfresh: {incremental_field: seen_at}}}}
      - {name: switched_off, config: {meta: {sqlfresh: {freshness: null}}}}
  - name: history
    schema: raw
    config: {loaded_at_field: at_time}
    tables:
      - {name: learns, identifier: late, config: {meta: {sqlfresh: {learn: true}}}}
      - {name: counted, identifier: late, config: {meta: {sqlfresh: {volume: {min_rows: 5}}}}}
  - name: queries
    config:
      freshness: {error_after: {count: 6, period: hour}}
    tables:
      - {name: by_source, config: {loaded_at_query: "select max(at_time) from {{ source('raw', 'late') }}"}}
      - {name: by_macro, config: {loaded_at_query: "select {{ dbt_utils.now() }}"}}
      - {name: by_secret, config: {loaded_at_query: "select '{{ env_var('DBT_ENV_SECRET_X') }}'"}}
      - {name: by_ref, config: {loaded_at_query: "select max(at_time) from {{ ref('orders') }}"}}
      - {name: by_no_ref, config: {loaded_at_query: "select 1 from {{ ref('absent') }}"}}
  - name: files
    config:
      loaded_at_field: at_time
      freshness: {error_after: {count: 6, period: hour}}
    tables:
      - {name: export, config: {meta: {external_location: export.csv}}}
  - name: attached
    database: side
    schema: main
    config:
      loaded_at_field: at_time
      freshness: {error_after: {count: 6, period: hour}}
    tables: [{name: t}]
  - name: wrong
    config: {loaded_at_field: at_time}
    tables:
      - {name: misspelt, config: {meta: {sqlfresh: {timezon: UTC}}}}
      - {name: scalar, config: {meta: {sqlfresh: yes}}}
      - {name: templated, config: {meta: {sqlfresh: {freshness: {template: strict}}}}}
"""
MODELS = """
models:
  - name: orders
    config: {meta: {sqlfresh: {incremental_field: at_time, freshness: {max_age: 1h}}}}
"""


@pytest.fixture(scope="module")
def parsed(tmp_path_factory):
    """Parsed by the command itself, which leaves the receipt that a checked model needs."""
    warehouse = Warehouse(tmp_path_factory.mktemp("command"))
    warehouse.execute(f"""
        create schema raw; create schema built;
        create table raw.pacific as
            select timezone('America/Los_Angeles', now() - interval 10 minutes) as at_time;
        create table raw.late as select now() - interval 2 hours as at_time, now() as seen_at;
        create table built.orders as from raw.late;
        attach '{warehouse.folder / "side.duckdb"}'; create table side.t as from raw.late;
    """)
    target = warehouse.target | {"attach": [{"path": "side.duckdb"}]}
    files = {
        "profiles.yml": {"shop": {"target": "dev", "outputs": {"dev": target}}},
        "models/sources.yml": SOURCES,
        "models/orders.yml": MODELS,
        "models/orders.sql": "select 1",
        "export.csv": "at_time\n2020-01-02 03:04:05\n",
    }
    command = [
        sys.executable,
        "-c",
        "from sqlfresh.cli import run; run()",
        "dbt",
        "-s",
        "source:attached",
    ]
    first = subprocess.run(
        command, cwd=warehouse.write_project(files), capture_output=True, text=True
    )
    assert "manifest.json does not exist. Running `dbt parse`." in first.stderr
    assert first.returncode == 0, first.stdout + first.stderr
    return warehouse.folder


@pytest.fixture
def project(parsed, tmp_path, without_dbt):
    return Path(shutil.copytree(parsed, tmp_path / "shöp"))


@pytest.fixture
def statuses(project, cli):
    def statuses(*arguments):
        results = results_of(cli("dbt", "--format", "json", *arguments, cwd=project))
        return {name: result["freshness_status"] for name, result in results.items()}

    return statuses


def test_meta_keys_of_a_source_and_its_table_are_laid_over_dbts(project, statuses):
    assert statuses("-s", "source:raw") == {
        "raw.pacific": "fresh",
        "raw.merged": "stale",
        "raw.late": "warning",
        "raw.yearly": "fresh",
        "raw.other_field": "fresh",
    }
    merged = rows_of(project / "target/sources.json")["raw.merged"]
    assert merged["max_loaded_at_time_ago_in_s"] < 3600
    assert merged["criteria"]["error_after"] == {"count": 2, "period": "minute"}
    assert (project / ".sqlfresh" / ".gitignore").exists()


def test_a_model_is_checked_and_blocks_but_stays_out_of_sources_json(project, cli):
    run = cli("dbt", "-s", "orders", "source:raw.pacific", cwd=project)
    assert (run.exit_code, "Blocked: orders is stale" in run.output) == (1, True)
    assert list(rows_of(project / "target/sources.json")) == ["raw.pacific"]


def test_a_query_that_cannot_be_rendered_fails_alone(project, cli):
    run = cli(
        "dbt",
        "-s",
        "source:queries",
        "--format=json",
        cwd=project,
        env={"DBT_ENV_SECRET_X": "hunter2"},
    )
    results = results_of(run)

    assert run.exit_code == 1
    for name in ("by_source", "by_ref"):
        assert results[f"queries.{name}"]["freshness_status"] == "fresh"
    assert "'dbt_utils' is undefined" in results["queries.by_macro"]["message"]
    assert "allowed only in profiles.yml" in results["queries.by_secret"]["message"]
    assert "ref('absent') names no table" in results["queries.by_no_ref"]["message"]


def test_duckdbs_files_and_attached_databases_are_read(statuses):
    found = statuses("-s", "source:files", "source:attached")
    assert found == {"files.export": "stale", "attached.t": "fresh"}


def test_every_bad_meta_key_is_named_at_once(project, cli):
    run = cli("dbt", "-s", "source:wrong", cwd=project)
    assert run.exit_code == 2
    for cause in ("wrong.misspelt", "timezone", "must be a mapping", "no template 'strict'"):
        assert cause in run.stderr


def test_learning_and_volume_keep_their_history_beside_the_project(project, cli):
    run = cli("dbt", "-s", "source:history", "--format", "json", cwd=project)
    results = results_of(run)

    assert run.exit_code == 0
    assert results["history.learns"]["reason"] == "learning"
    assert results["history.counted"]["volume_status"] == "failed"
    assert (project / ".sqlfresh/history.db").is_file()
    assert rows_of(project / "target/sources.json")["history.learns"]["status"] == "warn"
    assert cli("dbt", "-s", "source:history", "--warn-error", cwd=project).exit_code == 1


def test_a_config_brings_templates_sinks_and_defaults_for_flags(project, cli, tmp_path):
    config = {
        "dbt": {
            "project_dir": project.name,
            "select": ["source:raw.late", "source:wrong.templated"],
        },
        "templates": {"strict": {"max_age": "1m"}},
        "sinks": [{"type": "file", "path": "events.jsonl"}],
    }
    write_files(tmp_path, {"sqlfresh.yml": config})

    results = results_of(cli("dbt", "--format", "json", cwd=tmp_path))

    assert results["wrong.templated"]["max_age_seconds"] == 60
    events = map(json.loads, (tmp_path / "events.jsonl").read_text().splitlines())
    assert ("raw.late", "source.freshness.warning") in {(e["source"], e["type"]) for e in events}


def test_the_dbt_block_adds_the_sources_to_a_scan(project, tmp_path):
    def load(name):
        own = {"name": name, "path": str(project / "export.csv"), "freshness": {"max_age": "1d"}}
        block = {"project_dir": project.name, "select": ["source:raw.pacific source:raw.merged"]}
        write_files(tmp_path, {"sqlfresh.yml": {"dbt": block, "sources": [own], "store": "none"}})
        return sqlfresh.load(tmp_path / "sqlfresh.yml")

    report = load("export").scan()

    assert [result.name for result in report.results] == ["export", "raw.merged", "raw.pacific"]
    assert report.message == "Blocked: raw.merged is stale."
    namesakes = [result.name for result in load("raw.merged").scan().results]
    assert namesakes == ["raw.merged", "source:raw.merged", "raw.pacific"]


def test_dbts_flags_and_variables_work(project, cli, tmp_path):
    shutil.copytree(project / "target", project / "out")
    env = {"DBT_TARGET_PATH": "out", "DBT_ENV_CUSTOM_ENV_JOB": "7", "DBT_WARN_ERROR": "true"}
    flags = [
        "--log-level",
        "warn",
        "--no-use-colors",
        "--select=source:raw.late",
        "source:raw.pacific",
    ]

    assert cli("dbt", *flags, cwd=project, env=env).exit_code == 1
    quiet = cli("dbt", *flags, "--no-warn-error", "-q", cwd=project, env=env)

    assert (quiet.exit_code, quiet.output) == (0, "")
    document = json.loads((project / "out/sources.json").read_text())
    assert (document["metadata"]["env"], len(document["results"])) == ({"JOB": "7"}, 2)


def test_the_project_is_found_from_a_subfolder_and_missed_from_outside(project, cli, tmp_path):
    inside = cli("dbt", "-s", "source:raw", "--profiles-dir", "..", cwd=project / "models")
    assert (
        "there is no file" in inside.output
    )  # as in dbt, DuckDB's path starts at the current folder
    assert "There is no dbt_project.yml" in cli("dbt", cwd=tmp_path).stderr


def test_postgres_roles_and_logins(tmp_path, dbt, cli, pg_url, without_dbt):
    warehouse = Warehouse(tmp_path / "first", pg_url)
    role = warehouse.target["dbname"]
    execute(
        pg_url,
        f"""create role {role} login password 'right'; create schema raw;
        grant usage on schema raw to {role}; create table raw.orders as select now() as at_time""",
    )
    limits = {
        "loaded_at_field": "at_time",
        "freshness": {"warn_after": {"count": 1, "period": "day"}},
    }
    source = {"name": "raw", "config": limits, "tables": [{"name": "orders"}]}
    dbt(warehouse.write_project({"models/sources.yml": {"sources": [source]}}), "parse")
    project = copy_parsed(warehouse.folder, tmp_path / "second")

    def run(**keys):
        outputs = {"default": warehouse.target | keys}
        write_files(project, {"profiles.yml": {"shop": {"outputs": outputs}}})
        result = cli("dbt", cwd=project, env={"DBT_ENV_SECRET_PW": "wrong-secret"})
        assert "wrong-secret" not in result.output + (project / "target/sources.json").read_text()
        return result.exit_code, rows_of(project / "target/sources.json")["raw.orders"]["status"]

    assert run() == (0, "pass")
    assert run(port=free_port()) == (2, "runtime error")
    assert run(port=free_port(), **{"pass": "connect"}) == (2, "runtime error")  # a masked word
    assert run(role=role) == (1, "runtime error")
    assert run(user=role, **{"pass": "{{ env_var('DBT_ENV_SECRET_PW') }}"}) == (2, "runtime error")
