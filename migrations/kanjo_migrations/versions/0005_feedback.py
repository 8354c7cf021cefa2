"""Feedback, audits and what monitoring finds."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
MOMENT = sa.DateTime(timezone=True)


def upgrade() -> None:
    create_feedback()
    create_audits()
    create_figures()


def required(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, autoincrement=False)


def copy_of_a_served_row() -> list[sa.Column[Any]]:
    return [
        required("version", sa.Integer),
        required("served_at", MOMENT),
        sa.Column("live_id", ID),
        sa.Column("job_id", ID),
        sa.Column("position", sa.Integer),
        sa.Column("predicted", sa.Text),
        sa.Column("text", sa.Text),
    ]


def create_feedback() -> None:
    op.create_table(
        "feedback_records",
        required("name", sa.Text),
        required("id", sa.Text),
        required("digest", sa.LargeBinary),
        required("label", sa.Text),
        required("multi_label", sa.Boolean),
        required("given_at", MOMENT),
        *copy_of_a_served_row(),
        sa.PrimaryKeyConstraint("name", "id", "digest", name="feedback_records_pk"),
    )


def create_audits() -> None:
    op.create_table(
        "audit_records",
        sa.Column("id", ID),
        required("name", sa.Text),
        sa.Column("version", sa.Integer),
        sa.Column("job_id", ID),
        sa.Column("since", MOMENT),
        required("until", MOMENT),
        required("seed", ID),
        required("row_count", ID),
        required("created_at", MOMENT),
        sa.PrimaryKeyConstraint("id", name="audit_records_pk"),
        sqlite_autoincrement=True,
    )
    op.create_index("audit_records_by_name", "audit_records", ["name"])
    op.create_table(
        "audit_draws",
        required("audit_id", ID),
        required("number", sa.Integer),
        required("id", sa.Text),
        required("digest", sa.LargeBinary),
        required("shown_id", sa.Text),
        *copy_of_a_served_row(),
        sa.PrimaryKeyConstraint("audit_id", "number", name="audit_draws_pk"),
        sa.ForeignKeyConstraint(
            ["audit_id"], ["audit_records.id"], name="audit_draws_audit_id_fk", ondelete="CASCADE"
        ),
    )
    op.create_index("audit_draws_by_id", "audit_draws", ["id"])


def create_figures() -> None:
    measures = "answered", "unfamiliar", "accuracy", "low", "high", "drift"
    op.create_table(
        "monitor_records",
        required("job_id", ID),
        required("number", sa.Integer),
        required("name", sa.Text),
        sa.Column("version", sa.Integer),
        required("created_at", MOMENT),
        sa.Column("since", MOMENT),
        sa.Column("until", MOMENT),
        sa.Column("dataset", sa.Text),
        required("scope", sa.Text),
        sa.Column("value", sa.Text),
        *(required(name, ID) for name in ("row_count", "audited_rows", "audit_answers", "covered_rows")),
        *(sa.Column(name, sa.Double) for name in measures),
        sa.Column("basis", sa.Text),
        sa.Column("drift_method", sa.Text),
        required("drifted", sa.Boolean),
        required("alarm", sa.Boolean),
        *(required(name, sa.JSON) for name in ("new_words", "old_words", "shares")),
        sa.PrimaryKeyConstraint("job_id", "number", name="monitor_records_pk"),
    )
    op.create_index("monitor_records_by_name", "monitor_records", ["name"])
