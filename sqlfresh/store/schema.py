"""The store's tables. A change here needs a revision in migrations/.

Every table's name starts with `sqlfresh_`, so that a store can share a database.
"""

from typing import Any

from sqlalchemy import (
    DDL,
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    Integer,
    MetaData,
    Table,
    Text,
    event,
    false,
)

from sqlfresh.store.columns import Duration, Instant, SafeText, Serial

metadata = MetaData()


def _table(name: str, *columns: Column[Any], **options: Any) -> Table:
    return Table(f"sqlfresh_{name}", metadata, *columns, **options)


def _partial_index(table: Table, definition: str) -> None:
    """Spelled out, because SQLAlchemy would need the condition once for each engine."""
    event.listen(table, "after_create", DDL(f"CREATE {definition}"))  # type: ignore[no-untyped-call]


# Scans

runs = _table(
    "runs",
    Column("id", Serial, primary_key=True),
    Column("run_id", SafeText, nullable=False, unique=True),
    Column("started_at", Instant, nullable=False),
    Column("finished_at", Instant, nullable=False),
    Column("complete", Boolean, nullable=False),
    Column("blocked", Boolean, nullable=False),
    Column("blocked_by", JSON, nullable=False),
    Column("message", SafeText, nullable=False),
    Column("summary", JSON, nullable=False),
    Column("notices", JSON, nullable=False),
    Column("failures", JSON, nullable=False),
    # The start, or for a run as of the future the moment at which it was stored. Runs sort by it.
    Column("ranked_at", Instant, nullable=False, index=True, server_default="0"),
    sqlite_autoincrement=True,
)

# Keyed by run first: a scan only appends, and retention only takes from the front. One source's
# results are found by walking the runs, which spares an index that every scan would write all over.
results = _table(
    "results",
    Column("run", BigInteger, primary_key=True),
    Column("source", Integer, primary_key=True),
    Column("position", Integer, nullable=False),
    Column("freshness_status", Text, nullable=False),
    Column("observed_at", Instant, nullable=False),
    Column("modified_at", Instant),
    Column("expected_by", Instant),
    Column("age_seconds", Double),
    Column("judged_age_seconds", Double),
    Column("max_age_seconds", Double),
    Column("row_count", BigInteger),
    # Ids in `texts`. The details are the result's other fields, which seldom change, as JSON.
    Column("message", BigInteger, nullable=False),
    Column("details", BigInteger, nullable=False),
    Column("loader_modified_at", Instant),
    sqlite_with_rowid=False,
)
_partial_index(
    results, "INDEX sqlfresh_counts ON %(table)s (source, observed_at) WHERE row_count IS NOT NULL"
)

# Most results repeat the texts of earlier ones, so each distinct text is stored once.
texts = _table(
    "texts",
    Column("id", Serial, primary_key=True, autoincrement=False),
    Column("digest", BigInteger, nullable=False, unique=True),
    Column("last_run", BigInteger, nullable=False, index=True),  # the newest run that uses it
    Column("text", Text, nullable=False),
)

# Sources

# `state` is the whole SourceState as JSON. The other columns copy the fields that queries need.
sources = _table(
    "sources",
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("name", SafeText, nullable=False, unique=True),
    Column("run", BigInteger, nullable=False),
    Column("as_of", Instant, nullable=False),
    Column("retired", Boolean, nullable=False),
    Column("state", Text, nullable=False),
)

# The spans of timelines that have ended, in seconds since 1970. Unknown time has no row.
spans = _table(
    "spans",
    Column("source", Integer, primary_key=True),
    Column("until", Double, primary_key=True),
    Column("since", Double, nullable=False),
    Column("state", Text, nullable=False),
    sqlite_with_rowid=False,
)

incidents = _table(
    "incidents",
    Column("id", Text, primary_key=True),
    Column("source", SafeText, nullable=False, index=True),
    Column("target", SafeText),
    Column("started_at", Instant, nullable=False, index=True),
    Column("ended_at", Instant),
    Column("closed_by", Text),
    Column("owners", JSON, nullable=False),
    Column("states", JSON, nullable=False),
)
_partial_index(
    incidents,
    "UNIQUE INDEX sqlfresh_one_open_incident ON %(table)s (source) WHERE ended_at IS NULL",
)

events = _table(
    "events",
    Column("id", Serial, primary_key=True),
    Column("time", Instant, nullable=False, index=True),
    Column("type", Text, nullable=False),
    Column("source", SafeText, nullable=False, index=True),
    Column("document", Text, nullable=False),
    # The key of its result in `results`. If that is set, the document leaves the result out.
    Column("run", BigInteger),
    Column("source_id", Integer),
)

# Checks and learning

checks = _table(
    "checks",
    Column("id", Serial, primary_key=True),
    Column("source", SafeText, nullable=False, index=True),
    Column("state", Text, nullable=False),
    Column("origin", Text, nullable=False),
    Column("max_age", Duration, nullable=False),
    Column("warn_after", Duration),
    Column("due", SafeText),
    Column("template", SafeText),
    Column("quiet_weekdays", Text, nullable=False),
    Column("paused", Boolean, nullable=False),
    Column("created_at", Instant, nullable=False),
    Column("updated_at", Instant, nullable=False),
    Column("schedule", Text),
    Column("provisional", Boolean, nullable=False, server_default=false()),
    Column("usual_time", Text),
    Column("loader", Text),
    sqlite_autoincrement=True,
)
_partial_index(
    checks, "UNIQUE INDEX sqlfresh_one_active_check ON %(table)s (source) WHERE state = 'active'"
)

# What learning reads: a row for each day on which a source gave a time, with the times that were
# new that day. All lists are epoch seconds, each followed by a space; `waits` and `holes` hold
# pairs. The last two have the source's own earlier times, on the day on which they were read.
sightings = _table(
    "sightings",
    Column("day", Integer, primary_key=True),
    Column("source", Integer, primary_key=True),
    Column("times", Text, nullable=False),
    Column("waits", Text, nullable=False),
    Column("holes", Text, nullable=False, server_default=""),
    Column("past_loads", Text, nullable=False, server_default=""),
    Column("past_events", Text, nullable=False, server_default=""),
    sqlite_with_rowid=False,
)

# Alerts

# The sinks that stored scans have served.
sinks = _table("sinks", Column("sink", Text, primary_key=True))

# Events and messages that a sink has yet to accept.
outbox = _table(
    "outbox",
    Column("id", Serial, primary_key=True),
    Column("sink", Text, nullable=False, index=True),
    Column("queued_at", Instant, nullable=False),
    Column("document", Text, nullable=False),
    Column("failures", Integer, nullable=False, server_default="0"),
    sqlite_autoincrement=True,
)

# What each sink has been told of each source. A document is an AlertState.
notified = _table(
    "notified",
    Column("sink", Text, primary_key=True),
    Column("source", SafeText, primary_key=True),
    Column("topic", Text, primary_key=True),
    Column("document", Text, nullable=False),
)

mutes = _table(
    "mutes",
    Column("id", Serial, primary_key=True),
    Column("selector", SafeText, nullable=False),
    Column("starts_at", Instant, nullable=False),
    Column("ends_at", Instant, nullable=False),
    Column("reason", SafeText, nullable=False),
    Column("created_at", Instant, nullable=False),
    sqlite_autoincrement=True,
)

# Who holds each named lock of a PostgreSQL store.
leases = _table(
    "leases",
    Column("name", Text, primary_key=True),
    Column("holder", Text, nullable=False),
    Column("expires_at", Double, nullable=False),  # epoch seconds, by the server's clock
)

# Artifacts

artifacts = _table(
    "artifacts",
    Column("name", SafeText, primary_key=True),
    Column("built", JSON),
    Column("definition", Text),
    Column("seen", JSON),
    Column("lease", JSON),
    Column("build_error", SafeText),
)

# Counted by source, so that a notice also reaches artifacts that only another process defines.
notices = _table(
    "notices",
    Column("source", SafeText, primary_key=True),
    Column("total", BigInteger, nullable=False),
)
