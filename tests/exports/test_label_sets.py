"""A multi-label dataset through appends, updates and corrections, and back out as the user's table."""

import io
import json

import pytest

import kanjo
from kanjo_cli.commands.review import _pairs_in
from kanjo_files import writing
from kanjo_files.originals import restoring
from kanjo_files.writing.sheet import Sheet
from kanjo_schema.store.data import datasets
from tests.processes import EXAMPLES


def file(content, **options):
    return kanjo.read(io.BytesIO(content.encode()), format="csv", **options)


def stored(k, dataset):
    rows = k.sql(
        "SELECT label FROM documents WHERE dataset_id = ? ORDER BY position", [k.dataset(dataset).id]
    )
    return [row["label"] and json.loads(row["label"]) for row in rows]


def own_table(k, name):
    layout = k.service.layout(name)
    (batch,) = datasets.read_batches(k.service.database, k.dataset(name))
    rows = zip(*restoring.columns(layout, batch, layout.columns).values(), strict=True)
    stream = io.BytesIO()
    writing.write(
        Sheet.of(layout.columns, [dict(zip(layout.columns, row, strict=True)) for row in rows]), stream, "csv"
    )
    return stream.getvalue().decode("utf-8-sig").replace("\r", "")


def test_sets_are_appended_updated_and_corrected(k, name):
    k.add_dataset(
        name, [{"id": n, "text": "x", "labels": own} for n, own in enumerate([["a", "b"], [], None])]
    )
    k.add_dataset(name, file("id,text,label\n3,y,A\n4,y,b;c\n"), append=True)
    k.add_dataset(name, [{"id": 0, "text": "x", "labels": ["b", "a"]}, {"id": 1, "text": "x"}], update=True)
    assert (k.dataset(name).report["unchanged"], k.dataset(name).labelled_rows) == (1, 3)
    result = k.correct(name, {0: "c; B", 1: [], 2: "a", 3: None, 4: ["c", "b"]}).result()
    assert stored(k, name) == [["b", "c"], [], ["a"], None, ["b", "c"]]
    assert (result.corrected, result.labelled_rows, result.multi_label) == (4, 4, True)
    assert result.label_counts == {"b": 2, "c": 2, "a": 1}


def test_the_last_row_can_make_sets_of_all_before_it(k, name):
    early = [{"text": "x", "label": own} for own in ("a", "A", "a", [], None)] * 2_001
    dataset = k.add_dataset(name, iter([*early, {"text": "y", "label": "a;b"}]))
    assert stored(k, name) == [["a"], ["a"], ["a"], [], None] * 2_001 + [["a", "b"]]
    assert (dataset.label_counts, dataset.labelled_rows) == ({"a": 6_004, "b": 1}, 8_005)


@pytest.mark.parametrize(("last", "first"), [("a;b", {"labels": []}), ("b", {"label": None})])
def test_an_empty_list_waits_for_the_last_row_even_where_labels_are_needed(last, first):
    rows = list(file("text,label\nx,[]\nx,\n" + "x,a\n" * 10_000 + f"y,{last}\n", labelled=True))
    assert (len(rows), rows[0]) == (10_002, {"text": "x", "id": None, **first})


def test_a_saved_abstention_is_read_back_as_unlabelled(embedded, name, tmp_path):
    embedded.add_dataset(name, kanjo.read(EXAMPLES / "tickets_en.csv"))
    embedded.train(name).result()
    job = embedded.predict(name, ["I was charged twice", "Thanks, all is well now", "すぐ壊れた"])
    expected = [["billing"], [], None]
    assert job.result().to_pandas()["labels"].tolist() == expected
    for format in ("csv", "tsv", "xlsx", "jsonl"):
        job.predictions().save(path := tmp_path / f"out.{format}")
        assert [row["labels"] for row in kanjo.read(path)] == expected, format


def test_a_single_label_dataset_refuses_sets_and_an_unlabelled_one_takes_them(embedded, name):
    embedded.add_dataset(name, [{"text": "x", "label": "a"}])
    assert not embedded.add_dataset(name, [{"text": "y", "labels": ["b"]}], append=True).multi_label
    with pytest.raises(kanjo.InputError, match="afresh with --multi-label"):
        embedded.add_dataset(name, [{"text": "z", "labels": ["a", "b"]}], append=True)
    embedded.add_dataset(name, ["x"])
    job = embedded.submit(
        {"kind": "add_dataset", "name": name, "rows": [{"text": "y", "labels": []}], "append": True}
    )
    assert job.result().multi_label


@pytest.mark.parametrize(
    ("header", "before", "after", "blank"),
    [
        ("tags", ["b; A", "a", "[]", "a"], ["b; A", "a; c", "b", "[]"], None),
        ("tags", ["b|a", "a", "", "a"], ["b|a", "a|c", "b", ""], "none"),
        ("tags", ["['b';'a']", "['a']", "[]", "['a']"], ["['b';'a']", "['a';'c']", "['b']", "[]"], None),
        ("a,b,c", ["1,yes,0", "1,0,0", "0,0,0", "1,0,1"], ["1,yes,0", "1,0,1", "0,1,0", "0,0,0"], None),
        ("a,b,c", ["x,x,", "x,,", ",,", ",,x"], ["x,x,", "x,,x", ",x,", ",,"], "none"),
        ("label1,label2", ["b,a", "a,", ",", "c,"], ["b,a", "a,c", "b,", ","], "none"),
    ],
)
def test_corrected_sets_come_back_in_the_tables_own_notation(
    embedded, name, tmp_path, header, before, after, blank
):
    def table(cells):
        return f"id,text,{header}\n" + "".join(f"{n},text {n},{own}\n" for n, own in enumerate(cells))

    embedded.add_dataset(name, file(table(before), blank=blank))
    assert own_table(embedded, name) == table(before)
    embedded.correct(name, {1: ["c", "a"], 2: "b", 3: []}, new_labels=True).result()
    assert own_table(embedded, name) == table(after)
    (path := tmp_path / "checked.csv").write_text(table(after))
    corrections = _pairs_in(str(path), "id", {"label": None, "blank": blank}, embedded, name)
    assert [own for _, own in corrections] == stored(embedded, name) == [["a", "b"], ["a", "c"], ["b"], []]


def test_a_new_label_gets_a_column_of_marks(embedded, name):
    embedded.add_dataset(name, file("text,a,b\nx,1,0\ny,0,1\n", label=["a", "b"]))
    embedded.add_dataset(name, [{"text": "z", "labels": ["a", "new"]}], append=True)
    assert own_table(embedded, name) == "text,a,b,new\nx,1,0,0\ny,0,1,0\nz,1,0,1\n"


@pytest.mark.parametrize("format", ["csv", "tsv", "xlsx", "jsonl"])
def test_predicted_labels_read_back_as_the_same_sets(tmp_path, format):
    sets = [["=1+1", "[UI] slow", "a, b", 'say "yes"'], [], ["back\\slash", "請求;料金"], ["a;b"]]
    rows = [{"text": "x", "label": own[0] if own else None, "labels": own} for own in sets]
    with (path := tmp_path / f"out.{format}").open("wb") as stream:
        writing.write(Sheet.of(list(rows[0]), rows), stream, format)
    assert [row["labels"] for row in kanjo.read(path)] == sets
