"""CSV and TSV. Cells are prepared a column at a time, which is far quicker than the `csv` module."""

import datetime
from collections.abc import Sequence
from functools import partial
from types import NoneType
from typing import IO, Any

from kanjo_contracts.strings import storable
from kanjo_files.writing.formulas import CELL_START, guarded_column
from kanjo_files.writing.sheet import Sheet, as_json, interleaved

# JSON spells these as a table does, and none can be a formula or hold a separator.
_PLAIN = {int, float, bool, datetime.date, NoneType}


def _write(sheet: Sheet, stream: IO[bytes], *, start: str, separator: str, line_end: str) -> None:
    def line(row: Sequence[Any]) -> str:
        return separator.join(_cells(row, separator))

    stream.write(_encoded(start + line(sheet.header) + line_end))
    for block in sheet.blocks:
        columns = [_cells(column, separator) for column in block.columns]
        if len(columns) == 1:
            # A lone empty cell would make an empty line, which readers pass over.
            columns = [[cell or '""' for cell in columns[0]]]
        lines = list(map(separator.join, zip(*columns, strict=True)))
        lines = interleaved(lines, [(index, line(row)) for index, row in block.other_rows])
        stream.write(_encoded(line_end.join([*lines, ""])))


# Without the byte-order mark, Japanese Excel reads UTF-8 as cp932.
csv = partial(_write, start="\ufeff", separator=",", line_end="\r\n")
tsv = partial(_write, start="", separator="\t", line_end="\n")


def _cells(values: Sequence[Any], separator: str) -> Sequence[str]:
    if not values:
        return ()
    try:
        joined = CELL_START + CELL_START.join(values)
    except TypeError:
        if set(map(type, values)) <= _PLAIN:
            return as_json(values).decode()[1:-1].replace("null", "").replace('"', "").split(",")
        return _cells([value if type(value) is str else _string(value) for value in values], separator)
    if joined.count(CELL_START) > len(values):
        return _cells(list(map(storable, values)), separator)
    escaped = guarded_column(joined).replace('"', '""')
    cells = values if len(escaped) == len(joined) else escaped.split(CELL_START)[1:]
    if not any(mark in joined for mark in (separator, '"', "\n", "\r")):
        return cells
    return [f'"{c}"' if separator in c or '"' in c or "\n" in c or "\r" in c else c for c in cells]


def _string(value: Any) -> str:
    if value is None:
        return ""
    return as_json(value).decode() if isinstance(value, dict | list | bool) else str(value)


def _encoded(text: str) -> bytes:
    try:
        return text.encode()
    except UnicodeEncodeError:
        return storable(text).encode()
