"""A worker's hold on a part: claim it, keep the lease, and finish it.

A claim's number is its fence. Every write says which claim it is made under, and is refused once the part
has passed to another worker or the job has ended.

A batch is the first claims that one worker has on the first parts of several jobs. They differ only in their
job, so each statement here serves a batch as it serves a lone part.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Double,
    Update,
    bindparam,
    delete,
    func,
    insert,
    select,
    update,
)

from kanjo_contracts.queues import Queue
from kanjo_contracts.states import PartState, State
from kanjo_schema.clock import now
from kanjo_schema.store.database import Database
from kanjo_schema.store.queue import jobs as job_store
from kanjo_schema.store.queue.jobs import Events, Message
from kanjo_schema.store.queue.statements import ForJobs, OneJob, SeveralJobs
from kanjo_schema.tables.jobs import jobs, parts, unfinished_attempts
from kanjo_schema.tables.models import models

Output = dict[str, Any]


class NotHeldError(Exception):
    """The part has passed to another worker, or its job has ended."""


class NewPart(NamedTuple):
    stage: int
    step: str
    arguments: dict[str, Any]
    share: float
    """Of the job's progress."""


@dataclass(frozen=True, slots=True)
class Claim:
    """A part in one worker's hands, with what it needs to know of the job."""

    job_id: int
    queue: str
    dataset_id: int | None
    model_id: int | None
    rival_id: int | None
    recipe: dict[str, Any] | None
    spec: dict[str, Any]
    model_uid: str | None
    rival_uid: str | None
    number: int
    claims: int
    stage: int
    step: str
    arguments: dict[str, Any]
    worker: str

    def uid_of(self, model_id: int | None = None) -> str | None:
        """The uid of the job's model, or of its rival."""
        return self.model_uid if model_id in (None, self.model_id) else self.rival_uid

    @property
    def fence(self) -> dict[str, Any]:
        """It names the worker too, since a restored database gives out ids and claims a second time."""
        return {"part": self.number, "claim": self.claims, "holder": self.worker}


_NUMBERED = update(parts).where(parts.c.number == bindparam("part"))
_THE_PART = _NUMBERED.where(parts.c.job_id == bindparam("job"))
_HELD = _NUMBERED.where(
    parts.c.claims == bindparam("claim"),
    parts.c.worker == bindparam("holder"),
    parts.c.state == PartState.RUNNING,
).returning(parts.c.job_id)
_LEASE = now(bindparam("lease", type_=Double))
_MODEL_UIDS = [
    select(models.c.uid).where(models.c.id == id).scalar_subquery() for id in jobs.c["model_id", "rival_id"]
]


def _locking(wanted: OneJob, column: ColumnElement[int]) -> ColumnElement[bool]:
    """Matches the jobs, and locks their rows in order of id, so that two batches cannot deadlock."""
    job = jobs.alias("locked")
    locked = select(job.c.id).where(wanted.has(job.c.id)).with_for_update(key_share=True)
    if isinstance(wanted, SeveralJobs):
        # A count is taken once and first, whereas a join might lock them all again for each row.
        count = select(func.count()).select_from(locked.order_by(job.c.id).subquery()).scalar_subquery()
        return wanted.has(column) & (count > 0)
    return column == locked.scalar_subquery()


@ForJobs
def _start_jobs(wanted: OneJob) -> Update:
    # A job that has started before may be the one that brought its batch down.
    untried = _locking(wanted, jobs.c.id) & jobs.c.started_at.is_(None)
    those = untried if isinstance(wanted, SeveralJobs) else wanted.has(jobs.c.id)
    return (
        update(jobs)
        .where(those, jobs.c.finished_at.is_(None))
        .values(state=State.RUNNING, started_at=func.coalesce(jobs.c.started_at, now()))
        .returning(*jobs.c["id", "queue", "dataset_id", "model_id", "rival_id", "recipe", "spec"])
        .returning(*_MODEL_UIDS)
    )


@ForJobs
def _claim_parts(wanted: OneJob) -> Update:
    return (
        _NUMBERED.where(wanted.has(parts.c.job_id), parts.c.state == PartState.QUEUED)
        .values(state=PartState.RUNNING, claims=parts.c.claims + 1, attempts=parts.c.attempts + 1)
        .values(started_at=now(), lease_until=_LEASE)
        .returning(*parts.c["job_id", "number", "claims", "stage", "step", "arguments", "worker"])
    )


@ForJobs
def _renew_parts(wanted: OneJob) -> Update:
    # A lone part must not wait for the commits of its job's other parts.
    several = isinstance(wanted, SeveralJobs)
    those = _locking(wanted, parts.c.job_id) if several else wanted.has(parts.c.job_id)
    return _HELD.where(those).values(lease_until=_LEASE)


@ForJobs
def _finish_parts(wanted: OneJob) -> Update:
    # Without the lock on the job, two last parts would each see the other unfinished, and the job would hang.
    done = _HELD.where(_locking(wanted, parts.c.job_id))
    return done.values(state=PartState.DONE, progress=1.0, finished_at=now())


_OF_JOB = parts.c.job_id == bindparam("job")
_OPEN_STAGE = select(func.min(parts.c.stage)).where(_OF_JOB, parts.c.state != PartState.DONE)
_QUEUE_STAGE = (
    update(parts)
    .where(_OF_JOB, parts.c.stage == bindparam("next"))
    .values(state=PartState.QUEUED, queued_at=now(), sent_at=now())
    .returning(parts.c.number)
)
_STEPS = select(parts.c.step).where(_OF_JOB).distinct()
_FORGET_OUTPUTS = update(parts).where(_OF_JOB, parts.c.output.is_not(None)).values(output=None)


def claim(database: Database, job_ids: Sequence[int], number: int, worker: str) -> list[Claim]:
    """Take the part with this number of each job, if it is still queued."""
    wanted = {"part": number, "worker": worker, "lease": database.lease_seconds}
    with database.write() as connection:
        started = {job[0]: job for job in _start_jobs.execute(connection, job_ids).all()}
        taken = _claim_parts.execute(connection, list(started), **wanted).all() if started else []
        if not taken:
            connection.rollback()
    claims = [Claim(*chain(started[part.job_id], part[1:])) for part in taken]
    return sorted(claims, key=lambda claim: claim.job_id)


def renew(database: Database, connection: Connection, *claims: Claim, **values: Any) -> None:
    """Extend the lease of every one of the claims. Until the transaction ends, nobody can take them away."""
    held = _still_held(_renew_parts, connection, claims, lease=database.lease_seconds, **values)
    if len(held) < len(claims):
        raise NotHeldError


def _still_held(
    change: ForJobs, connection: Connection, claims: Sequence[Claim], **values: Any
) -> list[Claim]:
    """Change the parts that these claims still hold, and return those claims."""
    changed = change.execute(connection, [claim.job_id for claim in claims], **claims[0].fence, **values)
    held = set(changed.scalars().all())
    return [claim for claim in claims if claim.job_id in held]


def start_over_if_outdated(database: Database, claim: Claim, known: Collection[str]) -> Events | None:
    """Queue the job's first part again if an earlier release planned it with a step that no longer exists."""
    job = {"job": claim.job_id}

    def is_outdated(connection: Connection) -> bool:
        return any(step not in known for step in connection.scalars(_STEPS, job))

    with database.read() as connection:
        if not is_outdated(connection):
            return None
    with database.write() as connection:
        # Another of its parts may have started the job over just now.
        if not (job_store.lock(connection, claim.job_id) and is_outdated(connection)):
            raise NotHeldError
        return start_over(connection, claim.job_id, claim.queue)


def start_over(connection: Connection, job_id: int, queue: str) -> Events:
    """Drop a locked job's plan, and queue its first part again. That fences off whoever is running it."""
    for table in (unfinished_attempts, parts):
        connection.execute(delete(table).where(table.c.job_id == job_id, table.c.number > 0))
    afresh = {"state": PartState.QUEUED, "attempts": 0, "share": 1.0, "progress": 0.0, "output": None}
    connection.execute(_THE_PART.values(queued_at=now(), **afresh), {"job": job_id, "part": 0})
    return Events([Message(Queue(queue), job_id, 0)])


def outputs(database: Database, job_id: int, step: str) -> list[Output]:
    """What the job's finished parts of one step returned, in the order that they were planned."""
    done = select(parts.c.output).where(
        parts.c.job_id == job_id, parts.c.step == step, parts.c.output.is_not(None)
    )
    with database.read() as connection:
        return list(connection.scalars(done.order_by(parts.c.number)))


def finish(
    database: Database,
    claims: Sequence[Claim],
    conclude: Callable[[Connection, Sequence[int]], Sequence[Output]],
    planned: Sequence[NewPart],
) -> Events:
    """Commit a part or a batch, in one transaction with its last writes and with whatever follows from it.

    `conclude` makes those writes for the jobs that are still held, and gives their outputs. The last part of
    a stage queues the next stage. The output of a job's last part is its result. A batch plans nothing.
    """
    with database.write() as connection:
        held = _still_held(_finish_parts, connection, claims, **({"share": 0} if planned else {}))
        if not held:
            raise NotHeldError
        job_ids = [claim.job_id for claim in held]
        made = dict(zip(job_ids, conclude(connection, job_ids), strict=True))
        claim = held[0]
        job, output = {"job": claim.job_id}, made[claim.job_id]
        if planned:
            waiting = insert(parts).values(job_id=claim.job_id, state=PartState.WAITING)
            connection.execute(
                waiting, [{"number": n, **part._asdict()} for n, part in enumerate(planned, 1)]
            )
        elif claim.number == 0:
            return job_store.succeed(connection, claim.spec["kind"], made)

        stage = connection.scalar(_OPEN_STAGE, job)
        if stage is None:
            connection.execute(_FORGET_OUTPUTS, job)
            return job_store.succeed(connection, claim.spec["kind"], made)
        connection.execute(_THE_PART, {**job, "part": claim.number, "output": output})
        numbers = connection.scalars(_QUEUE_STAGE, {**job, "next": stage}) if stage > claim.stage else ()
        return Events([Message(Queue(claim.queue), claim.job_id, number) for number in sorted(numbers)])
