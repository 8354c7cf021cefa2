"""Carry out a delete in short transactions.

The transaction that decides on a delete records it, and from then on the views hide all that it covers. The
deleter then removes the rows, under a lease. If that runs out, a worker takes over.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Table, delete, exists, insert, select, update

from kanjo_schema.clock import now
from kanjo_schema.store import bulk, leftovers, pacing
from kanjo_schema.store.admin import sqlite_files
from kanjo_schema.store.data import answers, pruning
from kanjo_schema.store.database import Database
from kanjo_schema.tables.datasets import datasets
from kanjo_schema.tables.deletions import deletions
from kanjo_schema.tables.jobs import jobs
from kanjo_schema.tables.models import models
from kanjo_schema.tables.monitoring import audits, feedback, figures
from kanjo_schema.tables.served import served

MADE_A_MODEL = exists().where(models.c.job_id == jobs.c.id, models.c.version.is_not(None))

# A job's spec has anything from 50 bytes to 32 MB, so a transaction ends by the clock.
TRANSACTION_SECONDS = 0.05
JOBS_AT_ONCE = 200
_JOBS_LISTED_AT_ONCE = 20_000
_NEVER = 100 * 365 * 86_400.0

Deletion = Row[*tuple[Any, ...]]


class Kind(StrEnum):
    """What a recorded delete has yet to remove, besides the leftovers. The views know these words too."""

    DATASET = "dataset"
    """The version `target_id`, after the jobs that read it."""
    MODEL = "model"
    """The version `target_id`, after the jobs that applied it."""
    SERIES = pruning.KIND
    """What no version of the series `target_id` shows any more."""
    JOBS = "jobs"
    """The jobs that had ended by `until`, except those that made a model."""
    SERVED = "served"
    """The live predictions that had been made by `until`."""
    FEEDBACK = "feedback"
    """The feedback, audits and monitoring figures that the model `name` had by `until`."""
    LEFTOVERS = "leftovers"
    """Nothing else."""


_TABLES = {Kind.DATASET: datasets, Kind.MODEL: models}
_JOB_COLUMNS = {Kind.DATASET: [jobs.c.dataset_id], Kind.MODEL: [jobs.c.model_id, jobs.c.rival_id]}


def record(database: Database, connection: Connection, kind: Kind, **values: Any) -> int:
    """Add a row to `deletions`, and return its id, which `finish` takes."""
    new = insert(deletions).values(kind=kind, lease_until=now(database.lease_seconds), **values)
    number: int = connection.execute(new.returning(deletions.c.id)).scalar_one()
    return number


def remove_versions(database: Database, connection: Connection, kind: Kind, ids: Sequence[int]) -> None:
    """Delete locked versions with their jobs, or hide them if the jobs are too many for one transaction."""
    table, deadline = _TABLES[kind], time.monotonic() + TRANSACTION_SECONDS
    if kind is Kind.DATASET:
        _detach_from_series(database, connection, ids)
    for version_id in ids:
        if not _remove_version(database, connection, kind, version_id, deadline):
            # It becomes a draft, which no name resolves to. The endless lease keeps the sweep off it.
            as_draft = {"version": None, "job_id": None, "lease_until": now(_NEVER)}
            connection.execute(update(table).where(table.c.id == version_id).values(as_draft))
            record(database, connection, kind, target_id=version_id)


def remove_jobs(database: Database, connection: Connection, which: ColumnElement[bool]) -> int:
    """Delete some jobs, and the temporary datasets that only they read. Returns how many jobs."""
    gone = connection.execute(delete(jobs).where(which).returning(*jobs.c["id", "dataset_id"])).all()
    leftovers.mark(connection, "job", [job_id for job_id, _ in gone])
    if read := {dataset_id for _, dataset_id in gone} - {None}:
        remove_unused_inputs(database, connection, datasets.c.id.in_(read))
    return len(gone)


def unused_inputs(which: ColumnElement[bool]) -> ColumnElement[bool]:
    is_read, is_held_out = (exists().where(id == datasets.c.id) for id in jobs.c["dataset_id", "holdout_id"])
    return which & datasets.c.temporary & datasets.c.version.is_not(None) & ~is_read & ~is_held_out


def remove_unused_inputs(database: Database, connection: Connection, which: ColumnElement[bool]) -> None:
    # A version that is locked is about to get a job.
    unused = select(datasets.c.id).where(unused_inputs(which)).with_for_update(skip_locked=True)
    if ids := connection.scalars(unused).all():
        remove_versions(database, connection, Kind.DATASET, ids)


def finish(database: Database, first: int, *, wipe: bool = True) -> bool:
    """Carry out a recorded delete and the later ones, which it may have led to.

    Returns whether `sqlite_files.wipe` has run. If not, the records stay, and a worker runs it.
    """
    done: list[int] = []
    renewed = time.monotonic()
    for _ in pacing.paced(database, _steps(database, first, done)):
        if time.monotonic() - renewed > database.lease_seconds / 3:
            _take_lease(database, deletions.c.id >= first)
            renewed = time.monotonic()
    if is_wiped := wipe and sqlite_files.wipe(database):
        with database.write() as connection:
            connection.execute(delete(deletions).where(bulk.among(deletions.c.id, done)))
    return is_wiped


def finish_abandoned(database: Database) -> None:
    is_abandoned = deletions.c.lease_until < now()
    if not database.scalar(select(exists().where(is_abandoned))):
        return
    if taken := _take_lease(database, is_abandoned):
        finish(database, min(taken))


def old_jobs(until: datetime) -> ColumnElement[bool]:
    return (jobs.c.finished_at <= until) & ~MADE_A_MODEL


def old_served(until: datetime) -> ColumnElement[bool]:
    # Naming the models lets the index on model and time find the rows.
    return served.c.model_id.in_(select(models.c.id)) & (served.c.created_at <= until)


def old_feedback(name: str, until: datetime) -> dict[Table, ColumnElement[bool]]:
    times = feedback.c.given_at, audits.c.created_at, figures.c.created_at
    return {each.table: (each.table.c.name == name) & (each <= until) for each in times}


def _take_lease(database: Database, which: ColumnElement[bool]) -> Sequence[int]:
    taking = update(deletions).where(which).values(lease_until=now(database.lease_seconds))
    with database.write() as connection:
        return connection.scalars(taking.returning(deletions.c.id)).all()


def _steps(database: Database, first: int, done: list[int]) -> Iterator[None]:
    """Carry out the deletes from id `first` on, adding each id to `done`. Yields after each transaction."""
    while True:
        later = select(deletions).where(deletions.c.id > max(done, default=first - 1))
        waiting = database.rows(later.order_by(deletions.c.id))
        if not waiting:
            break
        for deletion in waiting:
            yield from _REMOVERS[Kind(deletion.kind)](database, deletion)
            done.append(deletion.id)
    yield from leftovers.purging(database)


def _detach_from_series(database: Database, connection: Connection, ids: Sequence[int]) -> None:
    these = datasets.c.id.in_(ids)
    series_ids = set(connection.scalars(select(datasets.c.series_id).where(these)))
    connection.execute(update(datasets).where(these).values(series_id=None, temporary=False))
    for series_id in series_ids:
        if connection.scalar(select(exists().where(datasets.c.series_id == series_id))):
            record(database, connection, Kind.SERIES, target_id=series_id)
        else:
            leftovers.mark(connection, "dataset", [series_id])
            answers.forget_series(connection, series_id)


def _remove_version(
    database: Database, connection: Connection, kind: Kind, version_id: int, deadline: float
) -> bool:
    """Delete its jobs until the deadline, and then the version if none is left. Returns whether it went."""
    for column in _JOB_COLUMNS[kind]:
        some = select(jobs.c.id).where(column == version_id).limit(JOBS_AT_ONCE).correlate(None)
        while remove_jobs(database, connection, jobs.c.id.in_(some)) == JOBS_AT_ONCE:
            if time.monotonic() > deadline:
                return False
    connection.execute(delete(_TABLES[kind]).filter_by(id=version_id))
    if kind is Kind.MODEL:
        leftovers.mark(connection, "model", [version_id])
    return True


def _removing_version(database: Database, deletion: Deletion) -> Iterator[None]:
    kind, is_gone = Kind(deletion.kind), False
    hidden = select(_TABLES[kind].c.id).filter_by(id=deletion.target_id, version=None).with_for_update()
    while not is_gone:
        with database.write() as connection:
            deadline = time.monotonic() + TRANSACTION_SECONDS
            is_gone = not connection.scalar(hidden) or _remove_version(
                database, connection, kind, deletion.target_id, deadline
            )
        yield


def _removing_old_jobs(database: Database, deletion: Deletion) -> Iterator[None]:
    """No index has `finished_at`, so the jobs are listed outside the transactions that delete them."""
    is_old, last = old_jobs(deletion.until), 0
    listing = select(jobs.c.id).where(is_old).order_by(jobs.c.id).limit(_JOBS_LISTED_AT_ONCE)
    while True:
        with database.read() as connection:
            (ids,) = bulk.columns(connection, listing.where(jobs.c.id > last))
        if not ids:
            return
        last = ids[-1]
        while ids:
            with database.write() as connection:
                deadline = time.monotonic() + TRANSACTION_SECONDS
                while ids:
                    remove_jobs(database, connection, bulk.among(jobs.c.id, ids[:JOBS_AT_ONCE]) & is_old)
                    del ids[:JOBS_AT_ONCE]
                    if time.monotonic() > deadline:
                        break
            yield


def _removing_feedback(database: Database, deletion: Deletion) -> Iterator[None]:
    for table, which in old_feedback(deletion.name, deletion.until).items():
        # An audit takes up to 10,000 draws with it.
        yield from pacing.emptying(database, table, which, 1 if table is audits else 2_000)


_REMOVERS: dict[Kind, Callable[[Database, Deletion], Iterator[None]]] = {
    Kind.DATASET: _removing_version,
    Kind.MODEL: _removing_version,
    Kind.SERIES: lambda database, deletion: pruning.pruning(database, deletion.target_id),
    Kind.JOBS: _removing_old_jobs,
    Kind.SERVED: lambda database, deletion: pacing.emptying(database, served, old_served(deletion.until)),
    Kind.FEEDBACK: _removing_feedback,
    Kind.LEFTOVERS: lambda database, deletion: iter(()),
}
