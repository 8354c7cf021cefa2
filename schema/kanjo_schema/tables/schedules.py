"""Job specs that are submitted at intervals."""

from sqlalchemy import Column, Integer, Table, Text

from kanjo_schema.clock import Moment
from kanjo_schema.tables.columns import Json, key, metadata, required

schedules = Table(
    "schedule_records",
    metadata,
    key("name", Text),
    required("spec", Json),
    required("every", Text),
    # As text, which keeps its offset from UTC: that decides on which day a month begins.
    required("starting", Text),
    # NULL while the schedule is paused.
    Column("next_run_at", Moment),
    Column("last_run_at", Moment),
    Column("error", Text),
    required("skipped", Integer, server_default="0"),
    required("created_at", Moment),
)
