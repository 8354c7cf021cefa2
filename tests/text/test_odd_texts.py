"""Long runs of odd characters cost no more than other texts of their length."""

import re
import sys
import unicodedata

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kanjo_contracts import normal_forms
from kanjo_contracts.normal_forms import normalised
from kanjo_contracts.presets import resolve
from kanjo_contracts.strings import fold
from kanjo_engine.predictor import Predictor
from kanjo_engine.task import Labels
from kanjo_engine.text.corpus import Corpus
from kanjo_engine.text.terms import TermFilter
from kanjo_files.reading import read
from tests.capped import capped
from tests.models.samples import topics

PAIRS = 200_000
ABOVE, BELOW = "\u0301", "\u0316"
MARKS = f"{ABOVE}{BELOW}\u0308\u0323\u0334\u0344\u0345\u0f73\u0f75\u3099\uff9e\uff9f"
OTHERS = "aéǖ=か한\u1161\u0b47\u0b3e ¨\xad\ud800"


def trained(recipe):
    texts, labels = topics()
    predictor = Predictor.fit(resolve(recipe), Corpus(texts), Labels.of(labels, np.arange(len(texts))), 0)
    predictor.predict([f"tasty{ABOVE} ﷺ"], explain=True)
    return predictor


def places(prediction, feature):
    return next(part.spans for part in prediction.explanation.contributions if part.feature == feature)


@settings(max_examples=60, derandomize=True)
@given(st.lists(st.tuples(st.text(OTHERS, max_size=3), st.text(MARKS, max_size=5), st.integers(1, 300))))
def test_normal_forms_are_those_of_unicodedata(runs):
    text = "".join(start + marks * repeats for start, marks, repeats in runs)
    for form in ("NFC", "NFKC"):
        assert normalised(form, text) == unicodedata.normalize(form, text)


def test_every_character_that_becomes_a_mark_is_looked_for():
    characters = map(chr, range(sys.maxunicode + 1))
    marks = [each for each in characters if unicodedata.combining(unicodedata.normalize("NFKD", each)[0])]
    assert len(marks) > 900
    assert normal_forms._MAYBE_MARKS.fullmatch("".join(marks))


@pytest.mark.parametrize(
    ("unit", "first", "second"),
    [
        (ABOVE + BELOW, BELOW, ABOVE),
        ("\uff9e\u0334", "\u0334", "\u3099"),
        ("\u0f73", "\u0f71", "\u0f72"),
        (f"{ABOVE}\xad{BELOW}\xad", BELOW, ABOVE),
    ],
    ids=["marks", "half-width", "one that decomposes", "between soft hyphens"],
)
def test_a_long_run_of_marks_is_folded_in_order(unit, first, second):
    assert capped(100, fold, "1" + unit * PAIRS) == "1" + first * PAIRS + second * PAIRS


@pytest.mark.parametrize("recipe", ["default", "stemmed-sgd"])
def test_a_text_with_a_long_run_of_marks_is_predicted_and_explained(recipe):
    text = "a" + (ABOVE + BELOW) * 120_000 + " soup"
    (prediction,) = capped(200, trained(recipe).predict, [text], explain=True)
    assert places(prediction, "soup") == [(len(text) - 4, len(text))]


def test_a_file_with_a_long_run_of_marks_is_read(tmp_path):
    path = tmp_path / "marks.csv"
    path.write_text(f"text,label\n1{(ABOVE + BELOW) * PAIRS},pos\n", "utf-8")
    (row,) = capped(200, lambda: list(read(path)))
    assert row["text"] == "1" + BELOW * PAIRS + ABOVE * PAIRS


def test_each_word_between_invisible_joiners_is_explained_in_its_own_place():
    (prediction,) = trained({"tokenizer": {"kind": "split"}}).predict(["soup\u200dsoup"], explain=True)
    assert places(prediction, "soup") == [(0, 4), (5, 9)]


def test_mecab_gets_an_endless_run_in_pieces_and_any_other_text_whole():
    from kanjo_engine.text.tokenizers.mecab import _pieces

    prose = "とても面白いデータベースの本でした。It was good. " * 500
    assert _pieces(prose) == [prose]
    pieces = _pieces(prose + "ア" * 5_000 + "ゖ" * 5_000)
    assert "".join(pieces) == prose + "ア" * 5_000 + "ゖ" * 5_000
    assert not any(re.search("ア{1001}|ゖ{1001}", piece) for piece in pieces)


def test_an_endless_word_is_not_kept_in_memory():
    terms = TermFilter(stem=False, stop_words=(), look_alikes=True)
    assert (terms["a" * 10_000], terms["soup"]) == ("a" * 10_000, "soup")
    assert list(terms) == ["soup"]
