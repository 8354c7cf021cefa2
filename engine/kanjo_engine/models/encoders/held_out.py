"""Training rows that are set aside, and how well a model's logits fit them."""

import numpy as np
from numpy.typing import NDArray

from kanjo_engine.evaluation.folds import Folds, Split
from kanjo_engine.models import platt
from kanjo_engine.models.base import Unseen
from kanjo_engine.models.calibration import Calibration, fit_sharpness
from kanjo_engine.task import Labels

_LEAST_PROBABILITY = 1e-15


def splits(labels: Labels, folds: int, wanted: int, seed: int) -> list[Split]:
    """The first few of some stratified folds. Labels that compete are each left a row to learn from."""
    folds = min(folds, len(labels.leaders))
    fold_of = Folds.stratified(labels, folds, seed).assigned
    found = []
    for fold in range(min(wanted, folds)):
        held_out = fold_of == fold
        if not labels.task.multi_label:
            held_out &= np.isin(labels.codes, labels.codes[fold_of != fold])
        found.append(Split(np.flatnonzero(~held_out), np.flatnonzero(held_out)))
    return found


def calibrate(
    logits: NDArray[np.float64], labels: Labels, rows: NDArray[np.intp], class_weight: str
) -> tuple[Calibration, NDArray[np.float64]]:
    """What calibrates the logits of some held-out rows, and each one's weighted log loss with it."""
    if labels.task.multi_label:
        found = Calibration(*platt.fit(logits, labels, rows, class_weight))
        probabilities = found.task.link(found.sharpness * logits + found.shift)
        truth = np.where(labels.sets(rows).dense(), probabilities, 1 - probabilities)
        return found, -np.log(np.maximum(truth, _LEAST_PROBABILITY)).sum(axis=1)
    codes, row_weights = labels.codes[rows], labels.row_weights(class_weight)[rows]
    # The fit expects an SVM's margins, which are about half the size of logits.
    factor = fit_sharpness(logits / 2, codes, row_weights) / 2
    probabilities = labels.task.link(factor * logits)
    losses = -row_weights * np.log(
        np.maximum(probabilities[np.arange(len(codes)), codes], _LEAST_PROBABILITY)
    )
    return Calibration(
        factor, np.zeros(len(labels.names)), labels.task, Unseen.of(rows, probabilities)
    ), losses
