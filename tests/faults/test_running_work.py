import psutil
import pytest

from kanjo_contracts.errors import ConflictError, JobFailedError
from tests.faults.deployment import PASSWORD
from tests.processes import is_gone
from tests.servers import eventually


def test_a_cancelled_queued_job_never_starts(site, name):
    running, _ = site.held_batch()
    queued = site.client.train("reviews", name=name)
    assert queued.cancel()
    site.gates.open()
    site.assert_complete(running)

    assert (queued.state, queued.record.started_at, site.outcomes(queued)) == ("cancelled", None, {})
    assert (queued.cancel(), running.cancel(), running.state) == (False, False, "succeeded")


def test_cancelling_stops_the_running_parts_at_a_checkpoint_and_drops_the_queued_ones(site):
    site.gates.close("cross_validate.score_fold", "wait with checkpoints")
    job = site.client.cross_validate("reviews", folds=5)
    arrivals = site.gates.arrivals(job.id, 2)
    eventually(lambda: 0.15 < job.progress < 0.4)
    with site.paused_supervisor():
        assert job.cancel()
        assert [arrival.ending() for arrival in arrivals] == ["StoppedError"] * 2

    site.assert_serving()
    assert site.outcomes(job) == {0: ["done"]} | {arrival.part: ["cancelled"] for arrival in arrivals}
    with pytest.raises(JobFailedError, match="was cancelled"):
        job.result()


@pytest.mark.parametrize("mode", ["wait", "hold the GIL"])
def test_cancelling_stops_a_step_that_never_comes_to_a_checkpoint(site, mode):
    job, arrivals = site.held_batch(mode)
    slots = [psutil.Process(arrival.pid) for arrival in arrivals]
    assert job.cancel()

    eventually(lambda: all(map(is_gone, slots)))
    site.assert_nothing_left(job)
    site.assert_serving()


def test_a_part_that_finishes_after_its_job_was_cancelled_stores_nothing(site, name):
    job, arrival = site.held_training(name)
    with site.paused_supervisor():
        job.cancel()
        arrival.let_through()
        assert arrival.ending() == "NotHeldError"

    assert job.state == "cancelled"
    assert name not in [model.name for model in site.client.models()]


def test_a_job_fails_at_its_time_limit_and_its_process_is_stopped(site):
    site.gates.close("predict.start", "hold the GIL")
    job = site.client.predict("sentiment", ["great"], time_limit=0.5)

    assert job.wait(60).state == "failed"
    assert "time limit of 0.5 s" in job.error
    site.gates.open()
    site.assert_serving()


def test_a_failed_job_can_be_retried_on_the_versions_that_it_was_given(site, name):
    site.client.add_dataset(
        name, [{"text": "good good", "label": "a"}, {"text": "bad bad", "label": "b"}] * 3
    )
    site.gates.close(name, "raise")
    failed = site.client.train(name, name=name).wait(60)
    assert (failed.state, site.outcomes(failed)) == ("failed", {0: ["lost"] * 3})
    site.client.add_dataset(name, ["a newer version"])
    site.gates.open()

    again = failed.retry()
    assert again.result(60).row_count == 6
    assert site.value(f"SELECT retry_of FROM jobs WHERE id = {again.id}") == failed.id
    with pytest.raises(ConflictError, match="Only a failed or cancelled job"):
        again.retry()


def test_a_users_error_fails_the_job_at_the_first_attempt(site):
    job = site.client.cross_validate("reviews", folds=2, group_by="nothing").wait(60)
    assert (job.state, job.record.attempts) == ("failed", 1)
    assert 'no column "nothing"' in job.error


def test_a_small_prediction_does_not_wait_behind_training(site, name):
    site.gates.close(name)
    trainings = [site.client.train("reviews", name=name) for _ in range(3)]
    eventually(lambda: [job.state for job in trainings].count("running") == 2)

    assert site.client.predict("sentiment", ["great"]).result(60)[0].label == "positive"
    assert sorted(job.state for job in trainings) == ["queued", "running", "running"]
    (bulk,) = site.command.json("status")["queues"]
    assert (bulk["queue"], bulk["queued"], bulk["running"]) == ("bulk", 1, 2)
    assert bulk["oldest_wait_seconds"] > 0


@pytest.mark.parametrize("site", ["sqlite"], indirect=True)
def test_busy_slots_share_the_workers_four_threads(site, name):
    def threads_alone():
        job, arrival = site.held_training(name)
        # A slot that an earlier test left stopping still counts as busy.
        if arrival.threads != 4:
            arrival.let_through()
            job.wait(60)
        return arrival.threads == 4

    eventually(threads_alone)
    assert site.held_training(name)[1].threads == 2


@pytest.mark.parametrize("site", ["postgresql"], indirect=True)
def test_logs_name_the_job_and_hold_no_password_and_no_text(site):
    served = site.client.predict("sentiment", ["my private diary"]).wait(60)
    site.gates.close("predict.start", "raise")
    broken = site.client.predict("sentiment", ["my private diary"]).wait(60)
    worker = site.workers[0]
    eventually(lambda: f"job {served.id} part 0: predict.start done" in worker.log)

    assert "my private diary" in broken.error
    assert f"job {broken.id} part 0: ValueError" in worker.log
    status = site.command("status")
    for output in (worker.log, status.stdout, status.stderr):
        assert "diary" not in output
        assert PASSWORD not in output
