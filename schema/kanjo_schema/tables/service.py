"""What the service keeps about itself."""

from sqlalchemy import Boolean, Integer, Table, Text

from kanjo_schema.clock import Moment
from kanjo_schema.tables.columns import Id, Json, key, metadata, required

# One row: a random id, by which clients and workers tell that they use the same database.
identity = Table("kanjo_identity", metadata, key("id", Text))

# The public views that the last upgrade made, by which a change to a view alone is noticed.
installed_views = Table("kanjo_views", metadata, key("name", Text), required("digest", Text))

# The last version given to each name. It outlives deletes, so that no version is given twice.
versions = Table("name_versions", metadata, key("owner", Text), key("name", Text), required("last", Integer))

# Datasets, models and jobs whose bulk rows are still to be purged.
leftovers = Table("leftovers", metadata, key("owner", Text), key("owner_id", Id))

ended_sessions = Table("ended_sessions", metadata, key("id", Text), required("until", Moment))

workers = Table(
    "worker_records",
    metadata,
    key("name", Text),
    required("embedded", Boolean),
    required("slots", Integer),
    required("queues", Json),
    required("started_at", Moment),
    required("alive_until", Moment),
)
