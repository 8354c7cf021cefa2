"""Which served rows feedback applies to, how it is read, and that it lasts."""

import pandas as pd
import pytest
from sqlalchemy import select

import kanjo
from kanjo_schema.clock import now
from kanjo_schema.store.monitoring import feedback
from tests.waiting import eventually


def rows(**texts):
    return [{"id": id, "text": text} for id, text in texts.items()]


def actuals(k, model):
    query = """SELECT s.actual FROM served s JOIN models m ON m.id = s.model_id WHERE m.name = ?
               ORDER BY s.created_at, s.live_id, s.position"""
    return [row["actual"] for row in k.sql(query, [model])]


def kept(k, model):
    with k.service.database.read() as connection:
        return {(each.id, each.text): each.label for each in feedback.of_model(connection, model)}


def wait_until_after_the_feedback(k, model):
    """SQLite's clock counts whole milliseconds, and a live prediction can take less than one."""
    with k.service.database.read() as connection:
        latest = feedback.of_model(connection, model)[-1].given_at
        eventually(lambda: connection.scalar(select(now())) > latest)


def test_the_latest_word_wins_and_none_withdraws(k, model):
    k.classify(model, rows(a="great", b="dull", c="fine"))
    k.feedback(model, {"a": "positive", "b": "positive", "c": "positive"})
    receipt = k.feedback(model, {"a": " ", "b": "NEGATIVE", "c": None})
    assert (receipt.recorded, receipt.withdrawn, receipt.blank, receipt.new_labels) == (1, 1, 1, [])
    assert actuals(k, model) == ["positive", "negative", None]


def test_feedback_holds_for_every_serving_of_the_text_and_for_no_other_text(k, model, exported):
    k.classify(model, rows(a="an earlier text"))
    k.classify(model, rows(a="great"))
    k.import_model(exported, model)
    k.predict(model, rows(a="great")).result()
    k.feedback(f"{model}:1", {"a": "positive"})
    k.classify(model, rows(a="great") + rows(a="edited: awful"))
    assert actuals(k, model) == [None, "positive", "positive", "positive", None]

    k.feedback(model, {"a": "negative"})
    assert kept(k, model) == {("a", "great"): "positive", ("a", "edited: awful"): "negative"}


def test_a_table_with_texts_tells_apart_the_files_that_each_count_from_one(k, model, tmp_path):
    k.predict(model, rows(**{"1": "=great", "2": "fine"})).result()
    k.predict(model, rows(**{"1": "awful"})).result()
    (tmp_path / "first.csv").write_text("id,text,label\n1,'=great,positive\n2,fine,positive\n")
    k.feedback(model, kanjo.read(tmp_path / "first.csv"))
    assert actuals(k, model) == ["positive", "positive", None]

    with pytest.raises(kanjo.InputError, match='"2" was served with another text'):
        k.feedback(model, [{"id": 2, "text": "of a file that was never served", "label": "negative"}])
    assert kept(k, model) == {("1", "=great"): "positive", ("2", "fine"): "positive"}


def test_an_unknown_id_is_named_and_nothing_is_stored(k, model, name):
    k.classify(model, rows(a="great"))
    k.classify("sentiment", rows(**{name: "of another model"}))
    with pytest.raises(kanjo.InputError, match=f'id "{name}", "live:999999999", so nothing'):
        k.feedback(model, {"a": "positive", name: "positive", "live:999999999": "negative"})
    with pytest.raises(kanjo.InputError, match=r'on "a".*several labels'):
        k.feedback(model, {"a": "positive; negative"})
    assert kept(k, model) == {}


def test_a_position_needs_its_job_once_there_are_two(k, model):
    first = k.predict(model, ["great", "dull"]).wait()
    k.feedback(model, {1: "negative"})
    second = k.predict(model, ["awful", {"id": "x", "text": "lovely"}]).wait()
    with pytest.raises(kanjo.InputError, match="name the job"):
        k.feedback(model, {0: "negative"})
    with pytest.raises(kanjo.InputError, match=f'Job {second.id} .* "1"'):
        k.feedback(model, {1: "negative"}, job=second.id)
    k.feedback(model, {0: "negative", "x": "positive"}, job=second.id)
    k.feedback(model, {f"job:{first.id}:0": "positive"})
    assert actuals(k, model) == ["positive", "negative", "negative", "positive"]


def test_a_new_label_keeps_its_first_spelling_and_none_of_these_is_no_label(k, model):
    k.classify(model, rows(a="a", b="b", c="c", d="d"))
    assert k.feedback(model, {"a": "Spam", "c": "None of these", "d": []}).new_labels == ["Spam"]
    k.feedback(model, {"b": "ＳＰＡＭ"})
    assert actuals(k, model) == ["Spam", "Spam", "[]", "[]"]


def test_without_stored_texts_feedback_holds_for_what_was_served_before_it(k, model, without_texts):
    without_texts.classify(model, rows(a="a secret"))
    k.feedback(model, {"a": "negative"})
    assert kept(k, model) == {("a", None): "negative"}
    wait_until_after_the_feedback(k, model)
    without_texts.classify(model, rows(a="perhaps another text"))
    assert actuals(k, model) == ["negative", None]
    drawn = k.sql("SELECT label FROM audit_rows WHERE audit_id = ? ORDER BY live_id", [k.audit(model).id])
    assert [row["label"] for row in drawn] == ["negative", None]


def test_feedback_outlives_its_job_and_its_version_and_can_still_be_changed(k, model, exported, caplog):
    job = k.predict(model, rows(a="great")).wait()
    k.classify(model, rows(b="dull"))
    k.feedback(model, {"a": "positive", "b": "positive"})
    k.delete_job(job.id)
    k.import_model(exported, model)
    k.delete_model(f"{model}:1")
    k.feedback(model, {"b": "negative"})
    assert "delete feedback" not in caplog.text
    k.delete_model(model)
    assert f"`kanjo delete feedback {model}`" in caplog.text
    assert kept(k, model) == {("a", "great"): "positive", ("b", "dull"): "negative"}


def test_files_frames_and_series_are_read_alike_and_blank_rows_change_nothing(k, model, tmp_path):
    k.classify(model, [{"id": id, "text": "text"} for id in ("=1+1", "007", 17)])
    path = tmp_path / "answers.csv"
    path.write_text("ID;label;Actual\r\n'=1+1;negative;Positive \r\n007;negative;\r\n;;\r\n", "utf-16")
    assert k.feedback(model, kanjo.read(path)).blank == 1
    assert actuals(k, model) == ["positive", None, None]
    k.feedback(model, pd.DataFrame({"id": ["=1+1", "007"], "label": [None, "negative"]}))
    k.feedback(model, pd.Series(["negative"], index=[17]))
    assert actuals(k, model) == ["positive", "negative", "negative"]
    with pytest.raises(kanjo.InputError, match=r"Its columns are: key, label\. Choose one with --id"):
        k.feedback(model, [{"key": "007", "label": "negative"}])
