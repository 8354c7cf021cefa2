"""A small workbook is read in little memory, or refused at once with the cell to blame."""

import io
import random
import re

import pytest
from python_calamine import CalamineWorkbook

from kanjo_contracts.errors import InputError
from kanjo_files.formats import extents
from kanjo_files.formats.budget import Budget
from kanjo_files.formats.extents.extent import Extent
from kanjo_files.formats.source import Source
from kanjo_files.reading import read
from tests.capped import capped
from tests.reading.savers import pairs_of
from tests.reading.workbooks import EMPTY, edited, ods, ods_cell, ods_of, ods_row, xls, xlsb, xlsx

ROWS = [("a fine film", "pos"), ("a dull film", "neg")]
TABLE = {
    (row, column): text
    for row, texts in enumerate([("text", "label"), *ROWS])
    for column, text in enumerate(texts)
}
LAST_ROW = 1_048_575
STRAYS = {
    "A1048576": (LAST_ROW, 0),
    "Z1048576": (LAST_ROW, 25),
    "CQ1048576": (LAST_ROW, 94),
    "XFD1048576": (LAST_ROW, 16_383),
    "XFD100": (99, 16_383),
    "XFD2": (1, 16_383),
}


def pairs_in(book, **options):
    return capped(100, lambda: pairs_of(read(io.BytesIO(book), **options)))


@pytest.mark.parametrize("cell", STRAYS)
@pytest.mark.parametrize("saved", [xlsx, xlsb, ods])
def test_a_stray_cell_is_named(saved, cell):
    with pytest.raises(InputError, match=rf"a value in {cell}\b"):
        pairs_in(saved({"reviews": TABLE | {STRAYS[cell]: "x"}}))


def test_a_stray_cell_of_an_xls_file_is_named():
    with pytest.raises(InputError, match=r"\[reviews\] has a value in IV65536, far outside its table"):
        pairs_in(xls({"reviews": TABLE | {(65_535, 255): "x"}}))


def test_a_lone_cell_far_from_the_corner_is_named():
    with pytest.raises(InputError, match="a value in CQ1048576"):
        pairs_in(xlsx({"reviews": {STRAYS["CQ1048576"]: "x"}}))


@pytest.mark.parametrize(
    "respelt",
    [
        lambda xml: re.sub(r'<c (r="\w+") ([^>]*)>', r"<c \2 \1>", xml),
        lambda xml: xml.replace('"', "'").replace("><", ">\n<"),
        lambda xml: re.sub(r"<(/?)(?=\w)", r"<\1x:", xml).replace("xmlns=", "xmlns:x="),
        lambda xml: re.sub(r' r="[A-Z]\w+"', "", xml),
    ],
    ids=["attributes reordered", "single quotes", "a prefix", "no references"],
)
def test_cells_are_found_however_their_xml_is_spelt(respelt):
    assert pairs_in(edited(xlsx({"reviews": TABLE}), "sheet1", respelt)) == ROWS
    stray = {(LAST_ROW, column): EMPTY for column in range(25)} | {(LAST_ROW, 25): "x"}
    with pytest.raises(InputError, match="a value in Z1048576"):
        pairs_in(edited(xlsx({"reviews": TABLE | stray}), "sheet1", respelt))


@pytest.mark.parametrize("saved", [xlsx, xlsb, ods, xls])
def test_an_extent_is_what_calamine_reads(saved, monkeypatch):
    draw, measured = random.Random(0), []
    monkeypatch.setattr(Extent, "check", lambda extent, _: measured.append(extent))
    cells = {(draw.randrange(60), draw.randrange(60)): draw.choice(["a", "b", EMPTY]) for _ in range(80)}
    book = saved({"scattered": cells})
    extents.check(Source("book", book, Budget("book", len(book))), None)
    sheet = CalamineWorkbook.from_filelike(io.BytesIO(book)).get_sheet_by_index(0, load_merged_cells=False)
    rows = sheet.to_python(skip_empty_area=False)
    assert set(measured[-1].rows) == {number for number, row in enumerate(rows) if any(row)}
    assert set(measured[-1].columns) == {
        number for number, column in enumerate(zip(*rows, strict=True)) if any(column)
    }


@pytest.mark.parametrize("saved", [xlsx, xlsb, ods, xls])
def test_a_formatted_cell_with_no_value_changes_nothing(saved):
    corner = (65_535, 255) if saved is xls else STRAYS["XFD1048576"]
    assert pairs_in(saved({"reviews": TABLE | {corner: EMPTY}})) == ROWS


def test_a_false_dimension_changes_nothing():
    book = edited(xlsx({"reviews": TABLE}), "sheet1", lambda xml: xml.replace("A1:B3", "A1:XFD1048576"))
    assert pairs_in(book) == ROWS


@pytest.mark.parametrize("saved", [xlsx, xlsb])
def test_a_stray_cell_on_a_sheet_that_is_not_read_changes_nothing(saved):
    book = saved({"notes": {(0, 0): "see below", STRAYS["CQ1048576"]: "x"}, "reviews": TABLE})
    assert pairs_in(book, sheet="reviews") == ROWS
    with pytest.raises(InputError, match=r"\[notes\] has a value in CQ1048576"):
        pairs_in(book)


def test_a_stray_cell_on_a_hidden_sheet_changes_nothing():
    book = xlsx({"reviews": TABLE, "notes": {(0, 0): "see below", STRAYS["CQ1048576"]: "x"}})
    hidden = edited(book, "workbook", lambda xml: xml.replace('name="notes"', 'name="notes" state="hidden"'))
    assert pairs_in(hidden) == ROWS


def test_a_stray_cell_on_any_sheet_of_an_ods_file_is_named():
    book = ods({"notes": {(0, 0): "see below", STRAYS["CQ1048576"]: "x"}, "reviews": TABLE})
    with pytest.raises(InputError, match=r"\[notes\] has a value in CQ1048576"):
        pairs_in(book, sheet="reviews")


@pytest.mark.parametrize("saved", [xlsx, xlsb, xls])
def test_one_long_text_that_many_cells_share_is_refused(saved):
    text = "long " * 6_000
    book = saved({"reviews": {divmod(cell, 50): text for cell in range(10_000)}})
    with pytest.raises(InputError, match=r'more than 256 MB.* AX200 of its sheet "reviews"'):
        pairs_in(book)


@pytest.mark.parametrize(
    ("rows", "cell"),
    [
        (ods_row(ods_cell("x", 50), 1_000_000), "AX1000000"),
        (ods_row(ods_cell("x", 10**12), 10**12), "[A-Z]+1000000000000"),
        (ods_row(ods_cell('<text:s text:c="30000"/>'), 20_000), "A20000"),
    ],
    ids=["repeats", "endless repeats", "spaces"],
)
def test_what_an_ods_file_repeats_counts_towards_its_size(rows, cell):
    with pytest.raises(InputError, match=f"more than 256 MB.* by cell {cell} "):
        pairs_in(ods_of({"reviews": rows}))


def test_a_long_text_that_is_merged_down_many_rows_is_refused():
    book = xlsx({"reviews": TABLE | {(3, 0): "long " * 6_000, (50_000, 1): "pos"}})
    merge = '</sheetData><mergeCells><mergeCell ref="A4:A50001"/></mergeCells>'
    with pytest.raises(InputError, match="by cell A50001"):
        pairs_in(edited(book, "sheet1", lambda xml: xml.replace("</sheetData>", merge)))


def test_millions_of_empty_shared_strings_are_refused():
    more = "<si/>" * 6_000_000 + "</sst>"
    with pytest.raises(InputError, match="more than 256 MB"):
        pairs_in(
            edited(xlsx({"reviews": TABLE}), "xl/sharedStrings", lambda xml: xml.replace("</sst>", more))
        )


def test_a_wide_table_of_few_marks_is_not_taken_for_stray_cells():
    extent, budget = Extent("tags"), Budget("tags.xlsx", packed=100_000)
    for row in range(5_000):
        extent.add(row, row % 2_000, text_bytes=1)
    extent.check(budget)
    assert budget.spent > 5_000 * 2_000
