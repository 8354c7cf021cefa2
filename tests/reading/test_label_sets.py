"""Sets of labels, in every way that people save them."""

import json
from collections import Counter

import pandas
import polars
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from kanjo_contracts.errors import InputError
from kanjo_files.reading import Intake, describe, preview, read
from tests.processes import EXAMPLES
from tests.reading.savers import json_lines, pairs_of, plain_csv, table, task, workbook, zipped

TAGS = ["billing", "bug", "price", "配送"]
# Each label stands alone once, and two stand together.
START = [*([tag] for tag in TAGS), TAGS[:2]]


def records(rows):
    return [{"text": text, "labels": labels} for text, labels in rows]


def cells(write):
    return lambda rows: plain_csv([(text, write(labels)) for text, labels in rows])


def marks(rows, yes, no):
    return [("text", *TAGS), *((text, *(yes if tag in own else no for tag in TAGS)) for text, own in rows)]


SAY_NONE = {
    "lists.jsonl": lambda rows: json_lines(records(rows)),
    "lists.parquet": lambda rows: pandas.DataFrame(records(rows)).to_parquet(),
    "python.csv": cells(repr),
    "json.csv": cells(json.dumps),
    "brackets.csv": cells(lambda labels: f"[{', '.join(labels)}]"),
    "ones.csv": lambda rows: table(marks(rows, 1, 0)),
    "circles.csv": lambda rows: table(marks(rows, "○", "x")),
    "booleans.xlsx": lambda rows: workbook(data=marks(rows, True, False)),
    "spacy.jsonl": lambda rows: json_lines(
        {"text": text, "cats": {tag: float(tag in own) for tag in TAGS}} for text, own in rows
    ),
    "prodigy.jsonl": lambda rows: json_lines(
        {"text": text, "accept": own, "answer": "accept"} for text, own in rows
    ),
    "label-studio.json": lambda rows: json.dumps([task(text, own) for text, own in rows]),
}
LEAVE_BLANK = {
    **{f"joined{n}.csv": cells(joiner.join) for n, joiner in enumerate([";", ", ", "|", "、", "#", "\n"])},
    "ticks.csv": lambda rows: table(marks(rows, "x", "")),
    "numbered.csv": lambda rows: table(
        [("text", "label1", "label2", "label3"), *((text, *own, "", "", "")[:4] for text, own in rows)]
    ),
    "fasttext.txt": lambda rows: "".join(
        "".join(f"__label__{tag} " for tag in own) + f"{text}\n" for text, own in rows
    ),
    "doccano.jsonl": lambda rows: json_lines(
        {"text": text, "label": own, "Comments": []} for text, own in rows
    ),
}


def numbered(sets):
    return [(f"this is ticket {number}", sorted(own)) for number, own in enumerate(sets)]


@pytest.mark.parametrize("name", SAY_NONE | LEAVE_BLANK)
@settings(max_examples=5, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(sets=st.lists(st.sets(st.sampled_from(TAGS), max_size=3), max_size=20))
def test_sets_are_read_as_they_were_saved(save, name, sets):
    rows = numbered([*START, *sets])
    needs_option = name in LEAVE_BLANK and not all(sets)
    intake = Intake(
        read(save(name, (SAY_NONE | LEAVE_BLANK)[name](rows))), blank="none" if needs_option else None
    )
    assert pairs_of(preview(intake)) == rows
    assert intake.label_counts == Counter(tag for _, own in rows for tag in own)
    assert intake.labelled_rows == len(rows)


@pytest.mark.parametrize("name", LEAVE_BLANK)
@pytest.mark.parametrize("labelled", [None, True])
def test_a_blank_that_may_mean_none_is_asked_about(pairs, name, labelled):
    content = LEAVE_BLANK[name](numbered([*START, []]))
    with pytest.raises(InputError, match=r"line \d: .* --blank none .* --blank unlabelled"):
        pairs(name, content, labelled=labelled)
    assert pairs(name, content, labelled=labelled, blank="none")[-1][1] == []
    assert pairs(name, content, blank="unlabelled")[-1][1] is None


@pytest.mark.parametrize("content", ["text,tags\nx,a;b\ny,[]\nz,\n", "text,a,b,c\nx,1,1,0\ny,0,0,0\nz,,,\n"])
def test_a_blank_is_unlabelled_beside_another_way_to_say_none(pairs, content):
    assert pairs("a.csv", content, text="text") == [("x", ["a", "b"]), ("y", []), ("z", None)]


@pytest.mark.parametrize("container", [list, pandas.DataFrame, polars.DataFrame])
def test_a_programs_labels_are_sets_even_if_no_row_has_two(container):
    rows = [("x", ["a"]), ("y", None), ("z", ["b"])]
    assert pairs_of(preview(Intake(container(records(rows))))) == rows


def test_a_file_that_only_wraps_single_labels_in_lists_is_single_label(pairs):
    assert pairs("a.jsonl", json_lines(records([("x", ["a"]), ("y", ["b"])]))) == [("x", "a"), ("y", "b")]


def test_two_columns_of_marks_are_asked_about(pairs):
    content = "text,spam,urgent\n" + "a long text,1,0\nanother text,1,1\na third one,0,0\n" * 2
    with pytest.raises(InputError, match="--label spam --label urgent"):
        pairs("a.csv", content)
    assert pairs("a.csv", content, label=["spam", "urgent"])[1][1] == ["spam", "urgent"]
    with pytest.raises(InputError, match=r'line 8: "maybe" in the column "urgent" is neither'):
        pairs("a.csv", content + "x,1,maybe\n", label=["spam", "urgent"])


def test_annotators_who_disagree_make_a_set_only_on_request(pairs):
    members = {"ann": "a#b", "bo": "a"}
    content = zipped({f"{name}.csv": f"id,text,label\n1,x,{own}\n2,y,b\n" for name, own in members.items()})
    with pytest.raises(InputError, match="annotators disagree"):
        pairs("a.zip", content)
    assert pairs("a.zip", content, multi_label=True) == [("x", ["a", "b"]), ("y", ["b"])]


def test_the_limit_counts_labels_and_not_their_sets(report, save):
    sets = [f"t{a};t{b}" for a in range(150) for b in range(a)]
    assert len(report(save("a.csv", plain_csv([("x", cell) for cell in sets])))["labels"]) == 150


def test_a_column_of_ids_is_not_taken_for_labels_unasked(pairs):
    content = "text,class\n" + "".join(f"x,c{n}\n" for n in range(2_001))
    with pytest.raises(InputError, match="as ids would"):
        pairs("a.csv", content)
    assert len(pairs("a.csv", content, label="class")) == 2_001


def test_the_report_respells_and_compares_sets():
    intake = Intake(records([("x", ["a", "b"]), ("x", ["B", "a"]), ("y", ["b"]), ("y", []), ("z", None)]))
    list(intake.batches())
    assert describe(intake.report)[1:] == [
        "2 labels: b (3 rows), a (2 rows).",
        "Multi-label: 2 rows with several labels, 1 with one and 1 with none.",
        "Not labelled yet: 1 row.",
        "Respelled: B as b.",
        "Kept 2 rows whose text repeats an earlier one.",
        "Different labels on 1 repeated text: see the data, row 3 and the data, row 4.",
    ]


def test_the_example_needs_no_option(report):
    found = report(EXAMPLES / "tickets_en.csv", labelled=True)
    assert (len(found["labels"]), found["skipped"]) == (7, 0)
    assert all(found["label_sets"].values())


@pytest.mark.parametrize("dtype", ["Int64", "boolean", "float"])
def test_a_frames_columns_of_marks_may_have_missing_values(dtype):
    marks = {"a": [1, 0, None, 1], "b": [0, 0, None, None], "c": [1, 0, None, 0]}
    frame = pandas.DataFrame(marks, dtype=dtype).assign(text=list("wxyz"))
    rows = preview(Intake(frame, label=list(marks)))
    assert [row["labels"] for row in rows] == [["a", "c"], [], None, ["a"]]
