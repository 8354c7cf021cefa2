"""What only a whole import can show: the texts and ids that repeat."""

from array import array
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.documents import Batch
from kanjo_files.reading import repeats
from kanjo_files.reading.outcome import Outcome
from kanjo_files.reading.repeats import Hashes, hashes_of
from kanjo_files.tables.table import Table


@dataclass(slots=True)
class StoredRows:
    """Rows of a dataset whose text or id the new rows may repeat."""

    dataset: str = ""
    positions: list[int] = field(default_factory=list)
    hashes: list[Hashes] = field(default_factory=list)
    labels: list[str | None] = field(default_factory=list)

    def add(self, positions: Sequence[int], values: Sequence[str], labels: Sequence[str | None]) -> None:
        self.positions += positions
        self.hashes.append(hashes_of(values))
        self.labels += labels

    def place(self, index: int) -> str:
        return f"{self.dataset}, position {self.positions[index]}"


class ImportStats:
    """Keeps two hashes for each row, and never a text. Add every row before asking."""

    def __init__(self) -> None:
        self.row_count = 0
        self._text_hashes: list[Hashes] = []
        self._id_hashes: list[Hashes] = []
        self._blocks: list[tuple[int, Table, Sequence[int]]] = []

    def add(self, table: Table, batch: Batch, lines: Sequence[int]) -> None:
        self._text_hashes.append(hashes_of(batch.texts))
        self._id_hashes.append(hashes_of(batch.ids))
        self._blocks.append((self.row_count, table, lines if isinstance(lines, range) else array("q", lines)))
        self.row_count += len(batch)

    @cached_property
    def text_hashes(self) -> Hashes:
        return np.concatenate(self._text_hashes)

    @cached_property
    def id_hashes(self) -> Hashes:
        return np.concatenate(self._id_hashes)

    def repeated_texts(self, labels: Outcome, stored: StoredRows | None = None) -> dict[str, Any]:
        """How many rows repeat a text, and how many texts are labelled in different ways, with examples."""
        stored = stored or StoredRows()
        found, examples = self._find(self.text_hashes, labels.codes(stored.labels), stored)
        return {"duplicates": found.rows, "conflicts": found.conflicts, "conflict_examples": examples}

    def repeated_ids(self, stored: StoredRows | None = None) -> dict[str, Any]:
        """How many rows repeat an id, with examples."""
        stored = stored or StoredRows()
        # With a label of its own for each row, every repeat is a conflict, and so has an example.
        labels = np.arange(1, self.row_count + len(stored.positions) + 1, dtype=np.int32)
        found, examples = self._find(self.id_hashes, labels, stored)
        return {"repeated_ids": found.rows, "repeated_id_examples": examples}

    def place(self, row: int) -> str:
        start, table, lines = self._blocks[bisect_right(self._blocks, row, key=lambda block: block[0]) - 1]
        return table.place(lines[row - start])

    def _find(
        self, hashes: Hashes, labels: NDArray[np.int32], stored: StoredRows
    ) -> tuple[repeats.Repeats, list[list[str]]]:
        new = self.row_count
        found = repeats.find(np.concatenate([hashes, *stored.hashes]), labels, new)
        return found, [
            [self.place(row) if row < new else stored.place(row - new) for row in pair]
            for pair in found.examples
        ]
