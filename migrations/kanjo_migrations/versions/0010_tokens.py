"""Named tokens, and who submitted each job. A token's idempotency keys are its own."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _index(name: str, table: str, columns: list[str], condition: str, *, unique: bool) -> None:
    where = sa.text(condition)
    op.create_index(name, table, columns, unique=unique, sqlite_where=where, postgresql_where=where)


def upgrade() -> None:
    op.create_table(
        "token_records",
        sa.Column("id", ID),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("scopes", sa.JSON, nullable=False),
        sa.Column("model", sa.Text),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("revoked_at", sa.DateTime(timezone=True)),
        sa.PrimaryKeyConstraint("id", name="token_records_pk"),
        sqlite_autoincrement=True,
    )
    _index("token_records_by_name", "token_records", ["name"], "revoked_at IS NULL", unique=True)
    op.add_column("job_records", sa.Column("token_id", ID, nullable=False, server_default="0"))
    op.add_column("job_records", sa.Column("submitted_by", sa.Text))
    op.drop_index("job_records_by_key", "job_records")
    keys = ["idempotency_key", "token_id"]
    _index("job_records_by_key", "job_records", keys, "idempotency_key IS NOT NULL", unique=True)
    _index("job_records_by_token", "job_records", ["token_id", "id"], "token_id <> 0", unique=False)
