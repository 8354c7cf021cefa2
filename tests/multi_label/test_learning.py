"""Every sparse recipe learns sets of labels, and many labels make a small model."""

import random
from dataclasses import replace

import numpy as np
import pytest
from sklearn.metrics import f1_score

import kanjo
from kanjo_contracts.presets import resolve
from kanjo_engine import execution
from kanjo_engine.model_file import ModelFile
from kanjo_engine.models import svm
from kanjo_engine.models.thresholds import Bins, thresholds_for
from kanjo_engine.predictor import Predictor
from kanjo_engine.sparse_weights import SparseWeights
from kanjo_engine.task import Labels
from kanjo_engine.text.corpus import Corpus
from tests.multi_label.samples import fitted, labels_of, matrix, tagged, truth_and_answers

RECIPES = [
    "default",
    "nbsvm",
    "logistic",
    {"model": {"kind": "bernoulli-nb"}},
    {"model": {"kind": "multinomial-nb"}},
]
MANY = tuple(f"tag {number:03}" for number in range(230))


def micro_f1(predictor, rows):
    return f1_score(*truth_and_answers(predictor, rows), average="micro")


def through_a_file(predictor, path):
    ModelFile("tags", predictor.recipe, predictor.pack()).write(path)
    return kanjo.load(path)


@pytest.mark.parametrize("recipe", RECIPES, ids=str)
def test_a_recipe_learns_calibrated_sets_and_keeps_them_in_its_file(recipe, tmp_path):
    predictor, rows = fitted(tagged(900), recipe), tagged(1500, seed=1)
    assert micro_f1(predictor, rows) > 0.88
    answers = predictor.predict(rows)
    assert {min(len(each.labels), 2) for each in answers} == {0, 1, 2}
    probabilities = np.array([[each.probabilities[label] for label in predictor.labels] for each in answers])
    truth = matrix([row["labels"] for row in rows], predictor.labels)
    for band in (probabilities < 0.5, probabilities >= 0.5):
        assert probabilities[band].mean() == pytest.approx(truth[band].mean(), abs=0.04)
    for each in answers[:200]:
        passing = [
            label for label, least in predictor.thresholds.items() if each.probabilities[label] >= least
        ]
        assert each.labels == ([] if each.reason else passing)
    assert through_a_file(predictor, tmp_path / "model").predict(rows[:50]) == answers[:50]


def test_the_recipe_that_cannot_says_so():
    with pytest.raises(kanjo.InputError, match="gives each text one label"):
        fitted(tagged(30), "stemmed-sgd")


def test_shuffled_labels_score_at_chance():
    rows = tagged(2400)
    sets = random.Random(0).sample([row["labels"] for row in rows], len(rows))
    rows = [row | {"labels": labels} for row, labels in zip(rows, sets, strict=True)]
    truth, answers = truth_and_answers(fitted(rows[:1200]), rows[1200:])
    chance = f1_score(truth, answers[::-1], average="micro")
    assert f1_score(truth, answers, average="micro") == pytest.approx(chance, abs=0.025)


@pytest.mark.parametrize("sets", [[["a"], []], [["a"], ["a"]], [["a", "b"], ["a", "b"], []], [["a"], ["b"]]])
def test_a_handful_of_rows_gives_finite_probabilities(sets, tmp_path):
    rows = [{"text": f"{'xyz'[number] * 5} text", "labels": labels} for number, labels in enumerate(sets)]
    for each in through_a_file(fitted(rows), tmp_path / "model").predict([*rows, "text " * 10_000]):
        assert all(0 <= probability <= 1 for probability in each.probabilities.values())


def fitted_on_copies(rows, copies, recipe="default"):
    labels = replace(labels_of(rows * copies), groups=np.arange(len(rows) * copies) % len(rows))
    return Predictor.fit(resolve(recipe), Corpus([row["text"] for row in rows] * copies), labels, 0)


@pytest.mark.parametrize("recipe", ["default", "logistic"])
@pytest.mark.parametrize(("distinct", "copies"), [(2, 1), (5, 10), (12, 1)])
def test_a_few_texts_get_their_own_labels_back(recipe, distinct, copies, tmp_path):
    rows = tagged(distinct, tags=MANY[:30], noise=0, sizes=(1, 2))
    rows = [row | {"labels": ["on every row", *row["labels"]]} for row in rows]
    predictor = through_a_file(fitted_on_copies(rows, copies, recipe), tmp_path / "model")
    assert [each.labels for each in predictor.predict(rows)] == [row["labels"] for row in rows]
    unseen = predictor.predict(tagged(30, seed=1, tags=MANY[:30]))
    assert all("on every row" in each.labels for each in unseen if not each.reason)


def test_copies_of_two_texts_are_not_taken_as_proof_that_the_model_is_wrong():
    rows = [
        {"text": "I was charged twice", "labels": ["billing"]},
        {"text": "the app crashes on start", "labels": ["app", "bug"]},
    ]
    for row, each in zip(rows, fitted_on_copies(rows, 10).predict(rows), strict=True):
        assert each.labels == row["labels"]
        assert each.probabilities == pytest.approx(
            {label: int(label in row["labels"]) for label in each.probabilities}, abs=0.1
        )


def test_a_rare_labels_threshold_stays_near_the_shared_one_and_a_common_labels_does_not():
    # The first label is calibrated. The others are right from a probability of 0.1 on.
    probabilities = np.tile([0.05, 0.15, 0.35, 0.65, 0.95], 3)
    rows = np.repeat([100_000, 1000, 2], 5)
    hits = np.where(np.arange(15) < 5, rows * probabilities, rows * (probabilities > 0.1))
    bins = Bins(np.repeat(np.arange(3), 5), rows, hits)
    shared, common, rare = thresholds_for(probabilities, bins, balanced=False)
    assert common < 0.16
    assert rare == pytest.approx(shared, abs=0.03)
    assert thresholds_for(probabilities, bins, balanced=True)[2] < rare - 0.08


def test_each_label_given_is_explained():
    predictor = fitted(tagged(600))
    for each in predictor.predict(tagged(40, seed=1), explain=True):
        explained = [each.explanation, *each.explanation.others]
        assert sorted(one.label for one in explained) == (each.labels or [next(iter(each.probabilities))])
        for one in explained:
            assert one.score == pytest.approx(one.bias + sum(part.contribution for part in one.contributions))
            assert predictor.task.link(np.array([one.score]))[0] == pytest.approx(
                each.probabilities[one.label], abs=1e-5
            )


@pytest.fixture(scope="module", params=["one label", "several"])
def many(request):
    """A way to train on rows with 230 labels, and rows to test on."""
    sizes = (1,) if request.param == "one label" else (1, 2)
    rows = tagged(3000, tags=MANY, noise=0, sizes=sizes)
    rows += [row for tag in MANY for row in tagged(1, tags=(tag,), noise=1, sizes=(1,))]

    def train():
        if request.param == "several":
            return fitted(rows)
        corpus, labels = Corpus([row["text"] for row in rows]), Labels.of([row["labels"][0] for row in rows])
        return Predictor.fit(resolve("default"), corpus, labels, 0)

    return train, train(), tagged(400, seed=1, tags=MANY, noise=0, sizes=sizes)


def test_many_labels_keep_few_weights_and_lose_no_accuracy(many, monkeypatch):
    train, sparse, rows = many
    monkeypatch.setattr(svm, "MOST_DENSE_LABELS", len(MANY))
    dense = train()
    assert len(sparse.pack().weights.values) < dense.pack().weights.size / 4
    assert micro_f1(sparse, rows) > max(0.85, micro_f1(dense, rows) - 0.01)


def test_sparse_weights_score_and_explain_as_the_same_dense_ones(many, tmp_path):
    _, sparse, rows = many
    packed = sparse.pack()
    weights = np.zeros(packed.weights.shape, np.float32)
    weights[packed.weights.features, packed.weights.columns] = packed.weights.values
    expected = Predictor.unpack(sparse.recipe, replace(packed, weights=weights)).predict(
        rows[:30], explain=True
    )
    found = through_a_file(sparse, tmp_path / "model").predict(rows[:30], explain=True)
    assert [each.explanation for each in found] == [each.explanation for each in expected]
    assert [each.probability for each in found] == pytest.approx(
        [each.probability for each in expected], abs=1e-5
    )


def test_the_number_of_threads_changes_no_weight(many):
    train, alone, _ = many
    token = execution.current.set(execution.Execution(threads=3))
    try:
        together = train()
    finally:
        execution.current.reset(token)
    np.testing.assert_array_equal(together.pack().weights.values, alone.pack().weights.values)
    assert together.thresholds == alone.thresholds


@pytest.mark.parametrize("part", ["offsets", "features"])
def test_a_file_whose_weights_point_nowhere_is_refused(many, part, tmp_path):
    packed = many[1].pack()
    broken = replace(packed.weights, **{part: getattr(packed.weights, part) + np.uint8(200)})
    assert isinstance(broken, SparseWeights)
    ModelFile("tags", many[1].recipe, replace(packed, weights=broken)).write(tmp_path / "model")
    with pytest.raises(kanjo.InputError, match="damaged"):
        kanjo.load(tmp_path / "model")
