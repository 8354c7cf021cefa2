"""Claim events, record each attempt, and keep the outbox small."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Double, bindparam, delete, func, select, update

from kanjo_contracts.errors import NotFoundError
from kanjo_contracts.strings import clipped, storable
from kanjo_contracts.webhooks import Webhook
from kanjo_schema.clock import now
from kanjo_schema.store import bulk
from kanjo_schema.store.database import Database
from kanjo_schema.tables.webhooks import deliveries, endpoints

KEPT_SECONDS = 7 * 86_400.0
_ROWS_AT_ONCE = 5_000

_IS_PENDING = deliveries.c.finished_at.is_(None)
_IS_FINISHED = deliveries.c.finished_at.is_not(None)
_IS_GIVEN_UP = _IS_FINISHED & (deliveries.c.state == "failed")
_DUE = (
    select(deliveries.c.id)
    # As a subquery the present is one value, which PostgreSQL can look up in the index.
    .where(_IS_PENDING, deliveries.c.next_attempt_at <= select(now()).scalar_subquery())
    .where(deliveries.c.endpoint == bindparam("endpoint"))
    .order_by(deliveries.c.next_attempt_at, deliveries.c.id)
)
_HELD = update(deliveries).where(
    deliveries.c.id == bindparam("row"), deliveries.c.attempts == bindparam("attempt"), _IS_PENDING
)
_POSTPONE = _HELD.values(next_attempt_at=now(bindparam("pause", type_=Double)))
_FINISH = _HELD.values(next_attempt_at=None, finished_at=now())


class Delivery(NamedTuple):
    """An event in one worker's hands. `attempts` counts this one, and fences off an earlier holder."""

    id: int
    attempts: int
    webhook_id: str
    job_id: int
    body: str


class Outcome(NamedTuple):
    delivery: Delivery
    error: str | None = None
    pause: float | None = None
    """After an error, the seconds until the next attempt. With none, the event is given up."""


def claim(database: Database, endpoint: str, count: int, seconds: float) -> list[Delivery]:
    """Take due events, which no other worker gets for so many seconds."""
    due, wanted = _DUE.limit(count), {"endpoint": endpoint}
    with database.read() as connection:
        if not connection.scalars(due, wanted).all():
            return []
    with database.write() as connection:
        ids = connection.scalars(due.with_for_update(skip_locked=True), wanted).all()
        taking = update(deliveries).where(bulk.among(deliveries.c.id, ids))
        taking = taking.values(attempts=deliveries.c.attempts + 1, next_attempt_at=now(seconds))
        taken = connection.execute(taking.returning(*deliveries.c[Delivery._fields]))
        return sorted(Delivery(*row) for row in taken)


def record(database: Database, outcomes: Iterable[Outcome]) -> None:
    with database.write() as connection:
        for delivery, error, pause in outcomes:
            held = {"row": delivery.id, "attempt": delivery.attempts, "error": error}
            if pause is None:
                connection.execute(_FINISH, held | {"state": "failed" if error else "delivered"})
            else:
                connection.execute(_POSTPONE, held | {"pause": pause})


def prune(database: Database) -> None:
    """Delete old events and the endpoints that no worker lists any more. Give up events that nobody sent."""
    old = select(now(-KEPT_SECONDS)).scalar_subquery()
    finished = _IS_FINISHED, deliveries.c.state.in_(["delivered", "failed"]), deliveries.c.finished_at < old
    abandoned = _IS_PENDING, deliveries.c.next_attempt_at < old
    gone = endpoints.c.seen_at < old
    with database.read() as connection:
        to_delete, to_give_up = _some(connection, *finished), _some(connection, *abandoned)
        if not (to_delete or to_give_up or connection.scalars(select(endpoints.c.name).where(gone)).all()):
            return
    given_up = {"state": "failed", "error": "No worker sent it.", "next_attempt_at": None}
    with database.write() as connection:
        connection.execute(delete(deliveries).where(bulk.among(deliveries.c.id, to_delete), *finished))
        giving_up = update(deliveries).where(bulk.among(deliveries.c.id, to_give_up), *abandoned)
        connection.execute(giving_up.values(finished_at=now(), **given_up))
        connection.execute(delete(endpoints).where(gone))


def _some(connection: Connection, *where: ColumnElement[bool]) -> list[int]:
    return list(connection.scalars(select(deliveries.c.id).where(*where).limit(_ROWS_AT_ONCE)))


def retry(database: Database, name: str) -> int:
    """Make due at once every event of the endpoint whose last attempt failed. Returns how many."""
    undelivered = (_IS_PENDING & deliveries.c.error.is_not(None)) | _IS_GIVEN_UP
    afresh = {"state": "pending", "attempts": 0, "error": None, "finished_at": None, "next_attempt_at": now()}
    again = update(deliveries).where(deliveries.c.endpoint == _named(database, name), undelivered)
    with database.write() as connection:
        return connection.execute(again.values(afresh)).rowcount


def remove(database: Database, name: str) -> int:
    """Forget an endpoint, with the events that it has not had. Returns how many of those."""
    name = _named(database, name)
    with database.write() as connection:
        connection.execute(delete(endpoints).where(endpoints.c.name == name))
        undelivered = delete(deliveries).where(deliveries.c.endpoint == name, _IS_PENDING | _IS_GIVEN_UP)
        return connection.execute(undelivered).rowcount


def _named(database: Database, name: str) -> str:
    if name.lower() not in [each.name for each in every(database)]:
        which = f' "{storable(clipped(name))}"' if name.isidentifier() else " of that name"
        raise NotFoundError(f"There is no webhook{which}. `kanjo webhook list` shows them.")
    return name.lower()


def every(database: Database) -> list[Webhook]:
    """Each endpoint that a worker has listed, or that has undelivered events."""
    is_live = (endpoints.c.seen_at > now(-database.lease_seconds)).label("is_live")
    with database.read() as connection:
        listed = {row.name: row for row in connection.execute(select(endpoints, is_live))}
        pending = _tallies(connection, _IS_PENDING, func.min(deliveries.c.created_at))
        failed = _tallies(connection, _IS_GIVEN_UP, func.max(deliveries.c.finished_at))
        present = connection.scalar(select(now()))

        def described(name: str) -> Webhook:
            waiting, lost = pending.get(name, _Tally()), failed.get(name, _Tally())
            newest = select(deliveries.c.error).filter_by(id=max(waiting.last_error_id, lost.last_error_id))
            return Webhook(
                name=name,
                events=listed[name].events if name in listed else [],
                has_worker=name in listed and bool(listed[name].is_live),
                pending=waiting.events,
                oldest_wait_seconds=waiting.moment and (present - waiting.moment).total_seconds(),
                retrying=waiting.errors,
                failed=lost.events,
                last_failed_at=lost.moment,
                error=connection.scalar(newest),
            )

        return [described(name) for name in sorted({*listed, *pending, *failed})]


class _Tally(NamedTuple):
    events: int = 0
    errors: int = 0
    last_error_id: int = 0
    moment: Any = None


def _tallies(
    connection: Connection, which: ColumnElement[bool], moment: ColumnElement[Any]
) -> dict[str, _Tally]:
    last_error_id = func.coalesce(func.max(deliveries.c.id).filter(deliveries.c.error.is_not(None)), 0)
    query = select(deliveries.c.endpoint, func.count(), func.count(deliveries.c.error), last_error_id, moment)
    found = connection.execute(query.where(which).group_by(deliveries.c.endpoint))
    return {row[0]: _Tally(*row[1:]) for row in found}
