"""Train, cross-validate, evaluate and predict, through the queue."""

import json
import random
from collections import Counter

import numpy as np
import pytest
from sklearn import metrics

import kanjo
from kanjo_contracts.presets import resolve
from tests.processes import EXAMPLES

REVIEWS = list(kanjo.read(EXAMPLES / "reviews_en.csv"))


def parsed(value):
    return json.loads(value) if isinstance(value, str) else value


def rows_of(k, relation, job, order):
    return k.sql(f"SELECT * FROM {relation} WHERE job_id = {job.id} ORDER BY {order}")


@pytest.mark.parametrize("dataset", ["reviews", "reviews-ja"])
def test_cross_validation_beats_the_baseline_in_either_language(k, dataset):
    result = k.cross_validate(dataset).result()
    assert result.majority_baseline == 0.5
    assert result.accuracy > 0.75
    assert [fold.row_count for fold in result.folds] == [60] * 5
    assert result.spread() == pytest.approx(np.std([fold.accuracy for fold in result.folds], ddof=1))


def test_stored_metrics_equal_scikit_learns_on_the_stored_predictions(k, name):
    k.add_dataset(name, [{"text": row["text"], "label": row["product"]} for row in REVIEWS])
    job = k.cross_validate(name, folds=3)
    result = job.result()
    predictions = rows_of(k, "predictions", job, "position")
    labels = sorted({row["product"] for row in REVIEWS})
    assert [row["actual"] for row in predictions] == [row["product"] for row in REVIEWS]
    assert result.accuracy == pytest.approx(np.mean([row["label"] == row["actual"] for row in predictions]))

    folds = rows_of(k, "fold_metrics", job, "fold")
    assert [fold["fold"] for fold in folds] == [0, 1, 2]
    for fold in folds:
        rows = [row for row in predictions if row["fold"] == fold["fold"]]
        actual, predicted = [row["actual"] for row in rows], [row["label"] or "" for row in rows]
        probabilities = [[parsed(row["probabilities"])[label] for label in labels] for row in rows]
        probabilities /= np.sum(probabilities, axis=1, keepdims=True)
        assert fold["accuracy"] == pytest.approx(metrics.accuracy_score(actual, predicted))
        assert fold["macro_f1"] == pytest.approx(
            metrics.f1_score(actual, predicted, labels=sorted({*actual}), average="macro")
        )
        assert fold["log_loss"] == pytest.approx(
            metrics.log_loss(actual, probabilities, labels=labels), abs=1e-4
        )

        where = f"WHERE job_id = {job.id} AND fold = {fold['fold']}"
        classes = sorted(k.sql(f"SELECT * FROM class_metrics {where}"), key=lambda row: row["label"])
        expected = metrics.precision_recall_fscore_support(
            actual, predicted, labels=labels, zero_division=np.nan
        )
        stored = [[row[column] for row in classes] for column in ("precision", "recall", "f1", "support")]
        np.testing.assert_allclose(np.array(stored, float), expected)
        cells = {
            (row["actual"], row["predicted"] or ""): row["row_count"]
            for row in k.sql(f"SELECT * FROM confusion {where}")
        }
        assert cells == Counter(zip(actual, predicted, strict=True))


def test_a_folds_predictions_equal_those_of_a_model_trained_on_its_training_rows_alone(k, name):
    job = k.cross_validate("reviews", seed=3).wait()
    in_fold = [row for row in rows_of(k, "predictions", job, "position") if row["fold"] == 2]
    positions = [row["position"] for row in in_fold]
    k.add_dataset(name, [row for position, row in enumerate(REVIEWS) if position not in positions])
    k.train(name, seed=3).result()
    alone = k.predict(name, [REVIEWS[position] for position in positions]).result()
    assert [(p.id, p.label, p.probabilities) for p in alone] == [
        (row["external_id"], row["label"], parsed(row["probabilities"])) for row in in_fold
    ]


def test_shuffled_labels_score_at_chance_even_when_every_row_is_repeated(k, name):
    labels = random.Random(0).sample([row["label"] for row in REVIEWS], len(REVIEWS))
    k.add_dataset(
        name, [{"text": row["text"], "label": label} for row, label in zip(REVIEWS, labels, strict=True)] * 3
    )
    job = k.cross_validate(name)
    result = job.result()
    assert result.row_count == 900
    assert result.accuracy == pytest.approx(0.5, abs=0.09)
    folds = [row["fold"] for row in rows_of(k, "predictions", job, "position")]
    assert folds[:300] == folds[300:600] == folds[600:]


def test_a_file_sorted_by_label_gets_stratified_folds(k, name):
    k.add_dataset(name, sorted(REVIEWS, key=lambda row: row["label"]))
    job = k.cross_validate(name).wait()
    assert {row["support"] for row in rows_of(k, "class_metrics", job, "fold")} == {30}


def test_equal_values_of_a_grouping_column_share_a_fold(k):
    job = k.cross_validate("reviews", group_by="product").wait()
    pairs = {
        (REVIEWS[row["position"]]["product"], row["fold"])
        for row in rows_of(k, "predictions", job, "position")
    }
    assert len(pairs) == len({row["product"] for row in REVIEWS})
    with pytest.raises(kanjo.JobFailedError, match=r'no column "customer".*Its columns are: id, product'):
        k.cross_validate("reviews", group_by="customer").result()


def test_a_label_with_fewer_rows_than_folds_is_named_in_the_result(k, name):
    k.add_dataset(name, [*REVIEWS, {"text": "where is my parcel", "label": "question"}])
    result = k.cross_validate(name).result()
    assert result.rare_labels == ["question"]
    (question,) = [each for each in result.classes if each.label == "question"]
    assert (question.precision, question.recall, question.support) == (None, 0, 1)


def test_rows_without_a_label_are_predicted_but_neither_learnt_nor_scored(k, name):
    k.add_dataset(name, [{"text": "no label here", "label": None}, *REVIEWS])
    assert k.train(name).result().row_count == 300
    validation = k.cross_validate(name)
    assert validation.result().accuracy == k.cross_validate("reviews").result().accuracy
    assert [row["text"] for row in validation.predictions().with_texts()] == [row["text"] for row in REVIEWS]
    evaluation = k.evaluate(name, name)
    assert evaluation.result().row_count == 300
    assert [p.actual for p in evaluation.predictions()] == [None] + [row["label"] for row in REVIEWS]


def test_a_model_records_its_dataset_version_full_recipe_and_seed(k, name):
    dataset = k.add_dataset(name, REVIEWS)
    job = k.train(name, recipe={"model": {"c": 2}}, seed=7)
    k.add_dataset(name, REVIEWS[:50])
    model = job.result()
    (row,) = k.sql(f"SELECT * FROM models WHERE id = {model.model_id}")
    assert (row["job_id"], row["dataset_id"], row["seed"], row["version"]) == (job.id, dataset.id, 7, 1)
    assert parsed(row["recipe"]) == resolve({"model": {"c": 2}}).model_dump(mode="json")
    assert (model.row_count, k.train(name).result().reference) == (300, f"{name}:2")


def test_both_modes_and_both_databases_give_the_same_folds_and_weights(embedded, deployed):
    def outcome(k):
        job = k.cross_validate("reviews").wait()
        weights = k.sql(
            f"SELECT label, feature, weight FROM weights WHERE model_id = {k.model('sentiment:1').id}"
        )
        return (
            job.result(),
            list(job.predictions()),
            {(row["label"], row["feature"]): row["weight"] for row in weights},
        )

    ours, theirs = outcome(embedded), outcome(deployed)
    assert ours == theirs
    weights = ours[2]
    assert weights["positive", "great"] > 0
    assert all(
        weights["negative", feature] == -weight
        for (label, feature), weight in weights.items()
        if label == "positive"
    )


def test_an_evaluation_has_one_row_without_a_fold_and_respells_labels_as_the_model_does(k, name):
    rows = [{**row, "label": row["label"].upper()} for row in REVIEWS] + [{"text": "great", "label": "spam"}]
    k.add_dataset(name, rows)
    job = k.evaluate("sentiment", name)
    result = job.result()
    assert result.unknown_labels == ["spam"]
    assert result.accuracy == pytest.approx(k.evaluate("sentiment", "reviews").result().accuracy * 300 / 301)
    assert [(row["fold"], row["row_count"]) for row in rows_of(k, "fold_metrics", job, "fold")] == [
        (None, 301)
    ]


def test_the_stored_curve_tells_what_a_minimum_probability_would_give(k, name):
    k.add_dataset(f"{name}-train", REVIEWS[:150])
    k.add_dataset(name, REVIEWS[150:])
    k.train(f"{name}-train", name=name).result()
    curve = rows_of(k, "threshold_curve", k.evaluate(name, name).wait(), "label, threshold")
    assert [row["threshold"] for row in curve] == [step / 100 for step in range(101)] * 2

    job = k.evaluate(name, name, min_probability=0.8)
    strict = job.result()
    assert 0 < strict.coverage < 1
    assert [
        (row["label"], row["precision"], row["recall"], row["coverage"])
        for row in curve
        if row["threshold"] == 0.8
    ] == [(each.label, each.precision, each.recall, strict.coverage) for each in strict.classes]
    abstentions = sum(
        row["row_count"] for row in rows_of(k, "confusion", job, "actual") if row["predicted"] is None
    )
    assert (
        abstentions == sum(p.label is None for p in job.predictions()) == round(150 * (1 - strict.coverage))
    )


def test_appended_rows_keep_the_brackets_of_a_stored_label(embedded, name):
    rows = [{"text": "It crashes", "label": "[BUG]"}, {"text": "Add a button", "label": "[1,2]"}]
    embedded.add_dataset(name, [row | {"label": [row["label"]]} for row in rows])
    embedded.add_dataset(name, rows, append=True)
    assert embedded.dataset(name).label_counts == {"[BUG]": 2, "[1,2]": 2}
