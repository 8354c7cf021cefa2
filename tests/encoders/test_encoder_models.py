from contextlib import contextmanager
from dataclasses import replace

import numpy as np
import pytest
import safetensors.numpy

from kanjo_contracts.errors import InputError
from kanjo_contracts.label_sets import cell_of
from kanjo_contracts.presets import resolve
from kanjo_engine import execution, models
from kanjo_engine.models.calibration import Calibration
from kanjo_engine.models.encoders import pin
from kanjo_engine.predictor import Predictor
from kanjo_engine.task import Labels
from kanjo_engine.text.corpus import Corpus

# What docs/how-to/use-an-encoder.md promises of a probability.
TOLERANCE = 1e-4


@pytest.fixture(scope="module", params=["bert", "hybrid"])
def recipe(request, tiny):
    return tiny(request.param)


@pytest.fixture(scope="module")
def model(recipe, reviews):
    return fit(recipe, *reviews(150))


def fit(recipe, texts, names, seed=0):
    return models.fit(recipe, Corpus(texts), Labels.of(names), seed)


def probabilities(model, texts):
    return model.predict(Corpus(texts)).probabilities


def accuracy(model, texts, names):
    return np.mean(np.array(model.labels)[probabilities(model, texts).argmax(axis=1)] == names)


@contextmanager
def paced(state):
    token = execution.current.set(state)
    try:
        yield state
    finally:
        execution.current.reset(token)


def test_a_model_labels_texts_that_it_has_not_seen(model, reviews):
    assert accuracy(model, *reviews(90, seed=1)) > 0.9


def test_a_prediction_does_not_depend_on_its_batch(model, reviews):
    texts = [*reviews(15, seed=2)[0], "great awful", "the film " * 40]
    alone = np.vstack([probabilities(model, [text + "\n"]) for text in texts])
    np.testing.assert_allclose(probabilities(model, texts[::-1])[::-1], alone, atol=TOLERANCE)
    np.testing.assert_allclose(alone.sum(axis=1), 1)


def test_blank_and_unknown_texts_abstain_and_long_ones_are_counted(model):
    scores = model.predict(Corpus(["", "great", " \n", "😡", "great " * 10_000]))
    assert scores.known.tolist() == [False, True, False, False, True]
    assert scores.counts == {"truncated": 1}
    assert np.isfinite(scores.probabilities).all()
    assert probabilities(model, []).shape == (0, 3)


def test_a_model_comes_back_from_safetensors_unchanged(recipe, model, reviews):
    packed, (texts, _) = model.pack(), reviews(20, seed=3)
    arrays = safetensors.numpy.load(safetensors.numpy.save(dict(packed.arrays)))
    restored = models.unpack(recipe, replace(packed, arrays=arrays, features=()))
    np.testing.assert_array_equal(probabilities(restored, texts), probabilities(model, texts))


def test_training_again_gives_the_same_model_and_leaves_the_first_alone(recipe, model, reviews):
    texts, names = reviews(150)
    before = probabilities(model, texts)
    fit(recipe, texts, names[1:] + names[:1])
    np.testing.assert_array_equal(probabilities(model, texts), before)
    np.testing.assert_array_equal(probabilities(fit(recipe, texts, names), texts), before)


def test_a_stored_model_is_refused_once_its_encoder_is_off_the_list(recipe, model, monkeypatch):
    monkeypatch.setenv("KANJO_ENCODERS", "ours/other")
    with pytest.raises(InputError, match="KANJO_ENCODERS"):
        models.unpack(recipe, model.pack())


@pytest.mark.parametrize("head", [np.zeros((5, 3)), np.zeros((33, 2)), np.full((33, 3), np.nan)])
def test_a_head_that_does_not_fit_is_refused(recipe, model, head):
    packed = model.pack()
    with pytest.raises(InputError, match="not fit"):
        probabilities(
            models.unpack(recipe, replace(packed, arrays={**packed.arrays, "head": head.astype(np.float32)})),
            ["a"],
        )


@pytest.mark.parametrize(
    ("texts", "names"),
    [
        (["great", "fine"], "aa"),
        (["great", "dull"], "ab"),
        (["same", "same", "same"], "aba"),
        (["", "great", "dull", "fine", "poor", "film " * 99], "abcbcd"),
    ],
)
def test_very_few_rows_or_labels_still_make_a_model(recipe, texts, names):
    model = fit(recipe, texts, names)
    assert model.labels == tuple(sorted(set(names)))
    assert model.counts == {"truncated": sum(len(text) > 99 for text in texts)}
    np.testing.assert_allclose(probabilities(model, texts).sum(axis=1), 1)


def test_labels_that_are_noise_give_unsure_probabilities(recipe, reviews):
    texts, _ = reviews(300)
    model = fit(recipe, texts, np.random.default_rng(0).choice(["a", "b"], 300).tolist())
    assert probabilities(model, reviews(90, seed=1)[0]).max(axis=1).mean() < 0.65


@pytest.mark.parametrize("preset", ["bert", "hybrid"])
def test_balanced_class_weights_offset_a_rare_label(tiny, reviews, preset):
    texts, _ = reviews(300)
    names = np.random.default_rng(0).choice(["common", "rare"], 300, p=[0.85, 0.15]).tolist()
    plain, balanced = (fit(tiny(preset, class_weight=way), texts, names) for way in ("none", "balanced"))
    assert probabilities(plain, texts)[:, 1].mean() < 0.3 < probabilities(balanced, texts)[:, 1].mean()


def test_training_shows_progress_and_stops_when_asked(recipe, reviews):
    class StopsHalfway(execution.Execution):
        stopped = property(lambda self: self.progress > 0.5, lambda self, value: None)

    with paced(StopsHalfway()) as state, pytest.raises(execution.StoppedError):
        fit(recipe, *reviews(150))
    assert 0.5 < state.progress < 1


def test_fine_tuning_changes_and_stores_only_the_top_layers(tiny, tiny_folder, reviews):
    arrays = fit(tiny("bert", precision="float32"), *reviews(60)).pack().arrays
    assert {name.split(".")[3] for name in arrays if name != "head"} == {"2", "3"}
    name = "encoder.layer.2.output.dense.weight"
    pretrained = safetensors.numpy.load_file(tiny_folder / "model.safetensors")[f"bert.{name}"]
    assert 0 < np.abs(arrays[f"tuned.{name}"] - pretrained).max() < 0.1


def test_fine_tuning_stops_early_and_keeps_the_best_weights(tiny, reviews, monkeypatch):
    from kanjo_engine.models.encoders import training

    recipe, rows = tiny("bert", epochs=50, patience=2), reviews(150)
    script, heads = iter([0.5, 0.3, 0.6, 0.7]), []
    monkeypatch.setattr(training, "_STEPS_BETWEEN_CHECKS", 1)
    monkeypatch.setattr(training, "logits_of", lambda head, _: heads.append(head) or np.zeros((15, 2)))
    as_it_is = Calibration(1.0, np.zeros(3), Labels.of(rows[1]).task)
    monkeypatch.setattr(training, "calibrate", lambda *_: (as_it_is, np.full(15, next(script))))
    model = fit(recipe, *rows)
    assert [np.array_equal(model.head, head) for head in heads] == [False, True, False, False]


def test_hybrid_needs_no_encoder_once_the_vectors_are_stored(tiny, reviews, monkeypatch):
    recipe, (texts, names) = tiny("hybrid"), reviews(90)
    expected = probabilities(fit(recipe, texts, names), texts)
    corpus = Corpus(texts, models.preparation(recipe).run(texts))
    monkeypatch.delattr("kanjo_engine.models.encoders.loading.load")
    model = models.fit(recipe, corpus, Labels.of(names), seed=0)
    np.testing.assert_array_equal(model.predict(corpus).probabilities, expected)


def test_a_real_encoder_knows_words_that_the_training_rows_lack(monkeypatch):
    pytest.importorskip("torch")
    encoder = "sentence-transformers/all-MiniLM-L6-v2"
    monkeypatch.setenv("KANJO_ENCODERS", encoder)
    recipe = pin(resolve({"preset": "hybrid", "model": {"encoder": encoder}}), [])
    animals = ["dog", "cat", "horse", "sheep", "lion", "wolf", "rabbit", "bear", "fox", "deer"]
    vehicles = ["car", "bus", "train", "truck", "ship", "plane", "van", "taxi", "tram", "boat"]
    model = fit(recipe, animals + vehicles, ["animal"] * 10 + ["vehicle"] * 10)
    assert accuracy(model, ["tiger", "ferry", "goat", "subway"], ["animal", "vehicle"] * 2) == 1


def test_an_encoder_learns_several_labels_a_text(recipe, reviews):
    def tagged(count, seed):
        """Two reviews in one text. A mixed one adds no label, so some texts have none."""
        texts, names = reviews(2 * count, seed)
        pairs = np.random.default_rng(seed).permutation(2 * count).reshape(-1, 2)
        sets = [sorted({names[one], names[other]} - {"mixed"}) for one, other in pairs]
        return [f"{texts[one]} {texts[other]}" for one, other in pairs], sets

    texts, sets = tagged(300, 0)
    trained = Predictor.fit(recipe, Corpus(texts), Labels.of(list(map(cell_of, sets)), multi_label=True), 0)
    texts, sets = tagged(100, 1)
    answers = Predictor.unpack(recipe, trained.pack()).predict(texts)
    assert np.mean([each.labels == own for each, own in zip(answers, sets, strict=True)]) > 0.9
    assert answers == trained.predict(texts)
