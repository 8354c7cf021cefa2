"""The intervals hold the truth, and the drift test tells a change from none."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest, chisquare

from kanjo_engine.monitoring import drift, sampling
from kanjo_engine.monitoring.intervals import prediction_powered
from tests.monitoring.samples import reviews
from tests.monitoring.simulation import answers_of, simulate

ROWS = 4_000


def served(shares=(0.5, 0.5), signal=2.0, assumed=None):
    """Answers of a model that takes its labels to be even, and its signal to be as strong as `assumed`."""
    chance = np.random.default_rng(1)
    truth = chance.choice(len(shares), ROWS, p=shares)
    scores = (chance.normal(size=(ROWS, len(shares))) + signal * np.eye(len(shares))[truth]) * (
        assumed or signal
    )
    probabilities = np.exp(scores) / np.exp(scores).sum(axis=1, keepdims=True)
    labels = (codes.astype(str).tolist() for codes in (probabilities.argmax(axis=1), truth))
    return answers_of(*labels, probabilities.max(axis=1), {str(code): 1 for code in range(len(shares))})


@pytest.mark.parametrize(
    "shift",
    [{"signal": 1.5}, {"signal": 1.5, "shares": (0.85, 0.15)}, {"signal": 0.8, "assumed": 1.5}],
    ids=["no shift", "a label shift", "another domain"],
)
def test_a_thousand_audits_cover_the_truth_and_are_tighter_than_the_audit_alone(shift):
    outcome = simulate(served(**shift))
    assert outcome.coverage.min() >= 0.93
    assert (outcome.width < outcome.width_alone).all()


@pytest.mark.parametrize(
    ("model", "size"),
    [({"signal": 4.3}, 200), ({"shares": (0.797, 0.2, 0.003), "signal": 3}, 200), ({}, 10)],
    ids=["nearly always right", "a rare label", "ten rows"],
)
def test_intervals_hold_at_the_edges(model, size):
    assert simulate(served(**model), trials=300, size=size).coverage.min() >= 0.93


def test_reviewers_who_skip_the_models_mistakes_cannot_flatter_it():
    whole = served(signal=1)
    assert simulate(whole, trials=100, skipped=whole.given != whole.truth).coverage.min() >= 0.95


def test_a_dense_audit_of_the_bad_rows_does_not_outweigh_a_sparse_one_of_all():
    whole = served(signal=1)
    outcome = simulate(whole, trials=300, audits=[(whole.confidence < 0.65, 300), (np.ones(ROWS, bool), 100)])
    assert outcome.coverage.min() >= 0.93
    assert outcome.width[0] < simulate(whole, trials=50, size=100).width[0]


def test_an_unfinished_audit_does_not_spoil_a_finished_one():
    everything, is_answered = np.ones(1_000, bool), np.arange(1_000) < 320
    audits = [sampling.Audit(everything, np.arange(start, start + 200)) for start in (200, 0)]
    assert np.flatnonzero(sampling.Sample.of(audits, is_answered).is_drawn).tolist() == list(range(200))


@given(st.integers(8, 300), st.data())
def test_with_a_useless_proxy_the_interval_is_wilsons(rows, data):
    ones = data.draw(st.integers(4, rows - 4))
    truths = (np.arange(rows) < ones).astype(float)[:, None]
    found = prediction_powered(truths, np.full_like(truths, 0.7), np.array([0.2]), np.full(rows, 1e-12))
    assert np.ravel(found) == pytest.approx(
        [ones / rows, *binomtest(ones, rows).proportion_ci(method="wilson")]
    )


def test_every_row_is_as_likely_to_be_drawn():
    keys = np.concatenate([-np.arange(1, 101), 7 * 2**31 + np.arange(100)])
    drawn = np.concatenate([sampling.draw(keys, 20, seed) for seed in range(1_000)])
    assert chisquare(np.bincount(drawn, minlength=200)).pvalue > 0.01


def texts(*arguments, **options):
    return [row["text"] for row in reviews(*arguments, **options)]


@pytest.mark.parametrize(("new", "drifted"), [(0, False), (100, False), (350, True), (500, True)])
def test_the_size_of_a_change_is_about_the_share_of_new_texts(new, drifted):
    found = drift.between(
        texts(1_000, "train"), texts(500 - new, "old") + texts(new, "new", "gadgets"), seed=0
    )
    assert (found.size, found.drifted) == (pytest.approx(new / 500, abs=0.1), drifted)


def test_copies_are_no_change_and_texts_without_words_do_no_harm():
    training = texts(600, "train")
    assert not drift.between(training, texts(50, "few") * 10, seed=0).drifted
    assert not drift.between(training, training[:500], seed=0).drifted
    assert drift.between(training, [""] * 250 + ["!"] * 250, seed=0) is None
