"""Exhausted memory is reported as that. The host's errors are real; a GPU's are as PyTorch words them."""

import shutil

import pytest

from kanjo_contracts.errors import UnavailableError
from kanjo_engine import models
from kanjo_engine.task import Labels
from kanjo_engine.text.corpus import Corpus

torch = pytest.importorskip("torch")

BEYOND_ANY_ADDRESS_SPACE = 2**60


def failing_with(error):
    def fail(*_, **__):
        raise error

    return fail


ON_THE_HOST = [
    lambda *_, **__: torch.empty(BEYOND_ANY_ADDRESS_SPACE, dtype=torch.uint8),
    lambda *_, **__: bytearray(BEYOND_ANY_ADDRESS_SPACE),
]
ON_A_GPU = [
    failing_with(torch.OutOfMemoryError("CUDA out of memory. Tried to allocate 20.00 MiB.")),
    failing_with(RuntimeError("CUDA error: out of memory\nCUDA kernel errors might be reported later")),
    failing_with(RuntimeError("CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`")),
]
FAILURES = [("worker", fail) for fail in ON_THE_HOST] + [("GPU", fail) for fail in ON_A_GPU]
PLACES = {
    "loading the encoder .* Choose a smaller model.encoder": ("hybrid", "transformers.BertModel.to"),
    "encoding texts. Lower model.max_tokens": ("hybrid", "transformers.BertModel.forward"),
    "fine-tuning. Lower model.batch_size": ("bert", "torch.autograd.backward"),
}


@pytest.fixture
def fit(tiny, tiny_folder, reviews, tmp_path, monkeypatch):
    """Trains on a copy of the encoder, which is therefore not loaded yet."""
    monkeypatch.setenv("KANJO_ENCODERS", folder := str(shutil.copytree(tiny_folder, tmp_path / "encoder")))
    texts, names = reviews(30)
    return lambda preset: models.fit(tiny(preset, encoder=folder), Corpus(texts), Labels.of(names), seed=0)


@pytest.mark.parametrize("words", PLACES)
@pytest.mark.parametrize(("whose", "fail"), FAILURES)
def test_the_error_says_whose_memory_ran_out_when_and_what_helps(fit, monkeypatch, words, whose, fail):
    preset, target = PLACES[words]
    monkeypatch.setattr(target, fail)
    with pytest.raises(UnavailableError, match=rf"\AThe {whose} ran out of memory while {words}[^\n]*\Z"):
        fit(preset)


@pytest.mark.parametrize("fail", ON_THE_HOST)
def test_weights_that_do_not_fit_in_memory_are_not_called_damaged(fit, monkeypatch, fail):
    monkeypatch.setattr("kanjo_engine.models.encoders.loading.load_file", fail)
    with pytest.raises(UnavailableError, match="ran out of memory while loading"):
        fit("hybrid")


def test_another_fault_of_the_device_is_blamed_on_neither_memory_nor_the_encoder(fit, monkeypatch):
    monkeypatch.setattr("transformers.BertModel.to", failing_with(RuntimeError("CUDA error: device busy")))
    with pytest.raises(RuntimeError, match="device busy"):
        fit("hybrid")
