import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

from kanjo_engine.models.encoders import probe
from kanjo_engine.models.encoders.head import logits_of, probabilities_of
from kanjo_engine.models.encoders.held_out import splits
from kanjo_engine.models.encoders.hybrid import stack
from kanjo_engine.task import Labels


def test_the_head_matches_scikit_learns_logistic_regression(monkeypatch):
    rng = np.random.default_rng(0)
    codes = rng.integers(3, size=400)
    vectors = (rng.normal(size=(3, 8))[codes] + 2 * rng.normal(size=(400, 8)) + 10).astype(np.float32)
    labels = Labels.of(codes.astype(str).tolist())
    monkeypatch.setattr(probe, "_PENALTIES", [10])
    head, _ = probe.fit_probe(vectors, labels, "none", splits(labels, 5, 2, seed=0))
    standard = StandardScaler().fit_transform(vectors)
    expected = LogisticRegression(C=0.1).fit(standard, codes).predict_proba(standard)
    np.testing.assert_allclose(probabilities_of(labels.task, logits_of(head, vectors)), expected, atol=0.01)


def test_out_of_fold_scores_know_nothing_of_their_own_rows():
    rng = np.random.default_rng(0)
    vectors = np.tile(rng.normal(size=(150, 200)).astype(np.float32), (2, 1))
    labels = Labels.of(rng.choice(["a", "b"], 150).tolist() * 2, np.tile(np.arange(150), 2))
    inner = splits(labels, 5, 5, seed=0)
    head, unseen = probe.fit_probe(vectors, labels, "none", inner)
    held_out = np.concatenate([split.held_out for split in inner])
    assert np.mean(unseen.argmax(axis=1) == labels.codes[held_out]) < 0.62
    assert np.mean(logits_of(head, vectors).argmax(axis=1) == labels.codes) > 0.7


def test_stacking_recovers_the_weights_that_made_the_labels():
    rng = np.random.default_rng(0)
    dense, sparse = 2 * rng.normal(size=(2, 5000, 3))
    codes = (0.9 * dense + 0.3 * sparse + rng.gumbel(size=(5000, 3))).argmax(axis=1).astype(np.int32)
    share, found = stack(dense, sparse, Labels.of(codes.astype(str).tolist()), np.arange(5000), "none")
    assert found.scale * np.array([1 - share, share]) == pytest.approx((0.9, 0.3), abs=0.06)


@given(st.lists(st.tuples(st.sampled_from("abcdefgh"), st.sampled_from("xyz")), min_size=1, max_size=30))
def test_a_split_keeps_every_label_for_training_and_holds_out_a_row_once(rows):
    texts, names = zip(*rows, strict=True)
    found = splits(
        Labels.of(names, np.array([texts.index(text) for text in texts])), folds=5, wanted=5, seed=0
    )
    for split in found:
        assert sorted([*split.training, *split.held_out]) == list(range(len(rows)))
        assert {names[row] for row in split.training} == set(names)
    held_out = [row for split in found for row in split.held_out]
    assert len(held_out) == len(set(held_out))
