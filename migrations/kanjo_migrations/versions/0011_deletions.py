"""Deletes that take several transactions, and datasets that are stored only to be predicted."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column(
        "dataset_records", sa.Column("temporary", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.create_table(
        "deletions",
        sa.Column("id", ID),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("target_id", ID),
        sa.Column("name", sa.Text),
        sa.Column("until", sa.DateTime(timezone=True)),
        sa.Column("lease_until", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("id", name="deletions_pk"),
        sqlite_autoincrement=True,
    )
