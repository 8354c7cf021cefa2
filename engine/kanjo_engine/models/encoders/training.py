"""The fine-tuning loop: how long it runs, when it stops, and which weights it keeps."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.encoder_recipes import Bert
from kanjo_contracts.errors import InputError
from kanjo_engine import execution
from kanjo_engine.models.calibration import Calibration
from kanjo_engine.models.encoders.encoder import Encoder, as_array
from kanjo_engine.models.encoders.head import Head, logits_of
from kanjo_engine.models.encoders.held_out import calibrate, splits
from kanjo_engine.models.encoders.tokens import Tokens
from kanjo_engine.models.encoders.tuner import Tuner
from kanjo_engine.task import Labels

_EPOCHS, _MOST_EPOCHS = 2, 20
# Fine-tuning on few rows fails for want of steps rather than of data (Mosbach et al., 2021).
_FEWEST_STEPS = 300
# A handful of held-out rows may all come out right, and leave the model far too sure of itself.
_FEWEST_HELD_OUT, _MOST_HELD_OUT = 50, 1000
_STEPS_BETWEEN_CHECKS = 50
_BATCHES_SORTED_TOGETHER = 32


def fine_tune(
    base: Encoder, settings: Bert, tokens: Sequence[Tokens], labels: Labels, seed: int
) -> tuple[dict[str, NDArray[Any]], Head, Calibration]:
    """The tuned weights, the head and its calibration, as at the last check that was no worse."""
    folds = min(round(1 / settings.held_out), max(4, len(tokens) // _FEWEST_HELD_OUT))
    folds = max(folds, len(tokens) // _MOST_HELD_OUT)
    [split] = splits(labels, folds, wanted=1, seed=seed)
    held_out = [tokens[row] for row in split.held_out]
    row_weights = labels.row_weights(settings.class_weight)
    per_epoch = ceil(len(split.training) / settings.batch_size)
    steps = per_epoch * (settings.epochs or min(max(_EPOCHS, ceil(_FEWEST_STEPS / per_epoch)), _MOST_EPOCHS))
    interval = max(per_epoch // 2, _STEPS_BETWEEN_CHECKS)

    rng = np.random.default_rng(seed)
    tuner, stopping = Tuner(base, settings, labels, steps, rng), Stopping()
    batches = _shuffled_batches(tokens, split.training, settings.batch_size, rng)
    for step, rows in zip(range(1, steps + 1), batches, strict=False):
        tuner.step([tokens[row] for row in rows], labels.sets(rows).dense(), row_weights[rows])
        execution.checkpoint(0.9 * step / steps)
        if step < steps and (step < interval or (steps - step) % interval):
            continue
        head = as_array(tuner.head)
        if not np.isfinite(head).all():
            raise InputError("Fine-tuning diverged. Lower model.learning_rate.")
        logits = logits_of(head, tuner.encoder.encode(held_out, report=False))
        calibration, losses = calibrate(logits, labels, split.held_out, settings.class_weight)
        if stopping.accepts(losses):
            kept = {name: as_array(weight) for name, weight in tuner.weights.items()}, head, calibration
        elif stopping.setbacks >= settings.patience:
            break
    return kept


class Stopping:
    """Early stopping. Later weights are kept unless their loss exceeds the best by over a standard error."""

    def __init__(self) -> None:
        self.setbacks = 0
        self._best: NDArray[np.float64] | None = None

    def accepts(self, losses: NDArray[np.float64]) -> bool:
        """Note a check's loss on each held-out row, and say whether its weights are the ones to keep."""
        if self._best is None or len(losses) < 2 or losses.sum() <= self._best.sum():
            self._best, self.setbacks = losses, 0
        else:
            gaps = losses - self._best
            self.setbacks = self.setbacks + 1 if gaps.mean() > gaps.std(ddof=1) / len(gaps) ** 0.5 else 0
        return self.setbacks == 0


def _shuffled_batches(
    tokens: Sequence[Tokens], rows: NDArray[np.intp], size: int, rng: np.random.Generator
) -> Iterator[NDArray[np.intp]]:
    """Batches without end, each row once an epoch. Texts of like length go together, to save padding."""
    lengths = np.array([len(text.ids) for text in tokens])
    stretches = np.arange(len(rows)) // (size * _BATCHES_SORTED_TOGETHER)
    while True:
        order = rng.permutation(rows)
        order = order[np.lexsort((lengths[order], stretches))]
        for start in rng.permutation(np.arange(0, len(order), size)):
            yield order[start : start + size]
