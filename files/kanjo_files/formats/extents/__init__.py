"""Measure a workbook's sheets before calamine reads them.

calamine holds a sheet as a full rectangle, with a copy of its text in each cell, and ends the process if
memory runs out. A workbook stores only the cells that are filled, and a repeated text once. So a few
kilobytes can stand for gigabytes.
"""

import io
import zipfile

from kanjo_files.formats.extents import ods, xls, xlsb, xlsx
from kanjo_files.formats.extents.package import Package
from kanjo_files.formats.source import Source


def check(source: Source, sheet: str | None) -> None:
    """Refuse a workbook that would take too much memory, if this sheet is read or else every visible one."""
    budget = source.budget
    # calamine reads every sheet of an xls or ods file as it opens it.
    if not source.data.startswith(b"PK"):
        xls.check(source.data, budget)
        return
    with zipfile.ZipFile(io.BytesIO(source.data)) as archive:
        budget.check(sum(part.file_size for part in archive.infolist()))
        package = Package(archive)
        ods.check(package.read("content.xml"), budget)
        for book in package.workbooks():
            (xlsb if book.endswith(".bin") else xlsx).check(package, book, sheet, budget)
