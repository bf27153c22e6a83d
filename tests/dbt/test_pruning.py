"""A `loaded_at_field` that is a column prunes, and is sent as dbt would send it."""

import pytest

from sqlfresh.dialects import duckdb as duckdb_dialect
from sqlfresh.dialects.postgres.session import PostgresSession
from tests.support.dbt import results_of

FIELDS = {"bare": "Loaded_AT", "quoted": '"Loaded At"', "expression": "loaded_at::timestamp"}


@pytest.fixture
def sent(monkeypatch):
    """The SQL that reaches either engine."""
    sql, query, run = [], duckdb_dialect._Session.query, PostgresSession.run
    monkeypatch.setattr(duckdb_dialect._Session, "query", lambda s, q: sql.append(q) or query(s, q))
    monkeypatch.setattr(
        PostgresSession, "run", lambda s, q, limit: sql.extend(q) or run(s, q, limit)
    )
    return sql


def test_a_column_is_read_from_its_last_time(host, cli, warehouse, sent):
    warehouse.execute(
        'CREATE SCHEMA raw; CREATE TABLE raw.t AS SELECT ts AS loaded_at, ts AS "Loaded At" '
        "FROM (VALUES (now() - interval '2 hours'), (now() - interval '9 days')) AS v(ts)"
    )
    limit = {"error_after": {"count": 2, "period": "day"}}
    tables = [
        {"name": name, "identifier": "t", "config": {"loaded_at_field": field, "freshness": limit}}
        for name, field in FIELDS.items()
    ]
    sources = {"sources": [{"name": "raw", "tables": tables}]}
    warehouse.write_project({"models/sources.yml": sources})
    host(warehouse.folder, "parse")

    def statuses():
        sent.clear()
        results = results_of(cli("dbt", "--format", "json", cwd=warehouse.folder))
        return {result["freshness_status"] for result in results.values()}

    assert statuses() == statuses() == {"fresh"}
    bounded = [name for name, field in FIELDS.items() if f"WHERE {field} >=" in str(sent)]
    assert bounded == ["bare", "quoted"]
    warehouse.execute("DELETE FROM raw.t WHERE loaded_at > now() - interval '1 day'")
    assert statuses() == {"stale"}
