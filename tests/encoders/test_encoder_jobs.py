"""The encoder recipes as jobs, from submission to the tables."""

import time

import numpy as np
import pytest

import kanjo
from kanjo_contracts.presets import resolve
from kanjo_engine import models
from kanjo_engine.evaluation import groups
from kanjo_engine.evaluation.minhash import Hasher
from kanjo_engine.task import Labels
from kanjo_engine.text.corpus import Corpus
from kanjo_schema.store.admin import deletion
from kanjo_server.report import contents
from tests.server.sites import Page

LONG = "a great and lovely " + "film " * 100


@pytest.fixture(scope="module")
def k(with_encoders, tiny, reviews):
    for name, (texts, labels) in {"train": reviews(150), "test": reviews(60, seed=1)}.items():
        pairs = zip([*texts, LONG], [*labels, "good"], strict=True)
        with_encoders.add_dataset(name, [{"text": text, "label": label} for text, label in pairs])
    return with_encoders


def unpinned(recipe):
    settings = recipe.model_dump(mode="json")
    return settings | {"model": settings["model"] | {"revision": None}}


def encoding_parts(k, job):
    return len(k.sql(f"SELECT * FROM attempts WHERE job_id = {job.wait().id} AND step = 'prepare.run_shard'"))


@pytest.mark.parametrize("preset", ["bert", "hybrid"])
def test_cross_validation_fills_the_same_tables_and_counts_truncated_texts(k, tiny, preset):
    job = k.cross_validate("train", folds=3, recipe=unpinned(tiny(preset)))
    assert job.result().counts == {"truncated": 1}
    rows = k.sql(f"SELECT actual, label FROM predictions WHERE job_id = {job.id}")
    assert job.result().accuracy == pytest.approx(sum(row["actual"] == row["label"] for row in rows) / 151)
    assert job.result().accuracy > 0.8
    assert len(k.sql(f"SELECT * FROM fold_metrics WHERE job_id = {job.id}")) == 3


@pytest.mark.parametrize("preset", ["bert", "hybrid"])
def test_a_model_records_its_revision_and_predicts_the_same_after_export(k, tiny, reviews, preset, tmp_path):
    recipe, texts = tiny(preset), ["a superb story", "dull and poor", "", LONG]
    assert k.train("train", preset, unpinned(recipe)).result().counts == {"truncated": 1}
    assert resolve(k.model(preset).recipe) == recipe
    evaluation = k.evaluate(preset, "test").result()
    assert (evaluation.accuracy > 0.9, evaluation.counts) == (True, {"truncated": 1})

    report = Page(contents.of_model(k.service.database, k.model(preset)).html())
    assert "Texts truncated: 1." in report.text
    assert ("has no weights for features" in report.text) == (preset == "bert")
    assert f"{evaluation.accuracy:.1%}" in report.tables["scorings"][-1]

    predictions = list(k.predict(preset, texts).result())
    assert [prediction.label for prediction in predictions] == ["good", "bad", None, "good"]
    seen, labels = reviews(150)
    seen, labels = [*seen, LONG], [*labels, "good"]
    copies = groups.of_copies(Hasher.of(seen).sign(seen))
    fresh = models.fit(recipe, Corpus(seen), Labels.of(labels, copies), seed=0)
    expected = fresh.predict(Corpus(texts)).probabilities.max(axis=1)
    np.testing.assert_allclose([prediction.probability for prediction in predictions], expected, atol=0.02)

    k.export_model(preset, tmp_path / "model.kanjo")
    k.import_model(tmp_path / "model.kanjo", f"{preset}-copy")
    assert list(k.predict(f"{preset}-copy", texts).result()) == predictions


def test_vectors_are_computed_by_the_first_job_alone(k, tiny):
    recipe = unpinned(tiny("hybrid", max_tokens=20))
    assert encoding_parts(k, k.cross_validate("train", recipe=recipe)) == 1
    assert encoding_parts(k, k.cross_validate("train", recipe=recipe, seed=1)) == 0
    assert encoding_parts(k, k.train("train", "reused", recipe)) == 0


def test_fine_tuning_shows_progress_and_can_be_cancelled(k, tiny):
    job = k.train("train", "endless", unpinned(tiny("bert", epochs=100, batch_size=1, patience=100)))
    seen = set()
    while len(seen) < 4 and job.state in ("queued", "running"):
        seen.add(job.progress)
        time.sleep(0.05)
    assert job.cancel()
    assert job.wait(timeout=60).state == "cancelled"
    assert k.cross_validate("train", recipe=unpinned(tiny("hybrid"))).result(timeout=60).row_count == 151
    assert "endless" not in [model.name for model in k.models()]


def test_a_job_that_names_an_unlisted_encoder_fails_and_says_who_can_allow_it(k):
    job = k.train("train", "refused", {"preset": "bert", "model": {"encoder": "someone/else"}})
    with pytest.raises(kanjo.KanjoError, match="KANJO_ENCODERS"):
        job.result()


def test_a_live_prediction_goes_by_way_of_a_worker_and_leaves_one_row_and_no_job(k, tiny):
    k.train("train", name="live", recipe=unpinned(tiny("bert"))).result()
    model, texts = k.model("live"), [{"id": "a", "text": LONG}, "film"]
    answers = k.classify("live", texts, min_probability=0.1)
    with pytest.raises(kanjo.InputError, match="Drop explain"):
        k.classify("live", texts, explain=True)

    stored = k.sql("SELECT text, label, job_id FROM served WHERE model_id = ? ORDER BY live_id", [model.id])
    assert [tuple(row.values()) for row in stored] == [
        (LONG, answers[0].label, None),
        ("film", answers[1].label, None),
    ]
    assert k.sql("SELECT id FROM jobs WHERE model_id = ?", [model.id]) == []
    assert list(answers) == list(k.predict("live", texts, min_probability=0.1).result())


def test_the_job_of_a_live_prediction_whose_server_died_is_deleted_later(k, tiny, monkeypatch):
    model = k.train("train", name="crashed", recipe=unpinned(tiny("bert"))).result().reference
    own = k.predict(model, ["film"], idempotency_key="the caller's").wait()
    with monkeypatch.context() as patch:
        patch.setattr(deletion, "delete_ended_jobs", lambda *_: None)
        k.classify(model, ["a secret"])

    def jobs_left():
        deletion.delete_orphaned_live_jobs(k.service.database)
        return [row["id"] for row in k.sql("SELECT id FROM jobs WHERE model_id = ?", [k.model(model).id])]

    assert len(jobs_left()) == 2
    monkeypatch.setattr(deletion, "_ORPHAN_SECONDS", -1.0)
    assert jobs_left() == [own.id]


def test_a_live_prediction_that_no_worker_can_take_is_refused_and_leaves_no_job(
    k, tiny, redis_server, tmp_path
):
    k.train("train", name="unserved", recipe=unpinned(tiny("bert"))).result()
    k.export_model("unserved", tmp_path / "model.kanjo")
    with kanjo.connect(f"sqlite:///{tmp_path}/kanjo.db", redis_server.new_url()) as alone:
        alone.import_model(tmp_path / "model.kanjo")
        with pytest.raises(kanjo.UnavailableError, match="No live worker"):
            alone.classify("unserved", ["film"])
        assert alone.jobs() == []


def test_encoder_models_have_thresholds_and_are_tuned_compared_and_promoted(k, tiny, reviews):
    hybrid, bert = unpinned(tiny("hybrid")), unpinned(tiny("bert"))
    for name, rows in {"seen": reviews(150), "unseen": reviews(90, seed=1)}.items():
        k.add_dataset(name, [{"text": text, "label": label} for text, label in zip(*rows, strict=True)])
    for recipe in (hybrid, bert):
        model = k.train("seen", "model", recipe, precision=0.8, folds=2).result()
        assert k.model(model.reference).thresholds.keys() == set(model.labels)
        assert k.evaluate(model.reference, "seen").result().seen_rows == 150
    assert k.tune("seen", "model", hybrid, trials=2).result().recipe["model"]["kind"] == "hybrid"

    comparison = k.promote("model:3", if_better="unseen", drop_target=True).result().comparison
    assert comparison.rival_accuracy >= k.evaluate("model:2", "unseen").result().accuracy
    assert comparison.accuracy == k.evaluate("model:3", "unseen").result().accuracy
    with pytest.raises(kanjo.InputError, match="Only linear models"):
        k.predict("model", ["great"], explain=True)
    assert k.promote("model:1").wait().record.queue == "quick"


def test_retraining_waits_in_the_encoders_queue_and_encodes_only_what_is_new(k, tiny, reviews):
    k.add_dataset("growing", [{"text": t, "label": label} for t, label in zip(*reviews(30), strict=True)])
    k.train("growing", recipe=unpinned(tiny("hybrid"))).result()
    texts, labels = reviews(20, seed=5)
    k.predict("growing", [{"id": n, "text": text} for n, text in enumerate(texts)]).result()
    k.feedback("growing", dict(enumerate(labels)))
    job = k.retrain("growing", if_better="test")
    assert (job.result().model.row_count, job.record.queue) == (30 + job.result().feedback.added, "encoder")
    steps = [row["step"] for row in k.sql("SELECT step FROM attempts WHERE job_id = ?", [job.id])]
    assert 1 <= steps.count("retrain.prepare_shard") <= 2
    k.train("growing", "by-hand", like="growing:1").result()
    ours, theirs = (k.predict(model, texts).result() for model in ("growing:2", "by-hand"))
    assert [p.probability for p in ours] == pytest.approx([p.probability for p in theirs], abs=1e-3)
