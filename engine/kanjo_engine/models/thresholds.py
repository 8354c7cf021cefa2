"""Choose the probability from which each of several labels is given, on held-out rows.

A label's own best threshold rests on a few of its rows, and mostly fits their luck. So it is shrunk towards
the one that is best for all labels together.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

_STEPS = 100
# With this many held-out rows, a label's threshold lies half way between the shared one and its own.
_HALF_WAY_ROWS, _HALF_WAY_ROWS_IF_BALANCED = 100, 5
_DECIMALS = 4


class Bins(NamedTuple):
    """Held-out rows, counted by label and by margin, in order of label."""

    codes: NDArray[np.intp]
    rows: NDArray[np.number]
    hits: NDArray[np.number]
    """The rows that have the label."""


def thresholds_for(probabilities: Floats, bins: Bins, *, balanced: bool) -> Floats:
    """Those with the best micro-F1 or, if `balanced`, the best macro-F1. Each bin has a probability."""
    width, candidates = int(bins.codes[-1]) + 1, np.arange(1, _STEPS) / _STEPS
    places = bins.codes * _STEPS + np.minimum(probabilities * _STEPS, _STEPS - 1).astype(np.intp)
    given, right = (
        np.bincount(places, counts, width * _STEPS).reshape(width, -1)[:, ::-1].cumsum(axis=1)[:, ::-1]
        for counts in (bins.rows, bins.hits)
    )
    support, given, right = right[:, 0], given[:, 1:], right[:, 1:]
    if not support.any():
        return np.full(width, 0.5)

    def best(gains: Floats, near: float) -> Floats:
        """Of equally good thresholds, the nearest."""
        return np.asarray(candidates[(gains - 1e-6 * np.abs(candidates - near)).argmax(axis=-1)])

    # With calibrated probabilities, half the best F1 is the best threshold (Lipton et al., 2014). That
    # varies less than the threshold that scored best, which needs no calibration. So the two are averaged.
    micro_f1 = 2 * right.sum(axis=0) / (given.sum(axis=0) + support.sum())
    half = float(micro_f1.max()) / 2
    shared = (max(half, candidates[0]) + float(best(micro_f1, half))) / 2
    if balanced:
        own = best(2 * right / np.maximum(given + support[:, None], 1), shared)
    else:
        own = best(right - half * given, shared)
    pull = support / (support + (_HALF_WAY_ROWS_IF_BALANCED if balanced else _HALF_WAY_ROWS))
    thresholds: Floats = (shared + pull * (own - shared)).round(_DECIMALS)
    return thresholds
