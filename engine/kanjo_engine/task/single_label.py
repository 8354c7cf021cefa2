"""The task of giving each text one label, or abstaining."""

from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.labels import weight_columns
from kanjo_contracts.targets import Aim
from kanjo_engine.task.base import Answers, Cutoffs, Floats, Task
from kanjo_engine.task.counting import tally_of_labels
from kanjo_engine.task.metrics import Tally
from kanjo_engine.task.scores import ABSTAINED, Scores
from kanjo_engine.text.matrix import Matrix


class SingleLabel(Task):
    multi_label = False

    def sets_of(self, cells: Sequence[str]) -> Matrix:
        return Matrix(np.arange(len(cells) + 1), self.encode(cells).astype(np.uint32), len(self.labels))

    @cached_property
    def width(self) -> int:
        return weight_columns(len(self.labels))

    def to_columns(self, by_label: Floats) -> Floats:
        """Scores or weights for every label, as columns that give the same probabilities."""
        if self.shares_a_column:
            return np.diff(by_label)
        centred: Floats = by_label - by_label.mean(axis=-1, keepdims=True)
        return centred

    def link(self, by_label: Floats) -> Floats:
        return softmax(by_label)

    def cutoffs(self, thresholds: Mapping[str, float], target: Aim | None) -> Cutoffs:
        if target and target.recall:
            ((label, threshold),) = thresholds.items()
            return Cutoffs(sought=(self.labels.index(label), threshold))
        return Cutoffs(
            np.array([thresholds.get(label, 0.0) for label in self.labels]) if thresholds else None
        )

    def answer(self, scores: Scores, cutoffs: Cutoffs, min_probability: float | None = None) -> Answers:
        """Each row's likeliest label, or ABSTAINED if that is below its minimum or the text is unknown."""
        probabilities, answered = scores.probabilities, scores.known
        codes = probabilities.argmax(axis=1).astype(np.int32)
        if cutoffs.sought:
            code, threshold = cutoffs.sought
            codes[probabilities[:, code] >= threshold] = code
        if cutoffs.minimums is not None or min_probability:
            least = 0.0 if cutoffs.minimums is None else cutoffs.minimums[codes]
            own = probabilities[np.arange(len(codes)), codes]
            answered = answered & (own >= np.maximum(least, min_probability or 0.0))
        codes[~answered] = ABSTAINED
        return Answers(codes)

    def tally(self, scores: Scores, answers: Answers, actual: Sequence[str], *, ranked: bool = True) -> Tally:
        recoded = np.append(self.encode(scores.labels), np.int32(ABSTAINED))[answers.codes]
        return tally_of_labels(scores.over(self.labels), self.encode(actual), recoded, ranked=ranked)

    def plausibility(self, scores: Scores, actual: Sequence[str]) -> NDArray[np.floating]:
        return scores.over(self.labels).probabilities[np.arange(len(actual)), self.encode(actual)]


def softmax(by_label: Floats) -> Floats:
    odds: Floats = np.exp(by_label - by_label.max(axis=1, keepdims=True))
    odds /= odds.sum(axis=1, keepdims=True)
    return odds
