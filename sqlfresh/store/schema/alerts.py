"""The tables of what sinks are to be told, and have been."""

from sqlalchemy import Column, Double, Integer, Table, Text

from sqlfresh.store.schema.columns import Instant, Prose, Serial, metadata

# Events and messages that a sink has yet to accept.
outbox = Table(
    "sqlfresh_outbox",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("sink", Text, nullable=False, index=True),
    Column("queued_at", Instant, nullable=False),
    Column("document", Text, nullable=False),
    Column("failures", Integer, nullable=False, server_default="0"),
    sqlite_autoincrement=True,
)
# What each sink has been told of each source. alerts/memory.py says what a document holds.
notified = Table(
    "sqlfresh_notified",
    metadata,
    Column("sink", Text, primary_key=True),
    Column("source", Prose, primary_key=True),
    Column("topic", Text, primary_key=True),
    Column("document", Text, nullable=False),
)
# Who holds each named lock of a PostgreSQL store.
leases = Table(
    "sqlfresh_leases",
    metadata,
    Column("name", Text, primary_key=True),
    Column("holder", Text, nullable=False),
    Column("expires_at", Double, nullable=False),  # epoch seconds, by the server's clock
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
