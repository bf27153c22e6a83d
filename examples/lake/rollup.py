"""Counts the clicks on each page, into a DuckDB table."""

import duckdb
from deltalake import DeltaTable

with duckdb.connect("data/rollup.duckdb") as db:
    db.register("clicks", DeltaTable("data/clicks").to_pyarrow_table(engine="datafusion"))
    db.execute(
        "CREATE OR REPLACE TABLE clicks_by_page AS "
        "SELECT page, count(*) AS clicks FROM clicks GROUP BY page"
    )
    [(total,)] = db.execute("SELECT sum(clicks) FROM clicks_by_page").fetchall()
print(f"Rolled up {total:,} clicks.")
