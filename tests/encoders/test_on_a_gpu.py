"""What only a GPU shows. Where there is one, the other tests of this folder run on it too."""

import os
import subprocess
import sys
from contextlib import contextmanager

import pytest

import kanjo
from kanjo_contracts.errors import JobFailedError, UnavailableError
from kanjo_contracts.presets import resolve
from kanjo_engine import gpus
from kanjo_engine.models.encoders import pin

torch = pytest.importorskip("torch")
pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="there is no CUDA GPU")

ON_THE_CPU = "import kanjo, sys; print(*(p.label for p in kanjo.load(sys.argv[1]).predict(sys.argv[2:])))"
MEGABYTE = 2**20


@pytest.fixture(scope="module")
def saved(tiny_folder, tmp_path_factory):
    """Saves a random network of some family, at base size unless told otherwise, and allows it."""
    import transformers

    folders = [tiny_folder]

    def save(family, **sizes):
        folders.append(folder := tmp_path_factory.mktemp(family))
        tokenizer = transformers.AutoTokenizer.from_pretrained(tiny_folder)
        config = transformers.AutoConfig.for_model(family, vocab_size=len(tokenizer), **sizes)
        torch.manual_seed(0)
        transformers.AutoModel.from_config(config).save_pretrained(folder)
        tokenizer.save_pretrained(folder)
        patch.setenv("KANJO_ENCODERS", ",".join(map(str, folders)))
        return str(folder)

    with pytest.MonkeyPatch.context() as patch:
        yield save


@pytest.fixture(scope="module")
def base(saved):
    return saved("bert")


@pytest.fixture(scope="module")
def k(base, reviews, tmp_path_factory):
    with kanjo.connect(f"sqlite:///{tmp_path_factory.mktemp('gpu')}/kanjo.db") as client:
        for name, pairs in {"train": reviews(600), "test": reviews(3000, seed=1)}.items():
            client.add_dataset(name, [{"text": text, "label": own} for text, own in zip(*pairs, strict=True)])
        yield client


@contextmanager
def leaving_free(megabytes):
    """Take the rest of the card, as another program would."""
    torch.cuda.empty_cache()
    taken = torch.empty(torch.cuda.mem_get_info()[0] - megabytes * MEGABYTE, dtype=torch.uint8, device="cuda")
    try:
        yield
    finally:
        taken.untyped_storage().resize_(0)
        torch.cuda.empty_cache()


def test_the_driver_counts_the_gpus_that_pytorch_does():
    assert len(gpus.visible()) == torch.cuda.device_count()


def test_a_full_card_fails_a_job_with_its_cure_and_the_slot_works_once_there_is_room(k, base):
    recipe = {"preset": "bert", "model": {"encoder": base}}
    # First there is no room for a context, and then none for the optimiser.
    for megabytes, task in ((50, "loading the encoder"), (1400, "fine-tuning")):
        with leaving_free(megabytes), pytest.raises(JobFailedError, match=f"out of memory while {task}"):
            k.train("train", "crowded", recipe).result()
    assert k.train("train", "crowded", recipe).result().version == 1


@pytest.mark.parametrize("preset", ["bert", "hybrid", "few-shot"])
def test_every_job_runs_on_the_gpu_and_its_model_answers_the_same_on_a_cpu(
    k, base, reviews, preset, tmp_path
):
    recipe, (texts, _) = {"preset": preset, "model": {"encoder": base}}, reviews(30, seed=2)
    assert k.cross_validate("train", folds=2, recipe=recipe).result().accuracy > 0.8
    k.train("train", preset, recipe).result()
    assert k.evaluate(preset, "test").result().accuracy > 0.8
    given = [str(each.label) for each in k.predict(preset, texts).result()]
    assert [str(each.label) for each in k.classify(preset, texts)] == given

    k.export_model(preset, tmp_path / "model.kanjo")
    command = [sys.executable, "-c", ON_THE_CPU, tmp_path / "model.kanjo", *texts]
    answer = subprocess.check_output(command, env=os.environ | {"CUDA_VISIBLE_DEVICES": "-1"}, text=True)
    assert answer.split() == given


def test_running_out_of_memory_while_encoding_is_reported(base):
    from kanjo_engine.models.encoders.loading import load

    encoder = load(pin(resolve({"preset": "hybrid", "model": {"encoder": base}}), []).model)
    with leaving_free(20), pytest.raises(UnavailableError, match="GPU ran out of memory while encoding"):
        encoder.read(["film " * 250] * 200)
