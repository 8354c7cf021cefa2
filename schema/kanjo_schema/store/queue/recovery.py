"""What happens to a part that does not finish: it is handed back, tried again, or fails its job."""

from collections.abc import Collection, Mapping
from enum import StrEnum
from itertools import starmap
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    exists,
    false,
    func,
    or_,
    select,
    text,
    tuple_,
    update,
)

from kanjo_contracts.queues import Queue
from kanjo_contracts.states import MAX_ATTEMPTS, PartState, State
from kanjo_schema.clock import now, shifted
from kanjo_schema.store.database import Database
from kanjo_schema.store.queue import jobs as job_store
from kanjo_schema.store.queue.jobs import Events, Message
from kanjo_schema.tables.jobs import jobs, parts

_IN_FLIGHT_SECONDS = 1.0
_MESSAGES_AT_ONCE = 1_000


class Outcome(StrEnum):
    """How an attempt ends unfinished."""

    FAILED = "failed"
    """The job itself is at fault, so it fails at once."""
    LOST = "lost"
    """The worker died or met an error. The part is tried again, up to MAX_ATTEMPTS times in all."""
    HANDED_BACK = "handed back"
    """The worker was told to stop, or the part's batch was broken up. This uses up no attempt."""


class Attempt(NamedTuple):
    job_id: int
    number: int
    claims: int
    worker: str


def _active(*columns: Any) -> Select[*tuple[Any, ...]]:
    """Parts of unfinished jobs. Starting from their index keeps sweeps cheap in a long history."""
    unfinished = select(jobs.c.id).where(jobs.c.finished_at.is_(None)).correlate(None)
    return select(*columns).select_from(parts).where(parts.c.job_id.in_(unfinished))


_RUNNING = _active(*parts.c[Attempt._fields]).where(parts.c.state == PartState.RUNNING)


def running_on(database: Database, workers: Collection[str]) -> list[Attempt]:
    return [Attempt(*row) for row in database.rows(_RUNNING.where(parts.c.worker.in_(workers)))]


def expired(database: Database) -> list[Attempt]:
    """Attempts whose lease has run out, at a moment when they could have renewed it."""
    late = _RUNNING.where(parts.c.lease_until < now())
    found = database.rows(late)
    if found and database.sqlite:
        # Nobody can renew while another process holds SQLite's one write lock.
        with database.write() as connection:
            found = connection.execute(late).all()
    return [Attempt(*row) for row in found]


def release(
    database: Database,
    attempt: Attempt,
    outcome: Outcome,
    error: str | None = None,
    *,
    unless_renewed: bool = False,
) -> Events:
    """End an attempt unfinished, if it still holds its part."""
    held = (parts.c.job_id == attempt.job_id) & (parts.c.number == attempt.number)
    held &= (parts.c.claims == attempt.claims) & (parts.c.state == PartState.RUNNING)
    held &= parts.c.worker == attempt.worker
    still_late = select(exists().where(held, parts.c.lease_until < now()))
    with database.write() as connection:
        job_store.lock(connection, attempt.job_id)
        if unless_renewed and not connection.scalar(still_late):
            return Events()
        job_store.record_unfinished(connection, held, outcome, error)
        used = parts.c.attempts - int(outcome is Outcome.HANDED_BACK)
        queued = update(parts).where(held).values(state=PartState.QUEUED, attempts=used, progress=0.0)
        attempts = connection.scalar(
            queued.values(queued_at=now(), sent_at=now(), resends=0).returning(parts.c.attempts)
        )
        if attempts is None:
            return Events()
        if outcome is Outcome.FAILED:
            return job_store.abort(connection, attempt.job_id, State.FAILED, error)
        if attempts >= MAX_ATTEMPTS:
            reason = f"Gave up after {attempts} attempts. {error}"
            return job_store.abort(connection, attempt.job_id, State.FAILED, reason)
        _requeue_if_idle(connection, attempt.job_id)
        queue = connection.execute(select(jobs.c.queue).where(jobs.c.id == attempt.job_id)).scalar_one()
        return Events([Message(Queue(queue), attempt.job_id, attempt.number)])


def disconnect(database: Database, worker: str) -> None:
    """Drop a silent worker's connections to PostgreSQL, and with them any lock that it froze holding."""
    if not database.sqlite:
        mine = "application_name = :worker AND datname = current_database() AND usename = current_user"
        with database.read() as connection:
            connection.execute(
                text(f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {mine}"),
                {"worker": worker},
            )


def requeue_idle_jobs(database: Database) -> None:
    """After a worker has stopped: a job that was between two parts is no longer running."""
    with database.read() as connection:
        ids = connection.scalars(select(jobs.c.id).where(jobs.c.finished_at.is_(None), _idle())).all()
    for job_id in ids:
        with database.write() as connection:
            job_store.lock(connection, job_id)
            _requeue_if_idle(connection, job_id)


def fail_overdue(database: Database) -> Events:
    late = jobs.c.finished_at.is_(None), jobs.c.started_at < now(-jobs.c.time_limit)
    overdue = database.rows(select(jobs.c.id, jobs.c.time_limit).where(*late))
    events = Events()
    for job_id, limit in overdue:
        error = f"The job passed its time limit of {limit:g} s. Raise time_limit, or give it less to do."
        with database.write() as connection:
            if job_store.lock(connection, job_id):
                events += job_store.abort(connection, job_id, State.FAILED, error)
    return events


def undelivered(database: Database, next_up: Mapping[Queue, tuple[int, int] | None]) -> Events:
    """Queued parts whose message is lost, given the job and the part that each queue holds first, if any.

    A queue keeps its order. So however long a part has waited, it is lost only once the queue has passed it.
    """
    first = parts.alias("first")
    # Parts that are queued at almost the same time may be published in either order, or be in a slot's hands.
    margin = _IN_FLIGHT_SECONDS

    def passed(queue: Queue, part: tuple[int, int] | None) -> ColumnElement[bool]:
        if part is None:
            return jobs.c.queue == queue
        queued_at = select(shifted(first.c.queued_at, -margin)).where(
            first.c.job_id == part[0], first.c.number == part[1]
        )
        return (jobs.c.queue == queue) & (parts.c.sent_at < queued_at.scalar_subquery())

    due = or_(false(), *starmap(passed, next_up.items())) & (parts.c.sent_at < now(-margin))
    columns = *parts.c["job_id", "number", "claims"], *jobs.c["kind", "queue", "time_limit"]
    waiting = _active(*columns).join(jobs).where(parts.c.state == PartState.QUEUED, due)
    waiting = waiting.order_by(*parts.primary_key)
    found = database.rows(waiting.limit(_MESSAGES_AT_ONCE))
    if found:
        # Skipping locked parts keeps two sweepers, or a sweeper and a cancel, out of a deadlock.
        those = tuple_(*parts.primary_key).in_([(part.job_id, part.number) for part in found])
        free = select(*parts.primary_key).where(those).with_for_update(skip_locked=True)
        sent = update(parts).where(tuple_(*parts.primary_key).in_(free))
        with database.write() as connection:
            connection.execute(sent.values(sent_at=now(), resends=parts.c.resends + 1))
    return Events(
        [
            Message(Queue(queue), job_id, number, not claims and job_store.batchable(kind, queue, time_limit))
            for job_id, number, claims, kind, queue, time_limit in found
        ]
    )


def backlog(database: Database) -> list[tuple[str, int, int, float | None]]:
    """For each queue in use: its queued parts, its running parts, and the longest wait in seconds."""
    queued = parts.c.state == PartState.QUEUED
    counts = func.count().filter(queued), func.count().filter(parts.c.state == PartState.RUNNING)
    query = _active(jobs.c.queue, *counts, func.min(parts.c.queued_at).filter(queued), now()).join(jobs)
    return [
        (queue, waiting, running, since and (present - since).total_seconds())
        for queue, waiting, running, since, present in database.rows(query.group_by(jobs.c.queue))
    ]


def _idle() -> ColumnElement[bool]:
    running = exists().where(parts.c.job_id == jobs.c.id, parts.c.state == PartState.RUNNING)
    return (jobs.c.state == State.RUNNING) & ~running


def _requeue_if_idle(connection: Connection, job_id: int) -> None:
    connection.execute(update(jobs).where(jobs.c.id == job_id, _idle()).values(state=State.QUEUED))
