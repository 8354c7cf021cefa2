"""Packed predictions read the same as those that a small job spells out, by every way of reading them."""

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from kanjo_engine.decisions import Decisions
from kanjo_engine.task import Cutoffs, Scores, SingleLabel

LABELS = ['say "yes"', "back\\slash", "a,b]", "{日本語}", "100%", *(f"label {n}" for n in range(8))]
ROWS = [
    {"id": f"r{n}", "text": " ".join(f"w{n % 13}x{i}" for i in range(1 + n % 11)), "label": LABELS[n % 13]}
    for n in range(260)
]


def probabilities_in_sql(k, job):
    query = "SELECT CAST(probabilities AS text) AS p FROM predictions WHERE job_id = ? ORDER BY position"
    return [row["p"] for row in k.sql(query, [job.id])]


def is_packed(k, job):
    stored = k.sql(f"SELECT probabilities FROM prediction_records WHERE job_id = {job.id} LIMIT 1")
    return not stored[0]["probabilities"].startswith("{")


@pytest.mark.parametrize("all_probabilities", [False, True])
def test_a_large_job_reads_exactly_as_small_ones_do(k, name, all_probabilities):
    k.add_dataset(name, ROWS)
    k.train(name, recipe={"preset": "bernoulli-nb", "tokenizer": {"kind": "unicode"}}).result()
    texts = [row["text"] for row in ROWS[:60]]
    large = k.predict(name, texts, all_probabilities=all_probabilities).wait()
    small = [
        k.predict(name, some, all_probabilities=all_probabilities).wait() for some in (texts[:30], texts[30:])
    ]
    assert [is_packed(k, job) for job in (large, *small)] == [True, False, False]

    spelt = probabilities_in_sql(k, large)
    assert spelt == [text for job in small for text in probabilities_in_sql(k, job)]
    values = {value for text in spelt for value in json.loads(text).values()}
    assert {0.0, 1.0} <= values
    assert any(0 < value < 1e-5 for value in values)
    local = k.load(name).predict(texts, all_probabilities=all_probabilities)
    assert [list(each.probabilities.items()) for each in large.result()] == [
        list(each.probabilities.items()) for each in local
    ]
    assert [row["probabilities"] for row in large.predictions().with_texts()] == list(map(json.loads, spelt))


def test_each_fold_names_its_own_labels(k, name):
    k.add_dataset(name, [*ROWS, {"text": "the only one", "label": "a label that one fold never learns"}])
    job = k.cross_validate(name, folds=2).wait()
    assert is_packed(k, job)
    stored = list(job.predictions())
    assert [each.probabilities for each in stored] == list(map(json.loads, probabilities_in_sql(k, job)))
    assert all(next(iter(each.probabilities)) == each.label for each in stored if each.label)


@pytest.mark.parametrize("view", ["predictions", "served"])
def test_a_callers_id_is_found_by_an_index(database, view):
    with database.write() as connection:
        if not database.sqlite:
            connection.exec_driver_sql("SET LOCAL enable_seqscan = off")
        explain = "EXPLAIN QUERY PLAN" if database.sqlite else "EXPLAIN"
        plan = connection.exec_driver_sql(f"{explain} SELECT * FROM {view} WHERE external_id = 'r7'").all()
    assert "prediction_records_by_external_id" in str(plan)


@given(arrays(np.float64, (3, 14), elements=st.sampled_from([0.0, 0.1, 0.25, 0.5, 1.0])))
def test_the_ten_likeliest_are_the_first_of_all_labels_even_among_equals(matrix):
    task = SingleLabel(tuple("abcdefghijklmn"))
    scores = Scores(task.labels, matrix, np.ones(3, np.bool_))
    decisions = Decisions(task, scores, task.answer(scores, Cutoffs()))
    for row, ten in zip(matrix.tolist(), decisions.probabilities(), strict=True):
        assert list(ten.items()) == sorted(zip(task.labels, row, strict=True), key=lambda p: -p[1])[:10]
