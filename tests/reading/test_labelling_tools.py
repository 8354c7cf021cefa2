"""The exports of Prodigy, spaCy, Label Studio and doccano."""

import json

import pytest

from kanjo_contracts.errors import InputError
from kanjo_files.reading import Intake, preview, read
from tests.reading.savers import json_lines, table, task, zipped

VERDICTS = [
    {"text": text, "label": "SPAM", "answer": answer}
    for text, answer in [("win now", "accept"), ("see you", "reject"), ("???", "ignore")]
]


def test_prodigys_label_counts_only_where_it_was_accepted(save, pairs, report):
    content = json_lines(VERDICTS)
    assert pairs("a.jsonl", content) == [("win now", "SPAM")]
    assert report(save("a.jsonl", content))["skipped"] == 2
    assert [row["text"] for row in preview(Intake(VERDICTS))] == ["win now"]
    assert len(pairs("a.jsonl", content, labelled=False)) == 3
    assert pairs("a.jsonl", content, label="answer") == [("win now", "accept"), ("see you", "reject")]


def test_prodigys_choices_are_the_labels(pairs):
    rows = [("x", ["A"], "accept"), ("y", ["A", "B"], "reject"), ("z", [], "accept")]
    content = json_lines({"text": text, "accept": chosen, "answer": answer} for text, chosen, answer in rows)
    assert pairs("a.jsonl", content) == [("x", "A"), ("z", None)]


def test_an_ordinary_answer_column_skips_nothing(pairs):
    assert len(pairs("a.csv", "text,label,answer\nx,a,reject\ny,b,call back\n")) == 2


def test_spacys_cats_are_the_labels_that_hold(pairs):
    def cats(*rows):
        return json_lines({"text": "x", "cats": {"A": a, "B": b}, "topic": "t"} for a, b in rows)

    assert [label for _, label in pairs("a.jsonl", cats((0.1, 0.9), (True, False), (0, 0)))] == [
        "B",
        "A",
        None,
    ]
    assert [labels for _, labels in pairs("a.jsonl", cats((1, 0), (1, 1), (0, 0)))] == [["A"], ["A", "B"], []]


def test_label_studio_labels_are_what_people_chose(pairs):
    cancelled, unseen = task("skipped", ["a"]), task("unseen")
    cancelled["annotations"][0]["was_cancelled"] = True
    unseen["predictions"] = task("", ["b"])["annotations"]
    content = json.dumps([task("done", ["a"], ["a"]), cancelled, unseen])
    assert pairs("a.json", content) == [("done", "a"), ("skipped", None), ("unseen", None)]
    with pytest.raises(InputError, match=r"record 1: this row has several labels \(a, b\)"):
        pairs("a.json", json.dumps([task("disputed", ["a"], ["b"])]))


def test_a_label_studio_project_with_several_fields_asks_for_one(pairs):
    values = {
        "sentiment": {"choices": ["pos"]},
        "area": {"taxonomy": [["Hotel", "Room"]]},
        "stars": {"rating": 4},
        "entity": {"start": 0, "end": 2, "choices": ["x"]},
    }
    result = [{"from_name": field, "value": value} for field, value in values.items()]
    content = json.dumps([{"data": {"text": "fine", "area": "old"}, "annotations": [{"result": result}]}])
    with pytest.raises(InputError, match=r"could be the label: sentiment, area, stars\. .* --label"):
        pairs("a.json", content)
    chosen = [pairs("a.json", content, label=field)[0][1] for field in ("sentiment", "area", "stars")]
    assert chosen == ["pos", "Hotel > Room", "4"]
    assert pairs("a.json", content, label="stars", ratings="4-5=high") == [("fine", "high")]


TEXTS = ["kind, quick staff", "a cold room", "not seen yet"]
DOCCANO = {
    "jsonl": lambda rows: json_lines(
        {"id": id, "text": TEXTS[id], "label": [label] * bool(label), "Comments": []} for id, label in rows
    ),
    "csv": lambda rows: table([("id", "text", "label"), *((id, TEXTS[id], label) for id, label in rows)]),
    "txt": lambda rows: table(
        [f"__label__{label} {TEXTS[id]} __comment__check this" if label else f" {TEXTS[id]} "]
        for id, label in rows
    ),
}


def members(suffix, **labels):
    return zipped({f"{member}.{suffix}": DOCCANO[suffix](enumerate(labels[member])) for member in labels})


@pytest.mark.parametrize("suffix", DOCCANO)
def test_doccanos_members_give_each_row_once(pairs, suffix):
    content = members(suffix, admin=["", "", ""], ann=["pos", "", ""], bo=["pos", "neg", ""])
    assert pairs("a.zip", content) == list(zip(TEXTS, ["pos", "neg", None], strict=True))
    assert pairs("a.zip", content, labelled=False) == [(text, None) for text in TEXTS]
    with pytest.raises(
        InputError, match=rf"ann\.{suffix}, line \d: this row has several labels \(pos, neg\)"
    ):
        pairs("a.zip", members(suffix, ann=["pos", "", ""], bo=["neg", "", ""]))


def test_doccanos_members_may_have_approved_different_rows_or_none(pairs):
    rows = {"admin": [], "ann": [(0, "pos")], "bo": [(1, "neg")], "cy": [(1, "neg")]}
    content = zipped({f"{member}.jsonl": DOCCANO["jsonl"](rows[member]) for member in rows})
    assert pairs("a.zip", content) == [(TEXTS[0], "pos"), (TEXTS[1], "neg")]


def test_tables_that_merely_overlap_keep_every_row(save):
    files = {"may.csv": DOCCANO["csv"]([(0, "pos"), (1, "neg")]), "june.csv": DOCCANO["csv"]([(1, "pos")])}
    assert len(list(read(save("a.zip", zipped(files))))) == 3
