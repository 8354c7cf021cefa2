"""Average precision and ROC area, against scikit-learn's."""

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

from kanjo_engine.task import ranking
from kanjo_engine.task.ranking import Ranking, budget
from kanjo_engine.task.single_label import softmax

TOLERANCE = 0.002


def scored(rows, width, seed=0, skill=2.5, sharpness=1.0):
    random = np.random.default_rng(seed)
    shares = 1 / np.arange(1, width + 1)
    actual = random.choice(width, rows, p=shares / shares.sum()).astype(np.int32)
    margins = random.normal(size=(rows, width))
    margins[np.arange(rows), actual] += skill
    return softmax(sharpness * margins).round(8), actual


def scikit_learns(probabilities, actual):
    def areas(has, column):
        return (
            metrics.average_precision_score(has, column) if has.any() else np.nan,
            metrics.roc_auc_score(has, column) if 0 < has.sum() < len(has) else np.nan,
        )

    return np.transpose([areas(actual == code, column) for code, column in enumerate(probabilities.T)])


def through_parts(probabilities, actual, parts):
    """The areas after each part has passed on its share of the budget, and the entries that were passed."""
    passed = []
    for rows in np.array_split(np.arange(len(actual)), parts):
        entries = budget(probabilities.shape[1], len(rows), len(actual))
        part = Ranking.of(probabilities[rows], np.arange(len(actual[rows])), actual[rows]).within(entries)
        passed.append(Ranking.from_json(json.loads(json.dumps(part.to_json()))))
    pooled = Ranking.pooled(passed)
    return np.array(pooled.areas(), float), len(pooled.keys)


@given(
    st.integers(1, 80), st.integers(2, 6), st.integers(0, 99), st.sampled_from([0, 1, 8]), st.integers(1, 5)
)
def test_the_areas_are_exact_with_ties_and_empty_parts_and_labels(rows, width, seed, decimals, parts):
    probabilities, actual = scored(rows, width, seed, skill=1)
    probabilities = probabilities.round(decimals)
    found, _ = through_parts(probabilities, actual, parts)
    np.testing.assert_allclose(found, scikit_learns(probabilities, actual), atol=1e-12)


def test_two_labels_are_pooled_exactly_however_rare_one_is():
    probabilities, actual = scored(200_000, 2)
    kept = (actual == 0) | (np.arange(len(actual)) % 100 == 0)
    case = probabilities[kept], actual[kept]
    np.testing.assert_allclose(through_parts(*case, 5)[0], scikit_learns(*case), atol=1e-12)


@pytest.mark.parametrize(
    ("rows", "width", "parts", "model"),
    [
        (10_000, 77, 5, {}),
        (10_000, 77, 5, {"sharpness": 0.001}),
        (10_000, 77, 5, {"sharpness": 20}),
        (60_000, 20, 50, {}),
        (50_000, 20, 4, {"skill": 0.5}),
    ],
    ids=["ordinary", "squeezed", "overconfident", "many parts", "weak"],
)
def test_many_labels_are_pooled_within_the_tolerance_and_the_budget(rows, width, parts, model):
    case = scored(rows, width, **model)
    found, entries = through_parts(*case, parts)
    np.testing.assert_allclose(found, scikit_learns(*case), atol=TOLERANCE, rtol=0)
    assert entries <= parts * budget(width, rows // parts, rows) < rows * width


def test_a_job_too_large_for_the_budget_is_still_within_a_hundredth(monkeypatch):
    monkeypatch.setattr(ranking, "_MOST_ENTRIES", 0)
    case = scored(40_000, 20)
    found, entries = through_parts(*case, 10)
    np.testing.assert_allclose(found, scikit_learns(*case), atol=0.01, rtol=0)
    assert entries < 10 * 20 * 100
