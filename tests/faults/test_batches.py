"""Small jobs that wait together run together, and each keeps every promise that a lone job has."""

import json
import os
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import update

from kanjo_contracts.errors import ConflictError, NotFoundError
from kanjo_contracts.jobs import parse_spec
from kanjo_contracts.queues import BATCH_JOBS, Queue
from kanjo_schema.clock import now
from kanjo_schema.store.queue import jobs as job_store
from kanjo_schema.store.queue import recovery
from kanjo_schema.tables.jobs import parts
from kanjo_service.submitting import Submission
from kanjo_worker.intake.inbox import INBOX
from tests.servers import eventually

TEXTS = ["great", "dull and broken", "", "lovely, really good", "素晴らしい", "awful"]


def spec(*texts, **fields):
    return {"kind": "predict", "model": "sentiment", "texts": list(texts), **fields}


def gated(name):
    return spec({"id": name, "text": "great"})


def submit_together(site, specs):
    answers = site.client.service.submit_each([Submission(parse_spec(each), None) for each in specs])
    return [each if isinstance(each, Exception) else site.client.job(each.job_id) for each in answers]


def held_batch(site, name, mode="wait"):
    """Three jobs, whose batch stands at the second one's gate."""
    site.gates.close(name, mode)
    jobs = submit_together(site, [spec("good"), gated(name), spec("awful")])
    return jobs, site.gates.arrivals(jobs[1].id)[0]


def stored_rows(site, job):
    return site.value(f"SELECT count(*) FROM predictions WHERE job_id = {job.id}")


def test_a_job_gets_the_same_answers_in_a_batch_as_alone(site):
    options = [{}, {"min_probability": 0.8}, {"explain": True}, {"all_probabilities": True}]
    lists = [[], *([text] for text in TEXTS), TEXTS * 3, [{"id": "mine", "text": "fine"}, "bad"]]
    specs = [spec(*texts, **fields) for texts in lists for fields in options]
    together = [job.wait(60) for job in submit_together(site, specs)]
    alone = [site.client.submit(each).wait(60) for each in specs]

    assert [(job.record.result, list(job.result())) for job in together] == [
        (job.record.result, list(job.result())) for job in alone
    ]
    eventually(lambda: ", ".join(f"job {job.id}" for job in together) + " part 0" in site.workers[0].log)


def test_jobs_that_were_submitted_one_by_one_run_as_one_batch_and_one_with_a_time_limit_alone(site, name):
    held_batch(site, name)
    batched = [site.client.submit(spec(text)) for text in TEXTS]
    limited = site.client.submit(spec("good", time_limit=60))
    site.gates.open()

    assert {job.wait(60).state for job in (*batched, limited)} == {"succeeded"}
    batch = ", ".join(f"job {job.id}" for job in batched)
    eventually(
        lambda: all(f"] {jobs} part 0" in site.workers[0].log for jobs in (batch, f"job {limited.id}"))
    )


def test_a_bad_spec_and_a_reused_key_are_refused_alone(site, name):
    keyed, other = spec("good", idempotency_key=name), spec("bad", idempotency_key=name)
    first, missing, repeat, conflict, last = submit_together(
        site, [keyed, spec("x", model=name), keyed, other, spec("awful")]
    )

    assert (type(missing), type(conflict), repeat.id) == (NotFoundError, ConflictError, first.id)
    assert [job.result(60)[0].label for job in (first, last)] == ["positive", "negative"]
    assert submit_together(site, [keyed, spec("x")])[0].id == first.id


def test_threads_that_submit_together_each_get_their_own_job_or_error(site, name):
    def ask(number):
        model = name if number % 7 == 0 else "sentiment"
        try:
            return site.client.submit(spec({"id": f"n{number}", "text": "ok"}, model=model)).result(60)[0].id
        except NotFoundError:
            return None

    with ThreadPoolExecutor(16) as pool:
        assert list(pool.map(ask, range(100))) == [f"n{n}" if n % 7 else None for n in range(100)]


def test_a_job_whose_step_fails_leaves_the_others_of_its_batch_their_first_attempt(site, name):
    site.client.train("reviews", name=name).result(60)
    with site.client.service.database.write() as connection:
        connection.exec_driver_sql(f"UPDATE model_records SET recipe = '{{\"x\": 1}}' WHERE name = '{name}'")
    before, bad, after = submit_together(site, [spec("good"), spec("good", model=name), spec("awful")])

    assert [job.wait(60).state for job in (before, bad, after)] == ["succeeded", "failed", "succeeded"]
    assert site.outcomes(before) == site.outcomes(after) == {0: ["done"]}


@pytest.mark.parametrize(("mode", "first_attempt"), [("kill the slot", "lost"), ("raise", "handed back")])
def test_a_job_that_brings_its_batch_down_takes_no_other_with_it(site, name, mode, first_attempt):
    (before, bad, after), _ = held_batch(site, name, mode)

    assert (bad.wait(60).state, site.outcomes(bad)[0].count("lost")) == ("failed", 3)
    for job in (before, after):
        assert (job.wait(60).state, stored_rows(site, job)) == ("succeeded", 1)
        assert site.outcomes(job) == {0: [first_attempt, "done"]}


def test_a_job_that_is_cancelled_just_before_its_batch_commits_stores_nothing(site, name):
    (before, _, after), arrival = held_batch(site, name)
    before.cancel()
    site.gates.open()

    assert (after.wait(60).state, stored_rows(site, after)) == ("succeeded", 1)
    eventually(arrival.has_left)
    assert before.state == "cancelled"
    assert not site.value(f"SELECT count(*) FROM prediction_records WHERE job_id = {before.id}")


def test_cancelling_the_job_that_holds_up_a_batch_frees_the_others(site, name):
    (before, stuck, after), _ = held_batch(site, name)
    stuck.cancel()

    assert [(job.wait(60).state, job.record.attempts) for job in (before, after)] == [("succeeded", 1)] * 2


def test_a_slow_batch_keeps_the_lease_of_every_job(site, name):
    jobs, _ = held_batch(site, name)
    eventually(lambda: all(site.lease_ages(job) > [0.3] for job in jobs))
    site.gates.open()

    assert [site.outcomes(job.wait(60)) for job in jobs] == [{0: ["done"]}] * 3


def test_an_encoders_small_prediction_holds_up_neither_other_predictions_nor_rollbacks(site, name):
    pytest.importorskip("transformers")
    client = site.client
    for version in (1, 2):
        client.train("reviews", name=name).result(60)
        client.promote(f"{name}:{version}").result(60)
    site.gates.close(f"{name}-slow")
    # The queue alone decides which slot takes a job, so the test needs no real encoder.
    row = {"kind": "predict", "queue": Queue.ENCODER_QUICK, "model_id": client.model("sentiment").id}
    with client.service.database.write() as connection:
        (slow,) = job_store.add(connection, row | {"spec": gated(f"{name}-slow")})
    client.service.dispatcher.publish(job_store.Events([slow]))
    site.gates.arrivals(slow.job_id)

    assert client.submit(spec("great")).result(60)[0].label == "positive"
    assert client.rollback(name).result(60).version == 1
    assert client.job(slow.job_id).state == "running"


def test_a_frozen_slot_cannot_commit_a_batch_that_has_passed_to_another(site, name):
    jobs, arrival = held_batch(site, name)
    with site.paused_supervisor():
        with site.client.service.database.write():
            os.kill(arrival.pid, signal.SIGSTOP)
        database = site.client.service.database
        for row in site.client.sql(f"SELECT * FROM attempts WHERE job_id >= {jobs[0].id}"):
            recovery.disconnect(database, row["worker"])
            recovery.release(
                database, recovery.Attempt(row["job_id"], 0, 1, row["worker"]), recovery.Outcome.LOST
            )
        site.gates.open()
        os.kill(arrival.pid, signal.SIGCONT)
        assert arrival.ending() == "NotHeldError"

    for job in jobs:
        job.wait(60)
        assert (site.outcomes(job), stored_rows(site, job)) == ({0: ["lost", "done"]}, 1)


def test_a_backlog_is_never_sent_twice_however_old_and_each_message_gets_one_reply(site, name):
    held_batch(site, name)
    count, replies = 2 * BATCH_JOBS + 50, f"kanjo:reply:{name}"
    messages = [spec({"id": f"n{n}", "text": "good"}, reply_to=replies) for n in range(count)]
    site.redis.lpush(INBOX, *map(json.dumps, messages))
    eventually(lambda: site.redis.llen(Queue.QUICK.key) == 3)
    database, broker = site.client.service.database, site.client.service.dispatcher.broker
    with database.write() as connection:
        waiting = update(parts).where(parts.c.state == "queued")
        connection.execute(waiting.values(queued_at=now(-3600.0), sent_at=now(-3600.0)))
    assert recovery.undelivered(database, broker.next_up()).queued == []
    site.gates.open()

    eventually(lambda: site.redis.llen(replies) >= count)
    answered = [json.loads(each)["result"]["predictions"] for each in site.redis.lrange(replies, 0, -1)]
    assert sorted(row["id"] for (row,) in answered) == sorted(f"n{n}" for n in range(count))
    eventually(lambda: not site.redis.llen(Queue.QUICK.key))


def test_a_lost_message_is_sent_again_though_its_queue_is_never_empty(site, name):
    held_batch(site, name)
    lost, _ = site.client.submit(spec("good")), site.client.submit(spec("bad"))
    site.redis.rpop(Queue.QUICK.key)
    with site.client.service.database.write() as connection:
        connection.execute(update(parts).filter_by(job_id=lost.id).values(sent_at=now(-5.0)))

    eventually(lambda: site.redis.llen(Queue.QUICK.key) == 2)
    site.gates.open()
    assert lost.wait(60).state == "succeeded"
