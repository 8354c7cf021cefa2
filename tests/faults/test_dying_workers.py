import os
import signal

import psutil
import pytest

from tests.faults.deployment import frozen
from tests.processes import is_gone
from tests.servers import eventually


def test_a_killed_slot_costs_its_part_one_attempt_and_is_replaced(site):
    job, (first, second) = site.held_batch()
    os.kill(first.pid, signal.SIGKILL)
    site.gates.arrivals(job.id, attempt=2)
    site.gates.open()

    site.assert_complete(job)
    assert site.outcomes(job)[first.part] == ["lost", "done"]
    assert site.outcomes(job)[second.part] == ["done"]
    lost, done = site.client.sql(
        f"SELECT worker, error FROM attempts WHERE job_id = {job.id} AND part = {first.part} ORDER BY attempt"
    )
    assert "out of memory" in lost["error"]
    assert (done["error"], job.record.attempts) == (None, 2)
    assert lost["worker"] != done["worker"]
    assert lost["worker"].startswith(site.client.status().workers[0].name)


@pytest.mark.parametrize("site", ["sqlite"], indirect=True)
def test_a_killed_fork_server_is_replaced_with_all_of_its_slots(site, name):
    job, arrival = site.held_training(name)
    slot = psutil.Process(arrival.pid)
    slot.parent().kill()
    eventually(lambda: is_gone(slot))
    site.gates.open()

    site.assert_trained_once(job, name)
    site.assert_serving()


def test_the_work_of_a_killed_worker_passes_to_the_next(site):
    job, arrivals = site.held_batch()
    worker = site.workers[0]
    family = worker.family
    worker.process.kill()
    eventually(lambda: all(map(is_gone, family)))
    site.gates.open()
    assert site.value(f"SELECT count(*) FROM prediction_records WHERE job_id = {job.id}") > 0
    assert site.value(f"SELECT count(*) FROM predictions WHERE job_id = {job.id}") == 0

    site.add_worker()
    site.assert_complete(job)
    assert [site.outcomes(job)[arrival.part] for arrival in arrivals] == [["lost", "done"]] * 2


def test_a_frozen_worker_that_wakes_cannot_overwrite_the_retry(site, name):
    job, stale = site.held_training(name)
    sleeper = site.workers[0]
    site.add_worker()
    # A process that freezes with SQLite's write lock stops everyone. This one is to freeze without it.
    with site.client.service.database.write():
        sleeper.signal_all(signal.SIGSTOP)
    with frozen(sleeper):
        site.gates.arrivals(job.id, attempt=2)
        stale.let_through()
        # The slot wakes first, or its supervisor might kill it before it tries to commit.
        psutil.Process(stale.pid).resume()
        assert stale.ending() == "NotHeldError"
    assert (job.state, site.outcomes(job)) == ("running", {0: ["lost", "running"]})

    site.gates.open()
    site.assert_trained_once(job, name)
    site.workers[1].stop()
    site.assert_serving()


@pytest.mark.parametrize("site", ["postgresql"], indirect=True)
def test_a_slot_that_freezes_in_its_commit_loses_its_locks_and_is_replaced(site, name):
    job, arrival = site.held_training(name, "wait in the commit")
    slot = psutil.Process(arrival.pid)
    slot.suspend()
    site.gates.open()

    site.assert_trained_once(job, name)
    assert site.outcomes(job) == {0: ["lost", "done"]}
    eventually(lambda: is_gone(slot))


def test_a_job_that_always_kills_its_slot_fails_after_three_attempts_while_others_go_on(site, name):
    bystander, _ = site.held_training(name)
    site.gates.close("predict.run_shard", "kill the slot")
    poison = site.batch().wait(120)
    site.gates.open()

    assert (poison.state, poison.record.attempts) == ("failed", 3)
    assert poison.error.startswith("Gave up after 3 attempts.")
    site.assert_nothing_left(poison)
    site.assert_trained_once(bystander, name)
    assert bystander.record.attempts == 1


def test_a_job_that_always_kills_its_whole_worker_fails_after_three_attempts(site, name):
    site.gates.close(name, "kill the worker")
    poison = site.client.train("reviews", name=name)
    for attempt in (1, 2, 3):
        site.gates.arrivals(poison.id, attempt=attempt)
        eventually(lambda: not site.workers)
        site.add_worker()

    assert (poison.wait(120).state, site.outcomes(poison)) == ("failed", {0: ["lost"] * 3})
    assert name not in [model.name for model in site.client.models()]
    site.assert_serving()


@pytest.mark.parametrize(
    ("site", "whole_group"), [("sqlite", True), ("postgresql", False)], indirect=["site"]
)
def test_sigterm_hands_work_back_without_using_an_attempt(site, whole_group):
    job, arrivals = site.held_batch()
    worker = site.workers[0]
    family = worker.family
    worker.signal_all(signal.SIGTERM) if whole_group else worker.process.terminate()

    assert worker.process.wait(60) == 0
    assert [site.outcomes(job)[arrival.part] for arrival in arrivals] == [["handed back"]] * 2
    assert job.state == "queued"
    assert "Traceback" not in worker.log
    eventually(lambda: all(map(is_gone, family)))

    site.gates.open()
    site.add_worker()
    site.assert_complete(job)
    assert job.record.attempts == 1
