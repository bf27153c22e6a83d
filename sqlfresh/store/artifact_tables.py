"""The tables of artifacts. A change here needs a revision in migrations/versions/."""

from sqlalchemy import JSON, BigInteger, Column, Table, Text

from sqlfresh.store.columns import Prose
from sqlfresh.store.database import metadata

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
