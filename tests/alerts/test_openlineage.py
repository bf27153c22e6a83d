"""The openlineage sink: the official client posts to a receiver on loopback."""

import json
import logging
import subprocess
import sys
import time

import pytest
from openlineage.client.event_v2 import InputDataset, Job, Run, RunEvent, RunState
from openlineage.client.facet_v2 import data_quality_assertions_dataset as quality
from openlineage.client.facet_v2 import data_quality_metrics_input_dataset as metrics
from openlineage.client.facet_v2 import processing_engine_run
from openlineage.client.serde import Serde

from sqlfresh.alerts import catalogs
from sqlfresh.alerts.sinks.openlineage import OpenLineage
from tests.support import clock
from tests.support.postgres import execute
from tests.support.receiver import Receiver, receiving
from tests.support.servers import free_port
from tests.support.shop import MAX_AGE_6H

API_KEY = "the-key-0f-the-catalog"
FACETS = {
    "dataQualityAssertions": quality.DataQualityAssertionsDatasetFacet,
    "dataQualityMetrics": metrics.DataQualityMetricsInputDatasetFacet,
    "processing_engine": processing_engine_run.ProcessingEngineRunFacet,
}


def source(name, **keys):
    return {"name": name, "location": name, "freshness": MAX_AGE_6H, **keys}


def parse_facets(documents):
    facets = {}
    for name, document in documents.items():
        fields = {key: value for key, value in document.items() if not key.startswith("_")}
        if "assertions" in fields:
            fields["assertions"] = [quality.Assertion(**each) for each in fields["assertions"]]
        facets[name] = FACETS[name](**fields, producer=document["_producer"])
    return facets


def parse_event(document):
    """Rebuild an event from the client's types, which refuse unknown, missing and bad fields."""
    event = RunEvent(
        eventType=RunState(document["eventType"]),
        eventTime=document["eventTime"],
        producer=document["producer"],
        run=Run(document["run"]["runId"], parse_facets(document["run"]["facets"])),
        job=Job(**document["job"]),
        inputs=[
            InputDataset(
                dataset["namespace"],
                dataset["name"],
                facets=parse_facets(dataset["facets"]),
                inputFacets=parse_facets(dataset["inputFacets"]),
            )
            for dataset in document["inputs"]
        ],
    )
    assert Serde.to_dict(event) == document
    return event


def completed(receiver):
    events = map(parse_event, receiver.accepted)
    return [event for event in events if event.eventType == RunState.COMPLETE]


def assertions_of(dataset):
    return dataset.inputFacets["dataQualityAssertions"].assertions


def statuses(event):
    """Map each dataset's name to its assertions' statuses, by the kind of check."""
    return {
        dataset.name: {each.assertion: each.status for each in assertions_of(dataset)}
        for dataset in event.inputs
    }


@pytest.fixture
def sink(shop, receiver):
    """The keys of the shop's only sink. The shop has one source, loaded at hour 0."""
    keys = {"type": "openlineage", "url": f"http://{receiver.address}", "api_key": API_KEY}
    shop.configure(source("orders"), sinks=[keys])
    shop.load("orders", at=0)
    return keys


def test_only_a_check_that_passed_is_a_success(shop, sink, receiver):
    shop.configure(
        source("fresh", volume={"min_rows": 1}),
        source("short", volume={"min_rows": 2}),
        source("late", freshness={"max_age": "6h", "warn_after": "10m"}),
        source("orders"),
        source("empty"),
        source("missing", volume={"min_rows": 1}),
        {"name": "unchecked", "location": "unchecked"},
    )
    for table in ("fresh", "short", "late", "unchecked"):
        shop.load(table, at=11)
    shop.execute("CREATE TABLE empty (at)")
    assert shop.scan(now=12).notices == ()

    start, end = map(parse_event, receiver.accepted)
    assert (start.eventType, start.run.runId) == (RunState.START, end.run.runId)
    assert (end.job.namespace, end.job.name) == ("sqlfresh", "scan")
    assert statuses(end) == {
        "main.fresh": {"freshness": "pass", "volume": "pass"},
        "main.short": {"freshness": "pass", "volume": "fail"},
        "main.late": {"freshness": "fail"},
        "main.orders": {"freshness": "fail"},
        "main.empty": {"freshness": "skip"},
        "main.missing": {"freshness": "error", "volume": "error"},
        "main.unchecked": {},
    }
    by_name = {each.name: each for dataset in end.inputs for each in assertions_of(dataset)}
    successes = {name for name, each in by_name.items() if each.success}
    assert successes == {"fresh.freshness", "fresh.volume", "short.freshness"}
    stale, late = by_name["orders.freshness"], by_name["late.freshness"]
    assert (stale.severity, stale.expected, stale.actual) == ("error", "6h", "12h")
    assert (late.severity, late.params["verdict"]) == ("warn", "warning")
    assert by_name["fresh.volume"].description is None
    assert "1 row" in by_name["short.volume"].description
    measured = end.inputs[0].inputFacets["dataQualityMetrics"]
    assert (measured.rowCount, measured.lastUpdated[11:]) == (1, "11:00:00Z")
    assert receiver.paths == ["/api/v1/lineage"] * 2
    assert receiver.requests[0][0]["authorization"] == f"Bearer {API_KEY}"


def test_every_scan_is_reported_even_while_muted(shop, sink, receiver):
    shop.scan(now=1)
    with shop.open() as project:
        project.mute("orders", reason="Moving", since=clock.at(2), duration="9000d")
    for hour in (2, 12, 13, 5):  # the last is older than what is stored, and says nothing of now
        shop.scan(now=hour)
    reported = [statuses(event)["main.orders"]["freshness"] for event in completed(receiver)]
    assert reported == ["pass", "pass", "fail", "fail"]
    assert len({event.run.runId for event in completed(receiver)}) == 4


def test_two_sources_of_one_table_are_one_dataset(shop, sink, receiver):
    strict = source("strict", location="main.ORDERS", freshness={"max_age": "1h"})
    shop.configure(source("orders"), strict)
    shop.scan(now=3)
    (dataset,) = completed(receiver)[0].inputs
    outcomes = [(each.name, each.success) for each in assertions_of(dataset)]
    assert outcomes == [("orders.freshness", True), ("strict.freshness", False)]


def test_a_discovered_table_keeps_its_name_when_it_cannot_be_read(
    shop, sink, receiver, postgres, pg_url
):
    database = pg_url.rpartition("/")[2]
    execute(pg_url, "CREATE SCHEMA raw")
    for table in ("a", "b"):
        execute(pg_url, f"CREATE TABLE raw.{table} AS SELECT timestamptz '{clock.at(0)}' AS at")
    pattern = {"name": "raw", "discover": "raw.*", "freshness": MAX_AGE_6H}
    shop.configure(pattern, connections={"w": {"url": pg_url}})
    shop.scan(now=1)
    execute(pg_url, "DROP TABLE raw.b")
    shop.scan(now=2)
    execute(postgres.url(), f"DROP DATABASE {database} WITH (FORCE)")
    shop.scan(now=3)
    events = completed(receiver)
    assert [statuses(event) for event in events] == [
        {f"{database}.raw.a": {"freshness": a}, f"{database}.raw.b": {"freshness": b}}
        for a, b in [("pass", "pass"), ("pass", "error"), ("error", "error")]
    ]
    namespaces = {dataset.namespace for event in events for dataset in event.inputs}
    assert namespaces == {f"postgres://127.0.0.1:{postgres.port}"}


def test_a_bare_name_is_reported_in_the_schema_where_it_was_found(shop, sink, receiver, pg_url):
    database = pg_url.rpartition("/")[2]
    execute(pg_url, f"CREATE SCHEMA raw; ALTER DATABASE {database} SET search_path = raw")
    execute(pg_url, f"CREATE TABLE orders AS SELECT timestamptz '{clock.at(0)}' AS at")
    shop.configure(source("orders"), connections={"w": {"url": pg_url}})
    shop.scan(now=1)
    execute(pg_url, "DROP TABLE orders")
    shop.scan(now=2)
    assert [list(statuses(e)) for e in completed(receiver)] == [[f"{database}.raw.orders"]] * 2


def test_a_source_with_no_table_goes_by_its_own_name(shop, sink, receiver):
    shop.configure({"name": "job", "time_query": "SELECT max(at) FROM orders"})
    shop.scan(now=1)
    (dataset,) = completed(receiver)[0].inputs
    assert (dataset.namespace, dataset.name) == ("sqlfresh", "job")


def test_select_applies_and_takes_nothing_from_a_fallback(shop, sink, receiver):
    fallback = {"type": "file", "path": "alerts.jsonl", "fallback": True}
    shop.configure(source("orders"), source("b"), sinks=[sink | {"select": "orders"}, fallback])
    shop.load("b", at=0)
    shop.scan(now=12)
    assert list(statuses(completed(receiver)[0])) == ["main.orders"]
    assert shop.sent_summary() == [("orders", "stale"), ("b", "stale")]


def test_an_outage_keeps_only_the_latest_checks_of_each_part(shop, sink, receiver):
    shop.configure(source("orders"), source("b"))
    shop.load("b", at=0)
    receiver.answer = lambda document: 503
    for hour in (1, 2, 12):
        (notice,) = shop.scan(now=hour, select="orders").notices
        assert "it answered HTTP 503. The next scan will send what is left." in notice
    assert len(receiver.requests) == 3
    receiver.answer = lambda document: 200
    assert shop.scan(now=3, select="b").notices == ()
    assert [statuses(event) for event in completed(receiver)] == [
        {"main.orders": {"freshness": "fail"}},
        {"main.b": {"freshness": "pass"}},
    ]


def test_a_catalog_that_takes_one_run_a_scan_gets_all_in_turn(shop, sink, receiver, monkeypatch):
    monkeypatch.setattr(catalogs, "_DATASETS_PER_RUN", 1)
    shop.configure(*map(source, "abc"))
    for hour in (1, 2, 3):
        receiver.answer = lambda _, most=2 * hour: 200 if len(receiver.accepted) < most else 429
        shop.scan(now=hour)
    assert [list(statuses(e)) for e in completed(receiver)] == [["main.a"], ["main.b"], ["main.c"]]


def test_with_no_store_it_is_sent_at_once(shop, sink, receiver):
    shop.config["store"] = "none"
    shop.scan(now=1)
    assert statuses(completed(receiver)[0]) == {"main.orders": {"freshness": "pass"}}


def test_a_scan_that_cannot_be_stored_is_not_reported(shop, sink, receiver):
    shop.scan(now=1)
    shop.refuse_store_writes()
    assert shop.scan(now=2).failures
    assert len(completed(receiver)) == 1


@pytest.mark.parametrize("trouble", ["HTTP 401", "Connection refused"])
def test_secrets_reach_no_output_log_or_store(shop, sink, receiver, cli, caplog, trouble):
    address = receiver.address if trouble == "HTTP 401" else f"127.0.0.1:{free_port()}"
    sink["url"] = f"http://{address}/T0KEN"
    receiver.answer = lambda document: 401
    shop.write_config()
    with caplog.at_level(logging.DEBUG):
        output = cli("scan", cwd=shop.folder).output + cli("sinks", "test", cwd=shop.folder).output
    assert output.count(trouble) == 2
    stored = (shop.folder / ".sqlfresh/history.db").read_bytes().decode("latin-1")
    assert "main.orders" in stored
    for text in (output, caplog.text, stored, repr(shop.open().settings)):
        assert API_KEY not in text
        assert "T0KEN" not in text


def test_an_answer_that_never_ends_is_cut_off(shop, sink, receiver, monkeypatch):
    monkeypatch.setattr(OpenLineage, "timeout", 0.3)
    receiver.trickles, started = True, time.monotonic()
    assert "it did not answer in time" in shop.scan(now=1).notices[0]
    assert time.monotonic() - started < 5


def test_a_redirect_to_a_login_page_is_no_delivery(shop, sink):
    class Redirecting(Receiver):
        def __init__(self):
            super().__init__()

            class Handler(self.RequestHandlerClass):
                def end_headers(self):
                    self.send_header("location", "/login")
                    super().end_headers()

            self.RequestHandlerClass = Handler
            self.answer = lambda document: 302 if document else 200

    with receiving(Redirecting) as server:
        sink["url"] = server.url
        assert "it answered HTTP 302" in shop.scan(now=1).notices[0]


@pytest.mark.parametrize("path", ["/openapi/openlineage", "/openapi/openlineage/api/v1/lineage/"])
def test_sinks_test_sends_a_run_with_no_datasets(shop, sink, receiver, cli, path):
    sink |= {"url": sink["url"] + path, "api_key": f"{API_KEY}\n"}
    shop.write_config()
    outcome = cli("sinks", "test", "--format", "json", cwd=shop.folder)
    assert json.loads(outcome.stdout)[0]["sent"]
    (event,) = completed(receiver)
    assert (event.job.name, event.inputs) == ("sink_test", [])
    assert set(receiver.paths) == {"/openapi/openlineage/api/v1/lineage"}


@pytest.mark.parametrize(
    ("keys", "code", "message"),
    [
        ({"url": "marquez:5000"}, 2, "The url of an openlineage sink must start with https://"),
        ({"api_key": f"{API_KEY}\nmore"}, 2, "must be one line of ASCII"),
        ({"api_key": "${NO_SUCH_KEY}"}, 2, "NO_SUCH_KEY"),
        ({"secret": API_KEY}, 2, "is not for a sink of type openlineage"),
        ({"type": "webhook"}, 2, "is not for a sink of type webhook"),
        ({"alert_after": "1h"}, 0, "has no effect, as a catalog gets the checks of each scan"),
        ({"select": "oders"}, 0, "Did you mean 'orders'?"),
    ],
)
def test_validate_names_a_mistake(shop, sink, receiver, cli, keys, code, message):
    sink |= keys
    shop.write_config()
    outcome = cli("validate", cwd=shop.folder)
    assert (outcome.exit_code, message in outcome.output) == (code, True), outcome.output
    assert API_KEY not in outcome.output
    assert receiver.requests == []


def test_a_missing_extra_is_named(shop, sink, cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "openlineage", None)
    shop.write_config()
    outcome = cli("validate", cwd=shop.folder)
    assert (outcome.exit_code, "needs the 'openlineage' extra" in outcome.stderr) == (2, True)


def test_the_client_is_imported_only_to_send(shop, sink):
    shop.write_config()
    code = "import sys, sqlfresh; sqlfresh.load().scan(record=False); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=shop.folder, text=True)
    assert "sqlfresh.alerts.sinks.openlineage" in loaded.split()
    assert {"openlineage", "requests", "httpx"}.isdisjoint(loaded.split())
