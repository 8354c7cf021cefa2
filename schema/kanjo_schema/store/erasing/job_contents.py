"""Take rows out of jobs: their specs, predictions, results and errors, and the work that is under way."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from sqlalchemy import Column, ColumnElement, Connection, delete, select, update

from kanjo_contracts.states import State
from kanjo_schema.store import bulk, drafts, leftovers
from kanjo_schema.store.queue import jobs as job_store
from kanjo_schema.store.queue import parts as part_store
from kanjo_schema.store.queue.jobs import Events
from kanjo_schema.tables.jobs import jobs, parts, unfinished_attempts
from kanjo_schema.tables.results import predictions
from kanjo_schema.tables.schedules import schedules
from kanjo_schema.tables.served import job_texts


class Redactor(Protocol):
    def sentence(self, sentence: str) -> str:
        """An error message, with anything that it quotes from the rows replaced by a mark."""

    def words(self, words: list[str]) -> list[str]:
        """The words that occur in none of the rows."""

    def json(self, value: Any) -> Any:
        """A result or a report, without anything that comes from the rows."""


def rewrite_spec(
    connection: Connection, job_id: int, spec: dict[str, Any], positions: Sequence[int], redactor: Redactor
) -> Events:
    """Replace a job's spec by one without the rows at these positions, and erase their other traces."""
    this = jobs.c.id == job_id
    events = start_over(connection, this)
    connection.execute(update(jobs).where(this).values(spec=spec))
    its_texts = update(job_texts).filter_by(job_id=job_id).where(bulk.among(job_texts.c.position, positions))
    connection.execute(its_texts.values(text=""))
    redact(connection, this, redactor)
    if spec["kind"] == "predict":
        anonymise_at(connection, job_id, positions)
    elif not (spec.get("rows") or spec.get("labels")) and job_store.lock(connection, job_id):
        return job_store.abort(connection, job_id, State.CANCELLED, "All of its rows have been forgotten.")
    return events


def locked_spec(connection: Connection, job_id: int) -> dict[str, Any]:
    """Lock a job and read its spec, which is empty if the job has been deleted."""
    job_store.lock(connection, job_id)
    return job_store.stored_spec(connection, job_id)


def rewrite_schedule(
    connection: Connection, name: str, without: Callable[[Any], Any], redactor: Redactor
) -> None:
    rewrite(connection, schedules.c.spec, schedules.c.name == name, without)
    rewrite(connection, schedules.c.error, schedules.c.name == name, redactor.sentence)


def anonymise_at(connection: Connection, job_id: int, positions: Sequence[int]) -> None:
    anonymise_predictions(
        connection, (predictions.c.job_id == job_id) & bulk.among(predictions.c.position, positions)
    )


def anonymise_predictions(connection: Connection, which: ColumnElement[bool]) -> None:
    """Clear whatever ties predictions to their rows. The label stays, so the job's counts remain true."""
    nothing = dict.fromkeys(("external_id", "actual", "actual_probability", "explanation"))
    connection.execute(update(predictions).where(which).values(nothing))


def redact(connection: Connection, which: ColumnElement[bool], redactor: Redactor) -> None:
    these = select(jobs.c.id).where(which)
    rewrite(connection, jobs.c.error, which, redactor.sentence)
    rewrite(connection, jobs.c.result, which & (jobs.c.kind != "predict"), redactor.json)
    rewrite(
        connection, unfinished_attempts.c.error, unfinished_attempts.c.job_id.in_(these), redactor.sentence
    )
    ended = parts.c.job_id.in_(these.where(jobs.c.finished_at.is_not(None)))
    connection.execute(update(parts).where(ended, parts.c.output.is_not(None)).values(output=None))


def rewrite(
    connection: Connection, column: Column[Any], which: ColumnElement[bool], change: Callable[[Any], Any]
) -> None:
    """Put a column's values through a function, and store those that it changes."""
    keys = list(column.table.primary_key)
    present = select(column, *keys).where(which, column.is_not(None)).with_for_update(key_share=True)
    for value, *key in connection.execute(present).all():
        if (changed := change(value)) != value:
            its_row = (each == part for each, part in zip(keys, key, strict=True))
            connection.execute(update(column.table).where(*its_row).values({column: changed}))


def start_over(connection: Connection, which: ColumnElement[bool]) -> Events:
    """Restart unfinished jobs. They have the rows in memory and in drafts, and would store them again."""
    unfinished = select(*jobs.c["id", "queue", "started_at"]).where(which, jobs.c.finished_at.is_(None))
    events = Events()
    for job in connection.execute(unfinished.order_by(jobs.c.id).with_for_update(key_share=True)).all():
        if job.started_at:
            events += part_store.start_over(connection, job.id, job.queue)
            for owner, table in drafts.TABLES.items():
                its_drafts = delete(table).filter_by(job_id=job.id, version=None).returning(table.c.id)
                leftovers.mark(connection, owner, connection.scalars(its_drafts).all())
    return events
