"""The Celery worker of a slot. Only workers import Celery, so a client shares nothing with its app's."""

import logging
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import kombu
from celery import Celery
from kombu.transport import redis as kombu_redis

from kanjo_contracts.queues import Queue
from kanjo_service.messaging.redis_url import RedisUrl


def consume(
    url: RedisUrl, name: str, queues: Sequence[Queue], tasks: Mapping[str, Callable[..., None]]
) -> None:
    """Run the tasks that arrive in these queues, one at a time, for ever."""
    # While Redis refuses, Celery tries again each second. The worker's heartbeat logs the cause, once.
    logging.getLogger("celery.worker.consumer.consumer").addFilter(
        lambda record: "Frequent restarts" not in str(record.msg)
    )
    app = Celery("kanjo", backend="disabled", fixups=[])
    app.conf.update(
        broker_transport=_transport(url),
        broker_connection_max_retries=None,
        broker_channel_error_retry=True,
        # The sweeper owns retries, so Redis need not track deliveries. If it did, a slot whose
        # acknowledgement met an outage would never take another message.
        broker_transport_options={"ack_emulation": False, "priority_steps": [0]},
        # To declare a queue, kombu would write keys that do not start with kanjo:.
        task_queues=[kombu.Queue(queue.key, no_declare=True) for queue in queues],
        task_default_queue=queues[0].key,
        accept_content=["json"],
        task_acks_late=False,
        worker_prefetch_multiplier=1,
        worker_enable_remote_control=False,
    )
    for task, function in tasks.items():
        app.task(name=task, ignore_result=True)(function)
    # The solo pool runs a part in the consumer's own thread, so a busy slot takes no further message.
    app.WorkController(
        hostname=name,
        pool_cls="solo",
        concurrency=1,
        without_mingle=True,
        without_gossip=True,
        without_heartbeat=True,
    ).start()


def _transport(url: RedisUrl) -> type:
    """kombu's, but connecting just as the rest of kanjo does. kombu itself would read the URL otherwise."""

    class Connection(url.connection_class):  # type: ignore[misc,name-defined]
        def __init__(self, health_check_interval: int = 0, **_: Any) -> None:
            super().__init__(**{"health_check_interval": health_check_interval, **url.options})

    class OwnChannel(kombu_redis.Channel):  # type: ignore[misc]
        connection_class = Connection

    class Transport(kombu_redis.Transport):  # type: ignore[misc]
        Channel = OwnChannel

    return Transport
