"""A Redis belongs to one database: not to a copy of it, and not to another while its workers are stopped."""

import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest
import redis
from sqlalchemy import make_url

import kanjo
from kanjo_contracts.errors import UnavailableError
from kanjo_schema.settings import Settings
from kanjo_schema.store.database import Database
from kanjo_schema.tables.service import pairings
from kanjo_service.messaging.broker import Broker
from kanjo_service.messaging.pairing import Pairing
from kanjo_worker.intake.inbox import INBOX, Inbox
from tests.infrastructure import inbox
from tests.processes import Command, WorkerProcess
from tests.servers import program

on_sqlite = pytest.mark.parametrize("migrated_url", ["sqlite"], indirect=True)


def refused():
    return pytest.raises(kanjo.ConflictError, match=r"use another database.*`kanjo db claim-redis`")


@pytest.fixture
def redis_url(redis_server):
    return redis_server.new_url()


@pytest.fixture
def app(redis_url):
    with redis.Redis.from_url(redis_url) as connection:
        yield connection


@pytest.fixture
def opened(stack, redis_url):
    def open_both(url):
        database = stack.enter_context(closing(Database(Settings.load(database_url=url))))
        return database, stack.enter_context(closing(Broker(redis_url, database.id)))

    return open_both


@pytest.fixture
def worker(opened):
    """Makes the part of a newly started worker that pairs this database with the test's Redis."""
    return lambda url: Pairing(*opened(url))


@pytest.fixture
def copy(request, migrated_url, tmp_path, stack):
    """Backs the database up, and restores it elsewhere."""

    def restore():
        if migrated_url.startswith("sqlite"):
            with closing(sqlite3.connect(make_url(migrated_url).database)) as connection:
                connection.execute("VACUUM INTO ?", [str(tmp_path / "copy.db")])
            return f"sqlite:///{tmp_path}/copy.db"
        server = request.getfixturevalue("postgres_server")
        stack.callback(server.drop, url := server.new_url())
        dump = subprocess.check_output([program("pg_dump"), "--format", "custom", migrated_url])
        subprocess.run([program("pg_restore"), "--dbname", url], input=dump, check=True)
        return url

    return restore


def test_a_copy_is_refused_whether_the_originals_workers_run_or_not(migrated_url, copy, worker):
    original = worker(migrated_url)
    assert original.renew()
    copied = copy()
    staging = worker(copied)
    assert not staging.renew()

    original.withdraw()
    with refused():
        staging.renew()

    assert worker(migrated_url).renew()
    for attempt in (staging.renew, staging.check):
        with refused():
            attempt()


@on_sqlite
def test_a_copy_that_has_run_ahead_on_another_redis_is_still_refused(
    migrated_url, copy, worker, opened, redis_server, stack
):
    original = worker(migrated_url)
    original.renew()
    database, _ = opened(copied := copy())
    elsewhere = Pairing(database, stack.enter_context(closing(Broker(redis_server.new_url(), database.id))))
    assert all(elsewhere.renew() for _ in range(5))
    original.renew()
    with refused():
        worker(copied).renew()


@pytest.mark.parametrize("migrated_url", ["postgresql"], indirect=True)
def test_another_address_of_the_same_database_proves_itself_and_is_remembered(migrated_url, worker):
    other_name = migrated_url.replace("127.0.0.1", "localhost")
    first, second = worker(migrated_url), worker(other_name)
    assert [each.renew() for each in (first, second, first, second)] == [True, False, True, True]
    second.withdraw()
    assert worker(other_name).renew()


@on_sqlite
def test_a_moved_database_needs_one_claim(migrated_url, worker, opened, tmp_path):
    database, broker = opened(migrated_url)
    before = Pairing(database, broker)
    before.renew()
    before.withdraw()
    database.close()
    moved = f"sqlite:///{shutil.move(database.url.database, tmp_path / 'moved.db')}"
    worker(moved).check()
    with refused():
        worker(moved).renew()
    worker(moved).claim()
    assert worker(moved).renew()


def test_running_workers_carry_on_after_a_failover_that_lost_heartbeats(migrated_url, opened, worker):
    database, broker = opened(migrated_url)
    running = Pairing(database, broker)
    assert all(running.renew() for _ in range(5))
    with database.write() as connection:
        connection.execute(pairings.update().values(heartbeats=1))
    # To a worker that starts, it looks like a disk snapshot at the original's address.
    with refused():
        worker(migrated_url).renew()
    assert running.renew()
    assert worker(migrated_url).renew()


@on_sqlite
def test_running_workers_take_redis_back_from_a_stranger_that_found_it_flushed(
    migrated_url, copy, opened, worker, app
):
    original = worker(migrated_url)
    original.renew()
    database, broker = opened(copy())
    stranger = Pairing(database, broker)
    app.flushdb()
    assert (stranger.renew(), original.renew()) == (True, True)

    inbox.send(app)
    with pytest.raises(UnavailableError, match="belongs to another database"):
        Inbox(database, broker).handle_batch()
    assert app.llen(INBOX) == 1
    with refused():
        stranger.renew()


@on_sqlite
def test_a_restore_takes_the_inbox_only_by_a_claim_and_the_old_workers_then_stop(
    migrated_url, copy, redis_url, app, tmp_path
):
    with WorkerProcess("--concurrency", 1, database_url=migrated_url, redis_url=redis_url, lease_seconds=1):
        restored = {"database_url": copy(), "redis_url": redis_url}
        command = Command(tmp_path, **restored)
        assert "run `kanjo db claim-redis`" in command.refusal("worker")
        assert "Stop them first" in command.refusal("db", "claim-redis")
    inbox.send(app)
    assert "run `kanjo db claim-redis`" in command.refusal("worker")
    assert app.llen(INBOX) == 1

    command("db", "claim-redis")
    with WorkerProcess("--concurrency", 1, lease_seconds=1, **restored) as running:
        assert inbox.reply(app)["state"] == "succeeded"
        app.hset("kanjo:owner", mapping={"id": "of a claim made while this worker was cut off", "firm": 1})
        assert running.process.wait(60) == 1
        assert "use another database" in running.log.splitlines()[-1]


@on_sqlite
def test_another_deployment_is_refused_while_the_first_ones_workers_are_stopped(
    migrated_url, worker, redis_url, tmp_path
):
    first = worker(migrated_url)
    first.renew()
    first.withdraw()
    with kanjo.connect(other := f"sqlite:///{tmp_path}/other.db", redis_url) as k:
        with refused():
            k.submit(inbox.SPEC)
        assert ("use another database" in k.status().problems[0], bool(k.service.problem())) == (True, True)
    with refused():
        worker(other).renew()
