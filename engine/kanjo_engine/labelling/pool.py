"""Every row of a dataset, whether or not it has a label."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from kanjo_engine.evaluation import groups
from kanjo_engine.evaluation.minhash import Hasher, Signed
from kanjo_engine.models.base import Context, Names
from kanjo_engine.task import Labels
from kanjo_engine.text.corpus import Corpus

Positions = NDArray[np.intp]
Mask = NDArray[np.bool_]

# More unlabelled rows than these do not improve `few-shot`.
_ENOUGH_ROWS, _ENOUGH_ROWS_A_LABEL, _MOST_ROWS = 4_000, 50, 20_000
# Learning holds several scores for each row and label.
_MOST_SCORES = 20_000_000
# A cell, an id, a group and a signature.
_ROW_BYTES = 140


@dataclass(frozen=True)
class Pool:
    corpus: Corpus
    cells: Sequence[str | None]
    multi_label: bool = False
    ids: Sequence[str | None] = ()

    def __len__(self) -> int:
        return len(self.cells)

    @property
    def nbytes(self) -> int:
        return self.corpus.nbytes + _ROW_BYTES * len(self)

    @cached_property
    def labelled(self) -> Positions:
        return np.flatnonzero([cell is not None for cell in self.cells])

    @cached_property
    def _signing(self) -> tuple[Hasher, Signed]:
        hasher = Hasher.of(self.corpus.texts)
        return hasher, hasher.sign(self.corpus.texts)

    @cached_property
    def copies(self) -> groups.Groups:
        return groups.of_copies(self._signing[1])

    def signing(self, rows: Positions) -> tuple[Hasher, Signed]:
        """For the fingerprints of a model that has learnt from these rows."""
        hasher, (signatures, needed, wordings) = self._signing
        return hasher, Signed(signatures[rows], needed[rows], wordings[rows])

    def with_copies(self, rows: Positions) -> Mask:
        """These rows and their near copies."""
        return np.isin(self.copies, self.copies[rows], kind="table")

    def labels(self, rows: Positions, cells: Sequence[str | None] | None = None) -> Labels:
        """The labels of some rows. `cells`, if given, stands in for the pool's own."""
        own = [(cells or self.cells)[row] or "" for row in rows.tolist()]
        _, first_rows, group_of = np.unique(self.copies[rows], return_index=True, return_inverse=True)
        return Labels.of(own, first_rows[group_of], multi_label=self.multi_label)

    def shuffled(self, without: Mask, seed: int | Sequence[int]) -> Positions:
        """Rows in random order: none that is blank or like a labelled one, and of near copies only one."""
        unwanted = without | self.with_copies(self.labelled) | self._blank
        order = np.random.default_rng(seed).permutation(len(self))
        order = order[~unwanted[order]]
        return order[np.sort(np.unique(self.copies[order], return_index=True)[1])]

    def context(self, names: Names, seed: int, without: Mask | None = None) -> Context:
        labels = max(1, len(names.labels))
        count = min(max(_ENOUGH_ROWS, _ENOUGH_ROWS_A_LABEL * labels), _MOST_ROWS, _MOST_SCORES // labels)
        rows = self.shuffled(self._blank if without is None else without, seed)[:count]
        return Context(names, self.corpus.take(np.sort(rows)))

    @cached_property
    def _blank(self) -> Mask:
        return np.array([not text or text.isspace() for text in self.corpus.texts], np.bool_)
