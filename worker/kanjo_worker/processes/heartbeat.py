"""A worker's heartbeat: it says that the worker is alive, and that its Redis works and is its database's."""

import logging
import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from kanjo_contracts.errors import ConflictError, DatabaseError, UnavailableError
from kanjo_schema.store.database import Database
from kanjo_schema.store.queue import workers
from kanjo_service.messaging.broker import Broker
from kanjo_service.messaging.pairing import Pairing
from kanjo_worker.processes.periodic import repeat

log = logging.getLogger(__name__)

_RETRY_SECONDS = 0.25


class Heartbeat:
    def __init__(
        self, name: str, database: Database, broker: Broker, stopping: threading.Event, *, embedded: bool
    ) -> None:
        self.conflict: ConflictError | None = None
        """Why it has stopped the worker, if it has."""
        self._name, self._database, self._broker, self._stopping = name, database, broker, stopping
        # An embedded worker's Redis is its own.
        self._pairing = None if embedded else Pairing(database, broker)
        self._lock = threading.Lock()

    def wait_for_redis(self) -> None:
        """Until Redis is known to be the database's, a worker could take another deployment's messages."""
        last_warning = ""
        while self._pairing and not self._stopping.is_set():
            try:
                with self._broker.explaining():
                    if self._pairing.renew():
                        return
            except UnavailableError as error:
                if str(error) != last_warning:
                    log.warning("%s", last_warning := str(error))
            self._stopping.wait(_RETRY_SECONDS)

    def start(self, slots: int, queues: Sequence[str]) -> None:
        embedded = self._pairing is None
        announce = partial(
            workers.announce, self._database, self._name, embedded=embedded, slots=slots, queues=queues
        )

        def beat() -> None:
            with self._lock:
                if not self._stopping.is_set():
                    problem = self._renew_pairing()
                    announce(problem=problem)
                    if problem:
                        raise UnavailableError(problem)

        # Whoever reads that the worker is ready must find it alive.
        with suppress(UnavailableError):
            beat()
        repeat(beat, self._stopping, self._database.heartbeat_seconds)

    def withdraw(self) -> None:
        # A heartbeat still under way would list this worker as alive again.
        with self._lock:
            workers.withdraw(self._database, self._name)
            if self._pairing and not workers.alive(self._database):
                self._pairing.withdraw()

    def _renew_pairing(self) -> str | None:
        """Returns what keeps the worker from using Redis."""
        if not self._pairing:
            return None
        try:
            with self._broker.explaining():
                self._pairing.renew()
        except ConflictError as conflict:
            self.conflict = conflict
            self._stopping.set()
            return None
        except DatabaseError:
            raise
        except UnavailableError as error:
            return str(error)
        return self._broker.problem()
