"""The true labels of some rows, and which of those rows belong together."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.label_sets import labels_in
from kanjo_engine.task.base import Task
from kanjo_engine.task.multi_label import MultiLabel
from kanjo_engine.task.single_label import SingleLabel
from kanjo_engine.text.matrix import Matrix


def task_for(labels: Iterable[str], multi_label: bool) -> Task:
    return (MultiLabel if multi_label else SingleLabel)(tuple(labels))


@dataclass(frozen=True)
class Labels:
    """Each row's cell, as an index into the sorted cells. With one label a row, those are the names."""

    task: Task
    cells: tuple[str, ...]
    codes: NDArray[np.int32]
    groups: NDArray[np.intp]
    """For each row, the first of the rows that must stay with it in every split, such as its copies."""
    of_cells: Matrix
    """The labels in each cell."""
    related: tuple[NDArray[np.intp], ...] = ()
    """The groupings that `groups` was built from. It cuts across them if they would chain into one group."""

    @classmethod
    def of(
        cls, strings: Sequence[str], groups: NDArray[np.intp] | None = None, *, multi_label: bool = False
    ) -> "Labels":
        cells = tuple(sorted(set(strings)))
        names = sorted(set(chain.from_iterable(map(labels_in, cells)))) if multi_label else cells
        task, codes = task_for(names, multi_label), SingleLabel(cells).encode(strings)
        return cls(
            task, cells, codes, np.arange(len(codes)) if groups is None else groups, task.sets_of(cells)
        )

    @property
    def names(self) -> tuple[str, ...]:
        return self.task.labels

    def __len__(self) -> int:
        return len(self.codes)

    def take(self, rows: NDArray[np.intp]) -> "Labels":
        """The labels of some rows. A single-label task drops the labels that none of them has."""
        codes = self.codes[rows]
        groups, first = self.groups[rows], np.full(len(self), len(rows))
        np.minimum.at(first, groups, np.arange(len(rows)))
        related = tuple(each[rows] for each in self.related)
        if self.task.multi_label:
            return Labels(self.task, self.cells, codes, first[groups], self.of_cells, related)
        occurs = np.bincount(codes, minlength=len(self.names)) > 0
        task = SingleLabel(tuple(self.names[code] for code in np.flatnonzero(occurs)))
        codes = (np.cumsum(occurs, dtype=np.int32) - 1)[codes]
        return Labels(task, task.labels, codes, first[groups], task.sets_of(task.labels), related)

    def regrouped(self, groups: NDArray[np.intp]) -> "Labels":
        """The same rows, in groups that were built on their present ones."""
        return replace(self, groups=groups, related=(*self.related, self.groups))

    def apart_from(self, scored: NDArray[np.intp]) -> NDArray[np.intp]:
        """The rows that a model may learn from if it is to be scored on these: none is related to them."""
        is_apart = np.ones(len(self), np.bool_)
        for groups in (self.groups, *self.related):
            is_apart &= ~np.isin(groups, groups[scored], kind="table")
        return np.flatnonzero(is_apart)

    def among(self, names: Sequence[str]) -> "Labels":
        """The same rows, in a task with these labels, of which some may have no row."""
        task = task_for(names, self.task.multi_label)
        if task.multi_label:
            return replace(self, task=task, of_cells=task.sets_of(self.cells))
        codes = task.encode(self.cells)[self.codes]
        return replace(self, task=task, cells=task.labels, codes=codes, of_cells=task.sets_of(task.labels))

    @property
    def varies(self) -> bool:
        """Whether a model has anything to decide. It has not if a single-label task has only one label."""
        return self.task.multi_label or len(self.names) > 1

    @property
    def leaders(self) -> NDArray[np.intp]:
        """The first row of each group."""
        return np.flatnonzero(self.groups == np.arange(len(self)))

    @property
    def strings(self) -> list[str]:
        """Each row's cell."""
        return list(map(self.cells.__getitem__, self.codes.tolist()))

    def sets(self, rows: NDArray[np.intp]) -> Matrix:
        """The labels of each of these rows."""
        return self.of_cells.take(self.codes[rows].astype(np.intp))

    @cached_property
    def sizes(self) -> NDArray[np.intp]:
        """The rows of each label."""
        rows = np.bincount(self.codes, minlength=len(self.cells))[self.of_cells.rows]
        return np.bincount(self.of_cells.columns, rows, len(self.names)).astype(np.intp)

    def indicators(self, columns: range | None = None) -> NDArray[np.float64]:
        """A row for each cell, with 1 in the task's columns for its labels, and 0 in the others."""
        columns = range(self.task.width) if columns is None else columns
        places = self.of_cells.columns.astype(np.intp) - (len(self.names) - self.task.width + columns.start)
        within = (places >= 0) & (places < len(columns))
        indicators = np.zeros((len(self.cells), len(columns)))
        indicators[self.of_cells.rows[within], places[within]] = 1
        return indicators

    def by_label(self, rows: NDArray[np.intp]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """These rows in order of label, once for each, and the bounds between one label's and the next's."""
        sets = self.sets(rows)
        # numpy sorts 16-bit numbers in linear time.
        ordered = rows[sets.rows[np.argsort(sets.columns.astype(np.uint16), kind="stable")]]
        return ordered, np.bincount(sets.columns + 1, minlength=len(self.names) + 1).cumsum()

    def row_weights(self, class_weight: str) -> NDArray[np.float64]:
        """How much each row counts: 1, or if `balanced`, so that every label has the same total.

        No weights can do that for rows with several labels, which are balanced by their thresholds.
        """
        if class_weight != "balanced" or self.task.multi_label:
            return np.ones(len(self))
        return len(self) / (len(self.names) * self.sizes[self.codes].astype(np.float64))
