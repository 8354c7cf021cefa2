"""Rows of cells, as CSV and spreadsheets hold them, turned into named columns."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any

from kanjo.reading import header
from kanjo.reading.options import Options
from kanjo.reading.table import Block, Table
from kanjo_schema import limits
from kanjo_schema.errors import InputError
from kanjo_schema.strings import storable

Rows = tuple[list[list[str]], Sequence[int]]
"""Some rows, and the line on which each starts."""


def distinct_names(cells: Sequence[Any]) -> list[str]:
    """A column with no name goes by its position, and a repeated name gets a number: `text (2)`."""
    names: dict[str, None] = {}
    for position, cell in enumerate(cells, 1):
        name = storable(str(cell)).strip() or str(position)
        while name in names:
            name = f"{name} ({position})"
        names[name] = None
    return list(names)


def blocks(table: Table, parts: Iterable[Rows], options: Options) -> Iterator[Block]:
    parts = iter(parts)
    rows, lines = next(parts, ([], []))
    if not rows:
        return
    start, has_header = header.find(rows, options)
    for row, line in zip(rows[:start], lines, strict=False):
        if header.filled(row):
            table.skip(line, "above the table")
    heading = rows[start] if has_header else [""] * usual_width(rows[start:])
    if len(heading) > limits.COLUMNS:
        raise InputError(f"{table.name} has over {limits.COLUMNS:,} columns. Leave out those not needed.")
    names = distinct_names(heading)
    start += has_header
    for part in chain([(rows[start:], lines[start:])], parts):
        columns, lines = _columns(table, *part, heading)
        named = zip(names, heading, columns, strict=False)
        # A separator at the end of every line makes a column with neither name nor values.
        yield Block({name: cells for name, given, cells in named if given.strip() or any(cells)}, lines)


def usual_width(rows: Iterable[Sequence[str]]) -> int:
    return max(Counter(filter(None, map(len, rows))).most_common(1), default=(1, 0))[0]


def _columns(
    table: Table, rows: list[list[str]], lines: Sequence[int], heading: list[str]
) -> tuple[list[Sequence[str]], Sequence[int]]:
    if set(map(len, rows)) == {len(heading)}:
        columns: list[Sequence[str]] = list(zip(*rows, strict=True))
        if heading[0] not in columns[0] and all(map(str.strip, columns[0])):
            return columns, lines
    kept = list(_regular(table, rows, lines, heading))
    return list(zip(*(row for row, _ in kept), strict=True)), [line for _, line in kept]


def _regular(
    table: Table, rows: list[list[str]], lines: Sequence[int], heading: list[str]
) -> Iterator[tuple[list[str], int]]:
    """The rows at the table's width, without empty ones and the headers of files joined end to end."""
    width, previous = len(heading), 0
    for row, line in zip(rows, lines, strict=True):
        if not "".join(row).strip():
            # In a single column, an empty row is an empty text.
            if width > 1:
                continue
        elif width > 1 and row[1:] == heading[1:] and row[0].lstrip("\ufeff") == heading[0]:
            table.skip(line, "the header again")
            continue
        if len(row) > width and header.filled(row[width:]):
            raise table.error(
                line,
                f"this row has {len(row)} cells, and the table has {width}. "
                "Put quotes around any cell that contains the separator.",
            )
        if len(row) < width and previous < width and previous + len(row) == width + 1:
            raise table.error(
                line, "this is the rest of the line above. Put quotes around a text with a line break."
            )
        previous = len(row)
        yield (row if len(row) == width else (row + [""] * width)[:width]), line
