"""Alembic runs this file to migrate the connection that `upgrade` hands it."""

from alembic import context

from sqlfresh.store.migrations import VERSION_TABLE

context.configure(context.config.attributes["connection"], version_table=VERSION_TABLE.name)
context.run_migrations()
