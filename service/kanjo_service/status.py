"""Whether the service is healthy: its workers, its queues, its Redis, its schedules and its webhooks."""

from kanjo_contracts.errors import UnavailableError
from kanjo_contracts.follows import Follow
from kanjo_contracts.records import Backlog, Status
from kanjo_schema.store.database import Database
from kanjo_schema.store.queue import recovery, workers
from kanjo_service import scheduling, webhooks
from kanjo_service.messaging.dispatcher import Dispatcher


def status(
    database: Database, dispatcher: Dispatcher, follows: list[Follow], *, here: bool = False
) -> Status:
    """With `here`, only the workers of this host count."""
    alive = [worker for worker in workers.alive(database) if workers.is_here(worker) or not here]
    problems = list(filter(None, [dispatcher.revive()]))
    if not dispatcher.embedded and not dispatcher.broker.reachable():
        problems.append("Redis cannot be reached. Check KANJO_REDIS_URL, and that Redis is up.")
    if (here or not dispatcher.embedded) and not alive:
        problems.append(f"No worker is alive{' on this host' * here}. Start one with `kanjo worker`.")
    # A broken schedule or webhook must not fail the health check of every container.
    if not here:
        problems += scheduling.problems(database, a_worker_is_alive=bool(alive))
        problems += webhooks.problems(database)
    queues = [Backlog(*row) for row in recovery.backlog(database)]
    return Status(str(database), dispatcher.embedded, alive, queues, problems, follows)


def healthy(database: Database, dispatcher: Dispatcher) -> bool:
    """Whether the database answers, and Redis or else the embedded worker is up."""
    try:
        workers.alive(database)
        dispatcher.start()
        return dispatcher.embedded or dispatcher.broker.reachable()
    except UnavailableError:
        return False
