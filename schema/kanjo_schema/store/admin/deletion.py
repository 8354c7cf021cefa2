"""Delete a dataset, a model, jobs or live predictions, with everything derived from them."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, Connection, Table, delete, exists, select, update

from kanjo_contracts.errors import ConflictError, InputError
from kanjo_contracts.names import Reference
from kanjo_schema.clock import now
from kanjo_schema.store import drafts, leftovers, references
from kanjo_schema.store.data import answers, pruning
from kanjo_schema.store.database import Database
from kanjo_schema.store.queue import jobs as job_store
from kanjo_schema.tables.datasets import datasets
from kanjo_schema.tables.jobs import jobs
from kanjo_schema.tables.models import aliases, models
from kanjo_schema.tables.served import served

_JOBS_AT_ONCE = 2_000
_MOST_DAYS = 36_500
_MADE_A_MODEL = exists().where(models.c.job_id == jobs.c.id, models.c.version.is_not(None))


def delete_dataset(database: Database, text: str) -> list[str]:
    """Delete `name:2`, or every version of `name`, and the jobs that read it. Returns the versions."""
    with database.write() as connection:
        # Publishers take this lock first too, so none is adding to the rows that are pruned.
        drafts.lock_name(connection, "dataset", Reference.parse(text).name)
        found = _lock_versions(connection, datasets, text, references.find_dataset(connection, text))
        readers = jobs.c.dataset_id.in_(found)
        _refuse_while_active(connection, text, readers | jobs.c.holdout_id.in_(found))
        _refuse(text, _models(connection, models.c.dataset_id.in_(found)), "Delete that first.")
        makers = jobs.c.id.in_(select(datasets.c.job_id).where(datasets.c.id.in_(found)))
        _delete(connection, "job", jobs, (readers | makers) & ~_MADE_A_MODEL)
        connection.execute(update(jobs).where(jobs.c.holdout_id.in_(found)).values(holdout_id=None))
        gone = delete(datasets).where(datasets.c.id.in_(found)).returning(datasets.c.series_id)
        for series_id in set(connection.scalars(gone)):
            pruning.prune(connection, series_id)
            answers.forget_series(connection, series_id)
    leftovers.purge(database)
    return list(found.values())


def delete_model(database: Database, text: str) -> list[str]:
    """Delete `name:3`, or every version of `name`, with its live predictions and its jobs."""
    with database.write() as connection:
        found = _lock_versions(connection, models, text, references.find_model(connection, text))
        users = jobs.c.model_id.in_(found) | jobs.c.rival_id.in_(found)
        _refuse_while_active(connection, text, users)
        pointing = select(aliases.c.name, aliases.c.alias).where(aliases.c.model_id.in_(found))
        named = [f"alias {name}@{alias}" for name, alias in connection.execute(pointing)]
        _refuse(text, named, "Move or delete the alias first.")
        makers = jobs.c.id.in_(select(models.c.job_id).where(models.c.id.in_(found)))
        _delete(connection, "job", jobs, (users & ~_MADE_A_MODEL) | makers)
        # A retraining stays with the model that it made, when the one that it competed with goes.
        connection.execute(update(jobs).where(jobs.c.rival_id.in_(found)).values(rival_id=None))
        # So does a student's training, when its teacher goes.
        connection.execute(update(jobs).where(jobs.c.model_id.in_(found)).values(model_id=None))
        _delete(connection, "model", models, models.c.id.in_(found))
    leftovers.purge(database)
    return list(found.values())


def delete_job(database: Database, job_id: int) -> None:
    job_store.get(database, job_id)
    with database.write() as connection:
        _refuse_while_active(connection, f"job {job_id}", jobs.c.id == job_id)
        _refuse(f"job {job_id}", _models(connection, models.c.job_id == job_id), "Delete that instead.")
        _delete(connection, "job", jobs, jobs.c.id == job_id)
    leftovers.purge(database)


def delete_old_jobs(database: Database, days: float) -> int:
    """Delete jobs that ended more than `days` ago, except those that made a model. Returns how many."""
    check_age("job", days)
    old = (
        select(jobs.c.id)
        .where(jobs.c.finished_at <= now(-days * 86_400.0), ~_MADE_A_MODEL)
        .limit(_JOBS_AT_ONCE)
    )
    total = 0
    while True:
        with database.write() as connection:
            count = _delete(connection, "job", jobs, jobs.c.id.in_(old.correlate(None)))
        leftovers.purge(database)
        total += count
        if count < _JOBS_AT_ONCE:
            return total


def delete_ended_jobs(connection: Connection, job_ids: Sequence[int]) -> None:
    """Delete jobs that made nothing, and leave their rows for the sweep."""
    if job_ids:
        _delete(connection, "job", jobs, jobs.c.id.in_(job_ids) & jobs.c.finished_at.is_not(None))


def delete_old_served(database: Database, days: float) -> int:
    """Delete live predictions that were made more than `days` ago. Returns how many."""
    check_age("prediction", days)
    with database.read() as connection:
        # The time is fixed first, or a busy server would keep the loop below going.
        until = connection.scalar(select(now(-days * 86_400.0)))
    # Naming the models lets the index on model and time find the rows.
    old = served.c.model_id.in_(select(models.c.id)), served.c.created_at <= until
    total = 0
    while True:
        with database.write() as connection:
            count = connection.execute(delete(served).where(leftovers.batch_of(served, *old))).rowcount
        total += count
        if count < served.info["batch"]:
            return total
        leftovers.let_others_write(database)


def check_age(noun: str, days: float) -> None:
    if not 0 <= days <= _MOST_DAYS:
        raise InputError(f"A {noun} cannot be {days:g} days old. Give an age from 0 to {_MOST_DAYS:,} days.")


def _lock_versions(
    connection: Connection, table: Table, text: str, found: references.Found
) -> dict[int, str]:
    """The versions that a delete means. The lock holds off jobs that are being submitted on them."""
    bare = Reference.parse(text) == Reference(found.name)
    meant = (table.c.name == found.name) & table.c.version.is_not(None) if bare else table.c.id == found.id
    rows = connection.execute(
        select(table.c.id, table.c.version).where(meant).order_by(table.c.id).with_for_update()
    )
    return {row.id: f"{found.name}:{row.version}" for row in rows}


def _models(connection: Connection, which: ColumnElement[bool]) -> list[str]:
    published = select(models.c.name, models.c.version).where(which, models.c.version.is_not(None))
    return [
        f"model {name}:{version}" for name, version in connection.execute(published.order_by(models.c.id))
    ]


def _refuse_while_active(connection: Connection, text: str, which: ColumnElement[bool]) -> None:
    active = connection.scalars(
        select(jobs.c.id).where(which, jobs.c.finished_at.is_(None)).order_by(jobs.c.id)
    )
    _refuse(text, [f"unfinished job {job_id}" for job_id in active], "Wait for it or cancel it.")


def _refuse(text: str, dependants: Sequence[str], cure: str) -> None:
    if dependants:
        more = f" and {len(dependants) - 5} more" if len(dependants) > 5 else ""
        raise ConflictError(f"Cannot delete {text}, because of {', '.join(dependants[:5])}{more}. {cure}")


def _delete(connection: Connection, owner: str, table: Table, which: ColumnElement[bool]) -> int:
    ids = connection.scalars(delete(table).where(which).returning(table.c.id)).all()
    leftovers.mark(connection, owner, ids)
    return len(ids)
