"""Precision targets, tuning and label review, as jobs, on public corpora.

KANJO_TEST_DATA=FOLDER python -m benchmarks.decisions [precision] [tune-mr] [tune-banking77] [suspects]
"""

import argparse
import random
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager

import psutil
from sklearn.model_selection import StratifiedKFold

import kanjo
from benchmarks import corpora


def read(corpus: str, split: str) -> list[dict[str, str]]:
    return list(corpora.load(corpus, split).rows())


def cpu_seconds() -> float:
    """Of this process and its workers."""
    own = psutil.Process()
    return float(sum(sum(process.cpu_times()[:4]) for process in (own, *own.children(recursive=True))))


@contextmanager
def timed(what: str) -> Iterator[None]:
    wall, cpu = time.perf_counter(), cpu_seconds()
    yield
    print(f"{what}: {time.perf_counter() - wall:.1f} s, {cpu_seconds() - cpu:.1f} CPU s", end="; ")


def add_splits(k: kanjo.Client, corpus: str) -> None:
    k.add_dataset("train", read(corpus, "train"))
    k.add_dataset("test", read(corpus, "test"))


def precision(k: kanjo.Client) -> None:
    for corpus in ("mr", "imdb"):
        add_splits(k, corpus)
        with timed(f"{corpus}, a target of 95%"):
            target = k.train("train", name="model", precision=0.95).result().target
        assert target
        test = k.evaluate("model", "test").result()
        print(
            f"out of fold {target.precision:.4f} on {target.coverage:.1%}; "
            f"test {test.accuracy / test.coverage:.4f} on {test.coverage:.1%}, "
            f"weakest label {min(each.precision or 0 for each in test.classes):.4f}"
        )


def tuned_and_default(k: kanjo.Client, what: str) -> tuple[float, float]:
    """The accuracy on the test rows of a search on the training rows, and of the default recipe."""
    with timed(what):
        tuning = k.tune("train", name="tuned").result()
    k.train("train", name="default").result()
    test = k.compare("tuned", "default", "test").result()
    print(
        f"reported {tuning.score:.4f}, test {test.accuracy:.4f}, default {test.rival_accuracy:.4f}",
        tuning.changes,
    )
    return test.accuracy, test.rival_accuracy


def tune_mr(k: kanjo.Client) -> None:
    rows = read("mr", "train") + read("mr", "test")
    folds = StratifiedKFold(10, shuffle=True, random_state=0).split(rows, [row["label"] for row in rows])
    tuned = default = 0.0
    for fold, (training, test) in enumerate(folds):
        k.add_dataset("train", [rows[row] for row in training])
        k.add_dataset("test", [rows[row] for row in test])
        scores = tuned_and_default(k, f"mr, outer fold {fold}")
        tuned, default = tuned + scores[0] * len(test), default + scores[1] * len(test)
    print(f"mr, outer 10-fold: tuned {tuned / len(rows):.4f}, default {default / len(rows):.4f}")


def tune_banking77(k: kanjo.Client) -> None:
    add_splits(k, "banking77")
    tuned_and_default(k, "banking77")


def suspects(k: kanjo.Client) -> None:
    for seed in range(3):
        rows, chance = read("banking77", "train"), random.Random(seed)
        labels = {row["label"] for row in rows}
        swapped = set(chance.sample(range(len(rows)), len(rows) // 20))
        for position in sorted(swapped):
            rows[position]["label"] = chance.choice(sorted(labels - {rows[position]["label"]}))
        k.add_dataset("noisy", rows)
        with timed(f"banking77 with 5% swapped, seed {seed}"):
            k.cross_validate("noisy").result()
            found = k.suspects("noisy", top=len(swapped))
        print(f"{sum(each.position in swapped for each in found)} of the top {len(swapped)} are swapped rows")


def main() -> None:
    measures = {
        each.__name__.replace("_", "-"): each for each in (precision, tune_mr, tune_banking77, suspects)
    }
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measures", nargs="*", choices=[*measures, "all"], default="all")
    chosen = parser.parse_args().measures
    with (
        tempfile.TemporaryDirectory() as folder,
        kanjo.connect(f"sqlite:///{folder}/kanjo.db", workers=2) as k,
    ):
        # The workers' start is no part of any figure.
        k.add_dataset("warm-up", read("mr", "test"))
        k.cross_validate("warm-up").result()
        for name in measures if "all" in chosen else chosen:
            measures[name](k)


if __name__ == "__main__":
    main()
