"""Follows, and what each knows of its table's rows."""

from sqlalchemy import BigInteger, Column, Double, Integer, SmallInteger, Table, Text

from kanjo_schema.clock import Moment
from kanjo_schema.tables.columns import Id, Json, bulk, flag, key, metadata, numbered, required

follows = numbered(
    "follow_records",
    required("name", Text, unique=True),
    required("spec", Json),
    flag("paused"),
    flag("relabelling"),
    # `claims` only grows, and so fences off whoever had the follow before a takeover or a change.
    required("claims", Integer, server_default="0"),
    Column("worker", Text),
    Column("lease_until", Moment),
    Column("passed_at", Moment),
    flag("failing"),
    Column("last_error", Text),
    Column("last_error_at", Moment),
    required("created_at", Moment),
)

# Each row repeats its served row, so that it outlives that row and its model. The source works out `bucket`,
# `digest` and `state`: see store/sources/followed_table.py.
followed = bulk(
    "followed_rows",
    "follow",
    key("external_id", Text),
    required("bucket", SmallInteger),
    required("digest", BigInteger),
    required("state", BigInteger),
    required("model_id", Id),
    required("version", Integer),
    required("labelled_at", Moment),
    required("probability", Double),
    Column("familiarity", Double),
    Column("label", Text),
    Column("labels", Text),
    Column("reason", Text),
    # The label that a person had set when the row was last looked at.
    Column("given", Text),
    # As a JSON array, each value of kanjo's own that the column which it writes to may hold.
    Column("written", Text),
    Column("text", Text),
    batch=10_000,
    sqlite_with_rowid=False,
)

# The columns that a follow wrote to, before it was changed or removed. Its answers stay in them.
written_columns = Table(
    "written_columns",
    metadata,
    key("source", Text),
    key("table_name", Text),
    key("column_name", Text),
    required("first_follow_id", BigInteger),
)
