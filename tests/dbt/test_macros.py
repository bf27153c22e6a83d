"""The macros' verdicts beside the library's, on the same tables."""

import json
import re
from datetime import UTC, datetime, timedelta
from functools import partial

import duckdb
import jinja2
import pytest
import sqlglot
import yaml

import sqlfresh
from sqlfresh.util.durations import in_words, parse_duration
from tests.support.dbt import PACKAGE

NOW = datetime(2026, 3, 10, 12, tzinfo=UTC)
TICK = timedelta(microseconds=1)


def aged(age, **limits):
    return [f"timestamptz '{NOW - age}'"], limits


def hours(count, seconds=0):
    return timedelta(hours=count, seconds=seconds)


# Values of the column, the check's keys where they aren't the usual ones, and the right status.
CASES = [
    (*aged(hours(0)), "fresh"),
    (*aged(hours(1, 60)), "fresh"),
    (*aged(hours(1, 60) + TICK), "warning"),
    (*aged(hours(6, 60)), "warning"),
    (*aged(hours(6, 60) + TICK), "stale"),
    (*aged(hours(0, 90), max_age="60s", warn_after=None), "fresh"),
    (*aged(hours(0, 90) + TICK, max_age="60s", warn_after=None), "stale"),
    (*aged(hours(0, 180), max_age="2m", warn_after=None), "fresh"),
    (*aged(hours(0, 180) + TICK, max_age="2m", warn_after=None), "stale"),
    (*aged(hours(0, 0.75), max_age="500ms", warn_after=None), "fresh"),
    (*aged(hours(0, 0.75) + TICK, max_age="500ms", warn_after=None), "stale"),
    (*aged(hours(0, 420), max_age="5m", warn_after=None), "stale"),
    (*aged(hours(0, -60)), "fresh"),
    (*aged(hours(0, -60) - TICK), "not_asserted"),
    (["timestamp '2026-03-10 13:00'"], {"timezone": "Asia/Tokyo"}, "stale"),
    (["timestamp '2026-03-10 04:50'"], {"timezone": "America/Los_Angeles"}, "fresh"),
    (["timestamp '2025-11-02 01:30'"], {"timezone": "America/New_York"}, "stale"),
    (["timestamp '2026-03-08 02:30'"], {"timezone": "America/New_York"}, "stale"),
    (["timestamp '2026-03-08 12:30'"], {"timezone": "America/New_York"}, "stale"),
    (["timestamp '0001-01-01 00:00'"], {"timezone": "Asia/Tokyo"}, "stale"),
    (["date '2026-03-09'"], {"max_age": "1d", "warn_after": None}, "fresh"),
    (["date '2026-03-08'"], {"max_age": "1d", "warn_after": None}, "stale"),
    (["date '2026-03-10'", "date '2026-03-11'"], {}, "warning"),
    (["20260310", "99991231"], {"future_values": "ignore"}, "fresh"),
    (["1773140400"], {}, "fresh"),
    (["cast(1773140400.5 as decimal(18, 1))"], {}, "fresh"),
    (["1773130400000", "4773140400000"], {}, "warning"),
    (["'2026-03-10 11:00:00.000'"], {}, "fresh"),
    (["'2026-03-10T13:00:00+09:00'"], {}, "stale"),
    (["'2026-02-10T11:30:00Z'", "'2099-03-10T11:30:00Z'"], {}, "stale"),
    (["'03/10/2026'"], {}, "error"),
    (["1", "2", "3"], {}, "not_asserted"),
    (["timestamptz '2026-02-08 12:00Z'", "timestamptz '2099-01-01 00:00Z'"], {}, "stale"),
    (["timestamptz '2026-02-08 12:00Z'", "timestamptz 'infinity'"], {}, "stale"),
    (["timestamp '2026-03-10 11:50'", "timestamp '9999-12-31'"], {}, "warning"),
    (["cast(null as timestamp)"], {}, "not_asserted"),
    (["cast(null as timestamp)"], {"on_empty": "stale"}, "stale"),
    (["timestamp '2026-03-07'"], {"filter": "at_time > timestamp '2026-03-08'"}, "stale"),
    (["timestamp '2026-03-10 11:50'", "timestamp '2026-03-10 09:00'"],
     {"filter": "at_time < timestamp '2026-03-10 10:00' or 1 = 0"}, "warning"),
]  # fmt: skip
USUAL = {"max_age": "6h", "warn_after": "1h", "on_empty": "not_asserted", "future_values": "warn"}
DURATIONS = ["500ms", "90s", "30m", "24H", "1.5d", "2w", "1d 6h", "6 Hours", "PT6H", "P1DT30M"]
RELATIONS = {
    "snowflake": ["raw.sales.orders", '"Raw"."Sa.les"."it\'s ""x"""'],
    "bigquery": ["`my-project`.`sales`.`orders`", "`p`.`sales`.`events_*`"],
    "databricks": ["`main`.`sales`.`orders`"],
    "postgres": ['"db"."sales"."orders"'],
}
# Hours since the metadata's time and since the sure time, and the right status.
METADATA = [
    ("snowflake", 1, 1, "fresh"),
    ("snowflake", 1, 2, "fresh"),
    ("snowflake", 1, 99, "not_asserted"),
    ("snowflake", 7, 99, "stale"),
    ("bigquery", 1, 7, "stale"),
    ("bigquery", 7, 1, "stale"),
]
PROBE = """
{% macro probe(cases, durations, relations, times) %}
  {% set now = modules.datetime.datetime(2026, 3, 10, 12, tzinfo=modules.pytz.utc).timestamp() %}
  {% set answer = {"verdicts": [], "durations": [], "sql": {}, "sure": {}, "metadata": []} %}
  {% for case in cases %}
    {% do answer.verdicts.append(sqlfresh.judge(sqlfresh.new_check(
        "cases.t" ~ loop.index0, case.max_age, case.warn_after, "at_time", case.get("filter"),
        case.get("timezone"), case.on_empty, case.future_values), now)) %}
  {% endfor %}
  {% for text in durations %}
    {% set duration = sqlfresh.duration(text) %}
    {% do answer.durations.append([duration, sqlfresh.in_words(duration)]) %}
  {% endfor %}
  {% for warehouse, names in relations.items() %}
    {% for name in names %}
      {% do answer.sql.update({name: sqlfresh.metadata_sql(name, warehouse)}) %}
      {% do answer.sure.update({name: sqlfresh.metadata_sql(name, warehouse, sure=true)}) %}
    {% endfor %}
  {% endfor %}
  {% set wildcard = sqlfresh.name_parts(relations.bigquery[1]) %}
  {% do answer.update({"shard": sqlfresh.bigquery_shard_sql(*wildcard)}) %}
  {% for warehouse, modified, sure in times %}
    {% set reading = sqlfresh.metadata_reading(modified, sure, warehouse) %}
    {% set check = sqlfresh.new_check("t", "6h", none, none, none, none, "stale", "warn") %}
    {% do answer.metadata.append(sqlfresh.status_of(reading, check, now)[0]) %}
  {% endfor %}
  {% do print(tojson(answer)) %}
{% endmacro %}
"""


@pytest.fixture(scope="module")
def answer(warehouse, host):
    tables = [
        f"create table cases.t{index} as "
        + " union all ".join(f"select {value} as at_time" for value in values)
        for index, (values, *_) in enumerate(CASES)
    ]
    if warehouse.for_dbt2:  # it crashes on any result that holds an infinite time
        tables = [sql.replace("infinity", "9999-12-31") for sql in tables]
    warehouse.execute(";".join(["create schema cases", *tables]))
    files = {"macros/probe.sql": PROBE, "packages.yml": {"packages": [{"local": str(PACKAGE)}]}}
    folder = warehouse.write_project(files)
    host(folder, "deps")
    cases = [USUAL | keys for _, keys, _ in CASES]
    times = [
        [name, *(int((NOW - hours(age)).timestamp()) * 1000 for age in ages)]
        for name, *ages, _ in METADATA
    ]
    given = {"cases": cases, "durations": DURATIONS, "relations": RELATIONS, "times": times}
    arguments = yaml.safe_dump(given)
    output = host(folder, "run-operation", "probe", "--args", arguments).output
    [printed] = (line for line in output.splitlines() if '"verdicts"' in line)
    return json.loads(printed)


@pytest.mark.parametrize("index", range(len(CASES)))
def test_the_macro_and_the_library_give_the_same_verdict(warehouse, answer, index):
    _, own, status = CASES[index]
    keys = {
        "time_filter" if key == "filter" else key: value for key, value in (USUAL | own).items()
    }
    url = warehouse.url or f"duckdb:///{warehouse.folder / 'wh.duckdb'}"

    result = sqlfresh.check(url, f"cases.t{index}", incremental_field="at_time", now=NOW, **keys)

    verdict = answer["verdicts"][index]
    assert (verdict["status"], result.freshness_status) == (status, status), verdict["message"]
    if result.age_seconds and 1 <= result.age_seconds < 10**9:
        assert f" {in_words(timedelta(seconds=result.age_seconds))} ago" in verdict["message"]


def test_durations_mean_the_same(answer):
    durations = [parse_duration(text) for text in DURATIONS]
    assert [seconds for seconds, _ in answer["durations"]] == [d.total_seconds() for d in durations]
    assert [words for _, words in answer["durations"][1:]] == list(map(in_words, durations[1:]))


def on_duckdb(sql, dialect, catalog, rows):
    """DuckDB stands in: `rows` replace its catalog, and the rest is transpiled."""
    assert sql.count(catalog) == 1
    query = sqlglot.transpile(sql.replace(catalog, "catalog_rows"), dialect, "duckdb")[0]
    return duckdb.execute(f"with catalog_rows as (from {rows}) from ({query})").fetchall()


def test_snowflakes_query_spells_names_as_its_catalog_does_and_skips_views(answer):
    plain, odd = (answer["sql"][name] for name in RELATIONS["snowflake"])

    def read(sql, database, row):
        columns = "table_schema, table_name, table_type, row_count, last_altered"
        rows = f"(values ({row}, epoch_ms(7000))) as t({columns})"
        return on_duckdb(sql, "snowflake", f"{database}.information_schema.tables", rows)

    assert read(plain, "raw", "'SALES', 'ORDERS', 'BASE TABLE', 5") == [(7000,)]
    assert read(plain, "raw", "'SALES', 'ORDERS', 'BASE TABLE', 0") == [(0,)]
    assert read(plain, "raw", "'SALES', 'ORDERS', 'VIEW', null") == []
    assert read(odd, '"Raw"', """'Sa.les', 'it''s "x"', 'BASE TABLE', 5""") == [(7000,)]


def test_an_alter_or_a_label_makes_no_table_fresh(answer):
    assert answer["metadata"] == [status for *_, status in METADATA]

    sql = answer["sure"][RELATIONS["snowflake"][0]]
    columns = "table_schema, table_name, table_type, created, last_altered, last_ddl"
    for last_ddl, expected in [(7000, [(1000,)]), (6000, [])]:
        times = f"epoch_ms(1000), epoch_ms(7000), epoch_ms({last_ddl})"
        rows = f"(values ('SALES', 'ORDERS', 'BASE TABLE', {times})) as t({columns})"
        assert on_duckdb(sql, "snowflake", "raw.information_schema.tables", rows) == expected

    table = answer["sure"][RELATIONS["bigquery"][0]]
    rows = """(values ('orders', epoch_ms(1000)), ('orders', epoch_ms(2000)), ('x', epoch_ms(3000)))
        as t(table_name, last_modified_time)"""
    view = "`my-project`.`sales`.INFORMATION_SCHEMA.PARTITIONS"
    assert on_duckdb(table, "bigquery", view, rows) == [(2000,)]


def test_a_label_on_a_wildcards_newest_shard_is_no_load():
    """Plain Jinja runs the macros, since dbt would need BigQuery's adapter to take this branch."""
    catalogs = {
        "`p`.`d`.__TABLES__": """(values ('e_20260309', 1, 5, 9000), ('e_20260308', 1, 5, 8000))
            as t(table_id, type, row_count, last_modified_time)""",
        "`p`.`d`.INFORMATION_SCHEMA.PARTITIONS": """(values ('e_20260309', epoch_ms(2000)),
            ('e_20260308', epoch_ms(8000))) as t(table_name, last_modified_time)""",
    }

    def first_value(sql):
        [catalog] = (name for name in catalogs if name in sql)
        return on_duckdb(sql, "bigquery", catalog, catalogs[catalog])[0][0]

    def call(macro, *args, **kwargs):
        returned.append([])
        text = macro(*args, **kwargs)
        return next(iter(returned.pop()), text)

    macros, returned = {"first_value": first_value}, []
    names = {"sqlfresh": macros, "target": {"type": "bigquery"}, "modules": {"re": re}}
    names["return"] = lambda value: returned[-1].append(value)
    text = (PACKAGE / "macros/internal/read_metadata.sql").read_text()
    module = jinja2.Environment(extensions=["jinja2.ext.do"]).from_string(text, names).module
    macros |= {name: partial(call, macro) for name, macro in vars(module).items()}

    assert macros["read_metadata"]("`p`.`d`.`e_*`") == {"ages_from": 2}


def test_bigquerys_query_reads_a_table_or_its_newest_shard_with_rows(answer):
    table, shards = answer["sql"][RELATIONS["bigquery"][0]], answer["shard"]
    rows = """(values
        ('orders', 1, 5, 1000), ('events_20260308', 1, 5, 9000), ('events_20260309', 1, 5, 2000),
        ('events_20260310', 1, 0, 3000), ('events_view', 2, 5, 4000),
        ('events_intraday_20240102', 1, 5, 5000), ('events_v2_20250101', 1, 5, 6000),
        ('events_backup', 1, 5, 7000)
    ) as t(table_id, type, row_count, last_modified_time)"""

    assert on_duckdb(table, "bigquery", "`my-project`.`sales`.__TABLES__", rows) == [(1000,)]
    assert on_duckdb(shards, "bigquery", "`p`.`sales`.__TABLES__", rows) == [("events_20260309",)]


@pytest.mark.parametrize(
    ("operation", "metrics", "milliseconds"),
    [
        ("OPTIMIZE", {"numOutputRows": "4"}, 1000),
        ("WRITE", {"numOutputRows": "0"}, 1000),
        ("MERGE", {"numTargetRowsInserted": "0", "numTargetRowsUpdated": "0"}, 1000),
        ("MERGE", {"numTargetRowsInserted": "0", "numTargetRowsUpdated": "2"}, 2000),
        ("DELETE", {"numDeletedRows": "1"}, 2000),
        ("WRITE", {"other": "0"}, 2000),
        ("REPLACE TABLE", {"other": "0"}, 2000),
        ("REPLACE TABLE AS SELECT", {"numOutputRows": "0", "numRemovedFiles": "0"}, 1000),
        ("REPLACE TABLE AS SELECT", {"numOutputRows": "3"}, 2000),
    ],
)
def test_databricks_query_skips_upkeep_and_empty_writes(answer, operation, metrics, milliseconds):
    rows = f"""(values
        (0, epoch_ms(1000), 'WRITE', map {{'numOutputRows': '5'}}),
        (1, epoch_ms(2000), '{operation}', map {metrics})
    ) as t(version, "timestamp", operation, operationMetrics)"""
    [name] = RELATIONS["databricks"]

    found = on_duckdb(answer["sql"][name], "databricks", f"(describe history {name})", rows)

    assert found == [(milliseconds,)]


def test_other_warehouses_have_no_metadata_query(answer):
    assert answer["sql"][RELATIONS["postgres"][0]] == ""
