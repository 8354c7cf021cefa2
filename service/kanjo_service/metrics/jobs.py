"""Add the jobs that have ended to the counters."""

import time
from collections import defaultdict

from kanjo_schema.store import counters, pacing
from kanjo_schema.store.counters import EndedJob, Series
from kanjo_schema.store.database import Database
from kanjo_service.metrics import series
from kanjo_service.metrics.series import Amounts

INTERVAL_SECONDS = 5.0
_LONGEST_SECONDS = 1.0


def count(database: Database) -> None:
    """Workers do this at intervals, and a scrape does it first."""
    deadline = time.monotonic() + _LONGEST_SECONDS
    while counters.count_ended(database, _tally) and time.monotonic() < deadline:
        pacing.let_others_write(database)
    counters.forget_deleted_models(database)


def _tally(ended: list[EndedJob]) -> Amounts:
    amounts: Amounts = defaultdict(float)
    waits: defaultdict[str, list[float]] = defaultdict(list)
    runs: defaultdict[str, list[float]] = defaultdict(list)
    for job in ended:
        amounts[Series(series.JOBS, labels=f"{job.kind} {job.state}")] += 1
        if job.wait_seconds is not None and job.run_seconds is not None:
            # The database's clock may be set back.
            waits[job.queue].append(max(job.wait_seconds, 0))
            runs[job.kind].append(max(job.run_seconds, 0))
        if job.model and job.predictions:
            amounts[Series(series.PREDICTIONS, job.model)] += job.predictions
            amounts[Series(series.ABSTENTIONS, job.model)] += job.abstentions or 0
    for histogram, groups in ((series.JOB_WAIT, waits), (series.JOB_RUN, runs)):
        for label, values in groups.items():
            histogram.observe(amounts, values, labels=label)
    return amounts
