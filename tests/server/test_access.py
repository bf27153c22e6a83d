"""Keys and roles; and, with no keys, what keeps other sites' pages out."""

import re

import pytest

from tests.support.service import serving

ROLES = ("reader", "operator", "admin")
KEYS = {role: f"{role}-sécret" for role in ROLES}
NEEDED = {
    "GET /v1/batch-runs": "reader",
    "GET /v1/batch-runs/latest": "reader",
    "GET /v1/batch-runs/{run_id}": "reader",
    "GET /v1/sources": "reader",
    "GET /v1/sources/{name}/history": "reader",
    "GET /v1/events": "reader",
    "GET /v1/incidents": "reader",
    "GET /v1/mutes": "reader",
    "GET /v1/sla": "reader",
    "GET /v1/lineage/{name}/impact": "reader",
    "GET /v1/checks": "reader",
    "GET /v1/artifacts/{name}/freshness": "reader",
    "GET /metrics": "reader",
    "POST /v1/batch-runs": "operator",
    "POST /v1/forget": "operator",
    "POST /v1/mutes": "operator",
    "DELETE /v1/mutes/{mute_id}": "operator",
    "GET /v1/lineage/{name}/why": "operator",
    "POST /v1/checks": "operator",
    "PATCH /v1/checks/{check_id}": "operator",
    "POST /v1/artifacts/{name}/ask": "operator",
    "POST /v1/sources/{name}/notify-data-change": "operator",
    "POST /v1/sweep": "admin",
}
_PAGES = "overview source?name=crm incidents incident?name=x levels levels.csv replay?name=crm"
PANES = {f"GET /pages/{page}": "reader" for page in _PAGES.split()}


@pytest.fixture(scope="module")
def locked(demo_copy):
    keys = [{"key": key, "role": role} for role, key in KEYS.items()]
    with serving(demo_copy(server={"api_keys": keys})) as served:
        yield served
        assert "cret" not in served.log


@pytest.fixture(scope="module")
def keyless(demo_copy):
    with serving(demo_copy()) as served, served.client() as client:
        yield client


def test_the_table_of_roles_covers_every_route(locked):
    with locked.client() as client:
        paths = client.get("/openapi.json").json()["paths"]
    routes = {f"{verb.upper()} {path}" for path, verbs in paths.items() for verb in verbs}
    assert routes == {*NEEDED, "GET /healthz"}


@pytest.mark.parametrize(("route", "needed"), (NEEDED | PANES).items())
def test_each_route_needs_its_role(locked, route, needed):
    def status(key):
        with locked.client(key) as client:
            return client.request(*re.sub("{.*}", "x", route).split(), json={}).status_code

    assert [status(key) for key in (None, "wrong", KEYS["admin"][:-1])] == [401] * 3
    for rank, role in enumerate(ROLES):
        expected = {403} if rank < ROLES.index(needed) else {200, 201, 404, 422}
        assert status(KEYS[role]) in expected


def test_what_needs_no_key_holds_no_data(locked):
    with locked.client() as client:
        for path in ("/", "/healthz", "/openapi.json"):
            reply = client.get(path, headers={"Host": "fresh.example.com"})
            assert (reply.status_code, "web_sessions" in reply.text) == (200, False)


@pytest.mark.parametrize("chunked", [False, True])
def test_an_oversized_body_is_refused(keyless, chunked):
    def post(size):
        body = b'{"select": ["crm"]}'.ljust(size)
        content = iter([body[:500_000], body[500_000:]]) if chunked else body
        headers = {"Content-Type": "application/json"}
        return keyless.post("/v1/batch-runs", content=content, headers=headers)

    assert post(1_000_000).status_code == 201
    assert (post(1_000_001).status_code, "1 MB" in post(1_000_001).text) == (413, True)


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Host": "other.example"},
        {"Host": "127.0.0.1.other.example", "Origin": "http://127.0.0.1.other.example"},
    ],
    ids=str,
)
def test_other_sites_can_neither_act_nor_read(keyless, headers):
    before = keyless.get("/v1/batch-runs").json()
    assert keyless.post("/v1/batch-runs", headers=headers).status_code == 403
    reply = keyless.get("/v1/batch-runs/latest", headers=headers)
    assert (reply.status_code, "crm" in reply.text) == (403, False)
    assert keyless.get("/v1/batch-runs").json() == before


def test_its_own_pages_and_links_to_it_work(keyless):
    own = {"Host": "localhost:9", "Origin": "http://localhost:9", "Sec-Fetch-Site": "same-origin"}
    assert keyless.post("/v1/sweep", headers=own).status_code == 200
    assert keyless.get("/", headers={"Sec-Fetch-Site": "cross-site"}).status_code == 200
    assert keyless.get("/", headers={"Host": "other.example"}).status_code == 403
