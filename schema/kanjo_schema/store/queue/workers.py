"""Which workers are alive."""

import secrets
import socket
from collections.abc import Sequence

from sqlalchemy import Connection, delete, select

from kanjo_contracts.records import Worker
from kanjo_schema.clock import now
from kanjo_schema.store.bulk import upsert
from kanjo_schema.store.database import Database
from kanjo_schema.tables.service import workers


def is_here(worker: Worker) -> bool:
    """Whether it runs on this host, or in this container."""
    return worker.name.rpartition("-")[0] == _host()


def new_name() -> str:
    return f"{_host()}-{secrets.token_hex(3)}"


def _host() -> str:
    """PostgreSQL keeps 63 bytes of a connection's name. A long host name differs from others at its end."""
    host = socket.gethostname()
    return host if len(host) <= 48 else f"{host[:24]}~{host[-23:]}"


def announce(
    database: Database,
    name: str,
    *,
    embedded: bool,
    slots: int,
    queues: Sequence[str],
    problem: str | None = None,
) -> None:
    """List the worker as alive for the length of one more lease."""
    alive = {"alive_until": now(database.lease_seconds), "problem": problem}
    with database.write() as connection:
        row = upsert(connection, workers).values(
            name=name, embedded=embedded, slots=slots, queues=list(queues)
        )
        connection.execute(
            row.values(started_at=now(), **alive).on_conflict_do_update(index_elements=["name"], set_=alive)
        )


def withdraw(database: Database, name: str) -> None:
    """Forget this worker, and those that died long ago."""
    with database.write() as connection:
        connection.execute(
            delete(workers).where((workers.c.name == name) | (workers.c.alive_until < now(-3600.0)))
        )


def alive(database: Database) -> list[Worker]:
    query = select(*workers.c[tuple(Worker.__annotations__)]).where(workers.c.alive_until > now())
    return [Worker(*row) for row in database.rows(query.order_by(workers.c.name))]


def problems(database: Database) -> dict[str, str]:
    """For each worker that could not use Redis at its last heartbeat, the reason."""
    query = select(workers.c.name, workers.c.problem).where(workers.c.problem.is_not(None))
    return {row.name: row.problem for row in database.rows(query)}


def served_queues(connection: Connection) -> set[str]:
    """The queues that some live worker takes parts from."""
    of_each = connection.scalars(select(workers.c.queues).where(workers.c.alive_until > now()))
    return {queue for queues in of_each for queue in queues}
