"""The task's layout of columns, its link function and its tallies, for any number of labels."""

import numpy as np
import pytest

from kanjo_engine.task import ABSTAINED, Cutoffs, Scores, SingleLabel


def softmax(scores, axis):
    return np.exp(scores) / np.exp(scores).sum(axis, keepdims=True)


@pytest.fixture(params=[1, 2, 3, 20])
def task(request):
    return SingleLabel(tuple(f"label {number}" for number in range(request.param)))


def test_columns_give_the_softmax_of_the_scores_of_every_label(task):
    by_label = np.random.default_rng(0).normal(0, 3, (50, len(task.labels)))
    columns = task.to_columns(by_label)
    assert columns.shape == (50, task.width)
    assert task.probabilities(columns) == pytest.approx(softmax(by_label, axis=1))
    assert softmax(task.to_labels(columns), axis=1) == pytest.approx(softmax(by_label, axis=1))


def test_raising_a_labels_column_by_its_sign_makes_it_the_likeliest(task):
    for code in range(len(task.labels)):
        column, sign = task.column_of(code)
        scores = np.zeros((1, task.width))
        scores[0, column] = sign
        assert task.probabilities(scores).argmax() == code


def test_codes_round_trip_and_an_abstention_is_none(task):
    codes = np.append(task.encode(task.labels), ABSTAINED)
    assert task.decode(codes).tolist() == [*task.labels, None]


def test_a_model_that_knows_only_some_labels_is_tallied_over_all():
    scores = Scores(("c", "b"), np.array([[0.9, 0.1], [0.2, 0.8], [0.5, 0.5]]), np.array([True, True, False]))
    tally = SingleLabel(("a", "b", "c")).tally(
        scores, SingleLabel(scores.labels).answer(scores, Cutoffs()), ["c", "a", "b"]
    )
    cells = [(cell["actual"], cell["predicted"]) for cell in tally.confusion()]
    assert cells == [("a", "b"), ("b", None), ("c", "c")]
