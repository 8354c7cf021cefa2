"""Where a row's label came from, so that neither an update nor older feedback undoes a later word."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("document_edits", sa.Column("imported_label", sa.Text))
    op.add_column("document_edits", sa.Column("relabelled_at", sa.BigInteger))
    op.execute("UPDATE document_edits SET imported_label = label")
