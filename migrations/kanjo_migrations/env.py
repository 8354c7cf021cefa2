"""Alembic's entry point. `upgrade` has opened the connection, begun the transaction and taken the lock."""

from alembic import context

from kanjo_migrations import REVISION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=REVISION_TABLE)
context.run_migrations()
