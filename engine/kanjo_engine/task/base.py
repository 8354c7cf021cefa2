"""What it is to label a text, whether with one label or with several."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.targets import Aim
from kanjo_engine.task.metrics import Tally
from kanjo_engine.task.scores import Scores
from kanjo_engine.text.matrix import Matrix

Floats = NDArray[np.float64]

_HALVES = np.array([-0.5, 0.5])


class Cutoffs(NamedTuple):
    minimums: Floats | None = None
    """For each label, the probability below which it is not given."""
    sought: tuple[int, float] | None = None
    """A label that is given from this probability on, even if another is likelier."""


class Answers(NamedTuple):
    codes: NDArray[np.int32]
    """The likeliest label that each text is given, or else ABSTAINED or NO_LABEL."""
    sets: Matrix | None = None
    """All that each text is given, where that can be several."""

    def take(self, rows: NDArray[np.intp]) -> "Answers":
        return Answers(self.codes[rows], self.sets and self.sets.take(rows))


@dataclass(frozen=True)
class Task(ABC):
    """A task defines the labels' codes, the link function, the decision and the metrics.

    A linear model has a column of weights, and so of scores, for each label. Two labels that exclude each
    other share one column, which holds the log-odds of the second. Models learn that layout from here alone.
    """

    multi_label: ClassVar[bool]

    labels: tuple[str, ...]

    # Label encoding

    def encode(self, labels: Iterable[str]) -> NDArray[np.int32]:
        return np.fromiter(map(self._code_of.__getitem__, labels), np.int32)

    def decode(self, codes: NDArray[np.integer[Any]]) -> NDArray[np.object_]:
        """The label of each code, and None for ABSTAINED and NO_LABEL."""
        return self._labels_then_none.take(codes)

    @abstractmethod
    def sets_of(self, cells: Sequence[str]) -> Matrix:
        """The codes of the labels in each cell."""

    @cached_property
    def _code_of(self) -> dict[str, int]:
        return {label: code for code, label in enumerate(self.labels)}

    @cached_property
    def _labels_then_none(self) -> NDArray[np.object_]:
        return np.array([*self.labels, None, None], object)

    # Columns of weights

    @cached_property
    def width(self) -> int:
        return len(self.labels)

    @property
    def shares_a_column(self) -> bool:
        return self.width < len(self.labels)

    def column_of(self, code: int) -> tuple[int, int]:
        """A label's column, and the sign that turns the column's weights into the label's."""
        return (0, 2 * code - 1) if self.shares_a_column else (code, 1)

    def own_columns(self, by_label: Floats) -> Floats:
        """Keep the values of the labels that have a column: all, or the second of two that share one."""
        return by_label[..., -self.width :]

    def to_labels(self, by_column: Floats) -> Floats:
        """Scores for every label that give the same probabilities."""
        return by_column * _HALVES if self.shares_a_column else by_column

    # From scores to answers

    @abstractmethod
    def link(self, by_label: Floats) -> Floats:
        """Each row's probability for every label, from its score for every label."""

    def probabilities(self, by_column: Floats) -> Floats:
        return 0.5 + np.tanh(by_column * 0.5) * _HALVES if self.shares_a_column else self.link(by_column)

    @property
    def own_thresholds(self) -> dict[str, float]:
        """The thresholds that apply unless a precision or recall target sets others."""
        return {}

    @property
    def arrays(self) -> dict[str, Floats]:
        """What the task has learnt, to be stored with its model."""
        return {}

    @abstractmethod
    def cutoffs(self, thresholds: Mapping[str, float], target: Aim | None) -> Cutoffs: ...

    @abstractmethod
    def answer(self, scores: Scores, cutoffs: Cutoffs, min_probability: float | None = None) -> Answers: ...

    @abstractmethod
    def tally(self, scores: Scores, answers: Answers, actual: Sequence[str], *, ranked: bool = True) -> Tally:
        """Count a model's answers against the true cells. The model may know only some of the labels."""

    @abstractmethod
    def plausibility(self, scores: Scores, actual: Sequence[str]) -> NDArray[np.floating]:
        """The probability of each row's true cell or, of a set, that of its least likely part."""
