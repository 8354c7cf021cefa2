"""A worker: it keeps its slots alive, sweeps, and hands its work back when it is told to stop."""

import logging
import signal
import threading
from collections.abc import Callable, Collection
from contextlib import closing, suppress
from functools import partial
from multiprocessing.context import ForkServerContext

from celery.utils.sysinfo import cpu_budget

import kanjo_migrations
from kanjo_contracts.errors import DatabaseError
from kanjo_contracts.queues import Queue
from kanjo_engine import gpus
from kanjo_schema.settings import Settings
from kanjo_schema.store.database import Database
from kanjo_schema.store.queue import recovery, workers
from kanjo_service import scheduling
from kanjo_service.messaging.broker import Broker
from kanjo_service.metrics import jobs as job_metrics
from kanjo_worker import logs
from kanjo_worker.intake.inbox import Inbox
from kanjo_worker.processes import upkeep
from kanjo_worker.processes.followers import Followers
from kanjo_worker.processes.heartbeat import Heartbeat
from kanjo_worker.processes.layout import assign, queues_to_take
from kanjo_worker.processes.periodic import repeat
from kanjo_worker.processes.pool import SlotPool
from kanjo_worker.processes.slot import Slot
from kanjo_worker.processes.sweeper import Sweeper
from kanjo_worker.processes.webhooks import Webhooks

log = logging.getLogger(__name__)

_MAX_DEFAULT_SLOTS = 8
_PUT_OFF_SECONDS = 0.02
# Periodic tasks run again soon, so none waits long for a lock that a frozen process may hold.
_LOCK_TIMEOUT_SECONDS = 5


class Supervisor:
    def __init__(
        self,
        forks: ForkServerContext,
        settings: Settings,
        queues: Collection[Queue] = (),
        *,
        embedded: bool = False,
        lasting: Callable[[], bool] = lambda: True,
    ) -> None:
        """Until `lasting` is true, it runs no schedule and takes no follow."""
        self.name = workers.new_name()
        self._settings = settings
        self._embedded, self._lasting = embedded, lasting
        # Another process may be creating the tables, so this connection keeps the longer lock timeout.
        with closing(Database(settings)) as database:
            kanjo_migrations.ensure(database, may_upgrade=False)
        self._database = Database(settings, client=self.name, lock_timeout=_LOCK_TIMEOUT_SECONDS)
        self._broker = Broker(settings.redis_url or "", self._database.id)
        self._queues = queues_to_take(queues, embedded=embedded)

        threads = settings.threads or cpu_budget().count
        # Slots are forks of the fork server and not of this process, so they can still start CUDA.
        self._gpus = gpus.visible() if any(queue.encoder for queue in self._queues) else []
        layout = assign(self._queues, settings.concurrency or min(threads, _MAX_DEFAULT_SLOTS), self._gpus)
        slot = partial(
            Slot,
            name=self.name,
            settings=settings,
            database_id=self._database.id,
            embedded=embedded,
            threads=threads,
            cache_bytes=settings.cache_megabytes * 2**20 // len(layout),
            busy_since=forks.RawArray("d", len(layout)),
        )
        self._slots = [slot(index=index, queues=own.queues, gpu=own.gpu) for index, own in enumerate(layout)]
        self._pool = SlotPool(forks, self._database, self._broker)
        self._followers = Followers(forks, settings, self._database, self.name, embedded=embedded)
        self._webhooks = Webhooks(self._database)
        self._stopping = threading.Event()
        self._heartbeat = Heartbeat(
            self.name, self._database, self._broker, self._stopping, embedded=embedded
        )

    def run(self) -> None:
        """Work until SIGTERM or SIGINT."""
        logs.configure(quiet=self._embedded)
        try:
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, self._interrupt)
            self._heartbeat.wait_for_redis()
            for slot in self._slots:
                self._pool.start(slot)
            self._start_periodic_tasks()
            log.info(
                "worker %s is ready: %d slots on %s", self.name, len(self._slots), ", ".join(self._queues)
            )
            if self._gpus:
                log.info("worker %s runs encoders on GPU %s", self.name, ", ".join(self._gpus))
            # Python drops an interrupt that lands in a finaliser, so the flag is checked too.
            while not self._stopping.is_set():
                self._pool.watch()
                if self._lasting():
                    self._followers.watch()
            if self._heartbeat.conflict:
                raise self._heartbeat.conflict
        except KeyboardInterrupt:
            log.info("worker %s is stopping", self.name)
        finally:
            self._stop()

    def _interrupt(self, number: int, _: object) -> None:
        if self._pool.is_starting_a_slot:
            threading.Timer(_PUT_OFF_SECONDS, signal.pthread_kill, [threading.get_ident(), number]).start()
        elif not self._stopping.is_set():
            self._stopping.set()
            raise KeyboardInterrupt

    def _start_periodic_tasks(self) -> None:
        self._heartbeat.start(len(self._slots), self._queues)
        repeat(Sweeper(self._database, self._broker).sweep, self._stopping)
        upkeep.start(self._database, self._broker, self._settings, self._stopping)
        repeat(partial(job_metrics.count, self._database), self._stopping, job_metrics.INTERVAL_SECONDS)
        self._webhooks.start(self._stopping)
        repeat(self._run_schedules, self._stopping)
        if not self._embedded:
            inbox = Inbox(self._database, self._broker)
            repeat(self._broker.explaining()(inbox.serve), self._stopping)
            repeat(self._broker.explaining()(inbox.replies.serve), self._stopping)

    def _run_schedules(self) -> None:
        if self._lasting():
            scheduling.run_due(self._database, self._broker.publish)

    def _stop(self) -> None:
        self._stopping.set()
        self._pool.stop()
        self._followers.stop()
        # A worker that was refused its Redis may be running on a copy, whose events are not its to send.
        if self._embedded or self._broker.pairing_id:
            self._webhooks.stop()
        with suppress(DatabaseError):
            recovery.requeue_idle_jobs(self._database)
            self._heartbeat.withdraw()
        self._database.close()
