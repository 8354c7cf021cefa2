"""`few-shot` beside SetFit, on the same small encoder and the same five rows a label of ag-news.

SETFIT_PYTHON names a Python that has SetFit, whose pins conflict with those of the bert extra.
"""

import json
import os
import subprocess
import time
from pathlib import Path
from statistics import mean

import numpy as np

from benchmarks import corpora, vectors
from benchmarks.few_labels import Task
from benchmarks.tables import table, write
from kanjo_engine import models

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
TRAINING_ROWS, TEST_ROWS, SEEDS = 2_500, 1_000, range(5)


def run():
    os.environ["KANJO_ENCODERS"] = ENCODER
    task = Task("ag-news", TRAINING_ROWS, TEST_ROWS, encoder=ENCODER)
    sets = [task.five_a_label(seed) for seed in SEEDS]
    training = corpora.load("ag-news", "train")

    started = time.process_time()
    ours = [task.accuracy(task.model(rows, seed)) for seed, rows in enumerate(sets)]
    learning = (time.process_time() - started) / len(sets)
    # A tenth of the rows are encoded again, since the stored vectors say nothing of their time.
    encode = models.preparation(vectors.few_shot([], ENCODER)).run
    encode(training.texts[:2])
    started = time.process_time()
    encode(training.texts[: TRAINING_ROWS // 10])
    encoding = 10 * (time.process_time() - started)

    given = {"encoder": ENCODER, "test": task.test.texts, "training": [training.take(rows) for rows in sets]}
    command = [os.environ["SETFIT_PYTHON"], "-I", Path(__file__).with_name("setfit_peer.py")]
    printed = subprocess.check_output(command, input=json.dumps(given), text=True)
    runs = [json.loads(line[7:]) for line in printed.splitlines() if line.startswith("RESULT ")]
    theirs = [np.mean(task.test_labels == each["answers"]) for each in runs]
    fine_tuning = f"{mean(each['seconds'] for each in runs):.0f}"

    def summary(scores):
        return f"{mean(scores):.3f} ({min(scores):.3f} to {max(scores):.3f})"

    return table(
        ["", "accuracy", "first training: CPU seconds", "each later one"],
        [
            ["SetFit", summary(theirs), fine_tuning, fine_tuning],
            ["kanjo", summary(ours), f"{encoding + learning:.0f}", f"{learning:.2f}"],
        ],
    )


if __name__ == "__main__":
    write("against_setfit", run())
