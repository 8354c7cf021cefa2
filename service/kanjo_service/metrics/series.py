"""The names of the counters, and the buckets of the histograms."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import accumulate
from math import inf
from typing import NamedTuple

from kanjo_schema.store.counters import Series

Amounts = defaultdict[Series, float]

JOBS = "jobs"
PREDICTIONS = "predictions"
ABSTENTIONS = "abstentions"
LIVE_ERRORS = "live_errors"


class Histogram(NamedTuple):
    """It is stored as a counter for each bucket, under the bucket's bound, and one for the sum."""

    name: str
    bounds: tuple[float, ...]

    def observe(self, amounts: Amounts, values: Iterable[float], model: str = "", labels: str = "") -> None:
        counts, total = [0] * len(self.bounds), 0.0
        for value in values:
            counts[bisect_left(self.bounds, value)] += 1
            total += value
        amounts[Series(self.name, model, labels)] += total
        for bound, count in zip(self.bounds, counts, strict=True):
            if count:
                amounts[self._bucket(bound, model, labels)] += count

    def read(
        self, totals: Mapping[Series, float], model: str = "", labels: str = ""
    ) -> tuple[list[tuple[float, float]], float]:
        """Each bound with the count of values up to it, and the sum of the values."""
        counts = accumulate(totals.get(self._bucket(bound, model, labels), 0) for bound in self.bounds)
        return list(zip(self.bounds, counts, strict=True)), totals.get(Series(self.name, model, labels), 0)

    def _bucket(self, bound: float, model: str, labels: str) -> Series:
        return Series(f"{self.name}<={bound:g}", model, labels)


_JOB_BOUNDS = (0.01, 0.05, 0.25, 1, 5, 15, 60, 300, 1_800, 7_200, inf)
JOB_WAIT = Histogram("job_wait_seconds", _JOB_BOUNDS)
JOB_RUN = Histogram("job_run_seconds", _JOB_BOUNDS)
LIVE_LATENCY = Histogram(
    "live_request_seconds", (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, inf)
)
