"""The rows that were picked for a person to label."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "offer_records",
        sa.Column("job_id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), autoincrement=False),
        sa.Column("position", sa.Integer, autoincrement=False),
        sa.Column("rank", sa.Integer, nullable=False),
        sa.Column("reason", sa.Text, nullable=False),
        sa.Column("external_id", sa.Text),
        sa.Column("suggested", sa.Text),
        sa.Column("part", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("job_id", "position", name="offer_records_pk"),
        sqlite_with_rowid=False,
    )
