"""Wait for a job: keep to a time limit, report progress, warn if it cannot start, and outlast an outage."""

import logging
import time
from collections.abc import Callable
from math import inf
from typing import TYPE_CHECKING

from kanjo_contracts.records import JobRecord

if TYPE_CHECKING:
    from kanjo.transports import Transport

_OUTAGE_SECONDS = 120.0
_WARNING_SECONDS = 2.0
_PROGRESS_SECONDS = 0.2
# A proxy may cut off a request that is silent for a minute.
_LONGEST_CHECK_SECONDS = 25.0

OnProgress = Callable[[JobRecord], object]


class Wait:
    def __init__(
        self,
        transport: "Transport",
        job_id: int,
        timeout: float | None,
        on_progress: OnProgress | None,
        may_have_ended: Callable[[], bool],
    ) -> None:
        self._transport, self._job_id, self._may_have_ended = transport, job_id, may_have_ended
        self._timeout, self._on_progress = timeout, on_progress
        self._start = self._last_answer = time.monotonic()
        self._deadline = self._start + (inf if timeout is None else timeout)
        self._warn_at = self._start + _WARNING_SECONDS

    def until_ended(self) -> JobRecord:
        seconds = 0 if self._on_progress else _WARNING_SECONDS
        while not (ended := self.outcome(job := self.check(seconds))):
            if job is None:
                time.sleep(self.within_time(_PROGRESS_SECONDS))
            until_warning = max(self._warn_at - time.monotonic(), _PROGRESS_SECONDS)
            seconds = _PROGRESS_SECONDS if self._on_progress else min(until_warning, _LONGEST_CHECK_SECONDS)
        return ended

    def within_time(self, seconds: float) -> float:
        return max(0, min(seconds, self._deadline - time.monotonic()))

    def check(self, seconds: float) -> JobRecord | None:
        """Wait up to `seconds` for the job's end, and return the job. In a short outage, return None."""
        try:
            job = self._transport.job_within(self._job_id, self.within_time(seconds), self._may_have_ended)
            self._last_answer = time.monotonic()
            if not job.state.ended and self._last_answer >= self._warn_at:
                self._warn_if_held_up(job)
        except self._transport.outage:
            if time.monotonic() - self._last_answer > _OUTAGE_SECONDS:
                raise
            return None
        return job

    def outcome(self, job: JobRecord | None) -> JobRecord | None:
        """The job if it has ended. Otherwise this reports its progress, and raises if the time is up."""
        if job and job.state.ended:
            return job
        if job and self._on_progress:
            self._on_progress(job)
        if time.monotonic() >= self._deadline:
            raise TimeoutError(f"Job {self._job_id} has not ended after {self._timeout:g} s. It goes on.")
        return None

    def _warn_if_held_up(self, job: JobRecord) -> None:
        """Warn at most once. The longer the job takes, the less often this asks what holds it up."""
        if obstacle := self._transport.obstacle(job):
            logging.getLogger("kanjo").warning("%s Still waiting.", obstacle)
        waited = self._last_answer - self._start
        self._warn_at = inf if obstacle else self._last_answer + min(waited, _LONGEST_CHECK_SECONDS)
