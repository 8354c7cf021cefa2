"""Delete what no other delete touches: a model name's feedback, audits and monitoring figures."""

from sqlalchemy import exists, select

from kanjo_contracts.errors import NotFoundError
from kanjo_contracts.names import check_name
from kanjo_schema.store import bulk, pacing
from kanjo_schema.store.admin import deletion, removal
from kanjo_schema.store.database import Database
from kanjo_schema.store.monitoring import served_rows
from kanjo_schema.tables.datasets import taught
from kanjo_schema.tables.monitoring import audits, feedback


def delete_old(database: Database, name: str, days: float) -> int:
    """Returns how many rows of feedback went. The model itself may be long gone."""
    check_name(name)
    until = deletion.ago(database, "label", days)
    old = removal.old_feedback(name, until)
    with database.read() as connection:
        counts = [deletion.count(connection, table, which) for table, which in old.items()]
        if not (days or any(counts) or served_rows.versions_of(connection, name)):
            raise NotFoundError(f'There is no feedback for a model "{name}". Check the name.')
        (digests,) = bulk.columns(connection, select(feedback.c.digest).where(old[feedback]))
    # To delete feedback is not to withdraw it, so the rows that it taught keep their labels for good.
    # That is settled first, or a retraining could find the feedback hidden and take the labels back.
    for some in bulk.chunks(digests):
        its_taught = (taught.c.name == name) & taught.c.digest.in_(some)
        pacing.run(database, pacing.emptying(database, taught, its_taught))
    deletion.carry_out(database, removal.Kind.FEEDBACK, name=name, until=until)
    return counts[0]


def has_outlived_its_model(database: Database, name: str) -> bool:
    """Whether a name that has no version left still has feedback or audits."""
    with database.read() as connection:
        kept = exists().where(feedback.c.name == name) | exists().where(audits.c.name == name)
        return not served_rows.versions_of(connection, name) and bool(connection.scalar(select(kept)))
