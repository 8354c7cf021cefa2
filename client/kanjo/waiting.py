"""Wait for a job by asking about it again and again, through an outage too."""

import time
from collections.abc import Callable
from math import inf

from kanjo_contracts.errors import UnavailableError
from kanjo_contracts.records import JobRecord

_OUTAGE_SECONDS = 120.0
_RETRY_SECONDS = 0.5

Read = Callable[[int, float], JobRecord]
"""Gives a job once it has ended, or as it stands after so many seconds."""


class Wait:
    def __init__(
        self, job_id: int, timeout: float | None, on_progress: Callable[[JobRecord], object] | None
    ) -> None:
        self._job_id, self._timeout, self._on_progress = job_id, timeout, on_progress
        self._last_answer = time.monotonic()
        self._deadline = self._last_answer + (inf if timeout is None else timeout)

    def within_time(self, seconds: float) -> float:
        return max(0, min(seconds, self._deadline - time.monotonic()))

    def look(self, read: Read, seconds: float) -> JobRecord | None:
        """None during an outage, which is raised only once it has lasted long."""
        try:
            record = read(self._job_id, self.within_time(seconds))
        except UnavailableError:
            if time.monotonic() - self._last_answer > _OUTAGE_SECONDS:
                raise
            return None
        self._last_answer = time.monotonic()
        return record

    def outcome(self, record: JobRecord | None) -> JobRecord | None:
        """The job if it has ended. Otherwise this reports its progress, and raises if the time is up."""
        if record and record.state.ended:
            return record
        if record and self._on_progress:
            self._on_progress(record)
        if time.monotonic() >= self._deadline:
            raise TimeoutError(f"Job {self._job_id} has not ended after {self._timeout:g} s. It goes on.")
        return None

    def until_ended(self, read: Read, seconds: float) -> JobRecord:
        while not (ended := self.outcome(record := self.look(read, seconds))):
            if record is None:
                time.sleep(self.within_time(_RETRY_SECONDS))
        return ended
