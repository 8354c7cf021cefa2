"""A model's weights, ranked for people."""

from collections.abc import Sequence

import numpy as np
import orjson

from kanjo_contracts.errors import ConflictError
from kanjo_contracts.labels import choose
from kanjo_contracts.records import Model
from kanjo_contracts.validation import check_count
from kanjo_schema.store.database import Database
from kanjo_schema.store.registry import weights


def ranked(
    database: Database, model: Model, labels: Sequence[str], top: int | None = None
) -> list[list[tuple[str, float]]]:
    """For each label its features and weights, highest first: all, or the `top` highest and `top` lowest."""
    check_count(top)
    if not model.feature_count:
        raise ConflictError(f"The model {model} has no weights for features. Only linear models do.")
    features, columns = weights.of_labels(database, model, [choose(model.labels, label) for label in labels])
    rankings = []
    for numbers, column in columns:
        kept = np.arange(len(column))
        if top is not None and 2 * top < len(column):
            kept = np.argpartition(column, (top, -top - 1))
            kept = np.sort(np.concatenate([kept[:top], kept[len(kept) - top :]]))
        order = kept[np.argsort(-column[kept], kind="stable")]
        # Through its shortest decimal, a float32 reads as it does in SQL: 0.1, not 0.10000000149.
        values = orjson.loads(orjson.dumps(column[order] + np.float32(0), option=orjson.OPT_SERIALIZE_NUMPY))
        rankings.append(list(zip(map(features.__getitem__, numbers[order].tolist()), values, strict=True)))
    return rankings
