import random
import string

import pytest

import kanjo
from kanjo_contracts.presets import resolve
from kanjo_engine.models.encoders import pin

WORDS = {
    "bad": ["awful", "dull", "boring", "poor"],
    "good": ["great", "fine", "superb", "lovely"],
    "mixed": ["uneven", "patchy", "middling", "passable"],
}
FILLERS = ["the", "film", "was", "plot", "and", "cast", "quite", "a", "story"]


@pytest.fixture(scope="session")
def tiny_folder(tmp_path_factory):
    """A four-layer BERT with random weights, saved as a real one is."""
    torch = pytest.importorskip("torch")
    transformers = pytest.importorskip("transformers")
    words = [word for group in WORDS.values() for word in group] + FILLERS
    marks = ["[", "]", *string.ascii_lowercase, *(f"##{letter}" for letter in string.ascii_lowercase)]
    vocabulary = list(dict.fromkeys(["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words, *marks]))
    config = transformers.BertConfig(
        vocab_size=len(vocabulary),
        hidden_size=32,
        num_hidden_layers=4,
        num_attention_heads=2,
        intermediate_size=64,
        max_position_embeddings=50,
    )
    folder = tmp_path_factory.mktemp("tiny-encoder")
    torch.manual_seed(0)
    network = transformers.BertForMaskedLM(config)
    # As in a pretrained encoder, a token's word says more than its position.
    network.get_input_embeddings().weight.data *= 5
    network.save_pretrained(folder)
    transformers.BertTokenizer(vocab={word: n for n, word in enumerate(vocabulary)}).save_pretrained(folder)
    return folder


@pytest.fixture(scope="package")
def with_encoders(tiny_folder, tmp_path_factory):
    """One worker for all these tests, since each must import PyTorch. `app_url` is its source `app`."""
    folder = tmp_path_factory.mktemp("encoders")
    with kanjo.connect(f"sqlite:///{folder}/kanjo.db", workers=1) as client:
        client.app_url = f"sqlite:///{folder}/app.db"
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("KANJO_ENCODERS", str(tiny_folder))
            patch.setenv("KANJO_SOURCE_APP", client.app_url)
            client.service.start_worker()
        yield client


@pytest.fixture(scope="module")
def tiny(tiny_folder):
    """Allows the tiny encoder, and makes pinned recipes that use it."""

    def recipe(preset, **settings):
        quick = {"epochs": 10, "learning_rate": 0.002, "layers": 2} if preset == "bert" else {}
        return pin(resolve({"preset": preset, "model": {"encoder": str(tiny_folder)} | quick | settings}), [])

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KANJO_ENCODERS", str(tiny_folder))
        yield recipe


@pytest.fixture(scope="session")
def reviews():
    """Makes texts and labels, where two words of each text give its label away."""

    def make(count, seed=0, labels=tuple(WORDS)):
        rng = random.Random(seed)
        names = [labels[row % len(labels)] for row in range(count)]
        rows = [rng.choices(WORDS[name], k=2) + rng.choices(FILLERS, k=rng.randint(1, 6)) for name in names]
        return [" ".join(rng.sample(row, len(row))) for row in rows], names

    return make
