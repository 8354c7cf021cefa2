"""Rows of cells, as CSV and spreadsheets hold them, turned into named columns."""

from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any

from kanjo_contracts import limits
from kanjo_contracts.read_options import ReadOptions
from kanjo_contracts.strings import storable
from kanjo_files.tables import header, totals
from kanjo_files.tables.table import BLOCK_ROWS, Block, Table

# A part this small is freed before the garbage collector scans it, which would double the time to read.
PART_ROWS = 200
_LONGEST_GAP = 1_000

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


def blocks(table: Table, parts: Iterable[Rows], options: ReadOptions) -> Iterator[Block]:
    parts = iter(parts)
    top = list(islice(parts, BLOCK_ROWS // PART_ROWS))
    rows, lines = [row for part, _ in top for row in part], [line for _, part in top for line in part]
    if not rows:
        return
    wide = (row for row in rows[: header.TITLE_ROWS] if len(row) > limits.COLUMNS)
    table.check_width(max(map(header.filled, wide), default=0))
    start, header_rows = header.find(rows, options)
    for row, line in zip(rows[:start], lines, strict=False):
        if header.filled(row):
            table.skip(line, "above the table")
    heading = rows[start] if header_rows else [""] * usual_width(rows[start:])
    table.check_width(len(heading))
    table.titles, table.header, table.has_header = rows[:start], heading, bool(header_rows)
    for index in range(start + 1, min(start + header_rows, len(rows))):
        table.other_rows.append((lines[index], rows[index]))
        table.skip(lines[index], "more of the header")
    start += header_rows
    # In a single column, an empty row is an empty text.
    parts = chain([(rows[start:], lines[start:])], _without_long_gaps(parts) if len(heading) > 1 else parts)
    while (block := _block(table, islice(parts, BLOCK_ROWS // PART_ROWS), heading)) is not None:
        yield block


def _without_long_gaps(parts: Iterable[Rows]) -> Iterator[Rows]:
    """Empty rows are kept for exports, but a spreadsheet may save a million of them below its table."""
    gap = 0
    for rows, lines in parts:
        gap = 0 if any(map(any, rows)) else gap + len(rows)
        if gap <= _LONGEST_GAP:
            yield rows, lines


def _block(table: Table, parts: Iterable[Rows], heading: list[str]) -> Block | None:
    columns: list[list[str]] = [[] for _ in heading]
    lines, part = array("q"), None
    for part in parts:
        part_columns, part_lines = _columns(table, *part, heading)
        lines.extend(part_lines)
        for column, cells in zip(columns, part_columns, strict=False):
            column += cells
    # A separator at the end of every line makes a column with neither name nor values.
    named = zip(distinct_names(heading), heading, columns, strict=True)
    used = {name: cells for name, given, cells in named if given.strip() or any(cells) or len(heading) == 1}
    return Block(used, lines) if part else None


def usual_width(rows: Iterable[Sequence[str]]) -> int:
    return max(Counter(filter(None, map(len, rows))).most_common(1), default=(1, 0))[0]


def _columns(
    table: Table, rows: list[list[str]], lines: Sequence[int], heading: list[str]
) -> tuple[list[Sequence[str]], Sequence[int]]:
    table.admit(heading, len(rows) - rows.count([]), sum(map(len, rows)))
    if set(map(len, rows)) == {len(heading)}:
        columns: list[Sequence[str]] = list(zip(*rows, strict=True))
        suspects = {"", heading[0].strip(), "\ufeff" + heading[0], *totals.WORDS}
        if suspects.isdisjoint(map(str.strip, columns[0])):
            return columns, lines
    kept = list(_regular(table, rows, lines, heading))
    return list(zip(*(row for row, _ in kept), strict=True)), [line for _, line in kept]


def _regular(
    table: Table, rows: list[list[str]], lines: Sequence[int], heading: list[str]
) -> Iterator[tuple[list[str], int]]:
    """The rows that hold data, each at the table's width."""
    width, previous, short_is_rare = len(heading), 0, usual_width(rows) >= len(heading)
    # Where the last cell is often empty, a stray separator can fill it and leave only an empty one over.
    spare = width - any(len(row) == width and row[0] and not row[-1] for row in rows)
    among = totals.Surroundings(rows)
    for row, line in zip(rows, lines, strict=True):
        # In a single column, an empty row is an empty text.
        if width > 1 and not "".join(row).strip():
            table.other_rows.append((line, row if len(row) > 1 else []))
            continue
        if width > 1 and (reason := _not_data(row, heading, among)):
            table.other_rows.append((line, row))
            table.skip(line, reason)
            continue
        if len(row) > width and header.filled(row[spare:]):
            raise table.error(
                line,
                f"this row has {len(row)} cells, and the table has {width}. "
                "Put quotes around any cell that contains the separator.",
            )
        if short_is_rare and max(previous, len(row)) < width and previous + len(row) == width + 1:
            raise table.error(
                line, "this is the rest of the line above. Put quotes around a text with a line break."
            )
        previous = len(row)
        yield (row if len(row) == width else (row + [""] * width)[:width]), line


def _not_data(row: list[str], heading: list[str], among: totals.Surroundings) -> str | None:
    if row[0].lstrip("\ufeff") == heading[0] and row[1:] == heading[1:]:
        return "the header again"
    return "a total" if totals.is_total(row, among) else None
