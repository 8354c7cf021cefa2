"""Delete what no other delete touches: a model name's feedback, audits and monitoring figures."""

from sqlalchemy import delete

from kanjo_contracts.errors import NotFoundError
from kanjo_contracts.names import check_name
from kanjo_schema.clock import now
from kanjo_schema.store.admin.deletion import check_age
from kanjo_schema.store.database import Database
from kanjo_schema.store.monitoring import served_rows
from kanjo_schema.tables.monitoring import audits, feedback, figures


def delete_old(database: Database, name: str, days: float) -> int:
    """Returns how many rows of feedback went. The model itself may be long gone."""
    check_name(name)
    check_age("label", days)
    with database.write() as connection:
        counts = [
            connection.execute(
                delete(made_at.table).filter_by(name=name).where(made_at <= now(-days * 86_400.0))
            ).rowcount
            for made_at in (feedback.c.given_at, audits.c.created_at, figures.c.created_at)
        ]
        if not (days or any(counts) or served_rows.versions_of(connection, name)):
            raise NotFoundError(f'There is no feedback for a model "{name}". Check the name.')
    return counts[0]
