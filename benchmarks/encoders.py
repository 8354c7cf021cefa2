"""Accuracy and time of the `bert` and `hybrid` recipes.

    python -m benchmarks.encoders split CORPUS --recipe bert
    python -m benchmarks.encoders folds CORPUS

CORPUS is the name of one in the folder that KANJO_TEST_DATA names.
"""

import argparse
import json
import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

import kanjo
from benchmarks import corpora
from kanjo_contracts.presets import resolve
from kanjo_contracts.recipes import Recipe
from kanjo_engine import execution, models
from kanjo_engine.models.encoders import pin
from kanjo_engine.task import Labels
from kanjo_engine.task.counting import tally_of_labels
from kanjo_engine.text.corpus import Corpus
from tests.models.samples import decide


@contextmanager
def timed(what: str) -> Iterator[None]:
    wall, cpu = time.perf_counter(), time.process_time()
    yield
    print(f"{what}: {time.perf_counter() - wall:.1f} s, {time.process_time() - cpu:.1f} CPU s", flush=True)


def score_split(corpus: str, recipe: Recipe, seed: int) -> None:
    """Train on the training rows, and score the model, as it comes back from storage, on the test rows."""
    training, test = corpora.load(corpus, "train"), corpora.load(corpus, "test")
    texts, labels = training.texts, Labels.of(training.labels)
    recipe = pin(recipe, texts)
    print(corpus, recipe.model, flush=True)
    with timed("train"):
        packed = models.fit(recipe, Corpus(texts), labels, seed).pack()
    with timed("predict"):
        model = models.unpack(recipe, packed)
        scores = model.predict(Corpus(test.texts))
    actual = np.array([scores.labels.index(label) for label in test.labels], np.int32)
    tally = tally_of_labels(scores, actual, decide(scores))
    print(f"accuracy {tally.accuracy:.4f}, calibration error {tally.calibration_error:.3f}, {scores.counts}")
    print(f"stored: {sum(array.nbytes for array in packed.arrays.values()) / 1e6:.1f} MB")
    alone = np.vstack([model.predict(Corpus([text])).probabilities for text in test.texts[:100]])
    print(f"alone against in a batch, 100 texts: {np.abs(alone - scores.probabilities[:100]).max():.1e}")


def time_folds(corpus: str, recipe: Recipe, seed: int) -> None:
    """Cross-validate all rows twice as jobs, the second time with other folds."""
    with tempfile.TemporaryDirectory() as folder, kanjo.connect(f"sqlite:///{folder}/kanjo.db") as k:
        k.add_dataset("all", [*corpora.load(corpus, "train").rows(), *corpora.load(corpus, "test").rows()])
        for turn in range(2):
            start = time.perf_counter()
            result = k.cross_validate("all", recipe=recipe.model_dump(mode="json"), seed=seed + turn).result()
            seconds = time.perf_counter() - start
            print(
                f"accuracy {result.accuracy:.4f}, log loss {result.log_loss:.4f}: {seconds:.1f} s", flush=True
            )


def main() -> None:
    measures = {"split": score_split, "folds": time_folds}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("corpus", choices=corpora.NAMES)
    parser.add_argument("--recipe", choices=["bert", "hybrid"], default="hybrid")
    parser.add_argument("--model", type=json.loads, default={}, help="model settings, as JSON")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    options = parser.parse_args()
    execution.current.set(execution.Execution(threads=options.threads))
    recipe = resolve({"preset": options.recipe, "model": options.model})
    measures[options.measure](options.corpus, recipe, options.seed)


if __name__ == "__main__":
    main()
