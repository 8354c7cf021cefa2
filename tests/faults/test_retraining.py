"""A retraining shows all that it made or nothing, wherever it is cut short."""

import os
import signal

from tests.retraining.loop import audited, visible
from tests.servers import eventually

STEPS = ("retrain.start", "retrain.score_fold", "retrain.finish")


def drafts_of(k, job):
    query = "SELECT id FROM {}_records WHERE job_id = ? AND version IS NULL"
    return [row for noun in ("dataset", "model") for row in k.sql(query.format(noun), [job.id])]


def test_a_cancel_leaves_nothing_and_a_death_at_each_step_changes_nothing(site, name):
    k = site.client
    audited(k, name, precision=0.7, folds=2)
    before = visible(k, name)
    site.gates.close("retrain.finish")
    cancelled = k.retrain(name)
    site.gates.arrivals(cancelled.id)
    assert drafts_of(k, cancelled)
    cancelled.cancel()
    eventually(lambda: not drafts_of(k, cancelled))
    assert visible(k, name) == before

    site.gates.open()
    for step in STEPS:
        site.gates.close(step)
    job, killed = cancelled.retry(), set()

    def has_ended():
        for arrival in site.gates.waiting(job.id):
            if arrival.attempt == 1:
                assert visible(k, name) == before
                os.kill(arrival.pid, signal.SIGKILL)
                killed.add(arrival.part)
            arrival.let_through()
        return job.record.state.ended

    eventually(has_ended, 120)
    assert (job.result().promoted, killed) == (True, {0, 1, 2, 3})
    assert sorted(visible(k, name)[0]) == [f"{name}-audited:1", *(f"{name}:{n}" for n in (1, 1, 2, 2))]
    eventually(lambda: not drafts_of(k, job))
