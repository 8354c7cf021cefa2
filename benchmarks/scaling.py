"""Two workers of one thread each, beside one."""

from contextlib import ExitStack

import kanjo
from benchmarks import corpora, service
from benchmarks.tables import seconds, table
from tests.processes import WorkerProcess

FOLDED = (("imdb", "default"), ("emoji", "default"), ("banking77", "default"), ("banking77", "nbsvm"))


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

        def folds(corpus, recipe):
            rows = list(corpora.load(corpus, "train").rows())
            return lambda: fresh(rows, lambda: k.cross_validate("rows", folds=10, recipe=recipe))

        jobs = {f"10 folds of {corpus}, `{recipe}`": folds(corpus, recipe) for corpus, recipe in FOLDED}
        many = [*test.rows()] * 4
        jobs["predicting 100,000 imdb reviews"] = lambda: fresh(
            many, lambda: k.predict("model", dataset="rows")
        )
        return {job: service.median_of(5, once) for job, once in jobs.items()}


def run():
    one, two = measure(1), measure(2)
    rows = [[job, seconds(one[job]), seconds(two[job]), f"**{one[job] / two[job]:.2f}x**"] for job in one]
    return table(["job", "one worker", "two workers", "speed-up"], rows)
