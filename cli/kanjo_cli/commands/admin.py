"""Run a worker, check the service, and upgrade the database."""

from contextlib import closing
from typing import Annotated

from typer import Option, Typer

from kanjo_cli.commands import follow
from kanjo_cli.connection import connect
from kanjo_cli.output import screen
from kanjo_cli.parameters import options
from kanjo_contracts.errors import InputError, UnavailableError
from kanjo_contracts.queues import Queue
from kanjo_schema.settings import Settings

db = Typer()


def worker(
    concurrency: Annotated[
        int | None,
        Option(help="How many processes to run long jobs in. By default one for each CPU, up to 8."),
    ] = None,
    threads: Annotated[
        int | None, Option(help="How many threads those processes share. By default one for each CPU.")
    ] = None,
    queue: Annotated[list[Queue] | None, Option(help="Take only this queue. Repeat for more.")] = None,
) -> None:
    from kanjo_worker.processes import fork_server

    settings = Settings.load(concurrency=concurrency, threads=threads)
    if settings.redis_url is None:
        raise InputError(
            "A worker needs KANJO_REDIS_URL. Without Redis, each command runs a worker of its own."
        )
    context = fork_server.start()

    from kanjo_worker.processes.supervisor import Supervisor

    Supervisor(context, settings, queue or ()).run()


def status(
    here: Annotated[
        bool, Option("--here", help="Count only this host's workers, as a container's health check should.")
    ] = False,
    json: options.Json = False,
) -> None:
    with connect() as client:
        found = client.service.status(here=here, follows=not here)
    if json:
        screen.json(found)
    else:
        screen.say(f"Database: {found.database}", f"Queue: {'embedded' if found.embedded else 'Redis'}", "")
        workers = [(each.name, each.slots, ", ".join(each.queues), each.started_at) for each in found.workers]
        screen.table(("worker", "processes", "queues", "started"), workers)
        screen.say("")
        queues = [(each.queue, each.queued, each.running, each.oldest_wait_seconds) for each in found.queues]
        screen.table(("queue", "parts waiting", "parts running", "longest wait (s)"), queues)
        if found.follows:
            screen.say("")
            follow.show(found.follows)
    if found.problems:
        raise UnavailableError(" ".join(found.problems))


@db.command()
def compact(json: options.Json = False) -> None:
    """Rewrite SQLite's file without the traces of deleted rows. Nothing else can write meanwhile."""
    from kanjo_schema.store.admin import sqlite_files
    from kanjo_schema.store.database import Database

    database = Database(Settings.load())
    size = sqlite_files.compact(database)
    screen.result(
        {"database": str(database), "bytes": size},
        f"{database} now takes {size / 1e6:,.1f} MB, and has no trace of deleted rows.",
        as_json=json,
    )


@db.command()
def upgrade(
    reader: Annotated[
        str | None, Option(metavar="ROLE", help="Let this PostgreSQL role read the public views.")
    ] = None,
    json: options.Json = False,
) -> None:
    """Create the tables, or bring them up to this version."""
    import kanjo_migrations
    from kanjo_schema.store.admin import readers
    from kanjo_schema.store.database import Database

    database = Database(Settings.load())
    before, head = kanjo_migrations.upgrade(database), kanjo_migrations.HEAD
    if reader is not None:
        readers.admit(database, reader, kanjo_migrations.views("postgresql"))
    screen.result(
        {"database": str(database), "before": before, "revision": head},
        f"{database} is {'already' if before == head else 'now'} at revision {head}.",
        as_json=json,
    )


@db.command()
def claim_redis(json: options.Json = False) -> None:
    """Make this database the one that Redis and its inbox serve, after a restore or a move."""
    import kanjo_migrations
    from kanjo_schema.store.database import Database
    from kanjo_service.messaging.broker import Broker
    from kanjo_service.messaging.pairing import Pairing

    settings = Settings.load()
    if settings.redis_url is None:
        raise InputError("There is no Redis to claim. Set KANJO_REDIS_URL.")
    database = Database(settings)
    kanjo_migrations.ensure(database, may_upgrade=False)
    with closing(Broker(settings.redis_url, database.id)) as broker:
        Pairing(database, broker).claim()
    screen.result(
        {"database": str(database)}, f"This Redis now belongs to {database}. Start its workers.", as_json=json
    )
