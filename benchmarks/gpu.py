"""Encoder jobs on a GPU, beside sentence-transformers on the same card.

    pip install sentence-transformers scikit-learn
    python -m benchmarks.gpu

Nothing is downloaded. The encoder is a base-sized BERT with random weights, which costs what a pretrained
one does, and the texts are made up. kanjo's times run from submitting a job until its result is committed,
on an embedded worker and SQLite. The peer has its texts in memory, and stores nothing.
"""

import argparse
import os
import tempfile
from functools import partial
from itertools import count
from statistics import median
from time import perf_counter

import numpy as np
import torch
import transformers

import kanjo
from benchmarks import gpu_peer, tables

LABELS = 4
WORDS_IN_A_TEXT = {"short": 22, "long": 170}
TRAINING_ROWS = {"short": 10_000, "long": 5_000}
PREDICTED_ROWS = {"short": 50_000, "long": 10_000}
_SYLLABLES = [consonant + vowel for consonant in "bdfghklmnprstvz" for vowel in "aeiou"]
_WORDS = np.unique(["".join(parts) for parts in np.random.default_rng(0).choice(_SYLLABLES, (30_000, 3))])
_seeds = count()


def save_encoder(folder):
    vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *_WORDS.tolist()]
    torch.manual_seed(0)
    transformers.BertModel(transformers.BertConfig(vocab_size=len(vocabulary))).save_pretrained(folder)
    transformers.BertTokenizer(vocab={word: n for n, word in enumerate(vocabulary)}).save_pretrained(folder)


def made_up(length, rows):
    """Texts never seen before, so that no stored vector helps. A fifth of their words tell the label."""
    rng = np.random.default_rng(next(_seeds))
    labels = rng.integers(LABELS, size=rows)
    sizes = rng.gamma(4, WORDS_IN_A_TEXT[length] / 4, rows).astype(int) + 3
    telling = np.repeat(labels, sizes) * 10 + rng.integers(10, size=sizes.sum())
    words = np.where(rng.random(sizes.sum()) < 0.2, telling, rng.integers(len(_WORDS), size=sizes.sum()))
    texts = [" ".join(own.tolist()) for own in np.split(_WORDS[words], np.cumsum(sizes)[:-1])]
    return texts, labels


def timed(action):
    started = perf_counter()
    made = action()
    return perf_counter() - started, made


def through_kanjo(k, recipe, training, test):
    """Seconds to train, seconds to predict, and accuracy."""
    for name, (texts, labels) in (("training", training), ("test", test)):
        k.add_dataset(name, [{"text": text, "label": str(n)} for text, n in zip(texts, labels, strict=True)])
    to_train, _ = timed(lambda: k.train("training", name="model", recipe=recipe).result())
    to_predict, job = timed(lambda: k.predict("model", dataset="test").wait())
    given = np.array([int(row.label or -1) for row in job.result()])
    return to_train, to_predict, np.mean(given == test[1])


def through_the_peer(peer, training, test):
    to_train, predict = timed(lambda: peer(*training))
    to_predict, given = timed(lambda: predict(test[0]))
    return to_train, to_predict, np.mean(given == test[1])


def measure(way, length, runs):
    """Medians, after a small run that loads the encoder."""
    way(made_up(length, 200), made_up(length, 200))
    sizes = TRAINING_ROWS[length], PREDICTED_ROWS[length]
    figures = [way(*(made_up(length, rows) for rows in sizes)) for _ in range(runs)]
    return [median(column) for column in zip(*figures, strict=True)]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--recipes", nargs="+", choices=gpu_peer.PEERS, default=list(gpu_peer.PEERS))
    parser.add_argument("--lengths", nargs="+", choices=WORDS_IN_A_TEXT, default=list(WORDS_IN_A_TEXT))
    parser.add_argument("--ways", nargs="+", default=["kanjo", "tuned", "defaults"])
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    print(torch.cuda.get_device_name(), "with PyTorch", torch.__version__)
    print(tables.table(["recipe", "texts", "way", "training", "prediction", "accuracy"], []))
    with tempfile.TemporaryDirectory() as folder:
        encoder = os.environ["KANJO_ENCODERS"] = f"{folder}/encoder"
        save_encoder(encoder)
        with kanjo.connect(f"sqlite:///{folder}/kanjo.db") as k:
            for preset in options.recipes:
                # `hybrid` runs every layer here, as the peer does.
                own = {"depth": 1} if preset == "hybrid" else {"epochs": gpu_peer.EPOCHS}
                peer = partial(gpu_peer.PEERS[preset], encoder)
                ways = {
                    "kanjo": partial(
                        through_kanjo, k, {"preset": preset, "model": {"encoder": encoder} | own}
                    ),
                    "tuned": partial(through_the_peer, partial(peer, tuned=True)),
                    "defaults": partial(through_the_peer, partial(peer, tuned=False)),
                }
                for length in options.lengths:
                    for way in options.ways:
                        *seconds, accuracy = measure(ways[way], length, options.runs)
                        cells = preset, length, way, *map(tables.seconds, seconds), f"{accuracy:.3f}"
                        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
