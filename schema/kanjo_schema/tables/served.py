"""What the `served` view shows, beyond what predict jobs store anyway."""

from sqlalchemy import Column, Double, Index, Integer, SmallInteger, Table, Text

from kanjo_schema.clock import Moment
from kanjo_schema.tables.columns import Id, bulk, index_where, key, metadata, required

# A row for each live prediction. It is purged after its model, as a bulk table is. `label` is the label's
# position in the model, so that a row's size does not depend on how the label is spelt.
served = Table(
    "served_records",
    metadata,
    Column("id", Id, primary_key=True),
    required("model_id", Id),
    required("created_at", Moment),
    required("probability", Double),
    Column("familiarity", Double),
    Column("label", SmallInteger),
    Column("reason", Text),
    Column("external_id", Text),
    Column("text", Text),
    # Of a multi-label model: all that it gave, as a JSON array.
    Column("labels", Text),
    Index(None, "model_id", "created_at"),
    index_where("served_records_by_external_id", "external_id IS NOT NULL", "external_id"),
    info={"owner": "model", "batch": 10_000},
    sqlite_autoincrement=True,
)

# The texts of a predict job with a long list. To take each from the spec would parse the spec for every row.
job_texts = bulk(
    "job_texts",
    "job",
    key("position", Integer),
    required("part", Integer),
    required("text", Text),
    batch=10_000,
)
