"""The outbox of webhooks, and the counters behind `/metrics`."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
MOMENT = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.add_column("job_records", sa.Column("webhook", sa.Text))
    _create_outbox()
    op.create_table(
        "counters",
        *(sa.Column(name, sa.Text) for name in ("name", "model", "labels")),
        sa.Column("value", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("name", "model", "labels", name="counters_pk"),
    )
    op.create_table(
        "ended_jobs",
        sa.Column("job_id", ID, autoincrement=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("kind", "state", "queue")),
        sa.Column("webhook", sa.Text),
        sa.Column("model_id", ID),
        *(sa.Column(name, sa.Double) for name in ("wait_seconds", "run_seconds")),
        *(sa.Column(name, sa.Integer) for name in ("predictions", "abstentions")),
        sa.PrimaryKeyConstraint("job_id", name="ended_jobs_pk"),
    )


def _create_outbox() -> None:
    op.create_table(
        "webhook_endpoints",
        sa.Column("name", sa.Text),
        sa.Column("events", sa.JSON, nullable=False),
        sa.Column("seen_at", MOMENT, nullable=False),
        sa.PrimaryKeyConstraint("name", name="webhook_endpoints_pk"),
    )
    op.create_table(
        "webhook_records",
        sa.Column("id", ID),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("endpoint", "webhook_id", "type")),
        sa.Column("job_id", ID, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("body", "state")),
        sa.Column("attempts", sa.Integer, nullable=False, server_default="0"),
        sa.Column("error", sa.Text),
        sa.Column("created_at", MOMENT, nullable=False),
        *(sa.Column(name, MOMENT) for name in ("next_attempt_at", "finished_at")),
        sa.PrimaryKeyConstraint("id", name="webhook_records_pk"),
        sa.CheckConstraint("state IN ('pending', 'delivered', 'failed')", name=op.f("webhook_records_state")),
        sqlite_autoincrement=True,
    )
    for name, columns, condition in (
        ("pending", ["endpoint", "next_attempt_at"], sa.text("finished_at IS NULL")),
        ("finished", ["state", "finished_at"], sa.text("finished_at IS NOT NULL")),
    ):
        op.create_index(
            f"webhook_records_{name}",
            "webhook_records",
            columns,
            sqlite_where=condition,
            postgresql_where=condition,
        )
