"""The store's tables. A change here needs a revision in migrations/versions/."""

from datetime import datetime, timedelta

from sqlalchemy import (
    DDL,
    JSON,
    BigInteger,
    Boolean,
    Column,
    Dialect,
    Double,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    event,
)

from sqlfresh.util.instants import EPOCH

_MICROSECOND = timedelta(microseconds=1)

# SQLite numbers rows by itself only in a column that is spelled INTEGER.
Serial = BigInteger().with_variant(Integer(), "sqlite")


class Instant(TypeDecorator[datetime]):
    """Microseconds since 1970, because SQLite drops a datetime's offset."""

    impl = BigInteger
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> int | None:
        return None if value is None else (value - EPOCH) // _MICROSECOND

    def process_result_value(self, value: int | None, dialect: Dialect) -> datetime | None:
        return None if value is None else EPOCH + value * _MICROSECOND


class Duration(TypeDecorator[timedelta]):
    """Microseconds."""

    impl = BigInteger
    cache_ok = True

    def process_bind_param(self, value: timedelta | None, dialect: Dialect) -> int | None:
        return None if value is None else value // _MICROSECOND

    def process_result_value(self, value: int | None, dialect: Dialect) -> timedelta | None:
        return None if value is None else value * _MICROSECOND


class Prose(TypeDecorator[str]):
    """Text from outside. A NUL or half a surrogate pair in it is escaped, not a lost run."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and value.replace("\0", r"\x00").encode(errors="backslashreplace").decode()


# Every table's name starts with sqlfresh_, so that a store can share a database.
metadata = MetaData()


runs = Table(
    "sqlfresh_runs",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("run_id", Prose, nullable=False, unique=True),
    Column("started_at", Instant, nullable=False, index=True),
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
    sqlite_with_rowid=False,
)

# One row for each source: the fields of SourceState.
sources = Table(
    "sqlfresh_sources",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("name", Prose, nullable=False, unique=True),
    Column("as_of", Instant, nullable=False),
    Column("run", BigInteger, nullable=False),
    Column("retired", Boolean, nullable=False),
    Column("discovered_by", Prose),
    Column("recent", Text, nullable=False),
    Column("problems", Text, nullable=False),
    Column("token", Text),
    Column("basis", Text),
    Column("modified_at", Instant),
    Column("seen_at", Instant),
    Column("learned_at", Instant),
    Column("no_rhythm", Boolean, nullable=False),
)

# What learning reads: a row for each day on which a source gave a time, with the times that were
# new that day. Both lists are epoch seconds, each followed by a space; `waits` holds pairs.
sightings = Table(
    "sqlfresh_sightings",
    metadata,
    Column("day", Integer, primary_key=True),
    Column("source", Integer, primary_key=True),
    Column("times", Text, nullable=False),
    Column("waits", Text, nullable=False),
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
    sqlite_autoincrement=True,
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

# Partial indexes are spelled out, because `postgresql_where` would make every scan import
# SQLAlchemy's PostgreSQL dialect.
_PARTIAL_INDEXES = {
    checks: "UNIQUE INDEX sqlfresh_one_active_check ON %(table)s (source) WHERE state = 'active'",
    results: "INDEX sqlfresh_counts ON %(table)s (source, observed_at) WHERE row_count IS NOT NULL",
}
for _table, _index in _PARTIAL_INDEXES.items():
    event.listen(_table, "after_create", DDL(f"CREATE {_index}"))  # type: ignore[no-untyped-call]


# One row for each artifact: the fields of ArtifactState.
artifacts = Table(
    "sqlfresh_artifacts",
    metadata,
    Column("name", Prose, primary_key=True),
    Column("built", JSON),
    Column("definition", Text),
    Column("seen", JSON),
    Column("lease", JSON),
    Column("build_error", Prose),
)

# Counted by source, so that a notice also reaches artifacts that only another process defines.
notices = Table(
    "sqlfresh_notices",
    metadata,
    Column("source", Prose, primary_key=True),
    Column("total", BigInteger, nullable=False),
)
