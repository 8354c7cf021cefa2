"""Products of a sparse matrix with dense ones that are cut into blocks of LANES columns."""

from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from kanjo_engine.models.lanes import LANES, load, store
from kanjo_engine.text.kernel import kernel, prefetch
from kanjo_engine.text.matrix import Matrix

Blocks = NDArray[np.floating[Any]]
"""A (rows, columns) matrix held as (blocks, rows, LANES), or as (1, rows) if it has one column."""

_CACHE_LINE = 64
_LOOK_AHEAD = 32


def zero_blocks(rows: int, columns: int, dtype: DTypeLike = np.float32) -> Blocks:
    if columns == 1:
        return np.zeros((1, rows), dtype)
    count = -(-columns // LANES)
    size = count * rows * LANES * np.dtype(dtype).itemsize
    memory = np.zeros(size + _CACHE_LINE, np.uint8)
    aligned = -memory.__array_interface__["data"][0] % _CACHE_LINE
    return memory[aligned : aligned + size].view(dtype).reshape(count, rows, LANES)


def to_blocks(dense: NDArray[Any], dtype: DTypeLike = np.float32, rows: int | None = None) -> Blocks:
    """The matrix as blocks, followed by zeros up to so many `rows`."""
    blocks = zero_blocks(len(dense) if rows is None else rows, dense.shape[1], dtype)
    for number, block in enumerate(blocks):
        share = dense[:, number * LANES : (number + 1) * LANES]
        (block if block.ndim == 2 else block[:, None])[: len(dense), : share.shape[1]] = share
    return blocks


def to_dense(blocks: Blocks, columns: int) -> NDArray[Any]:
    if columns == 1:
        return blocks.reshape(-1, 1)
    shares = [block[:, : columns - number * LANES] for number, block in enumerate(blocks)]
    return np.concatenate(shares, axis=1)


def row_sums(matrix: Matrix, weights: Blocks, columns: int) -> NDArray[np.float64]:
    """X·W: for each row, the sum of its features' weights."""
    sums = np.zeros((len(weights), matrix.height, *weights.shape[2:]))
    for block, block_sums in zip(weights, sums, strict=True):
        _gather(matrix.offsets, matrix.columns, block, block_sums)
    return to_dense(sums, columns)


def squared_lengths(matrix: Matrix, gains: NDArray[np.float32]) -> NDArray[np.float32]:
    """Σ count² · gain over each row's features, for one block of gains."""
    lengths = np.zeros((matrix.height, *gains.shape[1:]), np.float32)
    _gather_squares(matrix.offsets, matrix.columns, gains, lengths)
    return lengths


@kernel
def _gather(offsets: NDArray[np.int64], columns: NDArray[np.uint32], weights: Blocks, sums: Blocks) -> None:
    for row in range(len(sums)):
        total = load(sums, row)
        for i in range(offsets[row], offsets[row + 1]):
            if weights.ndim == 2:
                prefetch(weights, columns[min(i + _LOOK_AHEAD, len(columns) - 1)])
            total += load(weights, columns[np.uint64(i)])
        store(sums, row, total)


@kernel
def _gather_squares(
    offsets: NDArray[np.int64], columns: NDArray[np.uint32], gains: Blocks, sums: Blocks
) -> None:
    """Repeats stand together, and n² = 1 + 3 + ... + (2n - 1)."""
    for row in range(len(sums)):
        total, previous, odd = load(sums, row), -1, 1
        for column in columns[offsets[row] : offsets[row + 1]]:
            odd = odd + 2 if column == previous else 1
            total += load(gains, column) * odd
            previous = column
        store(sums, row, total)
