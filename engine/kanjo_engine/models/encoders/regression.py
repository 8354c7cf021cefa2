"""Logistic regression on dense inputs, by L-BFGS."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_expit, log_softmax

from kanjo_engine import execution
from kanjo_engine.text.matrix import Matrix

_MOST_ITERATIONS = 100


@dataclass(frozen=True)
class Regression:
    """Minimise Σ weight × log loss + penalty × |W|² / 2. A solution has the bias as its last row."""

    inputs: NDArray[np.float32]
    truths: Matrix
    weights: NDArray[np.float32]
    multi_label: bool
    offsets: NDArray[np.float32] | float = 0.0
    """Logits that the solution's own are added to."""
    bias_penalty: float = 0.0

    def solve(
        self, penalty: float, start: NDArray[np.float64], tolerance: float = 1e-4
    ) -> NDArray[np.float64]:
        options = {"maxiter": _MOST_ITERATIONS, "ftol": tolerance, "maxcor": 5}
        found = minimize(self._loss, start.ravel(), (penalty,), "L-BFGS-B", jac=True, options=options)
        return np.asarray(found.x.reshape(start.shape))

    def _loss(self, flat: NDArray[np.float64], penalty: float) -> tuple[float, NDArray[np.float64]]:
        execution.checkpoint()
        head = flat.reshape(-1, self.truths.width).astype(np.float32)
        weights, bias, truth = head[:-1], head[-1], (self.truths.rows, self.truths.columns)
        logits = self.inputs @ weights + (bias + self.offsets)
        if self.multi_label:
            logs = log_expit(logits)
            # log(1 - p) for every label, and the log-odds on top of that for each true one.
            fit = (logs - logits).sum() + logits[truth].sum()
        else:
            logs = log_softmax(logits, axis=1)
            fit = self.weights @ logs[truth]
        errors = np.exp(logs)
        errors[truth] -= 1
        errors *= self.weights[:, None]
        loss = (penalty * np.square(weights).sum() + self.bias_penalty * np.square(bias).sum()) / 2 - fit
        slopes = (errors.T @ self.inputs).T + penalty * weights, errors.sum(axis=0) + self.bias_penalty * bias
        return float(loss), np.vstack(slopes).ravel().astype(np.float64)
