"""Tables of an app that kanjo keeps labelled."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
MOMENT = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.create_table(
        "follow_records",
        sa.Column("id", ID),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("spec", sa.JSON, nullable=False),
        sa.Column("paused", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("relabelling", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("claims", sa.Integer, nullable=False, server_default="0"),
        sa.Column("worker", sa.Text),
        sa.Column("lease_until", MOMENT),
        sa.Column("passed_at", MOMENT),
        sa.Column("failing", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("last_error", sa.Text),
        sa.Column("last_error_at", MOMENT),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.PrimaryKeyConstraint("id", name="follow_records_pk"),
        sa.UniqueConstraint("name", name="follow_records_name_unique"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "followed_rows",
        sa.Column("follow_id", ID, autoincrement=False),
        sa.Column("external_id", sa.Text),
        sa.Column("bucket", sa.SmallInteger, nullable=False),
        sa.Column("digest", sa.BigInteger, nullable=False),
        sa.Column("state", sa.BigInteger, nullable=False),
        sa.Column("model_id", ID, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("labelled_at", MOMENT, nullable=False),
        sa.Column("probability", sa.Double, nullable=False),
        sa.Column("familiarity", sa.Double),
        *(sa.Column(name, sa.Text) for name in ("label", "labels", "reason", "given", "written", "text")),
        sa.PrimaryKeyConstraint("follow_id", "external_id", name="followed_rows_pk"),
        sqlite_with_rowid=False,
    )
    names = "source", "table_name", "column_name"
    op.create_table(
        "written_columns",
        *(sa.Column(name, sa.Text) for name in names),
        sa.Column("first_follow_id", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint(*names, name="written_columns_pk"),
    )
