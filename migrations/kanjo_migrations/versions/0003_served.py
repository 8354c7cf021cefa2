"""Live predictions are stored, and the texts of long lists can be found by position."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")

TEXTS_OF_SPECS = {
    "postgresql": """
        SELECT j.id, t.number - 1, 0, COALESCE(t.value ->> 'text', t.value #>> '{}')
        FROM job_records j, json_array_elements(j.spec -> 'texts') WITH ORDINALITY AS t (value, number)
    """,
    "sqlite": """
        SELECT j.id, t.key, 0, CASE t.type WHEN 'object' THEN json_extract(t.value, '$.text') ELSE t.value END
        FROM job_records j, json_each(j.spec, '$.texts') t
    """,
}


def upgrade() -> None:
    op.create_table(
        "served_records",
        sa.Column("id", ID),
        sa.Column("model_id", ID, nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("probability", sa.Double, nullable=False),
        sa.Column("familiarity", sa.Double),
        sa.Column("label", sa.SmallInteger),
        sa.Column("reason", sa.Text),
        sa.Column("external_id", sa.Text),
        sa.Column("text", sa.Text),
        sa.PrimaryKeyConstraint("id", name="served_records_pk"),
        sqlite_autoincrement=True,
    )
    op.create_index("served_records_by_model_id_created_at", "served_records", ["model_id", "created_at"])
    has_id = sa.text("external_id IS NOT NULL")
    op.create_index(
        "served_records_by_external_id",
        "served_records",
        ["external_id"],
        sqlite_where=has_id,
        postgresql_where=has_id,
    )
    op.create_table(
        "job_texts",
        sa.Column("job_id", ID, autoincrement=False),
        sa.Column("position", sa.Integer, autoincrement=False),
        sa.Column("part", sa.Integer, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("job_id", "position", name="job_texts_pk"),
    )
    op.execute(f"""
        INSERT INTO job_texts (job_id, position, part, text) {TEXTS_OF_SPECS[op.get_bind().dialect.name]}
        WHERE j.kind = 'predict' AND j.state = 'succeeded' AND j.dataset_id IS NULL
          AND j.queue IN ('bulk', 'encoder')
    """)
