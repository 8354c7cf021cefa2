"""Which Redis a database's workers use, and what keeps a worker from using it."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.create_table(
        "redis_pairings",
        sa.Column("id", sa.Text),
        sa.Column("heartbeats", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("id", name="redis_pairings_pk"),
    )
    op.add_column("worker_records", sa.Column("problem", sa.Text))
