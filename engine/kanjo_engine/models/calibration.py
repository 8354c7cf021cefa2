"""Turn margins into probabilities, with parameters that are fitted on out-of-fold margins.

For one label a text, that is softmax(scale × margin + adjustment × log of the label's share of rows).
The scale is an inverse temperature. The second term is a logit adjustment: an SVM misplaces its boundary
when labels are uneven, and this moves it back. With even labels it does nothing.
"""

from collections.abc import Callable
from functools import partial
from math import ceil
from operator import call
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.recipes import SparseModel
from kanjo_engine import execution
from kanjo_engine.models import platt
from kanjo_engine.models.base import Unseen
from kanjo_engine.models.newton import Array, minimise
from kanjo_engine.task import Labels, SingleLabel, Task

_FOLDS = 5
# Fitting two numbers takes few rows, so only as many folds are held out as give enough of them.
_ENOUGH_ROWS, _MOST_ROWS = 1000, 5000
# Each held-out row has a margin for every label.
_MOST_MARGINS = 4_000_000
# The adjustment for a rare label cannot be fitted on a handful of its rows.
_ENOUGH_OF_A_LABEL = 60
# A weak prior keeps a handful of rows from making a model certain, or reversing its order.
_PRIOR_MEAN, _PRIOR_WEIGHT = 2.0, 2.0
# Among many labels the adjustment costs accuracy. A stray label with a few rows must not decide it.
_MOST_ADJUSTED_LABELS, _FEWEST_ROWS = 10, 30

Final = TypeVar("Final")


class Calibration(NamedTuple):
    scale: float | Array
    """What to multiply the margins by: one number, or one for each label."""
    shift: Array
    """What to add to the scaled margins."""
    task: Task
    """For multi-label, it has the fitted curve and thresholds."""
    unseen: Unseen | None = None


def calibrated(
    train: Callable[[], Final],
    held_out_margins: Callable[[NDArray[np.intp]], NDArray[np.float64]],
    labels: Labels,
    settings: SparseModel,
    seed: int,
) -> tuple[Final, Calibration]:
    """Train the final model on all rows, and calibrate it with models that each hold some rows out.

    All of those are independent, so they train side by side.
    """
    execution.checkpoint(0.6)
    task, sizes = labels.task, labels.sizes
    held_out = _held_out_rows(labels, sizes, seed)
    tasks: list[Callable[[], Any]] = [train, *(partial(held_out_margins, rows) for rows in held_out)]
    final, *by_fold = execution.in_parallel(call, tasks)
    execution.checkpoint(0.95)
    scored, margins = np.concatenate(held_out), np.concatenate(by_fold)
    if not isinstance(task, SingleLabel):
        return final, Calibration(*platt.fit(margins, labels, scored, settings.class_weight))
    log_shares = _centred_logs(sizes.clip(_FEWEST_ROWS)) * (len(sizes) <= _MOST_ADJUSTED_LABELS)
    scale, adjustment = _fit(task.to_labels(margins), labels.codes[scored], np.ones(len(scored)), log_shares)
    shift = adjustment * task.to_columns(log_shares)
    if settings.class_weight == "balanced":
        shift += _towards_rare_labels(task, scale * margins + shift, sizes)
    return final, Calibration(
        scale, shift, task, Unseen.of(scored, task.probabilities(scale * margins + shift))
    )


def _held_out_rows(labels: Labels, sizes: NDArray[np.intp], seed: int) -> list[NDArray[np.intp]]:
    """Sets of rows to hold out in turn. The rows of a group are held out together."""
    leaders, rows = labels.leaders, len(labels)
    most = min(_MOST_ROWS, _MOST_MARGINS // len(sizes))
    folds = max(_FOLDS, rows // most)
    fold_of = np.empty(rows, np.intp)
    fold_of[leaders] = np.random.default_rng(seed).permutation(len(leaders)) % folds
    fold_of = fold_of[labels.groups]
    share = min(_ENOUGH_ROWS, most) / rows
    if len(sizes) <= _MOST_ADJUSTED_LABELS:
        share = max(share, _ENOUGH_OF_A_LABEL / sizes[sizes >= _FEWEST_ROWS].min(initial=rows))
    needed = min(ceil(share * folds), _FOLDS, len(leaders))
    return [np.flatnonzero(fold_of == fold) for fold in range(needed)]


def _centred_logs(sizes: NDArray[np.intp]) -> Array:
    logs: Array = np.log(sizes)
    logs -= logs.mean()
    return logs


def _towards_rare_labels(task: SingleLabel, scores: Array, sizes: NDArray[np.intp]) -> Array:
    """The shift with the best expected macro-F1, between none and the one that makes all labels as likely.

    Going all the way would give a label with 3% of the rows to any text that is 3% likely to have it.
    """
    truth, to_even = task.probabilities(scores), -task.to_columns(_centred_logs(sizes))

    def expected_f1(way: float) -> float:
        given = task.to_labels(scores + way * to_even).argmax(axis=1)
        right = np.bincount(given, truth[np.arange(len(given)), given], len(sizes))
        return float((right / (np.bincount(given, minlength=len(sizes)) + truth.sum(axis=0) + 1e-9)).mean())

    return float(max(np.linspace(0, 1, 21), key=expected_f1)) * to_even


def fit_scale(margins: NDArray[np.float64], codes: NDArray[np.int32], weights: NDArray[np.float64]) -> float:
    """Plain temperature scaling (Guo et al., 2017), of a margin for every label."""
    return _fit(margins, codes, weights, np.zeros(margins.shape[1]))[0]


def _fit(margins: Array, codes: NDArray[np.int32], weights: Array, log_shares: Array) -> tuple[float, float]:
    """The scale and adjustment with the least weighted log loss.

    Their priors are gamma, with penalty k·(s/mean - log s), and normal. Both keep the problem convex.
    """
    terms = np.array(np.broadcast_arrays(margins, log_shares), np.float32)
    terms -= terms[:, np.arange(len(codes)), codes, None]

    def objective(point: Array) -> tuple[float, Array, Callable[[Array], Array]]:
        [[scale, adjustment]] = point.tolist()
        if scale <= 0:
            return np.inf, point, np.asarray
        scores = scale * terms[0] + adjustment * terms[1]
        highest = scores.max(axis=1, keepdims=True)
        odds = np.exp(np.maximum(scores - highest, -50))
        total = odds.sum(axis=1, keepdims=True)
        expected = terms * (odds / total)
        means = np.einsum("trl->tr", expected)
        covariances = np.einsum("trl,url->tur", expected, terms) - means * means[:, None]

        penalty = scale / _PRIOR_MEAN - np.log(scale) + adjustment**2 / 2
        value = (weights * (highest + np.log(total))[:, 0]).sum() + _PRIOR_WEIGHT * penalty
        gradient = (means * weights).sum(axis=1) + _PRIOR_WEIGHT * np.array(
            [[1 / _PRIOR_MEAN - 1 / scale, adjustment]]
        )
        hessian = (covariances * weights).sum(axis=2) + _PRIOR_WEIGHT * np.diag([scale**-2, 1])
        return value, gradient, lambda direction: np.einsum("it,tu->iu", direction, hessian)

    [[scale, adjustment]] = minimise(objective, np.array([[_PRIOR_MEAN, 0]]), tolerance=1e-3).tolist()
    return scale, adjustment
