"""NBSVM: Wang and Manning, "Baselines and bigrams" (2012), one label against the rest."""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.recipes import Nbsvm, Recipe
from kanjo_engine.models.blocks import squared_lengths, to_blocks, to_dense
from kanjo_engine.models.descent import Problem, solve
from kanjo_engine.models.held_out import Learnt, fit_calibrated
from kanjo_engine.models.linear import LinearModel
from kanjo_engine.models.weighting import inside_and_outside, log_count_ratios
from kanjo_engine.task import Labels
from kanjo_engine.text.corpus import Corpus
from kanjo_engine.text.matrix import Matrix
from kanjo_engine.text.selection import select


def fit(recipe: Recipe, corpus: Corpus, labels: Labels, seed: int) -> LinearModel:
    settings = recipe.model
    assert isinstance(settings, Nbsvm)
    selection = select(recipe, corpus, len(labels.names))
    return fit_calibrated(
        recipe, selection, labels, seed, partial(_train, settings, selection.matrix, labels, seed)
    )


def _train(settings: Nbsvm, matrix: Matrix, labels: Labels, seed: int, rows: NDArray[np.intp]) -> Learnt:
    ratios = log_count_ratios(*inside_and_outside(matrix, labels, rows), settings.alpha)
    gains = to_blocks(ratios**2)
    squares = np.array([squared_lengths(matrix, block) for block in gains])
    costs = (settings.c * labels.row_weights(settings.class_weight)).astype(np.float32)
    problem = Problem(matrix, labels, gains, np.ones_like(costs), squares, costs, bias_gain=1.0)
    solution = solve(problem, rows, settings.epochs, seed)

    # w' = (1 - β)·mean|w| + β·w trusts naive Bayes unless the SVM is sure. The solver gives w × ratio.
    scaled = to_dense(solution.weights, len(solution.bias))
    used = ratios != 0
    used_count = used.sum(axis=0, dtype=np.float32).clip(1)
    magnitude = np.abs(scaled / np.where(used, ratios, 1)).sum(axis=0) / used_count
    weights = (1 - settings.beta) * magnitude * ratios + settings.beta * scaled
    return Learnt(weights, settings.beta * solution.bias)
