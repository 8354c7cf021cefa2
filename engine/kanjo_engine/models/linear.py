"""What every sparse model is once trained: score = bias + Σ weights of a text's features / its length."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from hashlib import sha256
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.recipes import JapaneseTokenizer, Recipe
from kanjo_engine.models.base import Model, Preparation, Unseen
from kanjo_engine.models.blocks import Blocks, row_sums, to_blocks
from kanjo_engine.models.weighting import row_lengths
from kanjo_engine.packed import PackedModel, Weights
from kanjo_engine.sparse_weights import FeatureWeights, SparseWeights
from kanjo_engine.task import Scores, Task
from kanjo_engine.text.corpus import Corpus, by_chunks
from kanjo_engine.text.index import index_of, memo_key
from kanjo_engine.text.matrix import Matrix
from kanjo_engine.text.ngrams import Occurrences, occurrences
from kanjo_engine.text.selection import Selection
from kanjo_engine.text.tokenizers import spaced_terms, tokenise
from kanjo_engine.text.vocabulary import Vocabulary

Floats = NDArray[np.float64]

_SHARD_CHARACTERS = {"janome": 50_000, "mecab": 1_000_000}


@dataclass(frozen=True, eq=False, repr=False)
class LinearModel(Model):
    recipe: Recipe
    keys: NDArray[np.uint64]
    """The features that the model knows. Pruned ones come last: they have no weight, but add to a length."""
    weights: Weights
    bias: NDArray[np.float64]
    gains: NDArray[np.float32] | None
    """What each feature adds to a text's squared length. If None, every text's length is 1."""
    feature_names: Callable[[], Sequence[str]]

    @property
    def nbytes(self) -> int:
        arrays = (self.keys, self.weights, self.gains, self.vocabulary, self._for_scoring)
        return sum(array.nbytes for array in arrays if array is not None)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.keys)

    @cached_property
    def _for_scoring(self) -> Blocks | FeatureWeights:
        if isinstance(self.weights, SparseWeights):
            return self.weights.by_feature(len(self.keys))
        return to_blocks(self.weights, rows=len(self.keys))

    def pack(self) -> PackedModel:
        gains = {} if self.gains is None else {"gains": self.gains}
        arrays: dict[str, NDArray[Any]] = {"keys": self.keys, "bias": self.bias, **gains, **self.task.arrays}
        return PackedModel(self.labels, self.feature_names(), self.weights, arrays)

    def predict(self, corpus: Corpus) -> Scores:
        return Scores(self.labels, *self.scored(corpus, self.task.probabilities))

    def scored(self, corpus: Corpus, link: Callable[[Floats], Floats]) -> tuple[Floats, NDArray[np.bool_]]:
        """Each text's scores, passed through `link`, and whether the text has a known feature."""

        def score(matrix: Matrix) -> tuple[Floats, NDArray[np.bool_]]:
            return link(self._scores(matrix)), matrix.offsets[1:] > matrix.offsets[:-1]

        def score_chunk(chunk: slice) -> tuple[Floats, NDArray[np.bool_]]:
            tokens = tokenise(self.recipe.tokenizer, corpus, chunk)
            return score(self.matrix_of(occurrences(tokens, self.recipe.features)))

        if corpus.remembers(memo_key(self.recipe)):
            index = index_of(self.recipe, corpus)
            matrix = index.matrix.selected(
                corpus.rows, self.vocabulary.find(index.feature_names.keys), len(self.keys)
            )
            return score(matrix.sorted() if self.recipe.counts else matrix)
        return by_chunks(score_chunk, corpus.texts)

    def weights_at(self, features: NDArray[np.uint32], columns: NDArray[np.int64]) -> NDArray[np.float32]:
        weights = self.weights
        return (
            weights.at(features, columns)
            if isinstance(weights, SparseWeights)
            else weights[features, columns]
        )

    def matrix_of(self, found: Occurrences) -> Matrix:
        matrix = Matrix(found.offsets, self.vocabulary.find(found.keys), len(self.keys))
        return matrix.sorted() if self.recipe.counts else matrix.distinct()

    def lengths(self, matrix: Matrix) -> NDArray[np.float32]:
        return np.ones(matrix.height, np.float32) if self.gains is None else row_lengths(matrix, self.gains)

    def _scores(self, matrix: Matrix) -> Floats:
        weights = self._for_scoring
        if isinstance(weights, FeatureWeights):
            scores = weights.row_sums(matrix)
        else:
            scores = row_sums(matrix, weights, len(self.bias))
        scores /= self.lengths(matrix)[:, None]
        scores += self.bias
        return scores


def trained(
    recipe: Recipe,
    task: Task,
    selection: Selection,
    weights: NDArray[np.floating] | SparseWeights,
    bias: NDArray[np.float64],
    gains: NDArray[np.float32] | None = None,
    kept: NDArray[np.bool_] | None = None,
    unseen: Unseen | None = None,
) -> LinearModel:
    """The model with these weights for the selected features, or for those of them that are `kept`."""
    order = slice(None) if kept is None else np.concatenate([np.flatnonzero(kept), np.flatnonzero(~kept)])
    feature_names, sources = selection.feature_names, selection.sources[order]
    names = partial(feature_names.names, sources[: len(weights)])
    own = weights if isinstance(weights, SparseWeights) else np.ascontiguousarray(weights, np.float32)
    gains = None if gains is None else gains[order]
    return LinearModel(task, recipe, feature_names.keys[sources], own, bias, gains, names, unseen=unseen)


def unpack(recipe: Recipe, packed: PackedModel) -> LinearModel:
    # Numba compiles anew for an array that is read-only, as one that wraps stored bytes is.
    keys, bias, gains = packed.arrays["keys"], packed.arrays["bias"], packed.arrays.get("gains")
    gains = None if gains is None else np.require(gains, requirements=["C", "A", "W"])
    return LinearModel(packed.task, recipe, keys, packed.weights, bias, gains, lambda: packed.features)


def preparation(recipe: Recipe) -> Preparation | None:
    settings = recipe.tokenizer
    if not isinstance(settings, JapaneseTokenizer):
        return None
    # Release 0.1.0 had no `look_alikes`, and the tokens that it stored must keep their key.
    described = settings.model_dump_json(exclude=None if settings.look_alikes else {"look_alikes"})
    return Preparation(
        key=f"{settings.kind}:{sha256(described.encode()).hexdigest()[:32]}",
        shard_characters=_SHARD_CHARACTERS[settings.kind],
        run=lambda texts: [terms.encode() for terms in spaced_terms(settings, texts)],
    )
