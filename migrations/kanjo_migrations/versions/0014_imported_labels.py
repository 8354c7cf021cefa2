"""The label that a row was last imported with, so that an update can tell whether it changes that."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("document_edits", sa.Column("imported_label", sa.Text))
    op.execute("UPDATE document_edits SET imported_label = label")
