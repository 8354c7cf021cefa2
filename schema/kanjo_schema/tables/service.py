"""What the service keeps about itself."""

from sqlalchemy import BigInteger, Boolean, Column, Integer, Table, Text

from kanjo_schema.clock import Moment
from kanjo_schema.tables.columns import Id, Json, index_where, key, metadata, numbered, required

# One row: a random id, by which clients and workers tell that they use the same database.
identity = Table("kanjo_identity", metadata, key("id", Text))

# The public views that the last upgrade made, by which a change to a view alone is noticed.
installed_views = Table("kanjo_views", metadata, key("name", Text), required("digest", Text))

# The last version given to each name. It outlives deletes, so that no version is given twice.
versions = Table("name_versions", metadata, key("owner", Text), key("name", Text), required("last", Integer))

# Datasets, models and jobs whose bulk rows are still to be purged.
leftovers = Table("leftovers", metadata, key("owner", Text), key("owner_id", Id))

ended_sessions = Table("ended_sessions", metadata, key("id", Text), required("until", Moment))

tokens = numbered(
    "token_records",
    required("name", Text),
    required("digest", Text),
    required("scopes", Json),
    Column("model", Text),
    required("created_at", Moment),
    Column("revoked_at", Moment),
    index_where("token_records_by_name", "revoked_at IS NULL", "name", unique=True),
)

workers = Table(
    "worker_records",
    metadata,
    key("name", Text),
    required("embedded", Boolean),
    required("slots", Integer),
    required("queues", Json),
    required("started_at", Moment),
    required("alive_until", Moment),
    # Why it could not use Redis at its last heartbeat.
    Column("problem", Text),
)

# A row for each Redis that the workers have used. Redis keeps the same count, which a copy falls behind.
pairings = Table("redis_pairings", metadata, key("id", Text), required("heartbeats", BigInteger))
