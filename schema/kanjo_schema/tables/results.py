"""What jobs write. It stays hidden until the job has succeeded.

Every row names the part that wrote it, so that a new attempt can clear away what the last one left.
"""

from sqlalchemy import Column, Double, Integer, Table, Text
from sqlalchemy.schema import SchemaItem

from kanjo_schema.tables.columns import bulk, index_where, key, required

# An evaluation has no folds, and a key cannot be NULL. The views show this as NULL.
NO_FOLD = -1


def _result(name: str, *items: SchemaItem) -> Table:
    return bulk(name, "job", *items, required("part", Integer), batch=10_000, sqlite_with_rowid=False)


def _optional(*names: str) -> list[Column[float]]:
    return [Column(name, Double) for name in names]


# Each prediction has a row, so that joins and look-ups have an index. Most of its size would be the JSON
# objects in `probabilities` and `explanation`, so all but small batches pack those: see store/output.
predictions = _result(
    "prediction_records",
    key("position", Integer),
    Column("external_id", Text),
    Column("fold", Integer),
    Column("actual", Text),
    Column("label", Text),
    required("probability", Double),
    Column("actual_probability", Double),
    required("probabilities", Text),
    Column("explanation", Text),
    Column("familiarity", Double),
    Column("reason", Text),
    # Of a multi-label model: all that it gave, as a JSON array. `actual` is then one too.
    Column("labels", Text),
    index_where("prediction_records_by_external_id", "external_id IS NOT NULL", "external_id"),
)

prediction_labels = bulk(
    "prediction_labels",
    "job",
    key("part", Integer),
    key("code", Integer),
    required("label", Text),
    batch=10_000,
    sqlite_with_rowid=False,
)

fold_metrics = _result(
    "fold_records",
    key("fold", Integer),
    required("row_count", Integer),
    *_optional("accuracy", "macro_f1", "log_loss", "calibration_error", "coverage"),
    Column("label_count", Integer),
    *_optional("micro_f1", "exact_match", "micro_precision", "micro_recall"),
    *_optional("precision_at_1", "precision_at_3", "precision_at_5"),
)

class_metrics = _result(
    "class_records",
    key("fold", Integer),
    key("label", Text),
    *_optional("precision", "recall", "f1"),
    required("support", Integer),
    *_optional("average_precision", "roc_auc"),
)

confusion = _result(
    "confusion_records",
    key("fold", Integer),
    key("cell", Integer),
    required("actual", Text),
    Column("predicted", Text),
    required("row_count", Integer),
)

threshold_curve = _result(
    "curve_records",
    key("label", Text),
    key("threshold", Double),
    *_optional("precision", "recall", "coverage"),
    # The rows that get the label. Release 0.1.0 stored none.
    Column("given", Integer),
)

reliability = _result(
    "reliability_records",
    key("bin", Double),
    required("row_count", Integer),
    *_optional("mean_probability", "accuracy"),
)

targets = _result(
    "target_records",
    key("label", Text),
    required("target", Double),
    required("answered", Integer),
    *_optional("threshold", "precision", "recall", "best_precision"),
)

trials = _result(
    "trial_records",
    key("trial", Integer),
    Column("parent", Integer),
    Column("change", Text),
    required("row_count", Integer),
    *_optional("score", "accuracy", "macro_f1", "log_loss", "seconds"),
    required("recipe", Text),
)

comparisons = _result(
    "comparison_records",
    key("scope", Text),
    *(required(name, Integer) for name in ("row_count", "wins", "losses")),
    *_optional("accuracy", "rival_accuracy", "difference", "low", "high", "p_value"),
    *_optional("coverage", "rival_coverage"),
    *(Column(name, Integer) for name in ("unknown_label_rows", "overlap_known")),
    *_optional("micro_f1", "rival_micro_f1"),
)

changes = _result(
    "change_records",
    key("position", Integer),
    *(Column(name, Text) for name in ("external_id", "actual", "label", "rival_label")),
    *_optional("probability", "rival_probability"),
    Column("seen", Integer),
)

# The rows that were picked for a person to label. Those drawn at random measure accuracy in later rounds.
offers = _result(
    "offer_records",
    key("position", Integer),
    required("rank", Integer),
    required("reason", Text),
    Column("external_id", Text),
    Column("suggested", Text),
)
