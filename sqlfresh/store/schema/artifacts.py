"""The tables of artifacts."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Column,
    Table,
    Text,
)

from sqlfresh.store.schema.columns import Prose, metadata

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
