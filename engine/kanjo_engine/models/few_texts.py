"""What calibration needs where a multi-label model has only a few distinct texts to learn from.

Held-out rows then look like nothing that their model has seen, so the best F1 on them comes from giving
every text every common label.
"""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from kanjo_engine.models.base import Model
from kanjo_engine.task import Labels, MultiLabel
from kanjo_engine.text.corpus import Corpus

_MOST_GROUPS, _MOST_ROWS = 100, 5000
# A threshold keeps this share of the gap from either end, so that near copies of the rows are right too.
_CLEARANCE = 0.1


def _are_few(labels: Labels) -> bool:
    return len(labels) <= _MOST_ROWS and len(labels.leaders) <= _MOST_GROUPS


def untestable(labels: Labels) -> NDArray[np.bool_]:
    """The labels that only one group has, or lacks. Once it is held out, no example is left to learn from."""
    if not _are_few(labels):
        return np.zeros(len(labels.names), bool)
    sets = labels.sets(np.arange(len(labels)))
    having = np.zeros((len(labels.leaders), len(labels.names)), bool)
    having[labels.leaders.searchsorted(labels.groups)[sets.rows], sets.columns] = True
    return np.isin(having.sum(axis=0), (1, len(having) - 1)) & having.any(axis=0) & ~having.all(axis=0)


def with_separating_thresholds(model: Model, corpus: Corpus, labels: Labels) -> Model:
    """Where a label's training rows all score above the others, move its threshold into the gap."""
    if not (isinstance(task := model.task, MultiLabel) and _are_few(labels)):
        return model
    truth, probabilities = labels.sets(np.arange(len(labels))).dense(), model.predict(corpus).probabilities
    highest_without = probabilities.max(axis=0, where=~truth, initial=0)
    lowest_with = probabilities.min(axis=0, where=truth, initial=1)
    clearance = _CLEARANCE * (lowest_with - highest_without)
    within = np.clip(task.thresholds, highest_without + clearance, lowest_with - clearance)
    thresholds = np.where(clearance > 0, within, task.thresholds)
    return replace(model, task=replace(task, thresholds=tuple(thresholds.tolist())))
