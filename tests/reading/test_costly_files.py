"""A small file is read in little memory, or refused at once."""

import gc
import gzip
import io
import json

import pyarrow
import pyarrow.parquet
import pytest

from kanjo_contracts import limits
from kanjo_contracts.errors import InputError
from kanjo_files.formats import encodings
from kanjo_files.reading import Intake, preview, read
from kanjo_files.tables import totals
from tests.capped import capped
from tests.reading.savers import json_lines, pairs_of, task, workbook, zipped

ROWS = 20_000
TOO_WIDE, TOO_LARGE = "over 2,000 columns", "too large once every row has all of its"


def parquet(**columns):
    stream = io.BytesIO()
    settings = {"compression": "zstd", "store_schema": False, "dictionary_pagesize_limit": 2**30}
    pyarrow.parquet.write_table(pyarrow.table(columns), stream, **settings)
    return stream.getvalue()


def answer_to(field):
    result = {"from_name": field, "value": {"choices": ["yes"]}}
    return {"data": {"text": "fine"}, "annotations": [{"result": [result]}]}


def names(count):
    return [f"c{number}" for number in range(count)]


COSTLY = {
    "a million columns.csv": (lambda: ",".join(names(1_000_000)), TOO_WIDE),
    "short rows.csv": (lambda: ",".join(["text", "label", *names(1_990)]) + "\nfine,pos" * ROWS, TOO_LARGE),
    "a long name.csv": (lambda: "text,label," + "x" * 100_000 + "\nfine,pos,1" * ROWS, TOO_LARGE),
    "a long name.parquet": (lambda: parquet(text=["a"] * ROWS, **{"x" * 30_000: [1] * ROWS}), TOO_LARGE),
    "keys.jsonl": (lambda: json_lines({"text": "fine", key: 1} for key in names(1_900) * 10), TOO_LARGE),
    "empty columns.json": (
        lambda: json.dumps({"text": dict.fromkeys(range(ROWS), "a")} | {key: {} for key in names(1_900)}),
        TOO_LARGE,
    ),
    "a long list.json": (lambda: json.dumps([["a"] * 1_000_000, ["b"]]), TOO_WIDE),
    "fields.json": (lambda: json.dumps(list(map(answer_to, names(5_000)))), TOO_WIDE),
    "nested.json": (lambda: '[{"text":' * 200_000, "nested more than 50 deep"),
}


@pytest.mark.parametrize("name", COSTLY)
def test_a_file_that_would_swell_is_refused(save, name):
    content, problem = COSTLY[name]
    path = save(name, content())
    with pytest.raises(InputError, match=problem):
        capped(120, lambda: list(read(path)))


def test_rows_with_a_few_of_many_keys_are_read():
    rows = [{"text": "fine", key: 1} for key in names(500) * 4]
    assert [row.keys() - {"label", "id"} for row in preview(Intake(rows))] == [row.keys() for row in rows]


@pytest.fixture
def small_floor(monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_FLOOR", 4 * 2**20)


@pytest.mark.usefixtures("small_floor")
@pytest.mark.parametrize(
    ("ending", "member"),
    [
        (".csv.gz", lambda: gzip.compress(b"text,label\n" + b"a" * 900_000 + b",pos\n")),
        (".xlsx", lambda: workbook(rows=[("text", "label"), *[("a" * 30_000, "pos")] * 30])),
    ],
)
def test_the_members_of_an_archive_share_its_limit(save, ending, member):
    def archive(count):
        return save("packed.zip", zipped(dict.fromkeys((name + ending for name in names(count)), member())))

    assert {row["label"] for row in read(archive(3))} == {"pos"}
    with pytest.raises(InputError, match=r"packed\.zip unpacks to more than 4 MB"):
        list(read(archive(6)))


def one_long_value():
    return pyarrow.DictionaryArray.from_arrays([0] * 1_000, ["a" * 900_000])


@pytest.mark.usefixtures("small_floor")
@pytest.mark.parametrize(
    "columns",
    [
        lambda: {"text": one_long_value()},
        lambda: {"text": ["a"], "x": pyarrow.ListArray.from_arrays([0, 2_000_000], pyarrow.nulls(2_000_000))},
        lambda: {"text": ["a"], "x": pyarrow.ListArray.from_arrays([0, 1_000], one_long_value())},
    ],
    ids=["one long value on every row", "a long list of nulls", "one long value throughout a list"],
)
def test_parquet_is_refused_before_it_has_swollen(save, columns):
    path = save("swelling.parquet", parquet(**columns()))

    def peak_when_refused():
        pool = pyarrow.proxy_memory_pool(pyarrow.default_memory_pool())
        pyarrow.set_memory_pool(pool)
        with pytest.raises(InputError, match="unpacks to more than 4 MB"):
            list(read(path))
        return pool.max_memory()

    assert capped(2_000, peak_when_refused) < 50 * 2**20


@pytest.mark.parametrize("empty", ["\n", ",\n"])
def test_a_million_empty_rows_change_nothing(save, empty):
    path = save("padded.csv", "text,label\nfine,pos\n" + empty * 1_000_000 + "dull,neg\n")
    assert capped(60, lambda: pairs_of(read(path))) == [("fine", "pos"), ("dull", "neg")]


def test_a_rating_with_endless_spaces_is_refused(save):
    path = save("stars.csv", f"text,rating\nfine,5{' ' * 200_000}x\n")
    with pytest.raises(InputError, match="is not a rating"):
        capped(60, lambda: list(read(path, ratings="1-2=neg,4-5=pos")))


def test_the_rows_around_many_possible_totals_are_summed_up_once(pairs, monkeypatch):
    summed_up, start = [], totals._Column.__init__
    monkeypatch.setattr(totals._Column, "__init__", lambda *given: summed_up.append(start(*given)))
    assert len(pairs("totals.csv", "text,label\n" + "Total,1\nfine,0\n" * 500)) == 1_000
    assert len(summed_up) == 1


def test_a_folder_in_utf_8_is_shown_to_chardet_many_files_at_a_time(pairs, monkeypatch):
    shown, likeliest = [], encodings.likeliest
    monkeypatch.setattr(encodings, "likeliest", lambda data: shown.append(data) or likeliest(data))
    files = {f"{label}/{number}.txt": "面白い本でした" for label in ("neg", "pos") for number in range(200)}
    assert set(pairs("reviews.zip", zipped(files))) == {("面白い本でした", "neg"), ("面白い本でした", "pos")}
    assert len(shown) < 5


@pytest.mark.parametrize("encoding", ["cp932", "euc-jp", "iso2022_jp", "utf-16", "utf-8-sig"])
@pytest.mark.parametrize("other", ["a dull book", "つまらない本でした"])
def test_one_file_of_a_folder_may_have_another_encoding(pairs, encoding, other):
    text = "とても面白い本でした。また読みたいと思います。"
    files = {"neg/1.txt": other, "pos/1.txt": text.encode(encoding)}
    assert pairs("reviews.zip", zipped(files)) == [(other, "neg"), (text, "pos")]


def test_label_studio_tasks_are_not_searched_again_and_again_for_garbage(save):
    path, passes = save("tasks.json", json.dumps([task("fine", ["pos"])] * 3_000)), []

    def collections():
        gc.set_threshold(700)
        gc.callbacks.append(lambda phase, _: passes.append(phase))
        next(iter(read(path).tables(read(path).options)))
        return passes.count("start")

    assert capped(200, collections) < 10
