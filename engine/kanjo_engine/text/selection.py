"""Choose a model's features from its training rows alone."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.errors import InputError
from kanjo_contracts.recipes import Features, Recipe
from kanjo_engine.text.corpus import Corpus
from kanjo_engine.text.feature_names import FeatureNames
from kanjo_engine.text.index import build_index, index_of, memo_key
from kanjo_engine.text.matrix import Matrix

# Features times labels. Past this, the rarest features go, so that a model always fits in memory.
MOST_WEIGHTS = 50_000_000
# Features seen once are kept where they cost little, and where a label has too few rows to repeat any.
_FEW_WEIGHTS, _FEW_ROWS_A_LABEL = 100_000, 10


@dataclass(frozen=True, slots=True)
class Selection:
    """The training rows over the chosen features, which stand in order of first appearance in them."""

    matrix: Matrix
    presence: Matrix
    """The same without repeats."""
    documents: NDArray[np.int32]
    """How many rows have each feature."""
    min_documents: int
    feature_names: FeatureNames
    sources: NDArray[np.uint32]
    """Each chosen feature's index in `feature_names`."""


def select(recipe: Recipe, corpus: Corpus, label_count: int, *, sparse: bool = False) -> Selection:
    """A `sparse` model does not keep a weight for every feature and label."""
    # Folds and trials share an index. Training once on everything has its own, and rewrites it in place.
    shared = corpus.whole is not corpus or corpus.remembers(memo_key(recipe))
    index = index_of(recipe, corpus) if shared else build_index(recipe, corpus)
    documents, sources = (index.matrix.distinct() if recipe.counts else index.matrix).frequencies(corpus.rows)
    documents = documents[sources]
    least = _min_documents(recipe.features, documents, len(corpus), label_count)
    kept = _within_cut_offs(recipe.features, documents, least, 1 if sparse else label_count)
    documents, sources = documents[kept], sources[kept]

    renumbering = np.full(index.matrix.width, len(sources), np.uint32)
    renumbering[sources] = np.arange(len(sources), dtype=np.uint32)
    matrix = index.matrix.selected(
        corpus.rows, renumbering, len(sources), None if shared else index.matrix.columns
    )
    matrix, presence = (matrix.sorted(), matrix.distinct()) if recipe.counts else (matrix, matrix)
    return Selection(matrix, presence, documents, least, index.feature_names, sources)


def _min_documents(features: Features, documents: NDArray[np.int32], rows: int, label_count: int) -> int:
    if features.min_documents != "auto":
        return features.min_documents
    cheap = len(documents) * (label_count - 1) <= _FEW_WEIGHTS
    return 1 if cheap or rows < _FEW_ROWS_A_LABEL * label_count or documents.max() == 1 else 2


def _within_cut_offs(
    features: Features, documents: NDArray[np.int32], least: int, label_count: int
) -> NDArray[np.intp]:
    kept = np.flatnonzero((documents >= least) & (documents <= (features.max_documents or np.inf)))
    if len(documents) and not len(kept):
        raise InputError(
            "No feature passes the frequency cut-offs. "
            "Lower features.min_documents or raise features.max_documents."
        )
    limit = min(features.limit, MOST_WEIGHTS // label_count)
    return kept if len(kept) <= limit else kept[np.sort(np.argsort(-documents[kept], kind="stable")[:limit])]
