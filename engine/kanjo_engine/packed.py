"""A trained model as plain data: the form in which it is stored, exported and imported."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.errors import InputError
from kanjo_contracts.recipes import Recipe
from kanjo_contracts.targets import Aim
from kanjo_engine.sparse_weights import SparseWeights
from kanjo_engine.task import MultiLabel, SingleLabel, Task
from kanjo_engine.task.multi_label import CURVE, KNOTS, THRESHOLDS

FINGERPRINTS = "trained_on"
"""The prefix of the arrays by which a model recognises its training texts."""
SIGNATURE_BYTES = 32
PROFILE = "profile"
"""The prefix of the arrays by which it judges familiarity."""

Weights = NDArray[np.float32] | SparseWeights

Shape = tuple[int | None, ...]
"""None stands for any length."""


@dataclass(frozen=True, slots=True)
class PackedModel:
    """Everything that is needed, beside the recipe, to rebuild a model.

    `weights` has a row for each feature, and the columns that `Task` lays out. `features` names the rows
    for people. Predicting does not need it, so a model loaded for that comes without.
    """

    labels: Sequence[str]
    features: Sequence[str]
    weights: Weights
    arrays: Mapping[str, NDArray[Any]]
    thresholds: Mapping[str, float] = field(default_factory=dict)
    target: Aim | None = None

    @classmethod
    def without_features(cls, task: Task, arrays: Mapping[str, NDArray[Any]]) -> "PackedModel":
        return cls(task.labels, (), np.zeros((0, task.width), np.float32), {**arrays, **task.arrays})

    @property
    def multi_label(self) -> bool:
        return CURVE in self.arrays

    @property
    def task(self) -> Task:
        if not self.multi_label:
            return SingleLabel(tuple(self.labels))
        curve, thresholds = (tuple(self.arrays[name].tolist()) for name in (CURVE, THRESHOLDS))
        return MultiLabel(tuple(self.labels), curve, thresholds)

    def without_fingerprints(self) -> "PackedModel":
        kept = {name: array for name, array in self.arrays.items() if not name.startswith(FINGERPRINTS)}
        return replace(self, arrays=kept)

    def check(self, recipe: Recipe) -> None:
        """Refuse arrays that do not fit one another. A file may hold anything, and kernels trust them."""
        if self.multi_label:
            self._check_task(recipe)
        self._check_weights()
        if recipe.model.kind not in ("bert", "few-shot"):
            self._check_linear_part()
        if recipe.uses_encoder:
            self._require("head", np.float32, (None, len(self.labels)))
        if recipe.model.kind == "hybrid":
            self._require("sparse_weight", np.float64, (len(self.labels) if self.multi_label else 1,))
        if any(name.startswith(FINGERPRINTS) for name in self.arrays):
            self._check_fingerprints()
        if any(name.startswith(PROFILE) for name in self.arrays):
            self._check_profile()
        sought = [self.target.positive] if self.target and self.target.recall else None
        if sought and not self.multi_label and list(self.thresholds) != sought:
            raise damaged("target")
        if not set(self.thresholds) <= set(self.labels):
            raise damaged("thresholds")

    def _check_task(self, recipe: Recipe) -> None:
        recipe.check_task(multi_label=True)
        self._require(CURVE, np.float64, (len(KNOTS),))
        self._require(THRESHOLDS, np.float64, (len(self.labels),))

    def _check_weights(self) -> None:
        weights, width = self.weights, self.task.width
        if not isinstance(weights, SparseWeights):
            _check("weights", weights, np.float32, (len(self.features) or None, width))
            return
        _check("weights", weights.offsets, np.int64, (width + 1,))
        _check("weights", weights.features, np.uint32, (None,))
        _check("weights", weights.values, np.float32, (None,))
        if not weights.is_sound:
            raise damaged("weights")

    def _check_linear_part(self) -> None:
        keys = self._require("keys", np.uint64, (None,))
        self._require("bias", np.float64, (self.task.width,))
        if len(keys) < len(self.weights):
            raise damaged("keys")
        if "gains" in self.arrays and (self._require("gains", np.float32, keys.shape) < 0).any():
            raise damaged("gains")

    def _check_fingerprints(self) -> None:
        hashes = self._require(FINGERPRINTS, np.uint64, (None,))
        if f"{FINGERPRINTS}.signatures" in self.arrays:
            self._require(f"{FINGERPRINTS}.signatures", np.uint8, (len(hashes), SIGNATURE_BYTES))
            words = self._require(f"{FINGERPRINTS}.words", np.uint64, (None,))
            self._require(f"{FINGERPRINTS}.weights", np.float32, words.shape)

    def _check_profile(self) -> None:
        for keys, values in (("words", "evidence"), ("pairs", "pair_logs")):
            shape = self._require(f"{PROFILE}.{keys}", np.uint64, (None,)).shape
            self._require(f"{PROFILE}.{values}", np.float32, shape)
        self._require(f"{PROFILE}.new_word_evidence", np.float32, (None,))
        self._require(f"{PROFILE}.new_pair_logs", np.float32, (1 if self.multi_label else len(self.labels),))
        self._require(f"{PROFILE}.numbers", np.float64, (3,))
        self._require(f"{PROFILE}.quantiles", np.float64, (None,))

    def _require(self, name: str, dtype: type, shape: Shape) -> NDArray[Any]:
        if name not in self.arrays:
            raise damaged(name)
        _check(name, self.arrays[name], dtype, shape)
        return self.arrays[name]


def has_repeats(keys: NDArray[Any]) -> bool:
    # For a million keys, sorting is twenty times as quick as the hash table of `np.unique`.
    ordered = np.sort(keys, axis=None)
    return bool((ordered[1:] == ordered[:-1]).any())


def damaged(part: str) -> InputError:
    return InputError(f'The model is damaged: its "{part}" does not fit the rest. Export or train it again.')


def _check(name: str, array: NDArray[Any], dtype: type, shape: Shape) -> None:
    sizes_fit = all(wanted in (None, size) for size, wanted in zip(array.shape, shape, strict=False))
    if not (array.dtype == dtype and array.ndim == len(shape) and sizes_fit and np.isfinite(array).all()):
        raise damaged(name)
