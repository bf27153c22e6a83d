"""Names, queries, discovery and validation, on every engine."""

import json
import uuid

import pytest

import sqlfresh
from sqlfresh.config.loader import load_settings
from sqlfresh.dialects import dialect_for
from sqlfresh.dialects.base.time_columns import time_columns
from sqlfresh.reading.pool import Pools

RECENT, OLD = 1773142200, 1770552000  # 30 minutes and 30 days old
TIME = {"loaded_at": "integer"}


def source(name, location, **keys):
    return {"name": name, "location": location, "incremental_field": "loaded_at", **keys}


def outcomes(results):
    return {
        name: result["reason"] or result["freshness_status"] for name, result in results.items()
    }


def unique(prefix):
    return f"{prefix}{uuid.uuid4().hex[:8]}"


def test_reserved_words_are_names(warehouse, tmp_path):
    warehouse.create(warehouse.quoted("order"), {warehouse.quoted("end"): "integer"}, [[RECENT]])
    sources = [source("it", f"{warehouse.schema}.order", incremental_field="end")]
    assert outcomes(warehouse.scan(tmp_path, sources)) == {"it": "fresh"}


def test_a_quote_in_a_name(warehouse, tmp_path):
    warehouse.create(warehouse.quoted('we"ird'), TIME, [[RECENT]])
    sources = [
        source("bare", f'{warehouse.schema}.we"ird'),
        source("quoted", f'{warehouse.schema}."we""ird"'),
    ]
    assert outcomes(warehouse.scan(tmp_path, sources)) == {"bare": "fresh", "quoted": "fresh"}


def test_a_name_that_differs_only_by_case_is_used(warehouse, tmp_path):
    table = unique("MixedCase")
    warehouse.create(warehouse.quoted(table), {warehouse.quoted("LoadedAt"): "integer"}, [[RECENT]])
    sources = [
        source("as written", f"{warehouse.schema}.{table}", incremental_field="LoadedAt"),
        source(
            "in lower case", f"{warehouse.schema}.{table.lower()}", incremental_field="loadedat"
        ),
    ]
    assert set(outcomes(warehouse.scan(tmp_path, sources)).values()) == {"fresh"}


def test_the_first_candidate_that_the_table_has(warehouse, tmp_path):
    table = warehouse.new_table({"created_at": "integer", "updated_at": "integer"}, [[RECENT, OLD]])
    sources = [
        source("second", table, incremental_field=["_loaded_at", "updated_at", "created_at"]),
        source("none", table, incremental_field=["a", "b"]),
        source("no table", f"{warehouse.schema}.nowhere", incremental_field=["a", "b"]),
    ]
    assert outcomes(warehouse.scan(tmp_path, sources)) == {
        "second": "stale",
        "none": "missing_column",
        "no table": "missing_table",
    }


def test_each_failure_costs_only_its_own_result(warehouse, tmp_path):
    table = warehouse.new_table(TIME, [[RECENT]])
    sources = [
        source("no table", f"{warehouse.schema}.nowhere"),
        source("no column", table, incremental_field="loadedat"),
        source("no filter column", table, time_filter="absent > 1"),
        source("bad sql", table, time_filter="loaded_at >"),
        source("bad name", 'raw."open'),
        source("good", table),
    ]
    results = warehouse.scan(tmp_path, sources)
    assert outcomes(results) == {
        "no table": "missing_table",
        "no column": "missing_column",
        "no filter column": "missing_column",
        "bad sql": "query_failed",
        "bad name": "query_failed",
        "good": "fresh",
    }
    assert "did you mean loaded_at?" in results["no column"]["message"].lower()


def test_a_query_gives_the_time(warehouse, tmp_path):
    table = warehouse.new_table(TIME, [[RECENT], [OLD]])
    queries = {
        "oldest": f"SELECT MIN(loaded_at) FROM {table}; -- a comment",
        "with": f"WITH t AS (SELECT loaded_at FROM {table}) SELECT MAX(loaded_at) FROM t",
        "no row": f"SELECT loaded_at FROM {table} WHERE loaded_at < 0",
        "null": f"SELECT MAX(loaded_at) FROM {table} WHERE loaded_at < 0",
        "two rows": f"SELECT loaded_at FROM {table}",
        "two columns": f"SELECT MIN(loaded_at) AS a, MAX(loaded_at) AS b FROM {table}",
        "future": "SELECT 4070908800",
    }
    results = warehouse.scan(tmp_path, [{"name": n, "time_query": q} for n, q in queries.items()])
    assert outcomes(results) == {
        "oldest": "stale",
        "with": "fresh",
        "no row": "empty",
        "null": "all_null",
        "two rows": "bad_value",
        "two columns": "bad_value",
        "future": "future_values",
    }
    assert results["with"]["signal"] == "query"


def test_users_text_never_writes(warehouse, tmp_path):
    table = warehouse.new_table(TIME, [[RECENT]])
    write, mark = f"DELETE FROM {table}", warehouse.quote
    sources = [
        {"name": "write", "time_query": write},
        {"name": "second", "time_query": f"SELECT 1; {write}"},
        {"name": "cte", "time_query": f"WITH gone AS ({write} RETURNING 1) SELECT 1"},
        {"name": "into", "time_query": f"SELECT loaded_at INTO copied FROM {table}"},
        source("filter", table, time_filter=f"1 = 1; {write}"),
        source("filter statement", table, time_filter=write),
        source("expression", table, time_expression=f"1) FROM {table}; {write}; SELECT (1"),
        source("table", f"{table}{mark}; {write}; --"),
        source("column", table, incremental_field=f"loaded_at{mark}) FROM {table}; {write}; --"),
        source("backslash", table, incremental_field=f"x\\{mark}) FROM {table}; {write}; --"),
    ]
    results = warehouse.scan(tmp_path, sources)
    assert {result["freshness_status"] for result in results.values()} == {"error"}
    assert outcomes(warehouse.scan(tmp_path, [source("after", table)])) == {"after": "fresh"}


def test_a_write_shows_in_the_metadata(warehouse, tmp_path):
    sources = [
        source("written", warehouse.new_table(TIME, [[OLD], [OLD]]), volume={"min_rows": 1}),
        source("never", warehouse.new_table(TIME, [])),
        source("absent", f"{warehouse.schema}.nowhere"),
    ]
    config = warehouse.config(tmp_path, [source | {"read_from": "auto"} for source in sources])
    if dialect_for(load_settings(config).sources[0].connection).metadata_use != "auto":
        pytest.skip("this engine is read by field")
    written, never, absent = sqlfresh.load(config).scan().results
    assert (written.freshness_status, written.signal, written.row_count) == ("fresh", "metadata", 2)
    assert (never.reason, absent.reason) == ("empty", "missing_table")


def test_discover(warehouse, tmp_path):
    stem = unique("d")
    for name, column in {
        "a": "loaded_at",
        "b": "updated_at",
        "c": "id",
        "own": "id",
        "tmp": "id",
    }.items():
        warehouse.create(f"{stem}_{name}", {column: "integer"}, [[RECENT]])
    candidates = ["loaded_at", "updated_at"]
    sources = [
        {
            "name": "raw",
            "discover": f"{warehouse.schema}.{stem}_*",
            "exclude": "*_tmp",
            "incremental_field": candidates,
        },
        source("own", f"{warehouse.schema}.{stem}_own", incremental_field="id"),
        {"name": "nothing", "discover": f"{warehouse.schema}.zz*", "incremental_field": "id"},
    ]
    assert outcomes(warehouse.scan(tmp_path, sources)) == {
        f"raw.{stem}_a": "fresh",
        f"raw.{stem}_b": "fresh",
        f"raw.{stem}_c": "no_time_source",
        "own": "fresh",
        "nothing": "missing_table",
    }


def test_the_columns_of_a_whole_schema(warehouse, tmp_path):
    seen = "date" if "date" in warehouse.types else "text"
    shapes = [{"z": "integer", "updated_at": seen, "a": "text"}, {"id": "integer"}]
    locations = [warehouse.new_table(shape, []) for shape in shapes]
    config = warehouse.config(tmp_path, [source("it", locations[0])])
    with Pools() as pools:
        pool = pools[load_settings(config).sources[0].connection]
        tables = [pool.dialect.table(location) for location in locations]
        (listed,) = pool.run([pool.dialect.schema_columns(tables[0].database, tables[0].schema)])
        (rows,) = pool.run([pool.dialect.schema_column_rows(tables[0].database, tables[0].schema)])
    assert rows is None or len(rows) == sum(map(len, listed.values())), "its query was refused"
    names = [[column.name.lower() for column in listed[table.name]] for table in tables]
    assert names == [list(shape) for shape in shapes]
    assert [name.lower() for name in time_columns(listed[tables[0].name])] == ["updated_at"]


@pytest.mark.parametrize(("column", "exit_code"), [("loaded_at", 0), ("loadedat", 3)])
def test_validate(warehouse, tmp_path, cli, column, exit_code):
    empty, junk = warehouse.new_table(TIME, []), warehouse.new_table({"loaded_at": "text"}, [["?"]])
    sources = [
        source("empty", empty, incremental_field=column),
        source("unread", junk),  # a scan would fail on its value, so no row was read
        {"name": "query", "time_query": f"SELECT MAX(loaded_at) AS newest FROM {junk}"},
    ]
    outcome = cli("validate", "-c", warehouse.config(tmp_path, sources), "--format", "json")
    checked = json.loads(outcome.stdout)["sources"]
    assert outcome.exit_code == exit_code, checked[-1]["message"]
    assert [(entry["valid"], entry["signal"]) for entry in checked] == [
        (exit_code == 0, "field"),
        (True, "field"),
        (True, "query"),
    ]
