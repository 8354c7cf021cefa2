"""Workbooks in each format, from `{sheet: {(row, column): text}}`. Rows and columns count from 0."""

import io
import struct
import zipfile
from collections import defaultdict

import xlsxwriter
import xlwt

from tests.reading.savers import zipped

EMPTY = None
"""A cell with a format and no value."""


def xlsx(sheets):
    stream = io.BytesIO()
    with xlsxwriter.Workbook(stream) as book:
        bold = book.add_format({"bold": True})
        for name, cells in sheets.items():
            sheet = book.add_worksheet(name)
            for place, text in cells.items():
                sheet.write(*place, text, bold)
    return stream.getvalue()


def xls(sheets):
    book, stream = xlwt.Workbook(), io.BytesIO()
    for name, cells in sheets.items():
        sheet = book.add_sheet(name)
        for place, text in cells.items():
            sheet.write(*place, text)
    book.save(stream)
    return stream.getvalue()


def ods(sheets):
    def rows(cells):
        next_row = 0
        for row, own in _by_row(cells):
            yield ods_row(ods_cell(EMPTY, 1024), row - next_row)
            ends = zip([-1, *own], own, strict=False)
            yield ods_row("".join(ods_cell(EMPTY, at - last - 1) + ods_cell(own[at]) for last, at in ends))
            next_row = row + 1

    return ods_of({name: "".join(rows(cells)) for name, cells in sheets.items()})


def ods_cell(text, repeats=1):
    value = (
        "/>" if text is EMPTY else f' office:value-type="string"><text:p>{text}</text:p></table:table-cell>'
    )
    return f'<table:table-cell table:number-columns-repeated="{repeats}"{value}' if repeats else ""


def ods_row(cells, repeats=1):
    return f'<table:table-row table:number-rows-repeated="{repeats}">{cells}</table:table-row>' * bool(
        repeats
    )


def ods_of(sheets):
    tables = "".join(
        f'<table:table table:name="{name}">{rows}</table:table>' for name, rows in sheets.items()
    )
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr("content.xml", f"<office:spreadsheet>{tables}</office:spreadsheet>")
    return stream.getvalue()


def xlsb(sheets):
    texts = list(dict.fromkeys(text for cells in sheets.values() for text in cells.values() if text))

    def records(cells):
        yield _record(148, 0, 0, 0, 0) + _record(145)
        for row, own in _by_row(cells):
            yield _record(0, row)
            for at, text in own.items():
                yield _record(1, at, 0) if text is EMPTY else _record(7, at, 0, texts.index(text))
        yield _record(146) + _record(130)

    listed = b"".join(_record(156, 0, 1, name, name) for name in sheets)
    targets = "".join(f'<Relationship Id="{name}" Target="worksheets/{name}.bin"/>' for name in sheets)
    strings = b"".join(_record(19, b"\0", text) for text in texts)
    return zipped(
        {
            "[Content_Types].xml": "<Types/>",
            "xl/workbook.bin": listed + _record(144) + _record(132),
            "xl/_rels/workbook.bin.rels": f"<Relationships>{targets}</Relationships>",
            "xl/sharedStrings.bin": _record(159, len(texts), len(texts)) + strings,
            **{f"xl/worksheets/{name}.bin": b"".join(records(cells)) for name, cells in sheets.items()},
        }
    )


def edited(book, part, edit):
    """A zipped workbook, with `edit` applied to the text of each part whose name has `part` in it."""
    with zipfile.ZipFile(io.BytesIO(book)) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    return zipped({name: edit(text) if part in name else text for name, text in parts.items()})


def _by_row(cells):
    rows = defaultdict(dict)
    for row, column in sorted(cells):
        rows[row][column] = cells[row, column]
    return rows.items()


def _record(kind, *fields):
    def packed(field):
        if isinstance(field, str):
            return struct.pack("<I", len(field)) + field.encode("utf-16-le")
        return struct.pack("<I", field) if isinstance(field, int) else field

    def varint(number):
        return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + varint(number >> 7)

    body = b"".join(map(packed, fields))
    return varint(kind) + varint(len(body)) + body
