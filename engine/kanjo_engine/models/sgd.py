"""Logistic regression without bias by plain SGD, as in chapter 8 of the NLP 100 Exercise (2015)."""

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.recipes import Recipe, Sgd
from kanjo_engine import execution
from kanjo_engine.models.linear import LinearModel, trained
from kanjo_engine.task import Labels
from kanjo_engine.text.corpus import Corpus
from kanjo_engine.text.kernel import kernel
from kanjo_engine.text.matrix import cells
from kanjo_engine.text.selection import select


def fit(recipe: Recipe, corpus: Corpus, labels: Labels, seed: int) -> LinearModel:
    settings = recipe.model
    assert isinstance(settings, Sgd)
    selection = select(recipe, corpus, len(labels.names))
    offsets, columns, width = selection.matrix
    truths, row_weights = labels.indicators(), labels.row_weights(settings.class_weight)
    weights = np.zeros((width, truths.shape[1]))
    # A label that has no column of its own always scores 0.
    silent = len(labels.names) - labels.task.width
    random = np.random.default_rng(seed)
    for epoch in range(settings.epochs):
        execution.checkpoint(0.5 + 0.5 * epoch / settings.epochs)
        order = random.permutation(len(labels))
        turns = np.arange(len(labels)) + epoch * len(labels)
        rates = settings.rate * settings.decay**turns * row_weights[order]
        _epoch(offsets, columns, labels.codes, truths, order, rates, settings.dead_zone, silent, weights)
    return trained(recipe, labels.task, selection, weights, np.zeros(truths.shape[1]))


@kernel
def _epoch(
    offsets: NDArray[np.int64],
    columns: NDArray[np.uint32],
    codes: NDArray[np.int32],
    truths: NDArray[np.float64],
    order: NDArray[np.intp],
    rates: NDArray[np.float64],
    dead_zone: float,
    silent_labels: int,
    weights: NDArray[np.float64],
) -> None:
    """Each of a row's features moves by rate × (truth - probability), unless into the dead zone."""
    width = weights.shape[1]
    scores = np.empty(width)
    for turn, row in enumerate(order):
        highest = 0.0 if silent_labels else -np.inf
        for label in range(width):
            scores[label] = 0
            for cell in cells(offsets, row):
                scores[label] += weights[columns[cell], label]
            highest = max(highest, scores[label])
        total = np.exp(-highest) if silent_labels else 0.0
        for label in range(width):
            scores[label] = np.exp(scores[label] - highest)
            total += scores[label]
        for label in range(width):
            step = rates[turn] * (truths[codes[row], label] - scores[label] / total)
            for cell in cells(offsets, row):
                moved = weights[columns[cell], label] + step
                if abs(moved) > dead_zone:
                    weights[columns[cell], label] = moved
