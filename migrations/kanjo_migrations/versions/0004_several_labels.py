"""A text may have several labels, and a model with many labels keeps only its weights that are not zero."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    for table in ("dataset_records", "model_records"):
        op.add_column(table, sa.Column("multi_label", sa.Boolean, nullable=False, server_default=sa.false()))
    count_labelled_rows()
    for table in ("prediction_records", "served_records"):
        op.add_column(table, sa.Column("labels", sa.Text))


def count_labelled_rows() -> None:
    op.add_column("dataset_records", sa.Column("labelled_rows", sa.Integer))
    pairs = "json_each" if op.get_bind().dialect.name == "sqlite" else "json_each_text"
    op.execute(f"""
        UPDATE dataset_records
        SET labelled_rows = (SELECT COALESCE(sum(CAST(value AS integer)), 0) FROM {pairs}(label_counts))
        WHERE version IS NOT NULL
    """)
