"""Every feature of every text in a corpus. It is free of labels, so all folds share one."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from operator import call
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.recipes import Recipe
from kanjo_engine import execution
from kanjo_engine.text.corpus import Corpus, chunks
from kanjo_engine.text.feature_names import FeatureNames
from kanjo_engine.text.matrix import Matrix
from kanjo_engine.text.ngrams import Occurrences, lines_of, occurrences
from kanjo_engine.text.tokenizers import tokenise
from kanjo_engine.text.vocabulary import Vocabulary

_MOST_CHUNKS_A_ROUND = 8
_SHARE_OF_TRAINING = 0.5
_SPARE_ROOM, _LARGEST_USUAL_PIECE = 1.25, 500_000


@dataclass(frozen=True, slots=True)
class Index:
    matrix: Matrix
    feature_names: FeatureNames

    @property
    def nbytes(self) -> int:
        arrays = (self.matrix.offsets, self.matrix.columns, self.feature_names.keys, self.feature_names.lines)
        return sum(array.nbytes for array in arrays)


class _GrowingArray:
    """An array that pieces of similar size are appended to. Concatenating would need twice the memory.

    Room is reserved for all at once. It costs nothing until it is written, and numpy gives it huge pages.
    """

    def __init__(self, dtype: type, pieces: int) -> None:
        self._room: NDArray[Any] = np.empty(0, dtype)
        self._length, self._pieces_left = 0, pieces

    def append(self, piece: NDArray[Any]) -> None:
        end = self._length + len(piece)
        if end > len(self._room):
            expected = min(len(piece), _LARGEST_USUAL_PIECE) * self._pieces_left
            larger = np.empty(int((end + expected) * _SPARE_ROOM), self._room.dtype)
            larger[: self._length] = self._room[: self._length]
            self._room = larger
        self._room[self._length : end] = piece
        self._length, self._pieces_left = end, self._pieces_left - 1

    def whole(self) -> NDArray[Any]:
        """Gives the spare room back."""
        self._room.resize(self._length, refcheck=False)
        return self._room


def index_of(recipe: Recipe, corpus: Corpus) -> Index:
    """The index of `corpus.whole`, built once."""
    return corpus.memoised(memo_key(recipe), partial(build_index, recipe))


def memo_key(recipe: Recipe) -> tuple[object, ...]:
    """The settings that an index depends on. Cut-offs are applied later, to the training rows."""
    cut_offs = {"min_documents", "max_documents", "limit"}
    return recipe.tokenizer, recipe.counts, *(value for key, value in recipe.features if key not in cut_offs)


def build_index(recipe: Recipe, corpus: Corpus) -> Index:
    vocabulary, sizes, slices = Vocabulary(), [np.zeros(1, np.int64)], chunks(corpus.texts)
    columns, lines = _GrowingArray(np.uint32, len(slices)), _GrowingArray(np.uint8, len(slices))

    def read(chunk: slice) -> tuple[NDArray[np.uint32], Occurrences]:
        tokens = tokenise(recipe.tokenizer, corpus, chunk)
        return tokens.points, occurrences(tokens, recipe.features)

    def add_to_index(chunks_read: list[tuple[NDArray[np.uint32], Occurrences]]) -> None:
        while chunks_read:
            points, found = chunks_read.pop(0)
            numbered, new = vocabulary.add(found.keys)
            part = Matrix(found.offsets, numbered, len(vocabulary))
            part = part if recipe.counts else part.distinct()
            sizes.append(np.diff(part.offsets))
            columns.append(part.columns)
            lines.append(np.frombuffer(lines_of(points, found.spans.take(new, axis=0)).encode(), np.uint8))

    # Only one thread can add to the vocabulary, so it adds one round while the others read the next.
    pending: list[Any] = []
    step = min(execution.threads() ** 2, _MOST_CHUNKS_A_ROUND)
    for start in range(0, len(slices), step):
        execution.checkpoint(_SHARE_OF_TRAINING * start / len(slices))
        reads = [partial(read, chunk) for chunk in slices[start : start + step]]
        tasks: list[Callable[[], Any]] = [partial(add_to_index, pending), *reads]
        pending = execution.in_parallel(call, tasks)[1:]
    add_to_index(pending)
    matrix = Matrix(np.concatenate(sizes).cumsum(), columns.whole(), len(vocabulary))
    return Index(matrix, FeatureNames(vocabulary.keys, lines.whole()))
