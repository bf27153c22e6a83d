"""The tables of what sinks are to be told, and have been."""

from sqlalchemy import (
    Column,
    Table,
    Text,
)

from sqlfresh.store.schema.columns import Instant, Prose, Serial, metadata

# Events that a sink has yet to accept.
outbox = Table(
    "sqlfresh_outbox",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("sink", Text, nullable=False, index=True),
    Column("queued_at", Instant, nullable=False),
    Column("document", Text, nullable=False),
    sqlite_autoincrement=True,
)
# When a sink with `remind_after` was last told of a problem.
told = Table(
    "sqlfresh_told",
    metadata,
    Column("sink", Text, primary_key=True),
    Column("source", Prose, primary_key=True),
    Column("type", Text, primary_key=True),
    Column("told_at", Instant, nullable=False),
)
mutes = Table(
    "sqlfresh_mutes",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("selector", Prose, nullable=False),
    Column("starts_at", Instant, nullable=False),
    Column("ends_at", Instant, nullable=False),
    Column("reason", Prose, nullable=False),
    Column("created_at", Instant, nullable=False),
    sqlite_autoincrement=True,
)
