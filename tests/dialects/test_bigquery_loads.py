"""What counts as a load on BigQuery, and what a quiet table costs, over a series of scans."""

from datetime import timedelta

import pytest

import sqlfresh
from sqlfresh.config.sources import build_connection
from sqlfresh.reading.pool import Pools
from tests.support import standins
from tests.support.standins import RECENT, ago, bigquery, emptied, outcome_of, write_config
from tests.support.standins.base import RefusalError

START = ago(days=5)
HOUR, DAY = timedelta(hours=1), timedelta(days=1)
COLUMNS = {"loaded_at": "TIMESTAMP", "tenant": "STRING"}
BY_FIELD = {"location": "raw.orders", "incremental_field": "loaded_at", "read_from": "field"}
PARSED = pytest.param(bigquery.ParsedBigQuery, id="zetasql", marks=pytest.mark.engines)


@pytest.fixture(params=[pytest.param(bigquery.BigQuery, id="stand-in"), PARSED])
def server(request):
    server = emptied(request.param)
    yield server
    assert server.parse_errors == []


@pytest.fixture
def orders(server):
    return add(server, "raw.orders")


@pytest.fixture
def watch(server, tmp_path):
    """Load a project of one source, and return a function that scans it at a time."""

    def watch(source):
        config = write_config(tmp_path, server, {"it": source}, store="sqlite:///store.db")
        project = sqlfresh.load(config)
        return lambda now: project.scan(now=now, record=True).results[0]

    return watch


def add(server, name):
    return server.add(name, columns=COLUMNS, rows=[(START, "acme")], modified=START)


def sent(server, words):
    return sum(words in sql for sql in server.statements)


@pytest.mark.parametrize("route", ["__TABLES__", "tables.get"])
def test_a_daily_label_is_no_load(server, orders, watch, route):
    if route == "tables.get":
        server.inject("__TABLES__", RefusalError("denied"))
    scan = watch("raw.orders")
    assert scan(START + HOUR).freshness_status == "fresh"
    for day in (1, 2):
        orders.label(START + day * DAY)
        for hours in (1, 2):
            result = scan(START + day * DAY + hours * HOUR)
            assert (result.freshness_status, result.modified_at) == ("stale", START)
    assert sent(server, "PARTITIONS") == 3  # the first scan's, and one for each label

    orders.load(START + 3 * DAY, (START + 3 * DAY, "acme"))
    result = scan(START + 3 * DAY + HOUR)
    assert (result.freshness_status, result.caveats) == ("fresh", ())
    assert sent(server, "PARTITIONS") == 3


@pytest.mark.parametrize("route", ["__TABLES__", "tables.get"])
def test_with_nothing_stored_one_query_for_a_dataset_tells_labels_from_loads(
    server, tmp_path, route
):
    if route == "tables.get":
        server.inject("__TABLES__", RefusalError("denied"))
    names = ["raw.labelled", "raw.loaded", "raw.streaming", "raw.events_20260305", "crm.labelled"]
    tables = {name: add(server, name) for name in names}
    for table in tables.values():
        table.label(RECENT)
    tables["raw.loaded"].load(RECENT, (RECENT, "acme"))
    tables["raw.streaming"].buffered, tables["raw.streaming"].flushed = RECENT, True
    sources = {name: name.replace("20260305", "*") for name in names}
    sources["trusted"] = {"location": "raw.labelled", "read_from": "metadata"}
    results = standins.scan(tmp_path, server, sources)
    fresh = {name for name, result in results.items() if result.freshness_status == "fresh"}
    assert fresh == {"raw.loaded", "raw.streaming", "trusted"}
    assert {results[name].modified_at for name in results.keys() - fresh} == {START}
    assert sent(server, "PARTITIONS") == 2


def test_a_label_is_a_warning_where_partitions_is_refused(server, orders, watch):
    server.inject("PARTITIONS", RefusalError("denied"))
    scan = watch("raw.orders")
    scan(START + HOUR)
    orders.label(START + DAY)
    result = scan(START + DAY + HOUR)
    assert (result.freshness_status, result.caveats) == ("warning", ("may_be_too_new",))
    assert scan(START + DAY + 7 * HOUR).freshness_status == "stale"


@pytest.mark.parametrize("location", ["raw.events_20260305", "raw.events_*"])
def test_a_change_of_route_is_no_load(server, watch, location):
    table = add(server, "raw.events_20260305")
    table.created = START - timedelta(milliseconds=1)
    scan = watch(location)
    scan(START + HOUR)
    server.inject("__TABLES__", RefusalError("denied"))
    table.label(START + DAY)
    assert scan(START + DAY + HOUR).freshness_status == "stale"


def test_an_update_of_the_same_size_is_a_load(orders, watch):
    scan = watch("raw.orders")
    scan(START + HOUR)
    orders.modified = orders.written = START + DAY
    result = scan(START + DAY + HOUR)
    assert (result.freshness_status, result.caveats) == ("fresh", ())


def test_a_table_made_anew_is_a_load(server, orders, watch):
    scan = watch("raw.orders")
    scan(START + HOUR)
    orders.modified = orders.created = START + DAY
    assert scan(START + DAY + HOUR).freshness_status == "fresh"
    assert sent(server, "PARTITIONS") == 1


@pytest.mark.parametrize("time_moves", [False, True])
@pytest.mark.parametrize("refused", ["nothing", "PARTITIONS", "PARTITIONS|__TABLES__"])
def test_streamed_rows_are_a_load(server, orders, watch, time_moves, refused):
    server.inject(refused, RefusalError("denied"))
    scan = watch("raw.orders")
    scan(START + HOUR)
    orders.buffered, orders.flushed = START + DAY, True
    if time_moves:
        orders.label(START + DAY)
    result = scan(START + DAY + HOUR)
    assert (result.freshness_status, result.modified_at) == ("fresh", START + DAY)


def test_only_its_newest_shard_loads_a_wildcard(server, watch):
    older, newest = add(server, "raw.events_20260304"), add(server, "raw.events_20260305")
    scan = watch("raw.events_*")
    scan(START + HOUR)
    older.load(START + DAY, (START, "a backfill"))
    newest.label(START + DAY)
    assert scan(START + DAY + HOUR).freshness_status == "stale"
    add(server, "raw.events_20260307").modified = START + 2 * DAY
    assert scan(START + 2 * DAY + HOUR).freshness_status == "fresh"
    assert sent(server, "PARTITIONS") == 2


def test_a_day_of_scans_reads_a_field_that_loads_once_twice(server, orders, watch):
    scan, loaded_at = watch(BY_FIELD), START
    for tick in range(144):
        now = START + timedelta(minutes=10 * tick + 5)
        if tick == 72:
            loaded_at = now - timedelta(minutes=2)
            orders.load(loaded_at, (loaded_at, "acme"))
        result = scan(now)
        expected = "stale" if now - loaded_at > 6 * HOUR else "fresh"
        assert (result.freshness_status, result.modified_at) == (expected, loaded_at)
    assert len(server.statements) == len(server.billed) == 2


def test_groups_and_counts_stand_too(server, orders, watch):
    orders.load(START + HOUR, (START + HOUR, "globex"))
    scan = watch(BY_FIELD | {"group_by": "tenant", "volume": {"min_rows": 2}})
    scan(START + 2 * HOUR)
    queries = len(server.statements)
    result = scan(START + 6.5 * HOUR)
    assert (result.groups.stale, result.groups.total, result.row_count) == (1, 2, 2)
    assert len(server.statements) == queries


@pytest.mark.parametrize(
    "details",
    [
        {"kind": "view"},
        {"kind": "external"},
        {"kind": "materialized_view"},
        {"buffered": START, "flushed": True},
        {"extras": {"maxStaleness": "0-0 0 4:0:0"}},
        {"extras": {"biglakeConfiguration": {"tableFormat": "ICEBERG"}}},
        {"wildcard": True},
        {"denied": True},
    ],
    ids=str,
)
def test_rows_that_metadata_may_miss_are_read_each_time(server, orders, watch, details):
    vars(orders).update(details)
    if "denied" in details:
        server.inject("/tables/orders", RefusalError("denied"))
    scan = watch(BY_FIELD | {"location": "raw.ord*" if "wildcard" in details else "raw.orders"})
    assert scan(START + DAY).freshness_status == "stale"
    orders.rows = [(START + DAY, "acme")]
    assert scan(START + DAY + HOUR).freshness_status == "fresh"


def test_a_partition_that_expires_is_seen_to_go(server, orders, watch):
    orders.partitioned_by, orders.expiration_days = "loaded_at", 1
    scan = watch(BY_FIELD | {"freshness": {"max_age": "7d"}})
    scan(START + HOUR)
    assert scan(START + 2 * HOUR).freshness_status == "fresh"
    assert sent(server, "MAX") == 1
    orders.rows = [(None, "acme")]  # queries miss its rows, and its metadata is as before
    assert outcome_of(scan(START + 2 * DAY)) == "all_null"


def test_a_table_that_is_dropped_is_missing(server, orders, watch):
    scan = watch(BY_FIELD)
    scan(START + HOUR)
    del server.tables[orders.name]
    assert outcome_of(scan(START + 2 * HOUR)) == "missing_table"


@pytest.mark.parametrize("refused", [False, True])
def test_the_columns_of_a_dataset_are_named_as_its_tables_are(server, tmp_path, refused):
    server.add("raw.events_20260305", columns={"old": "DATE", "new": "DATE"})
    server.add("raw.events_20260304", columns={"old": "DATE"})
    server.add("raw.orders", columns={"_PARTITIONTIME": "TIMESTAMP", "id": "INT64"})
    if refused:
        server.inject("COLUMNS", RefusalError("denied"))
    connection = {"type": "bigquery", "options": server.options()}
    with Pools() as pools:
        pool = pools[build_connection("main", connection, tmp_path)]
        (listed,) = pool.run([pool.dialect.schema_columns(None, "raw")])
    names = {table: [column.name for column in columns] for table, columns in listed.items()}
    assert names == {"events_*": ["old", "new"], "orders": ["id"]}
    assert len(server.statements) == 1
