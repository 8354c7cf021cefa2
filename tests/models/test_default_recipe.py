import random
import threading

import numpy as np
import pytest
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import normalize
from sklearn.svm import LinearSVC

from kanjo_contracts.errors import InputError
from kanjo_engine.task import Labels
from kanjo_engine.task.counting import tally_of_labels
from kanjo_engine.text import selection
from kanjo_engine.text.corpus import Corpus
from kanjo_engine.warming import warm_up
from tests.models.samples import accuracy, decide, probabilities, public, topics, train, weights


def tally(model, texts, labels):
    scores = model.predict(Corpus(texts))
    return tally_of_labels(scores, Labels.of(labels).codes, decide(scores))


def test_a_text_with_no_known_feature_abstains():
    scores = train("default", *topics()).predict(Corpus(["", "soup\n\nsoup", " \n", "qqq 龘", "野球"]))
    assert decide(scores).tolist() == [-1, 0, -1, -1, 1]


def test_a_trailing_newline_changes_nothing():
    plain, ended = probabilities(train("default", *topics()), ["soup", "soup\n"])
    assert plain.tolist() == ended.tolist()


def test_negation_is_kept():
    texts = ["good", "not bad", "would come again", "not good", "bad", "never again"]
    labels = ["pos"] * 3 + ["neg"] * 3
    model = train("default", texts, labels)
    assert accuracy(model, ["not good, never again", "good, come again"], ["neg", "pos"]) == 1
    assert weights(model)["not good"][0] < 0 < weights(model)["good"][0]


def test_a_handful_of_rows_is_learned_without_certainty():
    texts, labels = ["great film", "最高です", "dull plot", "最悪だ"], ["pos", "pos", "neg", "neg"]
    model = train("default", texts, labels)
    assert accuracy(model, texts, labels) == 1
    assert probabilities(model, texts).max() < 0.9


@pytest.mark.parametrize("copies", [1, 4])
def test_shuffled_labels_score_at_chance_and_say_so(copies):
    texts, labels = topics(1600)
    random.Random(0).shuffle(labels)
    result = tally(train("default", texts[:600] * copies, labels[:600] * copies), texts[600:], labels[600:])
    assert result.accuracy == pytest.approx(0.5, abs=0.05)
    assert result.calibration_error < 0.06


@pytest.mark.parametrize("labels", [2, 3])
def test_probabilities_are_calibrated(labels):
    model = train("default", *topics(1500, labels, signal=0.15))
    assert tally(model, *topics(5000, labels, seed=1, signal=0.15)).calibration_error < 0.04


def test_uneven_labels_are_calibrated_on_a_public_corpus(shared):
    def uneven(split):
        rows = enumerate(zip(*public(shared, "webis-ja-books", split), strict=True))
        return zip(*(row for i, row in rows if row[1].startswith("neg") or i % 4 == 0), strict=True)

    result = tally(train("default", *uneven("train")), *uneven("test"))
    assert result.accuracy > result.majority_baseline + 0.025
    assert result.calibration_error < 0.04


def test_hundreds_of_labels_are_told_apart():
    draw = random.Random(0)
    labels = [f"{row % 300:03}" for row in range(1500)]
    texts = [f"w{draw.randrange(50)} k{label} w{draw.randrange(50)}" for label in labels]
    assert accuracy(train("default", texts[:1200], labels[:1200]), texts[1200:], labels[1200:]) > 0.99


@pytest.mark.parametrize("counts", [False, True])
@pytest.mark.parametrize("label_count", [2, 3])
def test_the_solver_agrees_with_liblinear_up_to_sharpness(label_count, counts):
    texts, labels = topics(200, label_count)
    recipe = {
        "tokenizer": {"kind": "split"},
        "features": {"ngrams": [1, 1], "prefix": 0, "counts": counts},
        "model": {"weighting": "none", "epochs": 200, "prune": 0, "c": 1},
    }
    packed = train(recipe, texts, labels).pack()
    rows = CountVectorizer(analyzer=str.split, vocabulary=packed.features, binary=not counts).transform(texts)
    expected = LinearSVC(C=1, intercept_scaling=0.1**0.5, tol=1e-8).fit(normalize(rows), labels).coef_.T
    sharpness = np.abs(packed.weights).sum() / np.abs(expected).sum()
    np.testing.assert_allclose(packed.weights, expected * sharpness, atol=0.01)


@pytest.mark.parametrize("kind", ["svm", "nbsvm", "logistic", "sgd", "multinomial-nb", "bernoulli-nb"])
def test_balancing_finds_more_of_a_rare_label(kind):
    rows = [
        row for i, row in enumerate(zip(*topics(2000, signal=0.15), strict=True)) if i % 2 == 0 or i % 20 == 1
    ]
    rare = topics(1000, seed=1, signal=0.15)[0][1::2]
    recalls = [
        accuracy(
            train({"model": {"kind": kind, "class_weight": weight}}, *zip(*rows, strict=True)), rare, "sport"
        )
        for weight in ("none", "balanced")
    ]
    assert recalls[1] > recalls[0] + 0.02


def test_cut_offs_count_documents():
    texts, labels = ["a a a b c", "b c", "c d", "c d"], list("xxyy")

    def kept(**features):
        return set(
            weights(train({"preset": "nbsvm", "features": {"ngrams": [1, 1], **features}}, texts, labels))
        )

    assert kept(min_documents=2) == kept(min_documents=2, counts=True) == {"b", "c", "d"}
    assert kept(max_documents=2) == {"a", "b", "d"}
    assert kept(limit=1) == {"c"}
    with pytest.raises(InputError, match="min_documents"):
        kept(min_documents=5)


@pytest.mark.parametrize("share", [0.005, 0.1])
def test_pruning_drops_no_more_than_its_share(share):
    texts, labels = [" ".join(f"{word}{i}" for i in range(200)) for word in "ab"] + ["c", "d e"], list("xyxy")
    whole, pruned = (weights(train({"model": {"prune": each}}, texts, labels)) for each in (0, share))
    assert pruned.items() <= whole.items()
    assert np.square(list(pruned.values())).sum() >= (1 - share) * np.square(list(whole.values())).sum()


def test_a_model_never_has_more_weights_than_the_limit(monkeypatch):
    monkeypatch.setattr(selection, "MOST_WEIGHTS", 90)
    assert 0 < train("default", *topics(labels=3)).pack().weights.size <= 90


def test_warming_up_leaves_no_thread():
    before = threading.enumerate()
    warm_up()
    assert threading.enumerate() == before


@pytest.mark.parametrize(
    ("name", "floor"),
    [("mr", 0.785), ("webis-ja-books", 0.825), ("banking77", 0.892), ("emoji", 0.397), ("imdb", 0.915)],
)
def test_public_corpora_are_classified_well_and_honestly(shared, name, floor):
    result = tally(train("default", *public(shared, name, "train")), *public(shared, name, "test"))
    assert result.accuracy >= floor
    assert result.calibration_error <= 0.04
