"""NBSVM: Wang and Manning, "Baselines and bigrams" (2012), one label against the rest."""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from kanjo_schema.recipes import Nbsvm, Recipe
from kanjo_worker.models.base import Labels
from kanjo_worker.models.blocks import feature_sums, row_sums, squared_lengths, to_blocks, to_dense
from kanjo_worker.models.calibration import calibrated
from kanjo_worker.models.descent import Problem, solve
from kanjo_worker.models.linear import LinearModel, trained
from kanjo_worker.text.corpus import Corpus
from kanjo_worker.text.matrix import Matrix
from kanjo_worker.text.selection import select

_Weights = tuple[NDArray[np.float64], NDArray[np.float64]]


def fit(recipe: Recipe, corpus: Corpus, labels: Labels, seed: int) -> LinearModel:
    settings = recipe.model
    assert isinstance(settings, Nbsvm)
    selection = select(recipe, corpus, len(labels.names))
    train = partial(_train, settings, selection.matrix, labels, seed)

    def unseen_margins(held_out: NDArray[np.intp]) -> NDArray[np.float64]:
        weights, bias = train(np.delete(np.arange(len(labels)), held_out))
        return row_sums(selection.matrix.take(held_out), to_blocks(weights), len(bias)) + bias

    (weights, bias), sharpness = calibrated(
        partial(train, np.arange(len(labels))), unseen_margins, selection.matrix, labels, settings, seed
    )
    return trained(recipe, labels, selection, weights * sharpness, bias * sharpness)


def _train(settings: Nbsvm, matrix: Matrix, labels: Labels, seed: int, rows: NDArray[np.intp]) -> _Weights:
    ratios = _log_count_ratios(matrix.take(rows), labels.indicators()[labels.codes[rows]], settings.alpha)
    gains = to_blocks(ratios**2)
    squares = np.array([squared_lengths(matrix, block) for block in gains])
    costs = (settings.c * labels.row_weights(settings.class_weight)).astype(np.float32)
    problem = Problem(matrix, labels, gains, np.ones_like(costs), squares, costs, bias_gain=1.0)
    solution = solve(problem, rows, settings.epochs, seed)

    # w' = (1 - β)·mean|w| + β·w trusts naive Bayes unless the SVM is sure. The solver gives w × ratio.
    scaled = to_dense(solution.weights, len(solution.bias))
    used = ratios != 0
    magnitude = np.abs(scaled / np.where(used, ratios, 1)).sum(axis=0) / np.maximum(used.sum(axis=0), 1)
    return (1 - settings.beta) * magnitude * ratios + settings.beta * scaled, settings.beta * solution.bias


def _log_count_ratios(matrix: Matrix, membership: NDArray[np.float64], alpha: float) -> NDArray[np.float64]:
    """log (p / ‖p‖₁) - log (q / ‖q‖₁), for smoothed counts p inside each label and q outside it."""
    totals = matrix.frequencies(np.arange(matrix.height))[0][:, None]
    inside = feature_sums(matrix, membership)
    present = totals[:, 0] > 0
    p, q = inside[present] + alpha, (totals - inside)[present] + alpha
    ratios = np.zeros_like(inside)
    ratios[present] = np.log(p / p.sum(axis=0) / (q / q.sum(axis=0)))
    return ratios
