"""A real client against the real process, on the demo's month of history."""

import json
import sqlite3
import sys
from contextlib import closing
from urllib.parse import quote

import jsonschema
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support.servers import wait_until
from tests.support.service import serving

ODD = 'a/b "ü"?\\#'
BROKEN_LINE = "two\nlines"
# Says that it has begun, and ends only when it is let.
BUILD = (
    "import pathlib, time; pathlib.Path('began').touch()\n"
    "while not pathlib.Path('go').exists(): time.sleep(0.02)"
)


@pytest.fixture(scope="module")
def folder(demo_copy):
    return demo_copy(
        sources=[
            {"name": name, "location": "orders"}
            for name in (ODD, BROKEN_LINE, "spare", "unlimited")
        ]
        + [{"name": "gone", "location": "gone"}],
        artifacts=[
            {"name": "slow", "sources": ["crm"], "build": [sys.executable, "-c", BUILD]},
            {"name": "quick", "sources": ["ledger"], "build": [sys.executable, "-c", ""]},
            {"name": "broken", "sources": ["gone"]},
        ],
    )


@pytest.fixture(scope="module")
def client(folder):
    with serving(folder) as served, served.client() as client:
        assert client.post("/v1/batch-runs").status_code == 201
        yield client
        (folder / "go").touch()


def test_the_latest_run_is_the_scans_own_document(client):
    made = client.post("/v1/batch-runs").json()
    assert client.get("/v1/batch-runs/latest").json() == made
    assert client.get(f"/v1/batch-runs/{made['run_id']}").json() == made
    statuses = {result["name"]: result["freshness_status"] for result in made["health"]["sources"]}
    assert (statuses["crm"], statuses["orders"], statuses["gone"]) == ("stale", "fresh", "error")


def test_a_scan_of_a_part_leaves_the_others_as_they_were(client):
    part = client.post("/v1/batch-runs", json={"select": ["orders"]}).json()
    assert [result["name"] for result in part["health"]["sources"]] == ["orders"]
    current = {result["name"]: result for result in client.get("/v1/sources").json()["items"]}
    assert {"spare", "gone", "ledger"} < current.keys()
    assert current["crm"]["freshness_status"] == "stale"
    assert '<h1 class="marked stale"' in client.get("/").text
    assert 'sqlfresh_source_status{source="crm",status="stale"} 1' in client.get("/metrics").text


@pytest.mark.parametrize(
    "path", ["batch-runs", "sources", "sources/crm/history", "events", "incidents", "checks"]
)
def test_pages_add_up_to_the_whole_list(client, path):
    path = f"/v1/{path}"
    whole = client.get(path, params={"limit": 1000}).json()
    size, paged, offset = len(whole["items"]) // 3 + 1, [], 0
    while offset is not None:
        page = client.get(path, params={"limit": size, "offset": offset}).json()
        paged, offset = paged + page["items"], page["next_offset"]
    assert len(paged) > size
    assert (paged, None) == (whole["items"], whole["next_offset"])


def test_events_are_filtered(client):
    query = {"source": "crm", "type": "source.freshness.stale", "since": "2020-01-01"}
    [event] = client.get("/v1/events", params=query).json()["items"]
    assert event["result"]["freshness_status"] == "stale"
    assert client.get("/v1/events", params={"since": "2999-01-01"}).json()["items"] == []


def test_incidents_are_filtered(client):
    [incident] = client.get("/v1/incidents", params={"source": "crm", "open": True}).json()["items"]
    assert [state["freshness_status"] for state in incident["states"]] == ["warning", "stale"]
    assert client.get("/v1/incidents", params={"source": "orders"}).json()["items"][0]["ended_at"]
    assert not client.get("/v1/incidents?source=orders&open=true").json()["items"]


def test_a_mute_shows_at_once_and_can_be_ended(client):
    muted = 'sqlfresh_source_muted{source="spare"} 1'
    made = client.post("/v1/mutes", json={"select": ["spare"], "duration": "2h", "reason": "Why"})
    [mute] = made.json()["mutes"]
    assert (made.status_code, mute["selector"], mute["reason"]) == (201, "spare", "Why")
    assert mute in client.get("/v1/mutes").json()["items"]
    assert muted in client.get("/metrics").text
    assert client.delete(f"/v1/mutes/{mute['id']}").status_code == 200
    assert mute["id"] not in [listed["id"] for listed in client.get("/v1/mutes").json()["items"]]
    assert mute["id"] in [
        listed["id"] for listed in client.get("/v1/mutes?past=true").json()["items"]
    ]
    assert muted not in client.get("/metrics").text


def test_service_levels_and_lineage(client):
    levels = {level["name"]: level for level in client.get("/v1/sla").json()["items"]}
    assert levels["crm"]["stale_seconds"] > 5 * 3600
    assert "sales" in [level["name"] for level in client.get("/v1/sla?by=tag").json()["items"]]
    assert client.get("/v1/lineage/slow/why").json()["causes"] == ["crm"]
    assert "slow" in [node["name"] for node in client.get("/v1/lineage/crm/impact").json()["items"]]


def test_any_name_can_be_asked_for(client):
    history = client.get(f"/v1/sources/{quote(ODD, safe='')}/history").json()
    assert {result["name"] for result in history["items"]} == {ODD}


def test_a_second_active_check_is_a_conflict(client):
    first = client.post("/v1/checks", json={"source": "spare", "max_age": "6h", "coverage": 1})
    assert (first.status_code, first.json()["max_age_seconds"]) == (201, 21600)
    second = client.post("/v1/checks", json={"source": "spare", "max_age": "2d"})
    assert second.status_code == 409
    assert f"check {first.json()['id']}" in second.json()["detail"]
    draft = client.post("/v1/checks", json={"source": "spare", "max_age": "2d", "state": "draft"})
    address = f"/v1/checks/{draft.json()['id']}"
    assert client.patch(address, json={"state": "active"}).status_code == 409
    assert client.patch(address, json={"warn_after": "1d"}).json()["state"] == "draft"
    assert client.post("/v1/checks", json={"source": "crm", "max_age": "2d"}).status_code == 409


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"filter": "region = 'eu'"}, "judges the whole source"),
        ({"coverage": 0.9}, "coverage can only be 1"),
        ({"max_age": 24}, "has no unit"),
        ({"max_age": None}, "needs a max_age"),
        ({"warn_after": "7h"}, "must be less than max_age"),
        ({"source": "unlimted"}, "Did you mean 'unlimited'?"),
        ({"time_query": "SELECT 1"}, "time_query: this request takes no such key"),
        ({"state": "on"}, "'draft', 'active' or 'archived'"),
        ({"source": "\ud800"}, "source"),
    ],
)
def test_a_wrong_check_is_refused_with_its_cause(client, body, cause):
    content = json.dumps({"source": "unlimited", "max_age": "6h", **body})
    reply = client.post("/v1/checks", content=content, headers={"Content-Type": "application/json"})
    assert reply.status_code == 422
    assert cause in reply.json()["detail"]


def test_an_edited_learned_check_becomes_authored(client):
    [learned] = client.get("/v1/checks", params={"source": "web_sessions"}).json()["items"]
    edited = client.patch(f"/v1/checks/{learned['id']}", json={"max_age": "1h"})
    assert (learned["origin"], edited.json()["origin"]) == ("learned", "authored")
    assert client.patch(f"/v1/checks/{learned['id']}", json={"filter": "x"}).status_code == 422
    run = client.post("/v1/batch-runs", json={"select": ["web_sessions"]}).json()
    assert run["health"]["sources"][0]["check_origin"] == "authored"


def test_ask_answers_before_its_rebuild_ends(client, folder):
    answer = client.post("/v1/artifacts/slow/ask").json()
    assert (answer["recommendation"], answer["building"]) == ("no_context", True)
    wait_until((folder / "began").exists)
    assert not client.get("/v1/artifacts/slow/freshness").json()["fresh"]
    (folder / "go").touch()
    wait_until(lambda: client.get("/v1/artifacts/slow/freshness").json()["fresh"])


def test_a_sweep_and_a_notice_rebuild(client, folder):
    def built_at():
        report = client.get("/v1/artifacts/quick/freshness").json()
        return report["fresh"] and not report["building"] and report["computed_at"]

    (folder / "go").touch()
    actions = {
        artifact["name"]: artifact["action"]
        for artifact in client.post("/v1/sweep").json()["artifacts"]
    }
    assert (actions["quick"], actions["broken"]) == ("started", "failed")
    first = wait_until(built_at)
    [outcome] = client.post("/v1/sources/ledger/notify-data-change").json()["artifacts"]
    assert outcome["name"] == "quick"
    assert wait_until(built_at) != first


@pytest.mark.parametrize(
    ("verb", "path", "content", "status", "cause"),
    [
        ("GET", "/v1/batch-runs/nope", None, 404, "No stored run"),
        ("GET", "/v1/sources/crn/history", None, 404, "No source is named"),
        ("GET", "/v1/sources/%00/history", None, 404, "No source is named"),
        ("GET", "/v1/artifacts/nope/freshness", None, 404, "nope"),
        ("GET", "/v1/artifacts/broken/freshness", None, 502, "could not be read"),
        ("GET", "/v1/events?limit=0", None, 422, "limit: this must be at least 1."),
        ("GET", "/v1/events?limit=x", None, 422, "limit: this must be a whole number."),
        ("GET", "/v1/events?since=x", None, 422, "since: this must be an instant"),
        ("GET", "/v1/sla?by=x", None, 422, "by: this must be 'source', 'owner' or 'tag'."),
        ("GET", "/pages/nope", None, 404, "no page 'nope'"),
        ("GET", "/pages/incident?name=%00", None, 404, "No stored incident"),
        ("GET", "/pages/levels.csv?from=x", None, 422, "not a day"),
        ("GET", "/v1/events?since=0001-01-01", None, 422, "not an instant"),
        ("PATCH", "/v1/checks/999", "{}", 404, "No check has the id"),
        ("GET", "/v1/incidents?source=crn", None, 404, "No source is named"),
        ("POST", "/v1/forget", '{"select": []}', 422, "select: give at least 1."),
        ("POST", "/v1/mutes", '{"select": ["crm"], "reason": "x"}', 422, "end"),
        ("POST", "/v1/mutes", '{"select":["crn"],"reason":"x","duration":"1h"}', 422, "'crn'"),
        ("DELETE", "/v1/mutes/999", None, 404, "999"),
        ("GET", "/v1/sla?month=March", None, 422, "March"),
        ("GET", "/v1/lineage/crn/impact", None, 404, "'crn'"),
        ("POST", "/v1/checks", "{", 422, "JSON object"),
        ("POST", "/v1/batch-runs", '{"select": ["nope"]}', 422, "No source matches"),
    ],
)
def test_refusals_name_their_cause(client, verb, path, content, status, cause):
    headers = {"Content-Type": "application/json"}
    reply = client.request(verb, path, content=content, headers=headers)
    assert (reply.status_code, cause in reply.json()["detail"]) == (status, True), reply.text


def test_metrics_parse_and_leave_out_what_is_unknown(client):
    samples = {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(client.get("/metrics").text)
        for sample in family.samples
    }
    assert samples["sqlfresh_source_age_seconds", "crm"] > 30 * 3600
    assert samples["sqlfresh_source_status", ODD, "unchecked"] == 1
    assert samples["sqlfresh_sources", "error"] == 1
    assert ("sqlfresh_source_age_seconds", "countries") not in samples
    assert samples["sqlfresh_source_unconfirmed", "orders"] == 0
    assert samples["sqlfresh_alarm", "scans_overdue"] == 0
    scanned = samples["sqlfresh_source_scanned_timestamp_seconds", "crm"]
    assert samples["sqlfresh_last_scan_timestamp_seconds",] >= scanned


def test_a_refresh_sends_nothing_if_nothing_has_changed(client):
    first = client.get("/pages/overview")
    known = {"If-None-Match": first.headers["ETag"]}
    assert first.headers["Content-Encoding"] == "gzip"
    assert client.get("/pages/overview", headers=known).status_code == 304
    client.post("/v1/batch-runs", json={"select": ["crm"]})
    assert client.get("/pages/overview", headers=known).status_code == 200


def test_every_reply_has_exactly_the_keys_that_openapi_gives(client):
    document = client.get("/openapi.json").json()
    for shape in document["components"]["schemas"].values():
        if "properties" in shape:
            shape |= {"additionalProperties": False, "required": list(shape["properties"])}
    run_id = client.get("/v1/batch-runs/latest").json()["run_id"]
    paths = [path for path, verbs in document["paths"].items() if "get" in verbs and "v1" in path]
    assert len(paths) == 13
    for path in paths:
        name = "daily_revenue" if "artifacts" in path else "crm"
        content = document["paths"][path]["get"]["responses"]["200"]["content"]
        schema = content["application/json"]["schema"] | {"components": document["components"]}
        jsonschema.validate(client.get(path.format(run_id=run_id, name=name)).json(), schema)


def test_a_store_that_fails_is_a_503_and_no_empty_list(demo_copy):
    folder = demo_copy()
    with serving(folder) as served, served.client() as client:
        with closing(sqlite3.connect(folder / ".sqlfresh/history.db")) as store:
            store.execute("DROP TABLE sqlfresh_results")
        for path in ("/v1/sources", "/metrics", "/"):
            assert client.get(path).status_code == 503
        scan = client.post("/v1/batch-runs")
        assert (scan.status_code, "could not be written" in scan.json()["detail"]) == (503, True)
        (folder / ".sqlfresh/history.db").write_bytes(b"not a database" * 100)
        scan = client.post("/v1/batch-runs")
        assert (scan.status_code, "not a database" in scan.json()["detail"]) == (503, True)
        assert "<strong>The store can't be read" in client.get("/").text
        assert client.get("/healthz").status_code == 200


def test_a_name_with_a_line_break_is_found_in_a_route(client):
    assert client.get(f"/v1/sources/{quote(BROKEN_LINE, safe='')}/history").json()["items"]


def test_ending_a_mute_twice_leaves_its_time_muted(client):
    body = {"select": ["crm"], "reason": "Moving", "since": "2020-01-01", "until": "2999-01-01"}
    (mute,) = client.post("/v1/mutes", json=body).json()["mutes"]

    def is_stored():
        return mute["id"] in [row["id"] for row in client.get("/v1/mutes?past=1").json()["items"]]

    replies = [client.delete(f"/v1/mutes/{mute['id']}").json()["mutes"] for _ in range(2)]
    assert (list(map(len, replies)), is_stored()) == ([1, 0], True)
    client.delete(f"/v1/mutes/{mute['id']}?delete=true")
    assert not is_stored()
