"""Assign rows to folds, stratified by label or in order of time, and never split a group."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.errors import InputError
from kanjo_engine.task import Labels
from kanjo_engine.text.kernel import kernel

_NEVER_SCORED = -1

_Assignment = tuple[NDArray[np.int64], NDArray[np.int64], NDArray[np.int32]]
"""The folds so far: each one's number of rows of each label, its number of rows, and each row's fold."""


class Split(NamedTuple):
    training: NDArray[np.intp]
    held_out: NDArray[np.intp]


@dataclass(frozen=True, slots=True)
class Folds:
    assigned: NDArray[np.int32]
    """Each row's fold."""
    labels: Labels
    in_time_order: bool = False

    @classmethod
    def stratified(cls, labels: Labels, count: int, seed: int) -> "Folds":
        """Each fold has about the same share of every label."""
        return cls(_stratified(labels, count, seed), labels)

    @classmethod
    def by_time(cls, times: NDArray[np.float64], labels: Labels, count: int) -> "Folds":
        """Periods with about as many rows each. The first is no fold: it is only ever learnt from."""
        _, moment_of, sizes = np.unique(times, return_inverse=True, return_counts=True)
        if len(sizes) <= count:
            raise InputError(
                f"{count} folds in order of time need {count + 1} distinct times, "
                f"and there are {len(sizes)}. Add rows, or use a finer column{_or_fewer(len(sizes) - 1)}."
            )
        # Where each fold starts among the distinct times. However the rows bunch, no period is left empty.
        folds = np.arange(1, count + 1)
        starts = (sizes.cumsum() - sizes / 2).searchsorted(folds * len(times) / (count + 1))
        starts = np.maximum.accumulate((starts - folds).clip(0, len(sizes) - count - 1)) + folds
        return cls((starts.searchsorted(moment_of, "right") + _NEVER_SCORED).astype(np.int32), labels, True)

    @property
    def nbytes(self) -> int:
        return self.assigned.nbytes + self.labels.groups.nbytes * (2 + len(self.labels.related))

    def split(self, fold: int, without: int | None = None) -> Split:
        """The rows to train on and the rows to score for one fold. The fold `without` is in neither."""
        scored = np.flatnonzero(self.assigned == fold)
        learnt = self.assigned < fold if self.in_time_order else self.assigned != fold
        if without is not None:
            learnt &= self.assigned != without
        apart = self.labels.apart_from(scored)
        if not len(training := apart[learnt[apart]]):
            raise InputError(
                f"Fold {fold} has no rows to train on, since every other row is grouped with one of its own. "
                "Drop group_by, or add rows that are not copies."
            )
        return Split(training, scored)


def _or_fewer(possible: int) -> str:
    return f", or if the job has `folds`, lower it to {possible}" if possible > 1 else ""


def _stratified(labels: Labels, folds: int, seed: int) -> NDArray[np.int32]:
    leaders = labels.groups
    sizes = np.bincount(leaders, minlength=len(labels))
    if (distinct := np.count_nonzero(sizes)) < folds:
        raise InputError(
            f"{folds} folds need {folds} distinct texts, and there are {distinct}: near copies count as one, "
            f"as do rows that share an id or a group. Add rows{_or_fewer(int(distinct))}."
        )
    shuffled = np.random.default_rng(seed).permutation(len(labels))
    assigned = np.zeros(len(labels), np.int32)
    label_rows = np.zeros((folds, len(labels.names)), np.int64)

    several = shuffled[sizes[shuffled] > 1]
    largest_first = several[np.argsort(-sizes[several], kind="stable")]
    by_group = labels.sets(np.argsort(leaders, kind="stable"))
    totals, bounds = np.zeros(folds, np.int64), by_group.offsets[np.append(0, sizes.cumsum())]
    _assign_groups(largest_first, sizes, bounds, by_group.columns, (label_rows, totals, assigned))

    # The rows that are in no group then even out each label across the folds.
    singles = shuffled[sizes[shuffled] == 1]
    ordered, bounds = labels.by_label(singles)
    if labels.task.multi_label:
        offsets, codes, _ = labels.sets(np.arange(len(labels)))
        _assign_rarest_first(singles, ordered, bounds, (offsets, codes), (label_rows, totals, assigned))
    else:
        for code, rows in enumerate(np.split(ordered, bounds[1:-1])):
            assigned[rows] = _evening_out(label_rows[:, code], totals, len(rows))
            totals += np.bincount(assigned[rows], minlength=folds)
    return assigned[leaders]


@kernel
def _assign_groups(
    leaders: NDArray[np.intp],
    sizes: NDArray[np.intp],
    bounds: NDArray[np.int64],
    codes: NDArray[np.uint32],
    assignment: _Assignment,
) -> None:
    """Give each group to the fold with the fewest rows of its labels. A tie goes to the smallest fold."""
    label_rows, totals, assigned = assignment
    for leader in leaders:
        own, best, least = codes[bounds[leader] : bounds[leader + 1]], 0, np.inf
        for fold in range(len(label_rows)):
            load = totals[fold] / (len(assigned) + 1)
            for code in own:
                load += label_rows[fold, code]
            if load < least:
                best, least = fold, load
        assigned[leader] = best
        totals[best] += sizes[leader]
        for code in own:
            label_rows[best, code] += 1


@kernel
def _assign_rarest_first(
    rows: NDArray[np.intp],
    by_label: NDArray[np.intp],
    bounds: NDArray[np.intp],
    sets: tuple[NDArray[np.int64], NDArray[np.uint32]],
    assignment: _Assignment,
) -> None:
    """Iterative stratification (Sechidis, Tsoumakas and Vlahavas, 2011).

    The label with the fewest rows left goes next. Each of those rows goes to the fold that has least of the
    label, and of those to the smallest. Rows without labels come last, and level the sizes.
    """
    (offsets, codes), (label_rows, totals, assigned) = sets, assignment
    left, none = bounds[1:] - bounds[:-1], len(bounds) - 1
    assigned[rows] = -1
    label = -1
    while label != none:
        label = none
        for code in range(none):
            if left[code] and (label == none or left[code] < left[label]):
                label = code
        for row in rows if label == none else by_label[bounds[label] : bounds[label + 1]]:
            if assigned[row] < 0:
                best, least = 0, np.inf
                for fold in range(len(totals)):
                    load = totals[fold] / (len(assigned) + 1) + (
                        0 if label == none else label_rows[fold, label]
                    )
                    if load < least:
                        best, least = fold, load
                assigned[row] = best
                totals[best] += 1
                for code in codes[offsets[row] : offsets[row + 1]]:
                    label_rows[best, code] += 1
                    left[code] -= 1


def _evening_out(label_rows: NDArray[np.int64], totals: NDArray[np.int64], count: int) -> NDArray[np.intp]:
    """The fold of each of `count` rows: that with the fewest rows of the label, or in a tie the smallest."""
    by_size = np.argsort(totals, kind="stable")
    levels = np.arange(
        label_rows.min(), min(label_rows.min() + count, label_rows.max() + count // len(label_rows) + 1)
    )
    vacant = levels[:, None] >= label_rows[by_size]
    return by_size[np.nonzero(vacant)[1][:count]]
