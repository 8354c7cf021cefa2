"""The replies that inbox messages are still to be sent."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, select

from kanjo_contracts.queues import BATCH_JOBS
from kanjo_schema.store.bulk import upsert
from kanjo_schema.store.database import Database
from kanjo_schema.store.queue.statements import ForJobs
from kanjo_schema.tables.jobs import jobs, replies

_ENDED = select(jobs.c.finished_at.is_not(None)).where(jobs.c.id == replies.c.job_id).scalar_subquery()
_DUE = select(replies).where(_ENDED).order_by(replies.c.job_id)
_DUE_OF = ForJobs(lambda wanted: _DUE.where(wanted.has(replies.c.job_id)))
_SETTLE = delete(replies).where(replies.c.message_id.in_(bindparam("sent", expanding=True)))


class Reply(NamedTuple):
    message_id: str
    job_id: int
    reply_to: str


def owe(connection: Connection, owed: Sequence[Reply]) -> None:
    """Store replies to send. One may be stored already, if a worker died after it took the message."""
    if owed:
        # RETURNING has SQLAlchemy send the rows in one statement.
        new = upsert(connection, replies).on_conflict_do_nothing().returning(replies.c.job_id)
        connection.execute(new, [reply._asdict() for reply in owed])


def due(
    database: Database, job_ids: Sequence[int] | None = None, without: Collection[str] = ()
) -> list[Reply]:
    """The unsent replies whose job has ended: those of `job_ids`, or else the first batch of any.

    `without` has the ids of messages to leave out.
    """
    with database.read() as connection:
        if job_ids is None:
            found = connection.execute(_DUE.limit(BATCH_JOBS + len(without)))
        else:
            found = _DUE_OF.execute(connection, job_ids)
        wanted = [Reply(*row) for row in found.all() if row.message_id not in without]
    return wanted[:BATCH_JOBS] if job_ids is None else wanted


def oldest_owed(database: Database) -> int | None:
    """The lowest id of a job that is owed a reply."""
    return database.scalar(select(func.min(replies.c.job_id)))


def settle(database: Database, sent: Sequence[Reply]) -> None:
    with database.write() as connection:
        connection.execute(_SETTLE, {"sent": [reply.message_id for reply in sent]})
