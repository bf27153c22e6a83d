"""A warehouse's table that has not changed is not read again. The limit is 6h."""

import pytest

import sqlfresh
from tests.support.standins import (
    OLD,
    after,
    databricks,
    emptied,
    outcomes,
    recording,
    snowflake,
    write_config,
)
from tests.support.standins.base import RefusalError

COLUMNS = {"AT": "TIMESTAMP_LTZ", "TENANT": "TEXT"}
BY_FIELD = {"location": "raw.orders", "incremental_field": "at", "read_from": "field"}


@pytest.fixture
def server():
    server = emptied(snowflake.Snowflake)
    server.add("raw.orders", modified=OLD, columns=COLUMNS, rows=[[OLD, "a"], [after(-9), "b"]])
    return server


def test_a_day_of_scans_reads_a_table_that_loads_once_twice(server, tmp_path):
    (table,) = server.tables.values()
    sources = {"by_field": BY_FIELD, "by_metadata": "raw.orders"}
    woke, statuses = [], []
    with sqlfresh.load(write_config(tmp_path, server, sources, store="sqlite:///h.db")) as project:
        for scan in range(144):
            if scan == 60:
                table.write(after(10), [after(10), "a"])
            server.suspended = True
            results = project.scan(now=after(scan / 6), record=True).results
            statuses.append({result.freshness_status for result in results})
            woke += [] if server.suspended else [scan]
    assert (woke, len(server.scanned)) == ([0, 60], 2)
    assert statuses == [{"fresh"}] * 37 + [{"stale"}] * 23 + [{"fresh"}] * 37 + [{"stale"}] * 47


def test_a_whole_schema_under_the_defaults_wakes_no_warehouse(server, tmp_path):
    view = {"columns": COLUMNS, "rows": [[OLD, "a"]], "definition": "SELECT * FROM orders"}
    server.add("raw.clean", kind="view", **view)
    server.add("raw.names", kind="view", columns={"NAME": "TEXT"}, definition="SELECT 1")
    server.add("raw.nothing", rows=[])
    server.add("other.files", kind="external")
    sources = {"raw": {"discover": "raw.*", "incremental_field": "at"}, "files": "other.files"}
    sources["raw"]["volume"] = {"min_rows": 1}
    scan_at = recording(tmp_path, server, sources)
    first = scan_at(1)
    server.suspended = True
    later = scan_at(2)
    assert server.suspended
    assert outcomes(later) == outcomes(first)
    assert (later["raw.clean"].freshness_status, later["raw.orders"].row_count) == ("fresh", 2)


@pytest.mark.parametrize("others", [0, 1, 2])
def test_a_dropped_column_is_noticed_though_nothing_was_written(server, tmp_path, others):
    (table,) = server.tables.values()
    server.max_tables = 4  # with two others, the schema has too many columns for one SHOW
    sources = {"it": BY_FIELD}
    for name in ("raw.a", "raw.b")[:others]:
        server.add(name, columns=COLUMNS, rows=[[OLD, "a"]])
        sources[name] = BY_FIELD | {"location": name}
    scan_at = recording(tmp_path, server, sources)
    scan_at(1)
    server.suspended = True
    assert (outcomes(scan_at(2))["it"], server.suspended) == ("fresh", True)
    table.columns, table.rows = {"TENANT": "TEXT"}, [["a"], ["b"]]
    assert outcomes(scan_at(3)) == dict.fromkeys(sources, "fresh") | {"it": "missing_column"}


def test_a_view_of_a_clock_that_is_behind_takes_no_show_of_its_own(server, tmp_path):
    (table,) = server.tables.values()
    table.kind, table.definition = "view", "SELECT current_timestamp() AS at"
    scan_at = recording(tmp_path, server, {"it": BY_FIELD})
    scan_at(1)
    server.statements.clear()
    assert "clock_value" in scan_at(2)["it"].caveats
    assert server.statements[-2].startswith("SHOW VIEWS IN SCHEMA")  # the last is for lineage


def test_groups_stand_with_their_table(server, tmp_path):
    scan_at = recording(tmp_path, server, {"it": BY_FIELD | {"group_by": "tenant"}})
    assert scan_at(1)["it"].groups.stale == 1
    server.suspended = True
    assert [scan_at(hour)["it"].groups.stale for hour in (2, 7)] == [1, 2]
    assert server.suspended


@pytest.mark.parametrize(
    ("details", "keys", "is_read"),
    [
        ({}, {"time_filter": "tenant = 'a'"}, False),
        ({}, {"time_filter": "at < current_date"}, True),
        ({}, {"time_filter": "tenant IN (SELECT 'a')"}, True),
        ({"token": None}, {}, True),
        ({"kind": "hybrid"}, {}, True),
        ({"kind": "external"}, {}, True),
        ({"kind": "view"}, {}, True),  # a secure one
        ({"kind": "view", "definition": "SELECT * FROM t WHERE at < sysdate()"}, {}, True),
    ],
)
def test_what_can_change_unmarked_is_read_every_time(server, tmp_path, details, keys, is_read):
    (table,) = server.tables.values()
    vars(table).update(details)
    scan_at = recording(tmp_path, server, {"it": BY_FIELD | keys})
    scan_at(1)
    server.scanned.clear()
    assert (scan_at(2)["it"].modified_at, bool(server.scanned)) == (OLD, is_read)


def test_a_view_is_read_again_each_day(server, tmp_path):
    (table,) = server.tables.values()
    table.kind, table.definition = "view", "SELECT * FROM another_view"
    scan_at = recording(tmp_path, server, {"it": BY_FIELD})
    scan_at(1)
    table.rows = [[after(23), "a"]]
    assert scan_at(24)["it"].modified_at == after(23)


def test_a_new_key_or_a_failed_read_is_not_answered_from_the_cache(server, tmp_path):
    server.inject("MAX", RefusalError("denied"), times=1)
    scan_at = recording(tmp_path, server, {"it": BY_FIELD})
    assert [scan_at(hour)["it"].freshness_status for hour in (1, 2)] == ["error", "fresh"]
    counted = recording(tmp_path, server, {"it": BY_FIELD | {"volume": {"min_rows": 3}}})
    assert counted(3)["it"].volume_status == "failed"


def test_on_databricks_a_field_is_read_once_for_each_commit(tmp_path):
    server = emptied(databricks.Databricks)
    write = "WRITE", {"numOutputRows": 1}
    table = server.add("raw.orders", columns={"at": "TIMESTAMP"}, rows=[[OLD]])
    table.commits = [(OLD, *write)]
    with sqlfresh.load(
        write_config(tmp_path, server, {"it": BY_FIELD}, store="sqlite:///h.db")
    ) as project:
        for scan in range(144):
            if scan == 60:
                table.rows.append([after(10)])
                table.commits.append((after(10), *write))
            (result,) = project.scan(now=after(scan / 6), record=True).results
            assert result.modified_at == (OLD if scan < 60 else after(10))
    assert len(server.scanned) == 2
