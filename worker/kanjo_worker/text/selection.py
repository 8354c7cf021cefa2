"""Choose a model's features from its training rows alone."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kanjo_schema.errors import InputError
from kanjo_schema.recipes import Recipe
from kanjo_worker.text.corpus import Corpus
from kanjo_worker.text.index import Index, index_of
from kanjo_worker.text.matrix import Matrix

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
    index: Index
    sources: NDArray[np.uint32]
    """Each feature's column in the index."""


def select(recipe: Recipe, corpus: Corpus, label_count: int) -> Selection:
    features, index = recipe.features, index_of(recipe, corpus)
    documents, seen = (index.matrix.distinct() if features.counts else index.matrix).frequencies(corpus.rows)
    documents = documents[seen]

    least = features.min_documents
    if least == "auto":
        cheap = len(seen) * (label_count - 1) <= _FEW_WEIGHTS
        least = 1 if cheap or len(corpus) < _FEW_ROWS_A_LABEL * label_count or documents.max() == 1 else 2
    kept = np.flatnonzero((documents >= least) & (documents <= (features.max_documents or len(corpus))))
    if len(seen) and not len(kept):
        raise InputError(
            "No feature passes the frequency cut-offs. "
            "Lower features.min_documents or raise features.max_documents."
        )
    limit = min(features.limit, MOST_WEIGHTS // label_count)
    if len(kept) > limit:
        kept = kept[np.sort(np.argsort(-documents[kept], kind="stable")[:limit])]

    renumbering = np.full(index.matrix.width, len(kept), np.uint32)
    renumbering[seen[kept]] = np.arange(len(kept))
    matrix = index.matrix.selected(corpus.rows, renumbering, len(kept))
    matrix, presence = (matrix.sorted(), matrix.distinct()) if features.counts else (matrix, matrix)
    return Selection(matrix, presence, documents[kept], least, index, seen[kept])
