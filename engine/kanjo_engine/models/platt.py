"""Calibrate each label's margin by itself (Platt, 1999), where a text may have several labels.

Most labels have too few held-out rows for a slope and an intercept of their own. So all labels first share
a fit, in which both depend on how common the label is, and each then moves as far as its rows warrant.
One curve, shared too, finally bends the log-odds to fit.
"""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from kanjo_engine.models.few_texts import untestable
from kanjo_engine.models.newton import Array
from kanjo_engine.models.thresholds import Bins, thresholds_for
from kanjo_engine.task import Labels, MultiLabel
from kanjo_engine.task.multi_label import KNOTS, sigmoid
from kanjo_engine.text.kernel import kernel

# Margins are counted in bins. Those of an SVM lie within this reach, and others are scaled to.
_REACH, _STEPS = 3, 40
_WIDEST_USUAL_MARGIN, _SAMPLE_MARGINS = 2.0, 20_000
_USUAL_SLOPE, _LEAST_SLOPE = 4.0, 0.05
# The precisions of normal priors: on the shared fit, on a label's own slope and intercept, and on the curve.
_SHARED_PRIOR, _OWN_PRIOR, _CURVE_PRIOR = np.full(4, 0.3), np.array([10.0, 40.0]), np.full(len(KNOTS), 5.0)
_MOST_STEPS, _TOLERANCE = 40, 0.01


def fit(
    margins: Array, labels: Labels, rows: NDArray[np.intp], class_weight: str
) -> tuple[Array, Array, MultiLabel]:
    """Each label's slope and intercept, and the task with its curve and thresholds."""
    sample = margins[:: margins.size // _SAMPLE_MARGINS + 1]
    spread = max(1.0, float(np.quantile(np.abs(sample), 0.95)) / _WIDEST_USUAL_MARGIN)
    offsets, codes, _ = labels.sets(rows)
    counts, hits = _count(np.ascontiguousarray(margins, np.float64), 1 / spread, offsets, codes)
    filled, uninformed = counts.nonzero(), untestable(labels)
    counts[uninformed] = hits[uninformed] = 0
    bins, centres = Bins(filled[0], counts[filled], hits[filled]), filled[1] / _STEPS - _REACH

    commonness = np.log(labels.sizes + 1)
    commonness -= np.average(commonness, weights=labels.sizes + 1e-9)
    line, everywhere = np.array([centres, np.ones(len(centres))]), np.zeros(len(centres), np.intp)
    terms = np.vstack([line, line * commonness[bins.codes]])
    (shared,) = _logistic(terms, bins, everywhere, np.array([[_USUAL_SLOPE, 0, 0, 0]]), _SHARED_PRIOR)
    own = _logistic(line, bins, bins.codes, shared[:2] + commonness[:, None] * shared[2:], _OWN_PRIOR)
    slopes, intercepts = own[:, 0].clip(_LEAST_SLOPE), own[:, 1]

    scores = slopes[bins.codes] * centres + intercepts[bins.codes]
    task = MultiLabel(labels.names, _curve(scores, bins))
    thresholds = thresholds_for(task.link(scores), bins, balanced=class_weight == "balanced")
    return slopes / spread, intercepts, replace(task, thresholds=tuple(thresholds.tolist()))


def _curve(scores: Array, bins: Bins) -> tuple[float, ...]:
    def hinges(at: Array) -> Array:
        return np.array([np.ones(len(at)), at, *((at - knot).clip(0) for knot in KNOTS[1:-1])])

    # Scores are binned again, since every label shares the curve.
    places, place_of = np.unique((scores.clip(KNOTS[0], KNOTS[-1]) * 10).round(), return_inverse=True)
    everywhere = np.zeros(len(places), np.intp)
    pooled = Bins(everywhere, np.bincount(place_of, bins.rows), np.bincount(place_of, bins.hits))
    straight = np.eye(len(KNOTS))[1:2]
    (weights,) = _logistic(hinges(places / 10), pooled, everywhere, straight, _CURVE_PRIOR)
    least = _LEAST_SLOPE * np.array(KNOTS)
    log_odds = np.einsum("t,tk->k", weights, hinges(np.array(KNOTS)))
    return tuple((np.maximum.accumulate(log_odds - least) + least).tolist())


def _logistic(terms: Array, bins: Bins, owners: NDArray[np.intp], means: Array, precisions: Array) -> Array:
    """A logistic regression for each owner's run of bins, under a normal prior, by damped Newton steps."""
    weights, starts = means.copy(), owners.searchsorted(np.arange(len(means)))
    products = terms[:, None] * terms
    for _ in range(_MOST_STEPS):
        chance = sigmoid(np.einsum("bt,tb->b", weights[owners], terms))
        gradient = np.add.reduceat(terms * (bins.rows * chance - bins.hits), starts, axis=1).T
        curvature = np.add.reduceat(products * (bins.rows * chance * (1 - chance)), starts, axis=2).T
        gradient += precisions * (weights - means)
        step = np.linalg.solve(curvature + np.diag(precisions), gradient[..., None])[..., 0]
        size = np.abs(step).max(axis=1, keepdims=True)
        weights -= step / size.clip(1)
        if size.max() < _TOLERANCE:
            break
    return weights


@kernel
def _count(
    margins: Array, scale: float, offsets: NDArray[np.int64], codes: NDArray[np.uint32]
) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """For each label and bin of its margin: the rows, and those that have the label."""
    rows, width = margins.shape
    last = 2 * _REACH * _STEPS
    counts, hits = np.zeros((width, last + 1), np.int32), np.zeros((width, last + 1), np.int32)
    bin_of = np.empty(width, np.int64)
    for row in range(rows):
        for code in range(width):
            bin_of[code] = min(max(int((margins[row, code] * scale + _REACH) * _STEPS + 0.5), 0), last)
            counts[code, bin_of[code]] += 1
        for code in codes[offsets[row] : offsets[row + 1]]:
            hits[code, bin_of[code]] += 1
    return counts, hits
