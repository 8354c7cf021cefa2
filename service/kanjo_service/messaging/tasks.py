"""The two Celery tasks: which a queued part becomes, and the message that asks for each."""

from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from typing import Any
from uuid import uuid4

import orjson

from kanjo_contracts.queues import BATCH_JOBS, Queue
from kanjo_schema.store.bulk import chunks
from kanjo_schema.store.queue.jobs import Message

TASK = "kanjo.run_part"
"""Its arguments are the database's id, a job's id and the number of a part."""
BATCH_TASK = "kanjo.run_batch"
"""Its arguments are the database's id, and the ids of jobs whose first parts may run together."""


def for_messages(messages: list[Message]) -> Iterator[tuple[Queue, str, tuple[object, ...]]]:
    """A task for each part, in order, except that neighbours which may run together share one."""
    for batchable, run in groupby(messages, lambda message: message.batchable):
        if batchable:
            for job_ids in chunks((message.job_id for message in run), BATCH_JOBS):
                yield Queue.QUICK, BATCH_TASK, (job_ids,)
        else:
            yield from ((message.queue, TASK, (message.job_id, message.number)) for message in run)


def envelope(queue: Queue, task: str, arguments: list[object]) -> bytes:
    """Celery's message for a task. Celery itself would use the settings and serialisers of an app."""
    return orjson.dumps(
        {
            "body": b64encode(orjson.dumps([arguments, {}, None])).decode(),
            "content-type": "application/json",
            "content-encoding": "utf-8",
            # Results are ignored, so nothing looks a task up by its id.
            "headers": {"task": task, "id": task, "ignore_result": True},
            "properties": {
                "body_encoding": "base64",
                "delivery_tag": uuid4().hex,
                "delivery_info": {"exchange": "", "routing_key": queue.key},
            },
        }
    )


def arguments_in(envelope: bytes, database_id: str) -> list[Any]:
    """The arguments that follow the database's id in a queued message, or none if it is not ours."""
    with suppress(ValueError, LookupError, TypeError):
        (its_database_id, *arguments), *_ = orjson.loads(b64decode(orjson.loads(envelope)["body"]))
        if its_database_id == database_id:
            return list(arguments)
    return []
