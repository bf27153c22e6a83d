"""Starting, the timers, and stopping."""

import signal
import socket
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest
import yaml

import sqlfresh
from sqlfresh.store import migrations
from tests.support.postgres import execute
from tests.support.servers import wait_until
from tests.support.service import serving


@pytest.mark.parametrize(
    ("more", "flags", "cause"),
    [
        ({}, ["--host", "0.0.0.0"], "With no API keys"),
        ({}, ["--host", "::"], "With no API keys"),
        ({"store": "none"}, [], "History is off"),
        (
            {"server": {"api_keys": [{"key": "${NO_KEY}", "role": "admin"}]}},
            [],
            "NO_KEY is not set",
        ),
        ({"server": {"api_keys": [{"key": "${NO_KEY:-}", "role": "admin"}]}}, [], "needs a value"),
    ],
)
def test_it_refuses_to_start(demo_copy, more, flags, cause):
    with (
        pytest.raises(AssertionError, match=f"(?s)Error: .*{cause}"),
        serving(demo_copy(**more), *flags),
    ):
        pass


def test_a_port_that_is_taken_is_named(demo_copy):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        with (
            pytest.raises(AssertionError, match=f"port {port}: Address already in use"),
            serving(demo_copy(), "--port", port),
        ):
            pass


def test_the_timers_run_and_outlive_a_failed_round(demo_copy):
    script = "import os; open('built', 'w') if os.path.exists('input') else exit(1)"
    build = [sys.executable, "-c", script]
    folder = demo_copy(artifacts=[{"name": "rollup", "sources": ["crm"], "build": build}])

    def set_format(revision):
        with closing(sqlite3.connect(folder / ".sqlfresh/history.db", timeout=60)) as store, store:
            store.execute("UPDATE sqlfresh_version SET version_num = ?", [revision])

    with serving(folder, "--scan-every", "500ms", "--sweep-every", "500ms") as served:
        wait_until(lambda: "The build of rollup exited" in served.log)
        (folder / "input").touch()
        wait_until((folder / "built").exists)
        set_format("9999")
        for timer in ("sweep", "scan"):
            wait_until(lambda timer=timer: served.log.count(f"The {timer} failed") > 1)
        assert "it has format 9999" in served.log
        set_format(migrations.HEAD)
        with served.client() as client:
            latest = client.get("/v1/batch-runs/latest").json()["run_id"]
            wait_until(lambda: client.get("/v1/batch-runs/latest").json()["run_id"] != latest)
        assert served.stop() == 0


@pytest.mark.parametrize(("by", "timed"), [(signal.SIGTERM, True), (signal.SIGINT, False)])
def test_stopping_cancels_a_scan_and_stores_none_of_it(pg_url, tmp_path, by, timed):
    source = {"name": "t", "location": "t", "incremental_field": "at"}
    config = {"connections": {"db": {"url": pg_url, "timeout": "10m"}}, "sources": [source]}
    (tmp_path / "sqlfresh.yml").write_text(yaml.safe_dump(config))
    execute(pg_url, "CREATE TABLE t AS SELECT now() AS at")

    def waiting():
        ours = "datname = current_database() AND wait_event_type = 'Lock'"
        return execute(pg_url, f"SELECT 1 FROM pg_stat_activity WHERE {ours}")

    with psycopg.connect(pg_url) as holder, ThreadPoolExecutor() as threads:
        holder.execute("LOCK t")
        with (
            serving(tmp_path, *["--scan-every", "1h"] * timed) as served,
            served.client() as client,
        ):
            assert client.get("/v1/batch-runs/latest").status_code == 404
            asked = None if timed else threads.submit(client.post, "/v1/batch-runs")
            wait_until(waiting)
            assert served.stop(by) == 0
            assert timed or asked.result().status_code == 503
        wait_until(lambda: not waiting())
    with sqlfresh.load(tmp_path / "sqlfresh.yml") as project:
        assert project.history.runs() == []
