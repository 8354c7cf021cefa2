"""Documents on their way into or out of the store."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple


@dataclass(frozen=True, slots=True)
class Batch:
    """Consecutive documents, column by column. Every string is storable, and metadata is JSON text."""

    texts: Sequence[str]
    labels: Sequence[str | None]
    ids: Sequence[str | None]
    metadata: Sequence[str | None]
    originals: Sequence[str | None] = ()
    """For each row, JSON text with what an export needs to restore its cells. Empty if not asked for."""

    @property
    def columns(self) -> tuple[Sequence[Any], ...]:
        return self.texts, self.labels, self.ids, self.metadata, self.originals

    def __len__(self) -> int:
        return len(self.texts)


class Relabelled(NamedTuple):
    """Documents that are already written, and whose label later rows of the import have changed."""

    positions: Sequence[int]
    label: str | None
    original: str | None
    """The `original` to store for those of the documents that have none yet."""
