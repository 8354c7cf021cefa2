"""A handle on a submitted job."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Generic, Self, TypeVar, cast

from kanjo.given import Given
from kanjo.prediction_list import PredictionList
from kanjo.predictions import Predictions
from kanjo.waiting import OnProgress, Wait
from kanjo_contracts.errors import ConflictError, JobFailedError
from kanjo_contracts.jobs.predict import PredictionCounts
from kanjo_contracts.records import JobRecord
from kanjo_contracts.states import State

if TYPE_CHECKING:
    from kanjo.transports import Transport

Outcome = TypeVar("Outcome", covariant=True)


class Job(Generic[Outcome]):
    """A job that has been submitted. Its number is `id`."""

    def __init__(
        self,
        transport: "Transport",
        job_id: int,
        record: JobRecord | None = None,
        may_have_ended: Callable[[], bool] = lambda: True,
    ) -> None:
        self.id = job_id
        self._may_have_ended = may_have_ended
        self.given: Given | None = None
        """The texts of a prediction, as the caller gave them."""
        self._transport = transport
        self._last = record

    def __repr__(self) -> str:
        return f"<Job {self.id}>"

    @property
    def record(self) -> JobRecord:
        """The job as it stands now."""
        if self._last is None or not self._last.state.ended:
            self._last = self._transport.job(self.id)
        return self._last

    @property
    def state(self) -> str:
        """It is `queued`, `running`, `succeeded`, `failed` or `cancelled`."""
        return self.record.state.value

    @property
    def progress(self) -> float:
        """How much of the job is done, from 0 to 1."""
        return self.record.progress

    @property
    def error(self) -> str | None:
        """Why the job failed, if it did."""
        return self.record.error

    def wait(
        self, timeout: float | None = None, on_progress: Callable[[JobRecord], object] | None = None
    ) -> Self:
        """Return the job once it has ended in any state.

        After `timeout` seconds it raises TimeoutError, and the job goes on. The wait survives a restart of
        the database or the server.
        """
        if self._last is None or not self._last.state.ended:
            self._last = self._new_wait(timeout, on_progress).until_ended()
        return self

    def _new_wait(self, timeout: float | None, on_progress: OnProgress | None) -> Wait:
        return Wait(self._transport, self.id, timeout, on_progress, self._may_have_ended)

    def result(self, timeout: float | None = None) -> Outcome:
        """Wait for the job, and return what it made. Raises JobFailedError if it failed or was cancelled."""
        record = self.wait(timeout).record
        if record.state is State.FAILED:
            raise JobFailedError(f"Job {self.id} failed. {record.error}")
        if record.state is State.CANCELLED:
            raise JobFailedError(f"Job {self.id} was cancelled.")
        outcome = record.outcome
        if not isinstance(outcome, PredictionCounts):
            return cast(Outcome, outcome)
        predictions = Predictions(self._transport, record, outcome.row_count)
        if record.dataset_id and not self.given:
            return cast(Outcome, predictions)
        return cast(
            Outcome,
            PredictionList(
                predictions, self.given or Given(list(self._transport.texts(record))), outcome.multi_label
            ),
        )

    def predictions(self) -> Predictions:
        """The rows that a finished job has labelled.

        A prediction and an evaluation label all of their rows. A cross-validation, and a training with a
        target, label each row in the fold that held it out. A tuning labels the fifth of the rows that it
        kept for its final score.
        """
        record = self.record
        outcome = record.outcome
        if outcome is None or outcome.prediction_count is None:
            raise ConflictError(
                f"Job {self.id} has no predictions: it is a {record.kind} job, {record.state}."
            )
        return Predictions(self._transport, record, outcome.prediction_count, self.given)

    def cancel(self, *, strict: bool = False) -> bool:
        """Stop the job, queued or running. Returns False if it had already ended.

        With `strict`, it is a ConflictError if the job had succeeded or failed.
        """
        cancelled = self._transport.cancel(self.id)
        if strict and not cancelled and self.state != State.CANCELLED:
            raise ConflictError(f"Job {self.id} has already {self.state}, so there is nothing to cancel.")
        return cancelled

    def retry(self) -> "Job[Outcome]":
        """Submit a failed or cancelled job again, on the same dataset and model versions, as a new job."""
        job = Job[Outcome](self._transport, self._transport.retry(self.id))
        job.given = self.given
        return job
