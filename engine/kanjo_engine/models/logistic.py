"""L2-regularised (multinomial) logistic regression: minimise ½‖w‖² + C·Σ log loss, with a free bias.

The solver is stochastic dual coordinate ascent (Shalev-Shwartz and Zhang, 2013). Each row holds
probabilities q, such that w = Σ C·x·(truth - q), and a visit moves them towards the model's own. Unlike
Newton's method, it needs no more passes for more rows, and it keeps one copy of the weights.
"""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.errors import InputError
from kanjo_contracts.recipes import Logistic, Recipe
from kanjo_engine import execution
from kanjo_engine.models.held_out import Learnt, fit_calibrated
from kanjo_engine.models.linear import LinearModel, trained
from kanjo_engine.models.weighting import feature_gains, row_lengths
from kanjo_engine.task import Labels
from kanjo_engine.text.corpus import Corpus
from kanjo_engine.text.kernel import kernel, prefetch
from kanjo_engine.text.matrix import cells
from kanjo_engine.text.selection import Selection, select

Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]

# Rows times labels, at four bytes each.
MOST_PROBABILITIES = 500_000_000
_TOLERANCE, _EVEN_EPOCHS, _MOST_EPOCHS = 1e-6, 15, 1_000
# Within an epoch the bias is a weight like any other, of this gain, that is drawn to where it last stood.
_BIAS_GAIN = 0.1
# No probability is so small that it slows the processor down, or that its variance rounds to 0.
_LOWEST_SCORE, _LEAST_VARIANCE = -30.0, 1e-9


def fit(recipe: Recipe, corpus: Corpus, labels: Labels, seed: int) -> LinearModel:
    assert isinstance(recipe.model, Logistic)
    if len(labels) * labels.task.width > MOST_PROBABILITIES:
        raise InputError(
            f"With {len(labels.names):,} labels, logistic can learn from at most "
            f"{MOST_PROBABILITIES // labels.task.width:,} rows. Use the default recipe."
        )
    selection = select(recipe, corpus, len(labels.names))
    learn = partial(_learn, recipe.model, selection, labels)
    if labels.task.multi_label:
        return fit_calibrated(recipe, selection, labels, seed, learn)
    return trained(recipe, labels.task, selection, *learn(np.arange(len(labels))))


def _learn(settings: Logistic, selection: Selection, labels: Labels, rows: NDArray[np.intp]) -> Learnt:
    task, matrix = labels.task, selection.matrix.take(rows)
    documents = selection.presence.frequencies(rows)[0]
    gains = feature_gains(settings.weighting, selection, labels, rows, documents)
    weights = np.zeros((matrix.width, task.width), np.float32)
    if not labels.varies:
        return Learnt(weights, np.zeros(task.width), gains)

    sets = labels.sets(rows)
    duals = np.zeros((len(rows), len(labels.names)), np.float32)
    duals[sets.rows, sets.columns] = 1
    duals = np.ascontiguousarray(duals[:, -task.width :])
    having = duals.sum(axis=0, dtype=np.float64)
    centre = np.log((having + 0.5) / (len(rows) - having + 0.5))
    exclusive = not (task.multi_label or task.shares_a_column)
    if exclusive:
        centre -= centre.mean()

    vectors = (matrix.offsets, matrix.columns, gains, row_lengths(matrix, gains))
    costs = settings.c * labels.row_weights(settings.class_weight)[rows]
    # The optimum is the same for any order, so the job's seed has no say in it.
    random, bias = np.random.default_rng(0), centre.copy()
    gaps = np.zeros(len(rows))
    visit = partial(_ascend, vectors, costs, exclusive, (duals, weights, bias), gaps)
    for epoch in range(_MOST_EPOCHS):
        execution.checkpoint()
        # At a high cost, the few rows that contradict each other need about C visits each.
        if epoch >= _EVEN_EPOCHS and gaps.any():
            visit(random.choice(len(rows), max(len(rows), int(settings.c)), p=gaps / gaps.sum()))
        scale = visit(random.permutation(len(rows)))
        # The bias is free once it no longer moves: this is the method of multipliers.
        centre, moved = bias.copy(), bias - centre
        if gaps.sum() + np.square(moved / _BIAS_GAIN).sum() / 2 <= _TOLERANCE * (scale + 1):
            break
        bias += moved
    return Learnt(weights, centre, gains)


@kernel
def _ascend(
    vectors: tuple[NDArray[np.int64], NDArray[np.uint32], Floats, Floats],
    costs: Doubles,
    exclusive: bool,
    learned: tuple[Floats, Floats, Doubles],
    gaps: Doubles,
    order: NDArray[np.intp],
) -> float:
    """Visit these rows, and note their shares of the duality gap. Return Σ C·q·(1 - q), to gauge it by."""
    offsets, columns, gains, lengths = vectors
    duals, weights, bias = learned
    width, last = len(bias), len(order) - 1
    sums, scores, steps = np.empty(width, np.float32), np.empty(width), np.empty(width, np.float32)
    scale = 0.0
    for turn, row in enumerate(order):
        prefetch(offsets, order[min(turn + 4, last)])
        prefetch(duals, order[min(turn + 2, last)])
        prefetch(columns, offsets[order[min(turn + 2, last)]])
        sums[:] = 0
        for cell in cells(offsets, row):
            for label in range(width):
                sums[label] += weights[columns[cell], label]
        for label in range(width):
            scores[label] = sums[label] / lengths[row] + bias[label]

        stiffness = costs[row] * (1 + _BIAS_GAIN)
        if exclusive:
            gaps[row] = costs[row] * _step_together(scores, duals[row], stiffness, steps)
        else:
            gaps[row] = costs[row] * _step_apart(scores, duals[row], stiffness, steps)
        for label in range(width):
            duals[row, label] += steps[label]
            scale += costs[row] * duals[row, label] * (1 - duals[row, label])
            bias[label] -= _BIAS_GAIN * costs[row] * steps[label]
        pull = np.float32(costs[row] / lengths[row])
        for cell in cells(offsets, row):
            column = columns[cell]
            share = pull * gains[column]
            for label in range(width):
                weights[column, label] -= share * steps[label]
    return scale


@kernel
def _step_together(scores: Doubles, duals: Floats, stiffness: float, steps: Floats) -> float:
    """For labels that exclude each other: how far q can move towards the softmax p without overshooting.

    On the way the entropy curves by at least G = Σ (p - q)² / max(p, q), and the scores give way by
    stiffness × ‖p - q‖². The share is G over the sum of the two, and the row's gap is about G / 2.
    """
    highest, total = scores.max(), 0.0
    for label in range(len(scores)):
        scores[label] = np.exp(max(scores[label] - highest, _LOWEST_SCORE))
        total += scores[label]
    curvature = distance = 0.0
    for label in range(len(scores)):
        probability = scores[label] / total
        scores[label] = probability - duals[label]
        curvature += scores[label] ** 2 / max(probability, duals[label])
        distance += scores[label] ** 2
    share = curvature / (curvature + stiffness * distance) if distance else 0.0
    for label in range(len(scores)):
        steps[label] = share * scores[label]
    return curvature / 2


@kernel
def _step_apart(scores: Doubles, duals: Floats, stiffness: float, steps: Floats) -> float:
    """The same for independent labels. Each one's G is (p - q)² over the greatest t·(1 - t) from q to p."""
    curvature = 0.0
    for label in range(len(scores)):
        probability, dual = 1 / (1 + np.exp(-max(scores[label], _LOWEST_SCORE))), duals[label]
        most_even = min(max(0.5, min(probability, dual)), max(probability, dual))
        variance = max(most_even * (1 - most_even), _LEAST_VARIANCE)
        steps[label] = (probability - dual) / (1 + stiffness * variance)
        curvature += (probability - dual) ** 2 / variance
    return curvature / 2
