import json
from pathlib import Path

import pytest

from kanjo_contracts import recipes
from kanjo_contracts.errors import InputError
from kanjo_contracts.presets import PRESETS, resolve


@pytest.mark.parametrize("name", PRESETS)
def test_a_full_dump_resolves_to_itself(name):
    recipe = resolve(name)
    assert resolve(json.loads(recipe.model_dump_json())) == recipe == PRESETS[name].recipe


def test_overrides_keep_the_rest_of_the_preset():
    recipe = resolve({"preset": "stemmed-sgd", "model": {"rate": 0.1}, "tokenizer": {"stop_words": ["a"]}})
    assert (recipe.model.kind, recipe.model.rate, recipe.model.decay) == ("sgd", 0.1, 0.9999)
    assert (recipe.tokenizer.stem, recipe.tokenizer.stop_words) == (True, ("a",))


def test_another_kind_starts_from_its_own_defaults():
    recipe = resolve({"preset": "stemmed-sgd", "model": {"kind": "logistic"}})
    assert recipe.model == recipes.Logistic()
    assert recipe.tokenizer.stem


@pytest.mark.parametrize(
    ("recipe", "cause"),
    [
        ("fasttext", 'no recipe "fasttext".*nbsvm'),
        ({"preset": ["a\nb"]}, "no recipe"),
        ({"modle": {}}, '"modle".*tokenizer, features, model'),
        ({"model": {"alpha": 1}}, "alpha.*epochs"),
        ({"model": {"kind": "forest"}}, "forest.*nbsvm"),
        ({"model": "svm"}, "model"),
        ({"features": {"ngrams": [1, 10**9]}}, "ngrams.*8"),
        ({"features": {"ngrams": [3, 2]}}, "shortest length first"),
        ({"features": {"character_ngrams": [0, 3]}}, "character_ngrams"),
        ({"features": {"min_documents": 0}}, 'features.min_documents".*auto'),
        ({"model": {"epochs": 10**9}}, "epochs.*200"),
        ({"model": {"c": float("nan")}}, "finite"),
        ({"preset": "stemmed-sgd", "model": {"rate": 1e30}}, "rate.*1,000"),
        ({"tokenizer": {"stop_words": "stop.txt"}}, 'stop_words".*english.*list'),
        ({"tokenizer": {"stop_words": ["a\0"]}}, r'stop_words\[0\]".*control characters'),
        ({"tokenizer": {"stop_words": ["\ud83d"]}}, "stop_words"),
    ],
)
def test_a_bad_recipe_is_refused_in_one_line(recipe, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        resolve(recipe)
    assert "\n" not in str(refusal.value)


def test_the_manual_names_every_preset_and_key():
    manual = (Path(__file__).parents[2] / "docs" / "reference" / "recipes.md").read_text("utf-8")
    sections = [*recipes.SparseModel.__subclasses__(), recipes.Features, *recipes.Tokenizer.__args__]
    names = {*PRESETS, *(key for section in sections for key in section.model_fields)}
    assert not {name for name in names if f"`{name}`" not in manual}
