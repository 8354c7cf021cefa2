"""Finding the text, the label and the id."""

import pandas
import pytest

from kanjo_contracts.errors import InputError
from kanjo_files.reading import Intake, read

TEXTS = ["I loved every page", "It broke within a day", "Works as promised", "Never buying this again"]


def table(header, *columns):
    return "\n".join([header] * bool(header) + [",".join(row) for row in zip(*columns, strict=True)])


@pytest.mark.parametrize(
    ("header", "text", "label", "id"),
    [
        ("ID,Review Text,Sentiment,category", "Review Text", "Sentiment", "ID"),
        ("番号,本文,評価,商品", "本文", "評価", "番号"),
        ("review_id,ＴＥＸＴ,label,label_text", "ＴＥＸＴ", "label", "review_id"),
        (",Answer,Verdict,createdAt", "Answer", "Verdict", "1"),
        ("product_id,Answer,Valid,product", "Answer", "Valid", None),
        ("Review,Answer,Verdict,user", "Answer", "Verdict", None),
    ],
)
def test_columns_are_found_by_name_and_then_by_content(save, report, header, text, label, id):
    path = save("a.csv", table(header, "1234", TEXTS, "abab", "xxyy"))
    assert report(path)["sources"][0]["columns"] == {"text": [text], "label": label, "id": id}


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (table("review,comment,label", TEXTS, TEXTS, "abab"), {}, "could be the text: review, comment"),
        (table("text,text,label", TEXTS, TEXTS, "abab"), {}, "could be the text"),
        (table("", TEXTS, TEXTS[::-1], "0101"), {}, "could be the text: 1, 2"),
        (table("text,category,rating", TEXTS, "abab", "1155"), {}, "could be the label: category, rating"),
        (table("text,toxic,rude", TEXTS, "0101", "0011"), {}, "could be the label: toxic, rude"),
        (table("id,label,shelf", "1234", "abab", ["toys"] * 4), {}, "no text column"),
        (table("text,product", TEXTS, "abab"), {"labelled": True}, "no label column"),
        ("\n".join(TEXTS), {"labelled": True}, "has no labels.*LABEL=FILE"),
        (
            table("id,本文,評価", "1234", TEXTS, "1155"),
            {"label": "label"},
            'a.csv has no column "label". Its columns are: id, 本文, 評価. Choose one with --label.',
        ),
    ],
)
def test_an_unclear_table_gets_a_question(pairs, content, options, message):
    with pytest.raises(InputError, match=message):
        pairs("a.csv", content, **options)


def test_columns_are_chosen_by_name_in_any_case_or_by_position(pairs):
    content = table("title,Body,toxic,rude", "wxyz", TEXTS, "0101", "0011")
    assert pairs("a.csv", content, text=["title", "body"], label="4")[2] == (f"y\n{TEXTS[2]}", "1")
    assert pairs("a.csv", content, label="none")[2] == (TEXTS[2], None)


@pytest.mark.parametrize("other", [("title", "wxyz"), ("channel", "wwww"), ("date", "aabb")])
def test_a_file_for_prediction_is_given_no_label_it_does_not_have(pairs, other):
    assert pairs("a.csv", table(f"text,{other[0]}", TEXTS, other[1])) == [(text, None) for text in TEXTS]


@pytest.mark.parametrize("labels", [["review", "news", "review", "news"], ["joy", "rage", "calm", "fear"]])
def test_a_first_row_of_data_is_not_taken_for_a_header(pairs, labels):
    assert pairs("a.csv", table("", TEXTS, labels)) == list(zip(TEXTS, labels, strict=True))


def test_the_user_can_say_whether_there_is_a_header(pairs):
    assert pairs("a.csv", "Answer\ngood\n", header=True) == [("good", None)]
    assert pairs("a.csv", "text\ngood\n", header=False) == [("text", None), ("good", None)]


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
@pytest.mark.parametrize("labelled", [None, False])
@pytest.mark.parametrize(
    "lines",
    [
        ["No, thanks", "Great, I will certainly buy it again", "Well, it works"],
        ["no", "", "yes please"],
        ["Overall, a fine film", "Sadly, it broke"],
        ["Review, then decide", "fine", "bad"],
        ["I love it", "I hate it", "The best", "The worst"],
        ["[spoiler] he dies", "{sic} fine", "<b>bold</b> move"],
    ],
)
def test_plain_sentences_stay_whole(pairs, name, labelled, lines):
    assert pairs(name, "\n".join(lines), labelled=labelled) == [(line, None) for line in lines]


def test_a_lone_text_column_is_told_from_pandas_index(save):
    rows = read(save("a.csv", ",text\n0,good\n1,bad\n"))
    assert [tuple(row.values()) for row in rows] == [("good", None, "0"), ("bad", None, "1")]


def test_other_columns_become_metadata_and_a_reading_can_be_read_again(save):
    reading = read(save("a.csv", "id,text,label,shop\n007,good,pos,Kyoto\n,bad,neg,Nara\n"))
    rows = [
        {"text": "good", "label": "pos", "id": "007", "shop": "Kyoto"},
        {"text": "bad", "label": "neg", "id": None, "shop": "Nara"},
    ]
    assert list(reading) == rows
    assert list(reading) == rows


def test_a_frame_without_columns_is_not_offered_an_empty_choice():
    with pytest.raises(InputError, match=r"^The frame has no columns\."):
        list(Intake(pandas.DataFrame(index=[1, 2])).batches())


def test_json_columns_keep_a_row_that_the_first_column_lacks(save):
    path = save("columns.json", '{"label": {"0": "pos"}, "text": {"0": "fine", "1": "dull"}}')
    assert [(row["text"], row["label"]) for row in read(path)] == [("fine", "pos"), ("dull", None)]


def test_split_json_keeps_a_repeated_column_and_a_cell_beyond_the_names(save):
    path = save("split.json", '{"columns": ["text", "note", "note"], "data": [["fine", "a", "b", "c"]]}')
    (row,) = read(path, labelled=False)
    assert (row["note"], row["note (3)"], row["4"]) == ("a", "b", "c")
