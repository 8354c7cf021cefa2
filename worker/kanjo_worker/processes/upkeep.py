"""The periodic tasks that remove deleted and expired rows. Each may take long, so has its own thread."""

import threading
from functools import partial

from kanjo_schema.settings import Settings
from kanjo_schema.store.admin import deletion, removal
from kanjo_schema.store.database import Database
from kanjo_service.erasing import retention
from kanjo_service.messaging.broker import Broker
from kanjo_worker.processes.periodic import repeat

_ORPHAN_SEARCH_SECONDS = 600


def start(database: Database, broker: Broker, settings: Settings, stopping: threading.Event) -> None:
    repeat(partial(removal.finish_abandoned, database), stopping)
    repeat(partial(deletion.delete_orphaned_inputs, database), stopping, _ORPHAN_SEARCH_SECONDS)
    repeat(partial(deletion.delete_orphaned_live_jobs, database), stopping, _ORPHAN_SEARCH_SECONDS)
    if days := settings.retention_days:
        repeat(
            partial(retention.enforce, database, broker.redis, days),
            stopping,
            retention.interval_seconds(days),
        )
