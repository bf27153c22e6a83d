"""The tables of past scans."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    Table,
    Text,
)

from sqlfresh.store.schema.columns import Instant, Prose, Serial, add_partial_index, metadata

runs = Table(
    "sqlfresh_runs",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("run_id", Prose, nullable=False, unique=True),
    Column("started_at", Instant, nullable=False),
    Column("finished_at", Instant, nullable=False),
    Column("complete", Boolean, nullable=False),
    Column("blocked", Boolean, nullable=False),
    Column("blocked_by", JSON, nullable=False),
    Column("message", Prose, nullable=False),
    Column("summary", JSON, nullable=False),
    Column("notices", JSON, nullable=False),
    Column("failures", JSON, nullable=False),
    # The start, or for a run as of the future the moment at which it was stored. Runs sort by it.
    Column("ranked_at", Instant, nullable=False, index=True, server_default="0"),
    sqlite_autoincrement=True,
)
# Keyed by run first: a scan only appends, and retention only takes from the front. One source's
# past is found by walking the runs, which spares an index that every scan would write all over.
results = Table(
    "sqlfresh_results",
    metadata,
    Column("run", BigInteger, primary_key=True),
    Column("source", Integer, primary_key=True),
    Column("position", Integer, nullable=False),
    Column("details", BigInteger, nullable=False),
    # The rest are the `Numbers` of store/packing.py.
    Column("observed", BigInteger, nullable=False),
    Column("modified", BigInteger),
    Column("age", BigInteger),
    Column("judged_age", BigInteger),
    Column("max_age", BigInteger),
    Column("expected", BigInteger),
    Column("row_count", BigInteger),
    Column("counted_at", BigInteger),
    sqlite_with_rowid=False,
)
# What a source's results share from `first_run` to `last_run`, which is NULL while that lasts.
details = Table(
    "sqlfresh_details",
    metadata,
    Column("id", Serial, primary_key=True, autoincrement=False),
    Column("source", Integer, nullable=False),
    Column("first_run", BigInteger, nullable=False),
    Column("last_run", BigInteger),
    Column("document", Text, nullable=False),
    Index("sqlfresh_details_by_end", "last_run", "source"),
)
# Timelines, in seconds since 1970. A row of `spans` is written when a state ends, and unknown time
# has none. `tips` holds the stretch that each source is in now; rules/timeline.py explains it.
spans = Table(
    "sqlfresh_spans",
    metadata,
    Column("source", Integer, primary_key=True),
    Column("until", Double, primary_key=True),
    Column("since", Double, nullable=False),
    Column("state", Text, nullable=False),
    sqlite_with_rowid=False,
)
tips = Table(
    "sqlfresh_tips",
    metadata,
    Column("source", Integer, primary_key=True, autoincrement=False),
    Column("state", Text, nullable=False),
    Column("since", Double, nullable=False),
    Column("read_at", Double, nullable=False),
    Column("holds_until", Double, nullable=False),
    Column("waits_until", Double, nullable=False),
)
events = Table(
    "sqlfresh_events",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("time", Instant, nullable=False, index=True),
    Column("type", Text, nullable=False),
    Column("source", Prose, nullable=False, index=True),
    Column("document", Text, nullable=False),
)


add_partial_index(
    results, "INDEX sqlfresh_counts ON %(table)s (source, counted_at) WHERE counted_at IS NOT NULL"
)
