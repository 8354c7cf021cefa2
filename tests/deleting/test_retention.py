"""KANJO_RETENTION_DAYS removes what passes through, and nothing that people have made."""

import json
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import update

import kanjo
from kanjo_contracts.queues import DEAD_LETTERS
from kanjo_schema.clock import now
from kanjo_schema.settings import Settings
from kanjo_schema.tables.jobs import jobs
from kanjo_schema.tables.served import served
from tests.deleting import traces
from tests.deleting.by_hand import GOOD
from tests.processes import Command, WorkerProcess
from tests.waiting import eventually

MARKER = "zqxsecret"


def test_a_worker_removes_what_is_too_old(idle, slot, tmp_path):
    k, redis = idle, idle.service.dispatcher.broker.redis
    urls = {"database_url": k.service.settings.database_url, "redis_url": k.service.settings.redis_url}
    slot.trained()
    (tmp_path / "day.csv").write_text(f"id,text\na,{MARKER}\n")
    Command(tmp_path, **urls)("predict", "m", "--file", "day.csv", "--no-wait")
    slot(k.predict("m", [MARKER]))
    k.classify("m", [MARKER, {"id": "judged", "text": GOOD}])
    k.feedback("m", {"judged": "good"})
    with k.service.database.write() as connection:
        connection.execute(update(jobs).values(finished_at=now(-8 * 86_400.0)))
        connection.execute(update(served).values(created_at=now(-8 * 86_400.0)))
    for days, message in (8, MARKER), (6, GOOD):
        redis.lpush(
            DEAD_LETTERS, json.dumps({"at": str(datetime.now(UTC) - timedelta(days)), "message": message})
        )
    recent = slot(k.predict("m", [GOOD]))
    k.classify("m", [GOOD])
    assert len(k.datasets()) == 2

    with WorkerProcess("--concurrency", 1, retention_days=7, **urls):
        eventually(lambda: redis.llen(DEAD_LETTERS) == 1)
        # A delete that finds SQLite's log in use stays on record, until the worker wipes the files for it.
        eventually(lambda: not k.sql("SELECT 1 FROM deletions"))
        with (
            kanjo.connect(urls["database_url"]) as without_redis,
            pytest.raises(kanjo.ConflictError, match="Set KANJO_REDIS_URL"),
        ):
            without_redis.forget("a")
    assert (traces.in_tables(k, MARKER), traces.in_files(k, MARKER), traces.in_redis(redis, MARKER)) == (
        set(),
        [],
        set(),
    )
    assert [job.id for job in k.jobs()] == [recent.id, k.model("m").job_id]
    assert [str(each) for each in k.datasets()] == ["m-rows:1"]
    assert len(k.sql("SELECT 1 FROM served")) == 2
    assert k.sql("SELECT text FROM feedback") == [{"text": GOOD}]


def test_by_default_there_is_no_period_and_a_senseless_one_is_refused():
    assert Settings.load().retention_days is None
    for days in (0, -1, "nan", "a week"):
        with pytest.raises(kanjo.InputError, match="KANJO_RETENTION_DAYS"):
            Settings.load(retention_days=days)
