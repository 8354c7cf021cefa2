"""Rows that come as dicts or strings, and data frames, as tables."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, repeat
from typing import Any

from kanjo_contracts import frames
from kanjo_contracts.errors import InputError
from kanjo_files.tables.grid import distinct_names
from kanjo_files.tables.table import BLOCK_ROWS, Block, Table, in_blocks


def table_of(rows: Any) -> Table:
    """The table of what a program passes in."""
    table = Table("the data", "rows", unit="row", from_file=False)
    if isinstance(rows, str | os.PathLike):
        raise InputError("A string or path is not a list of rows. To read a file, pass kanjo.read(path).")
    if frames.is_series(rows):
        table.blocks = _frame_blocks(rows.to_frame("text"))
    elif frames.is_frame(rows):
        table.format, table.blocks = "frame", _frame_blocks(rows)
    elif isinstance(rows, Iterable) and not isinstance(rows, Mapping | bytes):
        table.blocks = (block_of(table, *block) for block in in_blocks(map(_snapshot, rows)))
    else:
        raise InputError(f'Rows are a list such as [{{"text": …, "label": …}}], not a {type(rows).__name__}.')
    return table


def _snapshot(row: Any) -> Any:
    """A generator may yield one dict again and again, changing it in between."""
    return row.copy() if type(row) is dict else row


def block_of(table: Table, rows: Sequence[Any], lines: Sequence[int]) -> Block:
    if set(map(type, rows)) != {dict}:
        rows = [_record(table, row, line) for row, line in zip(rows, lines, strict=True)]
    keys = list(dict.fromkeys(chain.from_iterable(rows))) or ["text"]
    table.admit(keys, len(rows), sum(map(len, rows)))
    columns = (list(map(dict.get, rows, repeat(key))) for key in keys)
    return Block(dict(zip(distinct_names(keys), columns, strict=True)), lines)


def _record(table: Table, row: Any, line: int) -> dict[Any, Any]:
    if isinstance(row, Mapping):
        return dict(row)
    if isinstance(row, str):
        return {"text": row}
    if hasattr(row, "_asdict"):
        return dict(row._asdict())
    kind = "null" if row is None else type(row).__name__
    raise table.error(line, f'a row is a text or an object such as {{"text": …, "label": …}}, not {kind}.')


def _frame_blocks(frame: Any) -> Iterator[Block]:
    from_pandas = frames.from_pandas(frame)
    if from_pandas and any(name is not None and name not in frame.columns for name in frame.index.names):
        frame = frame.reset_index(allow_duplicates=True)
    names = distinct_names(list(frame.columns))
    if len(frame) and not names:
        raise InputError("The frame has no columns. Give one that has a column of texts.")
    for start in range(0, len(frame), BLOCK_ROWS):
        part = (frame.iloc if from_pandas else frame)[start : start + BLOCK_ROWS]
        series = [column for _, column in part.items()] if from_pandas else part.get_columns()
        columns = {name: column.to_list() for name, column in zip(names, series, strict=True)}
        yield Block(columns, range(start + 1, start + len(part) + 1))
