"""`read_from: changes` on a real PostgreSQL. The limit is 6h."""

import uuid
from dataclasses import replace

import psycopg
import pytest

import sqlfresh
from sqlfresh.config.single import connection_at
from sqlfresh.starter.survey import Entry, survey
from tests.dialects.scans import at, scanner
from tests.support.backends.postgres import warehouse_at
from tests.support.postgres import execute, running_postgres, wait_for_other_sessions
from tests.support.servers import wait_until

LOAD = "INSERT INTO t VALUES (1)"


def write(url, *statements):
    """A session's counts are published when it ends."""
    with psycopg.connect(url, autocommit=True) as db:
        for statement in statements:
            db.execute(statement)
    wait_for_other_sessions(url)


def watch(url, folder, **keys):
    return scanner(warehouse_at(url), folder, **{"location": "t", "read_from": "changes", **keys})


def outcome(result):
    return result.freshness_status, result.reason or result.modified_at


def loaded_at_zero(url, folder, *setup):
    write(url, *(setup or ["CREATE TABLE t (id int)"]), LOAD)
    scan = watch(url, folder)
    scan(0)
    write(url, LOAD)
    assert outcome(scan(1)) == ("fresh", at(0))
    return scan


def test_a_table_is_dated_by_the_last_scan_before_its_write(pg_url, tmp_path):
    write(pg_url, "CREATE TABLE t (id int)", LOAD)
    scan = watch(pg_url, tmp_path)
    assert [outcome(scan(hour)) for hour in (0, 5)] == [("not_asserted", "no_change_seen")] * 2
    assert outcome(scan(7)) == ("stale", None)
    write(pg_url, "UPDATE t SET id = 2")
    result = scan(8)
    assert outcome(result) == ("fresh", at(7))
    assert (result.signal, result.caveats) == ("changes", ())
    assert outcome(scan(15)) == ("stale", at(7))
    write(pg_url, LOAD)
    assert outcome(scan(30)) == ("not_asserted", "scans_too_far_apart")
    assert outcome(scan(37)) == ("stale", at(15))


@pytest.mark.parametrize(
    "upkeep",
    [
        "VACUUM FULL t",
        "ANALYZE t",
        "ALTER TABLE t ALTER id TYPE bigint",
        "SELECT pg_stat_reset()",
        "SELECT pg_stat_reset_single_table_counters('t'::regclass)",
        "SELECT pg_stat_reset_single_table_counters('older'::regclass)",
        "DROP TABLE t; ALTER TABLE older RENAME TO t",
    ],
)
def test_upkeep_is_no_load_and_hides_none(pg_url, tmp_path, upkeep):
    older = "CREATE TABLE older AS SELECT generate_series(1, 9) AS id"
    scan = loaded_at_zero(pg_url, tmp_path, older, "CREATE TABLE t (id int)")
    scan(8)
    write(pg_url, upkeep)
    assert outcome(scan(9)) == ("stale", at(0))
    write(pg_url, LOAD)
    assert outcome(scan(10)) == ("fresh", at(9))


@pytest.mark.parametrize(
    "load",
    [
        ["SELECT pg_stat_reset()", LOAD],
        [f"TRUNCATE t; {LOAD}"],
        ["CREATE TABLE new AS SELECT 1 AS id; DROP TABLE t; ALTER TABLE new RENAME TO t"],
    ],
)
def test_a_load_counts_however_it_is_made(pg_url, tmp_path, load):
    scan = loaded_at_zero(pg_url, tmp_path)
    write(pg_url, *load)
    assert outcome(scan(2)) == ("fresh", at(1))


@pytest.mark.parametrize("emptying", ["TRUNCATE t", "DELETE FROM t"])
def test_an_emptied_table_is_empty(pg_url, tmp_path, emptying):
    scan = loaded_at_zero(pg_url, tmp_path)
    write(pg_url, emptying)
    assert [scan(hour).reason for hour in (2, 3)] == ["empty", "empty"]
    write(pg_url, LOAD)
    assert outcome(scan(4)) == ("fresh", at(3))


def test_a_login_that_may_not_look_for_a_row_goes_by_the_counters(pg_url, tmp_path):
    role = f"reader_{uuid.uuid4().hex[:8]}"
    write(pg_url, "CREATE TABLE t (id int)", LOAD, f"CREATE ROLE {role} LOGIN PASSWORD 'a'")
    db = replace(
        warehouse_at(pg_url), connection={"url": pg_url.replace("postgres@", f"{role}:a@")}
    )
    scan = scanner(db, tmp_path, location="t", read_from="changes")
    scan(0)
    write(pg_url, "DELETE FROM t")
    assert [scan(hour).reason for hour in (1, 2)] == ["empty", "empty"]
    write(pg_url, LOAD)
    assert outcome(scan(3)) == ("fresh", at(2))
    write(pg_url, "SELECT pg_stat_reset()")
    assert outcome(scan(4)) == ("fresh", at(2))


def test_partitions_count_but_adding_or_dropping_one_does_not(pg_url, tmp_path):
    part = "CREATE TABLE t{0} PARTITION OF t FOR VALUES IN ({0})".format
    parent = "CREATE TABLE t (id int) PARTITION BY LIST (id)"
    scan = loaded_at_zero(pg_url, tmp_path, parent, part(1), part(2), "INSERT INTO t VALUES (2)")
    write(pg_url, "DROP TABLE t2", part(3))
    assert outcome(scan(2)) == ("fresh", at(0))
    write(pg_url, "DROP TABLE t1", "INSERT INTO t VALUES (3)")
    assert outcome(scan(3)) == ("fresh", at(2))


def test_each_table_of_a_batch_has_its_own_fate(pg_url, tmp_path):
    role = f"reader_{uuid.uuid4().hex[:8]}"
    tables = "CREATE TABLE t AS SELECT 1; CREATE SCHEMA hidden; CREATE TABLE hidden.t AS SELECT 1"
    view = f"CREATE VIEW v AS SELECT timestamptz '{at(0)}' AS at; GRANT SELECT ON v TO PUBLIC"
    write(pg_url, tables, view, """CREATE TABLE "it's" AS SELECT 1""")
    write(pg_url, f"CREATE ROLE {role} LOGIN PASSWORD 'a'")
    db = warehouse_at(pg_url)
    db = replace(db, connection={"url": pg_url.replace("postgres@", f"{role}:a@")})
    sources = [{"name": name, "location": name} for name in ("t", "It's", "hidden.t", "v", "gone")]
    sources.append({"name": "field", "location": "v", "incremental_field": "at"})
    results = db.scan(tmp_path, [source | {"read_from": "changes"} for source in sources])
    assert [result["reason"] for result in results.values()] == [
        *("no_change_seen", "no_change_seen", "denied", "no_time_source", "missing_table", None)
    ]
    assert "it needs a store" in results["t"]["message"]


def test_other_engines_say_that_they_have_no_token(tmp_path):
    sqlite3 = pytest.importorskip("sqlite3")
    sqlite3.connect(tmp_path / "shop.db").execute("CREATE TABLE t (id)").connection.close()
    (tmp_path / "sqlfresh.yml").write_text(
        "connections: {main: {url: 'sqlite:///shop.db'}}\n"
        "sources: [{name: t, location: t, read_from: changes, freshness: {max_age: 6h}}]"
    )
    (result,) = sqlfresh.load(tmp_path / "sqlfresh.yml").scan().results
    assert (result.freshness_status, "no change token" in result.message) == ("not_asserted", True)


def test_a_crash_a_standby_and_untracked_writes_are_no_loads(tmp_path):
    with running_postgres() as server:
        url = server.url()
        scan = loaded_at_zero(url, tmp_path)
        server.run("pg_ctl", "-l", server.log, "-m", "immediate", "restart")
        assert outcome(scan(8)) == ("stale", at(0))

        def track_counts(value):
            write(url, f"ALTER SYSTEM SET track_counts = {value}", "SELECT pg_reload_conf()")
            wait_until(lambda: execute(url, "SHOW track_counts") == [(value,)])

        track_counts("off")
        assert "track_counts" in scan(9).message
        track_counts("on")
        assert outcome(scan(10)) == ("stale", at(0))
        write(url, LOAD)
        assert outcome(scan(11)) == ("fresh", at(10))
        with running_postgres(standby_of=server) as standby:
            scan = watch(standby.url(), tmp_path)
            result = scan(12)
            assert (result.freshness_status, "standby" in result.message) == ("not_asserted", True)
            assert survey(connection_at(standby.url()))[0].undated == ["t"]
            standby.run("pg_ctl", "promote")
            assert outcome(scan(18)) == ("stale", at(10))
            write(standby.url(), LOAD)
            assert outcome(scan(19)) == ("fresh", at(18))


def test_init_watches_tables_with_no_time_column_by_their_writes(pg_url):
    write(pg_url, 'CREATE TABLE "Plain" (id int); CREATE VIEW v AS SELECT 1')
    write(pg_url, "CREATE TABLE dated (updated_at timestamp[], created_at timestamp)")
    (schema,) = survey(connection_at(pg_url))
    assert (schema.pattern.fields, schema.undated) == (("created_at",), ["v"])
    assert schema.exceptions == [("Plain", 'public."Plain"', Entry(by_changes=True))]
