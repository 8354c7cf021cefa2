import resource
from functools import partial

import pytest

from kanjo_contracts.queues import Queue
from tests.faults.deployment import PASSWORD, stopped
from tests.servers import eventually


def test_jobs_whose_messages_were_flushed_from_redis_still_run(site, name):
    running, _ = site.held_batch()
    queued = site.client.train("reviews", name=name)
    assert site.redis.llen(Queue.BULK.key)
    site.redis.flushall()
    site.gates.open()

    site.assert_complete(running)
    site.assert_trained_once(queued, name)
    assert (running.record.attempts, queued.record.attempts) == (1, 1)


def test_busy_and_idle_slots_both_hear_again_after_redis_restarts(site, name):
    running, _ = site.held_batch()
    queued = site.client.train("reviews", name=name)
    site.redis_server.stop()
    site.redis_server.start()
    site.gates.open()

    site.assert_complete(running)
    site.assert_trained_once(queued, name)
    site.assert_serving()


def test_a_job_submitted_while_redis_is_down_runs_once_it_is_back(site, name):
    worker = site.workers[0]
    logged = len(worker.log)
    running, arrivals = site.held_batch()
    with stopped(site.redis_server):
        queued = site.client.train("reviews", name=name)
        site.gates.open()
        eventually(lambda: all(arrival.has_left() for arrival in arrivals))
        assert "Cannot use Redis" in site.command("status", check=False).stderr
        eventually(lambda: "Cannot use Redis" in worker.log[logged:])
        assert queued.state == "queued"

    site.assert_complete(running)
    site.assert_trained_once(queued, name)
    assert PASSWORD not in worker.log
    assert "Traceback" not in worker.log[logged:]


@pytest.mark.parametrize("site", ["postgresql"], indirect=True)
def test_parts_that_outlast_a_crash_of_postgresql_keep_their_attempt(site):
    job, _ = site.held_batch()
    with stopped(site.postgres), pytest.raises(TimeoutError):
        job.wait(2 * site.lease_seconds)
    eventually(lambda: min(site.lease_ages(job)) > 3)
    site.gates.open()

    site.assert_complete(job)
    assert job.record.attempts == 1


@pytest.mark.parametrize("site", ["postgresql"], indirect=True)
def test_parts_that_cannot_commit_while_postgresql_is_down_run_again(site, name):
    job, arrivals = site.held_batch()
    queued = site.client.train("reviews", name=name)
    with stopped(site.postgres):
        site.gates.open()
        eventually(lambda: all(arrival.has_left() for arrival in arrivals))

    site.assert_complete(job)
    site.assert_trained_once(queued, name)
    assert "Cannot use the database" in site.workers[0].log
    assert PASSWORD not in site.workers[0].log


@pytest.mark.parametrize("site", ["sqlite"], indirect=True)
def test_a_job_that_meets_a_full_disk_shows_nothing_and_ends_once_there_is_room(site):
    job, arrivals = site.held_batch()
    with site.full_disk():
        site.gates.open()
        eventually(lambda: all(arrival.has_left() for arrival in arrivals))
        assert job.state == "running"
        assert site.value(f"SELECT count(*) FROM predictions WHERE job_id = {job.id}") == 0

    site.assert_complete(job)
    assert job.record.attempts == 2
    assert site.value("PRAGMA integrity_check") == "ok"


@pytest.mark.parametrize("site", ["sqlite"], indirect=True)
def test_an_import_that_fills_the_disk_says_so_and_stores_nothing(site, name, tmp_path):
    (tmp_path / "rows.csv").write_text("text,label\n" + f"{'word ' * 40},good\n" * 5_000)
    cramped = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (200_000, 200_000))
    done = site.command("import", name, tmp_path / "rows.csv", check=False, preexec_fn=cramped)

    (line,) = done.stderr.splitlines()
    assert done.returncode == 1
    assert "has room" in line
    assert name not in [dataset.name for dataset in site.client.datasets()]


@pytest.mark.parametrize("site", ["sqlite"], indirect=True)
def test_a_lock_on_sqlite_that_outlasts_a_lease_costs_no_attempt(site):
    job, _ = site.held_batch()
    with site.client.service.database.write(), pytest.raises(TimeoutError):
        job.wait(2.5 * site.lease_seconds)
    eventually(lambda: min(site.lease_ages(job), default=0) > 3 or job.record.attempts > 1)
    site.gates.open()

    site.assert_complete(job)
    assert job.record.attempts == 1
