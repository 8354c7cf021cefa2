"""Dual coordinate descent for squared-hinge SVMs, one label against the rest, a block of labels at once.

Hsieh et al., "A dual coordinate descent method for large-scale linear SVM" (2008), algorithm 1. A row's
vector is its counts times each feature's scale, over the row's length. The solver keeps weight × scale,
which needs only the squared scales, called gains, so the matrix holds no values.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from kanjo_engine import execution
from kanjo_engine.models.blocks import Blocks, to_blocks, zero_blocks
from kanjo_engine.models.lanes import LANES, any_nonzero, load, positive_part, store
from kanjo_engine.task import Labels
from kanjo_engine.text.kernel import kernel, prefetch
from kanjo_engine.text.matrix import Matrix, cells

# Weights that fit in the processor's cache gain nothing from being asked for early.
_CACHED_WEIGHTS = 250_000

Kept = TypeVar("Kept")


@dataclass(frozen=True, slots=True)
class Problem:
    """`gains` and `squares` are flat if they are the same for every label, and otherwise in blocks."""

    matrix: Matrix
    labels: Labels
    gains: NDArray[np.float32]
    lengths: NDArray[np.float32]
    """What each row's vector is divided by."""
    squares: NDArray[np.float32]
    """The squared length of each row's vector, once divided."""
    costs: NDArray[np.float32]
    bias_gain: float
    first_bias: float = 0.0
    """At -1 the rows that lack a label cost nothing from the start, so few of them leave weights behind."""


@dataclass(frozen=True, slots=True)
class Solution:
    weights: Blocks
    bias: NDArray[np.float64]


def solve(problem: Problem, rows: NDArray[np.intp], epochs: int, seed: int) -> Solution:
    """Learn from these rows, visiting them in a new order each epoch."""
    weights, orders = (
        zero_blocks(problem.matrix.width, problem.labels.task.width),
        _orders(rows, epochs, seed),
    )
    biases = execution.in_parallel(
        lambda block: _solve_block(problem, block, orders, weights[block]), range(len(weights))
    )
    return Solution(weights, np.concatenate(biases))


def solve_in_turn(
    problem: Problem, rows: NDArray[np.intp], epochs: int, seed: int, keep: Callable[[range, Blocks], Kept]
) -> tuple[list[Kept], NDArray[np.float64]]:
    """The same, in the memory of one block for each thread. `keep` gets each one's columns and weights."""
    orders = _orders(rows, epochs, seed)

    def solve_block(block: int) -> tuple[Kept, NDArray[np.float64]]:
        weights = zero_blocks(problem.matrix.width, LANES)[0]
        bias = _solve_block(problem, block, orders, weights)
        return keep(_columns(problem, block), weights), bias

    solved = execution.in_parallel(solve_block, range(-(-problem.labels.task.width // LANES)))
    return [kept for kept, _ in solved], np.concatenate([bias for _, bias in solved])


def _orders(rows: NDArray[np.intp], epochs: int, seed: int) -> list[NDArray[np.intp]]:
    random = np.random.default_rng(seed)
    return [random.permutation(rows) for _ in range(epochs)]


def _columns(problem: Problem, block: int) -> range:
    return range(problem.labels.task.width)[block * LANES : (block + 1) * LANES]


def _solve_block(
    problem: Problem, block: int, orders: list[NDArray[np.intp]], weights: Blocks
) -> NDArray[np.float64]:
    """Fill in the weights of one block, and return its bias."""
    matrix, columns, lanes = problem.matrix, _columns(problem, block), 1 if weights.ndim == 1 else LANES
    # A lane past the last label has no sign, and so never moves.
    signs = np.zeros((len(problem.labels.cells), lanes))
    signs[:, : len(columns)] = 2 * problem.labels.indicators(columns) - 1
    bias = zero_blocks(1, lanes)[0]
    bias += problem.first_bias
    gains, squares = (each if each.ndim == 1 else each[block] for each in (problem.gains, problem.squares))
    vectors = (matrix.offsets, matrix.columns, gains, problem.lengths, squares)
    targets = (problem.labels.codes, to_blocks(signs)[0], problem.costs)
    learned = (zero_blocks(matrix.height, lanes)[0], weights, bias)
    for order in orders:
        execution.checkpoint()
        _descend(vectors, targets, problem.bias_gain, order, learned)
    return np.array(bias.ravel()[: len(columns)], np.float64)


@kernel
def _descend(
    vectors: tuple[NDArray[np.int64], NDArray[np.uint32], Blocks, NDArray[np.float32], Blocks],
    targets: tuple[NDArray[np.int32], Blocks, NDArray[np.float32]],
    bias_gain: float,
    order: NDArray[np.intp],
    learned: tuple[Blocks, Blocks, Blocks],
) -> None:
    """One epoch. For each row, α ← max(0, α - (y·margin - 1 + α/2C) / (‖x‖² + 1/2C)), and w += Δα·y·x."""
    offsets, columns, gains, lengths, squares = vectors
    codes, signs, costs = targets
    duals, weights, bias = learned
    last = len(order) - 1
    for turn, row in enumerate(order):
        # Rows come in random order, so ask early for what later turns need, each step of indirection sooner.
        far, near = order[min(turn + 8, last)], order[min(turn + 4, last)]
        prefetch(offsets, far)
        prefetch(codes, far)
        prefetch(lengths, far)
        prefetch(squares, far)
        prefetch(costs, far)
        prefetch(duals, far)
        prefetch(columns, offsets[near])
        prefetch(columns, offsets[near] + 16)
        prefetch(columns, offsets[near] + 32)
        if weights.size > _CACHED_WEIGHTS and weights.ndim == 2:
            for cell in cells(offsets, order[min(turn + 1, last)]):
                prefetch(weights, columns[cell])

        total, shrink = load(bias, 0) * lengths[row], 1 / lengths[row]
        for cell in cells(offsets, row):
            total += load(weights, columns[cell])
        sign, dual, slack = load(signs, codes[row]), load(duals, row), 0.5 / costs[row]
        gradient = total * (sign * shrink) + (dual * slack - 1)
        updated = positive_part(dual - gradient / (load(squares, row) + (bias_gain + slack)))
        step = (updated - dual) * sign
        if any_nonzero(step):
            store(duals, row, updated)
            store(bias, 0, load(bias, 0) + step * bias_gain)
            step = step * shrink
            for cell in cells(offsets, row):
                column = columns[cell]
                store(weights, column, load(weights, column) + step * load(gains, column))
