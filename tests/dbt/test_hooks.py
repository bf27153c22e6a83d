"""The package's hooks and test, inside real dbt runs."""

# Each case stands on one line.
# ruff: noqa: E501

import json
import re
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
      - {name: quiet, identifier: old, config: {meta: {sqlfresh: {quiet_days: [sat, sun]}}}}
      - {name: grouped, identifier: fresh, config: {meta: {sqlfresh: {group_by: tenant}}}}
      - {name: grouped_old, identifier: old, config: {meta: {sqlfresh: {group_by: tenant}}}}
      - {name: counted, identifier: fresh, config: {meta: {sqlfresh: {volume: {min_rows: 5}, loader: x}}}}
      - {name: only_counted, config: {freshness: null, meta: {sqlfresh: {volume: {min_rows: 5}}}}}
      - {name: loaded, config: {freshness: null, meta: {sqlfresh: {learn: true, loader: x}}}}
  - name: clocks
    schema: raw
    config:
      freshness: {error_after: {count: 2, period: day}}
    tables:
      - {name: now, identifier: clock, config: {loaded_at_field: at_time}}
      - {name: shifted, identifier: clock, config: {loaded_at_field: an_hour_ago}}
      - {name: today, identifier: clock, config: {loaded_at_field: on_day}}
      - {name: in_field, identifier: fresh, config: {loaded_at_field: current_date}}
      - {name: in_query, config: {loaded_at_query: "select now()"}}
      - {name: real_time, identifier: clock, config: {loaded_at_field: real_time}}
      - {name: real_day, identifier: clock, config: {loaded_at_field: real_day}}
  - name: zoned
    schema: raw
    config:
      loaded_at_field: at_time
      freshness: {error_after: {count: 6, period: hour}}
      meta: {sqlfresh: {timezone: Europe/Istanbul}}
    tables:
      - {name: istanbul, config: {meta: {sqlfresh: {runbook: x}}}}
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
    "models/post_stamped.sql": hooked("old").replace("select *", "select now() as at_time"),
    "models/child_of_stale.sql": model("ref('post_stale')"),
    "models/stg_tokyo.sql": "select * from {{ source('raw', 'tokyo') }}",
    "models/pre_stale.sql": model("ref('stg_tokyo')", pre_hook=GUARD),
    "models/pre_fresh.sql": model("source('raw', 'fresh')", pre_hook=GUARD),
    "models/pre_unchecked.sql": model("source('raw', 'unchecked')", pre_hook=GUARD),
    "models/pre_due.sql": model("source('raw', 'weekdays')", pre_hook=GUARD),
}
AT_START = "{{ sqlfresh.assert_sources_fresh() if env_var('AT_START', '') }}"


@pytest.fixture(scope="module")
def project(warehouse, host):
    warehouse.execute("""
        create schema raw; create schema built;
        create table raw.fresh as select now() - interval '10 minutes' as at_time;
        create table raw.late as select now() - interval '2 hours' as at_time;
        create table raw.old as select now() - interval '30 hours' as at_time;
        create table raw.tokyo as select timezone('Asia/Tokyo', now() - interval '8 hours') as at_time;
        create table raw.istanbul as select timezone('Europe/Istanbul', now() - interval '8 hours') as at_time;
        create view raw.clock as select now() as at_time, now() - interval '1 hour' as an_hour_ago,
            current_date as on_day, at_time as real_time, cast(at_time as date) as real_day from raw.fresh;
        create table built.post_stale as select 'the old table' as kept;
    """)
    folder = warehouse.write_project(FILES, **{"on-run-start": AT_START})
    host(folder, "deps")
    return folder


@pytest.fixture(scope="module")
def build(project, host):
    output = host(project, "build", expect=1).output
    results = json.loads((project / "target/run_results.json").read_text())["results"]
    return output, {result["unique_id"].split(".")[2]: result for result in results}


def test_a_post_hook_fails_a_stale_model_and_rolls_it_back(warehouse, build):
    _, results = build
    assert results["post_stale"]["status"] == "error"
    assert "is stale. Last modified 1 day and 6 hours ago" in results["post_stale"]["message"]
    assert results["child_of_stale"]["status"] == "skipped"
    is_kept = warehouse.execute("select * from built.post_stale") == [("the old table",)]
    assert is_kept != warehouse.for_dbt2  # which builds outside a transaction


def test_a_post_hook_warns_on_a_late_model_and_passes_a_fresh_one(warehouse, build):
    output, results = build
    assert results["post_late"]["status"] == ("warn" if warehouse.for_dbt2 else "success")
    assert results["post_fresh"]["status"] == "success"
    assert '"post_late" is late. Last modified 2 hours' in output
    assert '"post_fresh" is' not in output


def test_a_warning_fails_under_warn_error(project, host):
    assert "is late" in host(project, "run", "-s", "post_late", "--warn-error", expect=1).output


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


def test_on_run_start_checks_the_sources_of_the_selected_models(warehouse, project, host):
    host(project, "run", "-s", "pre_fresh", env={"AT_START": "1"})
    output = host(
        project, "run", env={"AT_START": "1"}, expect=1 if warehouse.for_dbt2 else 2
    ).output
    for verdict in ("raw.old is stale", "raw.tokyo is stale", "raw.late is late"):
        assert verdict in output
    assert "queried.old" not in output


def test_sources_can_be_named_and_a_loaded_at_query_reads_the_source(project, host):
    arguments = ["sqlfresh.assert_sources_fresh", "--args", "{sources: [queried, raw.fresh]}"]
    output = host(project, "run-operation", *arguments, expect=1).output
    assert "queried.old is stale. Last modified 1 day and 6 hours" in output
    assert "raw.old" not in output


@pytest.fixture(scope="module")
def verdicts(project, host):
    """Return what the macro says of each source, by name. It says nothing of a fresh one."""
    output = host(project, "run-operation", "sqlfresh.assert_sources_fresh", expect=1).output
    return dict(re.findall(r"sqlfresh: (\w+\.\w+) (.*)", output))


def test_a_field_that_is_only_the_clock_warns(verdicts):
    warning = (
        "is late. Its field gives the time of the query, as now() does, and not that of a load."
    )
    assert {name: text for name, text in verdicts.items() if name.startswith("clocks.")} == {
        f"clocks.{name}": warning for name in ("now", "shifted", "today", "in_field", "in_query")
    }


def test_a_table_that_was_just_stamped_with_now_is_fresh(build):
    output, results = build
    assert results["post_stamped"]["status"] == "success"
    assert '"post_stamped" is' not in output


@pytest.mark.parametrize(
    ("name", "pattern"),
    [
        ("grouped", "is Not Asserted. Last modified 10 minutes.* can't apply group_by"),
        ("grouped_old", "is stale. Last modified 1 day"),
        ("counted", "is fresh. Last modified 10 minutes[^.]*. A macro can't check volume;"),
        ("only_counted", "is Not Asserted. A macro can't apply volume;"),
        ("loaded", "is Not Asserted. A macro can't apply learn, loader;"),
        ("quiet", "is Not Asserted. A macro can't apply quiet_days;"),
    ],
)
def test_a_macro_says_what_it_did_not_check(verdicts, name, pattern):
    assert re.match(pattern, verdicts[f"raw.{name}"])


def test_a_zone_that_the_tables_meta_hides_does_not_make_it_fresh(warehouse, verdicts):
    hidden = "is Not Asserted. Last modified 5 hours.* dbt 2 may hide the source's timezone"
    assert re.match(hidden if warehouse.for_dbt2 else "is stale", verdicts["zoned.istanbul"])


@pytest.mark.parametrize("name", ["collect_freshness", "default__collect_freshness"])
def test_the_projects_own_way_to_read_a_source_is_used(project, host, name):
    override = project / "macros/override.sql"
    override.parent.mkdir(exist_ok=True)
    override.write_text(
        f"{{% macro {name}(source, field, filter) %}}"
        "{% call statement('own', fetch_result=true, auto_begin=false) %}"
        "select max({{ field }}) - interval '2 days', now() from {{ source }}"
        "{% endcall %}{{ return(load_result('own')) }}{% endmacro %}"
    )
    try:
        output = host(project, "run", "-s", "pre_fresh", expect=1).output
    finally:
        override.unlink()
    assert "raw.fresh is stale. Last modified 2 days" in output


@pytest.mark.parametrize("command", ["parse", "compile", "docs generate"])
def test_commands_that_build_nothing_stay_quiet(project, host, command):
    assert "sqlfresh:" not in host(project, *command.split(), env={"AT_START": "1"}).output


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
