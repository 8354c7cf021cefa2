"""Two workers of one thread each, beside one."""

from contextlib import ExitStack

import kanjo
from benchmarks import corpora, service
from benchmarks.tables import seconds, table
from tests.processes import WorkerProcess


def measure(count):
    train, test = corpora.load("imdb", "train"), corpora.load("imdb", "test")
    with service.servers("postgresql") as urls, kanjo.connect(**urls) as k, ExitStack() as stack:
        for _ in range(count):
            stack.enter_context(WorkerProcess("--concurrency", 1, "--threads", 1, **urls))
        service.warm_up(k)
        k.add_dataset("rows", train.rows())
        k.train("rows", name="model").result()

        def fresh(rows, submit):
            k.add_dataset("rows", rows)
            return service.job_seconds(submit)

        return [
            service.median_of(3, lambda: fresh(train.rows(), lambda: k.cross_validate("rows", folds=10))),
            service.median_of(
                3, lambda: fresh([*test.rows()] * 4, lambda: k.predict("model", dataset="rows"))
            ),
        ]


def run():
    jobs = ("10-fold cross-validation of imdb", "predicting 100,000 imdb reviews")
    rows = [
        [job, seconds(one), seconds(two), f"**{one / two:.2f}x**"]
        for job, one, two in zip(jobs, measure(1), measure(2), strict=True)
    ]
    return table(["job", "one worker", "two workers", "speed-up"], rows)
