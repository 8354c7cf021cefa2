"""What a model gives for a batch of texts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

ABSTAINED = -1
"""Stands where a label's code would, for a text that the model does not answer."""
NO_LABEL = -2
"""Likewise, where its answer is that the text has none of the labels."""
DECIMALS = 8
"""Probabilities are stored and shown to so many places."""


@dataclass(frozen=True, slots=True)
class Scores:
    """A row of probabilities for each text. Where `known` is false, the model has nothing to go on."""

    labels: tuple[str, ...]
    probabilities: NDArray[np.floating]
    known: NDArray[np.bool_]
    counts: Mapping[str, int] = field(default_factory=dict)

    @classmethod
    def empty(cls, labels: tuple[str, ...]) -> "Scores":
        return cls(labels, np.zeros((0, len(labels))), np.zeros(0, np.bool_))

    def take(self, rows: NDArray[np.intp]) -> "Scores":
        return Scores(self.labels, self.probabilities[rows], self.known[rows])

    def over(self, labels: Sequence[str]) -> "Scores":
        """The same scores over a superset of the labels, the others having probability 0."""
        if tuple(labels) == self.labels:
            return self
        column_of = {label: column for column, label in enumerate(labels)}
        probabilities = np.zeros((len(self.known), len(labels)), self.probabilities.dtype)
        probabilities[:, [column_of[label] for label in self.labels]] = self.probabilities
        return Scores(tuple(labels), probabilities, self.known, self.counts)
