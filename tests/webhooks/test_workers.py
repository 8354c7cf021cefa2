"""Real workers announce real jobs."""

import signal

import pytest

import kanjo
from kanjo_contracts.webhooks import EVENTS
from kanjo_schema.store.webhooks import endpoints
from tests.conftest import with_examples
from tests.processes import EXAMPLES, Command, WorkerProcess
from tests.waiting import eventually
from tests.webhooks.receivers import SECRET

FOREIGN = [f"秘密の文章その{n}はここにある" for n in range(80)]


def test_a_worker_announces_jobs_and_alarms_while_another_endpoint_hangs(
    redis_server, postgres_server, new_receiver
):
    app, hanging = new_receiver(), new_receiver()
    hanging.open.clear()
    urls = {"database_url": postgres_server.new_url(), "redis_url": redis_server.new_url()}
    hooks = {"webhook_app": app.url, "webhook_a_hanging": hanging.url, "webhook_secret": SECRET}
    with WorkerProcess("--concurrency", 1, **urls, **hooks) as worker, kanjo.connect(**urls) as k:
        with_examples(k)
        worker.signal_all(signal.SIGSTOP)
        batch = [k.predict("sentiment", FOREIGN[n::4], webhook="app" if n % 2 else None) for n in range(4)]
        worker.signal_all(signal.SIGCONT)
        for job in batch:
            job.result()
        k.schedule("watch", {"kind": "monitor", "model": "sentiment"}, every="1d")
        eventually(lambda: len(app.requests) == 5)
        events = sorted(
            app.events, key=lambda event: (event["timestamp"], event["type"], event["data"].get("id"))
        )
        assert k.sql("SELECT DISTINCT error FROM webhook_deliveries") == [{"error": None}]
        assert f"job {batch[2].id}, job {batch[3].id}" in worker.log
        hanging.open.set()
        eventually(lambda: "monitor.alarm" in [event["type"] for event in hanging.events])

    *ends, alarm = events
    told = [(each["type"], each["data"]["kind"], each["data"]["model"]) for each in ends]
    assert told == [
        ("job.succeeded", kind, "sentiment:1") for kind in ("train", "predict", "predict", "monitor")
    ]
    assert [each["data"]["id"] for each in ends[1:3]] == [batch[1].id, batch[3].id]
    found = alarm["type"], *(alarm["data"][key] for key in ("model", "schedule", "drifted", "row_count"))
    assert found == ("monitor.alarm", "sentiment", "watch", True, 80)
    assert all(request.body.isascii() for request in app.requests)


def test_a_command_delivers_before_it_exits_or_says_what_is_wrong(tmp_path, receiver):
    unsigned = Command(tmp_path, webhook_app=receiver.url)
    unsigned("import", "reviews", EXAMPLES / "reviews_en.csv")
    refused = unsigned("train", "reviews", check=False)
    assert (refused.returncode, "needs KANJO_WEBHOOK_APP_SECRET" in refused.stderr) == (1, True)
    assert ("Traceback" in refused.stderr, receiver.requests) == (False, [])

    command = Command(tmp_path, webhook_app=receiver.url, webhook_app_secret=SECRET)
    trained = command.json("train", "reviews", "--webhook", "app")
    assert ("job.succeeded", trained["job_id"]) in [
        (each["type"], each["data"]["id"]) for each in receiver.events
    ]
    assert [(each["name"], each["pending"]) for each in command.json("webhook", "list")] == [("app", 0)]
    assert command.json("webhook", "retry", "app") == {"events": 0}
    command("webhook", "remove", "app")
    assert "There is no webhook" in command.refusal("webhook", "retry", "app")


@pytest.mark.parametrize("migrated_url", ["sqlite"], indirect=True)
def test_a_worker_that_is_refused_its_redis_sends_nothing_on_its_way_out(idle, receiver, tmp_path):
    settings = idle.service.settings
    endpoints.announce(idle.service.database, {"app": EVENTS})
    idle.train("d").cancel()
    of_another_database = {"id": "other", "heartbeats": 1, "database": "production", "firm": 1}
    idle.service.dispatcher.broker.redis.hset("kanjo:owner", mapping=of_another_database)
    urls = {"database_url": settings.database_url, "redis_url": settings.redis_url}
    command = Command(tmp_path, **urls, webhook_app=receiver.url, webhook_secret=SECRET)
    assert "use another database" in command.refusal("worker")
    assert (receiver.requests, idle.sql("SELECT state FROM webhook_deliveries")) == (
        [],
        [{"state": "pending"}],
    )
