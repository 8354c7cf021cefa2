"""Dual coordinate descent for squared-hinge SVMs, one label against the rest, a block of labels at once.

Hsieh et al., "A dual coordinate descent method for large-scale linear SVM" (2008), algorithm 1. A row's
vector is its counts times each feature's scale, over the row's length. The solver keeps weight × scale,
which needs only the squared scales, called gains, so the matrix holds no values.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kanjo_worker import pace
from kanjo_worker.models.blocks import Blocks, zero_blocks
from kanjo_worker.models.lanes import LANES, any_nonzero, load, positive_part, store
from kanjo_worker.text.kernel import kernel, prefetch
from kanjo_worker.text.matrix import Matrix


@dataclass(frozen=True, slots=True)
class Problem:
    """What to solve for one block of labels. A flat array holds what is the same for all of them."""

    matrix: Matrix
    codes: NDArray[np.int32]
    signs: Blocks
    """For each label code, +1 in its own lane and -1 in the others."""
    gains: Blocks
    lengths: NDArray[np.float32]
    """What each row's vector is divided by."""
    squares: Blocks
    """The squared length of each row's vector, once divided."""
    costs: NDArray[np.float32]
    bias_gain: float


def solve(problem: Problem, rows: NDArray[np.intp], epochs: int, seed: int, weights: Blocks) -> Blocks:
    """Learn from `rows`, into one block of zero `weights`. Returns the biases."""
    lanes = LANES if weights.ndim == 2 else 1
    duals, bias = zero_blocks(problem.matrix.height, lanes)[0], zero_blocks(1, lanes)[0]
    random = np.random.default_rng(seed)
    for _ in range(epochs):
        pace.checkpoint()
        _descend(
            problem.matrix.offsets,
            problem.matrix.columns,
            problem.codes,
            problem.signs,
            problem.gains,
            problem.lengths,
            problem.squares,
            problem.costs,
            problem.bias_gain,
            random.permutation(rows),
            duals,
            weights,
            bias,
        )
    return bias


@kernel
def _descend(
    offsets: NDArray[np.int64],
    columns: NDArray[np.uint32],
    codes: NDArray[np.int32],
    signs: Blocks,
    gains: Blocks,
    lengths: NDArray[np.float32],
    squares: Blocks,
    costs: NDArray[np.float32],
    bias_gain: float,
    order: NDArray[np.intp],
    duals: Blocks,
    weights: Blocks,
    bias: Blocks,
) -> None:
    """One epoch. For each row, α ← max(0, α - (y·margin - 1 + α/2C) / (‖x‖² + 1/2C)), and w += Δα·y·x."""
    for turn in range(len(order)):
        # Rows come in random order, so ask for what later turns need, one level of indirection a turn.
        last = len(order) - 1
        far, near, following = (
            order[min(turn + 8, last)],
            order[min(turn + 4, last)],
            order[min(turn + 1, last)],
        )
        prefetch(offsets, far)
        prefetch(codes, far)
        prefetch(lengths, far)
        prefetch(squares, far)
        prefetch(costs, far)
        prefetch(duals, far)
        for i in range(offsets[near], offsets[near + 1], 16):
            prefetch(columns, i)
        if weights.ndim == 2:
            for column in columns[offsets[following] : offsets[following + 1]]:
                prefetch(weights, column)

        row = order[turn]
        features = columns[offsets[row] : offsets[row + 1]]
        total = load(bias, 0) * lengths[row]
        for column in features:
            total += load(weights, column)
        sign, dual, slack = load(signs, codes[row]), load(duals, row), 0.5 / costs[row]
        gradient = sign * total / lengths[row] - 1 + dual * slack
        updated = positive_part(dual - gradient / (load(squares, row) + (bias_gain + slack)))
        step = (updated - dual) * sign
        if any_nonzero(step):
            store(duals, row, updated)
            store(bias, 0, load(bias, 0) + step * bias_gain)
            step = step / lengths[row]
            for column in features:
                store(weights, column, load(weights, column) + step * load(gains, column))
