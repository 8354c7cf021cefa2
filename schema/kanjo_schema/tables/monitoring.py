"""Feedback, audits and what monitoring found.

They belong to a model's name and have no foreign key, since they outlive the served rows, the jobs and the
versions behind them.
"""

from typing import Any

from sqlalchemy import Boolean, Column, Double, Index, Integer, LargeBinary, Table, Text

from kanjo_schema.clock import Moment
from kanjo_schema.tables.columns import Id, Json, belongs_to, key, metadata, numbered, required


def _copy_of_a_served_row() -> list[Column[Any]]:
    return [
        required("version", Integer),
        required("served_at", Moment),
        Column("live_id", Id),
        Column("job_id", Id),
        Column("position", Integer),
        Column("predicted", Text),
        Column("text", Text),
    ]


# An id may be served again with another text, so the text's digest is a part of the key.
feedback = Table(
    "feedback_records",
    metadata,
    key("name", Text),
    key("id", Text),
    key("digest", LargeBinary),
    required("label", Text),
    required("multi_label", Boolean),
    required("given_at", Moment),
    *_copy_of_a_served_row(),
)

# An audit drew from `row_count` rows: those of a period, or of one job. A NULL version stands for all.
audits = numbered(
    "audit_records",
    required("name", Text, index=True),
    Column("version", Integer),
    Column("job_id", Id),
    Column("since", Moment),
    required("until", Moment),
    required("seed", Id),
    required("row_count", Id),
    required("created_at", Moment),
)

draws = Table(
    "audit_draws",
    metadata,
    key("audit_id", Id, belongs_to("audit_records")),
    key("number", Integer),
    required("id", Text),
    required("digest", LargeBinary),
    # The id that the reviewer is given. It is kanjo's own where the caller's has come to mean another text.
    required("shown_id", Text),
    *_copy_of_a_served_row(),
    Index(None, "id"),
)

figures = Table(
    "monitor_records",
    metadata,
    key("job_id", Id),
    key("number", Integer),
    required("name", Text, index=True),
    Column("version", Integer),
    required("created_at", Moment),
    Column("since", Moment),
    Column("until", Moment),
    Column("dataset", Text),
    required("scope", Text),
    Column("value", Text),
    *(required(name, Id) for name in ("row_count", "audited_rows", "audit_answers", "covered_rows")),
    *(Column(name, Double) for name in ("answered", "unfamiliar", "accuracy", "low", "high", "drift")),
    Column("basis", Text),
    Column("drift_method", Text),
    required("drifted", Boolean),
    required("alarm", Boolean),
    *(required(name, Json) for name in ("new_words", "old_words", "shares")),
)
