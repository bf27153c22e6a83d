"""The package's hooks and test, inside real dbt runs."""

# Each case stands on one line.
# ruff: noqa: E501

import json
import shutil
import subprocess

import pytest

from tests.support.dbt import PACKAGE, Warehouse

SOURCES = """
sources:
  - name: raw
    config:
      loaded_at_field: at_time
      freshness: {warn_after: {count: 1, period: hour}, error_after: {count: 6, period: hour}}
    tables:
      - name: fresh
        data_tests: [{sqlfresh.max_age: {name: t_fresh, arguments: {max_age: 6h, field: at_time}}}]
      - name: late
        columns:
          - name: at_time
            data_tests: [{sqlfresh.max_age: {name: t_late, arguments: {max_age: 6h, warn_after: 1h}}}]
      - name: old
      - {name: unchecked, identifier: old, config: {freshness: null}}
      - name: tokyo
        config: {meta: {sqlfresh: {timezone: Asia/Tokyo}}}
      - name: weekdays
        identifier: old
        config: {meta: {sqlfresh: {freshness: {due: "0 6 * * mon"}}}}
  - name: queried
    schema: raw
    tables:
      - name: old
        config:
          loaded_at_query: "select max(at_time) from {{ this }}"
          freshness: {error_after: {count: 1, period: day}}
        data_tests: [{sqlfresh.max_age: {name: t_old, arguments: {max_age: 6h, field: at_time}}}]
"""


def model(source, **config):
    settings = "".join(f", {key}={json.dumps(value)}" for key, value in config.items())
    return f"{{{{ config(materialized='table'{settings}) }}}} select * from {{{{ {source} }}}}"


def hooked(table, arguments="max_age='6h', warn_after='1h', field='at_time'"):
    hook = f"{{{{ sqlfresh.assert_fresh(this, {arguments}) }}}}"
    return model(f"source('raw', '{table}')", post_hook=hook)


GUARD = "{{ sqlfresh.assert_sources_fresh() }}"
FILES = {
    "packages.yml": {"packages": [{"local": str(PACKAGE)}]},
    "models/sources.yml": SOURCES,
    "models/post_fresh.sql": hooked("fresh"),
    "models/post_late.sql": hooked("late"),
    "models/post_stale.sql": hooked("old"),
    "models/post_no_field.sql": hooked("old", "max_age='6h'"),
    "models/post_no_unit.sql": hooked("fresh", "max_age=24, field='at_time'"),
    "models/child_of_stale.sql": model("ref('post_stale')"),
    "models/stg_tokyo.sql": "select * from {{ source('raw', 'tokyo') }}",
    "models/pre_stale.sql": model("ref('stg_tokyo')", pre_hook=GUARD),
    "models/pre_fresh.sql": model("source('raw', 'fresh')", pre_hook=GUARD),
    "models/pre_unchecked.sql": model("source('raw', 'unchecked')", pre_hook=GUARD),
    "models/pre_due.sql": model("source('raw', 'weekdays')", pre_hook=GUARD),
}
AT_START = "{{ sqlfresh.assert_sources_fresh() if env_var('AT_START', '') }}"


@pytest.fixture(scope="module")
def project(warehouse, dbt):
    warehouse.execute("""
        create schema raw; create schema built;
        create table raw.fresh as select now() - interval '10 minutes' as at_time;
        create table raw.late as select now() - interval '2 hours' as at_time;
        create table raw.old as select now() - interval '30 hours' as at_time;
        create table raw.tokyo as select timezone('Asia/Tokyo', now() - interval '8 hours') as at_time;
        create table built.post_stale as select 'the old table' as kept;
    """)
    folder = warehouse.write_project(FILES, **{"on-run-start": AT_START})
    dbt(folder, "deps")
    return folder


@pytest.fixture(scope="module")
def build(project, dbt):
    output = dbt(project, "build", expect=1).output
    results = json.loads((project / "target/run_results.json").read_text())["results"]
    return output, {result["unique_id"].split(".")[2]: result for result in results}


def test_a_post_hook_fails_a_stale_model_and_rolls_it_back(warehouse, build):
    _, results = build
    assert results["post_stale"]["status"] == "error"
    assert "is stale. Last modified 1 day and 6 hours ago" in results["post_stale"]["message"]
    assert results["child_of_stale"]["status"] == "skipped"
    assert warehouse.execute("select * from built.post_stale") == [("the old table",)]


def test_a_post_hook_warns_on_a_late_model_and_passes_a_fresh_one(build):
    output, results = build
    assert results["post_late"]["status"] == results["post_fresh"]["status"] == "success"
    assert '"post_late" is late. Last modified 2 hours' in output
    assert '"post_fresh" is' not in output


def test_a_warning_fails_under_warn_error(project, dbt):
    assert "is late" in dbt(project, "run", "-s", "post_late", "--warn-error", expect=1).output


def test_not_asserted_is_said_and_does_not_fail(build):
    output, results = build
    assert results["post_no_field"]["status"] == results["pre_due"]["status"] == "success"
    assert '"post_no_field" is Not Asserted' in output
    assert "raw.weekdays is Not Asserted. A macro can't apply due" in output


def test_a_bad_duration_is_named(build):
    assert "'24' is not a duration" in build[1]["post_no_unit"]["message"]


def test_a_pre_hook_checks_the_sources_upstream_in_their_own_zones(build):
    _, results = build
    assert "raw.tokyo is stale. Last modified 8 hours" in results["pre_stale"]["message"]
    assert results["pre_fresh"]["status"] == results["pre_unchecked"]["status"] == "success"


def test_the_generic_test_passes_warns_and_fails(build):
    statuses = [build[1][name]["status"] for name in ("t_fresh", "t_late", "t_old")]
    assert statuses == ["pass", "warn", "fail"]


def test_on_run_start_checks_the_sources_of_the_selected_models(project, dbt):
    dbt(project, "run", "-s", "pre_fresh", env={"AT_START": "1"})
    output = dbt(project, "run", env={"AT_START": "1"}, expect=2).output
    for verdict in ("raw.old is stale", "raw.tokyo is stale", "raw.late is late"):
        assert verdict in output
    assert "queried.old" not in output


def test_sources_can_be_named_and_a_loaded_at_query_reads_the_source(project, dbt):
    arguments = ["sqlfresh.assert_sources_fresh", "--args", "{sources: [queried, raw.fresh]}"]
    output = dbt(project, "run-operation", *arguments, expect=1).output
    assert "queried.old is stale. Last modified 1 day and 6 hours" in output
    assert "raw.old" not in output


@pytest.mark.parametrize("name", ["collect_freshness", "default__collect_freshness"])
def test_the_projects_own_way_to_read_a_source_is_used(project, dbt, name):
    override = project / "macros/override.sql"
    override.parent.mkdir(exist_ok=True)
    override.write_text(
        f"{{% macro {name}(source, field, filter) %}}"
        "{% call statement('own', fetch_result=true, auto_begin=false) %}"
        "select max({{ field }}) - interval '2 days', now() from {{ source }}"
        "{% endcall %}{{ return(load_result('own')) }}{% endmacro %}"
    )
    try:
        output = dbt(project, "run", "-s", "pre_fresh", expect=1).output
    finally:
        override.unlink()
    assert "raw.fresh is stale. Last modified 2 days" in output


@pytest.mark.parametrize("command", ["parse", "compile", "docs generate"])
def test_commands_that_build_nothing_stay_quiet(project, dbt, command):
    assert "sqlfresh:" not in dbt(project, *command.split(), env={"AT_START": "1"}).output


def test_the_package_installs_from_a_git_subdirectory(tmp_path, dbt):
    repository = tmp_path / "repository"
    shutil.copytree(PACKAGE, repository / "dbt_package")
    git = ["git", "-C", repository, "-c", "user.name=test", "-c", "user.email=test@example.com"]
    for command in ("init -q -b main", "add .", "commit -q -m package", "tag v1"):
        subprocess.run([*git, *command.split()], check=True)
    package = {"git": repository.as_uri(), "subdirectory": "dbt_package", "revision": "v1"}
    folder = Warehouse(tmp_path / "project").write_project(
        {"packages.yml": {"packages": [package]}}
    )

    dbt(folder, "deps")

    assert (folder / "dbt_packages/sqlfresh/macros/assert_fresh.sql").is_file()
