"""The Redis inbox: every good message is one job, and no bad one does harm."""

import json
import random
import signal
import subprocess
from contextlib import closing

import psutil
import pytest
import redis

import kanjo
from kanjo_contracts.queues import DEAD_LETTERS
from kanjo_schema.store.queue import replies
from kanjo_service.messaging.broker import Broker
from kanjo_worker.intake import inbox as inbox_module
from kanjo_worker.intake.inbox import INBOX, Inbox
from tests.processes import EXAMPLES, WorkerProcess, environment
from tests.servers import eventually, program

PENDING = "kanjo:inbox:pending"
ROWS = [{"text": "good", "label": "pos"}, {"text": "bad", "label": "neg"}]


@pytest.fixture
def queue(deployed):
    with redis.Redis.from_url(deployed.service.settings.redis_url) as connection:
        yield connection


@pytest.fixture
def idle(redis_server, migrated_url):
    """A client and its Redis, with no worker yet."""
    urls = {"database_url": migrated_url, "redis_url": redis_server.new_url()}
    with kanjo.connect(**urls) as k, redis.Redis.from_url(urls["redis_url"]) as connection:
        yield k, connection, urls


def ask(queue, reply_to, **spec):
    queue.lpush(INBOX, json.dumps({**spec, "reply_to": f"kanjo:reply:{reply_to}"}))
    return json.loads(eventually(lambda: queue.blpop(f"kanjo:reply:{reply_to}", 1))[1])


def test_a_reply_holds_the_finished_job_and_expires(deployed, queue, name):
    spec = {"kind": "predict", "model": "sentiment", "texts": [{"id": "a", "text": "great"}]}
    queue.lpush(INBOX, json.dumps({**spec, "reply_to": f"kanjo:reply:{name}"}))
    eventually(lambda: queue.exists(f"kanjo:reply:{name}"))
    assert 0 < queue.ttl(f"kanjo:reply:{name}") <= 3600
    job = json.loads(queue.lpop(f"kanjo:reply:{name}"))
    (prediction,) = job["result"]["predictions"]
    assert (job["state"], prediction["id"], prediction["label"]) == ("succeeded", "a", "positive")
    assert prediction["probabilities"] == deployed.job(job["id"]).result()[0].probabilities


def test_a_repeated_key_is_answered_again_with_the_first_job(queue, name):
    spec = {"kind": "add_dataset", "name": name, "rows": ROWS, "idempotency_key": name}
    first, second = ask(queue, name, **spec), ask(queue, f"{name}-again", **spec)
    assert (second["id"], second["result"]["version"]) == (first["id"], 1)


def test_a_refused_message_and_a_failed_job_are_both_answered_with_the_cause(queue, name):
    refused = ask(queue, name, kind="train", dataset=name)
    assert (refused["id"], refused["state"]) == (None, "failed")
    assert refused["error"].startswith(f'There is no dataset "{name}"')
    assert json.loads(eventually(lambda: queue.lindex(DEAD_LETTERS, 0)))["reason"] == refused["error"]
    ask(queue, name, kind="add_dataset", name=name, rows=ROWS)
    failed = ask(queue, name, kind="cross_validate", dataset=name)
    assert (failed["state"], failed["error"].split(",")[0]) == ("failed", "5 folds need 5 distinct texts")


def test_a_dead_letter_keeps_no_text_apart_from_its_id(queue, name):
    texts = [{"text": "short", "id": "a"}, {"text": '} "{ long' * 3_000, "id": "b"}]
    reason = ask(queue, name, kind="predict", model=name, texts=texts)["error"]

    def its_letter():
        letters = map(json.loads, queue.lrange(DEAD_LETTERS, 0, -1))
        return next((letter for letter in letters if letter["reason"] == reason), None)

    assert eventually(its_letter)["message"].endswith('{"text": "short", "id": "a"}, ')


def test_a_reply_goes_only_to_a_list_under_the_reply_prefix(queue, name):
    spec = {"kind": "predict", "model": "sentiment", "texts": ["good"]}
    queue.set(f"kanjo:reply:{name}-string", "mine")
    for target in (name, f"kanjo:reply:{name}-string"):
        queue.lpush(INBOX, json.dumps({**spec, "reply_to": target}))
    assert ask(queue, name, **spec)["state"] == "succeeded"
    assert (queue.exists(name), queue.get(f"kanjo:reply:{name}-string")) == (0, b"mine")


def malformed(number, good):
    kinds = [
        random.Random(number).randbytes(40),
        good[: 1 + number % (len(good) - 1)],
        "",
        "[" * 5_000,
        "null",
        '{"kind": ["predict"]}',
        '{"kind": "predict", "model": "m", "texts": [NaN]}',
        '{"kind": "predict", "model": "m", "texts": "\\ud83d"}',
        '{"kind": "predict", "model": "m\\u0000", "texts": []}',
        '{"kind": "predict", "model": "m:99999999999999999999", "texts": []}',
        '{"kind": "train", "dataset": "d", "seed": 1e400}',
        '{"kind": "train", "dataset": "d", "recipe": {"model": {"kind": {}}}}',
        '{"kind": "train", "dataset": "d", "reply_to": 7}',
    ]
    return kinds[number % len(kinds)]


def test_a_thousand_malformed_messages_harm_none_of_a_thousand_good_ones(redis_server, postgres_server):
    urls = {"database_url": postgres_server.new_url(), "redis_url": redis_server.new_url()}
    with WorkerProcess("--concurrency", 1, **urls) as worker, kanjo.connect(**urls) as k:
        queue = k.service.dispatcher.broker.redis
        k.add_dataset("d", ROWS)
        k.train("d", name="m").result()
        processes = set(psutil.Process(worker.process.pid).children(recursive=True))
        good = [
            json.dumps({"kind": "predict", "model": "m", "texts": [f"{n}"], "reply_to": "kanjo:reply:all"})
            for n in range(1_000)
        ]
        messages = good + [malformed(n, message) for n, message in enumerate(good)]
        queue.lpush(INBOX, *random.Random(0).sample(messages, len(messages)))

        eventually(lambda: queue.llen("kanjo:reply:all") >= 1_000 and not queue.exists(INBOX, PENDING), 200)
        jobs = k.sql("SELECT id, state, spec FROM jobs WHERE kind = 'predict'")
        assert sorted(int(job["spec"]["texts"][0]) for job in jobs if job["state"] == "succeeded") == list(
            range(1_000)
        )
        assert sorted(json.loads(reply)["id"] for reply in queue.lrange("kanjo:reply:all", 0, -1)) == sorted(
            job["id"] for job in jobs
        )
        reasons = [json.loads(letter)["reason"] for letter in queue.lrange(DEAD_LETTERS, 0, -1)]
        assert (len(reasons), [reason for reason in reasons if reason.startswith("Internal error")]) == (
            1_000,
            [],
        )
        assert set(psutil.Process(worker.process.pid).children(recursive=True)) == processes


def test_a_worker_killed_between_taking_a_message_and_committing_it_loses_nothing(idle):
    k, queue, urls = idle
    with (
        WorkerProcess("--concurrency", 1, lease_seconds=1, **urls) as doomed,
        k.service.database.write() as blocker,
    ):
        if not k.service.database.sqlite:
            blocker.exec_driver_sql("LOCK TABLE job_records IN EXCLUSIVE MODE")
        queue.lpush(
            INBOX, json.dumps({"kind": "add_dataset", "name": "d", "rows": ROWS, "reply_to": "kanjo:reply:x"})
        )
        eventually(lambda: queue.hlen(PENDING))
        doomed.signal_all(signal.SIGKILL)
    assert k.jobs() == []
    with WorkerProcess("--concurrency", 1, lease_seconds=1, **urls):
        eventually(lambda: queue.llen("kanjo:reply:x") and not queue.exists(PENDING))
    assert ([job.state for job in k.jobs()], queue.llen("kanjo:reply:x")) == (["succeeded"], 1)


def test_a_death_after_the_commit_doubles_neither_the_job_nor_its_reply(idle, monkeypatch):
    k, queue, urls = idle
    k.service.database.lease_seconds = 0
    queue.lpush(
        INBOX, json.dumps({"kind": "add_dataset", "name": "d", "rows": ROWS, "reply_to": "kanjo:reply:x"})
    )
    with closing(Broker(urls["redis_url"], k.service.database.id)) as broker:
        for _ in range(2):
            dying = Inbox(k.service.database, broker)
            monkeypatch.setattr(dying, "_finish", lambda *_: None)
            eventually(dying.handle_batch)
            k.job(1).cancel()
            dying.replies.send_due()
    assert ([job.id for job in k.jobs()], queue.llen("kanjo:reply:x")) == ([1], 1)
    assert replies.oldest_owed(k.service.database) is None


def test_the_dead_letter_list_keeps_only_the_newest(idle, monkeypatch):
    k, queue, urls = idle
    monkeypatch.setattr(inbox_module, "_MOST_DEAD_LETTERS", 3)
    queue.lpush(INBOX, *"abcde")
    with closing(Broker(urls["redis_url"], k.service.database.id)) as broker:
        inbox = Inbox(k.service.database, broker)
        while inbox.handle_batch():
            pass
    assert [json.loads(letter)["message"] for letter in queue.lrange(DEAD_LETTERS, 0, -1)] == ["e", "d", "c"]


def test_the_node_example_adds_a_dataset_trains_and_predicts(idle):
    _, _, urls = idle
    folder = EXAMPLES / "clients"
    if not (folder / "node_modules").exists():
        pytest.skip("run `npm install` in examples/clients")
    with WorkerProcess("--concurrency", 1, **urls):
        printed = subprocess.check_output(
            [program("node"), "inbox.mjs"], cwd=folder, env=environment(**urls), text=True
        )
    assert printed == "bug\n"
