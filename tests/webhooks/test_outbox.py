"""Each event is stored with its job's end, and then sent, signed, until it arrives or is given up."""

import logging
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import update
from standardwebhooks import WebhookVerificationError
from starlette.testclient import TestClient

from kanjo_contracts.errors import InputError, NotFoundError
from kanjo_contracts.states import MAX_ATTEMPTS, State
from kanjo_contracts.webhooks import EVENTS
from kanjo_schema.clock import now
from kanjo_schema.store.queue import jobs, parts, recovery
from kanjo_schema.store.queue.recovery import Attempt, Outcome
from kanjo_schema.store.webhooks import endpoints, outbox
from kanjo_schema.store.webhooks.endpoints import Variables
from kanjo_schema.tables import webhooks as tables
from kanjo_worker.webhooks import sender
from kanjo_worker.webhooks.endpoint import Endpoint
from tests.deleting.by_hand import Slot
from tests.docs.test_manual import blocks
from tests.servers import free_port
from tests.webhooks.receivers import SECRET

DAY = 86_400.0
on_one_database = pytest.mark.parametrize("migrated_url", ["sqlite"], indirect=True)


@pytest.fixture
def database(idle):
    endpoints.announce(idle.service.database, {"app": EVENTS})
    return idle.service.database


def sender_to(database, url, secrets=SECRET):
    return sender.Sender(database, Endpoint("app", Variables(url, secrets, list(EVENTS))))


def cancelled(k, **fields):
    job = k.train("d", **fields)
    job.cancel()
    return job


def deliveries(k, *columns):
    rows = k.sql(f"SELECT {', '.join(columns)} FROM webhook_deliveries ORDER BY id")
    return [tuple(row.values()) for row in rows]


def move(database, table, **seconds):
    """Set moments of every row to so many seconds from now."""
    with database.write() as connection:
        for column, shift in seconds.items():
            having = table.c[column].is_not(None)
            connection.execute(update(table).where(having).values({column: now(shift)}))


def attempt(database, job, outcome):
    (claim,) = parts.claim(database, [job.id], 0, "worker")
    recovery.release(database, Attempt(job.id, 0, claim.claims, "worker"), outcome, "a private text")


def test_every_unsuccessful_end_is_announced_by_a_process_without_the_setting(idle, database, receiver):
    stopped, failed, lost, late = (
        cancelled(idle),
        idle.train("d"),
        idle.train("d"),
        idle.train("d", time_limit=1),
    )
    attempt(database, failed, Outcome.FAILED)
    for _ in range(MAX_ATTEMPTS):
        attempt(database, lost, Outcome.LOST)
    parts.claim(database, [late.id], 0, "worker")
    move(database, jobs.jobs, started_at=-5.0)
    recovery.fail_overdue(database)
    stopped.cancel()
    idle.delete_job(stopped.id)

    sender_to(database, receiver.url).send_due()
    told = sorted((event["data"]["id"], event["type"], event["data"]["dataset"]) for event in receiver.events)
    failures = [(job.id, "job.failed", "d:1") for job in (failed, lost, late)]
    assert told == [(stopped.id, "job.cancelled", "d:1"), *failures]
    assert not any(b"private" in request.body for request in receiver.requests)
    assert deliveries(idle, "state", "attempts") == [("delivered", 1)] * 4


def test_an_end_that_is_rolled_back_leaves_no_event(idle, database):
    job = idle.train("d")
    with database.write() as connection:
        jobs.abort(connection, job.id, State.CANCELLED, None)
        assert connection.execute(tables.deliveries.select()).all()
        connection.rollback()
    assert deliveries(idle, "id") == []


def test_a_spec_chooses_among_the_endpoints_and_its_retry_keeps_the_choice(idle, database):
    endpoints.announce(database, {"ops": ["job.cancelled"], "pager": ["job.failed"], "quiet": []})
    unnamed, named, _ = cancelled(idle), cancelled(idle, webhook="QUIET"), cancelled(idle, webhook=False)
    (again := named.retry()).cancel()
    expected = [(unnamed.id, "app"), (unnamed.id, "ops"), (named.id, "quiet"), (again.id, "quiet")]
    assert deliveries(idle, "job_id", "endpoint") == expected


@on_one_database
def test_a_spec_can_give_neither_an_address_nor_an_unknown_name(idle, database):
    with pytest.raises(InputError, match="its name, not its address") as refusal:
        idle.train("d", webhook="https://user:hunter2@app.example/hook")
    assert "hunter2" not in str(refusal.value)
    with pytest.raises(NotFoundError, match=r"Choose one of: app\..*KANJO_WEBHOOK_OTHER"):
        idle.train("d", webhook="other")


def test_an_endpoint_counts_before_its_first_worker_has_listed_it(idle, monkeypatch):
    cancelled(idle)
    monkeypatch.setenv("KANJO_WEBHOOK_NEW", "http://127.0.0.1/hook")
    job = cancelled(idle)
    assert deliveries(idle, "job_id", "endpoint") == [(job.id, "new")]
    assert "no worker to send them. Start one with KANJO_WEBHOOK_NEW" in " ".join(idle.status().problems)
    assert outbox.remove(idle.service.database, "NEW") == 1
    assert "webhook" not in " ".join(idle.status().problems)


def test_a_failing_event_backs_off_under_one_id_and_can_be_sent_after_it_is_given_up(
    idle, database, receiver
):
    cancelled(idle)
    receiver.status, sending = 500, sender_to(database, receiver.url)
    for pause in sender.PAUSES:
        with database.read() as connection:
            before = connection.scalar(now().select())
            sending.send_due()
            due = connection.execute(tables.deliveries.select()).one().next_attempt_at
            after = connection.scalar(now().select())
        assert (due - before).total_seconds() >= 0.89 * pause
        assert (due - after).total_seconds() <= 1.1 * pause
        move(database, tables.deliveries, next_attempt_at=-1.0)
    assert 'The webhook "app" is failing. It answered with status 500.' in " ".join(idle.status().problems)
    sending.send_due()
    assert deliveries(idle, "state", "attempts") == [("failed", 11)]
    assert "`kanjo webhook retry app`" in " ".join(idle.status().problems)

    receiver.status = 200
    assert outbox.retry(database, "app") == 1
    sending.send_due()
    assert (len(receiver.events), "webhook" in " ".join(idle.status().problems)) == (12, False)
    sent = {(request.headers["webhook-id"], request.body) for request in receiver.requests}
    assert [webhook_id for webhook_id, _ in sent] == list(*deliveries(idle, "webhook_id"))


@on_one_database
def test_an_endpoint_may_ask_for_a_longer_pause(idle, database, receiver):
    cancelled(idle)
    receiver.status, receiver.headers = 429, {"retry-after": "600"}
    sender_to(database, receiver.url).send_due()
    with database.read() as connection:
        row = connection.execute(tables.deliveries.select()).one()
    assert 599 < (row.next_attempt_at - row.created_at).total_seconds() < 700


@on_one_database
def test_a_redirect_is_not_followed(idle, database, receiver, new_receiver):
    cancelled(idle)
    elsewhere = new_receiver()
    receiver.status, receiver.headers = 307, {"location": elsewhere.url}
    sender_to(database, receiver.url).send_due()
    ((state, error),) = deliveries(idle, "state", "error")
    assert (elsewhere.requests, state, "redirects are not followed" in error) == ([], "pending", True)


@on_one_database
def test_an_answer_that_trickles_in_is_timed_out(idle, database, receiver, monkeypatch):
    monkeypatch.setattr(sender, "TIMEOUT_SECONDS", 0.2)
    cancelled(idle)
    receiver.open.clear()
    sender_to(database, receiver.url).send_due()
    assert deliveries(idle, "error") == [("It did not answer within 0.2 s.",)]


@on_one_database
def test_credentials_in_the_address_are_sent_and_never_shown(idle, database, receiver, caplog):
    caplog.set_level(logging.DEBUG, "kanjo_worker")
    for address in (receiver.url, f"http://127.0.0.1:{free_port()}/"):
        cancelled(idle)
        sender_to(database, address.replace("//", "//me:hunter2@") + "?key=hunter2").send_due()
    assert receiver.requests[0].headers["authorization"] == f"Basic {b64encode(b'me:hunter2').decode()}"
    shown = f"{caplog.text} {idle.status()} {idle.sql('SELECT * FROM webhook_deliveries')}"
    assert (shown.count("It could not be reached.") >= 3, "hunter2" in shown) == (True, False)


@on_one_database
def test_during_a_rotation_both_secrets_verify_and_no_other(idle, database, receiver):
    new, wrong = (b64encode(bytes([byte]) * 25).decode() for byte in (1, 2))
    cancelled(idle)
    sender_to(database, receiver.url, f"{SECRET} {new.rstrip('=')}").send_due()
    (request,) = receiver.requests
    assert request.verified(SECRET) == request.verified(new)
    with pytest.raises(WebhookVerificationError):
        request.verified(wrong)


def test_several_workers_send_each_event_once(idle, database, receiver):
    ended = [cancelled(idle).id for _ in range(30)]
    with ThreadPoolExecutor() as threads:
        list(threads.map(sender.Sender.send_due, [sender_to(database, receiver.url) for _ in range(3)]))
    assert sorted(event["data"]["id"] for event in receiver.events) == ended


def test_a_dead_workers_event_is_taken_over_and_its_late_word_counts_for_nothing(idle, database):
    cancelled(idle)
    (stale,) = outbox.claim(database, "app", 8, 60)
    assert outbox.claim(database, "app", 8, 60) == []
    move(database, tables.deliveries, next_attempt_at=-1.0)
    (fresh,) = outbox.claim(database, "app", 8, 60)
    outbox.record(database, [outbox.Outcome(stale, "Too late."), outbox.Outcome(fresh)])
    assert (fresh.webhook_id, deliveries(idle, "state", "error")) == (stale.webhook_id, [("delivered", None)])


def test_a_week_ends_delivered_rows_unsent_events_and_endpoints_that_nobody_has(idle, database, receiver):
    cancelled(idle)
    sender_to(database, receiver.url).send_due()
    cancelled(idle)
    for days, states, listed in ((6, ["delivered", "pending"], list(EVENTS)), (8, ["failed"], [])):
        move(database, tables.deliveries, finished_at=-days * DAY, next_attempt_at=-days * DAY)
        move(database, tables.endpoints, seen_at=-days * DAY)
        outbox.prune(database)
        assert [state for (state,) in deliveries(idle, "state")] == states
        assert outbox.every(database)[0].events == listed


@on_one_database
def test_the_manuals_receiver_accepts_an_event_and_refuses_an_altered_one(
    idle, database, receiver, monkeypatch, capsys
):
    monkeypatch.setenv("KANJO_WEBHOOK_APP_SECRET", SECRET)
    exec(blocks("docs/how-to/receive-webhooks.md", "python")[0], example := {})
    cancelled(idle)
    sender_to(database, receiver.url).send_due()
    ((_, headers, body),) = receiver.requests
    with TestClient(example["app"]) as app:
        answers = [app.post("/hooks/kanjo", content=sent, headers=headers) for sent in (body, body + b" ")]
    assert [answer.status_code for answer in answers] == [200, 401]
    assert capsys.readouterr().out == f"{headers['webhook-id']} job.cancelled None\n"


@on_one_database
def test_a_promotion_and_a_rollback_are_announced_although_they_share_the_small_predictions_queue(
    idle, database
):
    slot = Slot(idle)
    for _ in range(2):
        slot.trained()
    moves = [slot(idle.promote("m:1")), slot(idle.promote("m:2")), slot(idle.rollback("m"))]
    slot(idle.predict("m", ["good"]))
    assert deliveries(idle, "job_id", "type")[2:] == [(job.id, "job.succeeded") for job in moves]
