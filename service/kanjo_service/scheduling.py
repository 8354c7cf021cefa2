"""Add schedules, submit their jobs as they fall due, and say which of them are in trouble."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from sqlalchemy import Connection

from kanjo_contracts.errors import ConflictError, DatabaseError, InputError, KanjoError
from kanjo_contracts.jobs import parse_spec
from kanjo_contracts.schedules import Interval, NewSchedule, Schedule, first_start
from kanjo_contracts.states import ACTIVE
from kanjo_contracts.strings import storable
from kanjo_schema.store import references
from kanjo_schema.store.database import Database
from kanjo_schema.store.queue import jobs, schedules
from kanjo_schema.store.queue.jobs import Events
from kanjo_service import resolving
from kanjo_service.submitting import Publish


def add(database: Database, new: NewSchedule) -> Schedule:
    """A spec that could not be submitted just now is refused. To add the same again changes nothing."""
    interval, parsed = Interval.parse(new.every), parse_spec(new.spec)
    if parsed.idempotency_key:
        raise InputError("With an idempotency_key, a scheduled job could run only once. Leave it out.")
    spec = parsed.model_dump(mode="json", exclude_unset=True)
    with database.write() as connection:
        _job_columns(connection, spec)
        now = schedules.present(connection)
        starting = first_start(new.starting, now)
        first_run = starting if starting >= now else interval.next_start(starting, now)
        fields = {
            "spec": spec,
            "every": str(interval),
            "starting": starting.isoformat(" "),
            "created_at": now,
        }
        schedules.add_unless_taken(connection, new.name, first_run, **fields)
        stored = schedules.get(connection, new.name)
    asked = spec, str(interval), first_start(new.starting, stored.created_at).isoformat(" ")
    if (stored.spec, stored.every, stored.starting) != asked:
        raise ConflictError(f'Another schedule is called "{new.name}". Remove it, or choose another name.')
    return stored


def run_due(database: Database, publish: Publish) -> None:
    """Submit one job for each schedule that is due. One that cannot is tried again in its next period."""
    for name in schedules.due(database):
        try:
            with database.write() as connection:
                events = _run(connection, name)
        except DatabaseError:
            raise
        except Exception as error:
            reason = str(error) if isinstance(error, KanjoError) else f"{type(error).__name__}: {error}"
            with database.write() as connection:
                if schedules.take_period(connection, name):
                    schedules.note_run(connection, name, storable(reason.partition("\n")[0][:2000]))
        else:
            publish(events)


def _run(connection: Connection, name: str) -> Events:
    schedule = schedules.take_period(connection, name)
    if schedule is None:
        return Events()
    if schedule.job_state in ACTIVE:
        schedules.note_skip(connection, name)
        return Events()
    schedules.note_run(connection, name)
    return Events(jobs.add(connection, _job_columns(connection, schedule.spec) | {"schedule": name}))


def _job_columns(connection: Connection, spec: dict[str, Any]) -> dict[str, Any]:
    return resolving.columns(connection, parse_spec(spec), partial(references.find_model, connection))


def problems(database: Database, *, a_worker_is_alive: bool) -> Iterator[str]:
    waiting = [] if a_worker_is_alive else schedules.due(database)
    for schedule in schedules.every(database):
        name, job = f'The schedule "{schedule.name}"', f"job {schedule.job_id}"
        if schedule.name in waiting:
            yield f"{name} is due, and waits for `kanjo serve` or `kanjo worker`."
        elif schedule.job_state in ACTIVE and not a_worker_is_alive:
            yield f"{name} has {job} unfinished, which waits for `kanjo serve` or `kanjo worker`."
        elif schedule.error and not schedule.paused:
            yield f"{name} {f'failed in {job}' if schedule.job_id else 'could not run'}: {schedule.error}"
        elif schedule.skipped and schedule.job_state in ACTIVE and not schedule.paused:
            yield f"{name} skips its runs while {job} is {schedule.job_state}. Wait for it or cancel it."
