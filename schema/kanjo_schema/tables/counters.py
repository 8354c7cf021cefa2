"""What `/metrics` counts. It is kept apart from jobs and served rows, so that no delete lowers a count."""

from sqlalchemy import Column, Double, Integer, Table, Text

from kanjo_schema.tables.columns import Id, key, metadata, required

# `model` is empty in a counter of no model. `labels` has the other labels' values, with spaces between.
counters = Table(
    "counters",
    metadata,
    key("name", Text),
    key("model", Text),
    key("labels", Text),
    required("value", Double),
)

# Jobs that have ended and are not counted yet. To add to a counter, their commits would wait for each other.
ended_jobs = Table(
    "ended_jobs",
    metadata,
    key("job_id", Id),
    *(required(name, Text) for name in ("kind", "state", "queue")),
    Column("webhook", Text),
    Column("model_id", Id),
    Column("wait_seconds", Double),
    Column("run_seconds", Double),
    Column("predictions", Integer),
    Column("abstentions", Integer),
)
