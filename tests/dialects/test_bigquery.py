"""BigQuery's own traps and logins, through the real client."""

import base64
import json

import pytest

from sqlfresh.dialects.bigquery.login import log_in, options_of
from sqlfresh.errors import ConfigError
from sqlfresh.model.sources import Connection
from tests.support.standins import (
    OLD,
    RECENT,
    ago,
    bigquery,
    emptied,
    outcome_of,
    outcomes,
    scan,
    scan_one,
)
from tests.support.standins.base import HANG, RefusalError, other_key

BY_FIELD = {"location": "raw.orders", "incremental_field": "loaded_at", "read_from": "field"}
CLIENT = {"client_id": bigquery.CLIENT_ID, "client_secret": bigquery.CLIENT_SECRET}


PARSED = pytest.param(bigquery.ParsedBigQuery, id="zetasql", marks=pytest.mark.engines)


@pytest.fixture(params=[pytest.param(bigquery.BigQuery, id="stand-in"), PARSED])
def server(request):
    server = emptied(request.param)
    server.add("raw.orders", modified=RECENT)
    yield server
    assert server.parse_errors == []


@pytest.mark.engines
def test_zetasql_refuses_what_sqlglot_lets_pass(tmp_path):
    server = emptied(bigquery.ParsedBigQuery)
    scan_one(tmp_path, server, {"time_query": "SELECT 1 AS a FROM x.y AS z TABLESAMPLE (5)"})
    assert len(server.parse_errors) == 1


@pytest.mark.parametrize("name", ["it's", 'a"b', "a`b", "a\\", "a\\`b", "a\nb", "a\\u0060", "表 é"])
def test_any_name_stays_a_name(server, tmp_path, route, name):
    server.add("raw.b", modified=RECENT)
    sources = {
        "table": f"raw.{name}",
        "wildcard": f"raw.{name}*",
        "dataset": f"{name}.orders",
        "table by field": BY_FIELD | {"location": f"raw.{name}"},
        "column": BY_FIELD | {"incremental_field": name},
    }
    results = outcomes(scan(tmp_path, server, sources, **route))
    assert list(results.values()) == ["missing_table"] * 4 + ["missing_column"]


@pytest.fixture(params=["__TABLES__", "tables.get", "table_storage"])
def route(request, server):
    """The keys of a connection that takes each way to the metadata."""
    if request.param == "tables.get":
        server.inject("__TABLES__", RefusalError("denied"))
    return {"metadata_from": request.param} if request.param == "table_storage" else {}


def test_each_route_gives_the_same_verdicts(server, tmp_path, route):
    tables = {
        "old": {"modified": OLD},
        "empty": {"modified": RECENT, "rows": []},
        "streaming": {"modified": OLD, "buffered": RECENT},
        "streaming on": {"modified": OLD, "buffered": RECENT, "flushed": True},
        "just made": {"modified": RECENT, "in_storage": False},
        "view": {"modified": RECENT, "kind": "view"},
        "external": {"modified": RECENT, "kind": "external", "legacy_type": 1},
        "materialized": {"modified": RECENT, "kind": "materialized_view", "legacy_type": 1},
    }
    for name, details in tables.items():
        server.add(f"raw.{name}", **details)
    sources = {name: f"raw.{name}" for name in [*tables, "Orders", "gone", "orders#old"]}
    assert outcomes(scan(tmp_path, server, sources, **route)) == {
        "old": "stale",
        "empty": "empty",
        "streaming": "fresh",
        "streaming on": "fresh",
        "just made": "fresh",
        "view": "no_time_source",
        "external": "no_time_source",
        "materialized": "no_time_source",
        "Orders": "fresh",
        "gone": "missing_table",
        "orders#old": "missing_table",
    }


def test_a_wildcard_is_its_newest_shard(server, tmp_path, route):
    server.add("raw.events_20260101", modified=RECENT)  # a backfill
    server.add("raw.events_20260307", modified=OLD)
    server.add("raw.events_20260311", modified=RECENT, rows=[])
    server.add("raw.events_20260312_view", modified=RECENT, kind="view")
    results = scan(tmp_path, server, {"it": "raw.events_*", "none": "raw.clicks_*"}, **route)
    assert outcomes(results) == {"it": "stale", "none": "missing_table"}
    assert results["it"].modified_at == OLD


def test_a_shard_that_is_only_streaming_in_counts(server, tmp_path, route):
    server.add("raw.events_20260307", modified=OLD)
    server.add("raw.events_intraday_20260310", modified=OLD, buffered=RECENT)
    assert scan_one(tmp_path, server, "raw.events_*", **route).modified_at == RECENT


def test_a_wildcard_outside_the_us_is_read_where_it_is(server, tmp_path):
    server.add("seoul.events_20260310")
    server.locations["seoul"] = "asia-northeast3"
    sources = {
        "field": BY_FIELD | {"location": "acme-prod.seoul.events_*"},
        "query": {"time_query": "select max(loaded_at) from `acme-prod.seoul.events_*`"},
        "star": {"time_query": "select max(loaded_at) from (select o.* from raw.orders as o)"},
    }
    assert set(outcomes(scan(tmp_path, server, sources)).values()) == {"fresh"}


def test_discover_folds_dated_shards(server, tmp_path):
    server.add("raw.events_20260309", modified=ago(days=1))
    server.add("raw.events_20260310", modified=RECENT)
    server.add("raw.backup_20250101")
    assert outcomes(scan(tmp_path, server, {"raw": {"discover": "raw.*"}})) == {
        "raw.backup_20250101": "stale",
        "raw.events_*": "fresh",
        "raw.orders": "fresh",
    }


def test_table_storage_sees_through_an_edit_where_partitions_is_refused(server, tmp_path):
    server.add("raw.orders", modified=RECENT, written=OLD)
    server.add("europe.orders", modified=RECENT, written=OLD)
    server.locations["europe"] = "EU"
    server.inject("PARTITIONS", RefusalError("denied"))
    edited = scan_one(tmp_path, server, "raw.orders")
    assert (edited.freshness_status, edited.caveats) == ("fresh", ("may_be_too_new",))
    sources = {"us": "raw.orders", "eu": "europe.orders"}
    results = scan(tmp_path, server, sources, metadata_from="table_storage")
    assert {(result.modified_at, result.caveats) for result in results.values()} == {(OLD, ())}


def test_table_storage_that_is_off_is_an_error_with_the_fix(server, tmp_path):
    server.inject("TABLE_STORAGE", RefusalError("syntax"))
    result = scan_one(tmp_path, server, "raw.orders", metadata_from="table_storage")
    assert (result.reason, "enable_info_schema_storage" in result.message) == ("query_failed", True)


def test_a_metadata_query_that_hangs_gives_way_to_the_api(server, tmp_path):
    server.inject("__TABLES__", HANG)
    assert scan_one(tmp_path, server, "raw.orders", timeout="2s").freshness_status == "fresh"
    assert server.hanging == []


def test_a_required_partition_filter(server, tmp_path):
    server.add("raw.orders", partitioned_by="loaded_at", requires_filter=True)
    sources = {
        "bare": BY_FIELD,
        "filtered": BY_FIELD | {"time_filter": "loaded_at > 0", "volume": {"min_rows": 1}},
        "nothing new": BY_FIELD | {"time_filter": "loaded_at < 0"},
    }
    results = scan(tmp_path, server, sources)
    assert outcomes(results) == {
        "bare": "query_failed",
        "filtered": "fresh",
        "nothing new": "no_rows_in_filter",
    }
    assert "time_filter" in results["bare"].message
    assert results["filtered"].row_count == 1


@pytest.mark.parametrize(
    ("cap", "outcome"), [(None, "query_failed"), (2**41, "fresh"), (0, "fresh")]
)
def test_a_field_read_is_capped(server, tmp_path, cap, outcome):
    server.add("raw.orders", size=2**40)
    options = server.options() | {"maximum_bytes_billed": cap}
    result = scan_one(tmp_path, server, BY_FIELD, options=options)
    assert outcome_of(result) == outcome
    assert all((key in result.message) == (cap is None) for key in ("time_filter", "maximum_bytes"))


@pytest.mark.parametrize(("kind", "outcome"), [("rate_limit", "fresh"), ("quota", "query_failed")])
def test_a_403_is_sorted_by_its_reason(server, tmp_path, kind, outcome):
    server.inject("MAX", RefusalError(kind), times=1)
    assert outcome_of(scan_one(tmp_path, server, BY_FIELD)) == outcome


def test_jobs_are_labelled_bounded_and_placed(server, tmp_path, route):
    places = {"execution_project": "billing", "quota_project": "quota", "location": "US"}
    places |= {"priority": "batch", "reservation": "none"}
    sources = {"metadata": "raw.orders", "field": BY_FIELD}
    results = scan(
        tmp_path, server, sources, options=server.options() | places, timeout="45s", **route
    )
    assert set(outcomes(results).values()) == {"fresh"}
    assert len(server.jobs) == 2 + ("metadata_from" not in route)  # one more for PARTITIONS
    for job in server.jobs.values():
        assert job["configuration"]["labels"] == {"application": "sqlfresh"}
        assert job["configuration"]["jobTimeoutMs"] == "45000"
        assert job["configuration"]["reservation"] == "none"
        assert job["configuration"]["query"]["priority"] == "BATCH"
        assert job["jobReference"].items() >= {"projectId": "billing", "location": "US"}.items()
    assert {project for _, project in server.logins} == {"quota"}


def test_a_sources_zone_is_its_jobs_alone(server, tmp_path):
    query = {"time_query": "select max(loaded_at) from raw.orders"}
    sources = {"tokyo": query | {"timezone": "Asia/Tokyo"}, "utc": query}
    scan(tmp_path, server, sources, threads=1)
    jobs = [job["configuration"]["query"] for job in server.jobs.values()]
    zones = [[setting["value"] for setting in job.get("connectionProperties", [])] for job in jobs]
    assert zones == [["Asia/Tokyo"], []]


def test_a_path_in_one_pair_of_backticks(server, tmp_path):
    assert scan_one(tmp_path, server, "`acme-prod.raw.orders`").freshness_status == "fresh"


def test_a_name_with_no_dataset_says_so(server, tmp_path):
    sources = {
        "metadata": "orders",
        "field": BY_FIELD | {"location": "orders"},
        "good": "raw.orders",
    }
    results = scan(tmp_path, server, sources, options=server.options() | {"dataset": None})
    advised = [name for name, result in results.items() if "Write dataset.table" in result.message]
    assert advised == [
        "metadata",
        "field",
    ]


LOGINS = {
    "key file": lambda key: {"keyfile": "key.json"},
    "key as a mapping": lambda key: {"keyfile_json": key},
    "key as dbt takes it": lambda key: {
        "keyfile_json": {name: key[name].replace("\n", "\\n") for name in key.keys() - {"type"}}
    },
    "key as text": lambda key: {"keyfile_json": json.dumps(key)},
    "key as base64": lambda key: {
        "keyfile_json": base64.b64encode(json.dumps(key).encode()).decode()
    },
    "application default": lambda key: {"project": None},
    "refresh token": lambda key: (
        CLIENT | {"refresh_token": bigquery.REFRESH_TOKEN, "token_uri": key["token_uri"]}
    ),
}


@pytest.mark.parametrize("login", LOGINS)
def test_a_login(server, tmp_path, monkeypatch, login):
    key = server.service_account()
    (tmp_path / "key.json").write_text(json.dumps(key))
    if login == "application default":
        monkeypatch.setenv("GOOGLE_APPLICATION_CREDENTIALS", str(tmp_path / "key.json"))
    result = scan_one(tmp_path, server, "raw.orders", options=server.options(**LOGINS[login](key)))
    assert result.freshness_status == "fresh", result.message


def test_a_revoked_key_is_denied(server, tmp_path):
    options = server.options(keyfile_json=server.service_account(other_key()))
    result = scan_one(tmp_path, server, "raw.orders", options=options)
    assert (result.reason, "invalid_grant" in result.message) == ("denied", True)


def test_an_expired_token_says_so(server, tmp_path):
    result = scan_one(tmp_path, server, "raw.orders", options=server.options(token="old"))
    assert (result.reason, "has expired" in result.message) == ("denied", True)


def test_a_login_need_not_list_datasets(server, tmp_path):
    server.inject("/datasets$", RefusalError("denied"))
    assert scan_one(tmp_path, server, "raw.orders").freshness_status == "fresh"


def test_impersonation_wraps_the_login(server):
    """Its token comes only from Google's own address, so no scan can show it."""
    options = server.options() | {"impersonate_service_account": "reader@iam.example"}
    connection = Connection("main", "bigquery", options=options)
    credentials, _ = log_in(connection, options_of(connection))
    assert credentials.service_account_email == "reader@iam.example"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"keyfiel": "k"}, "no option keyfiel. Did you mean keyfile"),
        ({"keyfile": "absent.json"}, "no usable login.*absent.json"),
        ({"keyfile_json": "{hunter2"}, "no usable login(?!.*hunter2)"),
        (
            {"keyfile_json": {"type": "service_account", "private_key": "hunter2"}},
            "no usable login(?!.*hunter2)",
        ),
        ({"keyfile_json": ["hunter2"]}, "no usable login(?!.*hunter2)"),
        ({"token": "t", "project": ""}, "needs the option project"),
        ({"token": "t", "maximum_bytes_billed": "10GB"}, "whole number of bytes"),
    ],
)
def test_bad_options_name_the_cause(server, tmp_path, options, cause):
    with pytest.raises(ConfigError, match=cause):
        scan_one(tmp_path, server, "raw.orders", options=server.options(**options))
