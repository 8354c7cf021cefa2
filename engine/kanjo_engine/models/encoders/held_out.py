"""Training rows that are set aside, and how well a model's logits fit them."""

import numpy as np
from numpy.typing import NDArray

from kanjo_engine.evaluation.folds import Folds, Split
from kanjo_engine.models import platt
from kanjo_engine.models.base import Unseen
from kanjo_engine.models.calibration import Calibration, fit_scale
from kanjo_engine.task import Labels

_LEAST_PROBABILITY = 1e-15


def splits(labels: Labels, folds: int, wanted: int, seed: int) -> list[Split]:
    """The first few of some stratified folds. A single-label task keeps a training row of every label."""
    folds = min(folds, len(labels.leaders))
    fold_of = Folds.stratified(labels, folds, seed).assigned
    found = []
    for fold in range(min(wanted, folds)):
        held_out = np.flatnonzero(fold_of == fold)
        training = labels.apart_from(held_out)
        if not labels.task.multi_label:
            is_learnable = np.isin(labels.codes[held_out], labels.codes[training])
            training, held_out = np.union1d(training, held_out[~is_learnable]), held_out[is_learnable]
        found.append(Split(training, held_out))
    return found


def calibrate(
    logits: NDArray[np.float64], labels: Labels, rows: NDArray[np.intp], class_weight: str
) -> tuple[Calibration, NDArray[np.float64]]:
    """Fit a calibration to the logits of held-out rows. Also return each row's weighted log loss."""
    if labels.task.multi_label:
        found = Calibration(*platt.fit(logits, labels, rows, class_weight))
        probabilities = found.task.link(found.scale * logits + found.shift)
        truth = np.where(labels.sets(rows).dense(), probabilities, 1 - probabilities)
        return found, -np.log(np.maximum(truth, _LEAST_PROBABILITY)).sum(axis=1)
    codes, row_weights = labels.codes[rows], labels.row_weights(class_weight)[rows]
    # The fit expects an SVM's margins, which are about half the size of logits.
    factor = fit_scale(logits / 2, codes, row_weights) / 2
    probabilities = labels.task.link(factor * logits)
    truth = probabilities[np.arange(len(codes)), codes]
    found = Calibration(factor, np.zeros(len(labels.names)), labels.task, Unseen.of(rows, probabilities))
    return found, -row_weights * np.log(np.maximum(truth, _LEAST_PROBABILITY))
