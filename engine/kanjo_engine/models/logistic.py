"""L2-regularised (multinomial) logistic regression: minimise ½‖w‖² + C·Σ log loss, with a free bias."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.recipes import Logistic, Recipe
from kanjo_engine.models.blocks import feature_sums, row_sums, to_blocks
from kanjo_engine.models.held_out import Learnt, fit_calibrated
from kanjo_engine.models.linear import LinearModel, trained
from kanjo_engine.models.newton import Array, minimise
from kanjo_engine.models.weighting import feature_gains, row_lengths
from kanjo_engine.task import Labels
from kanjo_engine.task.multi_label import sigmoid
from kanjo_engine.text.corpus import Corpus
from kanjo_engine.text.selection import Selection, select


def fit(recipe: Recipe, corpus: Corpus, labels: Labels, seed: int) -> LinearModel:
    assert isinstance(recipe.model, Logistic)
    selection = select(recipe, corpus, len(labels.names))
    learn = partial(_learn, recipe.model, selection, labels)
    if labels.task.multi_label:
        return fit_calibrated(recipe, selection, labels, seed, learn)
    return trained(recipe, labels.task, selection, *learn(np.arange(len(labels))))


def _learn(settings: Logistic, selection: Selection, labels: Labels, rows: NDArray[np.intp]) -> Learnt:
    task, codes, matrix = labels.task, labels.codes[rows], selection.matrix.take(rows)
    documents = selection.presence.frequencies(rows)[0]
    gains = feature_gains(settings.weighting, selection, labels, rows, documents)
    scales = np.sqrt(gains, dtype=np.float64)[:, None]
    lengths = row_lengths(matrix, gains)[:, None]
    truths = labels.indicators()[codes]
    costs = settings.c * labels.row_weights(settings.class_weight)[rows, None]

    # A point holds the weights, and the bias in its last row.
    def scores_at(point: Array) -> Array:
        return row_sums(matrix, to_blocks(point[:-1] * scales, np.float64), task.width) / lengths + point[-1:]

    def pulled_back(point: Array, by_row: Array) -> Array:
        """The penalty's derivative at `point`, plus that of a loss whose derivative by score is given."""
        return np.vstack([point[:-1] + scales * feature_sums(matrix, by_row / lengths), by_row.sum(axis=0)])

    def losses_and_probabilities(scores: Array) -> tuple[Array, Array]:
        if task.multi_label:
            return (np.logaddexp(0, scores) - truths * scores).sum(axis=1), sigmoid(scores)
        every = task.probabilities(scores)
        own = every[np.arange(len(codes)), codes]
        return -np.log(np.maximum(own, np.finfo(np.float64).tiny)), task.own_columns(every)

    def objective(point: Array) -> tuple[float, Array, Callable[[Array], Array]]:
        losses, probabilities = losses_and_probabilities(scores_at(point))

        def hessian_times(direction: Array) -> Array:
            change = probabilities * scores_at(direction)
            # Labels that exclude each other also lose what the others gain.
            competing = change if task.multi_label else change.sum(axis=1, keepdims=True)
            return pulled_back(direction, costs * (change - probabilities * competing))

        value = 0.5 * np.square(point[:-1]).sum() + (costs[:, 0] * losses).sum()
        return value, pulled_back(point, costs * (probabilities - truths)), hessian_times

    best = np.zeros((matrix.width + 1, task.width))
    if task.multi_label:
        having = truths.sum(axis=0)
        best[-1] = np.log((having + 0.5) / (len(rows) - having + 0.5))
    if labels.varies:
        best = minimise(objective, best, tolerance=1e-6)
    return Learnt(best[:-1] * scales, best[-1].copy(), gains)
