"""Score live texts with an encoder. Only workers load one, so this runs a job and then deletes it."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from uuid import uuid4

from kanjo_contracts.errors import KanjoError, UnavailableError
from kanjo_contracts.jobs.predict import Document, Predict
from kanjo_contracts.records import JobRecord, Model
from kanjo_schema.store.admin import deletion
from kanjo_schema.store.database import Database
from kanjo_schema.store.queue import jobs, workers
from kanjo_service import predictions, submitting, waiting
from kanjo_service.live.requests import Batch
from kanjo_service.messaging.dispatcher import Dispatcher

_WAIT_SECONDS = 120
_CHECK_SECONDS = 1.0


class GroupJobs:
    """The jobs of one group of requests."""

    def __init__(self, database: Database, dispatcher: Dispatcher, model: Model) -> None:
        self._database = database
        self._dispatcher = dispatcher
        self._model = model
        self._batches: dict[int, Batch] = {}

    @property
    def ids(self) -> list[int]:
        return list(self._batches)

    def submit(self, batch: Batch) -> None:
        texts: list[str | Document] = [
            Document(id=given, text=text) for given, text in zip(batch.ids, batch.texts, strict=True)
        ]
        options = batch.options._asdict() | {"idempotency_key": f"{deletion.LIVE_JOB_KEY}{uuid4()}"}
        spec = Predict(model=str(self._model), texts=texts, webhook=False, **options)
        self._batches[submitting.submit(self._database, spec, self._dispatcher.broker.publish)] = batch

    def collect(self) -> None:
        """Wait for each job, and give its batch its rows."""
        deadline = time.monotonic() + _WAIT_SECONDS
        for job_id, batch in self._batches.items():
            if (job := self._ended(job_id, deadline)).outcome is None:
                raise UnavailableError(f"The worker gave no answer: {job.error or 'its job was cancelled.'}")
            found = predictions.page(self._database, job_id, 0, len(batch.texts))
            batch.rows = [each.model_dump(exclude={"actual"}) for each in found]

    def discard(self) -> None:
        for job_id in self._batches:
            self._dispatcher.publish(jobs.cancel(self._database, job_id))
        with self._database.write() as connection:
            deletion.delete_ended_jobs(connection, self.ids)

    def _ended(self, job_id: int, deadline: float) -> JobRecord:
        while time.monotonic() < deadline:
            job = waiting.job_within(
                self._dispatcher, partial(jobs.get, self._database), job_id, _CHECK_SECONDS
            )
            if job.state.ended:
                return job
            is_taken = any(job.queue in worker.queues for worker in workers.alive(self._database))
            if not (is_taken or self._dispatcher.embedded):
                raise UnavailableError(
                    f"No live worker runs the model {self._model}. Start `kanjo worker` with the bert extra."
                )
        raise UnavailableError(
            f"No worker answered within {_WAIT_SECONDS} s. Try again, or send a long list as a predict job."
        )


class EncoderJobs:
    def __init__(self, database: Database, dispatcher: Dispatcher) -> None:
        self._database = database
        self._dispatcher = dispatcher

    @contextmanager
    def running(self, model: Model) -> Iterator[GroupJobs]:
        """After an error nobody will read the jobs' answers, so the jobs are cancelled and deleted."""
        running = GroupJobs(self._database, self._dispatcher, model)
        try:
            yield running
        except Exception:
            if running.ids:
                with suppress(KanjoError):
                    running.discard()
            raise
