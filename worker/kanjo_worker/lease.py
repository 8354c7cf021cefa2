"""Keep a running part's lease from a thread, and stop the part once it is no longer ours."""

import logging
import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from kanjo_schema.errors import DatabaseError
from kanjo_schema.store import parts
from kanjo_schema.store.database import Database
from kanjo_schema.store.parts import Claim, NotHeldError
from kanjo_worker.pace import Pace, current

log = logging.getLogger(__name__)

_TICK_SECONDS = 0.4
_GRACE_SECONDS = 0.8


class LeaseKeeper:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._held: tuple[Claim, Pace] | None = None
        threading.Thread(target=self._keep, daemon=True).start()

    @contextmanager
    def holding(self, claim: Claim, pace: Pace) -> Iterator[None]:
        self._held = claim, pace
        token = current.set(pace)
        try:
            yield
        finally:
            current.reset(token)
            self._held = None

    def _keep(self) -> None:
        while True:
            held = self._held
            time.sleep(min(_TICK_SECONDS, self._database.lease_seconds / 4))
            # A part that is over within a tick costs no renewal.
            if held is not None and held is self._held:
                self._renew(held)

    def _renew(self, held: tuple[Claim, Pace]) -> None:
        claim, pace = held
        try:
            with self._database.write() as connection:
                parts.renew(self._database, connection, claim, progress=min(pace.progress, 0.99))
        except DatabaseError as error:
            log.warning("job %d part %d: cannot renew the lease. %s", claim.job_id, claim.number, error)
        except NotHeldError:
            pace.stopped = True
            time.sleep(_GRACE_SECONDS)
            if held is self._held:
                # A kernel cannot be interrupted. The supervisor replaces this process within moments.
                log.info("job %d part %d: stopping its process", claim.job_id, claim.number)
                os._exit(0)
