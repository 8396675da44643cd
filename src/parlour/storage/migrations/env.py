"""Alembic runs this, on the locked connection that `database.py` hands it."""

from alembic import context

from parlour.storage.schema import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
