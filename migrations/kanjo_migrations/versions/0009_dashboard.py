"""What the dashboard keeps: sessions that were signed out, answers to labelling, and a job's retries."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "ended_sessions",
        sa.Column("id", sa.Text),
        sa.Column("until", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("id", name="ended_sessions_pk"),
    )
    is_retry = sa.text("retry_of IS NOT NULL")
    op.create_index(
        "job_records_by_retry_of",
        "job_records",
        ["retry_of"],
        sqlite_where=is_retry,
        postgresql_where=is_retry,
    )
    op.create_table(
        "labelling_answers",
        sa.Column("id", ID),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("kind", "name")),
        *(sa.Column(name, ID) for name in ("series_id", "audit_id")),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("row", "person")),
        sa.Column("question", sa.JSON, nullable=False),
        sa.Column("shown_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("answered_at", sa.DateTime(timezone=True)),
        sa.Column("label", sa.JSON),
        *(
            sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())
            for name in ("undone", "stored")
        ),
        sa.PrimaryKeyConstraint("id", name="labelling_answers_pk"),
        sa.ForeignKeyConstraint(
            ["audit_id"], ["audit_records.id"], "labelling_answers_audit_id_fk", ondelete="CASCADE"
        ),
        sqlite_autoincrement=True,
    )
    op.create_index("labelling_answers_by_name", "labelling_answers", ["name"])
