"""The database's half of its pairing with a Redis: a count of heartbeats, and where the database lies."""

from pathlib import Path

from sqlalchemy import case, select, text

from kanjo_schema.store.bulk import upsert
from kanjo_schema.store.database import Database
from kanjo_schema.tables.service import pairings

_OBJECT_IDS = text(
    f"SELECT oid, CAST(to_regclass('{pairings.name}') AS oid) "
    "FROM pg_database WHERE datname = current_database()"
)


def heartbeats(database: Database, pairing_id: str) -> int:
    """0 for a pairing that this database has never had."""
    return database.scalar(select(pairings.c.heartbeats).where(pairings.c.id == pairing_id)) or 0


def count_heartbeat(database: Database, pairing_id: str, at_least: int) -> int:
    """Returns the new count. `at_least` makes up for those that a failover or a restore has lost."""
    count = case((pairings.c.heartbeats < at_least, at_least), else_=pairings.c.heartbeats + 1)
    with database.write() as connection:
        row = upsert(connection, pairings).values(id=pairing_id, heartbeats=at_least)
        counted = row.on_conflict_do_update(index_elements=["id"], set_={"heartbeats": count})
        total: int = connection.execute(counted.returning(pairings.c.heartbeats)).scalar_one()
    return total


def place(database: Database) -> str:
    """The database's address, and the numbers of its file or its tables, which a restore gives out anew."""
    url = database.url
    if database.sqlite:
        numbers: tuple[int, ...] = (Path(url.database or "").stat().st_ino,)
    else:
        with database.read() as connection:
            numbers = tuple(connection.execute(_OBJECT_IDS).one())
    host, port = url.query.get("host", url.host), url.query.get("port", url.port or 5432)
    return " ".join(map(str, (host, port, url.database, *numbers)))
