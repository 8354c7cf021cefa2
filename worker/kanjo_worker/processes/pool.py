"""A worker's slots as processes: start them, replace those that die, and kill those that will not stop."""

import logging
import os
import signal
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from multiprocessing.connection import wait
from multiprocessing.context import ForkServerContext
from multiprocessing.process import BaseProcess
from typing import NamedTuple

from kanjo_contracts.cures import MORE_MEMORY
from kanjo_contracts.errors import DatabaseError, UnavailableError
from kanjo_schema.store.database import Database
from kanjo_schema.store.queue import recovery
from kanjo_schema.store.queue.recovery import Outcome
from kanjo_service.messaging.broker import Broker
from kanjo_worker.processes.slot import Slot

log = logging.getLogger(__name__)

_POLL_SECONDS = 0.3
# Time for a step to reach a checkpoint and stop by itself, which saves the slot's caches.
_GRACE_SECONDS = 0.8
_RESTART_PAUSE_SECONDS = 0.2
# A start that takes longer is only waiting for the fork server, which may be compiling kernels.
_START_SECONDS = 0.3
# A slot survives its jobs' errors and its servers' outages. So this many crashes mean a broken installation.
_MAX_CRASHES, _CRASH_WINDOW_SECONDS = 10, 10.0


class _Run(NamedTuple):
    """A slot's run of one part. `started` tells it from the slot's other runs, and is 0 for an idle slot."""

    process: BaseProcess
    started: float


class SlotPool:
    def __init__(self, forks: ForkServerContext, database: Database, broker: Broker) -> None:
        self._forks = forks
        self._database = database
        self._broker = broker
        self._running: dict[BaseProcess, Slot] = {}
        self._serial = count(1)
        self._stale_since: dict[_Run, float] = {}
        self._crashes: list[float] = []
        self._starting_until = 0.0

    def start(self, slot: Slot) -> None:
        """Start a process for the slot, under a name that none had before it."""
        slot.busy_since[slot.index] = 0
        name = f"{slot.name}/{next(self._serial)}"
        process = self._forks.Process(target=replace(slot, name=name).serve, name=name)
        self._starting_until = time.monotonic() + _START_SECONDS
        process.start()
        self._running[process] = slot
        self._starting_until = 0.0

    @property
    def is_starting_a_slot(self) -> bool:
        """Whether an interrupt just now would leave a process half made, to die with a traceback."""
        return time.monotonic() < self._starting_until

    def watch(self) -> None:
        """Wait briefly for a slot to end, then replace those that have and kill those that are stale."""
        ended = wait([process.sentinel for process in self._running], _POLL_SECONDS)
        for process in [process for process in self._running if process.sentinel in ended]:
            self._replace(process)
        with suppress(DatabaseError):
            self._kill_stale()

    def stop(self) -> None:
        """End every slot, and hand its part back."""
        for process in self._running:
            process.kill()
        for process in self._running:
            process.join()
        self._release([process.name for process in self._running], Outcome.HANDED_BACK)

    def _replace(self, process: BaseProcess) -> None:
        process.join()
        code = process.exitcode or 0
        if all(process is not run.process for run in self._stale_since):
            log.warning("slot %s ended with code %d", process.name, code)
        if code >= 0:
            # Should the fork server die, its slots are reported as ended while they still run.
            with suppress(ProcessLookupError):
                os.kill(process.pid or 0, signal.SIGKILL)
            time.sleep(_RESTART_PAUSE_SECONDS)
        hint = f" It may have run out of memory. {MORE_MEMORY}" if code == -signal.SIGKILL else ""
        self._release([process.name], Outcome.LOST, f"Its process ended with code {code}.{hint}")
        if code == 1:
            self._count_crash()
        self.start(self._running.pop(process))
        process.close()

    def _count_crash(self) -> None:
        now = time.monotonic()
        self._crashes = [*(moment for moment in self._crashes if now - moment < _CRASH_WINDOW_SECONDS), now]
        if len(self._crashes) >= _MAX_CRASHES:
            raise UnavailableError("The worker's processes keep crashing, as shown above. Reinstall kanjo.")

    def _kill_stale(self) -> None:
        """Kill a slot that runs on after losing its lease: it may be in a long kernel, or frozen."""
        last_poll = time.monotonic() - _POLL_SECONDS
        runs = [run for run in map(self._current_run, self._running) if 0 < run.started < last_poll]
        attempts = recovery.running_on(self._database, [run.process.name for run in runs]) if runs else []
        lease_holders = {attempt.worker for attempt in attempts}
        stale = [run for run in runs if run.process.name not in lease_holders]
        now = time.monotonic()
        self._stale_since = {run: self._stale_since.get(run, now) for run in stale}
        for run, since in self._stale_since.items():
            if now - since >= _GRACE_SECONDS and run == self._current_run(run.process):
                log.info("slot %s does not stop by itself, and is replaced", run.process.name)
                run.process.kill()

    def _current_run(self, process: BaseProcess) -> _Run:
        slot = self._running[process]
        return _Run(process, slot.busy_since[slot.index])

    def _release(self, slots: Sequence[str], outcome: Outcome, reason: str | None = None) -> None:
        # If the database is down, the leases run out instead.
        with suppress(DatabaseError):
            for attempt in recovery.running_on(self._database, slots):
                log.info("job %d part %d: %s", attempt.job_id, attempt.number, outcome)
                self._broker.publish(recovery.release(self._database, attempt, outcome, reason))
