import subprocess
import sys
from pathlib import Path

import pytest

from kanjo_contracts.errors import InputError, UnavailableError
from kanjo_contracts.presets import PRESETS, resolve
from kanjo_engine import models
from kanjo_engine.models.encoders import pin, sources

COMMIT = "0123456789abcdef" * 2 + "01234567"


@pytest.fixture
def hub(monkeypatch):
    """A worker with the extra and the default list, whose downloads all find one commit."""
    monkeypatch.delenv("KANJO_ENCODERS", raising=False)
    monkeypatch.setattr(sources, "find_spec", lambda name: True)
    monkeypatch.setattr(sources, "_download", lambda encoder, revision: Path("snapshots", COMMIT))


def named(encoder, **settings):
    return resolve({"preset": "hybrid", "model": {"encoder": encoder, "revision": COMMIT} | settings})


def test_only_three_presets_use_an_encoder():
    using = {name for name, preset in PRESETS.items() if preset.recipe.uses_encoder}
    assert using == {"bert", "hybrid", "few-shot"}
    assert pin(resolve("default"), ["text"]) == resolve("default")


@pytest.mark.parametrize(
    ("preset", "texts", "encoder"),
    [
        ("bert", ["A dull film 😡", "Ｇｒｅａｔ — “really”"], "FacebookAI/roberta-base"),
        ("bert", ["a film that goes on and on"] * 20 + ["a cliché"], "FacebookAI/roberta-base"),
        ("hybrid", ["A dull film"], "sentence-transformers/all-mpnet-base-v2"),
        ("bert", ["とても面白かった"], "FacebookAI/xlm-roberta-base"),
        ("hybrid", ["Das Buch ist für mich zu lang"], "FacebookAI/xlm-roberta-base"),
        ("hybrid", ["Barang ini sangat bagus dan pengirimannya cepat"], "FacebookAI/xlm-roberta-base"),
        ("hybrid", ["Huduma nzuri sana, nitarudi tena kesho"] * 20, "FacebookAI/xlm-roberta-base"),
        ("hybrid", ["a dull film"] * 9000 + ["退屈な映画"] * 1000, "FacebookAI/xlm-roberta-base"),
    ],
)
def test_the_language_of_the_texts_chooses_the_encoder(hub, preset, texts, encoder):
    recipe = pin(resolve(preset), texts)
    assert (recipe.model.encoder, recipe.model.revision) == (encoder, COMMIT)
    assert resolve(recipe.model_dump(mode="json")) == recipe


@pytest.mark.parametrize("encoder", ["someone/else", "/srv/encoder", "FacebookAI/roberta-base/../other"])
def test_an_encoder_that_the_operator_has_not_listed_is_refused(hub, encoder):
    with pytest.raises(InputError, match="KANJO_ENCODERS"):
        pin(named(encoder), [])
    with pytest.raises(InputError, match="KANJO_ENCODERS"):
        models.preparation(named(encoder))


def test_the_operators_list_replaces_the_defaults(hub, monkeypatch):
    monkeypatch.setenv("KANJO_ENCODERS", "ours/first, ours/second")
    assert pin(named("ours/second", revision="main"), []).model.revision == COMMIT
    with pytest.raises(InputError, match="ours/first, ours/second"):
        pin(resolve("bert"), ["text"])


def test_a_recipe_whose_revision_may_move_is_not_run(hub):
    with pytest.raises(InputError, match="commit"):
        models.preparation(named(sources.MULTILINGUAL["hybrid"], revision="main"))


def test_stored_vectors_are_shared_only_by_recipes_that_would_compute_the_same(hub):
    def key(encoder=sources.MULTILINGUAL["hybrid"], **settings):
        return models.preparation(named(encoder, **settings)).key

    others = [{"revision": "f" * 40}, {"max_tokens": 64}, {"precision": "float32"}, {"depth": 1}]
    assert len({key(), key(sources.ENGLISH["bert"]), *(key(**settings) for settings in others)}) == 6
    assert key(class_weight="balanced") == key()


def test_without_the_extra_the_error_says_what_to_install(monkeypatch):
    monkeypatch.setattr(sources, "find_spec", lambda name: None)
    with pytest.raises(UnavailableError, match=r"pip install '\.\[bert\]'"):
        pin(resolve("bert"), ["text"])


def test_importing_the_encoder_models_loads_no_torch():
    package = "kanjo_engine.models.encoders"
    script = f"import sys, {package}.bert, {package}.hybrid; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.parametrize(
    ("texts", "named", "of_rows", "choices"),
    [
        (["Where is my card?"], ["card_arrival", "café"], ["top up"], sources.ENGLISH),
        (["Where is my card?"], ["配送", "請求"], [], sources.MULTILINGUAL),
        (["Where is my card?"], {"shipping": "荷物が届かない"}, [], sources.MULTILINGUAL),
        (["Where is my card?"], [], ["配送"], sources.MULTILINGUAL),
        (["カードが届きません"], ["card_arrival"], [], sources.MULTILINGUAL),
    ],
)
def test_few_shot_takes_an_encoder_that_reads_both_the_texts_and_the_labels(
    hub, texts, named, of_rows, choices
):
    recipe = resolve({"preset": "few-shot", "model": {"labels": named}})
    assert pin(recipe, texts, of_rows).model.encoder == choices["few-shot"]
