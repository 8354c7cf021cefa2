"""Note what a table holds beyond its documents, while it is read. A plain table needs no notes."""

from bisect import bisect_left
from collections.abc import Container, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from itertools import compress, count, repeat
from operator import ne
from typing import Any

import orjson

from kanjo_contracts.strings import storable
from kanjo_files.labels.column import Labels
from kanjo_files.originals.layout import LABEL_CELL, Layout, Row, encoded
from kanjo_files.tables import cells
from kanjo_files.tables.grid import distinct_names
from kanjo_files.tables.kinds import kind_of
from kanjo_files.tables.table import Block, Table

_NEVER_TYPED = ("csv", "tsv", "lines", "prefixed", "folder")
_KEPT_BY_JSON = {bool, int, float}


class Recorder:
    """Follows the tables of one import. `layout` is complete once the last of them is finished."""

    def __init__(self, text_columns: Sequence[str] = ()) -> None:
        """`text_columns` are those of the dataset that the rows are added to."""
        self.layout = Layout()
        self._text_columns = list(text_columns)
        self._position = self._rows_placed = 0

    def originals(
        self,
        table: Table,
        block: Block,
        roles: Layout,
        texts: Sequence[str],
        labels: Labels,
        ids: Sequence[str | None],
    ) -> list[str | None]:
        """The original of each row of a block, given the documents that the block became."""
        roles.columns = _columns(table, block)
        is_whole = roles.has_whole_text_for(self._text_columns or self.layout.text or roles.text)
        stored: dict[str | None, Sequence[str | None] | None] = {roles.id: ids}
        stored.update(dict.fromkeys(roles.text, texts if is_whole else None))
        lost: dict[int, dict[str, Any]] = {}
        for name in filter(stored.__contains__, block.columns):
            values = block.columns[name]
            for row in _differing(values, stored[name]):
                lost.setdefault(row, {})[name] = cells.plain(values[row])
        types = {} if table.format in _NEVER_TYPED else _typed_columns(block, {*stored, roles.label})
        # Labels in several columns keep their own types.
        types = {
            name: own for name, own in types.items() if not roles.spread or name not in roles.label_columns
        }
        roles.typed = list(types) if table.format == "xlsx" else []
        self.layout = self.layout.followed_by(roles)
        return _encode(labels, types, lost)

    def place_other_rows(self, table: Table, lines: Sequence[int]) -> None:
        """Follow the documents that are stored, which start on these lines."""
        for line, row in table.other_rows[self._rows_placed :]:
            if line > lines[-1]:
                break
            self.layout.other_rows.append((self._position + bisect_left(lines, line), _row(row)))
            self._rows_placed += 1
        self._position += len(lines)

    def finish(self, table: Table) -> None:
        below = [row for _, row in table.other_rows[self._rows_placed :]]
        while below and not below[-1]:
            below.pop()
        self.layout.other_rows += [(self._position, _row(row)) for row in below]
        self.layout.titles = self.layout.titles or list(map(_row, table.titles))
        named = zip(distinct_names(table.header), _row(table.header), strict=True)
        headings = {name: cell for name, cell in named if table.has_header and cell != (name, None)}
        self.layout.headings = headings | self.layout.headings
        self._rows_placed = 0


def _columns(table: Table, block: Block) -> list[str]:
    """The block's columns, and the empty ones among them, which keep the others in their places."""
    names = distinct_names(table.header)
    if not set(block.columns) <= set(names):
        return list(block.columns)
    return names[: max(map(names.index, block.columns), default=-1) + 1]


def _row(row: Sequence[str]) -> Row:
    return [(storable(str(cell)), kind_of(cell.__class__)) for cell in row]


def _differing(values: Sequence[Any], stored: Sequence[str | None] | None) -> Iterable[int]:
    """The rows whose value cannot be had from the stored string."""
    if stored is None:
        return range(len(values))
    # pandas' missing value refuses to be compared.
    with suppress(TypeError, ValueError):
        if values == stored:
            return ()
    unequal = compress(count(), map(ne, map(str, values), stored))
    return [row for row in unequal if stored[row] is not None or cells.plain(values[row]) not in (None, "")]


def _typed_columns(block: Block, stored: Container[str | None]) -> dict[str, list[type]]:
    """The cells' types, for each column in which storing loses one. Metadata keeps JSON's own types."""
    typed = {}
    for name, values in block.columns.items():
        found = set(map(type, values))
        if name not in stored and not (int in found and _has_a_long_integer(values)):
            found -= _KEPT_BY_JSON
        if any(map(kind_of, found)):
            typed[name] = list(map(type, values))
    return typed


def _has_a_long_integer(values: Sequence[Any]) -> bool:
    integers = compress(values, map(isinstance, values, repeat(int)))
    return bool(max(map(abs, integers)) >= cells.LONG_INTEGER)


def _encode(
    labels: Labels, types: Mapping[str, list[type]], lost: Mapping[int, dict[str, Any]]
) -> list[str | None]:
    def original(
        lost_cells: Mapping[str, Any], label: str | None, own: bytes | None, *row_types: type
    ) -> str | None:
        kinds = {name: kind for name, kind in zip(types, map(kind_of, row_types), strict=True) if kind}
        # The label may yet be respelled, which adds nothing to an original that is there.
        cell = orjson.Fragment(own) if own else label if kinds or lost_cells else None
        return encoded(kinds, {LABEL_CELL: cell, **lost_cells} if cell else {**lost_cells})

    originals: list[str | None] = [None] * len(labels.cells)
    own_cells = labels.own or [None] * len(originals)
    if types or labels.own:
        originals = list(map(cache(partial(original, {})), labels.cells, own_cells, *types.values()))
    for row, lost_cells in lost.items():
        row_types = (column[row] for column in types.values())
        originals[row] = original(lost_cells, labels.cells[row], own_cells[row], *row_types)
    return originals
