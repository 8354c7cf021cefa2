"""Write and read what jobs produce."""

from collections.abc import Callable, Sequence
from typing import Any

from sqlalchemy import Connection, Table, bindparam, delete, select

from kanjo_schema.store import bulk, leftovers, parts
from kanjo_schema.store.database import Database
from kanjo_schema.store.parts import Claim
from kanjo_schema.tables.results import predictions

_PAGE = (
    select(*predictions.c["position", "external_id", "label", "probability", "probabilities", "actual"])
    .where(predictions.c.job_id == bindparam("job"), predictions.c.position >= bindparam("start"))
    .order_by(predictions.c.position)
    .limit(bindparam("count"))
    .offset(bindparam("skip"))
)


def adding(
    claim: Claim, table: Table, names: Sequence[str], rows: Sequence[tuple[Any, ...]]
) -> Callable[[Connection], None]:
    """A write of result rows under this claim, to be made in a transaction that holds the part."""
    owner = (claim.job_id, claim.number)
    owned = [owner + row for row in rows]
    return lambda connection: bulk.load(connection, table, ("job_id", "part", *names), owned)


def clear(database: Database, claim: Claim) -> None:
    """Remove what earlier attempts at this part wrote."""
    for table in leftovers.tables_of("job"):
        mine = table.c.job_id == claim.job_id, table.c.part == claim.number
        batch = leftovers.batch_of(table, *mine)
        full = True
        while full:
            with database.write() as connection:
                parts.renew(database, connection, claim)
                full = connection.execute(delete(table).where(batch)).rowcount == table.info["batch"]


def page(database: Database, job_id: int, start: int, count: int, skip: int = 0) -> Sequence[Sequence[Any]]:
    """Predictions from a position on: position, external_id, label, probability, probabilities, actual."""
    with database.read() as connection:
        return connection.execute(_PAGE, {"job": job_id, "start": start, "count": count, "skip": skip}).all()
