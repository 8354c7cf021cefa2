"""What every job's end stores besides the job: a row for the counters, and the events of webhooks."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Integer, case, insert, select

from kanjo_contracts.states import State
from kanjo_schema.clock import milliseconds
from kanjo_schema.store.queue.statements import ForJobs
from kanjo_schema.store.webhooks import events
from kanjo_schema.tables.counters import ended_jobs
from kanjo_schema.tables.jobs import jobs


def _seconds(start: ColumnElement[Any], end: ColumnElement[Any]) -> ColumnElement[float]:
    return (milliseconds(end) - milliseconds(start)) / 1000


def _of_a_prediction(field: str) -> ColumnElement[int]:
    has_counts = (jobs.c.kind == "predict") & (jobs.c.state == State.SUCCEEDED)
    return case((has_counts, jobs.c.result[field].as_string().cast(Integer)))


_COPIED = {
    "job_id": jobs.c.id,
    **{name: jobs.c[name] for name in ("kind", "state", "queue", "webhook", "model_id")},
    "wait_seconds": _seconds(jobs.c.created_at, jobs.c.started_at),
    "run_seconds": _seconds(jobs.c.started_at, jobs.c.finished_at),
    "predictions": _of_a_prediction("row_count"),
    "abstentions": _of_a_prediction("abstained"),
}
_ADD_ENDED = ForJobs(
    lambda ended: (
        insert(ended_jobs)
        .from_select(list(_COPIED), select(*_COPIED.values()).where(ended.has(jobs.c.id)))
        .returning(*ended_jobs.c["job_id", "kind", "queue", "webhook"])
    )
)


def record(connection: Connection, job_ids: Sequence[int]) -> None:
    """Call it in the transaction that ends the jobs. For small predictions it costs one statement."""
    ended = _ADD_ENDED.execute(connection, job_ids).all()
    named = {
        job.job_id: job.webhook for job in ended if events.is_announced(job.kind, job.queue, job.webhook)
    }
    events.add(connection, named)
