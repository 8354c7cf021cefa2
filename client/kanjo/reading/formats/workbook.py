"""Spreadsheets: xlsx, and also xls and ods."""

import io
import zipfile

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from kanjo.reading import cells, grid, header
from kanjo.reading.options import Options
from kanjo.reading.packing import check_unpacked_size, unpacking
from kanjo.reading.source import Source
from kanjo.reading.table import Table, in_blocks, listed, shown
from kanjo_schema.errors import InputError


def read(source: Source, options: Options) -> Table:
    with unpacking(source.name):
        if source.data.startswith(b"PK"):
            parts = zipfile.ZipFile(io.BytesIO(source.data)).infolist()
            check_unpacked_size(source.name, len(source.data), sum(part.file_size for part in parts))
        book = CalamineWorkbook.from_filelike(io.BytesIO(source.data))
        sheet = _sheet(source.name, book, options)
        rows = _rows(sheet)
    table = Table(source.name, "xlsx", unit="row")
    if len(book.sheet_names) > 1:
        table.name += f" [{shown(sheet.name)}]"
    table.blocks = grid.blocks(table, in_blocks(rows), options)
    return table


def _sheet(name: str, book: CalamineWorkbook, options: Options) -> CalamineSheet:
    """The sheet that the user names, or the only one with cells, or the only one with a usual header."""
    if options.sheet is not None:
        if options.sheet in book.sheet_names:
            return book.get_sheet_by_name(options.sheet)
        problem = f'has no sheet "{shown(options.sheet)}"'
    else:
        shown_sheets = [
            book.get_sheet_by_name(each.name)
            for each in book.sheets_metadata
            if each.typ == SheetTypeEnum.WorkSheet and each.visible == SheetVisibleEnum.Visible
        ]
        sheets = [sheet for sheet in shown_sheets if sheet.height] or shown_sheets[:1]
        if len(sheets) > 1:
            sheets = [sheet for sheet in sheets if _has_text_header(sheet, options)]
        if len(sheets) == 1:
            return sheets[0]
        problem = "has several sheets"
    raise InputError(
        f"{name} {problem}. Its sheets are: {listed(book.sheet_names)}. Choose one with --sheet."
    )


def _has_text_header(sheet: CalamineSheet, options: Options) -> bool:
    top = (list(map(cells.string, row)) for row in sheet.to_python(nrows=header.TITLE_ROWS))
    return any(header.known_names(row, options) > 1 for row in top)


def _rows(sheet: CalamineSheet) -> list[list[str]]:
    rows = [
        [cell if isinstance(cell, str) else cells.string(cell) for cell in row]
        for row in sheet.to_python(skip_empty_area=False)
    ]
    # A label merged down several rows belongs to each of them.
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or ():
        if left == right and top < len(rows) and left < len(rows[top]):
            for row in rows[top + 1 : bottom + 1]:
                row[left] = rows[top][left]
    return rows
