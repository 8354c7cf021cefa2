"""`few-shot` as jobs. The tiny encoder knows no meanings, so each label is described by its own words."""

from types import SimpleNamespace

import numpy as np
import pytest

import kanjo
from kanjo_engine.labelling.pool import Pool
from kanjo_engine.text.corpus import Corpus
from kanjo_worker.stages import splitting
from tests.encoders.conftest import WORDS

DESCRIBED = {label: " ".join(words) for label, words in WORDS.items()}
NAMED = {str(number): words for number, words in enumerate(DESCRIBED.values())}


@pytest.fixture(scope="module")
def recipe(tiny):
    return tiny("few-shot").model_dump(mode="json")


@pytest.fixture(scope="module")
def rows(reviews):
    def make(count, labelled, seed=0):
        texts, labels = reviews(count, seed)
        numbers = [str(list(WORDS).index(label)) for label in labels]
        return [{"text": texts[n], "label": numbers[n] if n < labelled else None} for n in range(count)]

    return make


@pytest.fixture(scope="module")
def k(with_encoders, recipe, rows):
    with_encoders.add_dataset("bare", rows(240, 0))
    with_encoders.add_dataset("some", rows(240, 90))
    with_encoders.add_dataset("test", rows(60, 60, seed=1))
    return with_encoders


def test_names_alone_make_a_model_that_serves_and_exports_and_admits_what_it_lacks(k, recipe, tmp_path):
    trained = k.train("bare", "named", recipe, labels=NAMED).result()
    assert (trained.labels, trained.row_count, trained.calibrated) == (["0", "1", "2"], 0, False)
    assert 150 < trained.unlabelled_rows <= 240
    assert "not calibrated" in str(trained)
    assert k.evaluate("named", "test").result().accuracy > 0.7
    assert k.evaluate("named", "some").result().seen_rows > 85

    texts = ["a superb and lovely story", "dull and poor", "", "とても面白かった"]
    answers = list(k.classify("named", texts))
    assert [(each.label, each.reason) for each in answers] == [
        ("1", None),
        ("0", None),
        *[(None, "unfamiliar")] * 2,
    ]
    assert answers[0].familiarity > answers[3].familiarity == 0
    k.export_model("named", tmp_path / "model.kanjo")
    assert kanjo.load(tmp_path / "model.kanjo").predict(texts) == answers


def test_like_keeps_a_label_that_has_no_rows(k, recipe):
    k.train("bare", "kept", recipe, labels=NAMED | {"other": "plot"}).result()
    again = k.train("some", "kept", like="kept").result()
    assert (again.labels, again.row_count, again.calibrated) == (["0", "1", "2", "other"], 90, True)
    assert k.model("kept").recipe["model"]["labels"]["other"] == "plot"


def test_feedback_retrains_a_model_that_began_with_names_alone(k, recipe, rows):
    k.add_dataset("fed", rows(120, 0))
    k.train("fed", recipe=recipe, labels=NAMED | {"other": "plot"}).result()
    served = {f"r{n}": row for n, row in enumerate(rows(60, 60, seed=2))}
    k.classify("fed", [{"id": id, "text": row["text"]} for id, row in served.items()])
    k.feedback("fed", {id: row["label"] for id, row in served.items()})
    model = k.retrain("fed").result().model
    assert (model.labels, model.row_count > 20, model.unlabelled_rows > 60) == (
        ["0", "1", "2", "other"],
        True,
        True,
    )


def test_a_target_is_met_with_enough_labels_and_refused_without(k, recipe):
    assert k.train("some", "sure", recipe, labels=NAMED, precision=0.8).result().target.precision >= 0.8
    with pytest.raises(kanjo.InputError, match=r"precision target needs 50 labelled rows.*bare:1 has 0"):
        k.train("bare", recipe=recipe, labels=NAMED, precision=0.9)
    with pytest.raises(kanjo.InputError, match="these have no rows: other"):
        k.train("some", recipe=recipe, labels=["other"], precision=0.9)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "has no labels.*--recipe few-shot --labels"),
        ({"labels": ["good"]}, "only one label"),
        ({"labels": [1, 2]}, "names say nothing about their texts: 1, 2"),
        ({"labels": ["Good", "good"]}, '"good" is named twice'),
        ({"labels": "good,bad"}, "Give a list of names"),
        ({"labels": ["good", " "]}, "each label needs a name"),
        ({"labels": ["good", "bad"], "recipe": "default"}, "Choose the recipe few-shot"),
    ],
)
def test_what_cannot_be_learnt_is_refused_at_once(k, recipe, fields, cause):
    with pytest.raises(kanjo.InputError, match=cause):
        k.train("bare", **{"recipe": recipe} | fields)


def test_folds_score_the_labelled_rows_alone(k, recipe):
    scores = k.cross_validate("some", 3, recipe, labels=NAMED | {"other": "plot"}).result()
    assert (scores.row_count, scores.accuracy > 0.8) == (90, True)


def test_a_fold_learns_from_no_unlabelled_row_that_is_like_grouped_with_or_later_than_a_scored_one(
    monkeypatch,
):
    scored = "the parcel that I ordered last week has still not come to my house"
    texts = [scored, scored.upper() + "!", "same id", "same customer", "later on", "no date", "free to use"]
    pool = Pool(Corpus(texts), ["late", *[None] * 6], ids=["a", "b", "a", "d", "e", "f", "g"])
    columns = {"customer": [7, 1, 2, "7", 3, 4, None], "day": [5, 1, 1, 1, 6, None, 4]}
    monkeypatch.setattr(splitting.inputs, "pool", lambda *_: pool)
    monkeypatch.setattr(splitting.prepare, "names", lambda *_: SimpleNamespace(labels=()))
    monkeypatch.setattr(splitting, "_values", lambda work, positions, ids, column, use: columns[column])
    work = SimpleNamespace(spec=SimpleNamespace(group_by="customer", time_by="day", seed=0))
    context = splitting._context(work, SimpleNamespace(named_labels={}), np.array([0]))
    assert context.unlabelled.texts == ["free to use"]


def test_rounds_go_on_with_the_recipe_and_labels_of_the_model_and_store_no_vector_twice(k, recipe, rows):
    k.add_dataset("rounds", rows(240, 0))
    truth = [row["label"] for row in rows(240, 240)]
    k.train("rounds", recipe=recipe, labels=NAMED).result()
    for _ in range(3):
        job = k.next_to_label("rounds", 30)
        picked = job.result()
        k.correct("rounds", {row.id: truth[row.position] for row in picked}).result()
        assert k.sql("SELECT step FROM attempts WHERE job_id = ?", [job.id]) == [
            {"step": "next_to_label.start"}
        ]
    assert (picked.recipe, picked.labels, picked.progress.row_count) == ("few-shot", ["0", "1", "2"], 12)
    assert picked.progress.accuracy.estimate > 0.7


def test_a_text_may_get_several_labels(k, recipe):
    rng = np.random.default_rng(0)
    sets = [[label for label in WORDS if rng.random() < 0.4] for _ in range(260)]
    texts = [
        " ".join(
            ["the film", *(rng.choice(WORDS[label]) for label in own), rng.choice(["plot", "cast", "story"])]
        )
        for own in sets
    ]
    k.add_dataset(
        "tags", [{"text": text, "labels": sets[n] if n < 120 else None} for n, text in enumerate(texts)]
    )
    k.train("tags", recipe=recipe, labels=DESCRIBED).result()
    assert sorted(k.classify("tags", ["the film awful superb plot"])[0].labels) == ["bad", "good"]
    assert all(isinstance(row.suggested, list) for row in k.next_to_label("tags", 5).result())


def test_a_sparse_model_takes_over_from_an_encoder(k, recipe):
    k.train("bare", "slow", recipe, labels=NAMED).result()
    job = k.train("bare", "quick", teacher="slow")
    assert (job.record.queue, job.result().distillation.kept) == ("encoder", None)
    predicting = k.predict("quick", ["a superb and lovely story"])
    assert (predicting.result()[0].label, predicting.record.queue) == ("1", "quick")
