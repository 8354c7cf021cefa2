from contextlib import nullcontext

import pytest

import kanjo
from kanjo_contracts.errors import ConflictError
from kanjo_schema.store.queue import workers
from tests.client.served import TOKEN, served
from tests.faults.deployment import PASSWORD
from tests.processes import Command


@pytest.fixture
def unserved(redis_server, tmp_path):
    return {"database_url": f"sqlite:///{tmp_path}/kanjo.db", "redis_url": redis_server.new_url()}


@pytest.mark.parametrize("is_remote", [False, True])
def test_a_client_with_no_live_worker_warns_once_and_keeps_waiting(unserved, caplog, monkeypatch, is_remote):
    monkeypatch.setattr("kanjo.waiting._WARNING_SECONDS", 0)
    with kanjo.connect(**unserved) as k, served(k) if is_remote else nullcontext() as url:
        k = kanjo.connect(url, token=TOKEN) if is_remote else k
        job = k.submit({"kind": "add_dataset", "name": "rows", "rows": ["a text"]})
        looks = []
        job.wait(60, on_progress=lambda record: looks.append(record) or (len(looks) == 5 and job.cancel()))

    assert job.state == "cancelled"
    assert caplog.messages == [f"No live worker takes job {job.id}. Start `kanjo worker`. Still waiting."]


def test_the_health_check_of_a_container_does_not_count_the_workers_of_others(unserved, tmp_path):
    command = Command(tmp_path, **unserved)
    assert "No worker is alive." in command("status", check=False).stderr
    with kanjo.connect(**unserved) as k:
        k.service.database.lease_seconds = 600
        workers.announce(
            k.service.database, "another-container-0a1b2c", embedded=False, slots=1, queues=["bulk"]
        )

    assert "another-container" in command("status").stdout
    here = command("status", "--here", check=False)
    assert (here.returncode, "No worker is alive on this host" in here.stderr) == (1, True)


def test_no_wait_is_refused_when_nothing_would_run_the_job(tmp_path):
    with kanjo.connect(f"sqlite:///{tmp_path}/kanjo.db") as k:
        k.add_dataset("rows", [{"text": "good", "label": "a"}, {"text": "bad", "label": "b"}])
        assert "Drop --no-wait" in Command(tmp_path).refusal("train", "rows", "--no-wait")
        assert k.jobs() == []


def test_an_embedded_worker_is_refused_on_a_database_that_a_deployment_serves(site):
    with kanjo.connect(site.settings["database_url"]) as k:
        newest = k.jobs(1)[0].id
        with pytest.raises(ConflictError, match="serves this database through Redis"):
            k.train("reviews")
        assert k.jobs(1)[0].id == newest


@pytest.mark.parametrize("site", ["sqlite"], indirect=True)
def test_a_client_or_worker_with_another_database_than_the_workers_is_refused(site, tmp_path):
    redis_url = site.settings["redis_url"]
    with kanjo.connect(f"sqlite:///{tmp_path}/kanjo.db", redis_url) as k:
        with pytest.raises(ConflictError, match="The workers on this Redis use another database"):
            k.submit({"kind": "add_dataset", "name": "rows", "rows": ["a text"]})
        assert k.jobs() == []
    line = Command(tmp_path, redis_url=redis_url).refusal("worker")
    assert "use another database" in line
    assert PASSWORD not in line
