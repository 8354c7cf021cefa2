"""The default model: linear SVMs on weighted n-grams, calibrated on held-out rows, then pruned."""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from kanjo_schema.recipes import Recipe, Svm
from kanjo_worker import pace
from kanjo_worker.models.base import Labels
from kanjo_worker.models.blocks import Blocks, row_sums, to_blocks, to_dense, zero_blocks
from kanjo_worker.models.calibration import fit_sharpness, held_out_masks
from kanjo_worker.models.descent import Problem, solve
from kanjo_worker.models.linear import LinearModel, indicators, trained
from kanjo_worker.models.weighting import X, feature_gains, row_lengths
from kanjo_worker.text.corpus import Corpus
from kanjo_worker.text.selection import Selection, select

# Weights are log-odds. Two decimals lose nothing that matters, and are short when stored as text.
_DECIMALS = 2


def fit(recipe: Recipe, corpus: Corpus, labels: Labels, seed: int) -> LinearModel:
    settings = recipe.model
    assert isinstance(settings, Svm)
    selection = select(recipe, corpus, len(labels.names))
    masks = held_out_masks(selection.matrix, seed)
    pace.checkpoint(0.6)

    # The final model and those that calibrate it are independent, so they train side by side.
    train = partial(_train, settings, selection, labels, seed)
    final, *trials = pace.in_parallel(train, [np.zeros(len(labels), np.bool_), *masks])
    weights, bias, gains, _ = final
    pace.checkpoint(0.95)
    held_out = np.concatenate([np.flatnonzero(mask) for mask in masks])
    margins = np.concatenate([trial[3] for trial in trials])
    row_weights = labels.row_weights(settings.class_weight)
    sharpness = fit_sharpness(margins, labels.codes[held_out], row_weights[held_out])

    dense = to_dense(weights, len(bias))
    effects = (
        np.einsum("ij,ij->i", dense, dense)
        / np.maximum(gains, 1e-9) ** X["prune"]
        * selection.documents ** X["shift"]
    )
    ascending = np.sort(effects)
    totals = np.cumsum(ascending, dtype=np.float64)
    kept = (
        effects >= ascending[totals.searchsorted(settings.prune * totals[-1])]
        if len(effects)
        else effects > 0
    )
    dense = (dense[kept] * np.float32(sharpness)).round(_DECIMALS)
    return trained(recipe, labels, selection, dense, bias * sharpness, gains, kept)


def _train(
    settings: Svm, selection: Selection, labels: Labels, seed: int, held_out: NDArray[np.bool_]
) -> tuple[Blocks, NDArray[np.float64], NDArray[np.float32], NDArray[np.float64]]:
    matrix, rows = selection.matrix, np.flatnonzero(~held_out)
    gains = feature_gains(settings.weighting, selection, labels, rows)
    lengths = row_lengths(matrix, gains)
    costs = (settings.c * labels.row_weights(settings.class_weight)).astype(np.float32)
    signs = 2 * indicators(labels) - 1
    width = signs.shape[1]
    weights, bias = zero_blocks(matrix.width, width), zero_blocks(1, width)
    for block, block_signs in enumerate(to_blocks(signs)):
        problem = Problem(
            matrix, labels.codes, block_signs, gains, lengths, np.ones_like(lengths), costs, X["bias"]
        )
        bias[block] = solve(problem, rows, settings.epochs, seed, weights[block])
    scored = np.flatnonzero(held_out)
    unseen = matrix.selected(scored, np.arange(matrix.width, dtype=np.uint32), matrix.width)
    biases = to_dense(bias, width)[0].astype(np.float64)
    return weights, biases, gains, row_sums(unseen, weights, width) / lengths[scored, None] + biases
