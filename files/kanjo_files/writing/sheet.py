"""What every format is written from."""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import repeat
from typing import Any, Self, TypeVar

import orjson

from kanjo_files.tables import cells

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Block:
    """Consecutive rows, column by column."""

    columns: Sequence[Sequence[Any]]
    other_rows: Sequence[tuple[int, Sequence[Any]]] = ()
    """Rows that hold no data, such as totals, each with the index of the row that follows it."""


@dataclass(frozen=True, slots=True)
class Sheet:
    names: Sequence[str]
    blocks: Iterable[Block]
    row_count: int
    """With the other rows."""
    headings: Mapping[str, Any] = field(default_factory=dict)
    """What a header shows in place of some names."""
    titles: Sequence[Sequence[Any]] = ()
    """Rows above the header, which only a workbook has room for."""
    json_columns: Collection[str] = ()
    """The columns whose values are JSON text."""

    @classmethod
    def of(cls, names: Sequence[str], rows: Sequence[Mapping[str, Any]]) -> Self:
        return cls(names, [Block([[row[name] for row in rows] for name in names])], len(rows))

    @property
    def header(self) -> list[Any]:
        return [self.headings.get(name, name) for name in self.names]

    def parsed(self) -> Iterator[list[Sequence[Any]]]:
        """Each block's columns, with objects in place of JSON text."""
        for block in self.blocks:
            yield [
                [text and orjson.loads(text) for text in column] if name in self.json_columns else column
                for name, column in zip(self.names, block.columns, strict=True)
            ]

    def records(self) -> Iterator[dict[str, Any]]:
        """The rows of data."""
        for columns in self.parsed():
            yield from map(dict, map(zip, repeat(self.names), zip(*columns, strict=True)))


def interleaved(rows: Sequence[T], others: Iterable[tuple[int, T]]) -> list[T]:
    """The rows, with each of the others before the row that has its index."""
    merged: list[T] = []
    taken = 0
    for index, other in others:
        merged += [*rows[taken:index], other]
        taken = index
    return [*merged, *rows[taken:]]


def as_json(value: Any) -> bytes:
    try:
        return orjson.dumps(value, default=str, option=orjson.OPT_SERIALIZE_NUMPY)
    except TypeError:
        # orjson refuses an integer of over 64 bits, such as a long id, and a time of day with a zone.
        return json.dumps(value, default=cells.plain, ensure_ascii=False, separators=(",", ":")).encode()
