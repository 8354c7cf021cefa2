"""Spreadsheets: xlsx, and also xls and ods."""

import io
import re
import zipfile
from functools import cache, partial

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from kanjo_contracts import limits
from kanjo_contracts.errors import InputError
from kanjo_contracts.garbage import uncollected
from kanjo_contracts.read_options import ReadOptions
from kanjo_files.formats import extents
from kanjo_files.formats.archives import unpacking
from kanjo_files.formats.budget import Budget
from kanjo_files.formats.extents.extent import cell_name, spend
from kanjo_files.formats.source import Source
from kanjo_files.tables import cells, grid, header, kinds
from kanjo_files.tables.table import Table, in_blocks, listed, shown

_LONG_NUMBER = re.compile(rb'<c r="[A-Z]+(\d+)"[^<>]*><v>(-?\d{16,30})</v>')


def read(source: Source, options: ReadOptions) -> Table:
    with unpacking(source.name), uncollected():
        extents.check(source, options.sheet)
        book = CalamineWorkbook.from_filelike(io.BytesIO(source.data))
        has_merges = b"opendocument" not in source.data[:200]
        sheets = [
            book.get_sheet_by_name(name, load_merged_cells=has_merges) for name in _names(book, options)
        ]
        if not (sheet := _only_table(sheets, options)):
            problem = f'no sheet "{shown(options.sheet)}"' if options.sheet else "several sheets"
            raise InputError(
                f"{source.name} has {problem}. Its sheets are: {listed(book.sheet_names)}. "
                "Choose one with --sheet."
            )
        rows = _rows(sheet, source)
        if has_merges:
            _fill_merged(sheet, rows, source.budget)
    table = Table(source.name, "xlsx", unit="row")
    if len(book.sheet_names) > 1:
        table.name += f" [{shown(sheet.name)}]"
    _check_width(table, rows)
    table.blocks = grid.blocks(table, in_blocks(rows, grid.PART_ROWS), options)
    return table


def _names(book: CalamineWorkbook, options: ReadOptions) -> list[str]:
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    if options.sheet:
        return [sheet.name for sheet in sheets if sheet.name == options.sheet]
    return [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]


def _only_table(sheets: list[CalamineSheet], options: ReadOptions) -> CalamineSheet | None:
    """The only sheet with cells, or else the only one with a usual header, if the rest are mere notes."""
    sheets = [sheet for sheet in sheets if sheet.height] or sheets[:1]
    if len(sheets) > 1:
        sheets = [
            sheet for sheet in sheets if sheet.height > header.TITLE_ROWS or _has_header(sheet, options)
        ]
    return sheets[0] if len(sheets) == 1 else None


def _has_header(sheet: CalamineSheet, options: ReadOptions) -> bool:
    top = (list(map(cells.string, row)) for row in sheet.to_python(nrows=header.TITLE_ROWS))
    return any(header.known_names(row, options) > 1 for row in top)


def _rows(sheet: CalamineSheet, source: Source) -> list[list[str]]:
    long_numbers = cache(partial(_long_numbers, source))

    def string(cell: object, row_number: int) -> str:
        if type(cell) is float and abs(cell) >= 2**53 and (digits := long_numbers().get((row_number, cell))):
            return digits
        return kinds.marked(cells.string(cell), cell)

    return [
        [cell if isinstance(cell, str) else string(cell, number) for cell in row]
        for number, row in enumerate(sheet.to_python(skip_empty_area=False), 1)
    ]


def _fill_merged(sheet: CalamineSheet, rows: list[list[str]], budget: Budget) -> None:
    """A label merged down several rows belongs to each of them."""
    for (top, left), (bottom, right) in sheet.merged_cell_ranges:
        if left == right and top < len(rows) and left < len(rows[top]):
            below = rows[top + 1 : bottom + 1]
            spend(budget, len(below) * (limits.CELL_BYTES + len(rows[top][left])), (sheet.name, bottom, left))
            for row in below:
                row[left] = rows[top][left]


def _check_width(table: Table, rows: list[list[str]]) -> None:
    if rows and (width := len(rows[0])) > limits.COLUMNS:
        number = next((number for number, row in enumerate(rows) if row[-1]), 0)
        raise InputError(
            f"{table.name} has over {limits.COLUMNS:,} columns, with a value in "
            f"{cell_name(number, width - 1)}. Leave out those not needed."
        )


def _long_numbers(source: Source) -> dict[tuple[int, object], str]:
    """The digits of each number that calamine rounds to a float, by its row and that float."""
    if not source.data.startswith(b"PK"):
        return {}
    with zipfile.ZipFile(io.BytesIO(source.data)) as book:
        sheets = (book.read(name) for name in book.namelist() if name.startswith("xl/worksheets/"))
        found = (cell for sheet in sheets for cell in _LONG_NUMBER.findall(sheet))
        return {(int(row), float(digits)): digits.decode() for row, digits in found}
