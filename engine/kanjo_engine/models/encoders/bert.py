"""The `bert` model: an encoder whose top layers are fine-tuned, under a linear head."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.encoder_recipes import Bert
from kanjo_contracts.recipes import Recipe
from kanjo_engine.models.base import Model
from kanjo_engine.models.encoders import memory
from kanjo_engine.models.encoders.head import Head, logits_of, probabilities_of, rescaled
from kanjo_engine.models.encoders.pinning import pinned
from kanjo_engine.packed import PackedModel
from kanjo_engine.task import Labels, Scores
from kanjo_engine.text.corpus import Corpus

if TYPE_CHECKING:
    from kanjo_engine.models.encoders.encoder import Encoder

_TUNED = "tuned."


@dataclass(frozen=True, eq=False)
class BertModel(Model):
    encoder: "Encoder"
    tuned: Mapping[str, NDArray[Any]]
    """The weights that differ from the pinned encoder's, and so the only ones worth storing."""
    head: Head

    @property
    def nbytes(self) -> int:
        # Once as arrays, and once in the encoder.
        return self.head.nbytes + 2 * sum(array.nbytes for array in self.tuned.values())

    def predict(self, corpus: Corpus) -> Scores:
        tokens, vectors = self.encoder.read(corpus.texts)
        probabilities = probabilities_of(self.task, logits_of(self.head, vectors))
        known = np.array([text.known for text in tokens], np.bool_)
        return Scores(
            self.labels, probabilities, known, {"truncated": sum(text.truncated for text in tokens)}
        )

    def pack(self) -> PackedModel:
        tuned = {_TUNED + name: array for name, array in self.tuned.items()}
        return PackedModel.without_features(self.task, {"head": self.head, **tuned})


def fit(recipe: Recipe, corpus: Corpus, labels: Labels, seed: int) -> BertModel:
    settings = pinned(recipe, Bert)
    from kanjo_engine.models.encoders.loading import load
    from kanjo_engine.models.encoders.training import fine_tune

    base = load(settings)
    tokens = base.tokenize(corpus.texts)
    counts = {"truncated": sum(text.truncated for text in tokens)}
    if not labels.varies:
        return BertModel(labels.task, base, {}, np.zeros((base.width + 1, 1), np.float32), counts=counts)
    try:
        with memory.reporting_exhaustion("fine-tuning", memory.SMALLER_STEPS):
            tuned, head, (scale, shift, task, unseen) = fine_tune(base, settings, tokens, labels, seed)
    finally:
        base.release_memory()
    head = rescaled(head, scale, shift)
    return BertModel(task, base.with_weights(tuned), tuned, head, counts=counts, unseen=unseen)


def unpack(recipe: Recipe, packed: PackedModel) -> BertModel:
    settings = pinned(recipe, Bert)
    from kanjo_engine.models.encoders.loading import load

    head = packed.arrays["head"]
    tuned = {
        name.removeprefix(_TUNED): array for name, array in packed.arrays.items() if name.startswith(_TUNED)
    }
    return BertModel(packed.task, load(settings).with_weights(tuned), tuned, head)


def preparation(recipe: Recipe) -> None:
    """Fine-tuning changes every vector, so there is nothing to compute ahead."""
