"""Browser sessions that were signed out before their time. Every server on the database refuses them."""

from sqlalchemy import delete, exists, select

from kanjo_schema.clock import now
from kanjo_schema.store.bulk import upsert
from kanjo_schema.store.database import Database
from kanjo_schema.tables.service import ended_sessions


def end(database: Database, session_id: str, seconds_left: float) -> None:
    with database.write() as connection:
        connection.execute(delete(ended_sessions).where(ended_sessions.c.until < now()))
        row = upsert(connection, ended_sessions).values(id=session_id, until=now(seconds_left))
        connection.execute(row.on_conflict_do_nothing())


def has_ended(database: Database, session_id: str) -> bool:
    return bool(database.scalar(select(exists().where(ended_sessions.c.id == session_id))))
