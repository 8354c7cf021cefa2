"""A slot: one process, in which a Celery worker runs one part, or one batch of small jobs, at a time."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import wait
from typing import Any

from kanjo_contracts.queues import Queue
from kanjo_engine import gpus
from kanjo_engine.execution import Execution
from kanjo_schema.settings import Settings
from kanjo_schema.store.database import Database
from kanjo_service.messaging.broker import Broker
from kanjo_service.messaging.consumer import consume
from kanjo_service.messaging.tasks import BATCH_TASK, TASK
from kanjo_worker import logs
from kanjo_worker.processes.periodic import repeat


@dataclass(frozen=True, slots=True)
class Slot:
    name: str
    index: int
    queues: Sequence[Queue]
    gpu: str | None
    settings: Settings
    database_id: str
    embedded: bool
    threads: int
    """For the whole worker. Its busy slots share them."""
    cache_bytes: int
    busy_since: Any
    """In shared memory, for each of the worker's slots: when it claimed the part that it is running, or 0."""

    def serve(self) -> None:
        """The process's main function."""
        from kanjo_worker.runner import Runner
        from kanjo_worker.running import eviction
        from kanjo_worker.running.cache import Cache

        stop_only_with_the_supervisor()
        if self.gpu is not None:
            gpus.use_only(self.gpu)
        logs.configure(quiet=self.embedded)
        database = Database(self.settings, client=self.name)
        database.long_log = not all(queue.quick for queue in self.queues)
        broker = Broker(self.settings.redis_url or "", self.database_id)
        cache = Cache(self.cache_bytes, self.settings.cache_megabytes * 2**20)
        repeat(partial(eviction.drop_erased, database, cache), threading.Event(), database.lease_seconds)
        runner = Runner(self.name, database, cache, self._busy, broker.publish)

        def run_part(database_id: str, job_id: int, number: int) -> None:
            if database_id == self.database_id:
                runner.run([job_id], number)

        def run_batch(database_id: str, job_ids: list[int]) -> None:
            # The rest of a backlog is looked for only afterwards, so that a lone job does not wait for that.
            while database_id == self.database_id and job_ids:
                runner.run(job_ids, 0)
                job_ids = broker.take_batch()

        consume(broker.url, self.name, self.queues, {TASK: run_part, BATCH_TASK: run_batch})

    @contextmanager
    def _busy(self) -> Iterator[Execution]:
        self.busy_since[self.index] = time.monotonic()
        try:
            yield Execution(self.threads, lambda: sum(map(bool, self.busy_since)) or 1)
        finally:
            self.busy_since[self.index] = 0


def stop_only_with_the_supervisor() -> None:
    """The supervisor alone decides when a slot stops, and no slot outlives it."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def exit_with_parent() -> None:
        wait([parent.sentinel])
        os._exit(0)

    threading.Thread(target=exit_with_parent, daemon=True).start()
