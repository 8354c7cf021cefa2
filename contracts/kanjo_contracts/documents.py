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
    """For each row, JSON text of what else its table held. Empty where that was not asked for."""

    @property
    def columns(self) -> tuple[Sequence[Any], ...]:
        return self.texts, self.labels, self.ids, self.metadata, self.originals

    def __len__(self) -> int:
        return len(self.texts)


class Relabelled(NamedTuple):
    """Documents whose label turns out to be another than the one that they were written with."""

    positions: Sequence[int]
    label: str | None
    original: str | None
    """For those that have none."""
