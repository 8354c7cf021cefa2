"""Models, their packed weights and their aliases."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, LargeBinary, Table, Text

from kanjo_schema.clock import Moment
from kanjo_schema.tables.columns import (
    Id,
    Json,
    belongs_to,
    bulk,
    flag,
    key,
    metadata,
    numbered,
    required,
    versioned,
)

models = versioned(
    "model_records",
    Column("job_id", Id, index=True),
    Column("dataset_id", Id, index=True),
    Column("seed", Id),
    required("uses_encoder", Boolean),
    required("feature_count", Integer),
    required("recipe", Json),
    required("text_columns", Json, server_default="[]"),
    Column("target", Json),
    flag("multi_label"),
)

# A label's weights are `sign` times those of its column: two labels share one column, with opposite signs.
labels = Table(
    "model_labels",
    metadata,
    key("model_id", Id, belongs_to("model_records")),
    key("position", Integer),
    required("label", Text),
    required("weight_column", Integer),
    required("sign", Integer),
    Column("threshold", Double),
)

# Features and weights are JSON arrays, in blocks that line up, so that SQL can read them where they lie.
# SQLite walks a block from its start to name a weight's feature, so blocks are short.
BLOCK = 256
features = bulk("feature_blocks", "model", key("block", Integer), required("features", Text), batch=2_000)

weights = bulk(
    "weight_blocks",
    "model",
    key("weight_column", Integer),
    key("block", Integer),
    required("weights", Text),
    # A sparse model's blocks do not line up. They list each weight's feature, by its number.
    Column("features", Text),
    batch=8_000,
)

# The model's other arrays, as one safetensors file.
chunks = bulk("model_chunks", "model", key("position", Integer), required("data", LargeBinary), batch=4)

aliases = Table(
    "alias_records",
    metadata,
    key("name", Text),
    key("alias", Text),
    required("model_id", Id, ForeignKey("model_records.id")),
)

alias_moves = numbered(
    "alias_moves",
    required("name", Text, index=True),
    required("alias", Text),
    Column("version", Integer),
    Column("previous_version", Integer),
    required("action", Text),
    Column("job_id", Id),
    required("moved_at", Moment),
)

# What came of each contest for an alias, won or lost. It refers to nothing, and so outlasts every delete.
verdicts = numbered(
    "verdict_records",
    required("name", Text, index=True),
    required("alias", Text),
    required("kind", Text),
    required("version", Integer),
    required("against_version", Integer),
    required("promoted", Boolean),
    Column("verdict", Text),
    required("reason", Text),
    Column("dataset", Text),
    Column("row_count", Integer),
    *(Column(figure, Double) for figure in ("difference", "low", "high", "p_value")),
    required("result", Json),
    required("job_id", Id, index=True),
    required("decided_at", Moment),
)
