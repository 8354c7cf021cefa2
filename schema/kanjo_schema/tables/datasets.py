"""Datasets and their documents."""

from sqlalchemy import BigInteger, Column, Index, Integer, LargeBinary, Text

from kanjo_schema.tables.columns import Id, Json, bulk, key, required, versioned

datasets = versioned(
    "dataset_records",
    Column("job_id", Id),
    Column("row_count", Integer),
    Column("character_count", BigInteger),
    Column("label_counts", Json),
    Column("report", Json),
)

documents = bulk(
    "document_records",
    "dataset",
    key("position", Integer),
    Column("external_id", Text),
    Column("label", Text),
    Column("metadata", Text),
    required("text", Text),
    batch=20_000,
)

# The outcome of a slow, label-free step on each text, such as Janome's tokens or an encoder's vector.
prepared = bulk(
    "prepared_texts",
    "dataset",
    key("preparation", BigInteger),
    key("position", Integer),
    required("digest", LargeBinary),
    required("data", LargeBinary),
    Index(None, "preparation", "digest"),
    batch=2_000,
)
