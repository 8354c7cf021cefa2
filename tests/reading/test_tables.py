"""Untidy tables: what is read, and what is refused with its line."""

import datetime
import io
import zipfile

import openpyxl
import pytest

import kanjo
from kanjo_contracts.errors import InputError
from kanjo_files.reading import read
from tests.reading.savers import workbook, zipped

ROWS = [("I loved it", "pos"), ("Dull, and long", "neg")]
BODY = 'I loved it,pos\n"Dull, and long",neg\n'


@pytest.mark.parametrize(
    "content",
    [
        f"\ufefftext,label\n{BODY}",
        f" TEXT , Label \n{BODY}",
        f"# Exported, at last\n# by the shop\ntext,label\n{BODY}",
        f"Reviews,May\ntext,label\n{BODY}",
        f"Details,\ntext,label\n{BODY}",
        f"Survey of May\n\n{BODY}",
        f"text,label\n\n,\n   \n{BODY},\n\n",
        f"text,label\n{BODY}Total,2\n",
        f"text,label,\n{BODY}",
        'text,label\nI loved it,pos,,\r\n"Dull, and long",neg',
        'text, label\nI loved it, pos\n "Dull, and long", neg\n',
        'text,label\nI loved it,pos\n\ufefftext,label\n"Dull, and long",neg\n',
        "I loved it;pos\nDull, and long;neg\n",
        "text,label\nI\xa0loved\xa0it,pos\u3000\n'Dull, and long',neg\u200b\n",
    ],
)
def test_an_untidy_table_gives_the_rows_of_a_clean_one(pairs, content):
    assert pairs("a.csv", content) == ROWS


@pytest.mark.parametrize(
    ("header", "cells", "total"),
    [
        ("a,b,c", ["1,1,0", "0,0,0", "1,0,1", "0,1,0"], "2,2,1"),
        ("a,b,c", ["1,1,0", "0,0,1", "1,0,0", "0,1,0"], "2,2,1"),
        ("label", ["1", "0", "1", "1"], "3"),
        ("label", ["5", "3", "2", "5"], "3.75"),
    ],
)
def test_a_text_that_says_total_is_a_row_and_the_total_below_is_not(tmp_path, header, cells, total):
    texts = ["売上が増えた", "合計", "利益が減った", "費用は横ばい"]
    lines = [f"text,{header}", *map(",".join, zip(texts, cells, strict=True)), f"合計,{total}"]
    (path := tmp_path / "a.csv").write_text("\n".join(lines))
    assert [row["text"] for row in kanjo.read(path, label=header.split(","))] == texts


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('text,label\ngood,pos\n"bad,neg\nfine,pos\n', "line 3: a quote that opens a cell"),
        ('text,label\n"two\nlines",pos\n"bad,neg\n"fine, really",pos\n', "line 4: a quote that opens a cell"),
        ("text,label\ngood,pos\nbad, and long,neg\n", "line 3: this row has 3 cells, and the table has 2"),
        ("text,label,note\ngood,pos,\nbad, and long,neg,\n", "line 3: this row has 4 cells"),
        ("good,pos\nfine,pos\nbad, and long,neg\n", "line 3: this row has 3 cells"),
        ("id,text,label\n0,a,b\n1,a,b\n2,bad\nand long,neg\n", "line 5: this is the rest of the line above"),
        ("text,label\n", "a.csv has no rows"),
        ("", "a.csv has no rows"),
        ("\n \n", "a.csv has no rows"),
        (f"```csv\n{BODY}```\n", "code fence"),
        ("<html><table><tr><td>good</td></tr></table></html>", "is not Webis XML"),
        (bytes(range(256)), "does not look like text"),
    ],
)
def test_a_broken_table_is_refused_with_the_cause(pairs, content, message):
    with pytest.raises(InputError, match=message):
        pairs("a.csv", content)


def test_an_error_far_down_names_its_line(pairs):
    with pytest.raises(InputError, match="line 24002: "):
        pairs("a.csv", "text,label\n" + '"a\nb",pos\n' * 12_000 + '"open,neg\n')


def test_a_field_of_200_000_characters_is_read_whole(pairs):
    assert pairs("a.csv", f"text,label\n{'x' * 200_000},pos\n") == [("x" * 200_000, "pos")]


@pytest.mark.parametrize("value", ["NA", "null", "007", "+1", "None", "1e3", "1.50", "TRUE"])
def test_values_stay_as_typed(save, value):
    path = save("a.csv", f"id,text,label,note\n{value},{value},{value},{value}\n")
    assert list(read(path)) == [dict.fromkeys(["text", "label", "id", "note"], value)]


def test_stray_quotes_in_tab_separated_lines_swallow_nothing(pairs):
    content = '"Loved it\t1\nDull\t0\nNot yet rated\nIt is 5"\t1\n'
    assert pairs("a.txt", content + "Fine\t1\n" * 3)[:4] == [
        ('"Loved it', "1"),
        ("Dull", "0"),
        ("Not yet rated", None),
        ('It is 5"', "1"),
    ]


def test_apostrophes_at_the_edges_of_texts_are_not_quotes(pairs):
    assert len(pairs("a.csv", "text,label\n'Tis dull,neg\nunrated\nfor the kids',pos\n")) == 3
    assert pairs("a.csv", "text,label\n'Great',pos\nbad,neg\nfine,pos\n")[0] == ("'Great'", "pos")


def test_decomposed_accents_are_composed_and_nothing_else_is(pairs):
    assert pairs("a.csv", "text,label\ncafe\u0301 ハ\u3099グ \ufa10,pos\n") == [("café バグ \ufa10", "pos")]


def test_spreadsheet_cells_read_as_they_are_shown(save):
    rows = [("id", "text", "label", "day"), (1, 42, 1.0, datetime.date(2024, 1, 31)), (2, "fine", "1", None)]
    assert list(read(save("a.xlsx", workbook(data=rows)))) == [
        {"id": "1", "text": "42", "label": "1", "day": "2024-01-31"},
        {"id": "2", "text": "fine", "label": "1", "day": ""},
    ]


def test_long_numeric_ids_keep_their_digits(save):
    book = workbook(data=[("Order ID", "text"), (1.2e18, "good"), (71, "bad"), (72, "fine")])
    with zipfile.ZipFile(io.BytesIO(book)) as parts:
        files = {
            name: parts.read(name).replace(b"<v>7", b"<v>123456789012345678") for name in parts.namelist()
        }
    ids = [row["id"] for row in read(save("a.xlsx", zipped(files)))]
    assert ids == ["1200000000000000000", "1234567890123456781", "1234567890123456782"]


def test_a_merged_label_belongs_to_each_of_its_rows(save):
    path = save("a.xlsx", workbook(data=[("text", "label"), ("good", "pos"), ("fine",), ("bad", "neg")]))
    book = openpyxl.load_workbook(path)
    book.active.merge_cells("B2:B3")
    book.save(path)
    assert [row["label"] for row in read(path)] == ["pos", "pos", "neg"]


def test_a_workbook_with_two_tables_asks_for_the_sheet(pairs):
    content = workbook(train=[("text", "label"), ROWS[0]], test=[("text", "label"), ROWS[1]])
    with pytest.raises(InputError, match=r"Its sheets are: train, test\. Choose one with --sheet"):
        pairs("a.xlsx", content)
    assert pairs("a.xlsx", content, sheet="test") == ROWS[1:]
