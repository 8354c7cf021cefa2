"""The same rows, however they were saved."""

import csv
import io
from pathlib import Path

import pandas
import polars
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kanjo_files.reading import Intake, preview, read
from tests.reading import savers
from tests.reading.savers import pairs_of

EXAMPLES = Path(__file__).parents[2] / "examples"
SAVERS = savers.GENERAL | savers.BY_LABEL | savers.ONE_LINE | savers.BY_CONTENT

pieces = st.sampled_from([*"abcXY09 ,;|\t\n\"'\\=#<&[{é良いｻ😡\u2028\x85", "NA", '""', "text", ", "])
texts = st.lists(pieces, min_size=1, max_size=12).map("".join).map(str.strip).filter(bool)
# A quoted cell with both a tab and a line break can spell two rows of unquoted TSV.
texts = texts.filter(lambda text: not {"\t", "\n"} <= set(text))
labels = st.sampled_from(["pos", "neg", "+1", "007", "NA", "null", "良い", "it's", "1.50"])
tables = st.lists(st.tuples(texts, labels), min_size=1, max_size=8)


def reread(name, rows):
    content = SAVERS[name](rows)
    stream = io.BytesIO(content if isinstance(content, bytes) else content.encode())
    stream.name = name
    return pairs_of(read(stream))


def expected(name, rows):
    return sorted(rows, key=lambda row: row[1] + "/") if name in savers.BY_LABEL else rows


@pytest.fixture(params=["reviews_en.csv", "reviews_ja.csv"])
def example(request):
    with (EXAMPLES / request.param).open(encoding="utf-8", newline="") as file:
        return [(" ".join(row["text"].split()), row["label"]) for row in csv.DictReader(file)]


@pytest.mark.parametrize("name", SAVERS)
def test_the_examples_read_the_same_however_they_are_saved(example, name):
    assert reread(name, example) == expected(name, example)


@pytest.mark.parametrize("name", savers.GENERAL | savers.BY_LABEL)
@settings(max_examples=20)
@given(rows=tables)
def test_random_tables_survive_every_format(name, rows):
    if name in savers.BY_LABEL:
        rows = [*rows, ("A lone folder is taken for the archive's own.", "other")]
    assert reread(name, rows) == expected(name, rows)


@pytest.mark.parametrize("name", savers.ONE_LINE)
@given(rows=tables)
def test_random_one_line_texts_survive_the_line_formats(name, rows):
    rows = [(" ".join(text.split()) + ".", label) for text, label in rows]
    assert reread(name, rows) == rows


@pytest.mark.parametrize(
    ("file", "encoding"),
    [("reviews_ja.csv", "cp932"), ("reviews_ja.csv", "euc-jp"), ("reviews_en.csv", "cp1252")],
)
def test_the_examples_read_the_same_in_legacy_encodings(save, file, encoding):
    data = (EXAMPLES / file).read_text("utf-8").encode(encoding, "ignore")
    rows = csv.DictReader(io.StringIO(data.decode(encoding)))
    assert list(read(save(file, data))) == [row | {"text": row["text"].strip()} for row in rows]


def test_the_examples_read_the_same_from_a_file_or_folder_per_label(example, save, tmp_path):
    by_label = sorted(example, key=lambda row: row[1])
    files = {
        label: save(f"files/{label}.txt", "".join(f"{text}\n" for text, own in example if own == label))
        for label in ("negative", "positive")
    }
    for name, text in savers.by_folder(example).items():
        save(name, text)
    assert pairs_of(read(*(f"{label}={path}" for label, path in files.items()))) == by_label
    assert pairs_of(read(tmp_path / "files")) == by_label
    assert pairs_of(read(tmp_path / "top")) == by_label


def test_the_examples_read_the_same_from_standard_input(example, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(savers.plain_csv(example))))
    assert pairs_of(read("-")) == example


@pytest.mark.parametrize("container", [list, iter, pandas.DataFrame, polars.DataFrame])
@given(rows=tables)
def test_random_tables_survive_frames_and_dicts(container, rows):
    assert pairs_of(preview(Intake(container(savers.records(rows))))) == rows


@pytest.mark.parametrize(
    "name",
    [
        "comma.csv",
        "unquoted.tsv",
        "lines.jsonl",
        "headerless.csv",
        "prefixed.txt",
        "table.parquet",
        "headed-pairs.json",
    ],
)
def test_a_long_file_sorted_by_label_loses_no_row_between_blocks(name):
    rows = [(f'review "{number}" of many', "neg" if number < 12_000 else "pos") for number in range(20_001)]
    assert reread(name, rows) == rows
