"""What some rows' vectors show without any label: their main axes, and each row's neighbours."""

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import eigh
from scipy.sparse import csr_array

from kanjo_engine import execution
from kanjo_engine.decisions import greatest
from kanjo_engine.models.encoders.head import Head
from kanjo_engine.models.encoders.vectors import unit

Vectors = NDArray[np.float32]

_AXES, _AXES_FOR_NEIGHBOURS = 256, 128
_ROWS_FOR_AXES = 3_000
_NEIGHBOURS = 10
# Whitening stops short of the weak axes: it adds this many times the mean variance to each.
_DAMPING = 20
_PAIRS_AT_ONCE = 500_000


class Space:
    """A point is a vector of length 1, centred, on the main axes, and scaled to a mean square length of 1."""

    def __init__(self, unlabelled: Vectors, others: Vectors) -> None:
        """The `others` help to set the axes."""
        sample = np.vstack([some[:: len(some) // _ROWS_FOR_AXES + 1] for some in (unlabelled, others)])
        self.mean, width = sample.mean(axis=0), sample.shape[1]
        sample -= self.mean
        scatter = sample.T @ sample / len(sample)
        total = max(float(scatter.trace()), 1e-6)
        variances, axes = eigh(scatter / total, driver="evd", check_finite=False)
        self.variances: Vectors = variances[::-1][:_AXES].clip(0)
        self.mean_variance = 1 / width
        self.axes: Vectors = axes[:, ::-1][:, :_AXES] / np.float32(total**0.5)
        self.points = self.project(unlabelled)
        self.scatter = self.points.T @ self.points
        self._directions = self._whitened(self.points)
        links = self._links(self._directions, own=True)
        self.graph: csr_array = links + links.T
        """It joins each unlabelled row with its nearest others, both ways."""

    def project(self, vectors: Vectors) -> Vectors:
        points: Vectors = vectors @ self.axes - self.mean @ self.axes
        return points

    def weights_towards(self, vectors: Vectors) -> Vectors:
        """A column for each: its product with a point is the vector's with that point's centred vector."""
        weights: Vectors = (vectors @ self.axes).T / np.square(self.axes[:, 0]).sum()
        return weights

    def for_vectors(self, head: Head) -> Head:
        """The head that does to vectors what this one does to their points."""
        weights = self.axes @ head[:-1]
        return np.vstack([weights, head[-1] - self.mean @ weights]).astype(np.float32)

    def agreement(self, codes: NDArray[np.intp]) -> float:
        """Cohen's κ between the labels of unlabelled rows and those of their neighbours."""
        one, other = self.graph.nonzero()
        chance = float(np.square(np.bincount(codes) / max(1, len(codes))).sum())
        return (
            float(np.mean(codes[one] == codes[other]) - chance) / (1 - chance)
            if len(one) and chance < 1
            else 0
        )

    def links(self, points: Vectors) -> csr_array:
        """A row for each of these further points, which marks its nearest unlabelled rows."""
        return self._links(self._whitened(points), own=False)

    def _whitened(self, points: Vectors) -> Vectors:
        spread = np.sqrt(self.variances + np.float32(_DAMPING * self.mean_variance))
        return unit((points / spread)[:, :_AXES_FOR_NEIGHBOURS])

    def _links(self, directions: Vectors, *, own: bool) -> csr_array:
        rows = len(self.points)
        # Among few rows, a row's tenth neighbour is no more like it than any other.
        count, step = min(_NEIGHBOURS, rows // 30), _PAIRS_AT_ONCE // max(1, rows)
        nearest = np.empty((len(directions), count), np.int32)
        targets = self._directions.T

        def search(start: int) -> None:
            likeness = directions[start : start + step] @ targets
            if own:
                np.fill_diagonal(likeness[:, start:], -1)
            nearest[start : start + step] = greatest(likeness.astype(np.float64), count)[0]

        execution.in_parallel(search, range(0, len(directions) if count else 0, step))
        marks = np.ones(nearest.size, np.float32), nearest.ravel(), np.arange(len(nearest) + 1) * count
        return csr_array(marks, shape=(len(nearest), rows))
