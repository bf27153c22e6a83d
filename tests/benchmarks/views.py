"""What 1,000 views add to a scan of the 1,000 tables that they read, on PostgreSQL and DuckDB.

PostgreSQL's catalog has the edges. DuckDB's definitions are parsed once, by the first scan.
"""

import tempfile
from pathlib import Path

import duckdb
import yaml

from tests.benchmarks.measure import BIN, Contender, race, run_once, target
from tests.support.postgres import execute, running_postgres

COUNT = 1000
TABLES = ["CREATE SCHEMA raw", "CREATE SCHEMA marts"] + [
    f"CREATE TABLE raw.t{n} AS SELECT n AS id, now() - n * interval '1s' AS updated_at "
    "FROM generate_series(1, 1000) AS numbers(n)"
    for n in range(COUNT)
]
VIEWS = [
    f"CREATE VIEW marts.v{n} AS WITH latest AS (SELECT * FROM raw.t{n} WHERE id < 100) "
    f"SELECT latest.id, GREATEST(latest.updated_at, other.updated_at) AS updated_at FROM latest "
    f"JOIN raw.t{(n + 1) % COUNT} AS other ON other.id = latest.id"
    for n in range(COUNT)
]
AS_TABLES = [sql.replace("CREATE VIEW", "CREATE TABLE") for sql in VIEWS]


def main():
    with running_postgres() as server, tempfile.TemporaryDirectory() as root:

        def on_postgres(statements):
            url = server.new_database()
            for start in range(0, len(statements), 200):  # each takes locks until it commits
                execute(url, ";".join(statements[start : start + 200]))
            execute(url, "ANALYZE")
            return url

        def on_duckdb(statements):
            path = Path(tempfile.mkdtemp(dir=root), "wh.duckdb")
            with duckdb.connect(path) as db:
                db.execute(f"BEGIN; {';'.join(statements)}; COMMIT")
            return f"duckdb:///{path}"

        held = [*compare("PostgreSQL", on_postgres, root), *compare("DuckDB", on_duckdb, root)]
    return all(held)


def compare(engine, create, root):
    def scan(url, *schemas):
        folder = Path(tempfile.mkdtemp(dir=root))
        config = {
            "connections": {"db": {"url": url}},
            "defaults": {"incremental_field": "updated_at", "freshness": {"max_age": "24h"}},
            "sources": [{"name": schema, "discover": f"{schema}.*"} for schema in schemas],
        }
        (folder / "sqlfresh.yml").write_text(yaml.safe_dump(config))
        fresh = f" {COUNT * len(schemas):,} fresh"
        contender = Contender([BIN / "sqlfresh", "scan"], folder, runs=3, must_print=fresh)
        run_once(contender)  # the second scan of a day looks for the clock in each view, once
        return contender

    plain, with_views = create(TABLES + AS_TABLES), create(TABLES + VIEWS)
    tables, unwatched, all_tables, watched = race(
        {
            f"{engine}: 1,000 tables": scan(plain, "raw"),
            f"{engine}: with 1,000 views over them": scan(with_views, "raw"),
            f"{engine}: 2,000 tables": scan(plain, "raw", "marts"),
            f"{engine}: 1,000 tables and 1,000 watched views": scan(with_views, "raw", "marts"),
        }
    ).values()
    yield target("times as long, unwatched", unwatched.seconds / tables.seconds, at_most=1.5)
    yield target("times as long, watched", watched.seconds / all_tables.seconds, at_most=1.5)
