"""How things stand just now. None of it reads a finished job, a served row or an app's database."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, get_args

from prometheus_client import Metric
from prometheus_client.core import GaugeMetricFamily
from redis import RedisError

from kanjo_contracts.errors import KanjoError
from kanjo_contracts.follows import FollowState
from kanjo_contracts.queues import INBOX, Queue
from kanjo_contracts.records import Backlog, Status
from kanjo_schema.store.counters import MOST_MODELS
from kanjo_schema.store.database import Database
from kanjo_schema.store.follows import declared
from kanjo_schema.store.monitoring import newest
from kanjo_schema.store.webhooks import outbox
from kanjo_service.messaging.dispatcher import Dispatcher

_FINDINGS = {
    "drift": ("drift", "How far the texts are from the training rows, from 0 to 1."),
    "drifted": ("drifted", "1 if that change is both large and beyond chance."),
    "alarm": ("alarm", "1 if the texts have drifted or the accuracy is too low."),
    "accuracy": ("accuracy", "The estimated accuracy."),
    "accuracy_low": ("low", "The low end of its 95% interval."),
    "accuracy_high": ("high", "The high end of its 95% interval."),
}


def of_status(status: Status) -> Iterator[Metric]:
    yield GaugeMetricFamily("kanjo_problems", "Problems that `kanjo status` reports.", len(status.problems))
    idle = {queue.value: Backlog(queue, 0, 0, None) for queue in Queue}
    queues = idle | {each.queue: each for each in status.queues}
    workers = {queue: sum(queue in worker.queues for worker in status.workers) for queue in queues}
    queued = {queue: each.queued for queue, each in queues.items()}
    running = {queue: each.running for queue, each in queues.items()}
    waits = {queue: each.oldest_wait_seconds or 0 for queue, each in queues.items()}
    yield _gauge("workers", "Live workers that take parts from the queue.", "queue", workers)
    yield _gauge("parts_queued", "Parts of jobs that wait for a worker.", "queue", queued)
    yield _gauge("parts_running", "Parts of jobs that are running.", "queue", running)
    yield _gauge("oldest_wait_seconds", "How long the oldest queued part has waited.", "queue", waits)


def of_inbox(dispatcher: Dispatcher) -> Iterator[Metric]:
    # The other metrics matter most while Redis is down, which `kanjo_problems` shows.
    with suppress(RedisError, KanjoError):
        waiting: Any = dispatcher.broker.redis.llen(INBOX)
        yield GaugeMetricFamily("kanjo_inbox_messages", "Messages that no worker has taken yet.", waiting)


def of_monitoring(database: Database) -> Iterator[Metric]:
    found = {each["name"]: each for each in newest.findings(database, MOST_MODELS)}
    for name, (column, meaning) in _FINDINGS.items():
        yield _gauge(
            f"monitor_{name}", meaning, "model", {model: each[column] for model, each in found.items()}
        )
    times = {model: each["created_at"].timestamp() for model, each in found.items()}
    yield _gauge("monitor_timestamp_seconds", "When the model was last monitored.", "model", times)


def of_follows(database: Database) -> Iterator[Metric]:
    with database.read() as connection:
        states = Counter(follow.state for follow in declared.every(connection))
    yield _gauge(
        "follows", "Follows in each state.", "state", {each: states[each] for each in get_args(FollowState)}
    )


def of_webhooks(database: Database) -> Iterator[Metric]:
    webhooks = outbox.every(database)
    for name, field, meaning in (
        ("events_pending", "pending", "Events that are still to be delivered."),
        ("events_failed", "failed", "Events that were given up, and are still stored."),
        ("oldest_wait_seconds", "oldest_wait_seconds", "How long the oldest pending event has waited."),
    ):
        values = {each.name: getattr(each, field) or 0 for each in webhooks}
        yield _gauge(f"webhook_{name}", meaning, "webhook", values)


def _gauge(name: str, meaning: str, label: str, values: Mapping[str, float | None]) -> Metric:
    """A value that is unknown is left out."""
    family = GaugeMetricFamily(f"kanjo_{name}", meaning, labels=[label])
    for key, value in values.items():
        if value is not None:
            family.add_metric([key], value)
    return family
