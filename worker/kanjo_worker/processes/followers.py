"""A worker's follows as processes: take those that nobody has, and end those that are no longer its own."""

import logging
import time
from contextlib import suppress
from itertools import count
from multiprocessing.context import ForkServerContext
from multiprocessing.process import BaseProcess

from kanjo_contracts.errors import DatabaseError
from kanjo_schema.settings import Settings
from kanjo_schema.store.database import Database
from kanjo_schema.store.follows import leases
from kanjo_schema.store.follows.leases import Claim, LostError
from kanjo_schema.store.sources import source
from kanjo_worker import logs
from kanjo_worker.processes.slot import stop_only_with_the_supervisor

log = logging.getLogger(__name__)

_SURVEY_SECONDS = 0.5
_REST_AFTER_A_CRASH_SECONDS = 2.0


class Followers:
    def __init__(
        self, forks: ForkServerContext, settings: Settings, database: Database, worker: str, *, embedded: bool
    ) -> None:
        self._forks, self._settings, self._database, self._embedded = forks, settings, database, embedded
        self._names = (f"{worker}/f{serial}" for serial in count(1))
        self._sources = source.configured().keys()
        self._running: dict[BaseProcess, Claim] = {}
        self._surveyed_at = 0.0

    def watch(self) -> None:
        """Call it often, from the thread that watches the slots: only one may wait for child processes."""
        if self._sources and time.monotonic() - self._surveyed_at >= _SURVEY_SECONDS:
            self._surveyed_at = time.monotonic()
            with suppress(DatabaseError):
                self._survey()

    def stop(self) -> None:
        for process in list(self._running):
            self._end(process)

    def _survey(self) -> None:
        last_claims, free = leases.survey(self._database, self._sources)
        for process, claim in list(self._running.items()):
            if (claim.follow.id, claim.number) not in last_claims:
                self._end(process)
            elif process.exitcode is not None:
                error = f"Its process ended with code {process.exitcode}, and is started again."
                self._end(process, error, _REST_AFTER_A_CRASH_SECONDS)
        # Taking one at a time leaves the others to other workers.
        for follow_id, silent_worker in free:
            name = next(self._names)
            if taken := leases.claim(self._database, follow_id, name, silent_worker):
                arguments = name, self._settings, taken, self._embedded
                started = self._forks.Process(target=_follow, args=arguments, name=name)
                started.start()
                self._running[started] = taken
                log.info("follow %s: taken by %s", taken.follow.name, name)
                return

    def _end(self, process: BaseProcess, error: str | None = None, rest: float = 0) -> None:
        process.kill()
        process.join()
        claim = self._running.pop(process)
        process.close()
        # If the database is down, the lease runs out instead.
        with suppress(DatabaseError, LostError):
            leases.release(self._database, claim, error, rest)


def _follow(name: str, settings: Settings, claim: Claim, embedded: bool) -> None:
    stop_only_with_the_supervisor()
    logs.configure(quiet=embedded)

    from kanjo_worker.following.follower import Follower

    Follower(name, settings, claim).run()
