"""Views give lineage on the cloud warehouses' stand-ins, and cost a quiet scan nothing there."""

# Each case stands on one line.
# ruff: noqa: E501

from pathlib import Path

import pytest

from sqlfresh.config.sources import build_connection
from sqlfresh.model.sources import TablePlace
from sqlfresh.reading.table_ids import table_id
from tests.support.standins import OLD, bigquery, databricks, emptied, recording, snowflake

QUERY = "SELECT * FROM raw.orders"
SOURCES = {"orders": "raw.orders", "recent": {"location": "app.recent", "incremental_field": "at"}}
STAND_INS = {
    "snowflake": (snowflake.Snowflake, f"create view recent as {QUERY}", "AT", "TIMESTAMP_LTZ"),
    "bigquery": (bigquery.BigQuery, f"CREATE VIEW `p.app.recent` AS {QUERY};", "at", "TIMESTAMP"),
    "databricks": (databricks.Databricks, QUERY, "at", "TIMESTAMP"),
}


def warehouse(name):
    stand_in, definition, column, column_type = STAND_INS[name]
    server, contents = emptied(stand_in), {"columns": {column: column_type}, "rows": [[OLD]]}
    server.add("raw.orders", modified=OLD, **contents)
    server.add("app.recent", kind="view", definition=definition, **contents)
    return server


@pytest.mark.parametrize("in_full", [False, True], ids=["short names", "full names"])
@pytest.mark.parametrize("name", STAND_INS)
def test_a_view_is_stale_because_of_its_table(name, in_full, tmp_path):
    server = warehouse(name)
    sources = SOURCES | ({"orders": f"{server.database}.raw.orders"} if in_full else {})
    results = recording(tmp_path, server, sources)(hours=10)
    assert (results["recent"].caused_by, results["orders"].affects) == (("orders",), ("recent",))


def test_snowflakes_views_wake_no_warehouse(tmp_path):
    server = warehouse("snowflake")
    scan = recording(tmp_path, server, SOURCES)
    scan(hours=9)
    server.suspended, server.statements = True, []
    assert scan(hours=10)["recent"].caused_by == ("orders",)
    assert server.suspended
    assert server.statements.count("SHOW VIEWS IN DATABASE") == 1


def test_bigquery_bills_nothing_for_views_where_no_source_is_one(tmp_path):
    server = warehouse("bigquery")
    by_field = {"location": "raw.orders", "incremental_field": "at", "read_from": "field"}
    scan = recording(tmp_path, server, {"orders": "raw.orders", "by_field": by_field})
    scan(hours=1)
    server.billed.clear()
    scan(hours=2)
    assert server.billed == []


@pytest.mark.parametrize(
    ("url", "location", "profile", "relation", "is_same"),
    [
        ("postgresql://u@DB.internal/wh", "raw.T", {"host": "db.internal", "port": 5432, "dbname": "wh"}, '"wh"."raw"."t"', True),
        ("postgresql://u@db/wh", "raw.t", {"host": "db", "port": 5433, "dbname": "wh"}, "wh.raw.t", False),
        ("postgresql://u@db/wh", "raw.t", {"host": "replica", "dbname": "wh"}, "wh.raw.t", False),
        ("postgresql://u@db/wh", 'raw."T"', {"host": "db", "dbname": "wh"}, "wh.raw.t", False),
        ("redshift://u@db/wh", "raw.t", {"host": "db", "port": 5439, "dbname": "wh"}, 'wh.raw."T"', True),
        ("duckdb:///a/../wh.duckdb", "Raw.T", {"database": "wh.duckdb"}, '"wh"."raw"."t"', True),
        ("duckdb:///dev/wh.duckdb", "raw.t", {"database": "wh.duckdb"}, "wh.raw.t", False),
        ("snowflake://u@org_a/raw", "s.t", {"account": "ORG-A", "database": "x"}, "raw.s.t", True),
        ("snowflake://u@org_a/raw", "s.t", {"account": "org-a", "database": "x"}, "x.s.t", False),
        ("bigquery://p/d", "t", {"project": "other"}, "`p`.`d`.`t`", True),
        ("databricks://token:x@h?catalog=main", "s.t", {"server_hostname": "h"}, "`main`.`s`.`T`", True),
        ("trino://u@h:8080/ice/s", "t", {"host": "h", "port": 8080}, '"ice"."s"."t"', True),
    ],
)  # fmt: skip
def test_a_table_is_the_same_on_two_connections_to_its_server(
    url, location, profile, relation, is_same
):
    own = build_connection("own", {"url": url}, Path("/shop"))
    dbts = build_connection("dbt", {"type": own.type, "options": profile}, Path("/shop"))
    assert (table_id(TablePlace(own, location)) == table_id(TablePlace(dbts, relation))) == is_same
