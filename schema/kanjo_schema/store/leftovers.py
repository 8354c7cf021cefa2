"""Purge the bulk rows of what was deleted or never published, a short transaction at a time."""

import time
from collections.abc import Iterable, Iterator
from itertools import compress

from sqlalchemy import ColumnElement, Connection, Table, delete, exists, select, tuple_

from kanjo_schema.store import bulk
from kanjo_schema.store.database import Database
from kanjo_schema.tables import metadata
from kanjo_schema.tables.service import leftovers

_OWNERS_AT_ONCE = 2_000
_BUSY_SECONDS = 0.04
_LONGEST_POLL_SECONDS = 0.1


def tables_of(owner: str) -> list[Table]:
    """The bulk tables of a "dataset", a "model", a "job" or a "follow"."""
    return [table for table in metadata.tables.values() if table.info.get("owner") == owner]


def mark(connection: Connection, owner: str, ids: Iterable[int]) -> None:
    """Note that these datasets, models, jobs or follows are gone, so that their bulk rows get purged."""
    # Binding each id would take longer than deleting its job.
    if rows := ", ".join([f"('{owner}', {owner_id:d})" for owner_id in ids]):
        connection.exec_driver_sql(
            f"INSERT INTO leftovers (owner, owner_id) VALUES {rows} ON CONFLICT DO NOTHING"
        )


def purge(database: Database, seconds: float = float("inf")) -> None:
    """Delete marked rows until none are left or the time is up."""
    run(database, purging(database), seconds)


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
        with database.read() as connection:
            if not connection.scalar(select(exists().where(which))):
                return
        with database.write() as connection:
            connection.execute(delete(table).where(batch_of(table, which, rows=rows)))
        yield


def purging(database: Database) -> Iterator[None]:
    """Delete the bulk rows of all that is marked, yielding after each transaction."""
    while marked := _first_marked(database):
        owner, ids = marked
        these = leftovers.c.owner == owner, leftovers.c.owner_id.between(ids[0], ids[-1])
        # Each statement reads the marks again: after a restore, the same ids may be in use.
        still_marked = select(leftovers.c.owner_id).where(*these)
        for table in _tables_with_rows(database, owner, ids[0], ids[-1]):
            yield from emptying(database, table, table.c[f"{owner}_id"].in_(still_marked))
        with database.write() as connection:
            # An id that was marked meanwhile keeps its mark, since some tables were passed over for it.
            connection.execute(delete(leftovers).where(*these, bulk.among(leftovers.c.owner_id, ids)))
        yield


def _first_marked(database: Database) -> tuple[str, list[int]] | None:
    """One kind of owner, and the lowest of its marked ids in ascending order."""
    first = select(leftovers).order_by(*leftovers.c).limit(_OWNERS_AT_ONCE)
    with database.read() as connection:
        owners, ids = bulk.columns(connection, first)
    return (owners[0], ids[: owners.count(owners[0])]) if owners else None


def _tables_with_rows(database: Database, owner: str, lowest: int, highest: int) -> list[Table]:
    """Most jobs write to few tables. One look at a range of ids saves looking up each id in the others."""
    tables = tables_of(owner)
    in_range = (exists().where(table.c[f"{owner}_id"].between(lowest, highest)) for table in tables)
    with database.read() as connection:
        return list(compress(tables, connection.execute(select(*in_range)).one()))
