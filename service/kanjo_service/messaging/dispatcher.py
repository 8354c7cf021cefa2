"""A client's link to the workers: Redis, or an embedded worker. Each process opens its own on first use."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from kanjo_contracts.errors import ConflictError, UnavailableError
from kanjo_schema import forks
from kanjo_schema.settings import Settings
from kanjo_schema.store.database import Database
from kanjo_schema.store.queue import workers
from kanjo_schema.store.queue.jobs import Events
from kanjo_service.messaging.embedded import EmbeddedWorker

if TYPE_CHECKING:
    from kanjo_service.messaging.broker import Broker
    from kanjo_service.messaging.listener import Listener


class Dispatcher(forks.ForkAware):
    def __init__(self, settings: Settings, database: Database) -> None:
        self.embedded = settings.redis_url is None
        self.ends_soon = False
        """Whether this is a short command, whose embedded worker never runs schedules or follows."""
        self._lasting = False
        self._settings = settings
        self._database = database
        self._lock = threading.RLock()
        self._worker: EmbeddedWorker | None = None
        self._broker: Broker | None = None
        self._listener: Listener | None = None
        super().__init__()

    def start(self) -> str:
        """Start the embedded worker if there is to be one, without waiting for it. Returns Redis's URL."""
        with self._locked():
            if self._settings.redis_url:
                return self._settings.redis_url
            if self._worker is None:
                self._check_no_redis_worker_is_alive()
                self._worker = EmbeddedWorker(self._environment(), lasting=self._lasting)
            self._worker.restart_if_killed()
            return self._worker.redis_url

    def make_lasting(self) -> None:
        """Have the embedded worker run schedules and follows, which it could not finish in a short script."""
        with self._locked():
            self._lasting = not self.ends_soon
            if self._lasting and self._worker:
                self._worker.make_lasting()

    def revive(self) -> str | None:
        """Restart an embedded worker that was killed. Returns why it stays down, if it does."""
        try:
            if self._worker:
                self.start()
        except UnavailableError as error:
            return str(error)
        return None

    @property
    def broker(self) -> "Broker":
        with self._locked():
            url = self.start()
            if self._broker is None:
                # redis-py takes a while to import, and commands that only read do not need it.
                from kanjo_service.messaging.broker import Broker
                from kanjo_service.messaging.pairing import Pairing

                broker = Broker(url, self._database.id)
                if not self.embedded:
                    Pairing(self._database, broker).check()
                self._broker = broker
            return self._broker

    @property
    def listener(self) -> "Listener":
        with self._locked():
            if self._listener is None:
                from kanjo_service.messaging.listener import Listener

                self._listener = Listener(self.broker)
            return self._listener

    def redis_problem(self) -> str | None:
        """What keeps this process from using Redis. Raises ConflictError if it is another database's."""
        if self.embedded:
            return None
        from kanjo_service.messaging.pairing import Pairing

        if not (problem := self.broker.problem()):
            Pairing(self._database, self.broker).check()
        return problem

    def publish(self, events: Events) -> None:
        """Publish events, without starting an embedded worker just to receive them."""
        if self._worker or not self.embedded:
            self.broker.publish(events)

    def close(self) -> None:
        with self._locked():
            for part in (self._listener, self._broker, self._worker):
                if part is not None:
                    part.close()
            self._listener = self._broker = self._worker = None

    def after_fork(self) -> None:
        """The sockets, the listener's thread and the embedded worker stay the parent's."""
        if self._worker is not None:
            self._worker.detach()
        self._listener = self._broker = self._worker = None
        self._lock = threading.RLock()

    @contextmanager
    def _locked(self) -> Iterator[None]:
        with forks.postponed(), self._lock:
            yield

    def _check_no_redis_worker_is_alive(self) -> None:
        if serving := [worker.name for worker in workers.alive(self._database) if not worker.embedded]:
            raise ConflictError(
                f"The worker {serving[0]} serves this database through Redis. Set KANJO_REDIS_URL to it."
            )

    def _environment(self) -> dict[str, str]:
        values = self._settings.model_dump(exclude_none=True, exclude={"api_token"})
        values["database_url"] = self._database.url.render_as_string(hide_password=False)
        values["database_schema"] = self._database.schema or ""
        return {f"KANJO_{name.upper()}": str(value) for name, value in values.items()}
