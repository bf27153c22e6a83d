"""Snowflake's own traps and logins, through the real connector."""

from datetime import timedelta

import pytest

import sqlfresh
from sqlfresh.errors import ConfigError
from tests.support.backends import NOW
from tests.support.standins import (
    OLD,
    RECENT,
    after,
    emptied,
    outcome_of,
    outcomes,
    recording,
    scan,
    scan_one,
    snowflake,
    write_config,
)
from tests.support.standins.base import HANG, UNAVAILABLE, RefusalError, other_key, pem

CLIENT = {"oauth_client_id": snowflake.CLIENT_ID, "oauth_client_secret": snowflake.CLIENT_SECRET}


@pytest.fixture
def server():
    server = emptied(snowflake.Snowflake)
    server.add("raw.orders", modified=RECENT)
    return server


def many(server, count, **details):
    for n in range(count):
        server.add(f"raw.t{n}", modified=RECENT, **details)
    return {f"t{n}": f"raw.t{n}" for n in range(count)}


def test_an_alter_refreshes_a_table_only_where_there_is_no_history(server, tmp_path):
    table = server.add("raw.orders", modified=OLD)
    config = write_config(tmp_path, server, {"it": "raw.orders"}, store="sqlite:///history.db")

    def recorded(now):
        with sqlfresh.load(config) as project:
            (result,) = project.scan(now=now, record=True).results
        return result.freshness_status, result.modified_at

    assert recorded(OLD + timedelta(hours=1)) == ("fresh", OLD)
    table.modified = RECENT
    assert recorded(RECENT) == recorded(RECENT + timedelta(minutes=1)) == ("stale", OLD)
    table.write(RECENT, [1])
    assert recorded(NOW) == ("fresh", RECENT)
    alone = scan_one(tmp_path, server, "raw.orders")
    assert (alone.freshness_status, alone.caveats) == ("fresh", ("may_be_too_new",))


def test_the_token_outlasts_a_failed_read_and_a_new_row_count_outranks_it(server, tmp_path):
    table = server.add("raw.orders", modified=OLD)
    scan_at = recording(tmp_path, server, {"it": "raw.orders"})
    scan_at(1)
    server.inject("^SHOW", RefusalError("denied"))  # so that LAST_ALTERED is read in every scan
    server.inject("information_schema", RefusalError("denied"), times=1)
    assert scan_at(2)["it"].reason == "denied"
    for hour in (72, 80):
        table.alter(after(hour - 0.1))
        altered = scan_at(hour)["it"]
        assert (altered.freshness_status, altered.modified_at) == ("stale", OLD)
    table.rows, table.modified = [[1], [2]], after(81.5)
    assert scan_at(82)["it"].modified_at == after(81.5)


@pytest.mark.parametrize("sources", [{}, {"gone": "raw.gone"}], ids=["alone", "beside a missing"])
@pytest.mark.parametrize("before", ["LAST_CHANGE", "information_schema"])
def test_a_write_during_a_scan_is_not_lost(server, tmp_path, before, sources):
    table = server.add("raw.orders", modified=OLD)
    config = write_config(tmp_path, server, {"it": "raw.orders"} | sources, store="sqlite:///h.db")

    def update():
        table.write(RECENT, [1])

    with sqlfresh.load(config) as project:
        project.scan(now=OLD + timedelta(hours=1), record=True)
        table.write(OLD)  # so that the next scan reads its time
        server.inject(f"{before}(?!.*GONE)" if before == "LAST_CHANGE" else before, update, times=1)
        project.scan(now=RECENT, record=True)
        results = {result.name: result for result in project.scan(now=NOW, record=True).results}
    assert results["it"].modified_at == RECENT


def watching(tmp_path, server, sources):
    """A function that records a scan by `read_from: changes`, so many minutes after OLD."""
    watched = {name: keys | {"read_from": "changes"} for name, keys in sources.items()}
    config = write_config(tmp_path, server, watched, store="sqlite:///history.db")

    def scan_at(minutes):
        with sqlfresh.load(config) as project:
            report = project.scan(now=OLD + timedelta(minutes=minutes), record=True)
        return {result.name: result for result in report.results}

    return scan_at


def test_changes_leave_a_suspended_warehouse_suspended(server, tmp_path):
    orders, users = (server.add(name, modified=OLD) for name in ("raw.orders", "users.bare"))
    server.add("public.bare", modified=OLD)
    for kind in ("view", "external", "hybrid"):
        server.add(f"raw.{kind}", kind=kind)
    sources = {"raw": {"discover": "raw.*"}, "bare": {"location": "bare"}}
    sources["users"] = {"location": "db.users.bare", "volume": {"min_rows": 1}}
    scan_at = watching(tmp_path, server, sources | {"gone": {"location": "raw.gone"}})

    first = scan_at(10)
    assert (first["users"].signal, first["users"].modified_at) == ("changes", OLD)
    assert not server.suspended
    server.suspended = True

    scan_at(400)
    orders.write(OLD + timedelta(minutes=405), [1])
    users.modified = OLD + timedelta(minutes=405)  # an ALTER
    results = scan_at(410)
    assert outcomes(results) == {
        "raw.orders": "fresh",
        "users": "stale",
        "bare": "stale",
        "gone": "missing_table",
        **dict.fromkeys(["raw.view", "raw.external", "raw.hybrid"], "no_time_source"),
    }
    assert results["raw.orders"].modified_at == OLD + timedelta(minutes=400)
    assert results["users"].row_count == 1

    orders.token, orders.rows = orders.token + 1, []
    users.token -= 1  # an older table was swapped in
    results = outcomes(scan_at(420))
    assert (results["raw.orders"], results["users"]) == ("empty", "stale")
    assert server.suspended


def test_changes_in_a_schema_that_is_too_large_to_show(server, tmp_path):
    server.max_tables = 3
    sources = {name: {"location": location} for name, location in many(server, 5).items()}
    scan_at = watching(tmp_path, server, sources)
    assert set(outcomes(scan_at(3 * 24 * 60)).values()) == {"fresh"}


@pytest.mark.parametrize(
    ("fault", "reason"), [("denied", "denied"), ("no_warehouse", "query_failed")]
)
def test_a_refused_token_is_an_error_under_changes(server, tmp_path, fault, reason):
    server.inject("LAST_CHANGE", RefusalError(fault))
    result = watching(tmp_path, server, {"it": {"location": "raw.orders"}})(0)["it"]
    assert (result.reason, "refused the commit token" in result.message) == (reason, True)


def test_a_sources_zone_is_the_sessions_for_its_sql_alone(server, tmp_path):
    server.add("raw.orders", columns={"AT": "TIMESTAMP_NTZ"}, rows=[["2026-03-10 11:00"]])
    cast = {"location": "raw.orders", "time_expression": "at::timestamp_ltz"}
    results = scan(
        tmp_path, server, {"tokyo": cast | {"timezone": "Asia/Tokyo"}, "utc": cast}, threads=1
    )
    assert [result.age_seconds for result in results.values()] == [10 * 3600, 3600]


def test_the_version_is_the_token_and_the_creation_time(server, tmp_path):
    def version(**details):
        server.add("raw.orders", **details)
        return scan_one(tmp_path, server, "raw.orders").source_version

    assert version().kind == "commit_token"
    assert version() == version(modified=RECENT)
    assert len({version(), version(token=2), version(created=OLD)}) == 3
    assert version(token=0) is version(token=-1) is version(kind="hybrid") is None


def test_a_token_that_cant_be_read_costs_only_its_own_version(server, tmp_path):
    sources = many(server, 40)
    server.add("raw.t7", modified=RECENT, token=None)
    results = scan(tmp_path, server, sources)
    assert set(outcomes(results).values()) == {"fresh"}
    assert [name for name, result in results.items() if not result.source_version] == ["t7"]


def test_a_role_that_is_refused_every_token_is_not_asked_for_each(server, tmp_path):
    results = scan(tmp_path, server, many(server, 100, token=None))
    assert set(outcomes(results).values()) == {"fresh"}
    assert len(server.statements) <= 20


def test_a_hybrid_tables_count_is_not_trusted(server, tmp_path):
    server.add("raw.orders", kind="hybrid", modified=RECENT, rows=[])
    result = scan_one(tmp_path, server, "raw.orders")
    assert (result.freshness_status, result.row_count) == ("fresh", None)


def test_a_batch_that_is_too_large_is_split(server, tmp_path):
    server.max_tables = 10
    assert set(outcomes(scan(tmp_path, server, many(server, 35))).values()) == {"fresh"}


def test_a_listing_that_is_too_large_goes_schema_by_schema(server, tmp_path):
    server.add("mart.daily", modified=OLD)
    server.inject("^SHOW", RefusalError("too_much"))
    server.inject(r"^SELECT table_name, table_schema", RefusalError("too_much"))
    results = scan(tmp_path, server, {"all": {"discover": "*.*"}, "raw": {"discover": "raw.*"}})
    assert outcomes(results) == {
        "all.mart.daily": "stale",
        "all.raw.orders": "fresh",
        "raw.orders": "fresh",
    }


@pytest.mark.parametrize(
    ("fault", "reason", "words"),
    [
        (RefusalError("no_warehouse"), "query_failed", "Set the connection's warehouse"),
        (RefusalError("no_database"), "query_failed", "set the connection's database"),
        (RefusalError("denied"), "denied", "Insufficient privileges"),
        (RefusalError("timeout"), "timeout", "timeout"),
        (RefusalError("syntax", "words that nobody foresaw"), "query_failed", "foresaw"),
        (HANG, "timeout", "No answer"),
    ],
)
def test_what_no_table_is_to_blame_for_is_not_narrowed_down(server, tmp_path, fault, reason, words):
    server.inject("information_schema", fault)
    results = scan(tmp_path, server, many(server, 50), timeout="2s" if fault == HANG else "60s")
    assert {(result.reason, words in result.message) for result in results.values()} == {
        (reason, True)
    }
    assert sum("information_schema" in sql for sql in server.statements) == 2


def test_names_that_were_made_in_quotes(server, tmp_path):
    server.add(("DB", "raw", 'it\'s \\ "odd"'), modified=OLD)
    server.add(("DB", "RAW", "Mixed"), modified=OLD)
    results = scan(tmp_path, server, {"odd": '"raw"."it\'s \\ ""odd"""', "mixed": "raw.mixed"})
    assert outcomes(results) == {"odd": "stale", "mixed": "stale"}
    assert all(result.source_version for result in results.values())


def test_the_session_is_tagged_and_bounded(server, tmp_path):
    options = server.options() | {"warehouse": "xs", "session_parameters": {"week_start": 1}}
    scan_one(tmp_path, server, "raw.orders", options=options, timeout="45s")
    (login,) = server.logins
    wanted = {"QUERY_TAG": "sqlfresh", "STATEMENT_TIMEOUT_IN_SECONDS": "45", "WEEK_START": "1"}
    assert {key: str(login["SESSION_PARAMETERS"][key]) for key in wanted} == wanted
    assert login["warehouse"] == "xs"


def test_an_internal_error_is_retried(server, tmp_path):
    server.inject("information_schema", RefusalError("internal"), times=1)
    assert scan_one(tmp_path, server, "raw.orders").freshness_status == "fresh"


def test_a_login_is_retried_while_the_service_is_unavailable(server, tmp_path):
    server.inject("LOGIN", UNAVAILABLE, times=2)
    assert scan_one(tmp_path, server, "raw.orders").freshness_status == "fresh"


LOGINS = {
    "key file": lambda: {"private_key_file": "key.p8", "private_key_file_pwd": "open"},
    "key as text": lambda: {"private_key": pem().replace("\n", "\\n")},
    "key as base64": lambda: {"private_key": "".join(pem().splitlines()[1:-1])},
    "token": lambda: {
        "authenticator": "PROGRAMMATIC_ACCESS_TOKEN",
        "token": snowflake.ACCESS_TOKEN,
    },
    "token file": lambda: {"authenticator": "oauth", "token_file_path": "token"},
    "refresh token": lambda: CLIENT | {"refresh_token": snowflake.REFRESH_TOKEN},
}


@pytest.mark.parametrize("login", LOGINS)
def test_a_login(server, tmp_path, login):
    for name, text in {"key.p8": pem(passphrase=b"open"), "token": snowflake.ACCESS_TOKEN}.items():
        (tmp_path / name).touch(0o600)
        (tmp_path / name).write_text(text)
    result = scan_one(tmp_path, server, "raw.orders", options=server.options(**LOGINS[login]()))
    assert result.freshness_status == "fresh", result.message


@pytest.mark.parametrize(
    ("secret", "outcome"), [(snowflake.CLIENT_SECRET, "fresh"), ("x1", "denied")]
)
def test_oauth_client_credentials(server, tmp_path, secret, outcome):
    options = server.options(
        authenticator="OAUTH_CLIENT_CREDENTIALS",
        oauth_client_id=snowflake.CLIENT_ID,
        oauth_client_secret=secret,
        oauth_token_request_url=f"{server.origin}/oauth/token-request",
    )
    result = scan_one(tmp_path, server, "raw.orders", options=options)
    assert outcome_of(result) == outcome, result.message


@pytest.mark.parametrize(
    "login",
    [lambda: {"private_key": pem(other_key())}, lambda: CLIENT | {"refresh_token": "revoked"}],
)
def test_a_refused_login(server, tmp_path, login):
    result = scan_one(tmp_path, server, "raw.orders", options=server.options(**login()))
    assert result.reason == "denied"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"account": ""}, "needs the option account"),
        ({"authenticator": "externalbrowser"}, "through a browser.*private_key_file"),
        ({"authenticator": "oauth_authorization_code"}, "through a browser"),
        ({"private_key_file": "absent.p8"}, "private_key_file.*absent.p8"),
        ({"private_key": "hunter2"}, "private key can't be read(?!.*hunter2)"),
        ({"refresh_token": "t"}, "needs oauth_client_id"),
        ({"session_parameters": "QUERY_TAG=x"}, "session_parameters must map"),
    ],
)
def test_bad_options_are_refused_before_any_login(server, tmp_path, monkeypatch, options, cause):
    monkeypatch.setenv("CI", "true")
    with pytest.raises(ConfigError, match=cause):
        scan_one(tmp_path, server, "raw.orders", options=server.options() | options)
    assert server.logins == []
