"""A linear model from a table of features and weights, such as one that was exported and edited."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.errors import InputError
from kanjo_contracts.recipes import Logistic, Recipe, Svm
from kanjo_contracts.strings import fold
from kanjo_engine.packed import PackedModel, has_repeats
from kanjo_engine.task import SingleLabel
from kanjo_engine.text.ngrams import keys_of


def pack(
    recipe: Recipe, labels: Sequence[str], features: Sequence[str], weights: NDArray[np.float32]
) -> PackedModel:
    columns = SingleLabel(tuple(labels)).width
    if weights.shape != (len(features), columns):
        raise InputError(
            f"{len(labels)} labels need {columns} weights for each of the {len(features)} features."
        )
    if not (usable := (np.abs(weights) <= np.finfo(np.float32).max).all(axis=1)).all():
        raise InputError(
            f'The weight of "{features[int(usable.argmin())]}" is not a finite number. Correct it.'
        )
    names = [" ".join(fold(feature, recipe.tokenizer.look_alikes).split()) for feature in features]
    keys = keys_of(names)
    if has_repeats(keys):
        repeated = Counter(names).most_common(1)[0][0]
        raise InputError(
            f'The feature "{repeated}" is given twice, if case, width and look-alike characters are ignored. '
            "Keep one row for it, or set tokenizer.look_alikes to false."
        )
    arrays = {"keys": keys, "bias": np.zeros(columns)}
    if isinstance(recipe.model, Svm | Logistic):
        # These models divide by a text's length. A table gives no gains, so each is their mean, 1.
        arrays["gains"] = np.ones(len(keys), np.float32)
    return PackedModel(tuple(labels), names, np.ascontiguousarray(weights, np.float32), arrays)
