"""A stored version with some rows changed or added in memory, which reads as the next version would.

A job can then learn from a version that it publishes only if it succeeds, and without copying the dataset.
"""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from kanjo_contracts.records import Dataset


@dataclass(frozen=True, slots=True)
class Amended(Dataset):
    """Its `uid` is its own, so that caches tell it from the stored version."""

    stored: Dataset
    rows: Mapping[int, Mapping[str, Any]]
    """By position, the columns that differ. An added row has NULL in those that it lacks."""

    def __str__(self) -> str:
        return f"{self.stored} with the feedback"

    def read(
        self,
        span: Sequence[int],
        names: Sequence[str],
        read_stored: Callable[[Sequence[int]], list[list[Any]]],
    ) -> list[list[Any]]:
        """Columns at some ascending positions, given a way to read the stored version's."""
        stored = span[: bisect_left(span, self.stored.row_count)]
        columns = read_stored(stored) if stored else [[] for _ in names]
        changed = [
            (index, self.rows[position]) for index, position in enumerate(span) if position in self.rows
        ]
        for name, column in zip(names, columns, strict=True):
            column += [None] * (len(span) - len(stored))
            for index, row in changed:
                column[index] = row.get(name, column[index])
        return columns
