"""Read a table's label column, or its several, into a tally. Each distinct cell is parsed once."""

import re
from collections.abc import Collection, Hashable, Sequence
from types import NoneType
from typing import Any, NamedTuple

import orjson

from kanjo_files.labels.entries import BLANK, MISSING, Entry, Form, entry_of
from kanjo_files.labels.spread import Spread, typed
from kanjo_files.labels.tally import Tally
from kanjo_files.tables import cells, labelling_tools, names
from kanjo_files.tables.table import Block, Table

# Scores, as in spaCy's `cats`, make each row's cell a new one.
_MOST_REMEMBERED = 200_000
_TAG = re.compile(r"[\[{][^\W\d][\w /-]*[\]}]")


class Labels(NamedTuple):
    """Those of a block's rows."""

    numbers: Sequence[int]
    """Of their entries in the tally."""
    cells: list[str | None]
    own: Sequence[bytes | None]
    """As JSON, the table's cell wherever the stored one does not give it back. Empty if it always does."""


class LabelColumn:
    def __init__(self, table: Table, tally: Tally, name: str | None, spread: Spread | None) -> None:
        self.table, self.tally, self.name, self.spread = table, tally, name, spread
        self._name_key = names.key(name or "")
        self._numbers: dict[Hashable, int] = {}
        self._own: dict[Hashable, bytes] = {}

    def values(self, block: Block, unread: Collection[int]) -> Sequence[Any]:
        """What each row gives for its labels. The rows that are `unread` give nothing."""
        nothing = [None] * len(block.lines)
        values: Sequence[Any] = block.columns.get(self.name or "") or nothing
        if self.table.label is not None:
            return [self.table.label] * len(nothing)
        if self.spread:
            values = list(
                zip(*(block.columns.get(name) or nothing for name in self.spread.columns), strict=True)
            )
        return [None if row in unread else value for row, value in enumerate(values)] if unread else values

    def read(self, block: Block, values: Sequence[Any], rated: Sequence[str | None] | None = None) -> Labels:
        """`rated` are the labels of values that are ratings."""
        types = set(map(type, values))
        keys = values if types <= {str, NoneType} else _keys(values)
        if len(self._numbers) > _MOST_REMEMBERED:
            self._numbers, self._own = {}, {}
        if not self._numbers.keys() >= set(keys):
            rows = dict(zip(keys[::-1], range(len(keys) - 1, -1, -1), strict=True))
            new = sorted(row for key, row in rows.items() if key not in self._numbers)
            # A frame that was read from a text file has missing values for its blanks.
            is_blank = self.table.format == "frame" and str in types
            says_none = self.table.format != "fasttext" and not labelling_tools.is_doccanos(block)
            read = [
                self._read(values[row], block.lines[row], rated and [rated[row]], is_blank, says_none)
                for row in new
            ]
            numbers = self.tally.meet(
                [entry for entry, _ in read], self.table, [block.lines[row] for row in new]
            )
            for row, number, (entry, own) in zip(new, numbers, read, strict=True):
                self._numbers[keys[row]] = number
                if self._must_keep(own, number):
                    self._own[keys[row]] = orjson.dumps(own)
                    self.tally.note_example(entry, own)
        numbers = list(map(self._numbers.__getitem__, keys))
        own_cells = list(map(self._own.get, keys)) if self._own else ()
        return Labels(numbers, list(map(self.tally.cells.__getitem__, numbers)), own_cells)

    def _read(
        self, value: Any, line: int, rated: Sequence[str | None] | None, is_blank: bool, says_none: bool
    ) -> tuple[Entry, Any]:
        try:
            if self.spread and self.table.label is None and value is not None:
                # pandas' NA cannot be compared with a mark.
                return self._read_row(self.spread, value if self.table.from_file else cells.plain(value))
            value = cells.plain(value)
            if rated is None and isinstance(value, str) and self._is_one_label(value):
                return Entry(tuple(cells.distinct_labels([value])), Form.TEXT), value
            entry = entry_of(value if rated is None else rated[0] and rated)
        except ValueError as error:
            raise self.table.error(line, error) from None
        if entry == MISSING and value is None and is_blank:
            return BLANK, value
        if entry.form is Form.LIST and not says_none:
            return Entry(entry.labels, Form.MARKS) if entry.labels else BLANK, value
        return entry._replace(plural=True) if rated is None and self._is_plural(entry) else entry, value

    def _read_row(self, spread: Spread, row: Sequence[Any]) -> tuple[Entry, dict[str, Any] | None]:
        """Of marks, only the unusual ones are kept."""
        entry = spread.entry(row)
        usual = (
            spread.row(entry.labels)
            if spread.marks and entry.form not in (Form.BLANK, Form.MISSING)
            else None
        )
        given = enumerate(zip(spread.columns, row, strict=True))
        own = {
            name: typed(cell)
            for index, (name, cell) in given
            if not usual or (cell != usual[index] != typed(cell))
        }
        return entry, own or None

    def _is_one_label(self, cell: str) -> bool:
        """Whether a cell such as `[bug]` means just what it says, and is no list."""
        is_told = self.tally.options.multi_label is False and _TAG.fullmatch(cell)
        return bool(is_told) or cell in self.tally.known.labels

    def _is_plural(self, entry: Entry) -> bool:
        if entry.form is Form.TEXT:
            return self._name_key in names.PLURAL_LABEL
        # Labelling tools wrap a file's single labels in lists, but a program means its `labels`.
        is_meant = not (self.table.from_file and entry.labels)
        return entry.form is Form.LIST and self._name_key == "labels" and is_meant

    def _must_keep(self, own: Any, number: int) -> bool:
        stored = self.tally.cells[number]
        if own is None or self.table.label is not None or (own == "" and stored is None):
            return False
        return self.tally.guess.multi_label or str(own) != stored


def _keys(values: Sequence[Any]) -> Sequence[Hashable]:
    """A list cannot be hashed, and a set cannot tell True from 1."""
    try:
        return [orjson.dumps(value, cells.plain) for value in values]
    except TypeError:
        return list(map(_odd_key, values))


def _odd_key(value: Any) -> Hashable:
    try:
        return orjson.dumps(cells.plain(value))
    except ValueError:
        return object()
