"""What is particular to Trino: Iceberg's snapshots and limits on a real one; logins on the wire."""

import base64
import signal
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import sqlalchemy

import sqlfresh
from tests.dialects.test_postgres_faults import reading, reasons, start_scan, via
from tests.support.backends import NOW, Warehouse
from tests.support.backends.trino import new_warehouse
from tests.support.engines import first_scan, trino
from tests.support.network import silent_server
from tests.support.servers import free_port, wait_until

SLOW = {"name": "slow", "location": "tpch.sf10000.orders", "incremental_field": "orderdate"}
engines = pytest.mark.engines


@pytest.fixture(scope="module")
def lake(request):
    return new_warehouse(trino(request.config), "ice")


def by_snapshots(lake, table):
    url = lake.connection["url"]
    return sqlfresh.check(url, table, read_from="metadata", max_age="1h", timeout="4m")


def snapshots(lake, table):
    return lake.execute(
        "SELECT snapshot_id, committed_at, operation "
        f'FROM {lake.schema}."{table}$snapshots" ORDER BY committed_at'
    )


def running(lake):
    ours = "source = 'sqlfresh' AND query LIKE '%sf10000%' AND state NOT IN ('FINISHED', 'FAILED')"
    return lake.execute(f"SELECT query_id FROM system.runtime.queries WHERE {ours}")


@engines
def test_only_commits_that_changed_rows_on_the_current_lineage_count(lake):
    table = f"{lake.schema}.events"
    lake.create("events", {"id": "integer"}, [])
    assert by_snapshots(lake, table).reason == "empty"

    lake.execute(f"INSERT INTO {table} VALUES 1")
    lake.execute(f"INSERT INTO {table} VALUES 2")
    lake.execute(f"ALTER TABLE {table} EXECUTE optimize")
    lake.execute(f"INSERT INTO {table} SELECT 3 WHERE false")
    lake.execute(f"COMMENT ON TABLE {table} IS 'changed'")
    _, first, second, compaction, *_ = snapshots(lake, "events")
    assert compaction[2] == "replace"
    result = by_snapshots(lake, "Events")
    assert (result.modified_at, result.row_count, result.signal) == (second[1], 2, "metadata")

    schema = lake.schema.partition(".")[2]
    lake.execute(f"CALL ice.system.rollback_to_snapshot('{schema}', 'events', {first[0]})")
    result = by_snapshots(lake, table)
    assert (result.modified_at, result.row_count) == (first[1], 1)

    lake.execute(f"DELETE FROM {table}")
    assert by_snapshots(lake, table).reason == "empty"


@engines
def test_a_delete_counts_and_expired_history_is_not_guessed(lake):
    table = f"{lake.schema}.expiring"
    lake.create("expiring", {"id": "integer"}, [[1], [2]])
    lake.execute(f"DELETE FROM {table} WHERE id % 2 = 0")
    result = by_snapshots(lake, table)
    assert (result.modified_at, result.row_count) == (snapshots(lake, "expiring")[-1][1], None)

    lake.execute(f"ALTER TABLE {table} EXECUTE optimize")
    lake.execute(f"ALTER TABLE {table} EXECUTE expire_snapshots(retention_threshold => '0s')")
    result = by_snapshots(lake, table)
    assert (result.freshness_status, result.reason) == ("not_asserted", "history_expired")


@engines
def test_what_is_not_an_iceberg_table(lake, tmp_path):
    lake.execute(f"CREATE VIEW {lake.schema}.seen AS SELECT 1 AS id")
    sources = reading("seen", "tpch.tiny.region", "nowhere", "no.where", "no.such.place")
    results = lake.scan(tmp_path, [{**source, "read_from": "metadata"} for source in sources])
    assert list(reasons(results).values()) == ["no_time_source"] * 2 + ["missing_table"] * 3


@engines
def test_a_slow_query_is_stopped_by_the_server_or_by_an_interrupt(lake, tmp_path):
    assert reasons(via(lake, timeout="3s").scan(tmp_path, [SLOW])) == {"slow": "timeout"}
    wait_until(lambda: not running(lake))
    scan = start_scan(via(lake, timeout="1h").config(tmp_path, [SLOW]))
    wait_until(lambda: running(lake))
    scan.send_signal(signal.SIGINT)
    assert scan.communicate(timeout=30) == ("", "Interrupted.\n")
    wait_until(lambda: not running(lake))


@engines
def test_a_callers_engine(lake):
    engine = sqlalchemy.create_engine(lake.connection["url"])
    keys = {"incremental_field": ["absent", "orderdate"], "max_age": "1d", "now": NOW}
    assert sqlfresh.check(engine, "tpch.tiny.Orders", **keys).modified_at.year == 1998
    assert sqlfresh.check(engine, "tpch.tiny.nowhere", **keys).reason == "missing_table"
    table = lake.new_table({"id": "integer"}, [[1], [2]])
    assert sqlfresh.check(engine, table, read_from="metadata", max_age="1h").row_count == 2


@engines
def test_init_then_scan(request, cli, tmp_path):
    lake = new_warehouse(trino(request.config), "ice")
    lake.create("orders", {"id": "integer", "synced": "instant"}, [[1, "2026-03-10 11:30:00 UTC"]])
    assert first_scan(cli, lake.connection["url"], tmp_path)[f"{lake.schema[4:]}.orders"] == 1800

    no_catalog = cli("init", lake.connection["url"].partition("/ice")[0], "-o", tmp_path / "other")
    assert "trino://host/catalog/schema" in no_catalog.stderr
    assert "line 1" not in no_catalog.stderr


@pytest.fixture
def refusing():
    """Answers every request as a Trino that wants a browser login does."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.seen.append(self.headers)
            self.rfile.read(int(self.headers["Content-Length"]))
            self.send_response(401)
            self.send_header("WWW-Authenticate", 'Bearer x_redirect_server="http://127.0.0.1/"')
            self.end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.seen = []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize(
    ("login", "query", "header"),
    [
        ("ann:hunter2", "", f"Basic {base64.b64encode(b'ann:hunter2').decode()}"),
        ("ann", "&access_token=hunter2", "Bearer hunter2"),
    ],
)
def test_a_login_is_sent_once_with_the_tag_and_the_limit(refusing, login, query, header):
    url = f"trino://{login}@127.0.0.1:{refusing.server_port}/ice/raw?http_scheme=http"
    url += f"&allow_insecure_auth=true{query}"
    result = sqlfresh.check(url, "t", incremental_field="at", max_age="1h", timeout="7s")
    (sent,) = refusing.seen
    assert result.reason == "denied"
    assert (sent["Authorization"], sent["X-Trino-Source"]) == (header, "sqlfresh")
    assert sent["X-Trino-Session"] == "query_max_run_time=7000ms"


def test_the_servers_limit_can_be_left_out(refusing, tmp_path):
    connection = {
        "url": f"trino://ann@127.0.0.1:{refusing.server_port}/ice/raw",
        "options": {"session_properties": {"query_max_run_time": None, "spill_enabled": "true"}},
    }
    Warehouse(connection, "raw", None, {}).scan(tmp_path, reading("t"))
    assert [sent["X-Trino-Session"] for sent in refusing.seen] == ["spill_enabled=true"]


def test_refused_and_silent_servers():
    with silent_server() as silent:
        for port in (free_port(), silent):
            url = f"trino://u@127.0.0.1:{port}/ice"
            result = sqlfresh.check(url, "t", incremental_field="at", max_age="1h", timeout="1s")
            assert result.reason == "connection"


@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("trino://u@127.0.0.1/ice?externalAuthentication=true", "externalAuthentication"),
        ("trino://u:hunter2@127.0.0.1/ice?http_scheme=http", "TLS"),
        ("trino://u@127.0.0.1/ice?cert=me.pem", "client_private_key"),
        ("trino:///ice", "host"),
    ],
)
def test_options_that_cannot_work(url, words):
    with pytest.raises(sqlfresh.ConfigError, match=words):
        sqlfresh.check(url, "t", max_age="1h")


@engines
def test_views_and_materialized_views_give_lineage(lake, tmp_path):
    table = lake.new_table({"at": "instant"}, [["2026-03-01 00:00:00+00:00"]])
    lake.execute(f"CREATE VIEW {table}_shown AS SELECT at FROM {table}")
    lake.execute(f"CREATE MATERIALIZED VIEW {table}_kept AS SELECT at FROM {table}_shown")
    locations = {"base": table, "kept": f"{table}_kept"}
    sources = [
        {"name": n, "location": at, "incremental_field": "at"} for n, at in locations.items()
    ]
    results = lake.scan(tmp_path, sources)
    assert (results["kept"]["caused_by"], len(results["base"]["affects"])) == (["base"], 2)
