"""A reply of any size is whole, takes little memory and delays no other, or else says why it is not sent."""

import json
import resource
import threading
from contextlib import closing, contextmanager
from uuid import uuid4

import psutil
import pytest
import redis

import kanjo
from kanjo_contracts.errors import NotFoundError
from kanjo_schema.store.queue import replies
from kanjo_schema.store.queue.replies import Reply
from kanjo_service import wire
from kanjo_service.messaging.broker import Broker
from kanjo_worker.intake import large_replies
from kanjo_worker.intake.replies import Replies
from tests.server.sites import Site
from tests.waiting import eventually

TEXT = "a great and moving story, but the dull ending was terrible and I would not watch it again"


def explained(k, count):
    job = k.predict("sentiment", [{"id": f"r{n}", "text": f"{TEXT} {n}"} for n in range(count)], explain=True)
    job.result()
    return job


@pytest.fixture(scope="module")
def huge(embedded):
    return explained(embedded, 20_000)


class Sender:
    """A worker's replies, on a Redis that no other worker sees."""

    def __init__(self, database, broker, url):
        self.url = url
        self.database, self.redis, self.replies = database, broker.redis, Replies(database, broker)

    def owe(self, job):
        reply = Reply(uuid4().hex, job.id, f"kanjo:reply:{uuid4().hex}")
        with self.database.write() as connection:
            replies.owe(connection, [reply])
        return reply

    def wait(self):
        eventually(lambda: not self.replies.send_due() and replies.oldest_owed(self.database) is None)

    def answer(self, reply):
        self.wait()
        (body,) = self.redis.lrange(reply.reply_to, 0, -1)
        return json.loads(body)


@pytest.fixture
def sender(embedded, redis_server):
    with closing(Broker(url := redis_server.new_url(), embedded.service.database.id)) as broker:
        yield Sender(embedded.service.database, broker, url)


@contextmanager
def memory_capped(process, megabytes):
    """The process may allocate only so much more than it has now."""
    before = process.rlimit(resource.RLIMIT_DATA)
    process.rlimit(resource.RLIMIT_DATA, (process.memory_info().data + megabytes * 2**20, before[1]))
    try:
        yield
    finally:
        process.rlimit(resource.RLIMIT_DATA, before)


@pytest.mark.parametrize("count", [3, 300])
def test_a_job_is_the_same_whole_in_pieces_and_in_python(k, monkeypatch, count):
    monkeypatch.setattr(wire, "_PAGE_SIZE", 10_000 if count > 3 else 1)
    job, database = explained(k, count), k.service.database
    chunks = list(wire.job_chunks(database, job.record))
    expected = [each.model_dump(mode="json", exclude={"actual"}) for each in job.result()]
    assert (json.loads(b"".join(chunks))["result"]["predictions"], len(chunks) > 4) == (expected, True)
    assert wire.small_jobs(database, [job.record]) == ({job.id: b"".join(chunks)} if count == 3 else {})


def test_a_few_long_texts_are_not_read_with_a_batch(embedded):
    job = embedded.predict("sentiment", [f"{TEXT} " * 3_000], explain=True)
    job.result()
    assert wire.small_jobs(embedded.service.database, [job.record]) == {}


def test_a_job_that_is_deleted_as_it_is_read_never_looks_whole(embedded):
    job = explained(embedded, 300)
    chunks = wire.job_chunks(embedded.service.database, job.record)
    next(chunks)
    embedded.delete_job(job.id)
    with pytest.raises(NotFoundError):
        list(chunks)


def test_a_huge_reply_is_sent_whole_under_a_cap_on_memory(sender, huge):
    reply = sender.owe(huge)
    with memory_capped(psutil.Process(), 60):
        sender.wait()
    assert 0 < sender.redis.ttl(reply.reply_to) <= 3600
    assert [row["id"] for row in sender.answer(reply)["result"]["predictions"]] == [
        f"r{n}" for n in range(20_000)
    ]


def test_a_huge_job_is_served_whole_under_a_cap_on_memory(embedded, redis_server, huge):
    urls = {"database_url": embedded.service.settings.database_url, "redis_url": redis_server.new_url()}
    with Site(**urls) as site:
        site.get("/v1/jobs/1")
        with memory_capped(psutil.Process(site.process.pid), 100):
            rows = site.get(f"/v1/jobs/{huge.id}")["result"]["predictions"]
    assert (len(rows), rows[-1]["id"]) == (20_000, "r19999")


def test_smaller_replies_pass_one_that_is_being_built(embedded, sender, huge, monkeypatch):
    released, builds, chunks = threading.Event(), [], wire.job_chunks

    def slowly(database, job):
        if job.id == huge.id:
            builds.append(job.id)
            released.wait(60)
            raise MemoryError
        return chunks(database, job)

    monkeypatch.setattr(wire, "job_chunks", slowly)
    first, *later = (sender.owe(job) for job in (huge, explained(embedded, 300), explained(embedded, 1)))
    other_worker = Replies(sender.database, Broker(sender.url, sender.database.id))
    for worker in (sender.replies, other_worker):
        worker.send_due()
        eventually(lambda: sender.redis.exists(*(reply.reply_to for reply in later)) == 2)
    released.set()
    assert "could not be built (MemoryError)" in sender.answer(first)["error"]
    assert builds == [huge.id]


def test_a_reply_past_the_limit_says_so(embedded, sender, monkeypatch):
    monkeypatch.setattr(large_replies, "REPLY_BYTES", 10**5)
    job = explained(embedded, 300)
    answer = sender.answer(sender.owe(job))
    assert (answer["id"], answer["state"], answer["result"]) == (job.id, "failed", None)
    assert "is over the limit" in answer["error"]


def test_a_reply_that_redis_has_no_room_for_says_so(embedded, sender):
    job = explained(embedded, 3_000)
    sender.redis.config_set("maxmemory", sender.redis.info("memory")["used_memory"] + 2 * 2**20)
    try:
        assert "maxmemory" in sender.answer(sender.owe(job))["error"]
    finally:
        sender.redis.config_set("maxmemory", 0)


def test_a_reply_that_is_never_finished_is_given_up(embedded, sender, monkeypatch):
    attempts = []

    def cut_off(*_):
        attempts.append(1)
        raise redis.ConnectionError

    monkeypatch.setattr(large_replies.LargeReplies, "_push", cut_off)
    answer = sender.answer(sender.owe(explained(embedded, 300)))
    assert ("interrupted 3 times" in answer["error"], len(attempts)) == (True, 3)


def test_a_small_reply_that_cannot_be_built_blocks_no_other(embedded, sender, monkeypatch):
    bad, good, whole = explained(embedded, 1), explained(embedded, 1), wire._json
    monkeypatch.setattr(wire, "_json", lambda job, *rest: 1 / 0 if job.id == bad.id else whole(job, *rest))
    owed = sender.owe(bad), sender.owe(good)
    assert [sender.answer(reply)["state"] for reply in owed] == ["failed", "succeeded"]


def test_a_row_that_is_forgotten_while_a_reply_is_built_is_not_in_the_reply(embedded, sender, monkeypatch):
    rows = [{"id": f"customer-{n}", "text": TEXT} for n in range(300)]
    job = embedded.predict("sentiment", rows, explain=True).wait()
    chunks, unforgotten = wire.job_chunks, ["customer-7"]

    def forgetting_once_built(database, record):
        yield from chunks(database, record)
        if unforgotten:
            with kanjo.connect(embedded.service.settings.database_url, sender.url) as k:
                k.forget(unforgotten.pop())

    monkeypatch.setattr(wire, "job_chunks", forgetting_once_built)
    kept, forgotten = sender.answer(sender.owe(job))["result"]["predictions"][6:8]
    assert (kept["id"], forgotten["id"], forgotten["explanation"]) == ("customer-6", 7, None)


def test_an_app_is_told_if_its_job_is_deleted_while_the_reply_is_built(embedded, sender, monkeypatch):
    job, chunks = explained(embedded, 300), wire.job_chunks

    def after_a_delete(database, record):
        embedded.delete_job(record.id)
        return chunks(database, record)

    monkeypatch.setattr(wire, "job_chunks", after_a_delete)
    reply = sender.owe(job)
    sender.wait()
    answer = json.loads(eventually(lambda: sender.redis.lpop(reply.reply_to), 10))
    assert (answer["id"], answer["state"], "was deleted" in answer["error"]) == (job.id, "failed", True)
