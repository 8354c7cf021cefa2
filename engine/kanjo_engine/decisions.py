"""A predictor's answers for a batch of texts, column by column, as jobs store them and callers get them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.label_sets import cell_of
from kanjo_contracts.predictions import Reason
from kanjo_engine.task import ABSTAINED, Answers, Scores, Task
from kanjo_engine.task.scores import DECIMALS
from kanjo_engine.text.kernel import kernel

Ranking = tuple[NDArray[np.int64], NDArray[np.float64]]

_LIKELIEST = 10
_ROWS_AT_ONCE = 2_000


@dataclass(frozen=True, slots=True)
class Decisions:
    task: Task
    scores: Scores
    given: Answers
    familiarity: NDArray[np.float64] | None = None

    def __len__(self) -> int:
        return len(self.given.codes)

    def take(self, rows: NDArray[np.intp]) -> "Decisions":
        """Without the scores' counts, which are of all the texts together."""
        familiarity = None if self.familiarity is None else self.familiarity[rows]
        return Decisions(self.task, self.scores.take(rows), self.given.take(rows), familiarity)

    @property
    def labels(self) -> NDArray[np.object_]:
        """Each text's label, or the likeliest of several, or None."""
        return self.task.decode(self.given.codes)

    @property
    def label_sets(self) -> list[list[str]]:
        """All the labels that each text is given."""
        if (sets := self.given.sets) is None:
            return [[] if label is None else [label] for label in self.labels.tolist()]
        labels = self.task.decode(sets.columns).tolist()
        return [labels[start:end] for start, end in pairwise(sets.offsets.tolist())]

    @property
    def cells(self) -> list[str | None]:
        """Each text's answer, as a dataset would hold it."""
        if not self.task.multi_label:
            return list(self.labels.tolist())
        sets = list(map(tuple, self.label_sets))
        return list(map({labels: cell_of(labels) for labels in set(sets)}.__getitem__, sets))

    @property
    def abstained(self) -> NDArray[np.bool_]:
        return np.equal(self.given.codes, ABSTAINED)

    @property
    def label_counts(self) -> dict[str, int]:
        """The texts that are given each label, if any are."""
        codes, sets = self.given
        counts = np.bincount(codes[codes >= 0] if sets is None else sets.columns)
        given = counts.nonzero()[0]
        return dict(zip(self.task.decode(given).tolist(), counts[given].tolist(), strict=True))

    @property
    def probability(self) -> NDArray[np.float64]:
        """Of each text's label or, where it got none, of the likeliest."""
        return _rounded(self.scores.probabilities[np.arange(len(self)), self.reported_codes])

    @property
    def reported_codes(self) -> NDArray[np.intp]:
        """The code of each text's label or, where it got none, of the likeliest."""
        codes = self.given.codes.astype(np.intp)
        if len(unlabelled := (codes < 0).nonzero()[0]):
            codes[unlabelled] = self.scores.probabilities[unlabelled].argmax(axis=1)
        return codes

    def columns(self, *, every_label: bool = False) -> dict[str, Iterable[Any]]:
        """The fields of each text's `Prediction` that the model decides."""
        probabilities = self.probabilities(every_label=every_label)
        return {**self.answers(), "labels": self.label_sets, "probabilities": probabilities}

    def answers(self) -> dict[str, list[Any]]:
        """The same, without `labels` and `probabilities`."""
        reasons: list[Reason | None] = [None] * len(self)
        for row in self.abstained.nonzero()[0].tolist():
            reasons[row] = "low_probability" if self.scores.known[row] else "unfamiliar"
        return {
            "label": self.labels.tolist(),
            "probability": self.probability.tolist(),
            "familiarity": [None] * len(self) if self.familiarity is None else self.familiarity.tolist(),
            "reason": reasons,
        }

    def probabilities(self, *, every_label: bool = False) -> Iterator[dict[str, float]]:
        """Each text's probabilities by label, likeliest first: the first ten, or those of `every_label`.

        A text with several labels has as many more as it takes to include them all.
        """
        for codes, values in self.rankings(every_label=every_label):
            yield from map(dict, map(zip, self.task.decode(codes).tolist(), values.tolist()))

    def rankings(self, *, every_label: bool = False) -> Iterator[Ranking]:
        """The same as matrices of codes and of probabilities, for some texts at a time."""
        for start in range(0, len(self), _ROWS_AT_ONCE):
            block = np.ascontiguousarray(self.scores.probabilities[start : start + _ROWS_AT_ONCE], np.float64)
            if every_label:
                yield _in_order(block)
                continue
            codes, values = greatest(block, min(_LIKELIEST, block.shape[1]))
            done = 0
            for row, least in self._rows_with_unranked_labels(start, block, values[:, -1]):
                if row > done:
                    yield codes[done:row], _rounded(values[done:row])
                count, done = int((block[row] >= least).sum()), row + 1
                own_codes, own_values = _in_order(block[row:done])
                yield own_codes[:, :count], own_values[:, :count]
            if done < len(block):
                yield codes[done:], _rounded(values[done:])

    def _rows_with_unranked_labels(
        self, start: int, block: NDArray[np.float64], last_ranked: NDArray[np.float64]
    ) -> list[tuple[int, float]]:
        """The rows that are given a label outside their ten likeliest, with that label's probability."""
        if self.given.sets is None or block.shape[1] <= _LIKELIEST:
            return []
        sets, least = self.given.sets.take(np.arange(start, start + len(block))), np.full(len(block), np.inf)
        np.minimum.at(least, sets.rows, block[sets.rows, sets.columns])
        return [(row, least[row]) for row in (least <= last_ranked).nonzero()[0].tolist()]


def _in_order(probabilities: NDArray[np.float64]) -> Ranking:
    codes = (-probabilities).argsort(axis=1, kind="stable")
    return codes, _rounded(np.take_along_axis(probabilities, codes, axis=1))


@kernel
def greatest(probabilities: NDArray[np.float64], count: int) -> Ranking:
    """Each row's `count` greatest, by insertion. Of equals, the lower code comes first."""
    codes = np.empty((len(probabilities), count), np.int64)
    values = np.empty((len(probabilities), count), np.float64)
    for row in range(len(probabilities)):
        for code in range(probabilities.shape[1]):
            value = probabilities[row, code]
            if code < count or value > values[row, count - 1]:
                place = min(code, count - 1)
                while place > 0 and values[row, place - 1] < value:
                    codes[row, place], values[row, place] = codes[row, place - 1], values[row, place - 1]
                    place -= 1
                codes[row, place], values[row, place] = code, value
    return codes, values


def _rounded(probabilities: NDArray[np.floating]) -> NDArray[np.float64]:
    return probabilities.astype(np.float64, copy=False).round(DECIMALS)
