"""Turn margins into probabilities: softmax(sharpness × margins), with the sharpness fitted on unseen rows."""

from collections.abc import Callable
from functools import partial
from operator import call
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from kanjo_schema.recipes import SparseModel
from kanjo_worker import pace
from kanjo_worker.models.base import Labels
from kanjo_worker.text.matrix import Matrix

_FOLDS = 5
# One number needs only so many rows: folds are held out until there are enough, and no more are scored.
_ENOUGH_ROWS, _MOST_ROWS = 1000, 5000
# A weak prior on the sharpness keeps a handful of rows from making a model certain, or turning it round.
_PRIOR_MEAN, _PRIOR_WEIGHT = 2.0, 2.0
_HALVES = np.array([-0.5, 0.5])

Final = TypeVar("Final")


def calibrated(
    train: Callable[[], Final],
    unseen_margins: Callable[[NDArray[np.intp]], NDArray[np.float64]],
    matrix: Matrix,
    labels: Labels,
    settings: SparseModel,
    seed: int,
) -> tuple[Final, float]:
    """Train on all rows, and find the sharpness from models that each go without some. They run at once."""
    pace.checkpoint(0.6)
    held_out = _held_out_rows(matrix, seed)
    tasks: list[Callable[[], Any]] = [train, *(partial(unseen_margins, rows) for rows in held_out)]
    final, *margins = pace.in_parallel(call, tasks)
    pace.checkpoint(0.95)
    scored = np.concatenate(held_out)
    weights = labels.row_weights(settings.class_weight)[scored]
    return final, fit_sharpness(np.concatenate(margins), labels.codes[scored], weights)


def _held_out_rows(matrix: Matrix, seed: int) -> list[NDArray[np.intp]]:
    """Sets of rows to hold out in turn. Rows with equal features are held out together."""
    sums = np.zeros(matrix.height, np.uint64)
    filled = np.flatnonzero(np.diff(matrix.offsets))
    sums[filled] = np.add.reduceat(matrix.columns, matrix.offsets[filled], dtype=np.uint32)
    distinct, groups = np.unique(sums, return_inverse=True)
    folds = max(_FOLDS, matrix.height // _MOST_ROWS)
    fold_of = (np.random.default_rng(seed).permutation(len(distinct)) % folds)[groups]
    needed = -(-_ENOUGH_ROWS * folds // matrix.height)
    return [np.flatnonzero(fold_of == fold) for fold in range(min(needed, folds, len(distinct)))]


def softmax(scores: NDArray[np.float64]) -> NDArray[np.float64]:
    """Each row's probabilities. A single column holds the log-odds of the second of two labels."""
    if scores.shape[1] == 1:
        return 0.5 + np.tanh(scores * 0.5) * _HALVES
    probabilities: NDArray[np.float64] = np.exp(scores - scores.max(axis=1, keepdims=True))
    probabilities /= probabilities.sum(axis=1, keepdims=True)
    return probabilities


def fit_sharpness(
    margins: NDArray[np.float64], codes: NDArray[np.int32], weights: NDArray[np.float64]
) -> float:
    """Temperature scaling (Guo et al., 2017): minimise the weighted log loss, by Newton's method.

    The prior is a gamma distribution, whose penalty k·(s/mean - log s) keeps the problem convex.
    """
    if margins.shape[1] == 1:
        margins = margins * _HALVES
    margins = (margins - margins.max(axis=1, keepdims=True)).astype(np.float32)
    truth = margins[np.arange(len(codes)), codes]
    sharpness = _PRIOR_MEAN
    for _ in range(50):
        odds = np.exp(np.maximum(sharpness * margins, -50))
        total = odds.sum(axis=1)
        odds *= margins
        mean = odds.sum(axis=1) / total
        variance = np.einsum("ij,ij->i", odds, margins) / total - mean**2
        slope = (weights * (mean - truth)).sum() + _PRIOR_WEIGHT * (1 / _PRIOR_MEAN - 1 / sharpness)
        curvature = (weights * variance).sum() + _PRIOR_WEIGHT / sharpness**2
        previous, sharpness = sharpness, max(float(sharpness - slope / curvature), sharpness / 2)
        if abs(sharpness - previous) < 0.01 * sharpness:
            break
    return sharpness
