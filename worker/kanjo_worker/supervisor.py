"""A worker: it keeps its slots alive, sweeps, and hands its work back when it is told to stop."""

import logging
import os
import secrets
import signal
import socket
import threading
import time
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from importlib.util import find_spec
from itertools import count
from multiprocessing.connection import wait
from multiprocessing.context import ForkServerContext
from multiprocessing.process import BaseProcess

from celery.utils.sysinfo import cpu_budget

import kanjo_migrations
from kanjo.doorbell import Doorbell
from kanjo_schema.errors import DatabaseError, InputError
from kanjo_schema.queues import Queue
from kanjo_schema.settings import Settings
from kanjo_schema.store import recovery, workers
from kanjo_schema.store.database import Database
from kanjo_schema.store.recovery import Setback
from kanjo_worker import logs
from kanjo_worker.inbox import Inbox
from kanjo_worker.slot import Slot
from kanjo_worker.sweeper import Sweeper, repeat

log = logging.getLogger(__name__)

_MOST_DEFAULT_SLOTS = 8
_RESTART_PAUSE_SECONDS = 0.2


class Supervisor:
    def __init__(
        self,
        forks: ForkServerContext,
        settings: Settings,
        queues: Collection[Queue] = (),
        *,
        embedded: bool = False,
    ) -> None:
        self.name = f"{socket.gethostname()[:40]}-{secrets.token_hex(3)}"
        self._forks = forks
        self._embedded = embedded
        self._database = Database(settings, client=self.name)
        kanjo_migrations.ensure(self._database, may_upgrade=False)
        self._doorbell = Doorbell(settings.redis_url or "", self._database.id)
        self._doorbell.check_database()
        self._queues = _queues_to_take(queues, embedded=embedded)

        threads = settings.threads or cpu_budget().count
        layout = _layout(self._queues, settings.concurrency or min(threads, _MOST_DEFAULT_SLOTS))
        cache_bytes = settings.cache_megabytes * 2**20 // len(layout)
        busy = forks.RawArray("b", len(layout))
        self._slots = [
            Slot("", index, queues, settings, self._database.id, embedded, threads, cache_bytes, busy)
            for index, queues in enumerate(layout)
        ]
        self._running: dict[BaseProcess, Slot] = {}
        self._serial = count(1)
        self._stopping = threading.Event()

    def run(self) -> None:
        """Work until SIGTERM or SIGINT."""
        logs.configure(quiet=self._embedded)
        try:
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, self._interrupt)
            for slot in self._slots:
                self._start(slot)
            repeat(self._announce, self._stopping, min(5, self._database.lease_seconds / 4))
            repeat(Sweeper(self._database, self._doorbell).sweep, self._stopping)
            if not self._embedded:
                inbox = Inbox(self._database, self._doorbell)
                repeat(inbox.serve, self._stopping)
                repeat(inbox.replies.serve, self._stopping)
            log.info(
                "worker %s is ready: %d slots on %s", self.name, len(self._slots), ", ".join(self._queues)
            )
            while True:
                self._replace_the_dead()
        except KeyboardInterrupt:
            log.info("worker %s is stopping", self.name)
        finally:
            self._stop()

    def _interrupt(self, *_: object) -> None:
        if not self._stopping.is_set():
            self._stopping.set()
            raise KeyboardInterrupt

    def _announce(self) -> None:
        self._doorbell.announce_database(self._database.lease_seconds)
        workers.announce(
            self._database, self.name, embedded=self._embedded, slots=len(self._slots), queues=self._queues
        )

    def _start(self, slot: Slot) -> None:
        slot = replace(slot, name=f"{self.name}/{next(self._serial)}")
        slot.busy[slot.index] = False
        process = self._forks.Process(target=slot.serve, name=slot.name)
        process.start()
        self._running[process] = slot

    def _replace_the_dead(self) -> None:
        ended = wait([process.sentinel for process in self._running])
        for process in [process for process in self._running if process.sentinel in ended]:
            process.join()
            code = process.exitcode or 0
            if code:
                log.warning("slot %s ended with code %d", process.name, code)
            if code > 0:
                # Should the fork server die, its slots are reported as ended while they still run.
                with suppress(ProcessLookupError):
                    os.kill(process.pid or 0, signal.SIGKILL)
                time.sleep(_RESTART_PAUSE_SECONDS)
            hint = "; it may have run out of memory" if code == -signal.SIGKILL else ""
            reason = f"Its process ended with code {code}{hint}."
            self._release([process.name], Setback.LOST, reason)
            self._start(self._running.pop(process))
            process.close()

    def _stop(self) -> None:
        self._stopping.set()
        for process in self._running:
            process.kill()
        for process in self._running:
            process.join()
        self._release([process.name for process in self._running], Setback.HANDED_BACK)
        with suppress(DatabaseError):
            recovery.requeue_idle_jobs(self._database)
            workers.withdraw(self._database, self.name)
        self._database.close()

    def _release(self, slots: Sequence[str], setback: Setback, reason: str | None = None) -> None:
        # If the database is away, the leases run out instead.
        with suppress(DatabaseError):
            for attempt in recovery.running_on(self._database, slots):
                log.info("job %d part %d: %s", attempt.job_id, attempt.number, setback)
                self._doorbell.tell(recovery.release(self._database, attempt, setback, reason))


def _queues_to_take(asked: Collection[Queue], *, embedded: bool) -> list[Queue]:
    # An embedded worker takes everything: failing with what to install beats waiting for ever.
    able = [queue for queue in Queue if embedded or not queue.encoder or find_spec("transformers")]
    if unable := set(asked) - set(able):
        raise InputError(
            f'The queue "{unable.pop()}" needs the bert extra. Install it: pip install ".[bert]".'
        )
    return [queue for queue in able if queue in asked or not asked]


def _layout(queues: Sequence[Queue], concurrency: int) -> list[list[Queue]]:
    """Each slot's queues. Beside the slots for long work there is one for small predictions alone."""
    slow = [queue for queue in queues if not queue.quick]
    quick = [queue for queue in queues if queue.quick]
    return [slow] * concurrency + [quick] if slow and quick else [slow or quick] * concurrency
