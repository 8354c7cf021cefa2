"""Wait for a job to end, woken by the broker and polling in case a message is lost."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from math import inf

from kanjo_contracts.errors import DatabaseError
from kanjo_contracts.queues import Queue
from kanjo_contracts.records import JobRecord
from kanjo_schema.store.database import Database
from kanjo_schema.store.queue import jobs, workers
from kanjo_service.messaging.dispatcher import Dispatcher

log = logging.getLogger("kanjo")

_POLL_SECONDS = 0.2
_WARNING_SECONDS = 2.0
_OUTAGE_SECONDS = 120.0


def until_ended(
    database: Database,
    dispatcher: Dispatcher,
    job_id: int,
    timeout: float | None,
    on_progress: Callable[[JobRecord], object] | None,
    may_have_ended: Callable[[], bool],
    read: Callable[[int], JobRecord] | None = None,
) -> JobRecord:
    """The job once it has ended in any state, or TimeoutError. The wait outlasts a database restart."""
    last_read = time.monotonic()
    warn_at = last_read + _WARNING_SECONDS
    for _ in _polls(dispatcher, job_id, timeout, lambda: on_progress is not None or may_have_ended()):
        try:
            record = read(job_id) if read else jobs.get(database, job_id)
            if record.state.ended:
                return record
            last_read = time.monotonic()
            if on_progress:
                on_progress(record)
            if last_read > warn_at:
                warned = _warn_if_stuck(database, dispatcher, record)
                warn_at = inf if warned else last_read + _WARNING_SECONDS
        except DatabaseError:
            if time.monotonic() - last_read > _OUTAGE_SECONDS:
                raise
    raise TimeoutError(f"Job {job_id} has not ended after {timeout:g} s. It goes on.")


def _polls(
    dispatcher: Dispatcher, job_id: int, timeout: float | None, poll_first: Callable[[], bool]
) -> Iterator[None]:
    """Yield whenever it is worth querying the job, until the time is up."""
    deadline, woken = time.monotonic() + (inf if timeout is None else timeout), threading.Event()
    with dispatcher.listener.watching(job_id, woken.set):
        if poll_first():
            woken.set()
        left = inf
        while left > 0:
            left = deadline - time.monotonic()
            if not woken.wait(min(left, _POLL_SECONDS)):
                dispatcher.start()
            woken.clear()
            yield


def _warn_if_stuck(database: Database, dispatcher: Dispatcher, job: JobRecord) -> bool:
    if dispatcher.embedded:
        return False
    takers = [worker.name for worker in workers.alive(database) if job.queue in worker.queues]
    reported = workers.problems(database)
    if problem := dispatcher.broker.problem() or next(filter(None, map(reported.get, takers)), None):
        log.warning("Job %d may not start. %s Still waiting.", job.id, problem)
    elif not takers:
        needs = " with the bert extra installed" if Queue(job.queue).encoder else ""
        log.warning("No live worker takes job %d. Start `kanjo worker`%s. Still waiting.", job.id, needs)
    return bool(problem) or not takers
