"""Jobs, their parts, and the attempts that did not finish."""

from sqlalchemy import CheckConstraint, Column, Double, ForeignKey, Integer, LargeBinary, Table, Text

from kanjo_contracts.states import PartState, State
from kanjo_schema.clock import Moment
from kanjo_schema.tables.columns import (
    Id,
    Json,
    belongs_to,
    index_where,
    key,
    metadata,
    numbered,
    one_of,
    required,
)

jobs = numbered(
    "job_records",
    required("kind", Text),
    required("state", Text),
    required("queue", Text),
    Column("dataset_id", Id, ForeignKey("dataset_records.id")),
    Column("model_id", Id, ForeignKey("model_records.id")),
    Column("rival_id", Id, ForeignKey("model_records.id")),
    Column("retry_of", Id),
    Column("idempotency_key", Text),
    Column("spec_digest", LargeBinary),
    Column("time_limit", Double),
    required("created_at", Moment),
    Column("started_at", Moment),
    Column("finished_at", Moment),
    Column("error", Text),
    Column("result", Json),
    Column("recipe", Json),
    required("spec", Json),
    # The name of the schedule that submitted it, which outlasts the schedule.
    Column("schedule", Text),
    # The dataset on which a retraining compares. It learns from that of `dataset_id`.
    Column("holdout_id", Id),
    # The named token that submitted it, or 0. Each has idempotency keys of its own.
    required("token_id", Id, server_default="0"),
    Column("submitted_by", Text),
    # The endpoint that its spec names. It is empty if the spec asks for no webhook.
    Column("webhook", Text),
    one_of("state", State),
    CheckConstraint("(state IN ('queued', 'running')) = (finished_at IS NULL)", name="finished"),
    CheckConstraint("(state = 'succeeded') = (result IS NOT NULL)", name="result"),
    index_where("job_records_active", "finished_at IS NULL", "id"),
    index_where(
        "job_records_by_key", "idempotency_key IS NOT NULL", "idempotency_key", "token_id", unique=True
    ),
    index_where("job_records_by_token", "token_id <> 0", "token_id", "id"),
    index_where("job_records_by_dataset", "dataset_id IS NOT NULL", "dataset_id"),
    index_where("job_records_by_model", "model_id IS NOT NULL", "model_id"),
    index_where("job_records_by_retry_of", "retry_of IS NOT NULL", "retry_of"),
    index_where("job_records_by_rival", "rival_id IS NOT NULL", "rival_id"),
    index_where("job_records_by_holdout", "holdout_id IS NOT NULL", "holdout_id"),
    index_where("job_records_by_schedule", "schedule IS NOT NULL", "schedule", "created_at"),
)

parts = Table(
    "job_parts",
    metadata,
    key("job_id", Id, belongs_to("job_records")),
    key("number", Integer),
    required("stage", Integer),
    required("step", Text),
    required("state", Text),
    # `claims` only grows, and so fences off stale workers. `attempts` leaves out those handed back.
    required("claims", Integer, server_default="0"),
    required("attempts", Integer, server_default="0"),
    required("share", Double),
    required("progress", Double, server_default="0"),
    Column("worker", Text),
    Column("lease_until", Moment),
    Column("queued_at", Moment),
    Column("sent_at", Moment),
    required("resends", Integer, server_default="0"),
    Column("started_at", Moment),
    Column("finished_at", Moment),
    required("arguments", Json),
    Column("output", Json),
    one_of("state", PartState),
    sqlite_with_rowid=False,
)

unfinished_attempts = Table(
    "unfinished_attempts",
    metadata,
    key("job_id", Id, belongs_to("job_records")),
    key("number", Integer),
    key("claim", Integer),
    required("step", Text),
    required("worker", Text),
    required("outcome", Text),
    Column("error", Text),
    required("started_at", Moment),
    required("finished_at", Moment),
)

# The answers that inbox messages are owed. One is due from the moment that its job's final state commits.
replies = Table(
    "owed_replies",
    metadata,
    key("message_id", Text),
    required("job_id", Id, belongs_to("job_records"), index=True),
    required("reply_to", Text),
)
