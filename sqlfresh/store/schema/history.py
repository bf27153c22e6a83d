"""The tables of past scans."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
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
    # The start, or for a run as of the future the moment at which it was stored. Runs sort by it.
    Column("ranked_at", Instant, nullable=False, index=True),
    Column("finished_at", Instant, nullable=False),
    Column("complete", Boolean, nullable=False),
    Column("blocked", Boolean, nullable=False),
    Column("blocked_by", JSON, nullable=False),
    Column("message", Prose, nullable=False),
    Column("summary", JSON, nullable=False),
    Column("notices", JSON, nullable=False),
    Column("failures", JSON, nullable=False),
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
    Column("location", Prose),
    Column("freshness_status", Text, nullable=False),
    Column("reason", Text),
    Column("message", Prose, nullable=False),
    Column("age_seconds", Double),
    Column("judged_age_seconds", Double),
    Column("max_age_seconds", Double),
    Column("warn_after_seconds", Double),
    Column("check_origin", Text),
    Column("modified_at", Instant),
    Column("observed_at", Instant, nullable=False),
    Column("signal", Text, nullable=False),
    Column("caveats", Text, nullable=False),
    Column("anomaly", Text),
    Column("row_count", BigInteger),
    Column("volume_status", Text),
    Column("source_version", Prose),
    Column("more", Text),
    sqlite_with_rowid=False,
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
    results, "INDEX sqlfresh_counts ON %(table)s (source, observed_at) WHERE row_count IS NOT NULL"
)
