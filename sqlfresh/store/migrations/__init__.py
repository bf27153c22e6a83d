"""The store's formats. Each is an Alembic revision in versions/, in a file named NNNN_what.py."""

from pathlib import Path

from sqlalchemy import Column, Connection, MetaData, PrimaryKeyConstraint, String, Table, inspect

_FOLDER = Path(__file__).parent

# Read from the files' names, so that a store that is up to date never needs Alembic.
REVISIONS = sorted(path.name[:4] for path in _FOLDER.glob("versions/[0-9]*.py"))
HEAD = REVISIONS[-1]

VERSION_TABLE = Table(
    "sqlfresh_version",
    MetaData(),
    Column("version_num", String(32), nullable=False),
    PrimaryKeyConstraint("version_num", name="sqlfresh_version_pkc"),
)


class NewerStoreError(Exception):
    """The store is in a format that this release doesn't know."""


def revision_of(connection: Connection) -> str | None:
    """The store's format, or None if there is no store in this database yet."""
    if not inspect(connection).has_table(VERSION_TABLE.name):
        return None
    revision: str | None = connection.scalar(VERSION_TABLE.select())
    if revision not in REVISIONS:
        raise NewerStoreError(
            f"it has format {revision}, from a newer release of sqlfresh; this one knows formats "
            f"up to {HEAD}, and has left it untouched. Upgrade sqlfresh, or use another `store`"
        )
    return revision


def stamp(connection: Connection) -> None:
    """Mark tables that were just made from their definitions as being in the newest format."""
    VERSION_TABLE.create(connection)
    connection.execute(VERSION_TABLE.insert().values(version_num=HEAD))


def upgrade(connection: Connection, revision: str = HEAD) -> None:
    """Run the missing revisions inside the caller's transaction, so that all apply or none."""
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    command.upgrade(config, revision)
