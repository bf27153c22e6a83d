"""What goes wrong with a real PostgreSQL server costs as little as it can, and ends on time."""

import json
import signal
import subprocess
import sys
import uuid
from collections import Counter
from dataclasses import replace
from urllib.parse import quote

import psycopg
import pytest

from tests.support.backends import NOW
from tests.support.backends.postgres import warehouse_at
from tests.support.network import Proxy, silent_server
from tests.support.postgres import execute
from tests.support.servers import free_port, wait_until

PASSWORD = "hunter2@/:#?%zz"
RECENT = "SELECT timestamptz '2026-03-10 11:30Z' AS at"


@pytest.fixture
def db(pg_url):
    execute(pg_url, f"CREATE TABLE good AS {RECENT}")
    return warehouse_at(pg_url)


def reading(*tables):
    return [{"name": table, "location": table, "incremental_field": "at"} for table in tables]


def copies_of_good(count):
    # Each has a filter of its own, since equal queries would be sent only once.
    return [
        {**reading("good")[0], "name": f"g{n}", "time_filter": f"{n} >= 0"} for n in range(count)
    ]


def via(db, **keys):
    return replace(db, connection={**db.connection, **keys})


def as_new_role(db, limits=""):
    role = f"reader_{uuid.uuid4().hex[:8]}"
    db.execute(f"CREATE ROLE {role} LOGIN PASSWORD '{PASSWORD}' {limits}")
    db.execute(f"GRANT SELECT ON ALL TABLES IN SCHEMA public TO {role}")
    url = db.connection["url"].replace("postgres@", f"{role}:{quote(PASSWORD, safe='')}@")
    return role, url


def reasons(results):
    return {name: result["reason"] for name, result in results.items() if result["reason"]}


def backends(db, condition="TRUE"):
    return db.execute(
        "SELECT count(*) FROM pg_stat_activity "
        f"WHERE application_name = 'sqlfresh' AND datname = current_database() AND {condition}"
    )[0][0]


def test_missing_denied_and_locked_tables_among_a_thousand(db, tmp_path):
    tables = [f"t{number}" for number in range(1000)]
    db.execute(";".join(f"CREATE TABLE {table} AS {RECENT}" for table in tables))
    role, url = as_new_role(db)
    db.execute(f"DROP TABLE t17; REVOKE ALL ON t400 FROM {role}")
    with psycopg.connect(db.connection["url"]) as holder:
        holder.execute("LOCK t18, t19, t999")
        results = via(db, url=url, timeout="2s").scan(tmp_path, reading(*tables))
        wait_until(lambda: backends(db) == 0)
    assert reasons(results) == {
        "t17": "missing_table",
        "t400": "denied",
        **dict.fromkeys(("t18", "t19", "t999"), "timeout"),
    }
    assert Counter(result["freshness_status"] for result in results.values())["fresh"] == 995
    assert "lock" in results["t18"]["message"]


def test_a_lock_that_is_released_in_time_costs_nothing(db, tmp_path):
    config = db.config(tmp_path, reading("good"))
    with psycopg.connect(db.connection["url"]) as holder:
        holder.execute("LOCK good")
        scan = start_scan(config)
        wait_until(
            lambda: backends(db, "wait_event_type = 'Lock' AND now() - query_start > '0.2s'")
        )
    assert json.loads(scan.communicate()[0])["summary"]["fresh"] == 1


def test_a_slow_query_is_stopped_by_the_server(db, tmp_path):
    db.execute(f"CREATE VIEW slow AS {RECENT} FROM pg_sleep(600)")
    results = via(db, timeout="1s", threads=1).scan(tmp_path, reading("slow", "good"))
    assert reasons(results) == {"slow": "timeout"}


def test_a_killed_backend_costs_only_what_it_was_reading(db, tmp_path):
    db.execute(f"CREATE VIEW fatal AS {RECENT} WHERE pg_terminate_backend(pg_backend_pid())")
    others = copies_of_good(300)
    results = db.scan(tmp_path, [*others[:30], *reading("fatal"), *others[30:]])
    assert reasons(results) == {"fatal": "connection"}
    assert len(results) == 301


def test_a_backend_that_is_killed_once_is_retried(db, tmp_path):
    db.execute(f"CREATE VIEW slow AS {RECENT} FROM pg_sleep(2)")
    scan = start_scan(db.config(tmp_path, reading("slow", "good")))
    wait_until(lambda: backends(db, "wait_event = 'PgSleep'"))
    assert db.execute(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
        "WHERE datname = current_database() AND wait_event = 'PgSleep'"
    )
    assert json.loads(scan.communicate()[0])["summary"]["fresh"] == 2


def test_threads_bounds_the_connections(db, postgres, tmp_path):
    with Proxy(postgres.port) as proxy:
        url = db.connection["url"].replace(str(postgres.port), str(proxy.port))
        found = {"name": "all", "discover": "*", "incremental_field": "at"}
        results = via(db, url=url, threads=3).scan(tmp_path, [*copies_of_good(500), found])
    assert reasons(results) == {}
    assert 1 <= proxy.connections <= 3


@pytest.mark.parametrize("busy_seconds", [0.3, 2])
def test_a_server_that_allows_one_connection_serves_everything(db, tmp_path, busy_seconds):
    _, url = as_new_role(db, "CONNECTION LIMIT 1")
    db.execute(f"CREATE VIEW slow AS {RECENT} FROM pg_sleep({busy_seconds})")
    db.execute("GRANT SELECT ON slow TO PUBLIC")
    assert reasons(via(db, url=url).scan(tmp_path, [*reading("slow"), *copies_of_good(40)])) == {}


@pytest.mark.timeout(60)
def test_refused_and_silent_servers_fail_every_source_and_replace_the_file(db, tmp_path, cli):
    output = tmp_path / "out.json"
    with silent_server() as silent:
        for port in (free_port(), silent):
            output.write_text("an old green file")
            dead = via(db, url=f"postgresql://u@127.0.0.1:{port}/db", timeout="1s")
            outcome = cli("scan", "-c", dead.config(tmp_path, copies_of_good(500)), "-o", output)
            results = json.loads(output.read_text())["health"]["sources"]
            assert outcome.exit_code == 3
            assert [result["reason"] for result in results] == ["connection"] * 500
            assert outcome.stdout.count("Could not connect") == 1


@pytest.mark.timeout(60)
def test_a_server_that_freezes_after_the_login_is_given_up(db, postgres, tmp_path):
    with Proxy(postgres.port, freeze_on=b"BEGIN") as proxy:
        url = db.connection["url"].replace(str(postgres.port), str(proxy.port))
        results = via(db, url=url, timeout="1s").scan(tmp_path, copies_of_good(500))
    assert set(reasons(results).values()) <= {"timeout", "connection"}
    assert len(reasons(results)) == 500


def start_scan(config):
    command = [sys.executable, "-m", "sqlfresh", "scan", "-c", config, "--format", "json"]
    return subprocess.Popen(
        [*command, "--now", NOW],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A shell starts background jobs with Ctrl-C ignored, and children inherit that.
    )


@pytest.mark.parametrize("threads", [1, 4])
@pytest.mark.parametrize(("sent", "exit_code"), [(signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_an_interrupt_leaves_no_query_running(db, tmp_path, sent, exit_code, threads):
    sleepers = [
        {"name": f"s{n}", "time_query": f"{RECENT} FROM pg_sleep({600 + n})"} for n in range(40)
    ]
    scan = start_scan(via(db, threads=threads, timeout="1h").config(tmp_path, sleepers))
    wait_until(lambda: backends(db, "wait_event = 'PgSleep'") == threads)
    scan.send_signal(sent)
    assert scan.communicate(timeout=30) == ("", "Interrupted.\n")
    assert scan.returncode == exit_code
    wait_until(lambda: backends(db) == 0)


def test_a_function_cannot_write_or_change_the_session(db, tmp_path):
    db.execute(
        "CREATE SEQUENCE serial; CREATE FUNCTION wipe() RETURNS timestamptz LANGUAGE sql "
        "AS 'DELETE FROM good RETURNING at'"
    )
    queries = [
        "SELECT set_config('default_transaction_read_only', 'off', false)",
        "SELECT set_config('transaction_read_only', NULL, false)",
        "SELECT set_config('search_path', '', false)",
        "SELECT wipe()",
        "SELECT nextval('serial')",
    ]
    sources = [{"name": query, "time_query": query} for query in queries]
    results = via(db, threads=1).scan(tmp_path, [*sources, *reading("good")])
    assert all("read-only" in results[query]["message"] for query in queries[3:])
    assert results["good"]["freshness_status"] == "fresh"
    assert db.execute("SELECT (SELECT count(*) FROM good), is_called FROM serial") == [(1, False)]


@pytest.mark.parametrize("output_format", ["table", "json", "junit", "markdown"])
def test_no_password_is_shown_or_stored(db, tmp_path, cli, output_format):
    role, url = as_new_role(db)
    bare = db.connection["url"].replace("postgres@", f"{role}@")
    connections = {
        "right": {"url": url},
        "wrong": {"url": bare, "options": {"password": f"not {PASSWORD}"}},
        "unescaped": {"url": bare.replace("@", f":{PASSWORD}@")},
    }
    sources = [{**reading("good")[0], "name": name, "connection": name} for name in connections]
    sources.append({"name": "echo", "connection": "right", "time_query": f"SELECT '{PASSWORD}'"})
    config = db.config(tmp_path, sources, connections=connections, store="sqlite:///kept.db")
    outcome = cli("scan", "-c", config, "--format", output_format, "--now", NOW, "--record")
    assert "authentication failed" in outcome.output
    assert "hunter2" not in outcome.output + cli("validate", "-c", config).output
    assert b"hunter2" not in (tmp_path / "kept.db").read_bytes()
    assert reasons(db.scan(tmp_path, sources, connections=connections)) == {
        "wrong": "denied",
        "echo": "bad_value",
    }


def test_only_a_value_that_is_no_time_is_a_bad_value(db, tmp_path):
    queries = {
        "division": "SELECT to_timestamp(1 / 0)",
        "text": "SELECT 'soon'::timestamptz",
        "range": "SELECT '2026-13-40'::date",
    }
    sources = [{"name": name, "time_query": query} for name, query in queries.items()]
    assert reasons(db.scan(tmp_path, sources)) == {
        "division": "query_failed",
        "text": "bad_value",
        "range": "bad_value",
    }


def test_a_wrong_password_is_tried_once(db, postgres, tmp_path):
    role, url = as_new_role(db)
    via(db, url=url, options={"password": "wrong"}).scan(tmp_path, copies_of_good(500))
    assert postgres.log.read_text().count(f'password authentication failed for user "{role}"') == 1


def test_an_index_answers_also_past_future_values(db, tmp_path):
    db.execute(
        "CREATE TABLE big AS SELECT timestamptz '2026-03-10 11:30Z' - n * interval '1s' AS at "
        "FROM generate_series(0, 50000) AS n "
        "UNION ALL VALUES ('infinity'::timestamptz), ('2099-01-01')"
    )
    db.execute("CREATE INDEX ON big (at); ANALYZE big")

    def scans():
        return db.execute(
            "SELECT seq_scan, idx_scan FROM pg_stat_user_tables WHERE relname = 'big'"
        )[0]

    sequential, _ = wait_until(lambda: scans()[0] and scans())
    assert db.scan(tmp_path, reading("big"))["big"]["age_seconds"] == 1800
    wait_until(lambda: scans()[1] >= 2)
    assert scans()[0] == sequential


def test_names_that_differ_only_by_case_are_not_guessed(db, tmp_path):
    db.execute(f'CREATE TABLE "Twin" AS {RECENT}; CREATE TABLE "TWIN" AS {RECENT}')
    results = db.scan(tmp_path, reading("twin", '"Twin"', "elsewhere.public.good"))
    assert reasons(results) == {"twin": "missing_table", "elsewhere.public.good": "missing_table"}
    assert '"TWIN" and public."Twin"' in results["twin"]["message"]


def test_discover_takes_views_and_parents_but_no_partitions(db, tmp_path):
    db.execute(
        f'CREATE SCHEMA "Raw"; CREATE MATERIALIZED VIEW "Raw".kept AS {RECENT}; '
        "CREATE TABLE parts (at timestamptz) PARTITION BY RANGE (at); "
        "CREATE TABLE parts_1 PARTITION OF parts DEFAULT"
    )
    results = db.scan(tmp_path, [{"name": "db", "discover": "*.*", "incremental_field": "at"}])
    assert {name: result["location"] for name, result in results.items()} == {
        "db.Raw.kept": '"Raw".kept',
        "db.public.good": "public.good",
        "db.public.parts": "public.parts",
    }
    assert reasons(results) == {"db.public.parts": "empty"}


@pytest.mark.parametrize("slow", [range(60, 72), range(0, 48, 4)], ids=["adjacent", "every fourth"])
def test_slow_tables_are_spread_over_the_threads(db, tmp_path, slow):
    db.execute(
        "CREATE VIEW backend AS SELECT to_timestamp(pg_backend_pid()) AS at FROM pg_sleep(0.05)"
    )
    sources = copies_of_good(200)
    for number in slow:
        sources[number]["location"] = "backend"
    results = db.scan(tmp_path, sources)
    served = Counter(results[f"g{number}"]["modified_at"] for number in slow)
    assert max(served.values()) <= 5


def test_a_url_with_several_hosts_reaches_the_one_that_is_up(db, tmp_path):
    url = db.connection["url"].replace("@", f"@127.0.0.1:{free_port()},")
    results = via(db, url=f"{url}?target_session_attrs=primary").scan(tmp_path, reading("good"))
    assert results["good"]["freshness_status"] == "fresh"


@pytest.mark.parametrize("password", ["x", "a", "valid"])
def test_a_short_password_leaves_our_words_whole(db, tmp_path, password):
    sources = [{"name": "it", "location": "good", "time_expression": "SELECT at"}]
    url = db.connection["url"].replace("@", f":{password}@")
    message = via(db, url=url).scan(tmp_path, sources)["it"]["message"]
    assert message.startswith("time_expression is not valid SQL")
    assert message.endswith("not a statement.")


def test_a_candidate_that_holds_lists_is_passed_over(db, tmp_path):
    db.execute("CREATE TABLE t AS SELECT ARRAY[at] AS updated_at, at FROM good")
    sources = [{"name": "t", "location": "t", "incremental_field": ["updated_at", "at"]}]
    assert db.scan(tmp_path, sources)["t"]["freshness_status"] == "fresh"
