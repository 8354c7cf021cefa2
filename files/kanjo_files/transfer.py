"""Tables on their way between the Python client and the server, with their cells' types intact.

The format is JSON Lines: a header, and then a line for each block of rows. A date, a duration or a decimal
is `{"$kanjo": [kind, text]}`. Python's own `json` is used, as it also carries NaN and integers of any size.
"""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from typing import Any

from kanjo_contracts.errors import InputError
from kanjo_contracts.read_options import ReadOptions
from kanjo_files.reading import Reading
from kanjo_files.tables import cells, kinds, table
from kanjo_files.tables.grid import distinct_names
from kanjo_files.tables.table import Table
from kanjo_files.writing import sheet
from kanjo_files.writing.sheet import Sheet

MEDIA_TYPE = "application/vnd.kanjo.table+jsonl"
FOLDER_MEDIA_TYPE = "application/vnd.kanjo.folder+zip"
UPLOAD_BYTES = 256 * 2**20
_TYPED = "$kanjo"


def table_lines(rows: Table) -> Iterator[bytes]:
    """A program's rows, which the server reads as if the program had called it directly."""
    yield _line({"name": rows.name, "format": rows.format})
    for block in rows.blocks:
        yield _line(block.columns)


@dataclass(frozen=True)
class SentRows(Reading):
    data: bytes

    def tables(self, options: ReadOptions) -> Iterator[Table]:
        lines = map(partial(_parsed, revive=_marked), BytesIO(self.data))
        header = next(lines, {})
        name, format = (cells.loosely(header.get(key))[:200] for key in ("name", "format"))
        rows = Table(name, format, unit="row", from_file=False)
        rows.blocks = _blocks(rows, lines)
        yield rows


def _marked(text: str, kind: str) -> str:
    """The text as it was sent, marked with its type. Rebuilding it could change a decimal's digits."""
    return kinds.marked(text, kinds.restored(text, kind))


def _blocks(rows: Table, blocks: Iterable[dict[str, Any]]) -> Iterator[table.Block]:
    first = 1
    for block in blocks:
        rows.check_width(len(block))
        lengths = {len(column) if isinstance(column, list) else 0 for column in block.values()}
        if len(lengths) != 1 or not (count := lengths.pop()):
            raise _damaged()
        yield table.Block(
            dict(zip(distinct_names(list(block)), block.values(), strict=True)), range(first, first + count)
        )
        first += count


def sheet_lines(sent: Sheet) -> Iterator[bytes]:
    yield _line({name: getattr(sent, name) for name in Sheet.__annotations__ if name != "blocks"})
    for block in sent.blocks:
        yield _line({"columns": block.columns, "other_rows": block.other_rows})


def sheet_from(lines: Iterable[bytes]) -> Sheet:
    """Only the header is read at once. Each block is read when the caller reaches it."""
    objects = map(partial(_parsed, revive=kinds.restored), lines)
    return Sheet(**next(objects), blocks=(sheet.Block(**block) for block in objects))


def _line(fields: Any) -> bytes:
    try:
        text = json.dumps(fields, ensure_ascii=False, separators=(",", ":"), default=_typed)
    except (TypeError, ValueError, RecursionError) as problem:
        raise InputError(f"The rows cannot be sent: {str(problem).rstrip('.')}.") from None
    return text.encode(errors="surrogatepass") + b"\n"


def _typed(value: Any) -> Any:
    plain, kind = cells.plain(value), kinds.kind_of(value.__class__)
    return {_TYPED: [plain, kind]} if kind and isinstance(plain, str) else plain


def _parsed(line: bytes, revive: Callable[[str, str], Any]) -> dict[str, Any]:
    def cell(found: dict[str, Any]) -> Any:
        return revive(*found[_TYPED]) if _TYPED in found else found

    try:
        return dict(json.loads(line, object_hook=cell))
    except (TypeError, ValueError, KeyError, RecursionError):
        raise _damaged() from None


def _damaged() -> InputError:
    return InputError(f"The body is not a whole table of the type {MEDIA_TYPE}. Send it with kanjo's client.")
