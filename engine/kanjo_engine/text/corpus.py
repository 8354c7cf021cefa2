"""Texts, with a cache for the work on them that needs no labels, such as finding their features."""

from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any, Protocol, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from kanjo_engine import execution

# A search tries many kinds of feature on one corpus, and must not keep them all.
_MEMOS = 4
# A chunk's working arrays stay in the processor's cache, and memory stays flat.
_CHUNK_CHARACTERS = 100_000


class Measured(Protocol):
    @property
    def nbytes(self) -> int: ...


Memo = TypeVar("Memo", bound=Measured)
Arrays = TypeVar("Arrays", bound=tuple[NDArray[Any], ...])


class Corpus:
    """Texts in order, and what a recipe's `Preparation` made of each, if that is at hand."""

    def __init__(self, texts: Sequence[str], prepared: Sequence[bytes] | None = None) -> None:
        self.texts = texts
        self.prepared = prepared
        self._whole: Corpus | None = None
        self._memos: dict[Hashable, Any] = {}

    def __len__(self) -> int:
        return len(self.texts)

    @property
    def whole(self) -> "Corpus":
        """The corpus that this one was first taken from, or itself."""
        return self if self._whole is None else self._whole

    @cached_property
    def rows(self) -> NDArray[np.intp]:
        """Where these texts stand in the whole."""
        return np.arange(len(self))

    @property
    def nbytes(self) -> int:
        """The memory that this corpus keeps alive, memos included."""
        return self.whole._text_bytes + sum(int(memo.nbytes) for memo in self._memos.values())

    @cached_property
    def _text_bytes(self) -> int:
        return sum(map(str.__sizeof__, self.texts)) + sum(map(len, self.prepared or ()))

    def take(self, rows: NDArray[np.intp]) -> "Corpus":
        """A view of some rows, which shares this corpus's memos."""
        positions = rows.tolist()
        prepared = None if self.prepared is None else [self.prepared[row] for row in positions]
        view = Corpus([self.texts[row] for row in positions], prepared)
        view._whole, view._memos, view.rows = self.whole, self._memos, self.rows[rows]
        return view

    def memoised(self, key: Hashable, compute: Callable[["Corpus"], Memo]) -> Memo:
        """`compute(self.whole)`, done once for all views. No row may affect another's result."""
        memo: Memo = self._memos.pop(key) if key in self._memos else compute(self.whole)
        self._memos[key] = memo
        if len(self._memos) > _MEMOS:
            del self._memos[next(iter(self._memos))]
        return memo

    def remembers(self, key: Hashable) -> bool:
        return key in self._memos


def chunks(texts: Sequence[str]) -> list[slice]:
    if len(texts) <= 1:
        return [slice(None)]
    ends = np.cumsum(np.fromiter(map(len, texts), np.int64, len(texts)) + 1)
    cuts = np.flatnonzero(np.diff(ends // _CHUNK_CHARACTERS)) + 1
    return [slice(start, end) for start, end in pairwise([0, *cuts.tolist(), len(texts)])]


def by_chunks(function: Callable[[slice], Arrays], texts: Sequence[str]) -> Arrays:
    """Run a function on each chunk of the texts in parallel, and concatenate each array that it returns."""
    parts = execution.in_parallel(function, chunks(texts))
    return parts[0] if len(parts) == 1 else cast(Arrays, tuple(map(np.concatenate, zip(*parts, strict=True))))


def spread(texts: Sequence[str], most: int) -> Sequence[str]:
    """Up to so many of the texts, evenly spaced, since they may be sorted by language or by label."""
    return texts[:: len(texts) // (most + 1) + 1]
