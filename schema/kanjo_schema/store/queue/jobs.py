"""Jobs as their users see them: add, look up, cancel and retry."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    bindparam,
    exists,
    func,
    insert,
    literal,
    literal_column,
    select,
    update,
)

from kanjo_contracts.errors import ConflictError, NotFoundError
from kanjo_contracts.jobs import KINDS
from kanjo_contracts.queues import Queue
from kanjo_contracts.records import JobRecord
from kanjo_contracts.states import PartState, State
from kanjo_contracts.tokens import ADMIN, Token
from kanjo_schema.clock import now
from kanjo_schema.store import leftovers
from kanjo_schema.store.database import Database
from kanjo_schema.store.queue import ending
from kanjo_schema.store.queue.statements import ForJobs
from kanjo_schema.store.views import view_of
from kanjo_schema.tables.jobs import jobs, parts, unfinished_attempts


class Message(NamedTuple):
    """A queued part, of which workers must be told."""

    queue: Queue
    job_id: int
    number: int
    batchable: bool = False
    """Whether it may run together with others. A part that has been tried before never does."""


class Key(NamedTuple):
    """An idempotency key, among those of one token."""

    token_id: int
    text: str


@dataclass(slots=True)
class Events:
    """What a transaction did that others should hear of, once it is committed."""

    queued: list[Message] = field(default_factory=list)
    ended: list[int] = field(default_factory=list)

    def __add__(self, other: "Events") -> "Events":
        return Events(self.queued + other.queued, self.ended + other.ended)


# Progress and attempts are worked out from the parts, by the public view.
_VIEW = view_of("jobs", JobRecord, jobs)
_GET = ForJobs(lambda wanted: select(_VIEW).where(wanted.has(_VIEW.c.id)))
_WITH_KEYS = select(*jobs.c["token_id", "idempotency_key", "id", "spec_digest"]).where(
    jobs.c.idempotency_key.in_(bindparam("keys", expanding=True))
)
_ADD = insert(jobs).values(state=State.QUEUED, created_at=now())
_ADD_ONE = _ADD.returning(jobs.c.id)
_ADD_IN_ORDER = _ADD.returning(jobs.c.id, sort_by_parameter_order=True)
_FIRST_PART = {
    "job_id": jobs.c.id,
    "step": jobs.c.kind + ".start",
    "number": literal(0),
    "stage": literal(0),
    "state": literal(PartState.QUEUED.value),
    "share": literal(1.0),
    "arguments": literal({}, parts.c.arguments.type),
    "queued_at": jobs.c.created_at,
    "sent_at": now(),
}
_ADD_FIRST_PARTS = ForJobs(
    lambda new: insert(parts).from_select(
        list(_FIRST_PART), select(*_FIRST_PART.values()).where(new.has(jobs.c.id))
    )
)
_LOCK = select(jobs.c.state).where(jobs.c.id == bindparam("job")).with_for_update(key_share=True)
_END = update(jobs).where(jobs.c.id == bindparam("job")).values(finished_at=now())


def add(connection: Connection, *rows: Mapping[str, Any]) -> list[Message]:
    """Queue jobs in order, each with its first part, which does the work or plans it."""
    if len(rows) == 1:
        ids = connection.scalars(_ADD_ONE, rows[0]).all()
    else:
        unset = dict.fromkeys(name for row in rows for name in row) | submitter(None)
        ids = connection.scalars(_ADD_IN_ORDER, [{**unset, **row} for row in rows]).all()
    _ADD_FIRST_PARTS.execute(connection, ids)
    return [
        Message(Queue(row["queue"]), job_id, 0, batchable(row["kind"], row["queue"], row.get("time_limit")))
        for job_id, row in zip(ids, rows, strict=True)
    ]


def submitter(token: Token | None) -> dict[str, Any]:
    """The columns that say who submitted a job."""
    return {"token_id": (token or ADMIN).id, "submitted_by": token and token.name}


def submitted_with(token: Token) -> ColumnElement[bool]:
    # The first condition is the index's own, without which SQLite does not use it.
    return (jobs.c.token_id != literal_column("0")) & (jobs.c.token_id == token.id)


def batchable(kind: str, queue: str, time_limit: float | None) -> bool:
    """Small predictions run together, unless the time spent on the others would count against a limit."""
    return kind == "predict" and queue == Queue.QUICK and time_limit is None


def with_keys(connection: Connection, keys: Collection[Key]) -> dict[Key, tuple[int, bytes]]:
    """The id and spec_digest of each job that was submitted with one of these idempotency keys."""
    found = connection.execute(_WITH_KEYS, {"keys": [key.text for key in keys]}) if keys else ()
    return {Key(token_id, text): (job_id, digest) for token_id, text, job_id, digest in found}


def get(database: Database, job_id: int) -> JobRecord:
    (found,) = get_all(database, [job_id])
    if isinstance(found, NotFoundError):
        raise found
    return found


def get_all(database: Database, job_ids: Sequence[int]) -> list[JobRecord | NotFoundError]:
    with database.read() as connection:
        rows = _GET.execute(connection, [job_id for job_id in job_ids if 0 < job_id < 2**63]).all()
    found = {row.id: _record(row._asdict()) for row in rows}
    return [found.get(job_id) or missing(job_id) for job_id in job_ids]


def missing(job_id: int) -> NotFoundError:
    return NotFoundError(f"There is no job {job_id}. `kanjo jobs` lists them.")


def recent(
    database: Database,
    limit: int,
    state: State | None = None,
    before: int | None = None,
    *,
    after: int | None = None,
    among: ColumnElement[bool] | None = None,
) -> list[JobRecord]:
    """The newest first or, `after` a job, the oldest first. `among` is a condition on the table of jobs."""
    query = select(_VIEW).order_by(_VIEW.c.id.desc() if after is None else _VIEW.c.id).limit(limit)
    if after is not None:
        query = query.where(_VIEW.c.id > after)
    if among is not None:
        query = query.where(exists().where(jobs.c.id == _VIEW.c.id, among))
    if state:
        query = query.where(_VIEW.c.state == state, _VIEW.c.finished_at.is_(None) != state.ended)
    if before is not None:
        query = query.where(_VIEW.c.id < before)
    return [_record(row._asdict()) for row in database.rows(query)]


def spec_of(database: Database, job_id: int) -> dict[str, Any]:
    with database.read() as connection:
        return stored_spec(connection, job_id)


def stored_spec(connection: Connection, job_id: int) -> dict[str, Any]:
    return dict(connection.scalar(select(jobs.c.spec).where(jobs.c.id == job_id)) or {})


def set_recipe(connection: Connection, job_id: int, recipe: dict[str, Any]) -> None:
    connection.execute(update(jobs).where(jobs.c.id == job_id).values(recipe=recipe))


def cancel(database: Database, job_id: int) -> Events:
    """Cancel a job, unless it has ended. Its workers notice when they next renew their leases."""
    with database.write() as connection:
        return abort(connection, job_id, State.CANCELLED, None) if lock(connection, job_id) else Events()


def retry(
    database: Database, job_id: int, token: Token | None = None, *, once: bool = False
) -> tuple[int, Events]:
    """Queue a copy of a failed or cancelled job. With `once`, return an earlier retry if there is one."""
    state = get(database, job_id).state
    if state not in (State.FAILED, State.CANCELLED):
        raise ConflictError(f"Job {job_id} is {state}. Only a failed or cancelled job can be retried.")
    inputs = "dataset_id", "holdout_id", "model_id", "rival_id", "recipe", "spec"
    same = jobs.c["kind", "queue", "time_limit", "schedule", "webhook", *inputs]
    with database.write() as connection:
        values = connection.execute(
            select(*same).where(jobs.c.id == job_id).with_for_update(key_share=True)
        ).one()
        if once and (earlier := connection.scalar(select(func.max(jobs.c.id)).filter_by(retry_of=job_id))):
            return earlier, Events()
        (message,) = add(connection, values._asdict() | submitter(token) | {"retry_of": job_id})
    return message.job_id, Events([message])


def lock(connection: Connection, job_id: int) -> bool:
    """Lock a job's row, and say whether it is unfinished. Do this before changing a job or its parts."""
    state = connection.scalar(_LOCK, {"job": job_id})
    return state is not None and not State(state).ended


def succeed(connection: Connection, kind: str, outputs: Mapping[int, dict[str, Any]]) -> Events:
    """End jobs with their results. An output that is no result of the kind raises, and is never committed."""
    checked = KINDS[kind].result.model_validate
    ends = [
        {"job": job_id, "state": State.SUCCEEDED, "result": checked(output).model_dump(mode="json")}
        for job_id, output in outputs.items()
    ]
    connection.execute(_END, ends)
    ending.record(connection, list(outputs))
    return Events(ended=list(outputs))


def abort(connection: Connection, job_id: int, state: State, error: str | None) -> Events:
    """End a locked job without a result. Its parts are dropped, and what they wrote is left to be purged."""
    mine = parts.c.job_id == job_id
    record_unfinished(connection, mine, state, error)
    connection.execute(
        update(parts).where(mine, parts.c.state != PartState.DONE).values(state=PartState.DROPPED)
    )
    connection.execute(_END, {"job": job_id, "state": state, "error": error})
    leftovers.mark(connection, "job", [job_id])
    ending.record(connection, [job_id])
    return Events(ended=[job_id])


def record_unfinished(
    connection: Connection, which: ColumnElement[bool], outcome: str, error: str | None
) -> None:
    """Keep the worker and the error of each running attempt that is about to end unfinished."""
    running = select(*parts.c["job_id", "number", "claims", "step", "worker"])
    how = (
        bindparam("outcome", outcome, unfinished_attempts.c.outcome.type),
        bindparam("error", error, unfinished_attempts.c.error.type),
    )
    rows = running.add_columns(*how, parts.c.started_at, now()).where(
        which, parts.c.state == PartState.RUNNING
    )
    connection.execute(insert(unfinished_attempts).from_select(unfinished_attempts.c.keys(), rows))


def _record(values: dict[str, Any]) -> JobRecord:
    return JobRecord(state=State(values.pop("state")), **values)
