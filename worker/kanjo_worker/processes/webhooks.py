"""A worker's threads for webhooks: one for each endpoint, so that a slow one delays no other."""

import threading
import time
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from kanjo_contracts.errors import DatabaseError
from kanjo_schema.store.database import Database
from kanjo_schema.store.webhooks import endpoints, outbox
from kanjo_worker.processes.periodic import repeat

if TYPE_CHECKING:
    from kanjo_worker.webhooks.sender import Sender

_POLL_SECONDS = 0.25
_PRUNE_SECONDS = 10.0
_LAST_SENDING_SECONDS = 2.0


class Webhooks:
    def __init__(self, database: Database) -> None:
        """Check the settings and list the endpoints. Do so before slots start, or an event may be lost."""
        self._database = database
        self._senders: list[Sender] = []
        configured = endpoints.configured()
        self._announce = partial(
            endpoints.announce, database, {name: each.events for name, each in configured.items()}
        )
        if configured:
            # A worker with no webhook need not load httpx.
            from kanjo_worker.webhooks import endpoint, sender

            checked = [endpoint.Endpoint(*each) for each in configured.items()]
            self._senders = [sender.Sender(database, each) for each in checked]
            with suppress(DatabaseError):
                self._announce()

    def start(self, stopping: threading.Event) -> None:
        repeat(partial(outbox.prune, self._database), stopping, _PRUNE_SECONDS)
        if self._senders:
            repeat(self._announce, stopping, self._database.heartbeat_seconds)
        for sender in self._senders:
            repeat(sender.send_due, stopping, _POLL_SECONDS)

    def stop(self) -> None:
        """A command's worker stops as soon as its job has ended, so what is due gets a last, short chance."""

        def send(sender: "Sender") -> None:
            with suppress(DatabaseError):
                sender.send_due()

        threads = [threading.Thread(target=send, args=[each], daemon=True) for each in self._senders]
        deadline = time.monotonic() + _LAST_SENDING_SECONDS
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join(max(0, deadline - time.monotonic()))
