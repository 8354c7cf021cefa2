"""Erase what a model's name keeps of the rows that it served."""

from collections.abc import Collection, Iterator, Sequence

from sqlalchemy import Connection, delete, select, update

from kanjo_contracts.forgetting import Kind
from kanjo_schema.store import pacing
from kanjo_schema.store.database import Database
from kanjo_schema.store.erasing import job_contents
from kanjo_schema.store.erasing.copies import Copy, live_rows_without_ids
from kanjo_schema.store.erasing.job_contents import Redactor
from kanjo_schema.store.queue.jobs import Events
from kanjo_schema.tables.answers import answers
from kanjo_schema.tables.follows import followed, follows
from kanjo_schema.tables.jobs import jobs
from kanjo_schema.tables.models import models
from kanjo_schema.tables.monitoring import audits, draws, feedback
from kanjo_schema.tables.served import served


def deleting_live(database: Database, model_id: int, ids: Collection[str]) -> Iterator[None]:
    """Delete the live predictions with these ids, yielding after each transaction."""
    # `+ 0` keeps SQLite off the index by model, so that it looks up the ids.
    for named in (served.c.external_id.in_(ids), live_rows_without_ids(ids)):
        yield from pacing.emptying(database, served, named & (served.c.model_id + 0 == model_id))


def erase(connection: Connection, name: str, copies: Sequence[Copy], redactor: Redactor) -> Events:
    """Erase the copies that outlive a served row, which the model's monitoring and retraining read."""
    versions = select(models.c.id).filter_by(name=name)
    events = job_contents.start_over(
        connection, jobs.c.kind.in_(["monitor", "retrain"]) & jobs.c.model_id.in_(versions)
    )

    def ids_of(kind: Kind) -> set[str]:
        """A copy of another kind may belong to a dataset, in which the same id is someone else's."""
        return {copy.id for copy in copies if copy.kind is kind}

    connection.execute(delete(feedback).filter_by(name=name).where(feedback.c.id.in_(ids_of(Kind.FEEDBACK))))
    its_audits = select(audits.c.id).filter_by(name=name)
    connection.execute(
        delete(draws).where(draws.c.id.in_(ids_of(Kind.AUDIT_ROWS)), draws.c.audit_id.in_(its_audits))
    )
    asked = [copy.key for copy in copies if copy.kind is Kind.LABELLING_ANSWERS]
    connection.execute(delete(answers).where(answers.c.id.in_(asked)))
    # The row stays. Without it, the follow would at once read the text from the app's table again.
    for follow_id in {copy.key for copy in copies if copy.kind is Kind.FOLLOWED_ROWS}:
        its_rows = followed.c.follow_id == follow_id, followed.c.external_id.in_(ids_of(Kind.FOLLOWED_ROWS))
        connection.execute(update(followed).where(*its_rows).values(text=None))
        job_contents.rewrite(connection, follows.c.last_error, follows.c.id == follow_id, redactor.sentence)
    return events
