"""The weights of a model with many labels, of which most are zero."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from kanjo_engine.text.kernel import kernel
from kanjo_engine.text.matrix import Matrix, cells

_ByFeature = tuple[NDArray[np.int64], NDArray[np.uint16], NDArray[np.float32]]


@dataclass(frozen=True, slots=True)
class SparseWeights:
    """Column c has `values[offsets[c]:offsets[c + 1]]`, for those same places in `features`, which ascend."""

    offsets: NDArray[np.int64]
    features: NDArray[np.uint32]
    values: NDArray[np.float32]
    height: int
    """How many features there are."""

    def __len__(self) -> int:
        return self.height

    @property
    def shape(self) -> tuple[int, int]:
        return self.height, len(self.offsets) - 1

    @property
    def nbytes(self) -> int:
        return self.offsets.nbytes + self.features.nbytes + self.values.nbytes

    @property
    def columns(self) -> NDArray[np.intp]:
        """The column of each value."""
        return np.arange(self.shape[1]).repeat(np.diff(self.offsets))

    @property
    def is_sound(self) -> bool:
        """Whether kernels can trust it."""
        offsets, count = self.offsets, len(self.values)
        if (offsets[0], offsets[-1], len(self.features)) != (0, count, count) or (np.diff(offsets) < 0).any():
            return False
        return bool((self.features < self.height).all() and (np.diff(self._places()) > 0).all())

    @classmethod
    def side_by_side(cls, parts: "list[SparseWeights]") -> "SparseWeights":
        offsets = np.append(0, np.concatenate([np.diff(part.offsets) for part in parts]).cumsum())
        features, values = [part.features for part in parts], [part.values for part in parts]
        return cls(offsets, np.concatenate(features), np.concatenate(values), parts[0].height)

    def column(self, column: int) -> tuple[NDArray[np.uint32], NDArray[np.float32]]:
        own = slice(self.offsets[column], self.offsets[column + 1])
        return self.features[own], self.values[own]

    def with_values(self, values: NDArray[np.floating]) -> "SparseWeights":
        """Those that are zero go."""
        kept = np.flatnonzero(values)
        offsets = kept.searchsorted(self.offsets)
        return SparseWeights(offsets, self.features[kept], values[kept].astype(np.float32), self.height)

    def compacted(self) -> tuple["SparseWeights", NDArray[np.bool_]]:
        """Without the features that have no weight, and for each feature whether it stays."""
        used = np.zeros(self.height, np.bool_)
        used[self.features] = True
        numbers = used.cumsum(dtype=np.uint32) - np.uint32(1)
        return replace(self, features=numbers[self.features], height=int(used.sum())), used

    def at(self, features: NDArray[np.uint32], columns: NDArray[np.int64]) -> NDArray[np.float32]:
        """The weight of each feature in the column beside it."""
        return _at(self.offsets, self.features, self.values, features, columns.astype(np.int64))

    def by_feature(self, height: int) -> "FeatureWeights":
        """For scoring texts whose features are numbered below `height`."""
        turned = _by_feature(self.offsets, self.features, self.values, height)
        return FeatureWeights(turned, self.shape[1])

    def _places(self) -> NDArray[np.int64]:
        return self.columns * self.height + self.features


@dataclass(frozen=True, slots=True)
class FeatureWeights:
    """The same weights, with each feature's together."""

    arrays: _ByFeature
    width: int

    @property
    def nbytes(self) -> int:
        return sum(array.nbytes for array in self.arrays)

    def row_sums(self, matrix: Matrix) -> NDArray[np.float64]:
        sums = np.zeros((matrix.height, self.width))
        _add(matrix.offsets, matrix.columns, self.arrays, sums)
        return sums


@kernel
def _by_feature(
    offsets: NDArray[np.int64], features: NDArray[np.uint32], values: NDArray[np.float32], height: int
) -> _ByFeature:
    starts = np.zeros(height + 2, np.int64)
    for feature in features:
        starts[feature + 2] += 1
    starts = starts.cumsum()
    columns, turned = np.empty(len(values), np.uint16), np.empty(len(values), np.float32)
    for column in range(len(offsets) - 1):
        for i in cells(offsets, column):
            place = starts[features[i] + 1]
            columns[place], turned[place] = column, values[i]
            starts[features[i] + 1] += 1
    return starts[:-1], columns, turned


@kernel
def _add(
    offsets: NDArray[np.int64], features: NDArray[np.uint32], weights: _ByFeature, sums: NDArray[np.float64]
) -> None:
    starts, columns, values = weights
    for row in range(len(sums)):
        own = sums[row]
        for feature in features[offsets[row] : offsets[row + 1]]:
            for i in cells(starts, int(feature)):
                own[columns[i]] += values[i]


@kernel
def _at(
    offsets: NDArray[np.int64],
    features: NDArray[np.uint32],
    values: NDArray[np.float32],
    wanted: NDArray[np.uint32],
    columns: NDArray[np.int64],
) -> NDArray[np.float32]:
    found = np.zeros(len(wanted), np.float32)
    for i, column in enumerate(columns):
        low, high = offsets[column], offsets[column + 1]
        while low < high:
            middle = (low + high) // 2
            low, high = (middle + 1, high) if features[middle] < wanted[i] else (low, middle)
        if low < offsets[column + 1] and features[low] == wanted[i]:
            found[i] = values[low]
    return found
