"""Each signal of change, from the real thing."""

import sqlite3
from contextlib import closing

import psycopg
import pytest
from deltalake import write_deltalake

from sqlfresh import ReadError
from tests.lakes.test_iceberg import Iceberg
from tests.support.artifacts import until
from tests.support.lakes import rows
from tests.support.postgres import execute

FILL = "INSERT INTO t SELECT n, now() - interval '1 day' FROM generate_series(1, 10000) n"


@pytest.fixture(params=["delta_version", "iceberg_snapshot", "listing"])
def table(request, lake, tmp_path, configure):
    """The kind of version, a way to append, and the artifacts."""
    kind = request.param
    ice = Iceberg(lake, tmp_path) if kind == "iceberg_snapshot" else None

    def append(number):
        if ice:
            ice.table.append(rows(number))
        elif kind == "listing":
            lake.put(f"t/{number}.csv")
        else:
            options = lake.delta_options
            write_deltalake(lake.url("t"), rows(number), mode="append", storage_options=options)

    append(1)
    options = dict(lake.connection.options) if lake.connection else {}
    artifacts = configure(
        connections={"lake": {"type": "files", "options": options}},
        sources=[{"name": "t", "connection": "lake", "path": lake.url("t")}],
        artifacts=[{"name": "rollup", "sources": ["t"]}],
    )
    yield kind, append, artifacts
    if ice:
        ice.catalog.close()


def test_a_version_decides_and_age_does_not(table, clock):
    kind, append, artifacts = table
    never = artifacts.status("rollup")
    assert (never.recommendation, never.fresh, never.computed_at) == ("no_context", False, None)

    artifacts.record("rollup")
    clock.advance(weeks=3)
    old = artifacts.status("rollup")
    assert (old.score, old.fresh, old.recommendation) == (0.0, True, "use_context")
    assert (old.signal, old.source_version.kind) == ("source_version", kind)

    artifacts.record("rollup")
    append(2)
    moved = artifacts.status("rollup")
    assert (moved.recommendation, moved.data_modified) == ("rebuild", True)
    assert old.source_version == moved.source_version != moved.current_source_version


def test_a_source_that_is_gone_is_an_error(shop):
    shop.artifacts.build("rollup")
    (shop.folder / "inbox").rename(shop.folder / "away")
    for call in ("status", "ask", "build", "record"):
        with pytest.raises(ReadError, match="inbox of rollup could not be read") as raised:
            getattr(shop.artifacts, call)("rollup")
        assert raised.value.reason == "missing_table"
    assert not shop.artifacts.reports(read=False)[0].servable
    assert len(shop.builds) == 1
    (shop.folder / "away").rename(shop.folder / "inbox")
    assert shop.artifacts.status("rollup").fresh


def write(url, sql):
    """A backend publishes its counters as it ends, a moment after its client has left."""
    with psycopg.connect(url, autocommit=True) as db:
        pid = db.info.backend_pid
        db.execute(sql)
    until(lambda: not execute(url, f"SELECT 1 FROM pg_stat_activity WHERE pid = {pid}"))


@pytest.fixture
def watch(configure):
    def recorded(url, source=(), **keys):
        artifacts = configure(
            connections={"db": {"url": url}},
            sources=[{"name": "t", "location": "t", **dict(source)}],
            artifacts=[{"name": "rollup", "sources": ["t"], **keys}],
        )
        artifacts.record("rollup")
        return artifacts

    return recorded


@pytest.fixture(params=["plain", "partitioned"])
def filled(request, pg_url):
    create = "CREATE TABLE t (id int, at timestamptz)"
    if request.param == "partitioned":
        create += " PARTITION BY HASH (id)" + "".join(
            f"; CREATE TABLE t{n} PARTITION OF t FOR VALUES WITH (MODULUS 2, REMAINDER {n})"
            for n in range(2)
        )
    write(pg_url, f"{create}; {FILL}")
    return pg_url


@pytest.mark.parametrize(
    ("sql", "fraction", "recommendation"),
    [
        ("SELECT count(*) FROM t", 0, "use_context"),
        ("VACUUM ANALYZE t", 0, "use_context"),
        ("UPDATE t SET at = at WHERE id <= 100", 0.01, "use_context"),
        ("UPDATE t SET at = at WHERE id <= 1000", 0.1, "rebuild"),
        ("DELETE FROM t WHERE id <= 1000", 0.1, "rebuild"),
        ("TRUNCATE t", 1, "rebuild"),
        (f"DROP TABLE t; CREATE TABLE t (id int, at timestamptz); {FILL}", 1, "rebuild"),
        ("SELECT pg_stat_reset()", 1, "rebuild"),
    ],
    ids=["read", "vacuum", "1%", "10%", "10% deleted", "truncate", "made again", "reset"],
)
def test_postgres_after_an_hour(filled, watch, clock, sql, fraction, recommendation):
    artifacts = watch(filled)
    write(filled, sql)
    clock.advance(hours=1)
    report = artifacts.status("rollup")
    assert (report.signal, report.recommendation) == ("change_counter", recommendation)
    assert report.inputs[0].changed_fraction == fraction
    assert report.score == pytest.approx(0.5 ** (1 / 6 + fraction / 0.05), abs=0.01)


def test_exact_sees_one_row_before_its_writer_publishes_counters(filled, watch):
    artifacts = watch(filled, {"incremental_field": "at"}, policy="exact")
    with psycopg.connect(filled, autocommit=True) as writer:
        writer.execute("INSERT INTO t VALUES (0, now())")
        report = artifacts.status("rollup")
    assert (report.recommendation, report.servable) == ("rebuild", False)


def test_counters_spare_a_scored_artifact_from_reading_rows(filled, watch):
    fails_on_any_row = {"time_expression": "1 / (id - id)"}
    assert watch(filled, fails_on_any_row).status("rollup").fresh
    with pytest.raises(ReadError, match="division by zero"):
        watch(filled, fails_on_any_row, policy="exact")


def test_a_view_has_no_counters(pg_url, watch):
    write(pg_url, "CREATE VIEW t AS SELECT now() AS at")
    assert watch(pg_url).status("rollup").signal == "none"
    assert watch(pg_url, {"incremental_field": "at"}).status("rollup").signal == "modified_time"


def test_a_field_is_bound_by_one_rebuild_and_then_its_time_decides(tmp_path, watch, configure):
    with closing(sqlite3.connect(tmp_path / "shop.db", isolation_level=None)) as db:
        db.execute("CREATE TABLE t AS SELECT '2020-03-10 11:00' AS at")
        blind = watch("sqlite:///shop.db").status("rollup")
        assert (blind.signal, blind.fresh, len(blind.warnings)) == ("none", True, 1)

        artifacts = configure(
            connections={"db": {"url": "sqlite:///shop.db"}},
            sources=[{"name": "t", "location": "t", "incremental_field": "at"}],
            artifacts=[{"name": "rollup", "sources": ["t"]}],
        )
        assert artifacts.status("rollup").recommendation == "rebuild"
        assert artifacts.record("rollup").signal == "modified_time"
        assert artifacts.status("rollup").fresh
        db.execute("INSERT INTO t VALUES ('2020-03-10 11:01')")
        assert artifacts.status("rollup").recommendation == "rebuild"


def test_a_discovered_table(filled, configure):
    artifacts = configure(
        connections={"db": {"url": filled}},
        sources=[{"name": "raw", "discover": "public.*"}],
        artifacts=[{"name": "rollup", "sources": ["raw.t"]}],
    )
    assert artifacts.record("rollup").signal == "change_counter"
    write(filled, "ALTER TABLE t RENAME TO u")
    with pytest.raises(ReadError, match="finds no such table"):
        artifacts.status("rollup")
