"""A project that overrides a freshness macro gets dbt's verdict, or an error that says why."""

import json
import os
import sys
import threading
import time

import pytest

import sqlfresh
from sqlfresh.util.threads import StoppedError
from tests.support.dbt import Warehouse, copy_parsed, results_of, write_files

SOURCES = """
sources:
  - name: raw
    config:
      freshness: {error_after: {count: 6, period: hour}}
    tables:
      - {name: loads, config: {loaded_at_field: at_time, meta: {sqlfresh: {timezone: UTC}}}}
      - {name: by_query, config: {loaded_at_query: "select max(at_time) from raw.loads"}}
      - {name: by_metadata, identifier: loads}
      - {name: own, identifier: loads, config: {meta: {sqlfresh: {incremental_field: at_time}}}}
      - name: learns
        identifier: loads
        config: {loaded_at_field: at_time, freshness: null, meta: {sqlfresh: {learn: true}}}
"""
ONLY_FINISHED = """
{% macro duckdb__collect_freshness(source, loaded_at_field, filter) %}
  {{ return(dbt.default__collect_freshness(source, loaded_at_field, "finished")) }}
{% endmacro %}
"""


@pytest.fixture(scope="module")
def parsed(tmp_path_factory, dbt):
    warehouse = Warehouse(tmp_path_factory.mktemp("delegation"))
    warehouse.execute("""
        create schema raw; create table raw.loads as select now() as at_time, false as finished
        union all select now() - interval 3 days, true
    """)
    files = {"models/sources.yml": SOURCES, "macros/freshness.sql": ONLY_FINISHED}
    dbt(warehouse.write_project(files), "parse")
    return warehouse.folder


@pytest.fixture
def project(parsed, tmp_path):
    return copy_parsed(parsed, tmp_path / "shop")


@pytest.fixture
def install_dbt(without_dbt, tmp_path):
    """Put a program named dbt on the PATH, to see how its failures are reported."""

    def install(code):
        (tmp_path / "dbt").write_text(f"#!{PYTHON}\n{code}\n")
        (tmp_path / "dbt").chmod(0o755)

    return install


PYTHON = sys.executable


def test_dbt_reads_a_source_that_goes_by_another_name(project, cli):
    write_files(project, {"export.csv": "a"})
    namesake = {"name": "raw.loads", "path": "export.csv"}
    write_files(project, {"sqlfresh.yml": {"dbt": {"project_dir": "."}, "sources": [namesake]}})

    results = results_of(cli("scan", "--format=json", cwd=project))

    assert results["source:raw.loads"]["freshness_status"] == "stale"


def test_a_scan_gets_dbts_verdict_and_leaves_dbts_files_alone(project, cli):
    write_files(project, {"sqlfresh.yml": {"dbt": {"project_dir": "."}}})
    before = {path: path.read_bytes() for path in (project / "target").iterdir()}

    run = cli("scan", "--format=json", cwd=project)
    results = results_of(run)

    assert {name: result["freshness_status"] for name, result in results.items()} == {
        "raw.loads": "stale",
        "raw.by_query": "fresh",
        "raw.by_metadata": "not_asserted",
        "raw.own": "fresh",
        "raw.learns": "error",
    }
    assert "dbt reads only a source that has warn_after" in results["raw.learns"]["message"]
    assert json.loads(run.stdout)["notices"] == [
        "dbt itself reads raw.loads, which is slower: "
        "the project overrides the macro duckdb__collect_freshness.",
        "meta.sqlfresh.timezone has no effect on raw.loads, which dbt itself reads.",
    ]
    assert {path: path.read_bytes() for path in (project / "target").iterdir()} == before


@pytest.mark.parametrize(
    ("package", "macro", "dispatch", "handed_over"),
    [
        ("shop", "collect_freshness", [], "raw.loads"),
        ("shop", "default__collect_freshness", [], "raw.loads"),
        ("shop", "duckdb__collect_freshness", [], "raw.loads"),
        ("shop", "snowflake__collect_freshness", [], None),
        ("tools", "collect_freshness", [], "raw.loads"),
        ("tools", "default__collect_freshness", [], None),
        ("tools", "default__collect_freshness", ["shop", "tools", "dbt"], "raw.loads"),
        ("dbt_duckdb", "duckdb__collect_freshness", [], None),
        ("shop", "default__collect_freshness_custom_sql", [], "raw.by_query"),
        ("shop", "duckdb__get_relation_last_modified", [], "raw.by_metadata"),
    ],
)
def test_without_dbt_an_override_is_an_error(
    project, cli, without_dbt, package, macro, dispatch, handed_over
):
    settings = {"name": "shop", "profile": "shop"}
    if dispatch:
        settings["dispatch"] = [{"macro_namespace": "dbt", "search_order": dispatch}]
    write_files(project, {"dbt_project.yml": settings})
    path = project / "target/manifest.json"
    manifest = json.loads(path.read_text())
    manifest["macros"]["macro.shop.duckdb__collect_freshness"] |= {
        "package_name": package,
        "name": macro,
    }
    path.write_text(json.dumps(manifest))

    arguments = ["--no-parse", "--exclude=source:raw.learns", "--format=json"]
    results = results_of(cli("dbt", *arguments, cwd=project))

    errors = {
        n: result["message"]
        for n, result in results.items()
        if result["freshness_status"] == "error"
    }
    message = (
        f"Only dbt can read it, as the project overrides the macro {macro}. "
        "dbt is not on the PATH; install it beside sqlfresh."
    )
    assert errors == ({handed_over: message} if handed_over else {})


def test_a_dbt_that_fails_is_an_error_for_its_sources_alone(project, cli, install_dbt):
    install_dbt("import os; raise SystemExit('Bad ' + os.environ['DBT_ENV_SECRET_KEY'])")
    run = cli("dbt", "--format=json", cwd=project, env={"DBT_ENV_SECRET_KEY": "hunter2-secret"})
    results = results_of(run)

    assert results["raw.loads"]["message"] == "dbt could not read it: Bad ***."
    assert (run.exit_code, results["raw.by_query"]["freshness_status"]) == (1, "fresh")


def test_validate_does_not_run_dbt(project, cli, install_dbt):
    install_dbt("open('ran', 'w')")
    block = {"project_dir": ".", "select": ["source:raw.loads"]}
    write_files(project, {"sqlfresh.yml": {"dbt": block}})

    assert cli("validate", cwd=project).exit_code == 0
    assert not (project / "ran").exists()


def test_stopping_a_scan_ends_dbt(project, install_dbt):
    install_dbt("import os, time; os.symlink(str(os.getpid()), 'pid'); time.sleep(60)")
    write_files(project, {"sqlfresh.yml": {"dbt": {"project_dir": "."}, "store": "none"}})
    loaded, pid = sqlfresh.load(project / "sqlfresh.yml"), project / "pid"

    def stop_once_it_runs():
        while not pid.is_symlink():
            time.sleep(0.02)
        loaded.scanner.stop()

    threading.Thread(target=stop_once_it_runs, daemon=True).start()
    with pytest.raises(StoppedError):
        loaded.scan()
    with pytest.raises(ProcessLookupError):
        os.kill(int(pid.readlink().name), 0)
