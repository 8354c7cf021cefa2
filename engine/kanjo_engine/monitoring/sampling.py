"""Draw audits, and join several into one stratified sample."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Rows = NDArray[np.intp]

# An audit with a lower share of answers is ignored: its bounds allow for any answer, and are too wide.
_LEAST_ANSWERED = 0.5
# The width of a 95% interval on one row, at an accuracy of 80%.
_USUAL_WIDTH = 1.6


def draw(keys: NDArray[np.int64], count: int, seed: int) -> Rows:
    """A uniform sample in random order: the rows whose keys hash lowest.

    So under one seed a larger audit holds a smaller one, and audits of periods that overlap share their rows.
    """
    hashes = _mixed(
        _mixed(keys.astype(np.uint64)) ^ np.random.SeedSequence(seed).generate_state(1, np.uint64)
    )
    lowest = np.argpartition(hashes, count)[:count] if count < len(keys) else np.arange(len(keys))
    return lowest[np.argsort(hashes[lowest])]


def _mixed(values: NDArray[np.uint64]) -> NDArray[np.uint64]:
    """SplitMix64's finaliser."""
    for shift, multiplier in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        values = (values ^ values >> np.uint64(shift)) * np.uint64(multiplier)
    return values ^ values >> np.uint64(31)


class Audit(NamedTuple):
    covers: NDArray[np.bool_]
    """Whether each row was open to the draw."""
    drawn: Rows


class Sample(NamedTuple):
    """Rows that the same audits cover are a stratum, in which each had the same chance of being drawn."""

    strata: Rows
    is_drawn: NDArray[np.bool_]

    @classmethod
    def of(cls, audits: Sequence[Audit], is_answered: NDArray[np.bool_]) -> "Sample":
        strata, is_drawn = np.zeros(len(is_answered), np.intp), np.zeros(len(is_answered), np.bool_)
        for audit in audits:
            split = 2 * strata + audit.covers
            strata = (np.cumsum(np.bincount(split) > 0) - 1)[split]
        for stratum in range(strata.max(initial=-1) + 1):
            draws = [audit.drawn[strata[audit.drawn] == stratum] for audit in audits]
            is_drawn[_worth_counting(list(filter(len, draws)), is_answered)] = True
        return cls(strata, is_drawn)


def _worth_counting(draws: list[Rows], is_answered: NDArray[np.bool_]) -> Rows:
    """The rows of those draws that together give the tightest bounds, whatever their answers say.

    A half-answered audit would otherwise spoil a finished one.
    """
    unions = [np.empty(0, np.intp)]
    for rows in sorted(draws, key=lambda rows: -is_answered[rows].mean()):
        if is_answered[rows].mean() >= _LEAST_ANSWERED:
            unions.append(np.union1d(unions[-1], rows))

    def width(rows: Rows) -> float:
        return float(1 - is_answered[rows].mean() + _USUAL_WIDTH / sqrt(len(rows)))

    return min(unions[1:], key=width, default=unions[0])
