"""Datasets and their documents.

An import begins a series, which the versions that append to it, update it or correct it continue. They share
its rows: in the bulk tables here, `dataset_id` is the series' id, which is that of its first version.
"""

from sqlalchemy import BigInteger, Column, Index, Integer, LargeBinary, Text

from kanjo_schema.tables.columns import Id, Json, bulk, flag, key, required, versioned

datasets = versioned(
    "dataset_records",
    Column("job_id", Id),
    Column("series_id", Id, index=True),
    Column("row_count", Integer),
    Column("character_count", BigInteger),
    Column("label_counts", Json),
    Column("report", Json),
    required("text_columns", Json, server_default="[]"),
    # The columns of the user's table, which release 0.1.0 did not keep.
    Column("layout", Json),
    Column("labelled_rows", Integer),
    # If so, a `label` in the tables below is a JSON array: see kanjo_contracts/label_sets.py.
    flag("multi_label"),
    # Whether it was stored only to be predicted, and so goes with the last job that read it.
    flag("temporary"),
)

# Each row as it was added. A version has those below its row_count. `original` is whatever else an export
# needs to give the row back as it came.
documents = bulk(
    "document_records",
    "dataset",
    key("position", Integer),
    Column("external_id", Text),
    Column("label", Text),
    Column("metadata", Text),
    required("text", Text),
    Column("original", Text),
    batch=20_000,
)

# What takes a row's place in the versions from `since` up to, and not including, `until`. An edit without a
# text changes the label alone. Once a row has an edit with a text, all its later edits have one too.
edits = bulk(
    "document_edits",
    "dataset",
    key("position", Integer),
    key("since", Integer),
    Column("until", Integer),
    Column("label", Text),
    # What the last import of the row gave it. `label` differs once a correction or feedback has changed that.
    Column("imported_label", Text),
    # When a correction or an update last changed the label, in milliseconds. Older feedback leaves it be.
    Column("relabelled_at", BigInteger),
    Column("metadata", Text),
    Column("text", Text),
    Column("original", Text),
    batch=20_000,
)

# The rows whose labels come from the feedback of the model `name`, and what to put back if that is withdrawn.
# An entry holds only while its row has this label, and a text with this digest.
taught = bulk(
    "taught_rows",
    "dataset",
    key("position", Integer),
    required("name", Text),
    required("digest", LargeBinary),
    Column("label", Text),
    Column("former_label", Text),
    batch=20_000,
)

# Sorted runs of (hash, position), by which a row is found from its text or its id. Each version adds its own.
hash_blocks = bulk(
    "hash_blocks",
    "dataset",
    key("field", Text),
    key("block", Integer),
    required("since", Integer),
    required("lowest", BigInteger),
    required("highest", BigInteger),
    required("entries", LargeBinary),
    batch=1_000,
)

# The outcome of a slow, label-free step on each text, such as Janome's tokens or an encoder's vector.
prepared = bulk(
    "prepared_texts",
    "dataset",
    key("preparation", BigInteger),
    key("position", Integer),
    # That of the edit which has the text, or 0 for the text that the row was added with.
    key("since", Integer),
    required("digest", LargeBinary),
    required("data", LargeBinary),
    Index(None, "preparation", "digest"),
    batch=2_000,
)
