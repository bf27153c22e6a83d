"""The tables of checks, and of what learning has seen."""

from sqlalchemy import (
    Boolean,
    Column,
    Integer,
    Table,
    Text,
    false,
)

from sqlfresh.store.schema.columns import (
    Duration,
    Instant,
    Prose,
    Serial,
    add_partial_index,
    metadata,
)

# What learning reads: a row for each day on which a source gave a time, with the times that were
# new that day. All lists are epoch seconds, each followed by a space; `waits` and `holes` hold
# pairs. The last two have the source's own earlier times, on the day on which they were read.
sightings = Table(
    "sqlfresh_sightings",
    metadata,
    Column("day", Integer, primary_key=True),
    Column("source", Integer, primary_key=True),
    Column("times", Text, nullable=False),
    Column("waits", Text, nullable=False),
    Column("holes", Text, nullable=False, server_default=""),
    Column("past_loads", Text, nullable=False, server_default=""),
    Column("past_events", Text, nullable=False, server_default=""),
    sqlite_with_rowid=False,
)
checks = Table(
    "sqlfresh_checks",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("source", Prose, nullable=False, index=True),
    Column("state", Text, nullable=False),
    Column("origin", Text, nullable=False),
    Column("max_age", Duration, nullable=False),
    Column("warn_after", Duration),
    Column("due", Prose),
    Column("template", Prose),
    Column("quiet_weekdays", Text, nullable=False),
    Column("paused", Boolean, nullable=False),
    Column("created_at", Instant, nullable=False),
    Column("updated_at", Instant, nullable=False),
    Column("schedule", Text),
    Column("provisional", Boolean, nullable=False, server_default=false()),
    sqlite_autoincrement=True,
)


add_partial_index(
    checks, "UNIQUE INDEX sqlfresh_one_active_check ON %(table)s (source) WHERE state = 'active'"
)

# How far learning has come with each source. `learning/progress.py` explains the columns.
learning = Table(
    "sqlfresh_learning",
    metadata,
    Column("source", Integer, primary_key=True, autoincrement=False),
    Column("learned_at", Instant),
    Column("no_rhythm", Boolean, nullable=False),
    Column("scan_gap", Duration),
    Column("past_read", Boolean, nullable=False, server_default=false()),
)
