import json
import shutil

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kanjo_contracts.encoder_recipes import Hybrid
from kanjo_contracts.errors import InputError
from kanjo_engine.models.encoders.sources import locate
from kanjo_engine.models.encoders.tokens import Tokens, batches, full_batches, padded_length


def load(folder, **settings):
    from kanjo_engine.models.encoders import loading

    return loading.load(Hybrid(encoder=str(folder), precision="float32", **settings))


def configure(file, **settings):
    file.write_text(json.dumps(json.loads(file.read_text()) | settings))


@pytest.fixture
def folder(tiny_folder, tmp_path, monkeypatch):
    monkeypatch.setenv("KANJO_ENCODERS", str(tmp_path))
    return shutil.copytree(tiny_folder, tmp_path, dirs_exist_ok=True)


def test_vectors_are_the_mean_of_what_transformers_computes_for_each_text_alone(folder, reviews):
    import transformers

    texts, _ = reviews(20)
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    network = transformers.AutoModel.from_pretrained(folder).requires_grad_(False)
    expected = [network(**tokenizer(text, return_tensors="pt"))[0][0].mean(0).numpy() for text in texts]
    encoder = load(folder)
    np.testing.assert_allclose(encoder.encode(encoder.tokenize(texts)), expected, atol=1e-5)


@pytest.mark.parametrize("repeats", [60, 100_000])
def test_a_long_text_keeps_both_its_ends_within_what_the_encoder_can_read(folder, repeats):
    encoder = load(folder, max_tokens=512)
    long, short = encoder.tokenize(["great " + "film " * repeats + "awful", "great film"])
    words = encoder.tokenizer.convert_ids_to_tokens(long.ids.tolist())
    assert words == ["[CLS]", "great", *["film"] * 46, "awful", "[SEP]"]
    assert (long.truncated, short.truncated) == (True, False)
    assert np.isfinite(encoder.encode([long])).all()


def test_a_special_token_in_a_text_stays_text(folder):
    encoder = load(folder)
    [text] = encoder.tokenize(["great [SEP] film"])
    assert text.ids.tolist().count(encoder.tokenizer.sep_token_id) == 1


def test_a_folder_that_has_changed_is_not_taken_for_the_one_that_was_pinned(folder):
    _, revision = locate(str(folder), None)
    load(folder, revision=revision)
    configure(folder / "config.json", hidden_act="relu")
    with pytest.raises(InputError, match="not those of revision"):
        load(folder, revision=revision)
    assert load(folder).network.config.hidden_act == "relu"


def test_weights_in_a_pickle_are_refused(folder):
    import torch
    from safetensors.torch import load_file

    torch.save(load_file(folder / "model.safetensors"), folder / "pytorch_model.bin")
    (folder / "model.safetensors").unlink()
    with pytest.raises(InputError, match=r"no model\.safetensors"):
        load(folder)


def test_code_that_comes_with_an_encoder_is_never_run(folder):
    (folder / "custom.py").write_text(f"open({str(folder / 'ran')!r}, 'w').close()")
    code = {"AutoConfig": "custom.Config", "AutoModel": "custom.Model"}
    configure(folder / "config.json", auto_map=code)
    assert type(load(folder).network).__name__ == "BertModel"
    configure(folder / "config.json", model_type="custom")
    with pytest.raises(InputError, match="cannot be loaded"):
        load(folder)
    assert not (folder / "ran").exists()


@pytest.mark.parametrize(
    "damage",
    [
        lambda folder: (folder / "model.safetensors").write_bytes(b"cut short"),
        lambda folder: (folder / "config.json").unlink(),
        lambda folder: (folder / "tokenizer.json").unlink(),
        lambda folder: configure(folder / "config.json", num_hidden_layers=5),
        lambda folder: configure(folder / "config.json", hidden_size=64),
        lambda folder: configure(folder / "config.json", model_type="gpt2"),
    ],
)
def test_a_damaged_encoder_is_refused_in_one_line_and_never_filled_in_at_random(folder, damage):
    damage(folder)
    with pytest.raises(InputError, match=r"\A[^\n]*cannot be loaded[^\n]*\Z"):
        load(folder)


@given(st.lists(st.integers(0, 600), max_size=80), st.integers(1, 2000))
def test_batches_hold_each_text_once_and_pad_it_as_if_it_were_alone(lengths, budget):
    found = list(batches([Tokens(np.zeros(length, np.int32), True, False) for length in lengths], budget))
    assert sorted(row for rows in found for row in rows) == list(range(len(lengths)))
    for rows in found:
        [width] = {padded_length(lengths[row]) for row in rows}
        assert all(lengths[row] <= width <= lengths[row] * 1.125 + 2 for row in rows)
        assert (len(rows) - 1) * width <= budget


@given(st.lists(st.integers(0, 600), max_size=80), st.integers(1, 2000))
def test_full_batches_hold_each_text_once_and_keep_within_their_budget(lengths, budget):
    tokens = [Tokens(np.zeros(length, np.int32), True, False) for length in lengths]
    found = list(full_batches(tokens, budget))
    assert sorted(row for rows in found for row in rows) == list(range(len(lengths)))
    for rows in found:
        width = padded_length(max(lengths[row] for row in rows))
        assert len(rows) == 1 or len(rows) * width <= budget
        assert rows is found[-1] or (len(rows) + 1) * width > budget


def test_texts_that_are_read_in_chunks_as_on_a_gpu_keep_their_order(folder, reviews, monkeypatch):
    encoder, (texts, _) = load(folder), reviews(40)
    tokens, vectors = encoder.read(texts)
    monkeypatch.setattr(type(encoder), "is_on_a_gpu", True)
    monkeypatch.setattr("kanjo_engine.models.encoders.encoder._TEXTS_IN_A_CHUNK", 7)
    in_chunks, their_vectors = encoder.read(texts)
    assert [text.ids.tolist() for text in in_chunks] == [text.ids.tolist() for text in tokens]
    np.testing.assert_allclose(their_vectors, vectors, atol=1e-5)


def test_padding_and_truncation_that_were_saved_with_a_vocabulary_are_ignored(folder):
    cut = {"direction": "Right", "max_length": 4, "strategy": "LongestFirst", "stride": 0}
    padding = {"strategy": {"Fixed": 20}, "direction": "Right", "pad_to_multiple_of": None}
    padding |= {"pad_id": 0, "pad_type_id": 0, "pad_token": "[PAD]"}
    configure(folder / "tokenizer.json", truncation=cut, padding=padding)
    [text] = load(folder).tokenize(["the film was quite a story"])
    assert len(text.ids) == 8
