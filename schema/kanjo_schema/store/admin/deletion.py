"""Delete a dataset, a model, jobs or live predictions, with everything derived from them.

Here each delete is checked and decided on. `removal` carries it out.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, delete, func, select, update

from kanjo_contracts.errors import ConflictError, InputError, NotFoundError
from kanjo_contracts.names import Reference
from kanjo_contracts.states import State
from kanjo_schema.clock import now
from kanjo_schema.store import drafts, leftovers, references
from kanjo_schema.store.admin import removal, sqlite_files
from kanjo_schema.store.admin.removal import MADE_A_MODEL, Kind
from kanjo_schema.store.database import Database
from kanjo_schema.store.queue import jobs as job_store
from kanjo_schema.tables.datasets import datasets
from kanjo_schema.tables.jobs import jobs
from kanjo_schema.tables.models import aliases, models
from kanjo_schema.tables.served import served

LIVE_JOB_KEY = "kanjo:live-request:"
"""How the idempotency key of a live request's job begins. Such a job should not outlast its request."""

_MOST_DAYS = 36_500
_WIPED_FOR_ONE_JOB_BYTES = 5 * 10**6
# Far longer than it takes to submit the job for which an input was stored, or to answer a live request.
_ORPHAN_SECONDS = 3_600.0
# Spelt out, so that a query uses the partial index.
_HAS_A_KEY = jobs.c.idempotency_key.is_not(None)


def delete_dataset(database: Database, text: str) -> list[str]:
    """Delete `name:2`, or every version of `name`, and the jobs that read it. Returns the versions.

    The imports that failed or were cancelled hold rows too, and go with the name's last version.
    """
    wanted = Reference.parse(text)
    failed = _failed_imports(database, wanted.name)
    with deleting(database) as connection:
        # Publishers take this lock first too, so none is adding to a version that goes.
        drafts.lock_name(connection, "dataset", wanted.name)
        try:
            found = _lock_versions(connection, datasets, text, references.find_dataset(connection, text))
        except NotFoundError:
            if not failed or wanted != Reference(wanted.name):
                raise
            found = {}
        _refuse_while_active(connection, text, jobs.c.dataset_id.in_(found) | jobs.c.holdout_id.in_(found))
        _refuse(text, _models(connection, models.c.dataset_id.in_(found)), "Delete that first.")
        its_versions = (datasets.c.name == wanted.name) & datasets.c.version.is_not(None)
        if count(connection, datasets, its_versions) == len(found):
            removal.remove_jobs(database, connection, jobs.c.id.in_(failed))
        makers = jobs.c.id.in_(select(datasets.c.job_id).where(datasets.c.id.in_(found)))
        removal.remove_jobs(database, connection, makers & ~MADE_A_MODEL)
        connection.execute(update(jobs).where(jobs.c.holdout_id.in_(found)).values(holdout_id=None))
        removal.remove_versions(database, connection, Kind.DATASET, list(found))
    return list(found.values()) or [f"job {job_id}" for job_id in failed]


def delete_model(database: Database, text: str) -> list[str]:
    """Delete `name:3`, or every version of `name`, with its live predictions and its jobs."""
    with deleting(database) as connection:
        found = _lock_versions(connection, models, text, references.find_model(connection, text))
        _refuse_while_active(connection, text, jobs.c.model_id.in_(found) | jobs.c.rival_id.in_(found))
        pointing = select(aliases.c.name, aliases.c.alias).where(aliases.c.model_id.in_(found))
        named = [f"alias {name}@{alias}" for name, alias in connection.execute(pointing)]
        _refuse(text, named, "Move or delete the alias first.")
        makers = select(models.c.job_id).where(models.c.version.is_not(None))
        removal.remove_jobs(database, connection, jobs.c.id.in_(makers.where(models.c.id.in_(found))))
        # A retraining stays with the model that it made, when the one that it competed with goes.
        # So does a student's training, when its teacher goes.
        for column in jobs.c["rival_id", "model_id"]:
            others = connection.execute(select(jobs.c.id, column).where(jobs.c.id.in_(makers))).all()
            staying = [job_id for job_id, model_id in others if model_id in found]
            connection.execute(update(jobs).where(jobs.c.id.in_(staying)).values({column: None}))
        removal.remove_versions(database, connection, Kind.MODEL, list(found))
    return list(found.values())


def delete_job(database: Database, job_id: int) -> None:
    job_store.get(database, job_id)
    # An app may delete each job once it has read it. A worker then wipes the files once for many of them.
    with deleting(
        database, wipe=not sqlite_files.is_too_large(database, _WIPED_FOR_ONE_JOB_BYTES)
    ) as connection:
        _refuse_while_active(connection, f"job {job_id}", jobs.c.id == job_id)
        _refuse(f"job {job_id}", _models(connection, models.c.job_id == job_id), "Delete that instead.")
        removal.remove_jobs(database, connection, jobs.c.id == job_id)


def delete_old_jobs(database: Database, days: float) -> int:
    """Delete jobs that ended more than `days` ago, except those that made a model. Returns how many."""
    until = ago(database, "job", days)
    return _delete_old(database, Kind.JOBS, until, jobs, removal.old_jobs(until))


def delete_old_served(database: Database, days: float) -> int:
    """Delete live predictions that were made more than `days` ago. Returns how many."""
    until = ago(database, "prediction", days)
    return _delete_old(database, Kind.SERVED, until, served, removal.old_served(until))


def delete_ended_jobs(connection: Connection, job_ids: Sequence[int]) -> None:
    """Delete jobs that made nothing and read no dataset, and leave their rows for the sweep."""
    if job_ids:
        ended = delete(jobs).where(jobs.c.id.in_(job_ids), jobs.c.finished_at.is_not(None))
        leftovers.mark(connection, "job", connection.scalars(ended.returning(jobs.c.id)).all())


def delete_orphaned_inputs(database: Database) -> None:
    """Delete the temporary datasets that never got their job, as when a command was killed in between."""
    is_old = datasets.c.created_at < now(-_ORPHAN_SECONDS)
    with database.read() as connection:
        if not count(connection, datasets, removal.unused_inputs(is_old)):
            return
    with deleting(database) as connection:
        removal.remove_unused_inputs(database, connection, is_old)


def delete_orphaned_live_jobs(database: Database) -> None:
    """Delete the jobs of live requests whose server died before it could."""
    is_old = jobs.c.finished_at < now(-_ORPHAN_SECONDS)
    orphans = database.rows(
        select(jobs.c.id).where(_HAS_A_KEY, jobs.c.idempotency_key.startswith(LIVE_JOB_KEY), is_old)
    )
    if orphans:
        with deleting(database) as connection:
            delete_ended_jobs(connection, [job_id for (job_id,) in orphans])


def ago(database: Database, noun: str, days: float) -> datetime:
    """The moment `days` ago. A delete fixes it first, or a busy server's new rows would keep it going."""
    if not 0 <= days <= _MOST_DAYS:
        raise InputError(f"A {noun} cannot be {days:g} days old. Give an age from 0 to {_MOST_DAYS:,} days.")
    with database.read() as connection:
        return connection.execute(select(now(-days * 86_400.0))).scalar_one()


def count(connection: Connection, table: Table, which: ColumnElement[bool]) -> int:
    return connection.execute(select(func.count()).select_from(table).where(which)).scalar_one()


@contextmanager
def deleting(database: Database, *, wipe: bool = True) -> Iterator[Connection]:
    """The transaction that checks and records a delete. The rows are removed after its commit."""
    with database.write() as connection:
        number = removal.record(database, connection, Kind.LEFTOVERS)
        yield connection
    removal.finish(database, number, wipe=wipe)


def carry_out(database: Database, kind: Kind, **values: Any) -> None:
    with deleting(database) as connection:
        removal.record(database, connection, kind, **values)


def _delete_old(
    database: Database, kind: Kind, until: datetime, table: Table, which: ColumnElement[bool]
) -> int:
    with database.read() as connection:
        found = count(connection, table, which)
    if found:
        carry_out(database, kind, until=until)
    return found


def _failed_imports(database: Database, name: str) -> Sequence[int]:
    """The jobs that failed to import under this name. That is a scan, so it runs outside a transaction."""
    failed = jobs.c.kind == "add_dataset", jobs.c.state.in_([State.FAILED, State.CANCELLED])
    listing = select(jobs.c.id, jobs.c.spec["name"].as_string()).where(*failed).order_by(jobs.c.id)
    return [job_id for job_id, its_name in database.rows(listing) if its_name == name]


def _lock_versions(
    connection: Connection, table: Table, text: str, found: references.Found
) -> dict[int, str]:
    """`name:version` by id, for each version to delete. The lock holds off jobs being submitted on them."""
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
    # In WHERE, the condition could make the database read a model's million finished jobs by their index.
    unfinished = select(jobs.c.id, which).where(jobs.c.finished_at.is_(None))
    active = sorted(job_id for job_id, is_meant in connection.execute(unfinished) if is_meant)
    _refuse(text, [f"unfinished job {job_id}" for job_id in active], "Wait for it or cancel it.")


def _refuse(text: str, dependants: Sequence[str], cure: str) -> None:
    if dependants:
        more = f" and {len(dependants) - 5} more" if len(dependants) > 5 else ""
        raise ConflictError(f"Cannot delete {text}, because of {', '.join(dependants[:5])}{more}. {cure}")
