"""DuckDB and SQLite, which run in this process on a file."""

import sqlite3
from contextlib import closing

import duckdb
import pytest

import sqlfresh
from tests.support.backends import NOW
from tests.support.backends.sqlite import warehouse_at

ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1.0 UNION ALL SELECT i FROM n) SELECT MAX(i) FROM n"


def check(url, table="t", **keys):
    return sqlfresh.check(
        url, table, **{"incremental_field": "seen", "max_age": "6h", "now": NOW, **keys}
    )


@pytest.mark.parametrize("engine", ["sqlite", "duckdb"])
def test_a_missing_file_is_named_and_not_made(tmp_path, engine):
    result = check(f"{engine}:///{tmp_path}/typo.db")
    assert result.reason == "connection"
    assert "typo.db" in result.message
    assert not list(tmp_path.iterdir())


@pytest.mark.timeout(60)
@pytest.mark.parametrize(
    ("engine", "connect"), [("sqlite", sqlite3.connect), ("duckdb", duckdb.connect)]
)
def test_an_endless_query_is_interrupted(tmp_path, engine, connect):
    with closing(connect(tmp_path / "shop.db")) as db:
        db.execute("CREATE TABLE t (seen int)")
    result = check(f"{engine}:///{tmp_path}/shop.db", time_query=ENDLESS, timeout="1s")
    assert result.reason == "timeout"


def test_a_locked_sqlite_file_times_out(tmp_path):
    warehouse = warehouse_at(tmp_path / "a b#c.db")
    warehouse.create("t", {"seen": "integer"}, [[1773140400]])
    assert check(warehouse.connection["url"]).freshness_status == "fresh"
    with closing(sqlite3.connect(tmp_path / "a b#c.db")) as holder:
        holder.execute("BEGIN EXCLUSIVE")
        assert check(warehouse.connection["url"], timeout="200ms").reason == "timeout"


def test_a_sqlite_column_may_mix_numbers_and_text(tmp_path):
    warehouse = warehouse_at(tmp_path / "shop.db")
    warehouse.execute("CREATE TABLE t (seen)")
    warehouse.execute("INSERT INTO t VALUES ('2026-01-01 00:00:00'), (1773140400)")
    assert check(warehouse.connection["url"]).age_seconds == 3600


def test_duckdb_is_read_while_the_caller_has_it_open_for_writing(tmp_path):
    with duckdb.connect(tmp_path / "lake.duckdb") as db:
        db.execute("CREATE TABLE t AS SELECT 1773140400 AS seen; CREATE SEQUENCE serial")
        url = f"duckdb:///{tmp_path}/lake.duckdb"
        assert check(url).freshness_status == "fresh"
        assert check(url, time_query="SELECT nextval('serial')").reason == "query_failed"
        assert db.execute("SELECT nextval('serial')").fetchone() == (1,)


@pytest.mark.parametrize(
    ("options", "words"),
    [("{extensions: json}", "Last modified"), ("{extension: [json]}", "no option extension.")],
)
def test_duckdb_options(tmp_path, options, words):
    with duckdb.connect(tmp_path / "lake.duckdb") as db:
        db.execute("CREATE TABLE t AS SELECT 1773140400 AS seen")
    (tmp_path / "sqlfresh.yml").write_text(
        f"connections: {{lake: {{url: 'duckdb:///lake.duckdb', options: {options}}}}}\n"
        "sources: [{name: t, location: t, incremental_field: seen, freshness: {max_age: 6h}}]"
    )
    assert words in sqlfresh.load(tmp_path / "sqlfresh.yml").scan(now=NOW).results[0].message
