"""Schedules. Whoever locks one that is due runs it, and moves its time on, in one transaction."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, delete, select, update

from kanjo_contracts.errors import NotFoundError
from kanjo_contracts.schedules import Schedule
from kanjo_contracts.states import State
from kanjo_schema.clock import now
from kanjo_schema.store import bulk
from kanjo_schema.store.database import Database
from kanjo_schema.store.views import view_of
from kanjo_schema.tables.schedules import schedules

_VIEW = view_of("schedules", Schedule, schedules)
_DUE = select(schedules.c.name).where(schedules.c.next_run_at <= now()).order_by(schedules.c.next_run_at)


def present(connection: Connection) -> datetime:
    """The time on the database's clock, in whole seconds."""
    return connection.execute(select(now())).scalar_one().replace(microsecond=0)


def add_unless_taken(connection: Connection, name: str, next_run_at: datetime, **values: Any) -> None:
    row = bulk.upsert(connection, schedules).values(
        name=name, next_run_at=next_run_at.astimezone(UTC), **values
    )
    connection.execute(row.on_conflict_do_nothing())


def get(connection: Connection, name: str) -> Schedule:
    if row := connection.execute(select(_VIEW).filter_by(name=name)).first():
        return _record(row._asdict())
    raise NotFoundError(f'There is no schedule "{name}". `kanjo schedule list` shows them.')


def every(database: Database) -> list[Schedule]:
    return [_record(row._asdict()) for row in database.rows(select(_VIEW).order_by(_VIEW.c.name))]


def due(database: Database) -> list[str]:
    with database.read() as connection:
        return list(connection.scalars(_DUE))


def take_period(connection: Connection, name: str) -> Schedule | None:
    """Move a due schedule on to its next period. Of the workers that try at once, one is given it."""
    if not connection.scalar(_DUE.filter_by(name=name).with_for_update(skip_locked=True)):
        return None
    schedule = get(connection, name)
    _update(connection, name, next_run_at=schedule.next_start(present(connection)).astimezone(UTC))
    return schedule


def note_run(connection: Connection, name: str, error: str | None = None) -> None:
    """Call it before the job is added: the view looks for jobs from this moment on."""
    _update(connection, name, last_run_at=now(), error=error, skipped=0)


def note_skip(connection: Connection, name: str) -> None:
    _update(connection, name, skipped=schedules.c.skipped + 1)


def set_paused(database: Database, name: str, *, paused: bool) -> Schedule:
    """A schedule resumes with its next period, and does not make up for the pause."""
    with database.write() as connection:
        schedule = get(connection, name)
        if paused != schedule.paused:
            resumed = schedule.next_start(present(connection)).astimezone(UTC)
            _update(connection, name, next_run_at=None if paused else resumed)
        return get(connection, name)


def remove(database: Database, name: str) -> Schedule:
    with database.write() as connection:
        schedule = get(connection, name)
        connection.execute(delete(schedules).filter_by(name=name))
    return schedule


def _update(connection: Connection, name: str, **values: Any) -> None:
    connection.execute(update(schedules).filter_by(name=name).values(**values))


def _record(values: dict[str, Any]) -> Schedule:
    state = values.pop("job_state")
    return Schedule(paused=bool(values.pop("paused")), job_state=state and State(state), **values)
