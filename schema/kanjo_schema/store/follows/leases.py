"""One worker has a follow at a time. Each of its writes checks the claim, so a stale one changes nothing."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, or_, select, update

from kanjo_contracts.follows import Follow
from kanjo_schema.clock import now
from kanjo_schema.store.database import Database
from kanjo_schema.store.follows import declared
from kanjo_schema.store.queue import recovery
from kanjo_schema.tables.follows import follows

_IS_FREE = ~follows.c.paused & or_(follows.c.lease_until.is_(None), follows.c.lease_until < now())


class LostError(Exception):
    """The follow has been changed, removed, or taken over by another worker."""


class Claim(NamedTuple):
    follow: Follow
    number: int

    @property
    def holds(self) -> ColumnElement[bool]:
        return (follows.c.id == self.follow.id) & (follows.c.claims == self.number)


def survey(
    database: Database, sources: Collection[str]
) -> tuple[set[tuple[int, int]], list[tuple[int, Any]]]:
    """Every follow's id and claim number, and the id and last worker of these sources' free follows."""
    with database.read() as connection:
        rows = connection.execute(
            select(*follows.c["id", "claims", "worker", "spec"], _IS_FREE.label("free"))
        )
        found = rows.all()
    free = [(row.id, row.worker) for row in found if row.free and row.spec["source"] in sources]
    return {(row.id, row.claims) for row in found}, free


def claim(database: Database, follow_id: int, worker: str, silent_worker: str | None) -> Claim | None:
    if silent_worker:
        recovery.disconnect(database, silent_worker)
    this = follows.c.id == follow_id
    with database.write() as connection:
        if not connection.scalar(
            select(follows.c.id).where(this, _IS_FREE).with_for_update(skip_locked=True)
        ):
            return None
        taken = update(follows).where(this).returning(follows.c.claims)
        lease = {"worker": worker, "lease_until": now(database.lease_seconds)}
        number = connection.execute(taken.values(claims=follows.c.claims + 1, **lease)).scalar_one()
        return Claim(declared.every(connection, this)[0], number)


@contextmanager
def fenced(database: Database, claim: Claim) -> Iterator[Connection]:
    """A transaction that raises LostError unless the claim holds, and holds off takeovers until it ends."""
    with database.write() as connection:
        held = select(follows.c.id).where(claim.holds).with_for_update(read=True, key_share=True)
        if not connection.scalar(held):
            raise LostError
        yield connection


def renew(database: Database, claim: Claim, error: str | None) -> None:
    _set(database, claim, lease_until=now(database.lease_seconds), **_failure(error))


def end_pass(database: Database, claim: Claim) -> None:
    _set(database, claim, passed_at=now(), relabelling=False)


def release(database: Database, claim: Claim, error: str | None = None, rest: float = 0) -> None:
    """Let any worker take the follow, after a rest of so many seconds."""
    _set(database, claim, claims=follows.c.claims + 1, worker=None, lease_until=now(rest), **_failure(error))


def _failure(error: str | None) -> dict[str, Any]:
    return {"failing": True, "last_error": error, "last_error_at": now()} if error else {"failing": False}


def _set(database: Database, claim: Claim, **values: Any) -> None:
    with database.write() as connection:
        if not connection.execute(update(follows).where(claim.holds).values(**values)).rowcount:
            raise LostError
