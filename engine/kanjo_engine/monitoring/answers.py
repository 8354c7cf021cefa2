"""What a model answered for served rows, and what was right where that is known, alike for both tasks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from kanjo_engine.monitoring.intervals import Floats
from kanjo_engine.monitoring.sampling import Rows
from kanjo_engine.text.matrix import Matrix

UNKNOWN = -1


@dataclass(frozen=True, slots=True)
class Answers:
    """Each row's given and true labels are codes of sets. An abstention gives the empty set.

    A proxy is the model's own estimate that a row has a label. Only the likeliest label's probability is
    stored, so a proxy is `rest` times the label's share of the training rows, plus `own` for a given label.
    """

    labels: list[str]
    sets: Matrix
    given: NDArray[np.int32]
    truth: NDArray[np.int32]
    """UNKNOWN for a row without feedback."""
    confidence: Floats
    """The proxy for being right."""
    own: Floats
    rest: Floats
    prior: Floats

    @classmethod
    def of(
        cls,
        sets: Sequence[Sequence[str]],
        given: NDArray[np.int32],
        truth: NDArray[np.int32],
        probability: Floats,
        multi_label: NDArray[np.bool_],
        training_counts: Mapping[str, float],
    ) -> "Answers":
        """`multi_label` says of each row whether such a model answered it."""
        labels = list(dict.fromkeys(chain(training_counts, *sets)))
        column_of = {label: column for column, label in enumerate(labels)}
        columns = np.array([column_of[label] for each in sets for label in each], np.uint32)
        matrix = Matrix(np.cumsum([0, *map(len, sets)]), columns, len(labels))
        prior = np.array([training_counts.get(label, 0) for label in labels], np.float64)
        prior /= prior.sum() or 1
        has_label = (np.diff(matrix.offsets) > 0)[given]
        likeliest = np.where(has_label, probability, 0)
        its_prior = np.bincount(matrix.rows, prior[columns], len(sets))[given]
        rest = np.where(multi_label, 0, (1 - likeliest) / np.maximum(1 - its_prior, 1e-9))
        own = np.where(multi_label, 1, likeliest - rest * its_prior)
        # Where a multi-label model gives nothing, it is the surer the less likely its likeliest label is.
        confidence = np.where(multi_label & ~has_label, 1 - probability, likeliest)
        return cls(labels, matrix, given, truth, confidence, own, rest, prior)

    def counts(self, codes: NDArray[np.int32], weights: Floats | None = None) -> Floats:
        """How many of these sets have each label."""
        of_sets = np.bincount(codes, weights, self.sets.height)
        return np.bincount(self.sets.columns, of_sets[self.sets.rows], len(self.labels)).astype(np.float64)

    def indicators(self, codes: NDArray[np.int32]) -> Floats:
        return self.sets.take(codes.astype(np.intp)).dense().astype(np.float64)

    # In what follows, the first column is for being right, and the others are for the labels.

    def truths(self, rows: Rows) -> Floats:
        """Of rows whose truth is known."""
        return np.column_stack([self.given[rows] == self.truth[rows], self.indicators(self.truth[rows])])

    def truth_sums(self, rows: Rows) -> Floats:
        return np.append((self.given[rows] == self.truth[rows]).sum(), self.counts(self.truth[rows]))

    def proxies(self, rows: Rows) -> Floats:
        of_labels = (
            self.own[rows, None] * self.indicators(self.given[rows]) + self.rest[rows, None] * self.prior
        )
        return np.column_stack([self.confidence[rows], of_labels])

    def proxy_sums(self, rows: Rows) -> Floats:
        of_labels = self.counts(self.given[rows], self.own[rows]) + self.rest[rows].sum() * self.prior
        return np.append(self.confidence[rows].sum(), of_labels)
