"""Do long work in short transactions, with pauses in which SQLite's other writers get the lock.

Such work is written as an iterator that yields after each of its transactions.
"""

import time
from collections.abc import Iterable, Iterator

from sqlalchemy import ColumnElement, Table, delete, exists, select, tuple_

from kanjo_schema.store.database import Database

_BUSY_SECONDS = 0.04
_LONGEST_POLL_SECONDS = 0.1


def run(database: Database, transactions: Iterable[None], seconds: float = float("inf")) -> None:
    deadline = time.monotonic() + seconds
    for _ in paced(database, transactions):
        if time.monotonic() > deadline:
            return


def paced(database: Database, transactions: Iterable[None]) -> Iterator[None]:
    """Leave SQLite's lock free for a third of the time, since its waiting writers only poll for it."""
    started = time.monotonic()
    for _ in transactions:
        if database.sqlite and (busy := time.monotonic() - started) > _BUSY_SECONDS:
            time.sleep(min(busy / 2, _LONGEST_POLL_SECONDS))
            started = time.monotonic()
        yield


def batch_of(table: Table, *where: ColumnElement[bool], rows: int | None = None) -> ColumnElement[bool]:
    """As many of the matching rows of a table as one short transaction can delete."""
    some = select(*table.primary_key).where(*where).limit(rows or table.info["batch"])
    return tuple_(*table.primary_key).in_(some)


def let_others_write(database: Database) -> None:
    """SQLite's waiting writers poll for the lock, and would never find it free without a pause."""
    time.sleep(0.01 if database.sqlite else 0)


def emptying(
    database: Database, table: Table, which: ColumnElement[bool], rows: int | None = None
) -> Iterator[None]:
    """Delete the matching rows, yielding after each transaction."""
    while True:
        if not database.scalar(select(exists().where(which))):
            return
        with database.write() as connection:
            connection.execute(delete(table).where(batch_of(table, which, rows=rows)))
        yield
