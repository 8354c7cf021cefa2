"""Additive counts over scored rows, and the metrics that follow from them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kanjo_engine.task.ranking import Ranking, budget

THRESHOLDS = np.arange(101) / 100
BINS = 15
RANKS = (1, 3, 5)
"""The k of precision at k."""

_DENSE = ("rows", "totals", "top_steps", "bins", "top_hits")


@dataclass(frozen=True, slots=True)
class Tally:
    """Counts for a set of rows. `a + b` pools two sets.

    A candidate is a label that a threshold could let through: a row's likeliest or, if a row may have
    several, any.
    """

    labels: tuple[str, ...]
    rows: NDArray[np.int64]
    """Three counts of rows: all of them, those whose answer is wholly right, those that were answered."""
    totals: NDArray[np.int64]
    """Three counts of rows for each label: those rightly given it, those given it, those that have it."""
    cells: Counter[tuple[int, int]]
    """Rows by actual and predicted label."""
    loss: float
    steps: NDArray[np.int64]
    """Counts of the familiar rows' candidates, indexed by [is right, label, highest threshold reached]."""
    top_steps: NDArray[np.int64]
    """Counts of the familiar rows, by the highest threshold that their likeliest label reaches."""
    bins: NDArray[np.float64]
    """For each bin of probability: [candidates, the sum of their probabilities, those that are right]."""
    top_hits: NDArray[np.int64]
    """The true labels among each row's likeliest, for each of RANKS. Empty if a row has one label."""
    rankings: tuple[Ranking, ...]
    """One for each set that was pooled. Only `class_metrics` needs them."""

    def __add__(self, other: "Tally") -> "Tally":
        if self.labels != other.labels:
            raise ValueError("Only tallies over the same labels can be pooled.")
        sums = (getattr(self, field.name) + getattr(other, field.name) for field in fields(self)[1:])
        return Tally(self.labels, *sums)

    def coarsened(self, job_rows: int) -> "Tally":
        """The tally, with its rankings shrunk to these rows' share of what a job of `job_rows` may store."""
        entries = budget(len(self.labels), self.row_count, job_rows)
        rankings = (Ranking.pooled(self.rankings).within(entries),) if self.rankings else ()
        return replace(self, rankings=rankings)

    def to_json(self, job_rows: int) -> dict[str, Any]:
        """For pooling with the rest of a job that scores `job_rows`."""
        places, (ranking,) = np.flatnonzero(self.steps), self.coarsened(job_rows).rankings
        return {
            "labels": list(self.labels),
            "cells": [[*cell, count] for cell, count in self.cells.items()],
            "loss": self.loss,
            "steps": [places.tolist(), self.steps.flat[places].tolist()],
            "ranking": ranking.to_json(),
            **{name: getattr(self, name).tolist() for name in _DENSE},
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Tally":
        steps = np.zeros((2, len(data["labels"]), len(THRESHOLDS)), np.int64)
        steps.put(*data["steps"])
        return cls(
            labels=tuple(data["labels"]),
            cells=Counter({(actual, predicted): count for actual, predicted, count in data["cells"]}),
            loss=data["loss"],
            steps=steps,
            rankings=(Ranking.from_json(data["ranking"]),),
            **{name: np.array(data[name]) for name in _DENSE},
        )

    @property
    def multi_label(self) -> bool:
        return len(self.top_hits) > 0

    @property
    def row_count(self) -> int:
        return int(self.rows[0])

    @property
    def accuracy(self) -> float:
        return int(self.rows[1]) / self.row_count

    @property
    def coverage(self) -> float:
        return int(self.rows[2]) / self.row_count

    @property
    def micro_f1(self) -> float:
        return f1(*self.totals.sum(axis=1).tolist())

    @property
    def macro_f1(self) -> float:
        """The mean F1 of the labels that have rows."""
        right, given, support = self.totals[:, self.totals[2] > 0]
        return float(np.mean(2 * right / (given + support))) if len(support) else 0.0

    @property
    def label_count(self) -> int:
        """The labels that have rows."""
        return int(np.count_nonzero(self.totals[2]))

    @property
    def log_loss(self) -> float:
        return self.loss / self.row_count

    @property
    def calibration_error(self) -> float:
        """The gap between a candidate's probability and how often it is right, averaged over the bins."""
        return float(np.abs(self.bins[1] - self.bins[2]).sum() / max(1, self.bins[0].sum()))

    @property
    def majority_baseline(self) -> float:
        """The accuracy of always giving the commonest label, or the best micro-F1 of any one answer."""
        right = np.sort(self.totals[2])[::-1].cumsum()
        if not self.multi_label:
            return int(right[0]) / self.row_count
        return float((2 * right / (np.arange(1, len(right) + 1) * self.row_count + right[-1])).max())

    def set_metrics(self) -> dict[str, float | None]:
        """Those that only rows with several labels have."""
        right, given, support = self.totals.sum(axis=1).tolist()
        at_ranks = zip(RANKS, self.top_hits.tolist(), strict=True)
        return {
            "exact_match": self.accuracy,
            "micro_precision": _ratio(right, given),
            "micro_recall": _ratio(right, support),
            **{f"precision_at_{rank}": hits / (rank * self.row_count) for rank, hits in at_ranks},
        }

    def class_metrics(self) -> list[dict[str, Any]]:
        columns = zip(self.labels, *self.totals.tolist(), *Ranking.pooled(self.rankings).areas(), strict=True)
        return [
            {
                "label": label,
                "precision": _ratio(right, answered),
                "recall": _ratio(right, support),
                "f1": _ratio(2 * right, answered + support),
                "support": support,
                "average_precision": average_precision,
                "roc_auc": roc_auc,
            }
            for label, right, answered, support, average_precision, roc_auc in columns
        ]

    def confusion(self) -> list[dict[str, Any]]:
        names = dict(enumerate(self.labels))
        return [
            {"actual": names[actual], "predicted": names.get(predicted), "row_count": count}
            for (actual, predicted), count in sorted(self.cells.items())
        ]

    def threshold_curve(self) -> list[dict[str, Any]]:
        """Each label's precision and recall, and the share of all rows answered, at each minimum."""
        reaching = self.steps[..., ::-1].cumsum(axis=2)[..., ::-1]
        right, answered = reaching[1].tolist(), reaching.sum(axis=0).tolist()
        coverage = (self.top_steps[::-1].cumsum()[::-1] / self.row_count).tolist()
        return [
            {
                "label": self.labels[code],
                "threshold": threshold,
                "precision": _ratio(right[code][step], answered[code][step]),
                "recall": _ratio(right[code][step], support),
                "coverage": coverage[step],
                "given": answered[code][step],
            }
            for code, support in enumerate(self.totals[2].tolist())
            for step, threshold in enumerate(THRESHOLDS.tolist())
        ]

    def reliability(self) -> list[dict[str, Any]]:
        return [
            {
                "bin": i / BINS,
                "row_count": int(rows),
                "mean_probability": top / rows,
                "accuracy": right / rows,
            }
            for i, (rows, top, right) in enumerate(self.bins.T.tolist())
            if rows
        ]


def f1(right: int, given: int, support: int) -> float:
    """From the numbers of labels that were rightly given, that were given, and that are true."""
    return 2 * right / max(1, given + support)


def _ratio(part: int, whole: int) -> float | None:
    return part / whole if whole else None
