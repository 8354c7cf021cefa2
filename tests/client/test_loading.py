"""A loaded model predicts in the caller's process, and gives what a job gives."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import safetensors.numpy

import kanjo
from kanjo_engine import predictor
from tests.processes import environment

TEXTS = [
    "great value, love it",
    {"id": 7, "text": "it broke and I returned it", "label": "ignored"},
    {"id": "a\0", "text": "良い\0でも最悪\ud83d"},
    "",
    "good\n",
]


@pytest.fixture(scope="module")
def exported(embedded, tmp_path_factory):
    path = tmp_path_factory.mktemp("models") / "model.kanjo"
    embedded.export_model("sentiment", path)
    return path


@pytest.mark.parametrize(
    "training", [{}, {"precision": 0.9}, {"recipe": "stemmed-sgd"}, {"recipe": "multinomial-nb"}]
)
def test_a_loaded_model_gives_what_a_job_gives(k, name, tmp_path, training):
    k.train("reviews", name=name, **training).result()
    k.export_model(name, tmp_path / "model.kanjo")
    for options in ({}, {"min_probability": 0.8, "all_probabilities": True, "explain": True}):
        stored = k.predict(name, TEXTS, **options).result()
        assert k.load(name).predict(TEXTS, **options) == stored
        assert kanjo.load(tmp_path / "model.kanjo").predict(iter(TEXTS), **options) == stored


def test_a_text_gets_the_same_answer_alone_in_a_long_list_and_from_threads(exported, monkeypatch):
    monkeypatch.setattr(predictor, "_SCORES_AT_ONCE", 6)
    model, texts = kanjo.load(exported), ["love it", "broke", "", "fine, I suppose"] * 5
    together = model.predict(texts)
    with ThreadPoolExecutor(4) as pool:
        alone = [answer for (answer,) in pool.map(model.predict, [[text] for text in texts])]
    assert [each.id for each in together] == list(range(20))
    assert [(p.label, p.probabilities) for p in together] == [(p.label, p.probabilities) for p in alone]
    assert model.predict([]) == []


def test_loading_needs_no_database_no_process_and_no_file(exported, tmp_path):
    script = f"""
import sys, kanjo, psutil
print(kanjo.load({str(exported)!r}).predict(["I love it"])[0].label, psutil.Process().children())
print(*{{"sqlalchemy", "sqlite3", "redis", "celery", "kanjo_schema"}} & set(sys.modules))
"""
    variables = environment() | {"TMPDIR": str(tmp_path)}
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=variables, text=True)
    assert (printed.split(), list(tmp_path.iterdir())) == (["positive", "[]"], [])


@pytest.mark.parametrize(
    ("texts", "options", "message"),
    [
        ("one text", {}, "texts is a list"),
        (["fine", None], {}, 'row at position 1 has a bad "text"'),
        ([{"id": 1}], {}, 'needs a value for "text"'),
        (["x" * 1_000_001], {}, "at most 1,000,000 characters"),
        (["fine"], {"min_probability": 80}, "from 0 to 1"),
    ],
)
def test_bad_input_is_refused_by_name(exported, texts, options, message):
    with pytest.raises(kanjo.InputError, match=message):
        kanjo.load(exported).predict(texts, **options)


DAMAGE = {
    "short": lambda array: array[:-1],
    "empty": lambda array: array[:0],
    "of another type": lambda array: array.astype(np.int8),
    "of another rank": lambda array: array[..., None],
}


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("array", ["weights", "arrays/keys", "arrays/gains", "arrays/bias"])
def test_arrays_that_do_not_fit_one_another_are_refused(embedded, exported, name, tmp_path, array, damage):
    arrays = safetensors.numpy.load_file(exported)
    safetensors.numpy.save_file(arrays | {array: DAMAGE[damage](arrays[array])}, tmp_path / "model.kanjo")
    for opening in (kanjo.load, lambda path: embedded.import_model(path, name)):
        with pytest.raises(kanjo.InputError, match="The model is damaged"):
            opening(tmp_path / "model.kanjo")


@pytest.mark.parametrize(
    ("array", "value"),
    [("weights", np.nan), ("arrays/bias", np.inf), ("arrays/gains", -1), ("arrays/keys", 7)],
)
def test_numbers_that_no_training_gives_are_refused(exported, tmp_path, array, value):
    arrays = safetensors.numpy.load_file(exported)
    arrays[array][:2] = value
    safetensors.numpy.save_file(arrays, tmp_path / "model.kanjo")
    with pytest.raises(kanjo.InputError, match=f'its "{array.removeprefix("arrays/")}" does not fit'):
        kanjo.load(tmp_path / "model.kanjo")
