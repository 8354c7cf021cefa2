"""A text may have several labels, and a model with many labels keeps only its weights that are not zero."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

NEW_FIGURES = {
    "fold_records": """micro_f1 exact_match micro_precision micro_recall
        precision_at_1 precision_at_3 precision_at_5""",
    "comparison_records": "micro_f1 rival_micro_f1",
}


def upgrade() -> None:
    for table in ("dataset_records", "model_records"):
        op.add_column(table, sa.Column("multi_label", sa.Boolean, nullable=False, server_default=sa.false()))
    count_labelled_rows()
    for table in ("prediction_records", "served_records"):
        op.add_column(table, sa.Column("labels", sa.Text))
    op.add_column("weight_blocks", sa.Column("features", sa.Text))
    op.add_column("curve_records", sa.Column("given", sa.Integer))
    for table, names in NEW_FIGURES.items():
        for name in names.split():
            op.add_column(table, sa.Column(name, sa.Double))


def count_labelled_rows() -> None:
    op.add_column("dataset_records", sa.Column("labelled_rows", sa.Integer))
    pairs = "json_each" if op.get_bind().dialect.name == "sqlite" else "json_each_text"
    op.execute(f"""
        UPDATE dataset_records
        SET labelled_rows = (SELECT COALESCE(sum(CAST(value AS integer)), 0) FROM {pairs}(label_counts))
        WHERE version IS NOT NULL
    """)
