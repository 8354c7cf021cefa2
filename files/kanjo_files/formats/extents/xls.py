"""The extents of an xls file's sheets, through xlrd, which holds a repeated text once and pads no row."""

import io
from itertools import compress, count

from kanjo_files.formats.budget import Budget
from kanjo_files.formats.extents.extent import Extent


def check(data: bytes, budget: Budget) -> None:
    import xlrd

    leniently = {"encoding_override": "latin-1", "ignore_workbook_corruption": True, "logfile": io.StringIO()}
    with xlrd.open_workbook(file_contents=data, on_demand=True, ragged_rows=True, **leniently) as book:
        for index in range(book.nsheets):
            sheet = book.sheet_by_index(index)
            extent = Extent(sheet.name)
            for row in range(sheet.nrows):
                for column in compress(count(), sheet.row_types(row)):
                    value = sheet.cell_value(row, column)
                    extent.add(row, column, len(value) if isinstance(value, str) else 0)
            extent.check(budget)
            book.unload_sheet(index)
