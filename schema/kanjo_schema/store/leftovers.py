"""Purge the bulk rows of what was deleted or never published, a short transaction at a time."""

import time
from collections.abc import Iterable, Iterator, Sequence

from sqlalchemy import ColumnElement, Connection, Table, delete, exists, select, tuple_

from kanjo_schema.store.bulk import among, upsert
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
    if rows := [{"owner": owner, "owner_id": owner_id} for owner_id in ids]:
        connection.execute(upsert(connection, leftovers).on_conflict_do_nothing(), rows)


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
    while marked := _marked(database):
        owner = marked[0][0]
        ids = [owner_id for kind, owner_id in marked if kind == owner]
        these = leftovers.c.owner == owner, leftovers.c.owner_id.between(ids[0], ids[-1])
        # Each statement reads the marks again: after a restore, the same ids may be in use.
        still_marked = select(leftovers.c.owner_id).where(*these)
        for table in tables_of(owner):
            yield from emptying(database, table, table.c[f"{owner}_id"].in_(still_marked))
        with database.write() as connection:
            # One that was marked in between may still have rows in the tables that came first.
            connection.execute(delete(leftovers).where(*these, among(leftovers.c.owner_id, ids)))
        yield


def _marked(database: Database) -> Sequence[tuple[str, int]]:
    with database.read() as connection:
        return [
            (owner, owner_id)
            for owner, owner_id in connection.execute(
                select(leftovers).order_by(*leftovers.c).limit(_OWNERS_AT_ONCE)
            )
        ]
