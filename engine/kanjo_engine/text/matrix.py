"""Which features each text has, as a sparse matrix without values."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kanjo_engine.text.kernel import kernel


class Matrix(NamedTuple):
    """Row r has `columns[offsets[r]:offsets[r + 1]]`. A count of three is a column given three times.

    The column `width` stands for a feature that is to be left out.
    """

    offsets: NDArray[np.int64]
    columns: NDArray[np.uint32]
    width: int

    @property
    def height(self) -> int:
        return len(self.offsets) - 1

    @property
    def rows(self) -> NDArray[np.intp]:
        """The row of each of `columns`."""
        return np.arange(self.height).repeat(np.diff(self.offsets))

    def dense(self) -> NDArray[np.bool_]:
        present = np.zeros((self.height, self.width), np.bool_)
        present[self.rows, self.columns] = True
        return present

    def distinct(self) -> "Matrix":
        """Each row's columns once, in order of first appearance."""
        return Matrix(*_distinct(*self), self.width)

    def take(self, rows: NDArray[np.intp]) -> "Matrix":
        return self.selected(rows, np.arange(self.width, dtype=np.uint32), self.width)

    def selected(
        self,
        rows: NDArray[np.intp],
        renumbering: NDArray[np.uint32],
        width: int,
        room: NDArray[np.uint32] | None = None,
    ) -> "Matrix":
        """Some rows, with each column c replaced by `renumbering[c]`.

        They are written to `room`, which may be this matrix's own columns if the rows ascend.
        """
        if room is None:
            # numpy, unlike Numba, gives a large array huge pages, which take far fewer faults to fill.
            room = np.empty((self.offsets[rows + 1] - self.offsets[rows]).sum(), np.uint32)
        return Matrix(*_select(self.offsets, self.columns, rows, renumbering, width, room), width)

    def sorted(self) -> "Matrix":
        """Each row's columns in ascending order, which brings repeats together."""
        kept = self.columns < self.width
        cells = np.sort(self.rows[kept] << 32 | self.columns[kept])
        return Matrix(
            cells.searchsorted(np.arange(self.height + 1) << 32), cells.astype(np.uint32), self.width
        )

    def frequencies(self, rows: NDArray[np.intp]) -> tuple[NDArray[np.int32], NDArray[np.uint32]]:
        """How often each column occurs in these rows, and those that do, in order of first appearance."""
        counts, seen = np.zeros(self.width, np.int32), np.empty(self.width + 1, np.uint32)
        return counts, seen[: count_columns(self.offsets, self.columns, rows, counts, seen)]


@kernel
def cells(offsets: NDArray[np.int64], row: int) -> range:
    """Where a row's columns lie. Being unsigned, the range spares each read a test for a negative index."""
    return range(np.uint64(offsets[row]), np.uint64(offsets[row + 1]))


@kernel
def count_columns(
    offsets: NDArray[np.int64],
    columns: NDArray[np.uint32],
    rows: NDArray[np.intp],
    counts: NDArray[np.int32],
    seen: NDArray[np.uint32],
) -> int:
    """Add the rows' columns to `counts`, and list in `seen` those that leave zero. Returns their number."""
    total = 0
    for row in rows:
        for column in columns[offsets[row] : offsets[row + 1]]:
            seen[np.uint64(total)] = column
            total += counts[column] == 0
            counts[column] += 1
    return total


@kernel
def _distinct(
    offsets: NDArray[np.int64], columns: NDArray[np.uint32], width: int
) -> tuple[NDArray[np.int64], NDArray[np.uint32]]:
    new_offsets, kept = np.zeros(len(offsets), np.int64), np.empty(len(columns), np.uint32)
    # One bit a column, so that even for a single text there is little to allocate.
    seen = np.zeros(width // 32 + 1, np.uint32)
    count = np.uint64(0)
    for row in range(len(offsets) - 1):
        for column in columns[offsets[row] : offsets[row + 1]]:
            word, bit = np.uint32(column >> 5), 1 << (column & 31)
            kept[count] = column
            count += np.uint64((seen[word] & bit == 0) & (column < width))
            seen[word] |= bit
        new_offsets[row + 1] = count
        for column in kept[new_offsets[row] : new_offsets[row + 1]]:
            seen[np.uint32(column >> 5)] = 0
    return new_offsets, kept[:count]


@kernel
def _select(
    offsets: NDArray[np.int64],
    columns: NDArray[np.uint32],
    rows: NDArray[np.intp],
    renumbering: NDArray[np.uint32],
    width: int,
    kept: NDArray[np.uint32],
) -> tuple[NDArray[np.int64], NDArray[np.uint32]]:
    new_offsets = np.zeros(len(rows) + 1, np.int64)
    count = np.uint64(0)
    for i in range(len(rows)):
        for column in columns[offsets[rows[i]] : offsets[rows[i] + 1]]:
            kept[count] = renumbered = renumbering[column]
            count += np.uint64(renumbered < width)
        new_offsets[i + 1] = count
    return new_offsets, kept[:count]
