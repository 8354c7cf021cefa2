"""Run a worker, check the service, and upgrade the database."""

from typing import Annotated

from typer import Option, Typer

from kanjo_cli.commands import follow
from kanjo_cli.connection import connect
from kanjo_cli.output import screen
from kanjo_cli.parameters import options
from kanjo_contracts.errors import InputError, UnavailableError
from kanjo_contracts.queues import Queue

db = Typer()


def worker(
    concurrency: Annotated[
        int | None, Option(help="Pieces of work to run at once. By default one for each CPU, up to 8.")
    ] = None,
    threads: Annotated[
        int | None, Option(help="Threads to compute with, in all. By default one for each CPU.")
    ] = None,
    queue: Annotated[list[Queue] | None, Option(help="Take only this queue. Repeat for more.")] = None,
) -> None:
    from kanjo_schema.settings import Settings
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
        screen.table(("worker", "slots", "queues", "since"), workers)
        screen.say("")
        queues = [(each.queue, each.queued, each.running, each.oldest_wait_seconds) for each in found.queues]
        screen.table(("queue", "parts queued", "running", "oldest wait (s)"), queues)
        if found.follows:
            screen.say("")
            follow.show(found.follows)
    if found.problems:
        raise UnavailableError(" ".join(found.problems))


@db.command()
def compact(json: options.Json = False) -> None:
    """Rewrite SQLite's file without the traces of deleted rows. Nothing else can write meanwhile."""
    from kanjo_schema.settings import Settings
    from kanjo_schema.store.admin import sqlite_files
    from kanjo_schema.store.database import Database

    database = Database(Settings.load())
    size = sqlite_files.compact(database)
    if json:
        screen.json({"database": str(database), "bytes": size})
    else:
        screen.say(f"{database} now takes {size / 1e6:,.1f} MB, and has no trace of deleted rows.")


@db.command()
def upgrade(
    reader: Annotated[
        str | None, Option(metavar="ROLE", help="Let this PostgreSQL role read the public views.")
    ] = None,
    json: options.Json = False,
) -> None:
    """Create the tables, or bring them up to this version."""
    import kanjo_migrations
    from kanjo_schema.settings import Settings
    from kanjo_schema.store.admin import readers
    from kanjo_schema.store.database import Database

    database = Database(Settings.load())
    before, head = kanjo_migrations.upgrade(database), kanjo_migrations.HEAD
    if reader is not None:
        readers.admit(database, reader, kanjo_migrations.views("postgresql"))
    if json:
        screen.json({"database": str(database), "before": before, "revision": head})
    else:
        screen.say(f"{database} is {'already' if before == head else 'now'} at revision {head}.")


@db.command()
def claim_redis(json: options.Json = False) -> None:
    """Give Redis, with its inbox, to this database, after a restore or a move."""
    from contextlib import closing

    import kanjo_migrations
    from kanjo_schema.settings import Settings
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
    if json:
        screen.json({"database": str(database)})
    else:
        screen.say(f"This Redis now belongs to {database}. Start its workers.")
