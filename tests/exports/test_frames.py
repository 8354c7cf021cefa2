"""Frames and series in; frames, short summaries and notebook tables out."""

import pickle
import sys
from xml.etree import ElementTree

import pandas as pd
import polars as pl
import pytest

import kanjo
from kanjo_contracts import limits

TEXTS = ["Love it!", None, "Broke in a week."]
LABELS = ["positive", None, "negative"]


@pytest.fixture(params=["job", "predictor"])
def predict(request, embedded):
    if request.param == "predictor":
        return embedded.load("sentiment").predict
    return lambda texts, **options: embedded.predict("sentiment", texts, **options).result()


@pytest.mark.parametrize(
    "index",
    [[30, 10, 20], ["b", "a", "a"], pd.date_range("2026-01-01", periods=3), [[1, 1, 2], ["x", "y", "x"]]],
)
def test_a_frame_comes_back_with_its_index_its_columns_and_the_labels(predict, index):
    frame = pd.DataFrame({"n": [1.5, 2, 3], "Review": TEXTS, "label": [b"x"] * 3}, index=index)
    expected = frame.rename(columns={"label": "input_label"})
    predictions = predict(frame)
    frame["n"] = 0
    table = predictions.to_pandas()
    assert [each.label for each in predictions] == LABELS
    pd.testing.assert_frame_equal(table.iloc[:, :3], expected)
    assert list(table.columns[3:5]) == ["label", "probability"]
    assert table["label"].fillna("").tolist() == [label or "" for label in LABELS]
    assert set(kanjo.Prediction.model_fields) - set(table) == {"position", "actual", "explanation", "labels"}


def test_an_id_is_the_id_columns_or_else_the_index(predict):
    series = pd.Series(TEXTS, index=[30, 10, 20], name="anything")
    assert [each.id for each in predict(series)] == [30, 10, 20]
    assert predict(series).to_pandas().index.equals(series.index)
    assert [each.id for each in predict(series.set_axis(list("abc")))] == ["a", "b", "c"]
    frame = series.to_frame("text").assign(sku=["x", "y", "z"])
    assert [each.id for each in predict(frame, id="sku")] == ["x", "y", "z"]


def test_polars_frames_and_series_are_taken_too(predict):
    frame = pl.DataFrame({"id": [7, 8, 9], "body": TEXTS})
    assert [each.label for each in predict(frame["body"])] == LABELS
    table = predict(frame).to_pandas()
    assert (table["id"].tolist(), table["label"].iloc[2]) == ([7, 8, 9], "negative")


def test_an_empty_frame_gives_an_empty_table_and_an_unclear_one_is_asked_about(predict):
    assert list(predict(pd.DataFrame({"text": []})).to_pandas().columns[:2]) == ["text", "label"]
    with pytest.raises(kanjo.InputError, match="several columns that could be the text: review, comment"):
        predict(pd.DataFrame({"review": ["a"], "comment": ["b"]}))
    with pytest.raises(kanjo.InputError, match="not a LazyFrame"):
        predict(pl.LazyFrame({"text": ["a"]}))


def test_a_frame_too_long_for_a_spec_goes_through_a_dataset(embedded, monkeypatch):
    monkeypatch.setattr(limits, "INLINE_TEXTS", 2)
    job = embedded.predict("sentiment", pd.Series(TEXTS, index=[30, 10, 20]))
    assert job.record.dataset_id == embedded.dataset("sentiment-input").id
    assert job.result().to_pandas()["label"].dropna().to_dict() == {30: "positive", 20: "negative"}
    embedded.delete_dataset("sentiment-input")


def test_a_series_with_gaps_is_a_dataset(embedded, name):
    assert embedded.add_dataset(name, pd.Series(TEXTS)).row_count == 3


def test_rows_of_results_are_rows_to_pandas_and_to_pickle(embedded):
    job = embedded.predict("sentiment", ["great", "dull"])
    predictions = job.result()
    assert pd.DataFrame(predictions)["probability"].tolist() == [each.probability for each in predictions]
    for same in (job.predictions(), embedded.job(job.id).result(), pickle.loads(pickle.dumps(predictions))):
        pd.testing.assert_frame_equal(same.to_pandas(), predictions.to_pandas())


def test_scores_become_frames_and_print_short(embedded, name):
    embedded.add_dataset(name, [{"text": f"w{n % 60} {n}", "label": f"<b>{n % 60}"} for n in range(240)])
    cv = embedded.cross_validate(name, folds=2).result()
    assert cv.folds.to_pandas()["accuracy"].tolist() == [fold.accuracy for fold in cv.folds]
    assert (
        cv.classes.to_pandas().set_index("label")["support"].to_dict() == embedded.dataset(name).label_counts
    )
    assert pd.DataFrame(cv.classes).equals(cv.classes.to_pandas())
    assert f"Accuracy {cv.accuracy:.4f}" in str(cv)
    assert len(repr(cv)) < 1_500
    page = ElementTree.fromstring(cv._repr_html_())
    assert page.findall("table")[1].findtext("tbody/tr/td").startswith("<b>")


def test_many_predictions_print_as_their_first_rows(embedded):
    texts = ["<i>great\x1b"] * 300
    for predictions in (
        embedded.predict("sentiment", texts),
        embedded.predict("sentiment", dataset="reviews"),
    ):
        assert str(predictions.result()).splitlines()[12:] == ["These are the first 10 of 300 predictions."]
        assert len(ElementTree.fromstring(predictions.result()._repr_html_()).findall(".//tbody/tr")) == 10


def test_a_query_takes_parameters_alike_on_both_databases(k):
    hostile = "'; DROP VIEW jobs --"
    query = "SELECT ':v ?%' AS kept, {0} AS given, name FROM datasets /* ? :x */ "
    query += "WHERE name = {1} AND version = {2}"
    expected = [{"kept": ":v ?%", "given": hostile, "name": "reviews"}]
    assert k.sql(query.format(*"???"), [hostile, "reviews", pd.Series([1]).iloc[0]]) == expected
    assert k.sql(query.format(":v", ":n", ":one"), {"n": "reviews", "v": hostile, "one": 1}) == expected
    assert list(k.sql(query.format(":n", ":n", 1), n="nope").to_pandas()) == ["kept", "given", "name"]
    for params, cause in (([1, 2], "has 1 parameters"), ({"a": 1}, "has 0"), ("1", "are a list")):
        with pytest.raises(kanjo.InputError, match=cause):
            k.sql("SELECT ?", params)


def test_without_pandas_the_cure_is_named(embedded, monkeypatch):
    rows = embedded.sql("SELECT 1")
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(kanjo.KanjoError, match="pip install pandas"):
        rows.to_pandas()
