"""The session's time zone, and fields that give the time of the query."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from importlib.resources import files
from zoneinfo import ZoneInfo

import pytest

import sqlfresh
from sqlfresh.config.single import connection_at
from sqlfresh.dialects.postgres.session import PostgresSession
from sqlfresh.model.sources import Source, TablePlace, Timing
from sqlfresh.reading.pool import Pools
from sqlfresh.reading.sources import read_sources
from tests.dialects.scans import HOUR, at, engine_of
from tests.dialects.test_postgres_faults import as_new_role
from tests.support.backends.postgres import warehouse_at
from tests.support.postgres import execute

# How each engine's users turn a wall time into an instant, by the session's zone.
TO_INSTANT = {
    "postgres": "local_at::timestamptz",
    "duckdb": "local_at::timestamptz",
    "mysql": "unix_timestamp(local_at)",
    "trino": "cast(local_at as timestamp with time zone)",
}


def test_a_timezone_applies_to_users_sql_and_to_no_other_source(warehouse, tmp_path):
    if (engine := engine_of(warehouse)) not in TO_INSTANT:
        pytest.skip("this engine's zones are tested elsewhere, or it has none")
    rows = [
        ["2026-03-10 11:00:00", "2026-03-10 11:00:00+00:00"],
        [None, "9999-12-31 23:00:00+00:00"],
    ]
    kinds = {"local_at": "zoneless", "instant": "instant"}
    table = warehouse.new_table(kinds, rows[:1] if engine in ("mysql", "trino") else rows)
    sql, tokyo = TO_INSTANT[engine], {"timezone": "Asia/Tokyo"}
    sources = [
        {"name": "tokyo", "location": table, "time_expression": sql, **tokyo},
        {"name": "utc", "location": table, "time_expression": sql},
        {"name": "query", "time_query": f"select max({sql}) from {table}", **tokyo},
        {"name": "instant", "location": table, "incremental_field": "instant", **tokyo},
    ]
    # More sources than sessions, so that a session goes from one zone to another.
    thrice = [source | {"name": f"{source['name']}{n}"} for n in range(3) for source in sources]
    ages = [result["age_seconds"] for result in warehouse.scan(tmp_path, thrice).values()]
    assert ages == [10 * HOUR, HOUR, 10 * HOUR, HOUR] * 3


def test_under_dbt_the_session_keeps_the_servers_zone(pg_url):
    execute(pg_url, "CREATE TABLE t AS SELECT timestamp '2026-03-10 11:00' AS local_at")
    execute(pg_url, f"ALTER DATABASE {pg_url.rpartition('/')[2]} SET TimeZone = 'Asia/Tokyo'")
    for keep, hours in ((True, -10), (False, -1)):
        connection = replace(connection_at(pg_url), keep_session_zone=keep)
        timing = Timing(time_expression=TO_INSTANT["postgres"])
        with Pools() as pools:
            readings = read_sources([Source("t", TablePlace(connection, "t"), timing)], pools=pools)
        assert readings["t"].modified_at == at(hours)


def test_a_zone_that_the_server_lacks_fails_only_users_sql(pg_url):
    execute(pg_url, "CREATE TABLE t AS SELECT timestamp '2026-03-10 11:00' AS local_at")
    tokyo = files("tzdata.zoneinfo") / "Asia" / "Tokyo"
    with tokyo.open("rb") as file:
        zone = ZoneInfo.from_file(file, key="Asia/Renamed")
    place = TablePlace(connection_at(pg_url), "t")
    sources = [
        Source("sql", place, Timing(time_expression="local_at", timezone=zone)),
        Source("column", place, Timing(incremental_field=("local_at",), timezone=zone)),
    ]
    with Pools() as pools:
        readings = read_sources(sources, pools=pools)
    assert readings["column"].modified_at == at(-10)
    assert readings["sql"].failed
    assert "Asia/Renamed" in readings["sql"].detail


def flagged(warehouse, folder, *sources):
    named = [{"name": f"s{n}", **source} for n, source in enumerate(sources)]
    results = sqlfresh.load(warehouse.config(folder, named)).scan().results
    assert [result.freshness_status for result in results] == [
        "warning" if "clock_value" in result.caveats else "fresh" for result in results
    ]
    return ["clock_value" in result.caveats for result in results]


def test_the_clock_is_told_from_a_row_of_this_very_second(warehouse, tmp_path):
    if engine_of(warehouse) not in (*TO_INSTANT, "sqlite"):
        pytest.skip("a stand-in's clock shows nothing about the real one")
    table = warehouse.new_table({"loaded": "integer"}, [[int(datetime.now(UTC).timestamp())]])
    warehouse.execute(f"CREATE VIEW {table}_v AS SELECT CURRENT_TIMESTAMP AS loaded FROM {table}")
    assert flagged(
        warehouse,
        tmp_path,
        {"location": table, "incremental_field": "loaded"},
        {"location": f"{table}_v", "incremental_field": "loaded"},
        {"location": table, "time_expression": "current_timestamp"},
    ) == [False, True, True]


def test_postgresqls_other_clocks(pg_url, tmp_path):
    columns = {
        "a": "clock_timestamp()",
        "b": "localtimestamp",
        "c": "coalesce(at, now())",
        "d": "date_trunc('second', now())",
        "e": "at",
    }
    execute(pg_url, "CREATE TABLE t AS VALUES (now() - interval '9 days'), (now()), (NULL)")
    execute(pg_url, "ALTER TABLE t RENAME column1 TO at")
    selected = ", ".join(f"{sql} AS {name}" for name, sql in columns.items())
    execute(pg_url, f"CREATE VIEW v AS SELECT {selected} FROM t")
    sources = [{"location": "v", "incremental_field": c, "timezone": "Asia/Tokyo"} for c in columns]
    assert flagged(warehouse_at(pg_url), tmp_path, *sources) == [True, True, True, True, False]


def test_the_date_of_the_query_is_told_from_a_row_of_today(warehouse, tmp_path):
    if engine_of(warehouse) not in (*TO_INSTANT, "sqlite"):
        pytest.skip("a stand-in's clock shows nothing about the real one")
    today = f"{datetime.now(UTC):%Y-%m-%d}"
    kind = "date" if "date" in warehouse.types else "text"
    table = warehouse.new_table({"a": kind, "b": kind}, [[today, today], [today, None]])
    selected = "a, CURRENT_DATE AS d, COALESCE(b, CURRENT_DATE) AS e"
    warehouse.execute(
        f"CREATE VIEW {table}_v AS SELECT {selected} FROM {table} WHERE a <= CURRENT_DATE"
    )
    warehouse.execute(f"CREATE VIEW {table}_w AS SELECT * FROM {table}_v")
    cases = [
        (False, {"location": table, "incremental_field": "a"}),
        (False, {"location": f"{table}_w", "incremental_field": "a"}),
        (False, {"time_query": f"SELECT max(a) FROM {table}_v WHERE a <= CURRENT_DATE"}),
        (True, {"location": f"{table}_v", "incremental_field": "d"}),
        (True, {"location": f"{table}_w", "incremental_field": "d"}),
        (True, {"location": f"{table}_w", "incremental_field": "e"}),
        (True, {"location": f"{table}_w", "incremental_field": "d", "group_by": "a"}),
        (True, {"location": f"{table}_w", "time_expression": "d"}),
        (True, {"location": table, "time_expression": "current_date"}),
        (True, {"time_query": "SELECT current_timestamp"}),
        (True, {"time_query": f"SELECT max(d) FROM {table}_w"}),
    ]
    expected, sources = zip(*cases, strict=True)
    assert flagged(warehouse, tmp_path, *sources) == list(expected)


@pytest.mark.parametrize(
    ("sql", "is_clock"),
    [
        ("coalesce(at, now())", False),
        ("coalesce(never, now())", True),
        ("coalesce(never, now() - interval '10 minutes')", True),
        ("coalesce(sparse, now() - interval '9 days')", False),
        ("least(at, now())", False),
        ("least(at + interval '1 day', now())", True),
        ("greatest(at, date_trunc('minute', now()))", True),
        ("CASE WHEN at < now() THEN at ELSE now() END", False),
        ("now() - (now() - at)", False),
    ],
)
def test_a_value_that_may_be_the_clocks_is_flagged_while_it_is(pg_url, tmp_path, sql, is_clock):
    execute(pg_url, "CREATE TABLE t (at timestamptz, sparse timestamptz, never timestamptz)")
    lately = "now() - interval '20 minutes'"
    execute(pg_url, f"INSERT INTO t VALUES ({lately}, {lately}), ({lately}, NULL)")
    sources = {"location": "t", "time_expression": sql}, {"time_query": f"SELECT max({sql}) FROM t"}
    assert flagged(warehouse_at(pg_url), tmp_path, *sources) == [is_clock] * 2


def test_a_login_need_not_own_the_view(pg_url, tmp_path):
    execute(pg_url, "CREATE VIEW v AS SELECT current_date AS d, current_date::timestamptz AS at")
    warehouse = warehouse_at(as_new_role(warehouse_at(pg_url))[1])
    limits = {"location": "v", "freshness": {"max_age": "2d"}}
    sources = [{"incremental_field": column, **limits} for column in ("d", "at")]
    assert flagged(warehouse, tmp_path, *sources) == [True, True]


@pytest.mark.parametrize(
    "sql", ["now() - interval '10 minutes'", "now() - interval '3 days'", "current_date - 4"]
)
def test_a_clock_that_is_behind_is_noticed_from_the_second_scan(pg_url, tmp_path, sql):
    execute(pg_url, f"CREATE VIEW v AS SELECT {sql} AS at")
    source = {"name": "v", "location": "v", "incremental_field": "at"}
    config = warehouse_at(pg_url).config(tmp_path, [source], store=f"sqlite:///{tmp_path}/h.db")
    results = [sqlfresh.load(config).scan(record=True).results[0] for _ in range(3)]
    assert all("clock_value" in result.caveats for result in results[1:])


@pytest.mark.parametrize(("kind", "most"), [("timestamptz", (0, 4, 0)), ("date", (4, 0))])
def test_ordinary_tables_cost_a_list_of_views_at_most(pg_url, tmp_path, monkeypatch, kind, most):
    value = datetime.now(UTC).replace(second=30) - timedelta(minutes=10)
    tables = [f"CREATE TABLE t{n} AS SELECT {kind} '{value}' AS at" for n in range(100)]
    execute(pg_url, "; ".join(tables))
    sources = [
        {"name": f"t{n}", "location": f"t{n}", "incremental_field": "at"} for n in range(100)
    ]
    config = warehouse_at(pg_url).config(tmp_path, sources, store=f"sqlite:///{tmp_path}/h.db")
    sent, run = [], PostgresSession.run
    monkeypatch.setattr(
        PostgresSession, "run", lambda s, sql, limit: sent.extend(sql) or run(s, sql, limit)
    )
    for allowed in most:  # one for each session, once in a day
        sent.clear()
        sqlfresh.load(config).scan(record=True)
        assert sum("MAX(" in str(sql) for sql in sent) == 100
        assert sum("pg_views" in str(sql) for sql in sent) <= allowed


def test_check_suggests_columns(tmp_path, cli):
    with closing(sqlite3.connect(tmp_path / "shop.db")) as db:
        db.execute("CREATE TABLE t (id, due_date DATE, created_at TEXT, _loaded_at TIMESTAMP)")
    outcome = cli("check", f"sqlite:///{tmp_path}/shop.db", "t", "--max-age", "6h")
    assert "Try _loaded_at or created_at." in " ".join(outcome.output.split())
