"""Datasets and models are written as hidden drafts, in short transactions, and then published in one step."""

import os
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

from sqlalchemy import ColumnElement, Connection, Table, case, delete, exists, insert, select, update

from kanjo_contracts.errors import ConflictError, DatabaseError
from kanjo_schema.clock import now
from kanjo_schema.store import bulk, leftovers
from kanjo_schema.store.database import Database
from kanjo_schema.tables.datasets import datasets
from kanjo_schema.tables.jobs import jobs
from kanjo_schema.tables.models import models
from kanjo_schema.tables.service import versions

TABLES = {"dataset": datasets, "model": models}

# Nobody waits for a dead writer's draft, so its lease can be generous.
_LEASE_MULTIPLE = 15


@dataclass(slots=True)
class Draft:
    database: Database
    owner: str
    id: int
    uid: str
    name: str
    values: dict[str, Any] = field(default_factory=dict)
    """Columns that are known only once the rows are written, and are set at publication."""
    complete: Callable[["Draft", Connection, int], None] | None = None
    """Makes the writes that depend on earlier versions, given the new number and while the name is locked."""

    @contextmanager
    def write(self) -> Iterator[Connection]:
        with self.database.write(hidden=True) as connection:
            self._update(connection, lease_until=_lease(self.database))
            yield connection

    def load(self, table: Table, names: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
        """Write bulk rows, whose first column is the draft's id."""
        for batch in bulk.chunks(rows, table.info["batch"]):
            with self.write() as connection:
                bulk.load(connection, table, (f"{self.owner}_id", *names), batch)

    def keep_for(self, job_id: int) -> None:
        """Let the later parts of a job read the draft and publish it. It lasts for as long as the job."""
        with self.database.write() as connection:
            self._update(connection, **self.values | {"job_id": job_id})

    def publish(self, connection: Connection) -> int:
        """Give the draft the next version of its name, which makes it visible."""
        first = bulk.upsert(connection, versions).values(owner=self.owner, name=self.name, last=1)
        count = first.on_conflict_do_update(
            index_elements=["owner", "name"], set_={"last": versions.c.last + 1}
        )
        version: int = connection.execute(count.returning(versions.c.last)).scalar_one()
        if self.complete:
            self.complete(self, connection, version)
        self._update(connection, version=version, lease_until=None, created_at=now(), **self.values)
        return version

    def commit(self) -> int:
        """Publish in a transaction of its own."""
        with self.database.write() as connection:
            return self.publish(connection)

    def _update(self, connection: Connection, **values: Any) -> None:
        table = TABLES[self.owner]
        mine = update(table).where(table.c.id == self.id, table.c.uid == self.uid, table.c.version.is_(None))
        if not connection.execute(mine.values(**values)).rowcount:
            raise ConflictError(f'Storing "{self.name}" stalled for so long that it was given up. Try again.')


@contextmanager
def drafting(database: Database, owner: str, name: str, **values: Any) -> Iterator[Draft]:
    """Begin a draft. An error discards it; if its writer dies, the sweeper does."""
    table, uid = TABLES[owner], uuid4().hex
    with database.write() as connection:
        row = insert(table).values(
            uid=uid, name=name, created_at=now(), lease_until=_lease(database), **values
        )
        draft = Draft(database, owner, connection.execute(row.returning(table.c.id)).scalar_one(), uid, name)
    finished, writer = threading.Event(), os.getpid()
    renewing = threading.Thread(target=_renew, args=(draft, finished), daemon=True)
    renewing.start()
    try:
        yield draft
    except BaseException:
        # A child forked from within a user's iterator exits through here, while its parent writes on.
        if os.getpid() == writer:
            with suppress(DatabaseError):
                _discard(database, owner, (table.c.id == draft.id) & (table.c.uid == uid))
                leftovers.purge(database, seconds=1)
        raise
    finally:
        finished.set()
        # If it were waiting for the GIL when uWSGI forks, the child would wait for it for ever.
        renewing.join(timeout=1)


def lock_name(connection: Connection, owner: str, name: str) -> None:
    """Wait for whoever is publishing under this name, and hold off the next."""
    connection.execute(select(versions.c.last).filter_by(owner=owner, name=name).with_for_update())


def discard_abandoned(database: Database) -> None:
    """A job's draft is abandoned when the job ends, and any other when its lease runs out."""
    for owner, table in TABLES.items():
        its_job_goes_on = exists().where(jobs.c.id == table.c.job_id, jobs.c.finished_at.is_(None))
        abandoned = case((table.c.job_id.is_(None), table.c.lease_until < now()), else_=~its_job_goes_on)
        expired = select(table.c.id).where(table.c.lease_until.is_not(None), abandoned)
        found = database.scalar(expired.limit(1))
        if found:
            # A writer that was suspended in mid-COPY keeps its row locked for as long as it lives.
            _discard(database, owner, table.c.id.in_(expired.with_for_update(skip_locked=True)))


def _discard(database: Database, owner: str, which: ColumnElement[bool]) -> None:
    table = TABLES[owner]
    with database.write() as connection:
        gone = delete(table).where(which, table.c.version.is_(None)).returning(table.c.id)
        leftovers.mark(connection, owner, connection.scalars(gone).all())


def _renew(draft: Draft, finished: threading.Event) -> None:
    """Keep the lease while the writer waits, as it does on a user's slow iterator."""
    while not finished.wait(draft.database.lease_seconds):
        with suppress(DatabaseError, ConflictError), draft.write():
            pass


def _lease(database: Database) -> ColumnElement[Any]:
    return now(database.lease_seconds * _LEASE_MULTIPLE)
