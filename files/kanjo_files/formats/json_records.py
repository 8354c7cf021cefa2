"""JSON and JSON Lines, with the layouts that pandas writes."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, compress, islice
from typing import Any

from kanjo_contracts import limits
from kanjo_contracts.errors import InputError
from kanjo_contracts.garbage import uncollected
from kanjo_contracts.read_options import ReadOptions
from kanjo_files.formats import label_studio
from kanjo_files.formats.source import Source
from kanjo_files.tables import cells, header, names
from kanjo_files.tables.grid import distinct_names
from kanjo_files.tables.records import block_of
from kanjo_files.tables.table import Block, Table, in_blocks

# Unlike orjson, this reads what Python's own writer writes: NaN, lone surrogates and integers of any size.
_decode = json.JSONDecoder(strict=False).decode

Part = tuple[list[Any], Sequence[int], list[str]]
"""Some rows, their lines, and the columns that are known to hold labels."""


def read(source: Source, options: ReadOptions) -> Table:
    if not _is_json_lines(source):
        table = Table(source.name, "json", encoding=source.encoding, unit="record")
        with uncollected():
            rows, fields = label_studio.flattened(
                table, _records(table, _parsed(source.name, source.open().read(), 1))
            )
        table.blocks = _blocks(table, ((*part, fields) for part in in_blocks(rows)), options)
    else:
        table = Table(source.name, "jsonl", encoding=source.encoding)
        table.blocks = _blocks(table, _line_parts(table, source), options)
    return table


def _is_json_lines(source: Source) -> bool:
    first_lines = list(islice(filter(str.strip, source.lines()), 2))
    try:
        return len(first_lines) == 2 and _decode(first_lines[0]) is not None
    except (ValueError, RecursionError):
        return False


def _parsed(name: str, text: str, line: int) -> Any:
    try:
        return _decode(text.rstrip())
    except json.JSONDecodeError as error:
        raise InputError(
            f"{name}, line {line + error.lineno - 1}: this is not valid JSON "
            f"({error.msg.removesuffix(' at')} at column {error.colno}). Correct it or remove it."
        ) from None
    except RecursionError:
        raise InputError(f"{name} is nested more than {limits.NESTING} deep. Flatten it.") from None
    except ValueError:
        raise InputError(f"{name} has a number with thousands of digits. Put it in quotes.") from None


def _line_parts(table: Table, source: Source) -> Iterator[Part]:
    lines: Sequence[int]
    for texts, lines in in_blocks(source.lines()):
        if any(map(str.isspace, texts)):
            kept = [not text.isspace() for text in texts]
            texts, lines = list(compress(texts, kept)), list(compress(lines, kept))
        try:
            rows = _decode(f"[{','.join(texts)}]")
        except (ValueError, RecursionError):
            rows = []
        if len(rows) != len(texts):
            rows = [_parsed(table.name, text, line) for text, line in zip(texts, lines, strict=True)]
        rows, fields = label_studio.flattened(table, rows)
        yield rows, lines, fields


def _records(table: Table, document: Any) -> list[Any]:
    """The rows of a list, of an object that wraps a list, or of an object of columns."""
    if not isinstance(document, dict):
        return document if isinstance(document, list) else [document]
    values = list(document.values())
    if isinstance(document.get("text"), str) or label_studio.is_task(document):
        return [document]
    if isinstance(document.get("columns"), list) and _is_list_of(list, document.get("data")):
        return _named(table, document["columns"], document["data"])
    if len(wrapped := [value for value in values if _is_list_of(dict, value)]) == 1:
        return list(wrapped[0])
    if len(wrapped) > 1:
        raise InputError(f"{table.name} holds several lists of rows. Save each as a file of its own.")
    if _is_list_of(list, values) and len(set(map(len, values))) == 1 and any(map(names.is_known, document)):
        return [dict(zip(document, row, strict=True)) for row in zip(*values, strict=True)]
    if _is_list_of(dict, values):
        if any(map(names.is_known, document)) or all(map(str.isdigit, values[0])):
            index = dict.fromkeys(chain.from_iterable(values))
            table.admit(document, len(index), sum(map(len, values)))
            return [{name: document[name].get(row) for name in document} for row in index]
        return [{"id": key} | row for key, row in document.items()]
    return [document]


def _named(table: Table, heading: list[Any], rows: list[list[Any]]) -> list[dict[str, Any]]:
    """Rows that are lists, as objects. A cell beyond the heading is named by its position."""
    width = max(map(len, rows), default=0)
    table.check_width(width)
    columns = distinct_names(heading + [""] * (width - len(heading)))
    return [dict(zip(columns, row, strict=False)) for row in rows]


def _is_list_of(kind: type, value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(item, kind) for item in value)


def _blocks(table: Table, parts: Iterable[Part], options: ReadOptions) -> Iterator[Block]:
    """A row that is a list has its cells by position, below a header if the first list has usual names."""
    heading: list[str] | None = None
    for rows, lines, fields in parts:
        if rows and isinstance(rows[0], list) and _is_list_of(list, rows):
            if heading is None:
                table.check_width(len(rows[0]))
                first = list(map(cells.loosely, rows[0]))
                has_header = (
                    header.known_names(first, options) > 1 if options.header is None else options.header
                )
                heading, rows, lines = first if has_header else [], rows[has_header:], lines[has_header:]
            rows = _named(table, heading, rows)
        yield replace(block_of(table, rows, lines), label_columns=fields)
