"""Every worker's periodic recovery: requeue expired parts, resend lost messages and delete leftovers."""

import logging
import time

from kanjo_schema.store import drafts, leftovers
from kanjo_schema.store.database import Database
from kanjo_schema.store.queue import recovery
from kanjo_schema.store.queue.recovery import Attempt, Outcome
from kanjo_service.messaging.broker import Broker
from kanjo_worker.processes.periodic import INTERVAL_SECONDS

log = logging.getLogger(__name__)

# After an outage of the database every lease seems expired, until the holders have had time to renew.
_GRACE_SECONDS = 1.5


class Sweeper:
    def __init__(self, database: Database, broker: Broker) -> None:
        self._database = database
        self._broker = broker
        self._expired_since: dict[Attempt, float] = {}

    def sweep(self) -> None:
        self._requeue_expired()
        self._broker.publish(recovery.fail_overdue(self._database))
        self._broker.publish(recovery.undelivered(self._database, self._broker.next_up()))
        drafts.discard_abandoned(self._database)
        leftovers.purge(self._database, seconds=INTERVAL_SECONDS / 2)

    def _requeue_expired(self) -> None:
        # A sweep that fails restarts every grace period: what stopped it may have stopped the renewals too.
        earlier, self._expired_since = self._expired_since, {}
        expired = recovery.expired(self._database)
        expired_since = {attempt: earlier.get(attempt, time.monotonic()) for attempt in expired}
        lost = [attempt for attempt in expired if time.monotonic() - expired_since[attempt] >= _GRACE_SECONDS]
        for attempt in lost:
            log.warning(
                "job %d part %d: %s has lost its lease", attempt.job_id, attempt.number, attempt.worker
            )
        # All are disconnected first, since one frozen slot may hold the lock on another's job.
        for worker in {attempt.worker for attempt in lost}:
            recovery.disconnect(self._database, worker)
        for attempt in lost:
            reason = "Its worker stopped responding."
            events = recovery.release(self._database, attempt, Outcome.LOST, reason, unless_renewed=True)
            self._broker.publish(events)
        self._expired_since = expired_since
