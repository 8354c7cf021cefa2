import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics
from sklearn.calibration import calibration_curve

from kanjo_engine.task import Scores, Tally
from kanjo_engine.task.counting import tally_of_labels
from tests.models.samples import decide


@st.composite
def scored(draw):
    rows, width = draw(st.integers(2, 60)), draw(st.integers(2, 5))
    random = np.random.default_rng(draw(st.integers(0, 1000)))
    scores = Scores(tuple("abcde"[:width]), random.dirichlet([0.5] * width, rows), random.random(rows) < 0.9)
    return scores, random.integers(width, size=rows, dtype=np.int32)


def tally(scores, actual, threshold=None):
    return tally_of_labels(scores, actual, decide(scores, threshold))


def column(rows, key):
    return np.array([row[key] for row in rows], float)


@given(scored(), st.sampled_from([None, 0.6]))
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_metrics_equal_those_of_scikit_learn(case, threshold):
    scores, actual = case
    found, predicted, codes = (
        tally(scores, actual, threshold),
        decide(scores, threshold),
        range(len(scores.labels)),
    )
    assert found.accuracy == pytest.approx(metrics.accuracy_score(actual, predicted))
    assert found.log_loss == pytest.approx(metrics.log_loss(actual, scores.probabilities, labels=codes))
    assert found.macro_f1 == pytest.approx(
        metrics.f1_score(actual, predicted, labels=np.unique(actual), average="macro")
    )
    assert found.label_count == len(set(actual))
    assert found.coverage == np.mean(predicted >= 0)
    assert found.majority_baseline == np.bincount(actual).max() / len(actual)
    expected = metrics.precision_recall_fscore_support(actual, predicted, labels=codes, zero_division=np.nan)
    for key, values in zip(("precision", "recall", "f1", "support"), expected, strict=True):
        np.testing.assert_allclose(column(found.class_metrics(), key), values)
    names, cells = [*scores.labels, None], metrics.confusion_matrix(actual, predicted, labels=[*codes, -1])
    assert {tuple(row.values()) for row in found.confusion()} == {
        (names[row], names[cell], cells[row, cell]) for row, cell in np.argwhere(cells)
    }


@given(scored())
def test_reliability_is_the_calibration_curve_of_scikit_learn(case):
    scores, actual = case
    right, top = scores.probabilities.argmax(axis=1) == actual, scores.probabilities.max(axis=1)
    accuracies, means = calibration_curve(right, top, n_bins=15, pos_label=True)
    found = tally(scores, actual)
    bins = found.reliability()
    np.testing.assert_allclose(
        [column(bins, "accuracy"), column(bins, "mean_probability")], [accuracies, means]
    )
    assert found.calibration_error == pytest.approx(
        np.average(abs(accuracies - means), weights=column(bins, "row_count"))
    )


@given(scored(), st.integers(0, 100))
def test_the_curve_tells_what_a_threshold_would_do(case, step):
    scores, actual = case
    scores = Scores(scores.labels, scores.probabilities.round(2), scores.known)
    strict = tally(scores, actual, step / 100)
    points = [row for row in tally(scores, actual).threshold_curve() if row["threshold"] == step / 100]
    assert [(row["precision"], row["recall"], row["coverage"]) for row in points] == [
        (row["precision"], row["recall"], strict.coverage) for row in strict.class_metrics()
    ]


@given(scored())
def test_stored_tallies_pool_to_the_tally_of_all_rows(case):
    scores, actual = case
    parts = [
        tally(Scores(scores.labels, scores.probabilities[rows], scores.known[rows]), actual[rows])
        for rows in (slice(1), slice(1, None))
    ]
    first, second = (Tally.from_json(json.loads(json.dumps(part.to_json(len(actual))))) for part in parts)
    pooled, whole = first + second, tally(scores, actual)
    assert (pooled.confusion(), pooled.threshold_curve()) == (whole.confusion(), whole.threshold_curve())
    assert pooled.class_metrics() == whole.class_metrics()
    assert (pooled.log_loss, pooled.calibration_error) == pytest.approx(
        (whole.log_loss, whole.calibration_error)
    )


def test_each_label_can_have_its_own_threshold():
    scores = Scores(
        ("a", "b"), np.array([[0.7, 0.3], [0.3, 0.7], [0.1, 0.9], [1, 0]]), np.array([1, 1, 1, 0], bool)
    )
    assert decide(scores, {"b": 0.9}).tolist() == [0, -1, 1, -1]


def test_a_label_that_the_model_never_saw_costs_a_finite_loss():
    scores = Scores(("a", "c"), np.array([[0.25, 0.75]]), np.array([True])).over(["a", "b", "c"])
    assert scores.probabilities.tolist() == [[0.25, 0, 0.75]]
    assert 30 < tally(scores, np.array([1], np.int32)).log_loss < 40
