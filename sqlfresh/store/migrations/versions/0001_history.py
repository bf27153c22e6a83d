"""Runs, results, sources, sightings, checks and events."""

from alembic import op
from sqlalchemy import JSON, BigInteger, Boolean, Column, Double, Integer, Text

revision = "0001"
down_revision = None

_SERIAL = BigInteger().with_variant(Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "sqlfresh_runs",
        Column("id", _SERIAL, primary_key=True),
        Column("run_id", Text, nullable=False, unique=True),
        Column("started_at", BigInteger, nullable=False, index=True),
        Column("finished_at", BigInteger, nullable=False),
        Column("complete", Boolean, nullable=False),
        Column("blocked", Boolean, nullable=False),
        Column("blocked_by", JSON, nullable=False),
        Column("message", Text, nullable=False),
        Column("summary", JSON, nullable=False),
        Column("notices", JSON, nullable=False),
        Column("failures", JSON, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "sqlfresh_results",
        Column("run", BigInteger, primary_key=True),
        Column("source", Integer, primary_key=True),
        Column("position", Integer, nullable=False),
        Column("location", Text),
        Column("freshness_status", Text, nullable=False),
        Column("reason", Text),
        Column("message", Text, nullable=False),
        Column("age_seconds", Double),
        Column("judged_age_seconds", Double),
        Column("max_age_seconds", Double),
        Column("warn_after_seconds", Double),
        Column("check_origin", Text),
        Column("modified_at", BigInteger),
        Column("observed_at", BigInteger, nullable=False),
        Column("signal", Text, nullable=False),
        Column("caveats", Text, nullable=False),
        Column("anomaly", Text),
        Column("row_count", BigInteger),
        Column("volume_status", Text),
        Column("source_version", Text),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "sqlfresh_sources",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("name", Text, nullable=False, unique=True),
        Column("as_of", BigInteger, nullable=False),
        Column("run", BigInteger, nullable=False),
        Column("retired", Boolean, nullable=False),
        Column("discovered_by", Text),
        Column("recent", Text, nullable=False),
        Column("problems", Text, nullable=False),
        Column("token", Text),
        Column("basis", Text),
        Column("modified_at", BigInteger),
        Column("seen_at", BigInteger),
        Column("learned_at", BigInteger),
        Column("no_rhythm", Boolean, nullable=False),
    )
    op.create_table(
        "sqlfresh_sightings",
        Column("day", Integer, primary_key=True),
        Column("source", Integer, primary_key=True),
        Column("times", Text, nullable=False),
        Column("waits", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "sqlfresh_checks",
        Column("id", _SERIAL, primary_key=True),
        Column("source", Text, nullable=False, index=True),
        Column("state", Text, nullable=False),
        Column("origin", Text, nullable=False),
        Column("max_age", BigInteger, nullable=False),
        Column("warn_after", BigInteger),
        Column("due", Text),
        Column("template", Text),
        Column("quiet_weekdays", Text, nullable=False),
        Column("paused", Boolean, nullable=False),
        Column("created_at", BigInteger, nullable=False),
        Column("updated_at", BigInteger, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "sqlfresh_events",
        Column("id", _SERIAL, primary_key=True),
        Column("time", BigInteger, nullable=False, index=True),
        Column("type", Text, nullable=False),
        Column("source", Text, nullable=False, index=True),
        Column("document", Text, nullable=False),
    )
    op.create_table(
        "sqlfresh_outbox",
        Column("id", _SERIAL, primary_key=True),
        Column("sink", Text, nullable=False, index=True),
        Column("queued_at", BigInteger, nullable=False),
        Column("document", Text, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "sqlfresh_told",
        Column("sink", Text, primary_key=True),
        Column("source", Text, primary_key=True),
        Column("type", Text, primary_key=True),
        Column("told_at", BigInteger, nullable=False),
    )
    op.execute(
        "CREATE UNIQUE INDEX sqlfresh_one_active_check ON sqlfresh_checks (source) "
        "WHERE state = 'active'"
    )
    op.execute(
        "CREATE INDEX sqlfresh_counts ON sqlfresh_results (source, observed_at) "
        "WHERE row_count IS NOT NULL"
    )
