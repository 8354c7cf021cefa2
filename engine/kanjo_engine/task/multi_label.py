"""The task of giving each text any number of labels, or none."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, chain

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.label_sets import labels_in
from kanjo_contracts.targets import Aim
from kanjo_engine.task.base import Answers, Cutoffs, Floats, Task
from kanjo_engine.task.counting import tally_of_sets
from kanjo_engine.task.metrics import Tally
from kanjo_engine.task.scores import ABSTAINED, NO_LABEL, Scores
from kanjo_engine.text.kernel import kernel
from kanjo_engine.text.matrix import Matrix

CURVE, THRESHOLDS = "curve", "thresholds"
"""The names of its stored arrays."""
_REACH, _STEPS = 20.0, 32
KNOTS = (-_REACH, -5.0, -3.0, -1.5, 0.0, _REACH)
"""The scores between which the log-odds rise in a straight line. Stored models depend on these."""


@dataclass(frozen=True)
class MultiLabel(Task):
    """Each label's probability stands alone, and the label is given wherever that reaches its threshold."""

    multi_label = True

    curve: tuple[float, ...] = KNOTS
    """The log-odds at each knot. Margins overstate the odds at both ends, which no sigmoid can follow."""
    thresholds: tuple[float, ...] = ()
    """One for each label, once the task has been calibrated."""

    def sets_of(self, cells: Sequence[str]) -> Matrix:
        read = {cell: labels_in(cell) for cell in set(cells)}
        sets = list(map(read.__getitem__, cells))
        offsets = np.fromiter(accumulate(map(len, sets), initial=0), np.int64, len(sets) + 1)
        return Matrix(offsets, self.encode(chain.from_iterable(sets)).astype(np.uint32), len(self.labels))

    def link(self, by_label: Floats) -> Floats:
        probabilities = np.empty(by_label.shape)
        _interpolate(self._table, by_label.astype(np.float64, copy=False).ravel(), probabilities.ravel())
        return probabilities

    @cached_property
    def _table(self) -> Floats:
        scores = np.arange(2 * _REACH * _STEPS + 2) / _STEPS - _REACH
        return sigmoid(np.interp(scores, KNOTS, self.curve))

    @property
    def own_thresholds(self) -> dict[str, float]:
        return dict(zip(self.labels, self.thresholds, strict=True))

    @property
    def arrays(self) -> dict[str, Floats]:
        return {CURVE: np.array(self.curve), THRESHOLDS: np.array(self.thresholds)}

    def cutoffs(self, thresholds: Mapping[str, float], target: Aim | None) -> Cutoffs:
        return Cutoffs(np.array(list(map(thresholds.get, self.labels, self.thresholds))))

    def answer(self, scores: Scores, cutoffs: Cutoffs, min_probability: float | None = None) -> Answers:
        """It abstains on an unknown text, and on one whose labels all fall below `min_probability`."""
        assert cutoffs.minimums is not None
        probabilities = np.ascontiguousarray(scores.probabilities, np.float64)
        codes, offsets, given = _given(
            probabilities, scores.known, cutoffs.minimums, float(min_probability or 0)
        )
        return Answers(codes, Matrix(offsets, given, len(self.labels)))

    def tally(self, scores: Scores, answers: Answers, actual: Sequence[str], *, ranked: bool = True) -> Tally:
        assert answers.sets is not None
        recoded = self.encode(scores.labels).astype(np.uint32)[answers.sets.columns]
        given, answered = Matrix(answers.sets.offsets, recoded, len(self.labels)), answers.codes != ABSTAINED
        return tally_of_sets(scores.over(self.labels), self.sets_of(actual), given, answered, ranked=ranked)

    def plausibility(self, scores: Scores, actual: Sequence[str]) -> NDArray[np.floating]:
        probabilities = scores.over(self.labels).probabilities
        least: Floats = np.where(self.sets_of(actual).dense(), probabilities, 1 - probabilities).min(axis=1)
        return least


def sigmoid(log_odds: Floats) -> Floats:
    return 0.5 + 0.5 * np.tanh(0.5 * log_odds)


@kernel
def _interpolate(table: Floats, scores: Floats, probabilities: Floats) -> None:
    for i in range(len(scores)):
        # Written so, a score that is not a number stays within the table.
        score = scores[i] if scores[i] > -_REACH else -_REACH
        place = (min(score, _REACH) + _REACH) * _STEPS
        below = np.uint64(np.int64(place))
        low, high = table[below], table[below + np.uint64(1)]
        probabilities[i] = low + (high - low) * (place - np.int64(place))


@kernel
def _given(
    probabilities: Floats, known: NDArray[np.bool_], thresholds: Floats, min_probability: float
) -> tuple[NDArray[np.int32], NDArray[np.int64], NDArray[np.uint32]]:
    rows, width = probabilities.shape
    codes, offsets = np.full(rows, ABSTAINED, np.int32), np.zeros(rows + 1, np.int64)
    columns, count = np.empty(rows * width, np.uint32), 0
    for row in range(rows):
        highest, withheld = -1.0, False
        for code in range(width if known[row] else 0):
            probability = probabilities[row, code]
            if probability >= thresholds[code]:
                if probability < min_probability:
                    withheld = True
                    continue
                columns[count] = code
                count += 1
                if probability > highest:
                    codes[row], highest = code, probability
        if known[row] and highest < 0 and not withheld:
            codes[row] = NO_LABEL
        offsets[row + 1] = count
    return codes, offsets, columns[:count].copy()
