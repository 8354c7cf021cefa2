"""Programs that fork with a client open: `python forking_apps.py NAME`. Each asserts what it expects.

They run in a process of their own, since a fork of pytest would carry every other test's clients.
"""

import asyncio
import ctypes
import multiprocessing
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import kanjo
from tests import warm
from tests.processes import EXAMPLES, KANJO, is_gone
from tests.waiting import eventually

k = kanjo.connect()
forking = multiprocessing.get_context("fork")


def fork(work, fork=os.fork):
    """Do some work in a child that ends by `os._exit`. Returns a function that waits for it to succeed."""
    if not (pid := fork()):
        try:
            work()
            os._exit(0)
        except BaseException:
            traceback.print_exc()
            os._exit(1)

    def join():
        assert os.waitpid(pid, 0)[1] == 0

    return join


def add(name):
    return k.add_dataset(name, [f"{name} {number}" for number in range(200)])


def label(text):
    return k.predict("sentiment", [text]).result()[0].label


def wake_only_by_messages():
    """A wait that misses its message now hangs, where it would have been slow."""
    from kanjo_server.api import waiting as requests
    from kanjo_service import waiting

    waiting._POLL_SECONDS = requests._FIRST_POLL_SECONDS = 600


@contextmanager
def repeating(*calls):
    """Keep a thread busy with each call."""
    stop = threading.Event()

    def repeat(call):
        while not stop.is_set():
            call()

    with ThreadPoolExecutor() as threads:
        running = [threads.submit(repeat, call) for call in calls]
        try:
            yield
        finally:
            stop.set()
    for each in running:
        each.result()


def child_outlives_the_parents_client():
    closed = forking.Event()

    def child():
        closed.wait()
        add("before")
        subprocess.run([KANJO, "import", "imported", EXAMPLES / "reviews_en.csv"], check=True)
        add("after")

    add("parent")
    join = fork(child)
    k.close()
    closed.set()
    join()


def fork_while_threads_write():
    with repeating(lambda: add("thread"), lambda: add("thread"), lambda: k.sql("SELECT * FROM datasets")):
        for join in [fork(lambda: add("child")) for _ in range(8)]:
            join()


def fork_and_subprocess_during_a_transaction():
    begun, spawned = threading.Event(), threading.Event()

    def transaction():
        with k.service.database.write() as connection:
            connection.exec_driver_sql("CREATE TABLE committed (n integer)")
            begun.set()
            spawned.wait()
            # A thread that holds a connection may take another, even with a fork waiting for it.
            for _ in range(50):
                k.datasets()

    threading.Thread(target=transaction).start()
    begun.wait()
    subprocess.run(["true"], check=True)
    spawned.set()
    fork(lambda: (k.sql("SELECT * FROM committed"), add("child")))()


def fork_during_a_late_import():
    importing = threading.Event()

    class SlowFinder:
        def find_spec(self, name, *_):
            if name == "chardet":
                importing.set()
                time.sleep(0.2)

    def read(name):
        k.add_dataset(name, kanjo.read(EXAMPLES / "reviews_en.csv"))

    sys.meta_path.insert(0, SlowFinder())
    threading.Thread(target=read, args=["thread"]).start()
    importing.wait()
    fork(lambda: read("child"))()


def fork_inside_the_rows():
    def rows():
        yield from map("early {}".format, range(25_000))
        if not (pid := os.fork()):
            add("child")
            sys.exit()
        assert os.waitpid(pid, 0)[1] == 0
        yield "late"

    k.add_dataset("parent", rows())


def forks_that_cannot_close_the_connections():
    import pytest

    def child():
        if k.service.database.sqlite:
            for use in (lambda: add("child"), kanjo.connect):
                with pytest.raises(kanjo.KanjoError, match="was forked while"):
                    use()
        else:
            add("child")

    signal.signal(signal.SIGUSR1, lambda *_: fork(child)())
    with k.service.database.write():
        signal.raise_signal(signal.SIGUSR1)
    add("parent")
    assert threading.active_count() == 1
    # uWSGI forks like this, from C and without Python's hooks.
    fork(child, ctypes.PyDLL(None).fork)()
    add("parent")


def pool_of_children_that_run_jobs():
    wake_only_by_messages()
    with repeating(lambda: label("great"), lambda: label("awful")):
        for _ in range(3):
            with forking.Pool(2) as pool:
                assert pool.map(label, ["great", "awful"] * 3, 1) == ["positive", "negative"] * 3
    job = k.predict("sentiment", ["great"])
    fork(lambda: (job.wait(), job.result(), k.close()))()
    assert (job.result()[0].label, label("awful")) == ("positive", "negative")


def server_loaded_before_the_fork():
    from httpx import ASGITransport, AsyncClient

    from kanjo_server import app

    async def ask():
        async with AsyncClient(transport=ASGITransport(site), headers={"Authorization": "Bearer t"}) as http:
            for _ in range(3):
                spec = {"kind": "predict", "model": "sentiment", "texts": ["great"]}
                response = await http.post("http://localhost/v1/jobs?wait=120", json=spec)
                assert response.json()["state"] == "succeeded", response.text

    wake_only_by_messages()
    site = app.create(k, "t", lambda: False)
    fork(lambda: asyncio.run(ask()))()


def embedded_parent_and_children():
    folders = Path(tempfile.gettempdir())
    k.add_dataset("reviews", kanjo.read(EXAMPLES / "reviews_en.csv"))
    k.train("reviews", name="sentiment").result()
    (worker,) = warm.children(os.getpid())
    family = warm.descendants(os.getpid())
    fork(k.close)()
    assert label("great") == "positive"
    assert warm.children(os.getpid()) == [worker]
    job = k.predict("sentiment", ["awful"])

    def child():
        assert (label("great"), job.result()[0].label) == ("positive", "negative")
        parent_may_exit.set()
        eventually(lambda: all(map(is_gone, family)), 20)
        assert len(list(folders.iterdir())) == 1
        wake_only_by_messages()
        print(label("great"), *(each.pid for each in warm.descendants(os.getpid())), flush=True)

    parent_may_exit = forking.Event()
    fork(child)
    parent_may_exit.wait(60)
    os._exit(0)


if __name__ == "__main__":
    globals()[sys.argv[1]]()
