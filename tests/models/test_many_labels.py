"""What training and predicting cost with many labels and many rows."""

import random

import numpy as np
import pytest
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

from kanjo_contracts.errors import InputError
from kanjo_contracts.presets import resolve
from kanjo_engine import predictor as predicting
from kanjo_engine.models import logistic
from kanjo_engine.predictor import Predictor
from kanjo_engine.task import Labels
from kanjo_engine.text.corpus import Corpus
from tests.capped import capped
from tests.models.samples import accuracy, probabilities, topics, train

WORDS = {"tokenizer": {"kind": "split"}, "features": {"ngrams": (1, 1), "prefix": 0, "min_documents": 1}}


def intents(rows, labels, seed=0):
    """Each text has a word of its label, and one of a few common words."""
    draw = random.Random(seed)
    texts = [f"k{row % labels}x{row // labels % 2} w{draw.randrange(20)}" for row in range(rows)]
    return texts, [f"intent {row % labels}" for row in range(rows)]


@pytest.mark.parametrize(
    ("kind", "megabytes"), [("logistic", 75), ("multinomial-nb", 80), ("bernoulli-nb", 110)]
)
def test_a_dense_model_of_many_labels_trains_in_a_few_times_its_own_size(kind, megabytes):
    """2,420 features by 1,200 labels take 12 MB as they are stored."""
    recipe, (texts, labels) = WORDS | {"model": {"kind": kind}}, intents(2_400, 1_200)
    probabilities(train(recipe, *intents(60, 20)), texts[:1])
    assert capped(megabytes, lambda: accuracy(train(recipe, texts, labels), texts[:200], labels[:200])) > 0.95


def test_logistic_refuses_at_once_more_rows_and_labels_than_it_could_hold(monkeypatch):
    monkeypatch.setattr(logistic, "MOST_PROBABILITIES", 1_000)
    train("logistic", *intents(50, 20))
    with pytest.raises(
        InputError, match=r"20 labels, logistic can learn from at most 50 rows\. Use the default"
    ):
        train("logistic", *intents(51, 20))


def test_logistic_needs_no_more_passes_for_more_rows(monkeypatch):
    ascend = logistic._ascend

    def passes(rows):
        visits = []
        monkeypatch.setattr(
            logistic, "_ascend", lambda *given: visits.append(len(given[-1])) or ascend(*given)
        )
        train("logistic", *topics(rows, labels=3))
        return sum(visits) / rows

    assert passes(20_000) <= 1.5 * passes(2_000) < 45


@pytest.mark.parametrize("label_count", [2, 3])
@pytest.mark.parametrize("cost", [1e-3, 1e4])
def test_logistic_converges_at_any_cost_on_rows_that_contradict_each_other(label_count, cost):
    texts, labels = topics(60, label_count)
    texts, labels = texts + texts[:4], labels + labels[1:5]
    model = train(WORDS | {"model": {"kind": "logistic", "weighting": "none", "c": cost}}, texts, labels)
    packed = model.pack()
    vectorizer = TfidfVectorizer(analyzer=str.split, vocabulary=packed.features, binary=True, use_idf=False)
    rows = vectorizer.fit_transform(texts)
    peer = LogisticRegression(C=cost, solver="newton-cg", tol=1e-10, max_iter=1000).fit(rows, labels)

    def objective(coefficients, predicted):
        return np.square(coefficients).sum() / 2 + cost * log_loss(labels, predicted, normalize=False)

    ours = objective(packed.weights, probabilities(model, texts))
    assert ours == pytest.approx(objective(peer.coef_, peer.predict_proba(rows)), rel=1e-4)


def test_many_texts_are_predicted_against_many_labels_in_little_memory(monkeypatch):
    """Their scores would take 64 MB at once, and as much again for each copy."""
    monkeypatch.setattr(predicting, "_SCORES_AT_ONCE", 400_000)
    texts, labels = intents(4_000, 2_000)
    predictor = Predictor.fit(resolve("default"), Corpus(texts), Labels.of(labels), 0)
    predictor.predict(texts[:1])
    assert capped(50, lambda: [prediction.label for prediction in predictor.predict(texts)]) == labels
