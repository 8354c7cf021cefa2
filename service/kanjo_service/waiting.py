"""Watch a job, woken by the broker and polling in case a message is lost, and say what holds it up."""

import threading
import time
from collections.abc import Callable

from kanjo_contracts.queues import Queue
from kanjo_contracts.records import JobRecord
from kanjo_schema.store.database import Database
from kanjo_schema.store.queue import workers
from kanjo_service.messaging.dispatcher import Dispatcher

_POLL_SECONDS = 0.2


def job_within(
    dispatcher: Dispatcher,
    read: Callable[[int], JobRecord],
    job_id: int,
    seconds: float,
    may_have_ended: Callable[[], bool] = lambda: True,
) -> JobRecord:
    """The job once it has ended in any state, or as it stands after so long."""
    deadline, woken = time.monotonic() + seconds, threading.Event()
    with dispatcher.listener.watching(job_id, woken.set):
        if may_have_ended():
            woken.set()
        while True:
            woken.wait(min(deadline - time.monotonic(), _POLL_SECONDS))
            woken.clear()
            if (job := read(job_id)).state.ended:
                return job
            # This restarts an embedded worker that was killed.
            dispatcher.start()
            if time.monotonic() >= deadline:
                return job


def obstacle(database: Database, dispatcher: Dispatcher, job: JobRecord) -> str | None:
    """Why the job may not start, if there is a reason."""
    if dispatcher.embedded or job.state.ended:
        return None
    takers = [worker.name for worker in workers.alive(database) if job.queue in worker.queues]
    reported = workers.problems(database)
    if problem := dispatcher.broker.problem() or next(filter(None, map(reported.get, takers)), None):
        return f"Job {job.id} may not start. {problem}"
    needs = " with the bert extra installed" if Queue(job.queue).encoder else ""
    return None if takers else f"No live worker takes job {job.id}. Start `kanjo worker`{needs}."
