"""Whether the service is healthy: its workers, its queues, its Redis, its schedules and its webhooks."""

from kanjo_contracts.errors import ConflictError, UnavailableError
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
    try:
        problems = list(filter(None, [dispatcher.revive(), dispatcher.redis_problem()]))
    except ConflictError as conflict:
        problems = [str(conflict)]
    # A worker may have another URL for Redis, or other rights there.
    reported = workers.problems(database)
    for worker in alive:
        if worker.name in reported and reported[worker.name] not in problems:
            problems.append(f"The worker {worker.name} reports: {reported[worker.name]}")
    if (here or not dispatcher.embedded) and not alive:
        problems.append(f"No worker is alive{' on this host' * here}. Start one with `kanjo worker`.")
    # A broken schedule or webhook must not fail the health check of every container.
    if not here:
        problems += scheduling.problems(database, a_worker_is_alive=bool(alive))
        problems += webhooks.problems(database)
    queues = [Backlog(*row) for row in recovery.backlog(database)]
    return Status(str(database), dispatcher.embedded, alive, queues, problems, follows)


def outage(database: Database, dispatcher: Dispatcher) -> str | None:
    """Why this process cannot submit jobs, in words that anyone may read: they hold no address."""
    try:
        workers.alive(database)
        dispatcher.start()
        return dispatcher.redis_problem()
    except ConflictError:
        return "This process and the workers differ in their database or Redis. Run `kanjo status`."
    except UnavailableError:
        return "The database or the embedded worker is down. Run `kanjo status`."
