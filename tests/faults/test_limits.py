import os
from functools import partial
from importlib.util import find_spec
from weakref import WeakValueDictionary

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

import kanjo
from kanjo_worker.running import cache as cache_module
from kanjo_worker.running.cache import Cache
from tests.processes import KANJO, WorkerProcess
from tests.servers import program

MEGABYTE = 2**20


@given(st.lists(st.lists(st.integers(0, 12), max_size=3), max_size=30))
def test_a_cache_never_keeps_more_bytes_than_its_limit(parts):
    cache, alive = Cache(10 * MEGABYTE), WeakValueDictionary()

    def load(megabytes):
        alive[megabytes] = array = np.empty(megabytes * MEGABYTE, np.uint8)
        return array

    for wanted in parts:
        for megabytes in wanted:
            assert cache.get(megabytes, partial(load, megabytes)).nbytes == megabytes * MEGABYTE
        cache.settle()
        assert sum(alive) <= 10


def test_a_cache_gives_up_what_was_used_longest_ago():
    cache, loaded = Cache(10 * MEGABYTE), []
    for key in "abacab":
        cache.get(key, lambda key=key: loaded.append(key) or np.empty(4 * MEGABYTE, np.uint8))
        cache.settle()
    assert loaded == ["a", "b", "c", "b"]


def test_models_in_use_stay_cached_however_large_and_go_once_they_are_not(monkeypatch):
    cache, alive, loaded = Cache(1 * MEGABYTE, 10 * MEGABYTE), WeakValueDictionary(), []

    def predict(key):
        def load():
            loaded.append(key)
            alive[key] = model = np.empty({"huge": 30, "large": 2}[key] * MEGABYTE, np.uint8)
            return model

        cache.get(key, load, is_model=True)
        cache.settle()

    for key in ["huge", "huge", "large", "huge", "large"]:
        predict(key)
    assert loaded == ["huge", "large"]
    monkeypatch.setattr(cache_module, "_IN_USE_SECONDS", 0)
    predict("large")
    assert (loaded, list(alive)) == (["huge", "large"], ["large"])


def test_a_model_larger_than_the_whole_cache_is_read_once(database_url, monkeypatch):
    monkeypatch.setenv("KANJO_CACHE_MEGABYTES", "1")
    with kanjo.connect(database_url, workers=1) as k:
        k.add_dataset("d", [{"text": f"w{n} x{n} y{n}", "label": f"l{n % 100}"} for n in range(2_000)])
        k.train("d", name="m").result(120)
        assert k.service.load("m").nbytes > MEGABYTE
        first = k.predict("m", ["w1 x1"]).result(60)
        with k.service.database.write() as connection:
            connection.exec_driver_sql("""UPDATE model_records SET recipe = '{"unreadable": 1}'""")
        assert list(k.predict("m", ["w1 x1"]).result(60)) == list(first)


def test_a_worker_confined_to_one_cpu_runs_one_long_part_at_a_time(redis_server, tmp_path):
    urls = {"database_url": f"sqlite:///{tmp_path}/kanjo.db", "redis_url": redis_server.new_url()}
    confined = (program("taskset"), "--cpu-list", str(min(os.sched_getaffinity(0))), KANJO, "worker")
    quick_slots = 2 if find_spec("transformers") else 1
    with WorkerProcess(command=confined, **urls), kanjo.connect(**urls) as k:
        assert [worker.slots for worker in k.status().workers] == [1 + quick_slots]
