"""Artifacts, and notices that a source has changed."""

from alembic import op
from sqlalchemy import JSON, BigInteger, Column, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "sqlfresh_artifacts",
        Column("name", Text, primary_key=True),
        Column("built", JSON),
        Column("definition", Text),
        Column("seen", JSON),
        Column("lease", JSON),
        Column("build_error", Text),
    )
    op.create_table(
        "sqlfresh_notices",
        Column("source", Text, primary_key=True),
        Column("total", BigInteger, nullable=False),
    )
