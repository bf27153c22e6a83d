"""Learned volume where the counts come with a table's time, and what it costs a warehouse."""

from datetime import UTC, datetime, timedelta

import pytest

import sqlfresh
from tests.support.postgres import execute
from tests.support.standins import (
    OLD,
    after,
    ago,
    bigquery,
    databricks,
    emptied,
    recording,
    scan_one,
    snowflake,
)

LEARN = {"volume": {"learn": True}, "freshness": {"max_age": "26h"}}


@pytest.mark.parametrize("stand_in", [snowflake.Snowflake, bigquery.BigQuery])
def test_metadata_counts_show_a_short_load_and_a_small_rewrite(stand_in, tmp_path):
    server = emptied(stand_in)
    appended, rewritten = (server.add(f"raw.{name}") for name in ("appended", "rewritten"))
    keys = LEARN | {"incremental_field": ["loaded_at", "updated_at"]}
    scan_at = recording(tmp_path, server, {"raw": {"discover": "raw.*", **keys}})
    found = []
    for day in range(15):
        appended.rows = [*appended.rows, *[(day,)] * (1 if day == 13 else 40)]
        rewritten.rows = [(day,)] * (3 if day == 13 else 100 + day % 2)
        appended.modified = rewritten.modified = after(24 * day)
        results = scan_at(24 * day + 1).values()
        found.append([[short.rows for short in result.short_days] for result in results])
    assert found == [[[], []]] * 13 + [[[], [3]], [[1], []]]
    assert server.scanned == []


def test_databricks_is_judged_from_the_rows_that_its_commits_wrote(tmp_path):
    server = emptied(databricks.Databricks)
    rows = {1: 2}
    commits = [
        (ago(days=days, hours=7), "WRITE", {"numOutputRows": rows.get(days, 200)})
        for days in range(25, -1, -1)
    ]
    server.add("raw.orders", commits=commits)
    result = scan_one(tmp_path, server, {"location": "raw.orders", **LEARN})
    assert result.message.startswith("9 March has 2 rows; a Monday usually has about 200.")
    assert server.scanned == []


def test_an_unchanged_table_is_not_counted_again(tmp_path):
    server = emptied(snowflake.Snowflake)
    server.add("raw.orders", modified=OLD, columns={"AT": "TIMESTAMP_LTZ"}, rows=[[OLD]])
    by_field = {"incremental_field": "at", "read_from": "field", **LEARN}
    sources = {
        "by_field": {"location": "raw.orders", **by_field},
        "by_metadata": {"location": "raw.orders", "volume": {"learn": True, "by": "at"}},
    }
    scan_at = recording(tmp_path, server, sources)
    scan_at(1)
    assert sum("GROUP BY day_number" in sql for sql in server.statements) == 2
    server.suspended = True
    for hours in (13, 40, 80):
        scan_at(hours)
    assert server.suspended


def test_a_table_with_no_time_column_is_held_to_its_size(pg_url, tmp_path):
    (tmp_path / "sqlfresh.yml").write_text(
        f"connections: {{db: {{url: '{pg_url}'}}}}\n"
        "sources: [{name: t, location: t, read_from: changes, volume: {learn: true}}]"
    )
    execute(pg_url, "CREATE TABLE t (n int)")
    start, statuses = datetime(2026, 3, 2, 6, tzinfo=UTC), []
    with sqlfresh.load(tmp_path / "sqlfresh.yml") as project:
        for day, rows in enumerate([100] * 6 + [4, 100]):
            reload = f"TRUNCATE t; INSERT INTO t SELECT generate_series(1, {rows})"
            execute(pg_url, f"{reload}; SELECT pg_stat_force_next_flush()")
            (result,) = project.scan(now=start + timedelta(day), record=True).results
            statuses.append(result.volume_status)
    assert statuses[5:] == ["passed", "failed", "passed"]
