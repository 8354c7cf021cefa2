"""Schedules submit one job a period. Here the tests take the workers' place, and move the clock."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import update

import kanjo
from kanjo_contracts.schedules import NewSchedule
from kanjo_contracts.states import State
from kanjo_schema.store.queue import jobs
from kanjo_schema.tables.schedules import schedules
from kanjo_service import scheduling
from tests.decisions.samples import reviews
from tests.processes import Command
from tests.servers import eventually

SPEC = {"kind": "cross_validate", "dataset": "reviews"}


@pytest.fixture
def idle(migrated_url):
    """A client whose worker is never started."""
    with kanjo.connect(migrated_url) as client:
        client.add_dataset("reviews", reviews(20))
        yield client


def add(client, name="daily", spec=SPEC, **options):
    return client.service.add_schedule(NewSchedule(name=name, spec=spec, **{"every": "1d", **options}))


def tick(client, days_later=0):
    """Run what is due, after an outage of so many days."""
    database, events = client.service.database, []
    if days_later:
        missed = datetime.now(UTC) - timedelta(days=days_later - 1, seconds=1)
        with database.write() as connection:
            running = schedules.c.next_run_at.is_not(None)
            connection.execute(update(schedules).where(running).values(next_run_at=missed))
    scheduling.run_due(database, events.append)
    return [message.job_id for each in events for message in each.queued]


def test_many_workers_submit_one_job_a_period_and_one_after_an_outage(idle):
    added = add(idle)
    with ThreadPoolExecutor(8) as workers:
        (first,) = [job for found in workers.map(lambda _: tick(idle), range(16)) for job in found]
    assert idle.job(first).record.schedule == "daily"
    idle.job(first).cancel()

    newer = idle.add_dataset("reviews", reviews(20, seed=1))
    (second,) = tick(idle, days_later=30)
    assert (tick(idle), idle.job(second).record.dataset_id) == ([], newer.id)
    (schedule,) = idle.schedules()
    assert (schedule.job_id, schedule.job_state) == (second, "queued")
    assert schedule.next_run_at == added.created_at + timedelta(days=1)


def test_a_run_is_skipped_while_the_last_one_is_unfinished(idle):
    add(idle)
    (first,) = tick(idle)
    assert tick(idle, days_later=1) == tick(idle, days_later=1) == []
    assert idle.schedules()[0].skipped == 2
    assert f"job {first} unfinished, which waits for `kanjo serve`" in idle.status().problems[0]
    (problem,) = scheduling.problems(idle.service.database, a_worker_is_alive=True)
    assert f"skips its runs while job {first} is queued" in problem
    idle.job(first).cancel()
    assert idle.status().problems == []
    assert len(tick(idle, days_later=1)) == 1


def test_a_spec_that_breaks_later_blocks_no_other_and_is_tried_again(idle):
    idle.add_dataset("doomed", reviews(20))
    add(idle, "a", SPEC | {"dataset": "doomed"})
    add(idle, "b")
    assert "is due, and waits for `kanjo serve`" in idle.status().problems[0]
    idle.delete_dataset("doomed")
    (job,) = tick(idle)
    with idle.service.database.write() as connection:
        jobs.abort(connection, job, State.FAILED, "Out of luck.")
    assert tick(idle) == []
    assert idle.status().problems == [
        'The schedule "a" could not run: There is no dataset "doomed". Choose one of: reviews.',
        f'The schedule "b" failed in job {job}: Out of luck.',
    ]
    assert not any("schedule" in problem for problem in idle.service.status(here=True).problems)

    idle.add_dataset("doomed", reviews(20))
    assert len(tick(idle, days_later=1)) == 2
    assert list(scheduling.problems(idle.service.database, a_worker_is_alive=True)) == []


def test_a_pause_is_not_made_up_for_and_jobs_outlast_their_schedule(idle):
    added = add(idle)
    assert idle.pause_schedule("daily").paused
    assert tick(idle, days_later=3) == []
    assert idle.resume_schedule("daily").next_run_at == added.created_at + timedelta(days=1)
    assert tick(idle) == []
    tick(idle, days_later=1)
    idle.remove_schedule("daily")
    assert idle.sql("SELECT schedule FROM jobs") == [{"schedule": "daily"}]
    with pytest.raises(kanjo.NotFoundError, match="no schedule"):
        idle.pause_schedule("daily")
    assert add(idle).job_id is None


def test_a_schedule_waits_for_its_start_and_may_be_declared_again(idle):
    added = add(idle, starting="2020-01-06 03:00+09:00", every="1w")
    assert (added.next_run_at.weekday(), added.next_run_at.hour, tick(idle)) == (6, 18, [])
    assert add(idle, starting="2020-01-06 03:00+09:00", every="1 week") == added
    with pytest.raises(kanjo.ConflictError, match="Another schedule"):
        add(idle)


def test_a_bad_spec_is_refused_when_it_is_added(idle):
    for change, message in [
        ({"dataset": "none"}, "no dataset"),
        ({"fold": 3}, "unknown key"),
        ({"kind": "nap"}, "one of"),
        ({"idempotency_key": "once"}, "only once"),
    ]:
        with pytest.raises(kanjo.KanjoError, match=message):
            idle.schedule("daily", SPEC | change, every="1d")
    assert idle.schedules() == []


def test_a_real_worker_runs_a_schedule(k, name):
    k.schedule(name, {"kind": "predict", "model": "sentiment", "texts": ["great"]}, every="1d")
    found = eventually(lambda: k.sql("SELECT id FROM jobs WHERE schedule = ?", [name]))
    k.remove_schedule(name)
    assert k.job(found[0]["id"]).result()[0].label == "positive"


@pytest.mark.parametrize("migrated_url", ["sqlite"], indirect=True)
def test_a_short_command_leaves_a_due_schedule_due(idle, migrated_url, tmp_path):
    added = add(idle)
    Command(tmp_path, database_url=migrated_url)("train", "reviews")
    assert ([job.kind for job in idle.jobs()], idle.schedules()) == (["train"], [added])


@pytest.mark.parametrize("migrated_url", ["sqlite"], indirect=True)
def test_an_embedded_client_runs_schedules_only_once_it_has_declared_one(idle):
    added = add(idle)
    idle.train("reviews").result()
    assert ([job.kind for job in idle.jobs()], idle.schedules()) == (["train"], [added])
    idle.schedule("daily", SPEC, every="1d")
    eventually(lambda: idle.schedules()[0].job_id)
