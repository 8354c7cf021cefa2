"""A linear head: a column of weights for each label, with the bias as its last row."""

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.errors import InputError
from kanjo_engine.task import Task

Head = NDArray[np.float32]

MISMATCH = "The model's weights do not fit its encoder. Export it again, or train it again."


def logits_of(head: Head, vectors: NDArray[np.float32]) -> NDArray[np.float64]:
    if vectors.shape[1] != len(head) - 1:
        raise InputError(MISMATCH)
    return np.asarray(vectors @ head[:-1] + head[-1], np.float64)


def rescaled(head: Head, factor: float | NDArray[np.float64], shift: NDArray[np.float64]) -> Head:
    """The head whose logits are these times the factor, plus the shift."""
    scaled = head * np.asarray(factor, np.float32)
    scaled[-1] += shift
    return scaled


def probabilities_of(task: Task, logits: NDArray[np.float64]) -> NDArray[np.float64]:
    if not np.isfinite(logits).all():
        raise InputError(
            "The model gives numbers that are not finite. Train it again, in float32 if need be."
        )
    return task.link(logits)
