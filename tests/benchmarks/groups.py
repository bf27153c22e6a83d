"""10,000 groups in 2,000,000 rows, beside the bare query and a scan of one table; the store."""

import json
import statistics
import tempfile
import timeit
from datetime import UTC, datetime, timedelta
from pathlib import Path

import psycopg

import sqlfresh
from tests.benchmarks.measure import BIN, Contender, race, target
from tests.support.postgres import execute, running_postgres

GROUPS = 10_000
TABLES = """
CREATE TABLE events AS SELECT n AS id, 'tenant-' || n % 10000 AS tenant,
    now() - interval '10min' - n * interval '10ms' AS at FROM generate_series(1, 2000000) n;
CREATE TABLE small AS SELECT now() - interval '10min' AS at;
ANALYZE
"""
# The query alone, without the time that Python and the driver take to start.
BARE = "SELECT tenant, MAX(at) FROM events GROUP BY tenant"


def main():
    with running_postgres() as server, tempfile.TemporaryDirectory() as folder:
        url = server.url()
        execute(url, TABLES)

        def config(name, **keys):
            source = {"name": name, "incremental_field": "at", "freshness": {"max_age": "1d"}}
            path = Path(folder, name, "sqlfresh.yml")
            path.parent.mkdir()
            document = {"connections": {"db": {"url": url}}, "sources": [source | keys]}
            path.write_text(json.dumps(document))
            return path

        def scan(name, must_print, exit_code=0, **keys):
            command = [BIN / "sqlfresh", "scan", "--format", "json"]
            return Contender(
                command, config(name, **keys).parent, exit_code=exit_code, must_print=must_print
            )

        grouped = {"location": "events", "group_by": "tenant"}
        ours, one_table, refused = race(
            {
                "10,000 groups": scan("groups", "10,000 groups", **grouped),
                "1 table": scan("one", '"fresh"', location="small"),
                "2,000,000 groups, refused": scan(
                    "many", "over 100,000", 3, location="events", group_by="id"
                ),
            }
        ).values()
        bare = seconds_of(url, BARE)
        everything = seconds_of(url, BARE.replace("tenant", "id"))
        return all(
            [
                target(
                    "against the bare query and a one-table scan",
                    ours.seconds / (bare + one_table.seconds),
                    at_most=2,
                ),
                target(
                    "the refusal, against fetching every group and a one-table scan",
                    refused.seconds / (everything + one_table.seconds),
                    at_most=1,
                ),
                target(
                    "bytes that the store grows by, for each group in each scan",
                    growth(config("growth", **grouped)),
                    at_most=1,
                ),
            ]
        )


def seconds_of(url, query, runs=5):
    with psycopg.connect(url) as connection:
        taken = timeit.repeat(lambda: connection.execute(query).fetchall(), number=1, repeat=runs)
    median = statistics.median(taken)
    print(f"{query[:48]:48} {median:7.2f} s", flush=True)
    return median


def growth(config, scans=20):
    def size_after(minutes):
        for minute in minutes:
            project = sqlfresh.load(config)
            report = project.scan(now=start + timedelta(minutes=minute), record=True)
            assert report.results[0].groups.total == GROUPS
            project.close()
        return sum(path.stat().st_size for path in config.parent.rglob("*.db"))

    start = datetime.now(UTC)
    before = size_after(range(3))
    assert before > GROUPS, "the store was not found"
    return (size_after(range(3, 3 + scans)) - before) / scans / GROUPS
