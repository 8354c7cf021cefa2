"""Purge the bulk rows of what was deleted or never published, a short transaction at a time."""

import time
from collections.abc import Iterable, Iterator, Sequence

from sqlalchemy import ColumnElement, Connection, Table, delete, exists, select, tuple_

from kanjo_schema.store.bulk import upsert
from kanjo_schema.store.database import Database
from kanjo_schema.tables import metadata
from kanjo_schema.tables.service import leftovers

_OWNERS_AT_ONCE = 500


def tables_of(owner: str) -> list[Table]:
    """The bulk tables of a "dataset", a "model", a "job" or a "follow"."""
    return [table for table in metadata.tables.values() if table.info.get("owner") == owner]


def mark(connection: Connection, owner: str, ids: Iterable[int]) -> None:
    if rows := [{"owner": owner, "owner_id": owner_id} for owner_id in ids]:
        connection.execute(upsert(connection, leftovers).on_conflict_do_nothing(), rows)


def purge(database: Database, seconds: float = float("inf")) -> None:
    """Delete marked rows until none are left or the time is up."""
    deadline = time.monotonic() + seconds
    for _ in _purging(database):
        if time.monotonic() > deadline:
            return


def batch_of(table: Table, *where: ColumnElement[bool]) -> ColumnElement[bool]:
    """As many of the matching rows of a bulk table as one short transaction can delete."""
    return tuple_(*table.primary_key).in_(select(*table.primary_key).where(*where).limit(table.info["batch"]))


def let_others_write(database: Database) -> None:
    """SQLite's waiting writers poll for the lock, and would never find it free without a pause."""
    time.sleep(0.01 if database.sqlite else 0)


def _emptying(database: Database, table: Table, which: ColumnElement[bool]) -> Iterator[None]:
    while True:
        with database.read() as connection:
            if not connection.scalar(select(exists().where(which))):
                return
        with database.write() as connection:
            connection.execute(delete(table).where(batch_of(table, which)))
        let_others_write(database)
        yield


def _purging(database: Database) -> Iterator[None]:
    while marked := _marked(database):
        owner = marked[0][0]
        ids = [owner_id for kind, owner_id in marked if kind == owner]
        these = leftovers.c.owner == owner, leftovers.c.owner_id.in_(ids)
        # Each statement reads the marks again: after a restore, the same ids may be in use.
        still_marked = select(leftovers.c.owner_id).where(*these)
        for table in tables_of(owner):
            yield from _emptying(database, table, table.c[f"{owner}_id"].in_(still_marked))
        with database.write() as connection:
            connection.execute(delete(leftovers).where(*these))
        yield


def _marked(database: Database) -> Sequence[tuple[str, int]]:
    with database.read() as connection:
        return [
            (owner, owner_id)
            for owner, owner_id in connection.execute(select(leftovers).limit(_OWNERS_AT_ONCE))
        ]
