"""The registry of models. Each kind's module is imported when it is first used.

A module offers `fit(recipe, corpus, labels, seed)`. An encoder's module also offers `unpack(recipe, packed)`
and `preparation(recipe)`.
"""

from collections.abc import Sequence
from importlib import import_module
from types import ModuleType

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.recipes import Recipe, SparseModel
from kanjo_engine.models.base import Context, Model, Preparation
from kanjo_engine.packed import PackedModel
from kanjo_engine.task import Labels
from kanjo_engine.text.corpus import Corpus

_MODULES = {
    "svm": "svm",
    "nbsvm": "nbsvm",
    "bernoulli-nb": "naive_bayes",
    "multinomial-nb": "naive_bayes",
    "logistic": "logistic",
    "sgd": "sgd",
    "bert": "encoders.bert",
    "hybrid": "encoders.hybrid",
    "few-shot": "encoders.few_shot",
}


def _module(recipe: Recipe) -> ModuleType:
    return import_module(f"{__name__}.{_MODULES[recipe.model.kind]}")


def _family(recipe: Recipe) -> ModuleType:
    """Sparse models differ only in how they learn: once trained, each is a `LinearModel`."""
    return import_module(f"{__name__}.linear") if isinstance(recipe.model, SparseModel) else _module(recipe)


def fit(recipe: Recipe, corpus: Corpus, labels: Labels, seed: int, context: Context | None = None) -> Model:
    """Train a model on these rows alone. Only `few-shot` takes a context."""
    recipe.check_task(labels.task.multi_label)
    model: Model = _module(recipe).fit(recipe, corpus, labels, seed, *([context] if context else []))
    return model


def unpack(recipe: Recipe, packed: PackedModel) -> Model:
    """Rebuild the model that was packed."""
    packed.check(recipe)
    model: Model = _family(recipe).unpack(recipe, packed)
    return model


def preparation(recipe: Recipe) -> Preparation | None:
    """The recipe's slow step, if it has one. Given a corpus that lacks it, a model runs it itself."""
    step: Preparation | None = _family(recipe).preparation(recipe)
    return step


def from_weights(
    recipe: Recipe, labels: Sequence[str], features: Sequence[str], weights: NDArray[np.float32]
) -> PackedModel:
    """A linear model with these weights for these features, and no bias."""
    from kanjo_engine.models import given_weights

    return given_weights.pack(recipe, labels, features, weights)
