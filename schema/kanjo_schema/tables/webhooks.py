"""Webhooks' endpoints, and their outbox. No address or secret is stored."""

from sqlalchemy import Column, Integer, Table, Text

from kanjo_schema.clock import Moment
from kanjo_schema.tables.columns import Id, Json, index_where, key, metadata, numbered, one_of, required

# Workers list their endpoints here, so that a process without the settings still knows who is owed events.
endpoints = Table(
    "webhook_endpoints", metadata, key("name", Text), required("events", Json), required("seen_at", Moment)
)

# One event for one endpoint. It has no foreign key, since it is still owed after its job is deleted.
deliveries = numbered(
    "webhook_records",
    required("endpoint", Text),
    required("webhook_id", Text),
    required("type", Text),
    required("job_id", Id),
    required("body", Text),
    required("state", Text),
    required("attempts", Integer, server_default="0"),
    Column("error", Text),
    required("created_at", Moment),
    # During an attempt this is the end of the worker's lease.
    Column("next_attempt_at", Moment),
    Column("finished_at", Moment),
    one_of("state", ("pending", "delivered", "failed")),
    index_where("webhook_records_pending", "finished_at IS NULL", "endpoint", "next_attempt_at"),
    index_where("webhook_records_finished", "finished_at IS NOT NULL", "state", "finished_at"),
)
