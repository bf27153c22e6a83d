"""What Snowflake, BigQuery and Databricks all promise: each real driver, on its stand-in."""

import json
import signal
import subprocess
import sys
from collections import Counter
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
import yaml

import sqlfresh
from tests.support.backends import NOW
from tests.support.network import silent_server
from tests.support.servers import free_port, wait_until
from tests.support.standins import OLD, RECENT, emptied, outcomes, scan, scan_one, write_config
from tests.support.standins.base import HANG, UNAVAILABLE, RefusalError
from tests.support.standins.bigquery import BigQuery
from tests.support.standins.databricks import Databricks
from tests.support.standins.snowflake import Snowflake

EXAMPLES = Path(__file__).parents[2] / "examples"
BY_FIELD = {"incremental_field": "loaded_at", "read_from": "field"}
TWO = {"new": "raw.new", "old": "raw.old"}


@pytest.fixture(params=[Snowflake, BigQuery, Databricks], ids=lambda kind: kind.dialect)
def server(request):
    server = emptied(request.param)
    server.add("raw.new", modified=RECENT)
    server.add("raw.old", modified=OLD)
    return server


def at_port(server, port):
    return json.loads(json.dumps(server.options()).replace(str(server.port), str(port)))


def test_a_scan(server, tmp_path):
    for kind in ("view", "external", "materialized_view"):
        server.add(f"raw.{kind}", kind=kind, modified=RECENT)
    sources = TWO | {
        "has a field": {"location": "raw.old", "incremental_field": "loaded_at"},
        "view": "raw.view",
        "external": "raw.external",
        "materialized": "raw.materialized_view",
        "view with a field": {"location": "raw.view", "incremental_field": "loaded_at"},
        "no table": "raw.olds",
        "no schema": "nowhere.old",
        "no database": "nowhere.raw.old",
    }
    results = scan(tmp_path, server, sources)
    assert {
        name: (result.freshness_status, result.reason, result.signal)
        for name, result in results.items()
    } == {
        "new": ("fresh", None, "metadata"),
        "old": ("stale", None, "metadata"),
        "has a field": ("stale", None, "metadata"),
        "view": ("not_asserted", "no_time_source", "none"),
        "external": ("not_asserted", "no_time_source", "none"),
        "materialized": ("not_asserted", "no_time_source", "none"),
        "view with a field": ("fresh", None, "field"),
        "no table": ("error", "missing_table", "metadata"),
        "no schema": ("error", "missing_table", "metadata"),
        "no database": ("error", "missing_table", "metadata"),
    }
    assert (results["new"].modified_at, results["old"].modified_at) == (RECENT, OLD)
    assert "incremental_field" in results["view"].message
    assert "did you mean old?" in results["no table"].message.lower()
    assert [name[2].lower() for name in server.scanned] == ["view"]


def test_one_name_in_two_databases(server, tmp_path):
    server.add("a.raw.t", modified=RECENT)
    server.add("b.raw.t", modified=OLD)
    results = scan(tmp_path, server, {"a": "a.raw.t", "b": "b.raw.t"})
    assert outcomes(results) == {"a": "fresh", "b": "stale"}


def test_a_bare_name_is_in_the_connections_schema(server, tmp_path):
    server.add("other.old", modified=RECENT)
    options = server.options() | {"dataset" if server.dialect == "bigquery" else "schema": "raw"}
    results = scan(tmp_path, server, {"bare": "old", "other": "other.old"}, options=options)
    assert outcomes(results) == {"bare": "stale", "other": "fresh"}


def test_an_empty_table_is_never_fresh(server, tmp_path):
    server.add("raw.empty", modified=RECENT, rows=[])
    assert scan_one(tmp_path, server, "raw.empty").reason == "empty"


def test_a_volume_check_gets_its_count(server, tmp_path):
    server.add("raw.three", modified=RECENT, rows=[(1,), (2,), (3,)])
    result = scan_one(tmp_path, server, {"location": "raw.three", "volume": {"min_rows": 4}})
    assert (result.row_count, result.volume_status) == (3, "failed")
    assert bool(server.scanned) == (server.dialect == "databricks")  # which alone keeps no count


def test_a_thousand_tables_take_few_statements_and_no_rows(server, tmp_path):
    names = [f"s{n % 10}.t{n}" for n in range(1000)]
    for n, name in enumerate(names):
        server.add(name, modified=RECENT if n % 4 else OLD)
    results = scan(tmp_path, server, {name: name for name in names})
    assert Counter(outcomes(results).values()) == {"fresh": 750, "stale": 250}
    assert (
        len(server.statements) == {"snowflake": 6, "bigquery": 20, "databricks": 25}[server.dialect]
    )
    assert server.scanned == []


def test_a_known_time_prunes_and_the_answer_stays_exact(server, tmp_path):
    kind = "TIMESTAMP_LTZ" if server.dialect == "snowflake" else "TIMESTAMP"
    column = server.fold("loaded_at")
    view = server.add("raw.view", kind="view", columns={column: kind}, rows=[[OLD], [RECENT]])
    stored = server.add("raw.table", columns={column: kind}, rows=[[OLD]])
    sources = {"view": {"location": "raw.view", "incremental_field": "loaded_at"}}
    sources["table"] = {"location": "raw.table", **BY_FIELD}
    config = write_config(tmp_path, server, sources, store="sqlite:///history.db")

    def recorded(seconds):
        server.statements.clear()
        stored.modified = OLD + timedelta(seconds=seconds)  # or it would not be read again
        if server.dialect == "snowflake":
            stored.token += 1
        with sqlfresh.load(config) as project:
            report = project.scan(now=RECENT + timedelta(seconds=seconds), record=True)
        maxes = [sql.lower() for sql in server.statements if "MAX" in sql]
        bounded = [[">=" in sql for sql in maxes if name in sql] for name in sources]
        return {result.name: result.modified_at for result in report.results}["view"], *bounded

    # Snowflake answers a table's bare MAX without a warehouse.
    table = [server.dialect != "snowflake"]
    assert recorded(1) == (RECENT, [False], [False])
    assert recorded(2) == (RECENT, [True], table)
    view.rows.pop()
    assert recorded(3) == (OLD, [True, False], table)


def test_a_refused_batch_is_narrowed_down(server, tmp_path):
    server.add("raw.secret", modified=RECENT)
    server.inject("secret", RefusalError("denied", "secret"))
    sources = TWO | {"secret": "raw.secret", "field": {"location": "raw.old", **BY_FIELD}}
    assert outcomes(scan(tmp_path, server, sources)) == {
        "new": "fresh",
        "old": "stale",
        "secret": "denied",
        "field": "fresh",
    }


def test_denied_metadata_never_falls_back_on_the_field(server, tmp_path):
    server.inject("information_schema|history|__TABLES__|/tables", RefusalError("denied"))
    sources = {
        "auto": {"location": "raw.old", "incremental_field": "loaded_at"},
        "field": {"location": "raw.old", **BY_FIELD},
    }
    assert outcomes(scan(tmp_path, server, sources)) == {"auto": "denied", "field": "fresh"}


def test_a_transient_error_is_retried(server, tmp_path):
    server.inject("SELECT MAX", UNAVAILABLE, times=2)
    server.inject("old", UNAVAILABLE, times=1)
    sources = TWO | {"field": {"location": "raw.new", **BY_FIELD}}
    results = scan(tmp_path, server, sources)
    assert outcomes(results) == {"new": "fresh", "old": "stale", "field": "fresh"}
    assert sum("SELECT MAX" in sql for sql in server.statements) == 3


def test_an_outage_ends_with_the_timeout_and_not_the_drivers_retries(server, tmp_path):
    server.inject("old|new", UNAVAILABLE)
    results = scan(tmp_path, server, TWO, timeout="3s")
    assert {result.freshness_status for result in results.values()} == {"error"}


def test_a_hang_is_cancelled_and_costs_only_its_own_result(server, tmp_path):
    server.inject("MAX", HANG)
    sources = TWO | {"slow": {"location": "raw.new", **BY_FIELD}}
    results = scan(tmp_path, server, sources, timeout="3s")
    assert outcomes(results) == {"new": "fresh", "old": "stale", "slow": "timeout"}
    wait_until(lambda: server.cancelled)
    assert server.hanging == []


def test_ctrl_c_cancels_the_statement(server, tmp_path):
    server.inject("MAX", HANG)
    config = write_config(tmp_path, server, {"slow": {"location": "raw.new", **BY_FIELD}})
    with subprocess.Popen([sys.executable, "-m", "sqlfresh", "scan", "-c", config]) as process:
        wait_until(lambda: server.hanging, 60)
        process.send_signal(signal.SIGINT)
    assert (process.returncode, server.hanging) == (130, [])


def test_a_server_that_refuses_or_never_answers(server, tmp_path):
    with silent_server() as silent:
        for port in (free_port(), silent):
            results = scan(tmp_path, server, TWO, options=at_port(server, port), timeout="1s")
            assert set(outcomes(results).values()) == {"connection"}
            assert results["old"].message.startswith("Could not connect to main")


def test_a_wrong_secret_is_denied_and_shown_nowhere(server, tmp_path):
    url = server.url().replace(server.secret, "hunter2")
    config = write_config(tmp_path, server, TWO, store="sqlite:///history.db", url=url)
    command = [sys.executable, "-m", "sqlfresh", "scan", "-c", config, "--format", "json"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (3, "")
    assert {result["reason"] for result in json.loads(done.stdout)["health"]["sources"]} == {
        "denied"
    }
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("history.db*"))
    assert b"denied" in stored
    assert b"hunter2" not in done.stdout.encode() + stored


def test_a_secret_that_the_server_repeats_is_masked(server, tmp_path):
    server.inject("MAX", RefusalError("syntax", f"near {server.secret}"))
    assert "near ***" in scan_one(tmp_path, server, {"location": "raw.new", **BY_FIELD}).message


def test_discover_across_schemas(server, tmp_path):
    server.add("mart.daily", kind="view")
    server.add("mart.tmp_daily")
    pattern = {"discover": "*.*", "exclude": "tmp_*", "incremental_field": ["at", "loaded_at"]}
    assert outcomes(scan(tmp_path, server, {"all": pattern})) == {
        "all.mart.daily": "fresh",
        "all.raw.new": "fresh",
        "all.raw.old": "stale",
    }


def test_validate_names_each_signal_and_reads_no_rows(server, tmp_path, cli):
    server.add("raw.view", kind="view")
    view = {"location": "raw.view", "incremental_field": "loaded_at"}
    sources = {
        "old": "raw.old",
        "view": view,
        "typo": view | {"incremental_field": "at"},
        "gone": "raw.gone",
    }
    outcome = cli("validate", "-c", write_config(tmp_path, server, sources), "--format", "json")
    assert outcome.exit_code == 3
    assert {
        entry["name"]: (entry["valid"], entry["signal"])
        for entry in json.loads(outcome.stdout)["sources"]
    } == {
        "old": (True, "metadata"),
        "view": (True, "field"),
        "typo": (False, "field"),
        "gone": (False, "metadata"),
    }
    assert {sql.endswith("WHERE 1 = 0") for sql in server.statements if "MAX" in sql} == {True}


def test_sql_prints_what_a_scan_sends_first(server, tmp_path, cli):
    sources = TWO | {"field": {"location": "raw.new", **BY_FIELD}}
    outcome = cli("sql", "-c", write_config(tmp_path, server, sources), "--format", "json")
    printed = {query["sql"] for query in json.loads(outcome.stdout)}
    assert (len(printed), server.logins) == (2, [])
    scan(tmp_path, server, sources)
    assert printed <= set(server.statements)


def test_init_then_scan(server, tmp_path, cli):
    server.add("mart.daily", kind="view", columns={"UPDATED_AT": "INT"})
    written = cli("init", server.url(), cwd=tmp_path)
    assert "3 tables in 2 schemas" in written.stdout
    assert server.secret not in written.output + (tmp_path / "sqlfresh.yml").read_text()
    env = dict.fromkeys(["SQLFRESH_PASSWORD", "SQLFRESH_TOKEN"], server.secret)
    scanned = cli("scan", "--now", NOW, "--format", "json", cwd=tmp_path, env=env)
    results = json.loads(scanned.stdout)["health"]["sources"]
    assert {result["name"]: (result["age_seconds"], result["signal"]) for result in results} == {
        "mart.daily": (30 * 60, "field"),
        "raw.new": (5 * 60, "metadata"),
        "raw.old": (3 * 24 * 3600, "metadata"),
    }
    assert {result["reason"] for result in results} == {"learning"}


def test_check_needs_no_config(server, cli):
    outcome = cli("check", server.url(), "raw.old", "--max-age", "6h")
    assert (outcome.exit_code, "stale" in outcome.stdout) == (1, True)


def test_the_example(server, tmp_path):
    now = datetime.now(UTC)
    example = yaml.safe_load((EXAMPLES / server.dialect / "sqlfresh.yml").read_text())
    (connection,) = example["connections"].values()
    connection["options"] = server.options()
    (tmp_path / "sqlfresh.yml").write_text(json.dumps(example))
    for name in ("raw.orders", "analytics.events_20260310", "hive_metastore.crm.contacts"):
        server.add(name, modified=now)
    loaded_at = now - timedelta(hours=9)  # in the past in any zone
    server.add("mart.revenue", kind="view", columns={"LOADED_AT": "TIMESTAMP"}, rows=[[loaded_at]])
    with sqlfresh.load(tmp_path / "sqlfresh.yml") as project:
        found = outcomes({result.name: result for result in project.scan().results})
    assert (found.pop("raw.new"), found.pop("raw.old")) == ("learning", "learning")
    assert set(found.values()) == {"fresh"}
