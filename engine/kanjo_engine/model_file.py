"""A whole model as one safetensors file, which holds numbers and JSON and can run no code."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

import numpy as np
import orjson
import safetensors.numpy
from pydantic import Field
from safetensors import SafetensorError

from kanjo_contracts import limits
from kanjo_contracts.errors import InputError
from kanjo_contracts.jobs.base import Name
from kanjo_contracts.recipes import Recipe
from kanjo_contracts.targets import Aim
from kanjo_contracts.validation import Strict, parse
from kanjo_engine.packed import PackedModel, Weights, damaged, has_repeats
from kanjo_engine.sparse_weights import SparseWeights

_ARRAY = "arrays/"
Storable = Annotated[str, Field(pattern=r"^[^\x00]*$")]


class _Header(Strict):
    format: Literal[1, 2]
    """It is 2 for a multi-label model or sparse weights, which release 0.1.0 would misread."""
    name: Name
    recipe: Recipe
    labels: list[Annotated[Storable, Field(min_length=1, max_length=limits.LABEL_CHARACTERS)]] = Field(
        min_length=1, max_length=limits.LABELS
    )
    thresholds: dict[str, Annotated[float, Field(ge=0)]]
    target: Aim | None = None
    features: list[Storable]
    text_columns: list[Storable] = Field([], max_length=limits.COLUMNS)


@dataclass(frozen=True, slots=True)
class ModelFile:
    name: str
    recipe: Recipe
    packed: PackedModel
    text_columns: Sequence[str] = ()

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> "ModelFile":
        """The file's model, checked from end to end."""
        try:
            arrays = safetensors.numpy.load_file(Path(path))
            facts, values = orjson.loads(arrays.pop("kanjo").tobytes()), arrays.pop("weights")
        except OSError as error:
            raise InputError(f"Cannot read {path}: {error.strerror or 'no such file'}.") from None
        except (SafetensorError, KeyError, ValueError, TypeError, AttributeError):
            raise InputError(f"{path} is not a whole kanjo model file. Export the model again.") from None
        header = parse(_Header, facts, f"model file {path}")
        others = {name.removeprefix(_ARRAY): array for name, array in arrays.items()}
        weights: Weights = values
        if header.format > 1 and values.ndim == 1:
            offsets, features = (
                others.pop(f"weights.{name}", np.empty(0)) for name in ("offsets", "features")
            )
            weights = SparseWeights(offsets, features, values, len(header.features))
        packed = PackedModel(
            header.labels, header.features, weights, others, header.thresholds, header.target
        )
        packed.check(header.recipe)
        _check_names(packed)
        return cls(header.name, header.recipe, packed, header.text_columns)

    def write(self, path: str | os.PathLike[str]) -> None:
        others, weights = dict(self.packed.arrays), self.packed.weights
        if isinstance(weights, SparseWeights):
            others |= {"weights.offsets": weights.offsets, "weights.features": weights.features}
            weights = weights.values
        header = {
            "format": 2 if self.packed.multi_label or weights.ndim == 1 else 1,
            "name": self.name,
            "recipe": self.recipe.model_dump(mode="json"),
            "labels": self.packed.labels,
            "thresholds": self.packed.thresholds,
            "target": self.packed.target and self.packed.target.model_dump(),
            "text_columns": self.text_columns,
            "features": self.packed.features,
        }
        arrays: dict[str, Any] = {_ARRAY + name: array for name, array in others.items()}
        arrays |= {"kanjo": np.frombuffer(orjson.dumps(header), np.uint8), "weights": weights}
        try:
            safetensors.numpy.save_file(arrays, Path(path))
        except (OSError, SafetensorError) as error:
            raise InputError(f"Cannot write {path}: {error}.") from None


def _check_names(packed: PackedModel) -> None:
    """Each label and each feature is named once."""
    if len(set(packed.labels)) < max(len(packed.labels), 1 if packed.multi_label else 2):
        raise damaged("labels")
    if len(packed.features) != len(packed.weights):
        raise damaged("features")
    if has_repeats(packed.arrays.get("keys", np.empty(0))):
        raise damaged("keys")
