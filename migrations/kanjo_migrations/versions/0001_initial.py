"""The initial schema."""

from typing import Any
from uuid import uuid4

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
MOMENT = sa.DateTime(timezone=True)

# PostgreSQL would take longer to compress these than the model takes to train.
UNCOMPRESSED = {
    "document_records": "text",
    "feature_blocks": "features",
    "model_chunks": "data",
    "prepared_texts": "data",
    "weight_blocks": "weights",
}


def required(name: str, kind: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, **options)


def key(name: str, kind: Any) -> sa.Column[Any]:
    return required(name, kind, autoincrement=False)


def where(condition: str) -> dict[str, Any]:
    return {"sqlite_where": sa.text(condition), "postgresql_where": sa.text(condition)}


def upgrade() -> None:
    op.create_table(
        "alias_moves",
        required("id", ID),
        required("name", sa.Text()),
        required("alias", sa.Text()),
        sa.Column("version", sa.Integer()),
        sa.Column("previous_version", sa.Integer()),
        required("action", sa.Text()),
        sa.Column("job_id", ID),
        required("moved_at", MOMENT),
        sa.PrimaryKeyConstraint("id", name="alias_moves_pk"),
        sqlite_autoincrement=True,
    )
    op.create_index("alias_moves_by_name", "alias_moves", ["name"])
    op.create_table(
        "change_records",
        key("job_id", ID),
        key("position", sa.Integer()),
        sa.Column("external_id", sa.Text()),
        sa.Column("actual", sa.Text()),
        sa.Column("label", sa.Text()),
        sa.Column("rival_label", sa.Text()),
        sa.Column("probability", sa.Double()),
        sa.Column("rival_probability", sa.Double()),
        required("seen", sa.Integer()),
        required("part", sa.Integer()),
        sa.PrimaryKeyConstraint("job_id", "position", name="change_records_pk"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "class_records",
        key("job_id", ID),
        key("fold", sa.Integer()),
        key("label", sa.Text()),
        sa.Column("precision", sa.Double()),
        sa.Column("recall", sa.Double()),
        sa.Column("f1", sa.Double()),
        required("support", sa.Integer()),
        required("part", sa.Integer()),
        sa.PrimaryKeyConstraint("job_id", "fold", "label", name="class_records_pk"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "comparison_records",
        key("job_id", ID),
        key("scope", sa.Text()),
        required("row_count", sa.Integer()),
        required("wins", sa.Integer()),
        required("losses", sa.Integer()),
        sa.Column("accuracy", sa.Double()),
        sa.Column("rival_accuracy", sa.Double()),
        sa.Column("difference", sa.Double()),
        sa.Column("low", sa.Double()),
        sa.Column("high", sa.Double()),
        sa.Column("p_value", sa.Double()),
        required("part", sa.Integer()),
        sa.PrimaryKeyConstraint("job_id", "scope", name="comparison_records_pk"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "confusion_records",
        key("job_id", ID),
        key("fold", sa.Integer()),
        key("cell", sa.Integer()),
        required("actual", sa.Text()),
        sa.Column("predicted", sa.Text()),
        required("row_count", sa.Integer()),
        required("part", sa.Integer()),
        sa.PrimaryKeyConstraint("job_id", "fold", "cell", name="confusion_records_pk"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "curve_records",
        key("job_id", ID),
        key("label", sa.Text()),
        key("threshold", sa.Double()),
        sa.Column("precision", sa.Double()),
        sa.Column("recall", sa.Double()),
        sa.Column("coverage", sa.Double()),
        required("part", sa.Integer()),
        sa.PrimaryKeyConstraint("job_id", "label", "threshold", name="curve_records_pk"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "dataset_records",
        required("id", ID),
        required("name", sa.Text()),
        sa.Column("version", sa.Integer()),
        sa.Column("lease_until", MOMENT),
        required("created_at", MOMENT),
        sa.Column("job_id", ID),
        sa.Column("row_count", sa.Integer()),
        sa.Column("character_count", sa.BigInteger()),
        sa.Column("label_counts", sa.JSON()),
        sa.Column("report", sa.JSON()),
        sa.CheckConstraint("(version IS NULL) <> (lease_until IS NULL)", name="dataset_records_draft"),
        sa.PrimaryKeyConstraint("id", name="dataset_records_pk"),
        sa.UniqueConstraint("name", "version", name="dataset_records_name_version_unique"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "document_records",
        key("dataset_id", ID),
        key("position", sa.Integer()),
        sa.Column("external_id", sa.Text()),
        sa.Column("label", sa.Text()),
        sa.Column("metadata", sa.Text()),
        required("text", sa.Text()),
        sa.PrimaryKeyConstraint("dataset_id", "position", name="document_records_pk"),
    )
    op.create_table(
        "feature_blocks",
        key("model_id", ID),
        key("block", sa.Integer()),
        required("features", sa.Text()),
        sa.PrimaryKeyConstraint("model_id", "block", name="feature_blocks_pk"),
    )
    op.create_table(
        "fold_records",
        key("job_id", ID),
        key("fold", sa.Integer()),
        required("row_count", sa.Integer()),
        sa.Column("accuracy", sa.Double()),
        sa.Column("macro_f1", sa.Double()),
        sa.Column("log_loss", sa.Double()),
        sa.Column("calibration_error", sa.Double()),
        sa.Column("coverage", sa.Double()),
        required("part", sa.Integer()),
        sa.PrimaryKeyConstraint("job_id", "fold", name="fold_records_pk"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "kanjo_identity", key("id", sa.Text()), sa.PrimaryKeyConstraint("id", name="kanjo_identity_pk")
    )
    op.create_table(
        "leftovers",
        key("owner", sa.Text()),
        key("owner_id", ID),
        sa.PrimaryKeyConstraint("owner", "owner_id", name="leftovers_pk"),
    )
    op.create_table(
        "model_chunks",
        key("model_id", ID),
        key("position", sa.Integer()),
        required("data", sa.LargeBinary()),
        sa.PrimaryKeyConstraint("model_id", "position", name="model_chunks_pk"),
    )
    op.create_table(
        "model_records",
        required("id", ID),
        required("name", sa.Text()),
        sa.Column("version", sa.Integer()),
        sa.Column("lease_until", MOMENT),
        required("created_at", MOMENT),
        sa.Column("job_id", ID),
        sa.Column("dataset_id", ID),
        sa.Column("seed", ID),
        required("uses_encoder", sa.Boolean()),
        required("feature_count", sa.Integer()),
        required("recipe", sa.JSON()),
        sa.CheckConstraint("(version IS NULL) <> (lease_until IS NULL)", name="model_records_draft"),
        sa.PrimaryKeyConstraint("id", name="model_records_pk"),
        sa.UniqueConstraint("name", "version", name="model_records_name_version_unique"),
        sqlite_autoincrement=True,
    )
    op.create_index("model_records_by_dataset_id", "model_records", ["dataset_id"])
    op.create_index("model_records_by_job_id", "model_records", ["job_id"])
    op.create_table(
        "name_versions",
        key("owner", sa.Text()),
        key("name", sa.Text()),
        required("last", sa.Integer()),
        sa.PrimaryKeyConstraint("owner", "name", name="name_versions_pk"),
    )
    op.create_table(
        "prediction_records",
        key("job_id", ID),
        key("position", sa.Integer()),
        sa.Column("external_id", sa.Text()),
        sa.Column("fold", sa.Integer()),
        sa.Column("actual", sa.Text()),
        sa.Column("label", sa.Text()),
        required("probability", sa.Double()),
        sa.Column("actual_probability", sa.Double()),
        required("probabilities", sa.Text()),
        sa.Column("explanation", sa.Text()),
        required("part", sa.Integer()),
        sa.PrimaryKeyConstraint("job_id", "position", name="prediction_records_pk"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "prepared_texts",
        key("dataset_id", ID),
        key("preparation", sa.BigInteger()),
        key("position", sa.Integer()),
        required("digest", sa.LargeBinary()),
        required("data", sa.LargeBinary()),
        sa.PrimaryKeyConstraint("dataset_id", "preparation", "position", name="prepared_texts_pk"),
    )
    op.create_index("prepared_texts_by_preparation_digest", "prepared_texts", ["preparation", "digest"])
    op.create_table(
        "reliability_records",
        key("job_id", ID),
        key("bin", sa.Double()),
        required("row_count", sa.Integer()),
        sa.Column("mean_probability", sa.Double()),
        sa.Column("accuracy", sa.Double()),
        required("part", sa.Integer()),
        sa.PrimaryKeyConstraint("job_id", "bin", name="reliability_records_pk"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "target_records",
        key("job_id", ID),
        key("label", sa.Text()),
        required("target", sa.Double()),
        required("answered", sa.Integer()),
        sa.Column("threshold", sa.Double()),
        sa.Column("precision", sa.Double()),
        sa.Column("recall", sa.Double()),
        sa.Column("best_precision", sa.Double()),
        required("part", sa.Integer()),
        sa.PrimaryKeyConstraint("job_id", "label", name="target_records_pk"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "trial_records",
        key("job_id", ID),
        key("trial", sa.Integer()),
        sa.Column("parent", sa.Integer()),
        sa.Column("change", sa.Text()),
        required("row_count", sa.Integer()),
        sa.Column("score", sa.Double()),
        sa.Column("accuracy", sa.Double()),
        sa.Column("macro_f1", sa.Double()),
        sa.Column("log_loss", sa.Double()),
        sa.Column("seconds", sa.Double()),
        required("recipe", sa.Text()),
        required("part", sa.Integer()),
        sa.PrimaryKeyConstraint("job_id", "trial", name="trial_records_pk"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "weight_blocks",
        key("model_id", ID),
        key("weight_column", sa.Integer()),
        key("block", sa.Integer()),
        required("weights", sa.Text()),
        sa.PrimaryKeyConstraint("model_id", "weight_column", "block", name="weight_blocks_pk"),
    )
    op.create_table(
        "worker_records",
        key("name", sa.Text()),
        required("embedded", sa.Boolean()),
        required("slots", sa.Integer()),
        required("queues", sa.JSON()),
        required("started_at", MOMENT),
        required("alive_until", MOMENT),
        sa.PrimaryKeyConstraint("name", name="worker_records_pk"),
    )
    op.create_table(
        "alias_records",
        key("name", sa.Text()),
        key("alias", sa.Text()),
        required("model_id", ID),
        sa.ForeignKeyConstraint(["model_id"], ["model_records.id"], name="alias_records_model_id_fk"),
        sa.PrimaryKeyConstraint("name", "alias", name="alias_records_pk"),
    )
    op.create_table(
        "job_records",
        required("id", ID),
        required("kind", sa.Text()),
        required("state", sa.Text()),
        required("queue", sa.Text()),
        sa.Column("dataset_id", ID),
        sa.Column("model_id", ID),
        sa.Column("rival_id", ID),
        sa.Column("retry_of", ID),
        sa.Column("idempotency_key", sa.Text()),
        sa.Column("spec_digest", sa.LargeBinary()),
        sa.Column("time_limit", sa.Double()),
        required("created_at", MOMENT),
        sa.Column("started_at", MOMENT),
        sa.Column("finished_at", MOMENT),
        sa.Column("error", sa.Text()),
        sa.Column("result", sa.JSON()),
        sa.Column("recipe", sa.JSON()),
        required("spec", sa.JSON()),
        sa.CheckConstraint("(state = 'succeeded') = (result IS NOT NULL)", name="job_records_result"),
        sa.CheckConstraint(
            "(state IN ('queued', 'running')) = (finished_at IS NULL)", name="job_records_finished"
        ),
        sa.CheckConstraint(
            "state IN ('queued', 'running', 'succeeded', 'failed', 'cancelled')", name="job_records_state"
        ),
        sa.ForeignKeyConstraint(["dataset_id"], ["dataset_records.id"], name="job_records_dataset_id_fk"),
        sa.ForeignKeyConstraint(["model_id"], ["model_records.id"], name="job_records_model_id_fk"),
        sa.ForeignKeyConstraint(["rival_id"], ["model_records.id"], name="job_records_rival_id_fk"),
        sa.PrimaryKeyConstraint("id", name="job_records_pk"),
        sqlite_autoincrement=True,
    )
    op.create_index("job_records_active", "job_records", ["id"], **where("finished_at IS NULL"))
    op.create_index(
        "job_records_by_dataset", "job_records", ["dataset_id"], **where("dataset_id IS NOT NULL")
    )
    op.create_index(
        "job_records_by_key",
        "job_records",
        ["idempotency_key"],
        unique=True,
        **where("idempotency_key IS NOT NULL"),
    )
    op.create_index("job_records_by_model", "job_records", ["model_id"], **where("model_id IS NOT NULL"))
    op.create_index("job_records_by_rival", "job_records", ["rival_id"], **where("rival_id IS NOT NULL"))
    op.create_table(
        "model_labels",
        key("model_id", ID),
        key("position", sa.Integer()),
        required("label", sa.Text()),
        required("weight_column", sa.Integer()),
        required("sign", sa.Integer()),
        sa.Column("threshold", sa.Double()),
        sa.ForeignKeyConstraint(
            ["model_id"], ["model_records.id"], name="model_labels_model_id_fk", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("model_id", "position", name="model_labels_pk"),
    )
    op.create_table(
        "job_parts",
        key("job_id", ID),
        key("number", sa.Integer()),
        required("stage", sa.Integer()),
        required("step", sa.Text()),
        required("state", sa.Text()),
        required("claims", sa.Integer(), server_default="0"),
        required("attempts", sa.Integer(), server_default="0"),
        required("share", sa.Double()),
        required("progress", sa.Double(), server_default="0"),
        sa.Column("worker", sa.Text()),
        sa.Column("lease_until", MOMENT),
        sa.Column("queued_at", MOMENT),
        sa.Column("rung_at", MOMENT),
        required("rings", sa.Integer(), server_default="0"),
        sa.Column("started_at", MOMENT),
        sa.Column("finished_at", MOMENT),
        required("arguments", sa.JSON()),
        sa.Column("output", sa.JSON()),
        sa.CheckConstraint(
            "state IN ('waiting', 'queued', 'running', 'done', 'dropped')", name="job_parts_state"
        ),
        sa.ForeignKeyConstraint(
            ["job_id"], ["job_records.id"], name="job_parts_job_id_fk", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("job_id", "number", name="job_parts_pk"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "job_setbacks",
        key("job_id", ID),
        key("number", sa.Integer()),
        key("claim", sa.Integer()),
        required("step", sa.Text()),
        required("worker", sa.Text()),
        required("outcome", sa.Text()),
        sa.Column("error", sa.Text()),
        required("started_at", MOMENT),
        required("finished_at", MOMENT),
        sa.ForeignKeyConstraint(
            ["job_id"], ["job_records.id"], name="job_setbacks_job_id_fk", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("job_id", "number", "claim", name="job_setbacks_pk"),
    )
    op.create_table(
        "owed_replies",
        key("message_id", sa.Text()),
        required("job_id", ID),
        required("reply_to", sa.Text()),
        sa.ForeignKeyConstraint(
            ["job_id"], ["job_records.id"], name="owed_replies_job_id_fk", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("message_id", name="owed_replies_pk"),
    )
    op.create_index("owed_replies_by_job_id", "owed_replies", ["job_id"])
    op.bulk_insert(sa.table("kanjo_identity", sa.column("id")), [{"id": uuid4().hex}])
    if op.get_bind().dialect.name == "postgresql":
        for table, column in UNCOMPRESSED.items():
            op.execute(f"ALTER TABLE {table} ALTER COLUMN {column} SET STORAGE EXTERNAL")
