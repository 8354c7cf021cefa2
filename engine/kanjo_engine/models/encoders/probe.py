"""Logistic regression on dense vectors, with its penalty chosen on held-out rows."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from kanjo_engine import execution
from kanjo_engine.evaluation.folds import Split
from kanjo_engine.models.encoders.head import Head, logits_of
from kanjo_engine.models.encoders.held_out import calibrate
from kanjo_engine.models.encoders.regression import Regression
from kanjo_engine.task import Labels

# For standardised vectors and a summed loss. The search stops once the loss stops falling.
_PENALTIES = (3000, 1000, 300, 100, 30, 10, 3, 1)
_WORTHWHILE_GAIN = 0.01


def fit_probe(
    vectors: NDArray[np.float32], labels: Labels, class_weight: str, splits: Sequence[Split]
) -> tuple[Head, NDArray[np.float64]]:
    """The head for all rows, and each split's held-out logits from a head that did not see them."""
    row_weights = labels.row_weights(class_weight)
    held_out = np.concatenate([split.held_out for split in splits])
    trials = [_Problem(vectors, labels, row_weights, split.training) for split in splits]
    # One BLAS thread gives the same sums on every worker; the splits run side by side instead.
    with threadpool_limits(1, "blas"):
        lowest = np.inf
        for tried, penalty in enumerate(_PENALTIES):
            execution.checkpoint(0.6 * tried / len(_PENALTIES))
            heads = execution.in_parallel(partial(_Problem.solve, penalty=penalty), trials)
            logits = np.concatenate(
                [logits_of(head, vectors[split.held_out]) for head, split in zip(heads, splits, strict=True)]
            )
            loss = calibrate(logits, labels, held_out, class_weight)[1].sum()
            if loss > lowest * (1 - _WORTHWHILE_GAIN):
                break
            lowest, chosen, chosen_logits, start = loss, penalty, logits, trials[0].solution
        del trials
        final = _Problem(vectors, labels, row_weights, np.arange(len(labels)))
        final.solution = start
        return final.solve(chosen), chosen_logits


class _Problem:
    """A regression on some rows' standardised vectors, which starts from its last solution."""

    def __init__(
        self,
        vectors: NDArray[np.float32],
        labels: Labels,
        weights: NDArray[np.float64],
        rows: NDArray[np.intp],
    ) -> None:
        inputs = vectors[rows]
        self._mean, self._spread = inputs.mean(axis=0), inputs.std(axis=0)
        # A dimension that hardly varies holds rounding noise, which must not be magnified.
        self._spread = np.maximum(self._spread, max(float(self._spread.mean() / 10), 1e-3))
        inputs -= self._mean
        inputs /= self._spread
        row_weights = weights[rows].astype(np.float32)
        self._regression = Regression(inputs, labels.sets(rows), row_weights, labels.task.multi_label)
        self.solution = np.zeros((vectors.shape[1] + 1, len(labels.names)))

    def solve(self, penalty: float) -> Head:
        """The head, for vectors as they come."""
        self.solution = self._regression.solve(penalty, self.solution)
        weights = self.solution[:-1] / self._spread[:, None]
        return np.vstack([weights, self.solution[-1] - self._mean @ weights]).astype(np.float32)
