"""Every feature of every text in a corpus. It is free of labels, so all folds share one."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from operator import call
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kanjo_schema.recipes import Recipe
from kanjo_worker import pace
from kanjo_worker.text.corpus import Corpus
from kanjo_worker.text.matrix import Matrix
from kanjo_worker.text.ngrams import Occurrences, names_of, occurrences
from kanjo_worker.text.tokenizers import tokenise
from kanjo_worker.text.vocabulary import Vocabulary

# A chunk's working arrays stay in the processor's cache, and memory stays flat.
_CHUNK_CHARACTERS = 100_000
_SHARE_OF_TRAINING = 0.5


@dataclass(frozen=True, slots=True)
class _Page:
    """A chunk's canonical text, and the spans in it of the features that it was the first to have."""

    points: NDArray[np.unsignedinteger[Any]]
    spans: NDArray[np.uint32]


@dataclass(frozen=True, slots=True)
class Index:
    matrix: Matrix
    keys: NDArray[np.uint64]
    pages: list[_Page]

    @property
    def nbytes(self) -> int:
        pages = sum(page.points.nbytes + page.spans.nbytes for page in self.pages)
        return self.matrix.offsets.nbytes + self.matrix.columns.nbytes + self.keys.nbytes + pages

    def names(self, columns: NDArray[np.uint32]) -> list[str]:
        """The readable names of some features. Most are never asked for, so none is made before."""
        order = np.argsort(columns, kind="stable")
        firsts = np.cumsum([0, *(len(page.spans) for page in self.pages)])
        shares = np.split(columns[order], columns[order].searchsorted(firsts[1:]))
        names: list[str] = []
        for page, first, share in zip(self.pages, firsts, shares, strict=False):
            names += names_of(page.points.astype(np.uint32), page.spans.take(share - first, axis=0))
        if (columns[:-1] <= columns[1:]).all():
            return names
        return [names[place] for place in np.argsort(order).tolist()]


def index_of(recipe: Recipe, corpus: Corpus) -> Index:
    """The index of `corpus.whole`."""
    return corpus.memoised(memo_key(recipe), partial(_build, recipe))


def memo_key(recipe: Recipe) -> tuple[object, ...]:
    """The settings that an index depends on. Cut-offs are applied later, to the training rows."""
    cut_offs = {"min_documents", "max_documents", "limit"}
    return recipe.tokenizer, *(value for key, value in recipe.features if key not in cut_offs)


def chunks(corpus: Corpus) -> list[slice]:
    if len(corpus) <= 1:
        return [slice(None)]
    ends = np.cumsum(np.fromiter(map(len, corpus.texts), np.int64, len(corpus)) + 1)
    cuts = np.flatnonzero(np.diff(ends // _CHUNK_CHARACTERS)) + 1
    return [slice(start, end) for start, end in pairwise([0, *cuts.tolist(), len(corpus)])]


def _build(recipe: Recipe, corpus: Corpus) -> Index:
    parts: list[Matrix] = []
    pages: list[_Page] = []
    vocabulary = Vocabulary()

    def read(chunk: slice) -> tuple[NDArray[Any], Occurrences]:
        tokens = tokenise(recipe.tokenizer, corpus, chunk)
        narrowest = np.min_scalar_type(tokens.points.max(initial=0))
        return tokens.points.astype(narrowest), occurrences(tokens, recipe.features)

    def enter(chunks_read: list[tuple[NDArray[Any], Occurrences]]) -> None:
        for points, found in chunks_read:
            columns, new = vocabulary.add(found.keys)
            part = Matrix(found.offsets, columns, len(vocabulary))
            parts.append(part if recipe.features.counts else part.distinct())
            pages.append(_Page(points, found.spans.take(new, axis=0)))

    # Only one thread can add to the vocabulary, so it enters one round while the others read the next.
    pending: list[Any] = []
    slices = chunks(corpus)
    step = 4 * pace.threads() - 3
    for start in range(0, len(slices), step):
        pace.checkpoint(_SHARE_OF_TRAINING * start / len(slices))
        reads = [partial(read, chunk) for chunk in slices[start : start + step]]
        tasks: list[Callable[[], Any]] = [partial(enter, pending), *reads]
        pending = pace.in_parallel(call, tasks)[1:]
    enter(pending)
    return Index(Matrix.stacked(parts, len(vocabulary)), vocabulary.keys, pages)
