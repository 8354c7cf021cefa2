"""The default model: linear SVMs on weighted n-grams, calibrated on held-out rows, then pruned."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.defaults import MOST_DENSE_LABELS
from kanjo_contracts.recipes import Recipe, Svm
from kanjo_engine.models import pruning
from kanjo_engine.models.blocks import Blocks, row_sums, to_dense
from kanjo_engine.models.calibration import calibrated
from kanjo_engine.models.descent import Problem, solve, solve_in_turn
from kanjo_engine.models.linear import LinearModel, trained
from kanjo_engine.models.weighting import feature_gains, row_lengths
from kanjo_engine.packed import Weights
from kanjo_engine.sparse_weights import SparseWeights
from kanjo_engine.task import Labels
from kanjo_engine.text.corpus import Corpus
from kanjo_engine.text.selection import Selection, select

# Rows have length 1. A bias feature of that size would oscillate from row to row, and slow the descent.
_BIAS_GAIN = 0.1
# Weights are log-odds. Two decimals lose nothing that matters, and are short when stored as text.
_DECIMALS = 2


@dataclass(frozen=True, slots=True)
class _Fit:
    problem: Problem
    weights: Blocks | SparseWeights
    bias: NDArray[np.float64]


def fit(recipe: Recipe, corpus: Corpus, labels: Labels, seed: int) -> LinearModel:
    settings = recipe.model
    assert isinstance(settings, Svm)
    selection = select(recipe, corpus, len(labels.names), sparse=_is_sparse(labels))
    train = partial(_train, settings, selection, labels, seed)

    def final() -> tuple[_Fit, Weights, NDArray[np.bool_]]:
        found = train(np.empty(0, np.intp))
        if isinstance(found.weights, SparseWeights):
            return found, *found.weights.compacted()
        kept = pruning.features_worth_keeping(found.weights, selection.documents, settings.prune)
        return found, to_dense(found.weights.take(np.flatnonzero(kept), axis=1), len(found.bias)), kept

    def held_out_margins(held_out: NDArray[np.intp]) -> NDArray[np.float64]:
        found, matrix = train(held_out), selection.matrix.take(held_out)
        if isinstance(found.weights, SparseWeights):
            sums = found.weights.by_feature(matrix.width).row_sums(matrix)
        else:
            sums = row_sums(matrix, found.weights, len(found.bias))
        sums /= found.problem.lengths[held_out, None]
        sums += found.bias
        return sums

    (found, weights, kept), (scale, shift, task, unseen) = calibrated(
        final, held_out_margins, labels, settings, seed
    )
    weights, bias = _scaled(weights, scale), found.bias * scale + shift
    return trained(recipe, task, selection, weights, bias, found.problem.gains, kept, unseen)


def _is_sparse(labels: Labels) -> bool:
    return len(labels.names) > MOST_DENSE_LABELS


def _scaled(weights: Weights, scale: float | NDArray[np.float64]) -> Weights:
    if isinstance(weights, SparseWeights):
        factors = np.broadcast_to(scale, weights.shape[1]).repeat(np.diff(weights.offsets))
        return weights.with_values((weights.values * factors).round(_DECIMALS))
    weights *= np.asarray(scale, np.float32)
    return weights.round(_DECIMALS, out=weights)


def _train(
    settings: Svm, selection: Selection, labels: Labels, seed: int, held_out: NDArray[np.intp]
) -> _Fit:
    """A model that learns nothing from the held-out rows, nor from their copies."""
    rows = labels.apart_from(held_out)
    left_out = np.delete(np.arange(len(labels)), rows)
    documents = selection.documents - selection.presence.frequencies(left_out)[0]
    gains = feature_gains(settings.weighting, selection, labels, rows, documents)
    lengths = row_lengths(selection.matrix, gains)
    costs = (settings.c * labels.row_weights(settings.class_weight)).astype(np.float32)
    first_bias = -1.0 if labels.task.multi_label or _is_sparse(labels) else 0.0
    squares = np.ones_like(lengths)
    problem = Problem(selection.matrix, labels, gains, lengths, squares, costs, _BIAS_GAIN, first_bias)
    if not _is_sparse(labels):
        solution = solve(problem, rows, settings.epochs, seed)
        return _Fit(problem, solution.weights, solution.bias)

    length, sizes = float(np.median(lengths)), labels.sizes

    def keep(columns: range, block: Blocks) -> SparseWeights:
        label_rows = sizes[columns.start : columns.stop]
        return pruning.weights_worth_keeping(block, documents, label_rows, length, prune=settings.prune > 0)

    parts, bias = solve_in_turn(problem, rows, settings.epochs, seed, keep)
    return _Fit(problem, SparseWeights.side_by_side(parts), bias)
