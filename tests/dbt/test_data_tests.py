"""dbt tests as checks. The packages are stand-ins that only declare the tests, for dbt to parse."""

# Each case stands on one line.
# ruff: noqa: E501

import json
from dataclasses import replace
from datetime import timedelta

import pytest

import sqlfresh
from sqlfresh.model.checks import Volume
from tests.support.dbt import results_of, write_files

RECENCY = "dbt_utils.recency"
RECENT = "dbt_expectations.expect_row_values_to_have_recent_data"
GROUPED = "dbt_expectations.expect_grouped_row_values_to_have_recent_data"
EVERY_DAY = "dbt_expectations.expect_row_values_to_have_data_for_every_n_datepart"
ANOMALIES, VOLUME = "elementary.freshness_anomalies", "elementary.volume_anomalies"
WARN = {"severity": "warn"}

# The translation is the same on every adapter.
HOSTS = ["duckdb", pytest.param("dbt2", marks=pytest.mark.engines)]
pytestmark = pytest.mark.parametrize("warehouse", HOSTS, indirect=True)


def use(test, config=None, **arguments):
    return test, arguments, config or {}


def recency(hours, config=None, **arguments):
    usual = {"field": "at_time", "datepart": "hour", "interval": hours}
    return use(RECENCY, config, **usual | arguments)


def recent(hours, config=None, **arguments):
    usual = {"column_name": "at_time", "datepart": "hour", "interval": hours}
    return use(RECENT, config, **usual | arguments)


# Every model has a row of kind a that is 3 hours old, and one of kind b that is 30 hours old.
VERDICTS = {
    "passes": ([recency(4)], "fresh"),
    "fails": ([recency(2)], "stale"),
    "warns": ([recency(2, WARN)], "warning"),
    "both_limits": ([recency(2, WARN), recency(4)], "warning"),
    "tightest": ([recency(4), recency(2), recency(9, WARN)], "stale"),
    "in_weeks": ([recency(1, datepart="WEEK")], "fresh"),
    "by_variable": ([recency("{{ var('hours') }}")], "stale"),
    "expression": ([recency(4, field="at_time - interval '2 hours'")], "stale"),
    "with_where": ([recency(4, {"where": "kind = 'b'"})], "stale"),
    "groups": ([recency(4, group_by_columns=["kind"])], "stale"),
    "date": ([recency(1, datepart="day", field="yesterday")], "stale"),
    "date_groups": ([recency(1, datepart="day", field="yesterday", group_by_columns=["kind"])], "stale"),
    "whole_days": ([recency(1, datepart="day", field="yesterday", ignore_time_component=True)], "fresh"),
    "recent": ([recent(4)], "fresh"),
    "condition": ([recent(40, {"where": "kind = 'a' or kind = 'c'"}, row_condition="kind = 'b'")], "stale"),
    "zoned": ([recent(2, column_name="tokyo_time")], "stale"),
    "future": ([recent(4, column_name="with_future")], "fresh"),
    "grouped": ([use(GROUPED, group_by=["kind"], timestamp_column="at_time", datepart="day", interval=1)], "stale"),
    "learns": ([use(ANOMALIES, timestamp_column="at_time", anomaly_sensitivity=2)], "unchecked"),
}  # fmt: skip
# The last test of each is left out, for this reason.
LEFT_OUT = {
    "months": ([recency(1, datepart="month")], "the datepart is not one of"),
    "negative": ([recency(-1)], "the interval is not a whole number"),
    "macro": ([recency(4, field="{{ dbt.current_timestamp() }}")], "only dbt can render field"),
    "threshold": ([recency(4, {"error_if": ">5"})], "a check has no error_if"),
    "unknown": ([recency(4, newer_argument=1)], "a check has no newer_argument"),
    "group_sql": ([recency(4, group_by_columns=["lower(kind)"])], "groups must be a list of plain"),
    "own_test": ([use("recency", field="at_time")], "recency is not the test of the package dbt_utils"),
    "two_fields": ([recency(4), recency(9, field="tokyo_time")], "the table's check reads another"),
    "and_learned": ([recency(4), use(ANOMALIES, timestamp_column="at_time")], "another test gives"),
    "declared": ([recency(2)], "the table's own freshness setting comes first"),
    "spikes": ([use(VOLUME, timestamp_column="at_time", anomaly_direction="spike")], "a volume check finds only drops"),
    "hourly": ([use(VOLUME, timestamp_column="at_time", time_bucket={"period": "hour", "count": 1})], "a volume check counts only by day"),
    "no_column": ([use(VOLUME)], "timestamp_column is not set"),
    "monthly": ([use(EVERY_DAY, date_col="at_time", date_part="month")], "a volume check counts only by day"),
    "ended": ([use(EVERY_DAY, date_col="at_time", test_end_date="2021-01-01")], "a check has no test_end_date"),
    "two_filters": ([recency(4), use(VOLUME, timestamp_column="at_time", where_expression="1 = 1")], "the table's check has another filter"),
}  # fmt: skip
# The source's field, its filter, its volume's `by`, and whether a short day blocks.
VOLUMES = {
    "volume": ([use(VOLUME, timestamp_column="at_time", where_expression="1 = 1")], ("at_time", "1 = 1", None, True)),
    "configured": ([use(VOLUME, WARN)], ("at_time", None, None, False)),
    "every_day": ([recency(4), use(EVERY_DAY, date_col="yesterday", test_start_date="{{ start() }}")], ("at_time", None, "yesterday", True)),
}  # fmt: skip
MODELS = {name: tests for name, (tests, _) in (VERDICTS | LEFT_OUT | VOLUMES).items()}
METAS = {
    "declared": {"sqlfresh": {"incremental_field": "at_time", "freshness": {"max_age": "9h"}}},
    "configured": {"elementary": {"timestamp_column": "at_time"}},
}


def described(model):
    tests = [
        {test: {"name": f"{model}_{n}", "arguments": arguments, "config": config}}
        for n, (test, arguments, config) in enumerate(MODELS[model], 1)
    ]
    return {"name": model, "config": {"meta": METAS.get(model, {})}, "data_tests": tests}


def declared(test):
    return f"{{% test {test}(model) %}} {{% do kwargs %}} select 1 {{% endtest %}}"


@pytest.fixture(scope="module")
def project(warehouse, host):
    rows = """
        select kind, at_time, timezone('Asia/Tokyo', at_time) as tokyo_time, current_date - 1 as yesterday,
            case kind when 'a' then at_time else timestamptz '2200-01-01' end as with_future
        from (values ('a', now() - interval '3 hours'), ('b', now() - interval '30 hours')) v (kind, at_time)
    """
    tables = (f'create table built."{name}" as {rows};' for name in MODELS)
    warehouse.execute("create schema built;" + "".join(tables))
    files = {f"models/{name}.sql": "select 1" for name in MODELS}
    files["models/models.yml"] = {"models": list(map(described, MODELS))}
    files["macros/own.sql"] = declared("recency") + "{% macro start() %}2020-01-01{% endmacro %}"
    for test in (RECENCY, RECENT, GROUPED, EVERY_DAY, ANOMALIES, VOLUME):
        package, name = test.split(".")
        files[f"vendor/{package}/dbt_project.yml"] = {"name": package}
        files[f"vendor/{package}/macros/{name}.sql"] = declared(name)
    packages = ("dbt_utils", "dbt_expectations", "elementary")
    files["packages.yml"] = {"packages": [{"local": f"vendor/{name}"} for name in packages]}
    files["sqlfresh.yml"] = {"store": "none"}
    folder = warehouse.write_project(files, vars={"hours": 2, "dbt_date:time_zone": "Asia/Tokyo"})
    host(folder, "deps")
    host(folder, "parse")
    return folder


@pytest.fixture
def run(project, cli):
    return lambda *flags: cli("dbt", "--no-parse", "--format=json", *flags, cwd=project)


def test_each_test_gives_the_verdict_that_it_means(run):
    results = results_of(run("--tests", "-s", *VERDICTS))
    assert {name: result["freshness_status"] for name, result in results.items()} == {
        name: status for name, (_, status) in VERDICTS.items()
    }
    assert results["both_limits"]["max_age_seconds"] == timedelta(hours=4).total_seconds()


@pytest.mark.parametrize(("model", "code"), [("fails", 1), ("warns", 0)])
def test_severity_sets_the_exit_code(run, model, code):
    assert run("--tests", "-s", model).exit_code == code


def test_a_test_that_no_check_matches_is_named(run):
    report = run("--tests", "-s", *LEFT_OUT)
    reasons = {}
    for notice in json.loads(report.stdout)["notices"]:
        names, _, reason = notice.removeprefix("Only `dbt test` checks ").partition(", as ")
        reasons |= dict.fromkeys(names.split(", "), reason)

    expected = {f"{name}_{len(tests)}": reason for name, (tests, reason) in LEFT_OUT.items()}
    assert {name: text[: len(expected.get(name, text))] for name, text in reasons.items()} == expected  # fmt: skip
    assert results_of(report).keys() == {"two_fields", "and_learned", "declared", "two_filters"}


def test_without_the_flag_the_selected_tests_are_counted(run):
    report = run("-s", "declared", "tightest")
    assert results_of(report).keys() == {"declared"}
    [notice] = json.loads(report.stdout)["notices"]
    assert notice.startswith("4 dbt tests of freshness or volume went unchecked.")
    assert "pass --tests" in run("-s", "tightest").stderr


def test_the_blocks_key_takes_volume_tests_as_learned_volume(project, tmp_path):
    block = {"project_dir": str(project), "tests": True, "parse": False, "select": list(VOLUMES)}
    write_files(tmp_path, {"sqlfresh.yml": {"dbt": block, "store": "none"}})

    with sqlfresh.load(tmp_path / "sqlfresh.yml") as loaded:
        sources = {source.name: source for source in loaded.settings.sources}

    for name, (_, (field, condition, by, blocks)) in VOLUMES.items():
        timing, policy = sources[name].timing, sources[name].policy
        assert (timing.time_expression, timing.time_filter) == (field, condition)
        assert (policy.volume, policy.volume_blocks) == (Volume(learn=True, by=by), blocks)


@pytest.mark.parametrize(("model", "code"), [("volume", 1), ("configured", 0)])
def test_a_failed_volume_check_blocks_by_its_tests_severity(project, tmp_path, model, code):
    block = {"project_dir": str(project), "tests": True, "parse": False, "select": [model]}
    write_files(tmp_path, {"sqlfresh.yml": {"dbt": block, "store": "none"}})
    with sqlfresh.load(tmp_path / "sqlfresh.yml") as loaded:
        settings = loaded.settings
    [source] = settings.sources
    # A written bound stands in for a short day, which would take weeks of rows.
    short = replace(source, policy=replace(source.policy, volume=Volume(min_rows=99)))

    with sqlfresh.Project(replace(settings, sources=(short,))) as scanner:
        report = scanner.scan()

    assert (report.results[0].volume_status, report.exit_code) == ("failed", code)
