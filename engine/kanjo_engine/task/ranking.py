"""How well each label's probability puts the rows that have the label above those that do not."""

from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil, log, log1p
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kanjo_engine.task.scores import DECIMALS

Integers = NDArray[np.int64]

# More than any probability, counted in units of its last stored decimal.
_SPAN = 2 * 10**DECIMALS
_RESOLUTIONS = (128, 64, 32, 16, 8)
_MOST_ENTRIES = 4_000_000


def budget(label_count: int, part_rows: int, job_rows: int) -> float:
    """The entries that one part of a job may pass on. They grow with its work, up to a limit for the job."""
    share = part_rows / job_rows
    return min(_MOST_ENTRIES * share, 100_000 * share + 4 * part_rows + 250 * label_count)


@dataclass(frozen=True)
class Ranking:
    """Two sorted lists of probabilities for each label: of the rows without it, then of those with it.

    The lists lie end to end in `keys`, where an entry is its list's number times `_SPAN` plus its
    probability. So one sort or search serves all labels.
    """

    label_count: int
    keys: Integers
    counts: Integers | None = None
    """The rows that each entry stands for, unless that is always one."""

    @classmethod
    def of(cls, probabilities: NDArray[np.floating], rows: NDArray[Any], actual: NDArray[Any]) -> "Ranking":
        """Each of `rows` has the label beside it in `actual`.

        Probabilities are rounded as they are stored, so that the stored ones give the same figures.
        """
        label_count = probabilities.shape[1]
        keys = np.empty(probabilities.shape[::-1], np.int64)
        for code, column in enumerate(probabilities.T):
            keys[code] = np.rint(column.astype(np.float64) * 10**DECIMALS) + 2 * code * _SPAN
        keys[actual, rows] += _SPAN
        keys.sort(axis=1)
        return cls(label_count, keys.ravel())

    @classmethod
    def pooled(cls, parts: Sequence["Ranking"]) -> "Ranking":
        if len(parts) == 1:
            return parts[0]
        keys = np.concatenate([part.keys for part in parts])
        if all(part.counts is None for part in parts):
            return cls(parts[0].label_count, np.sort(keys))
        order = keys.argsort(kind="stable")
        counts = np.concatenate([part._each_count for part in parts])
        return cls(parts[0].label_count, keys[order], counts[order])

    def areas(self) -> tuple[list[float | None], list[float | None]]:
        """Each label's average precision and ROC area, as scikit-learn defines them. None is undefined."""
        bounds = self._bounds()
        places = np.concatenate([np.arange(*ends) for ends in bounds[1:].reshape(-1, 2)])
        own, codes = self.keys[places], self.keys[places] // (2 * _SPAN)
        edges = self._rows_before(bounds)
        negatives, positives = np.diff(edges).reshape(-1, 2).T

        # For each row with a label: the rows with it, and without it, whose probability is at least as high.
        right = edges[2 * codes + 2] - self._rows_before(self.keys.searchsorted(own))
        wrong, wrong_above = (
            edges[2 * codes + 1] - self._rows_before(self.keys.searchsorted(own - _SPAN + step))
            for step in (0, 1)
        )
        weights = 1 if self.counts is None else self.counts[places]

        def means(values: NDArray[np.floating], totals: Integers) -> list[float | None]:
            sums = np.bincount(codes, weights * values, self.label_count).tolist()
            return [
                part / whole if whole else None for part, whole in zip(sums, totals.tolist(), strict=True)
            ]

        beaten = negatives[codes] - (wrong + wrong_above) / 2
        return means(right / (right + wrong), positives), means(beaten, positives * negatives)

    def within(self, entries: float) -> "Ranking":
        """This, or if it has more entries, a coarser one that has no more or is the coarsest.

        Each list is cut into runs, and the middle of a run stands for it. A run that starts at rank r from
        the top has r / resolution rows. So the top stays exact, and the number of rows that reach any
        probability is off by about 1 / (2 * resolution) of itself at most, however many are pooled.
        To coarsen a second time adds as much again.
        """
        if len(self.keys) <= entries:
            return self
        bounds = self._rows_before(self._bounds())
        sizes = np.diff(bounds)
        for resolution in _RESOLUTIONS:
            ranks = _run_starts(resolution, int(sizes.max()))
            runs = ranks.searchsorted(sizes)
            if runs.sum() <= entries:
                break
        lists = np.repeat(np.arange(len(runs)), runs)
        from_the_top = runs.cumsum()[lists] - 1 - np.arange(len(lists))
        first, past = ranks[from_the_top], np.minimum(ranks[from_the_top + 1], sizes[lists])
        # A run of even length has two middles. Taking them in turn leans neither way.
        middle = (first + past - from_the_top % 2) // 2
        places = bounds[lists + 1] - 1 - middle
        if self.counts is not None:
            places = self._running_counts.searchsorted(places, "right") - 1
        return Ranking(self.label_count, self.keys[places], past - first)

    def to_json(self) -> dict[str, Any]:
        return {
            "sizes": np.diff(self._bounds()).tolist(),
            "probabilities": _encoded(self.keys % _SPAN),
            "counts": None if self.counts is None else _encoded(self.counts),
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Ranking":
        sizes, counts = data["sizes"], data["counts"]
        keys = np.repeat(np.arange(len(sizes)) * _SPAN, sizes) + _decoded(data["probabilities"])
        return cls(len(sizes) // 2, keys, None if counts is None else _decoded(counts))

    def _bounds(self) -> Integers:
        """Where each list starts, and where the last one ends."""
        firsts: Integers = np.arange(2 * self.label_count + 1) * _SPAN
        return self.keys.searchsorted(firsts)

    def _rows_before(self, places: Integers) -> Integers:
        return places if self.counts is None else self._running_counts[places]

    @cached_property
    def _running_counts(self) -> Integers:
        return np.append(0, self._each_count.cumsum())

    @property
    def _each_count(self) -> Integers:
        return np.ones_like(self.keys) if self.counts is None else self.counts


def _run_starts(resolution: int, size: int) -> Integers:
    """Ranks from 0 to `size`, each further on by about 1 / resolution of itself, and by at least 1."""
    steps = ceil(log(size + 1) / log1p(1 / resolution)) + 1
    return np.unique(np.geomspace(1, size + 1, steps).round().astype(np.int64)) - 1


def _encoded(numbers: Integers) -> str:
    return b64encode(numbers.astype("<u4").tobytes()).decode()


def _decoded(text: str) -> Integers:
    return np.frombuffer(b64decode(text), "<u4").astype(np.int64)
