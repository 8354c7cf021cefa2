"""Made-up reviews whose difficulty is known."""

import random

from sqlalchemy import update

from kanjo_contracts.jobs import parse_spec
from kanjo_schema.clock import now
from kanjo_schema.tables.jobs import parts
from kanjo_service import submitting
from kanjo_service.batching import unless_error


def reviews(count, seed=0, labels=("bad", "good"), weights=None, clarity=0.8):
    """Each text has five of 60 telling words, which belong to its label with the chance `clarity`."""
    chance = random.Random(seed)
    rows = []
    for number, label in enumerate(chance.choices(labels, weights, k=count)):
        owners = [label if chance.random() < clarity else chance.choice(labels) for _ in range(5)]
        words = [f"{chance.randrange(60)}{owner}" for owner in owners]
        rows.append({"id": f"r{seed}-{number}", "text": " ".join(words), "label": label})
    return rows


def train_on(k, name, rows, **options):
    """The next version of a dataset and of a model, both called `name`."""
    k.add_dataset(name, rows)
    return k.train(name, **options).result()


def held_back(k, **spec):
    """Submit a job without telling the workers. Returns what tells them and gives the job."""
    events = []

    def mark_as_sent(connection, job_id, seconds):
        connection.execute(update(parts).filter_by(job_id=job_id).values(sent_at=now(seconds)))

    def hide_from_the_sweep(connection, job_ids):
        """After a second, it would take the message for lost, and send it."""
        for job_id in job_ids.values():
            mark_as_sent(connection, job_id, 86_400.0)

    (answer,) = submitting.submit_all(
        k.service.database, [parse_spec(spec)], events.append, hide_from_the_sweep
    )
    job_id = unless_error(answer)

    def release():
        with k.service.database.write() as connection:
            mark_as_sent(connection, job_id, 0.0)
        k.service.dispatcher.broker.publish(*events)
        return k.job(job_id)

    return release
