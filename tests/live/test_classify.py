"""`k.classify` and the `served` view, on both databases."""

import multiprocessing
import threading
from concurrent.futures import ThreadPoolExecutor

import pandas as pd
import pytest

import kanjo
from kanjo_contracts.live import parse_request
from kanjo_schema.settings import Settings
from kanjo_schema.store.output import served
from kanjo_service.service import Service
from tests.processes import Command
from tests.servers import eventually

TEXTS = [
    "great, I love it",
    "terrible waste",
    "",
    "これは日本語の文章です。",
    'it\'s "ok" \\ %s\n\0 😡',
    "null",
]


@pytest.fixture
def model(k, name):
    return k.train("reviews", name=name).result() and k.model(name)


def rows_of(k, model, columns="*"):
    query = f"SELECT {columns} FROM served WHERE model_id = ? ORDER BY live_id, job_id, position"
    return k.sql(query, [model.id])


def other_client(k, **settings):
    return kanjo.Client(Service(Settings.load(database_url=k.service.settings.database_url, **settings)))


@pytest.mark.parametrize(
    "options", [{}, {"min_probability": 0.9, "explain": True, "all_probabilities": True}]
)
def test_live_answers_equal_a_jobs_and_are_stored_as_given(k, model, options):
    texts = [{"id": f"id-{n}", "text": text} if n % 2 else text for n, text in enumerate(TEXTS)]
    answers = k.classify(model.name, texts, **options)
    assert (answers.model, k.sql("SELECT id FROM jobs WHERE model_id = ?", [model.id])) == (str(model), [])

    stored = rows_of(k, model)
    for column in ("label", "probability", "familiarity", "reason"):
        assert [row[column] for row in stored] == [each[column] for each in answers]
    assert [row["text"] for row in stored] == [text.replace("\0", "\ufffd") for text in TEXTS]
    assert [row["external_id"] for row in stored] == [None, "id-1", None, "id-3", None, "id-5"]
    assert "unfamiliar" in [row["reason"] for row in stored]

    job = k.predict(model.name, texts, **options)
    assert list(answers) == list(job.result())
    columns = "external_id, text, label, probability, familiarity, reason, actual"
    of_job = k.sql(f"SELECT {columns} FROM served WHERE job_id = ? ORDER BY position", [job.id])
    assert of_job == [{name: row[name] for name in of_job[0]} for row in stored]


def test_served_has_each_predict_jobs_texts_and_no_folds_or_evaluations(k, model):
    many = [{"id": n, "text": f"great {n}"} if n % 2 else f"dull {n}" for n in range(300)]
    listed, stored = k.predict(model.name, many), k.predict(model.name, dataset="reviews")
    for job in (listed, stored, k.evaluate(model.name, "reviews"), k.cross_validate("reviews", folds=2)):
        job.result()
    assert k.sql("SELECT 1 FROM served s JOIN jobs j ON j.id = s.job_id WHERE j.kind <> 'predict'") == []
    documents = k.sql("SELECT text FROM documents WHERE dataset_id = ? ORDER BY position", [model.dataset_id])
    expected = [f"great {n}" if n % 2 else f"dull {n}" for n in range(300)] + [
        row["text"] for row in documents
    ]
    assert [row["text"] for row in rows_of(k, model)] == expected


def test_a_long_list_a_frame_and_no_texts_are_answered(k, model):
    assert k.classify(model.name, []) == []
    assert [each.id for each in k.classify(model.name, ["great"] * 600)] == list(range(600))
    frame = pd.DataFrame({"key": ["a", "b"], "body": ["great, I love it", "terrible waste"]})
    labelled = k.classify(model.name, frame, text="body", id="key").to_pandas()
    assert labelled["label"].tolist() == ["positive", "negative"]
    assert [row["external_id"] for row in rows_of(k, model)] == [None] * 600 + ["a", "b"]


def test_waiting_requests_share_a_commit_and_those_past_the_backlog_are_refused(k, model, monkeypatch):
    commits, release, replies, add = [], threading.Event(), {}, served.add

    def held(database, model, rows, replacing):
        commits.append(len(rows))
        release.wait(60)
        add(database, model, rows, replacing)

    def submit(number):
        asked = {"texts": [{"id": number, "text": TEXTS[number % 2]}], "explain": number % 3 == 0}
        client.service.live.submit(
            model.name, parse_request(asked), lambda got: replies.update({number: got})
        )

    monkeypatch.setattr(served, "add", held)
    with other_client(k, live_backlog=20) as client:
        submit(0)
        eventually(lambda: commits)
        for number in range(1, 21):
            submit(number)
        with pytest.raises(kanjo.BacklogError, match="again in a second"):
            submit(21)
        assert replies == {}
        release.set()
        eventually(lambda: len(replies) == 21)
    assert commits == [1, 20]
    for number, (_, (row,)) in replies.items():
        assert (row["id"], row["position"]) == (str(number), 0)
        assert (row["label"], bool(row["explanation"])) == (
            ("positive", "negative")[number % 2],
            number % 3 == 0,
        )
    assert sorted(int(row["external_id"]) for row in rows_of(k, model)) == list(range(21))


def test_threads_and_a_forked_child_each_get_their_own_answer(k, model):
    def ask(number):
        (answer,) = k.classify(model.name, [{"id": number, "text": TEXTS[number % 2]}])
        assert (answer.id, answer.label) == (str(number), ("positive", "negative")[number % 2])

    with ThreadPoolExecutor(8) as pool:
        asked = pool.map(ask, range(200))
        child = multiprocessing.get_context("fork").Process(target=ask, args=[200], daemon=True)
        child.start()
        list(asked)
    child.join(60)
    assert child.exitcode == 0
    assert sorted(int(row["external_id"]) for row in rows_of(k, model)) == list(range(201))


def test_a_call_heeds_the_last_training_promotion_and_rollback(k, model, name):
    assert k.classify(name, ["great"]).model == f"{name}:1"
    k.train("reviews", name=name).result()
    assert k.classify(name, ["great"]).model == f"{name}:2"
    for version in (2, 1):
        k.promote(f"{name}:{version}").result()
        assert k.classify(name, ["great"]).model == f"{name}:{version}"
    k.rollback(name).result()
    assert k.classify(name, ["great"]).model == f"{name}:2"


def test_a_setting_leaves_the_text_out(k, model):
    with other_client(k, live_store_text=False) as client:
        client.classify(model.name, [{"id": "a", "text": "great, I love it"}])
    assert rows_of(k, model, "external_id, text, label") == [
        {"external_id": "a", "text": None, "label": "positive"}
    ]


def test_deleting_a_model_takes_its_rows_and_refuses_late_ones(k, model):
    k.classify(model.name, TEXTS)
    k.delete_model(model.name)
    with pytest.raises(kanjo.NotFoundError, match="no model"):
        k.classify(model.name, TEXTS)
    for count in (1, 300):
        with pytest.raises(kanjo.NotFoundError, match="deleted"):
            served.add(k.service.database, model, [served.Row(0.5, None, 0, None, None, "late")] * count)
    assert k.sql("SELECT id FROM served_records WHERE model_id = ?", [model.id]) == []


def test_old_live_rows_can_be_deleted(k, model, tmp_path):
    k.classify(model.name, TEXTS)
    assert (k.delete_served(older_than_days=1), len(rows_of(k, model))) == (0, len(TEXTS))
    stored = len(k.sql("SELECT id FROM served_records"))
    command = Command(tmp_path, database_url=k.service.settings.database_url)
    assert command.json("delete", "served", "--older-than", 0)["count"] == stored
    assert rows_of(k, model) == []
    with pytest.raises(kanjo.InputError, match="days old"):
        k.delete_served(older_than_days=-1)


@pytest.mark.parametrize(
    ("texts", "options", "complaint"),
    [
        ("great", {}, "is a list"),
        ([None], {}, "texts.0"),
        (["x" * 1_000_001], {}, "at most 1,000,000 characters"),
        (["great"], {"min_probability": 2}, "min_probability"),
        (["great"], {"explian": True}, "unknown key"),
    ],
)
def test_a_bad_request_is_refused_in_one_line(embedded, texts, options, complaint):
    with pytest.raises(kanjo.InputError, match=complaint):
        embedded.classify("sentiment", texts, **options)


def test_a_row_is_found_by_its_id_without_reading_the_others(k, model):
    k.classify(model.name, [{"id": f"n{number}", "text": "great"} for number in range(3000)])
    k.predict(model.name, [{"id": f"j{number}", "text": "great"} for number in range(3000)]).result()
    query = "SELECT * FROM served WHERE external_id = 'n7'"
    with k.service.database.write() as connection:
        if not k.service.database.sqlite:
            connection.exec_driver_sql("ANALYZE served_records, prediction_records")
        explain = "EXPLAIN QUERY PLAN" if k.service.database.sqlite else "EXPLAIN"
        plan = str(connection.exec_driver_sql(f"{explain} {query}").all())
    assert "served_records_by_external_id" in plan
    assert "prediction_records_by_external_id" in plan
