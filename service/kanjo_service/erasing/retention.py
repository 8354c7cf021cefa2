"""Delete what is older than KANJO_RETENTION_DAYS."""

import logging

from redis import Redis

from kanjo_schema.store.admin import deletion
from kanjo_schema.store.database import Database
from kanjo_service.erasing import redis_copies

log = logging.getLogger(__name__)


def enforce(database: Database, redis: Redis, days: float) -> None:
    jobs, served = deletion.delete_old_jobs(database, days), deletion.delete_old_served(database, days)
    if jobs or served:
        log.info("retention: deleted %d jobs and %d live predictions", jobs, served)
    redis_copies.expire_dead_letters(redis, deletion.ago(database, "dead letter", days))


def interval_seconds(days: float) -> float:
    """Finding old jobs reads every job. So it is done hourly, or ten times per period if that is sooner."""
    return min(3_600, max(1, days * 8_640))
