"""A warm kanjo to measure, and the clock to measure it by."""

import tempfile
import time
from contextlib import ExitStack, closing, contextmanager
from statistics import median

import kanjo
from tests.processes import EXAMPLES, WorkerProcess
from tests.servers import PostgresServer, RedisServer


def timed(action):
    started = time.perf_counter()
    action()
    return time.perf_counter() - started


def job_seconds(submit):
    """From submission until the client has heard of the committed result."""
    started = time.perf_counter()
    job = submit().wait()
    seconds = time.perf_counter() - started
    assert job.state == "succeeded", job.error
    return seconds


def median_of(runs, measure):
    return median(measure() for _ in range(runs))


@contextmanager
def servers(database):
    """The URLs of a fresh Redis and a fresh "sqlite" or "postgresql" database, which flushes its commits."""
    with ExitStack() as stack:
        if database == "sqlite":
            url = f"sqlite:///{stack.enter_context(tempfile.TemporaryDirectory())}/kanjo.db"
        else:
            url = stack.enter_context(closing(PostgresServer(fsync=True))).new_url()
        yield {"database_url": url, "redis_url": stack.enter_context(closing(RedisServer())).new_url()}


@contextmanager
def warm(database="sqlite", recipe="default", **settings):
    """A client of one `kanjo worker`, which has its default settings apart from these."""
    with servers(database) as urls, WorkerProcess(**urls, **settings) as worker, kanjo.connect(**urls) as k:
        warm_up(k, recipe)
        k.worker, k.urls = worker, urls
        yield k


def warm_up(k, recipe="default"):
    """Let every slot run each kind of job on the examples, which no benchmark measures."""
    k.add_dataset("warm", kanjo.read(EXAMPLES / "reviews_en.csv", EXAMPLES / "reviews_ja.csv"))
    for _ in range(3):
        jobs = [k.train("warm", recipe=recipe) for _ in range(4)] + [k.cross_validate("warm", recipe=recipe)]
        for job in jobs:
            job.result()
        for job in [k.predict("warm", dataset="warm") for _ in range(4)]:
            job.result()
