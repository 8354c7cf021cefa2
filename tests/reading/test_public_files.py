"""Other people's files, as they saved them, with no option."""

import gzip
import html
import json

import pytest

from kanjo_contracts.read_options import ReadOptions
from kanjo_files.formats import delimited, dialect
from kanjo_files.formats.archives import opened
from kanjo_files.reading import read
from kanjo_files.tables.table import Table


@pytest.mark.parametrize(
    ("path", "rows", "labels", "format", "encoding"),
    [
        ("mr", 10_662, 2, "lines", "windows-1252"),
        ("webis-ja-books/train.review", 2_000, 2, "webis", "utf-8"),
        ("webis-ja-books/test.review", 1_999, 2, "webis", "utf-8"),
        ("livedoor.tar.xz", 7_367, 9, "folder", "utf-8"),
        ("saved-by-users/ja_sports_cp932.csv", 300, 32, "csv", "cp932"),
        ("saved-by-users/uci_imdb_labelled.txt", 1_000, 2, "tsv", "utf-8"),
        ("saved-by-users/banking77_test.csv", 3_080, 77, "csv", "utf-8"),
        ("saved-by-users/Restaurant_Reviews.xlsx", 1_000, 2, "xlsx", None),
        ("saved-by-users/doccano_example.utf16.csv", 3, 2, "csv", "utf-16"),
        ("saved-by-users/doccano_export_example.jsonl", 3, 2, "jsonl", "ascii"),
    ],
)
def test_each_file_gives_its_published_figures(shared, report, path, rows, labels, format, encoding):
    found = report(shared / "files" / path)
    assert (found["rows"], len(found["labels"]), found["unlabelled"]) == (rows, labels, 0)
    assert (found["sources"][0]["format"], found["sources"][0]["encoding"]) == (format, encoding)


def test_a_file_per_label_gives_both_counts(shared, report):
    stem = shared / "files/mr/rt-polarity"
    assert report(f"+1={stem}.pos", f"-1={stem}.neg")["labels"] == {"+1": 5_331, "-1": 5_331}


def test_a_spreadsheets_numbers_are_whole_labels(shared, report):
    assert report(shared / "files/saved-by-users/Restaurant_Reviews.xlsx")["labels"] == {"1": 500, "0": 500}


def test_the_headerless_japanese_file_keeps_its_rare_labels(shared, report):
    counts = report(shared / "files/saved-by-users/ja_sports_cp932.csv")["labels"]
    assert list(counts.values()).count(1) == 18


def test_fasttexts_cooking_file_has_several_labels_a_row(shared, report):
    found = report(shared / "files/saved-by-users/fasttext_cooking.valid")
    assert found["label_sets"] == {"none": 0, "one": 749, "several": 2_251}


@pytest.mark.parametrize(
    ("file", "corpus", "label_length"),
    [
        ("webis-ja-books/test.review", "webis-ja-books", 3),
        ("saved-by-users/banking77_test.csv", "banking77", 99),
    ],
)
def test_a_file_holds_the_rows_of_the_corpus_made_from_it(shared, file, corpus, label_length):
    def comparable(rows):
        return sorted(
            ("".join(html.unescape(row["text"]).split()), row["label"][:label_length]) for row in rows
        )

    with gzip.open(shared / "corpora" / corpus / "test.jsonl.gz") as lines:
        assert comparable(read(shared / "files" / file)) == comparable(map(json.loads, lines))


def test_the_table_reader_returns_csv_spectrums_cells(shared):
    paths = sorted((shared / "files/csv-spectrum/csvs").iterdir())
    assert len(paths) == 11
    for path in paths:
        data = path.read_bytes()
        if "crlf" in path.name:
            # Copies of the suite made through git have lost their CRs.
            data = data.replace(b"\r\n", b"\n").replace(b"\n", b"\r\n")
        source = opened(path.name, data, None, None)
        found = dialect.sniff(source.head, ReadOptions()).dialect
        parts = delimited.rows(Table(path.name, "csv"), source, found)
        names, *rows = (row for part, _ in parts for row in part)
        cells = json.loads((path.parent.parent / "json" / f"{path.stem}.json").read_bytes())
        assert [dict(zip(names, row, strict=True)) for row in rows] == cells, path.name
