"""Spellings, ratings, and rows that lack a text or a label."""

import json

import pytest

from kanjo_contracts.errors import InputError
from kanjo_contracts.labels import spelt_as
from kanjo_contracts.strings import label_key
from kanjo_files.reading import Intake, describe, read
from tests.reading.savers import table


def labelled(*labels):
    return table([("text", "label"), *((f"text {number}", label) for number, label in enumerate(labels))])


def test_spellings_that_differ_in_case_or_width_take_the_commonest(save):
    path = save("a.csv", labelled("POS", " pos ", "ｐｏｓ", "pos", "ﾈｶﾞ", "ネガ", "ネガ", "1", "1.0"))
    intake = Intake(read(path))
    list(intake.batches())
    assert intake.label_counts == {"pos": 4, "ネガ": 3, "1": 2}
    assert intake.labels.respellings == {"POS": "pos", "ｐｏｓ": "pos", "ﾈｶﾞ": "ネガ"}
    assert [row["label"] for row in read(path)] == ["pos"] * 4 + ["ネガ"] * 3 + ["1"] * 2


@pytest.mark.parametrize(
    ("common", "rare"),
    [
        ("10～20代", "10〜20代"),
        ("don't know", "Don’t know"),
        ("delivery", "deliv\xadery"),
        ("iyi", "İyi"),
        ("iyi", "İyi".lower()),
        ("－1", "−1"),
        ("1-2", "1–2"),
    ],
)
def test_labels_that_look_alike_are_one(pairs, common, rare):
    assert {label for _, label in pairs("a.csv", labelled(rare, common, common))} == {common}


def test_a_label_is_one_in_cp932_and_in_euc_jp(save, report):
    rows = "本文,ラベル\n子どもの送り迎えに使っています,10〜20代\n毎日の買い物に便利です,−1‖\n"
    paths = [save(f"{encoding}.csv", rows.encode(encoding)) for encoding in ("cp932", "euc-jp")]
    assert list(report(*paths)["labels"].values()) == [2, 2]


def test_stored_labels_that_look_alike_stay_apart():
    stored = ["1〜2", "1～2"]
    assert spelt_as(stored, stored) == {label: label for label in stored}


def test_postgresqls_null_is_a_missing_value(save):
    rows = read(save("a.tsv", "id\ttext\tlabel\n\\N\tnew\t\\N\n2\t\\N\tpos\n3\tfine\tpos\n"))
    assert [tuple(row.values()) for row in rows] == [("new", None, None), ("fine", "pos", "3")]


def test_digits_signs_and_voicing_marks_tell_labels_apart():
    assert label_key("１.０") == label_key("1")
    assert len({label_key(label) for label in ["1", "+1", "01", "10", "1.5", "1.50", "バグ", "パグ"]}) == 8


def test_a_label_with_a_stray_full_stop_is_refused(pairs):
    with pytest.raises(InputError, match=r'line 3: the label "pos\." is "pos" but for its full stop'):
        pairs("a.csv", labelled("pos", "pos."))


@pytest.mark.parametrize(
    "ratings",
    [
        "1-2=neg,4-5=pos",
        "１〜２=neg、4-5 = pos",
        {"1-2": "neg", 4: "pos", 5: "pos"},
        {(1, 2): "neg", range(4, 6): "pos"},
    ],
)
def test_ratings_become_labels_and_the_unmapped_are_counted(save, report, ratings):
    stars = ["1", "2.0", "3", "４", "5 stars", "★★☆☆☆", "4.0 out of 5 stars", "5つ星のうち1.0"]
    found = report(
        save("a.csv", table([("text", "category", "stars")] + [("x", "toys", s) for s in stars])),
        ratings=ratings,
    )
    assert found["labels"] == {"neg": 4, "pos": 3}
    assert found["sources"][0]["skipped_rows"] == [{"line": 4, "reason": "no label for its rating"}]


@pytest.mark.parametrize("ratings", ["1-3=neg,3-5=pos", "low=neg", "1-2", "5-4=pos", "1=", 7])
def test_unclear_ratings_are_refused(pairs, ratings):
    with pytest.raises(InputError, match="are unclear"):
        pairs("a.csv", labelled("1"), ratings=ratings)


def test_a_rating_that_is_no_number_is_refused(pairs):
    with pytest.raises(InputError, match='line 3: "good" is not a rating'):
        pairs("a.csv", labelled("1", "good"), ratings="1=neg")


def test_webis_items_are_rated_unescaped_and_skipped_when_incomplete(pairs):
    content = """<?xml version="1.0"?><items>
        <item><rating>3.0</rating><text>a &amp;gt; b?x&amp;copy=1</text></item>
        <item><text>two</text><category>本</category><rating>2.0</rating></item>
        <item><rating>5.0</rating><text/></item><item><text>unrated</text></item></items>"""
    assert pairs("a.review", content) == [("a > b?x&copy=1", "positive"), ("two", "negative")]
    assert pairs("a.review", content, ratings="1-2=low") == [("two", "low")]
    assert len(pairs("a.review", content, labelled=False)) == 4


@pytest.mark.parametrize(
    ("need", "rows"),
    [
        (True, [("good", "pos")]),
        (None, [("good", "pos"), ("new", None), ("lost", None)]),
        (False, [("good", None), ("", None), ("new", None), ("lost", None)]),
    ],
)
def test_incomplete_rows_are_kept_as_far_as_they_are_of_use(pairs, need, rows):
    assert pairs("a.csv", "text,label\ngood,pos\n ,neg\nnew,\nlost,#N/A\n", labelled=need) == rows


def test_the_report_says_what_was_read(save, report, monkeypatch):
    monkeypatch.chdir(save("a.csv", 'May\nReview,label\n"a\nb",pos\n,neg\nc,POS\nc,neg\nc,pos\nd,\n').parent)
    found = report("a.csv")
    assert json.loads(json.dumps(found)) == found
    assert describe(found) == [
        'Read 5 rows from a.csv (csv, ascii, text from "Review").',
        "Skipped 1 (above the table): line 1.",
        "Skipped 1 (no text): line 5.",
        "2 labels: pos (3 rows), neg (1 row).",
        "No label on 1 row.",
        "Respelled: POS as pos.",
        "Kept 2 rows whose text repeats an earlier one.",
        "Different labels on 1 repeated text: see a.csv, line 6 and a.csv, line 7.",
    ]


def test_the_report_stays_small(save, report):
    found = report(save("a.csv", "text,label\n" + "".join(f"{n},a\n{n},b\n,a\n" for n in range(5_000))))
    assert (found["skipped"], found["conflicts"], found["duplicates"]) == (5_000, 5_000, 5_000)
    assert len(json.dumps(found)) < 6_000
