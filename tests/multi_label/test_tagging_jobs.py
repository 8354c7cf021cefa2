"""Every job works on rows with several labels, on both databases."""

import json

import pytest
from sklearn.metrics import accuracy_score, f1_score, precision_score

import kanjo
from kanjo_server.report import contents
from tests.multi_label.samples import TAGS, matrix, tagged, words_of

ROWS, UNSEEN, NAMES = tagged(500), tagged(400, seed=1), sorted(TAGS)
BOTH = " ".join(words_of(0) + words_of(1))


@pytest.fixture
def tags(k):
    """The datasets `tags` and `tags-test`, and the model `tags`."""
    if not any(model.name == "tags" for model in k.models()):
        k.add_dataset("tags", ROWS)
        k.add_dataset("tags-test", UNSEEN)
        k.train("tags").result()
    return k


def scores_of(predictions):
    truth, given = (
        matrix([getattr(each, side) for each in predictions], NAMES) for side in ("actual", "labels")
    )
    return [
        *(f1_score(truth, given, average=mean) for mean in ("micro", "macro")),
        accuracy_score(truth, given),
    ]


def test_each_folds_scores_are_those_of_its_stored_predictions(tags):
    job = tags.cross_validate("tags")
    result, predictions = job.result(), list(job.predictions())
    assert [each.actual for each in predictions] == [row["labels"] for row in ROWS]
    assert [result.micro_f1, result.macro_f1, result.exact_match] == pytest.approx(scores_of(predictions))
    assert result.micro_f1 > 0.85
    assert str(result).count("Micro-F1") == 1
    positions = tags.sql("SELECT position FROM predictions WHERE job_id = ? AND fold = 2", [job.id])
    (stored,) = tags.sql(
        "SELECT micro_f1, macro_f1, exact_match FROM fold_metrics WHERE job_id = ? AND fold = 2", [job.id]
    )
    assert list(stored.values()) == pytest.approx(
        scores_of([predictions[row["position"]] for row in positions])
    )
    page = contents.of_job(tags.service.database, job.id).html()
    assert "Micro-F1" in page
    assert "<bdi>says &#34;no&#34;</bdi>" in page


def test_an_evaluation_scores_labelled_rows_only_and_takes_lone_labels_as_sets(tags, name):
    tags.add_dataset(name, [*UNSEEN, {"text": BOTH}, {"text": BOTH, "labels": ["Billing", "new"]}])
    job = tags.evaluate("tags", name)
    result = job.result()
    assert (result.row_count, result.predicted_rows, result.unknown_labels) == (401, 402, ["new"])
    assert [each.actual for each in job.predictions()[-2:]] == [None, ["billing", "new"]]
    tags.add_dataset(name, [{"text": BOTH, "label": "bug"}])
    assert tags.evaluate("tags", name).result().micro_f1 == pytest.approx(2 / 3)


def test_what_cannot_take_sets_is_refused_at_once(tags):
    with pytest.raises(kanjo.InputError, match="gives a text one label"):
        tags.evaluate("sentiment", "tags")
    with pytest.raises(kanjo.InputError, match="gives each text one label"):
        tags.train("tags", recipe="stemmed-sgd")


def test_jobs_live_requests_and_a_loaded_file_agree_and_sql_has_a_row_for_each_label(tags, name, tmp_path):
    rows = [{"id": f"{name}-{number}", "text": row["text"]} for number, row in enumerate(UNSEEN[:60])]
    job = tags.predict("tags", rows, explain=True)
    answers = job.result()
    tags.export_model("tags", tmp_path / "model")
    assert (
        answers
        == tags.classify("tags", rows, explain=True)
        == kanjo.load(tmp_path / "model").predict(rows, explain=True)
    )
    assert answers.to_pandas()["labels"].tolist() == [each.labels for each in answers]
    pairs = sorted((each.id, label, each.probabilities[label]) for each in answers for label in each.labels)

    def found(query, value):
        return sorted(tuple(row.values()) for row in tags.sql(query, [value]))

    assert (
        found("SELECT external_id, label, probability FROM predicted_labels WHERE job_id = ?", job.id)
        == pairs
    )
    served = found("SELECT external_id, label FROM served_labels WHERE external_id LIKE ?", f"{name}-%")
    assert served == sorted(pair[:2] for pair in pairs * 2)
    explained = found("SELECT DISTINCT external_id, label FROM explanations WHERE job_id = ?", job.id)
    assert {pair[:2] for pair in pairs} <= set(explained)
    true = found(
        "SELECT external_id FROM document_labels WHERE label = 'a;b' AND dataset_id = ?",
        tags.dataset("tags").id,
    )
    assert true == sorted((row["id"],) for row in ROWS if "a;b" in row["labels"])


def test_saved_predictions_and_shares_count_every_label(tags, name, tmp_path):
    tags.add_dataset(name, [{"text": text, "shop": "one"} for text in (BOTH, " ".join(words_of(0)))])
    predictions = tags.predict("tags", dataset=name).result()
    assert [(each.label, each.share) for each in predictions.shares("shop")] == [("billing", 1), ("bug", 0.5)]
    predictions.save(tmp_path / "out.jsonl")
    saved = [json.loads(line)["labels"] for line in (tmp_path / "out.jsonl").read_text().splitlines()]
    assert saved == [["billing", "bug"], ["billing"]]
    assert "billing, bug" in str(predictions)


def test_targets_hold_on_new_rows_and_are_inherited(tags, name):
    tags.add_dataset(name, tagged(1500, seed=2, noise=0.4))
    strict = tags.train(name, precision=0.9).result()
    noisy = tagged(1000, seed=3, noise=0.4)
    truth = matrix([row["labels"] for row in noisy], NAMES)

    def given(model):
        return matrix([each.labels for each in tags.load(model.reference).predict(noisy)], NAMES)

    assert precision_score(truth, given(strict), average="micro") > 0.87
    assert "of the true labels" in str(strict)
    assert tags.train(name, like=strict.reference).result().target.target == 0.9
    eager, bug = tags.train(name, recall=0.9, positive="BUG").result(), NAMES.index("bug")
    assert given(eager)[truth[:, bug], bug].mean() > 0.85
    assert given(eager)[:, NAMES.index("billing")].mean() < 0.4


def test_the_better_model_is_promoted_by_micro_f1(tags, name):
    for rows in (ROWS[:25], ROWS):
        tags.add_dataset(name, rows)
        tags.train(name, like="tags").result()
    job = tags.promote(name, if_better="tags-test")
    promotion = job.result()
    assert promotion.promoted
    own, rival = (tags.evaluate(f"{name}:{version}", "tags-test").result().micro_f1 for version in (2, 1))
    assert promotion.comparison.scores == pytest.approx((own, rival))
    assert promotion.comparison.low < own - rival < promotion.comparison.high
    change = tags.changes(job.id, top=1)[0]
    assert change.actual == UNSEEN[change.position]["labels"]
    assert change.label != change.rival_label
    assert "micro-F1" in contents.of_job(tags.service.database, job.id).html()


def test_a_forgotten_label_is_a_leading_suspect(tags, name):
    tags.add_dataset(name, [*tagged(300, noise=0), {"id": "slip", "text": BOTH, "labels": ["bug"]}])
    tags.cross_validate(name).result()
    suspect = tags.suspects(name)[0]
    assert (suspect.id, suspect.label, suspect.suggested) == ("slip", ["bug"], ["billing", "bug"])


def test_a_search_raises_micro_f1(tags, name):
    result = tags.tune("tags", name, trials=4).result()
    assert (result.objective, result.score) == ("micro_f1", result.held_out.micro_f1)
    assert "micro-F1" in contents.of_model(tags.service.database, tags.model(name)).html()


def test_sparse_weights_are_stored_whole_and_show_in_sql(k, name, tmp_path):
    rows = tagged(1500, tags=[f"tag {number:03}" for number in range(260)], noise=0.3)
    k.add_dataset(name, rows)
    model = k.train(name, recipe={"model": {"prune": 0}}).result()
    assert len(model.labels) > 200
    stored = k.sql(
        "SELECT feature, weight FROM weights WHERE model_id = ? AND label = 'tag 001'", [model.model_id]
    )
    assert {row["feature"]: row["weight"] for row in stored} == dict(k.weights(name, "tag 001"))
    assert 256 < len(stored) < model.feature_count
    assert any(k.weights(name, "tag 001", top=1)[0][0].strip("*") in word for word in words_of(1))
    k.export_model(name, tmp_path / "model")
    job = k.predict(str(k.import_model(tmp_path / "model")), rows[:40], explain=True)
    assert job.result() == k.load(f"{name}:1").predict(rows[:40], explain=True)
    assert sum(each.labels == row["labels"] for each, row in zip(job.result(), rows, strict=False)) > 25
