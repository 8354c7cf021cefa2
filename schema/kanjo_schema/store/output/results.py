"""Write and read what jobs produce."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import accumulate, groupby
from operator import itemgetter
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, bindparam, delete, func, select, true

from kanjo_contracts.errors import NotFoundError
from kanjo_schema.clock import now
from kanjo_schema.store import bulk, leftovers, pacing
from kanjo_schema.store.database import Database
from kanjo_schema.store.output import explanations, rankings
from kanjo_schema.store.queue import parts
from kanjo_schema.store.queue.parts import Claim
from kanjo_schema.store.queue.statements import ForJobs
from kanjo_schema.tables import jobs
from kanjo_schema.tables.results import predictions

_SHOWN = (
    "position",
    "external_id",
    "label",
    "labels",
    "probability",
    "probabilities",
    "familiarity",
    "reason",
    "actual",
    "explanation",
)
_PAGE = (
    select(*predictions.c[_SHOWN], predictions.c.part)
    .where(predictions.c.job_id == bindparam("job"), predictions.c.position >= bindparam("start"))
    .order_by(predictions.c.position)
    .limit(bindparam("count"))
    .offset(bindparam("skip"))
)
_OF_JOBS = ForJobs(
    lambda wanted: (
        select(*predictions.c["job_id", *_SHOWN, "part"])
        .where(wanted.has(predictions.c.job_id))
        .order_by(*predictions.c["job_id", "position"])
    )
)
_SIZE = func.length(predictions.c.probabilities) + func.coalesce(func.length(predictions.c.explanation), 0)
_SIZES = ForJobs(
    lambda wanted: (
        select(predictions.c.job_id, func.sum(_SIZE).label("size"))
        .where(wanted.has(predictions.c.job_id))
        .group_by(predictions.c.job_id)
    )
)
_PAGE_SIZES = _PAGE.with_only_columns(_SIZE)


def add(
    connection: Connection,
    table: Table,
    names: Sequence[str],
    owned: Iterable[tuple[Claim, Sequence[tuple[Any, ...]]]],
) -> None:
    """Write result rows under their claims, in a transaction that holds those parts."""
    rows = [(claim.job_id, claim.number, *row) for claim, its_rows in owned for row in its_rows]
    bulk.load(connection, table, ("job_id", "part", *names), rows)


def clear(database: Database, claim: Claim) -> None:
    """Remove what earlier attempts at this part wrote. For a first part, remove all that its job wrote."""
    for table in leftovers.tables_of("job"):
        mine = table.c.job_id == claim.job_id, (table.c.part == claim.number) if claim.number else true()
        batch = pacing.batch_of(table, *mine)
        full = True
        while full:
            with database.write() as connection:
                parts.renew(database, connection, claim)
                full = connection.execute(delete(table).where(batch)).rowcount == table.info["batch"]


def page(database: Database, job_id: int, start: int, count: int, skip: int = 0) -> Sequence[Sequence[Any]]:
    """Predictions from a position on, each with the columns in `_SHOWN`."""
    with database.read() as connection:
        rows = connection.execute(_PAGE, {"job": job_id, "start": start, "count": count, "skip": skip}).all()
        columns = _unpacked(connection, job_id, _SHOWN, list(zip(*rows, strict=True))) if rows else []
    return list(zip(*columns, strict=True))


def stored_sizes(database: Database, job_ids: Sequence[int]) -> dict[int, int]:
    """The characters in each job's stored probabilities and explanations."""
    with database.read() as connection:
        return {row.job_id: row.size for row in _SIZES.execute(connection, job_ids)}


def rows_within(database: Database, job_id: int, start: int, count: int, size: int) -> int:
    """How many of a page's predictions fit in that stored size. The first always does."""
    with database.read() as connection:
        sizes = connection.scalars(_PAGE_SIZES, {"job": job_id, "start": start, "count": count, "skip": 0})
        return max(1, bisect_right(list(accumulate(sizes)), size))


def of_jobs(database: Database, job_ids: Sequence[int]) -> Sequence[Sequence[Any]]:
    """Every prediction of some small jobs, in order: its job's id, and the columns in `_SHOWN`."""
    found: list[Sequence[Any]] = []
    with database.read() as connection:
        for job_id, rows in groupby(_OF_JOBS.execute(connection, job_ids).all(), itemgetter(0)):
            # A job that is deleted meanwhile has no predictions, and does not fail the others.
            with suppress(NotFoundError):
                columns = _unpacked(connection, job_id, ("job_id", *_SHOWN), list(zip(*rows, strict=True)))
                found += zip(*columns, strict=True)
    return found


def between(database: Database, job_id: int, positions: range, names: Sequence[str]) -> list[Sequence[Any]]:
    """Some columns of the predictions at those positions, in order."""
    return _read(database, job_id, names, predictions.c.position.between(positions.start, positions.stop - 1))


def answers(
    database: Database, job_id: int, *names: str, least_familiarity: float = 0
) -> list[Sequence[Any]]:
    """Some columns of the rows that a job has answered so far, and that are familiar enough."""
    answered = predictions.c.reason.is_(None), predictions.c.familiarity >= least_familiarity
    return _read(database, job_id, names, *answered)


def _read(
    database: Database, job_id: int, names: Sequence[str], *where: ColumnElement[bool]
) -> list[Sequence[Any]]:
    query = select(*predictions.c[(*names, "part")]).filter_by(job_id=job_id).where(*where)
    with database.read() as connection:
        stored = bulk.columns(connection, query.order_by(predictions.c.position))
        return _unpacked(connection, job_id, names, stored)


def _unpacked(
    connection: Connection, job_id: int, names: Sequence[str], stored: Sequence[Sequence[Any]]
) -> list[Sequence[Any]]:
    """The named columns, with JSON objects in place of what is packed. The last one stored is `part`."""
    *columns, written_by = stored
    try:
        for index, name in enumerate(names):
            if name == "probabilities":
                columns[index] = rankings.unpack(connection, job_id, written_by, columns[index])
            elif name == "explanation":
                columns[index] = explanations.unpack(connection, job_id, columns[index])
    except KeyError:
        # What the rows refer to was purged after they were read.
        raise NotFoundError(f"Job {job_id} has been deleted.") from None
    return columns


def seconds_in_step(database: Database, claim: Claim) -> float:
    """How long ago the first of the job's parts of this step began."""
    began = select(func.min(jobs.parts.c.started_at), now()).filter_by(job_id=claim.job_id, step=claim.step)
    with database.read() as connection:
        first, present = connection.execute(began).one()
    return float((present - first).total_seconds())
