"""Run a small prediction job in the caller's own process, which is quicker than starting a worker for it."""

import os
import socket
from contextlib import nullcontext

from kanjo_contracts.jobs.base import Spec
from kanjo_engine.execution import Execution
from kanjo_schema.store.database import Database
from kanjo_service import submitting
from kanjo_worker.runner import Runner
from kanjo_worker.running.cache import Cache


def run(database: Database, spec: Spec) -> int:
    """Returns the job's id. If this attempt is lost, the job stays queued for a worker's sweep."""
    job_id = submitting.submit(database, spec, publish=lambda _: None)
    name = f"{socket.gethostname()}-{os.getpid()}-command"
    Runner(name, database, Cache(0), lambda: nullcontext(Execution()), lambda _: None).run([job_id], 0)
    return job_id
