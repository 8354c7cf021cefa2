"""Make a calibrated model from a learner that can be given any rows to learn from."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.recipes import Recipe, SparseModel
from kanjo_engine.models.blocks import row_sums, to_blocks
from kanjo_engine.models.calibration import calibrated
from kanjo_engine.models.linear import LinearModel, trained
from kanjo_engine.models.weighting import row_lengths
from kanjo_engine.task import Labels
from kanjo_engine.text.selection import Selection


class Learnt(NamedTuple):
    weights: NDArray[np.floating]
    bias: NDArray[np.float64]
    gains: NDArray[np.float32] | None = None


def fit_calibrated(
    recipe: Recipe,
    selection: Selection,
    labels: Labels,
    seed: int,
    learn: Callable[[NDArray[np.intp]], Learnt],
) -> LinearModel:
    assert isinstance(recipe.model, SparseModel)
    rows = np.arange(len(labels))

    def held_out_margins(held_out: NDArray[np.intp]) -> NDArray[np.float64]:
        (weights, bias, gains), matrix = learn(labels.apart_from(held_out)), selection.matrix.take(held_out)
        sums = row_sums(matrix, to_blocks(weights), len(bias))
        return (sums if gains is None else sums / row_lengths(matrix, gains)[:, None]) + bias

    (weights, bias, gains), (scale, shift, task, unseen) = calibrated(
        partial(learn, rows), held_out_margins, labels, recipe.model, seed
    )
    return trained(recipe, task, selection, weights * scale, bias * scale + shift, gains, unseen=unseen)
