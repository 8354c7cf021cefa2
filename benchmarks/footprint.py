"""Memory, start-up time, and growth up to a million documents."""

import random
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil

from benchmarks import corpora, peers, service
from benchmarks.tables import seconds, table
from tests.processes import Command

SCIKIT_LEARN_SCRIPT = """
import sys
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

sides = [open(path, encoding="cp1252", newline="\\n").readlines() for path in sys.argv[1:]]
texts, labels = sides[0] + sides[1], [1] * len(sides[0]) + [0] * len(sides[1])
model = make_pipeline(TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True), LinearSVC())
print(cross_val_score(model, texts, labels, cv=5).mean())
model.fit(texts, labels)
"""


def peak_megabytes(k):
    """The most that any one of the worker's processes has held, shared pages included. Linux only."""
    processes = psutil.Process(k.worker.process.pid).children(recursive=True)
    return max(map(peak_of, processes))


def peak_of(process):
    return int(Path(f"/proc/{process.pid}/status").read_text().partition("VmHWM:")[2].split()[0]) / 1024


def memory():
    with service.warm() as k:
        k.add_dataset("imdb", corpora.load("imdb", "train").rows())
        k.train("imdb").result()
        ours = peak_megabytes(k)
    theirs = peers.measure("scikit-learn", "imdb", "holdout")["megabytes"]
    return ["peak memory, training on imdb", f"{ours:.0f} MB", f"scikit-learn {theirs:.0f} MB"]


def start_up():
    positive, negative = corpora.polarity_files()

    def command(*arguments):
        with tempfile.TemporaryDirectory() as folder:
            kanjo = Command(folder)
            if arguments == ("jobs",):
                kanjo("db", "upgrade")
            return service.timed(lambda: kanjo(*arguments))

    script = [sys.executable, "-c", SCIKIT_LEARN_SCRIPT, positive, negative]
    theirs = service.median_of(5, lambda: service.timed(lambda: subprocess.check_output(script)))
    ours = service.median_of(5, lambda: command("run", f"pos={positive}", f"neg={negative}"))
    yield [
        "`kanjo run` on MR, whole process, new database",
        seconds(ours),
        f"scikit-learn script {seconds(theirs)}",
    ]
    for argument in ("--help", "jobs"):
        yield [f"`kanjo {argument}`", seconds(service.median_of(5, lambda a=argument: command(a))), ""]


def synthetic(count):
    """Distinct short reviews: each joins the halves of two MR sentences that have the same label."""
    source, draw = corpora.load("mr", "train"), random.Random(0)
    by_label = {label: [] for label in source.labels}
    for text, label in zip(*source, strict=True):
        by_label[label].append(text.split())
    for _ in range(count):
        label = draw.choice(source.labels)
        first, second = draw.choices(by_label[label], k=2)
        yield {
            "text": " ".join(first[: draw.randint(1, len(first))] + second[len(second) // 2 :]),
            "label": label,
        }


def growth():
    for count in (100_000, 1_000_000):
        with service.warm() as k:

            def fresh(submit, count=count):
                k.add_dataset("rows", synthetic(count))
                return service.job_seconds(submit)

            k.add_dataset("small", synthetic(10_000))
            k.train("small").result()
            predicting = fresh(lambda: k.predict("small", dataset="rows"))
            predicted = f"predicts in {predicting / count * 1e6:.1f} µs a row and {peak_megabytes(k):.0f} MB"
            training = service.median_of(3, lambda fresh=fresh: fresh(lambda: k.train("rows")))
            trained = f"trains in {training / count * 1e6:.1f} µs a row and {peak_megabytes(k):.0f} MB"
        yield [f"{count:,} documents", f"{trained}; {predicted}", ""]


def run():
    return table(["what", "kanjo", "beside it"], [memory(), *start_up(), *growth()])
