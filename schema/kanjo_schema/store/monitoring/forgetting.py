"""Delete what no other delete touches: a model name's feedback, audits and monitoring figures."""

from sqlalchemy import delete, exists, select

from kanjo_contracts.errors import NotFoundError
from kanjo_contracts.names import check_name
from kanjo_schema.clock import now
from kanjo_schema.store.admin.deletion import check_age
from kanjo_schema.store.database import Database
from kanjo_schema.store.monitoring import served_rows
from kanjo_schema.tables.datasets import taught
from kanjo_schema.tables.monitoring import audits, feedback, figures


def delete_old(database: Database, name: str, days: float) -> int:
    """Returns how many rows of feedback went. The model itself may be long gone."""
    check_name(name)
    check_age("label", days)
    with database.write() as connection:
        until = connection.scalar(select(now(-days * 86_400.0)))
        # To delete feedback is not to withdraw it, so the rows that it taught keep their labels for good.
        old = select(feedback.c.digest).filter_by(name=name).where(feedback.c.given_at <= until)
        connection.execute(delete(taught).filter_by(name=name).where(taught.c.digest.in_(old)))
        counts = [
            connection.execute(delete(made_at.table).filter_by(name=name).where(made_at <= until)).rowcount
            for made_at in (feedback.c.given_at, audits.c.created_at, figures.c.created_at)
        ]
        if not (days or any(counts) or served_rows.versions_of(connection, name)):
            raise NotFoundError(f'There is no feedback for a model "{name}". Check the name.')
    return counts[0]


def has_outlived_its_model(database: Database, name: str) -> bool:
    """Whether a name that has no version left still has feedback or audits."""
    with database.read() as connection:
        kept = exists().where(feedback.c.name == name) | exists().where(audits.c.name == name)
        return not served_rows.versions_of(connection, name) and bool(connection.scalar(select(kept)))
