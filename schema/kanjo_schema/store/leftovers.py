"""Purge the bulk rows of what was deleted or never published, a short transaction at a time."""

from collections.abc import Iterable, Iterator
from itertools import compress

from sqlalchemy import Connection, Table, delete, exists, select

from kanjo_schema.store import bulk, pacing
from kanjo_schema.store.database import Database
from kanjo_schema.tables import metadata
from kanjo_schema.tables.service import leftovers

_OWNERS_AT_ONCE = 2_000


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
    pacing.run(database, purging(database), seconds)


def purging(database: Database) -> Iterator[None]:
    """Delete the bulk rows of all that is marked, yielding after each transaction."""
    while marked := _first_marked(database):
        owner, ids = marked
        these = leftovers.c.owner == owner, leftovers.c.owner_id.between(ids[0], ids[-1])
        # Each statement reads the marks again: after a restore, the same ids may be in use.
        still_marked = select(leftovers.c.owner_id).where(*these)
        for table in _tables_with_rows(database, owner, ids[0], ids[-1]):
            yield from pacing.emptying(database, table, table.c[f"{owner}_id"].in_(still_marked))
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
