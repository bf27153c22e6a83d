"""The tables of where each source stands, and of its incidents."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, Integer, Table, Text

from sqlfresh.store.schema.columns import Instant, Prose, add_partial_index, metadata

# One row for each source. SourceState says what the columns mean.
sources = Table(
    "sqlfresh_sources",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("name", Prose, nullable=False, unique=True),
    Column("as_of", Instant, nullable=False),
    Column("ranked_at", Instant, nullable=False),
    Column("run", BigInteger, nullable=False),
    Column("retired", Boolean, nullable=False),
    Column("recent", Text, nullable=False),
    Column("checked", Boolean, nullable=False),
    Column("lost_check", Boolean, nullable=False),
    Column("missing_since", Instant),
    Column("identity", Text, nullable=False),  # JSON
    Column("measured_since", Instant),
    Column("token", Text),
    Column("modified_at", Instant),
    Column("seen_at", Instant),
    Column("memo", Text),  # JSON
)

incidents = Table(
    "sqlfresh_incidents",
    metadata,
    Column("id", Text, primary_key=True),
    Column("source", Prose, nullable=False, index=True),
    Column("target", Prose),
    Column("started_at", Instant, nullable=False, index=True),
    Column("ended_at", Instant),
    Column("closed_by", Text),
    Column("owners", JSON, nullable=False),
    Column("states", JSON, nullable=False),
)
add_partial_index(
    incidents,
    "UNIQUE INDEX sqlfresh_one_open_incident ON %(table)s (source) WHERE ended_at IS NULL",
)
