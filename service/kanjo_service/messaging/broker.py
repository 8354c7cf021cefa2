"""Redis only carries the message that a part is queued or that a job has ended. The database holds the rest.

So a message that cannot be sent is no error. The sweeper sends it again, and waiting clients poll.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import accumulate, takewhile
from typing import Any

from redis import RedisError

from kanjo_contracts.errors import UnavailableError
from kanjo_contracts.queues import BATCH_JOBS, Queue
from kanjo_schema.store.queue.jobs import Events
from kanjo_service.messaging import diagnosis, redis_url, tasks

log = logging.getLogger("kanjo")


class Broker:
    def __init__(self, url: str, database_id: str) -> None:
        self.url = redis_url.read(url)
        self.redis = self.url.connect()
        # Channels, unlike keys, are shared by all the numbered databases of a Redis.
        self.channel = f"kanjo:ended:{database_id}"
        self.pairing_id = ""
        """In a worker, the pairing under which this Redis was last found to be its database's."""
        self._database_id = database_id
        self._last_refusal = ""

    def publish(self, events: Events) -> None:
        """Publish what a transaction did. Call this only after its commit."""
        pipeline = self.redis.pipeline(transaction=False)
        if events.ended:
            pipeline.publish(self.channel, " ".join(map(str, events.ended)))
        for queue, task, arguments in tasks.for_messages(events.queued):
            pipeline.lpush(queue.key, tasks.envelope(queue, task, [self._database_id, *arguments]))
        try:
            diagnosis.run(pipeline)
        except diagnosis.ERRORS as error:
            if diagnosis.is_refusal(error) and (refusal := self._explain(error)) != self._last_refusal:
                self._last_refusal = refusal
                log.warning("%s", refusal)
        else:
            self._last_refusal = ""

    def take_batch(self) -> list[int]:
        """Take the jobs at the front of the quick queue, as far as they may run together."""
        key = Queue.QUICK.key
        taken: list[int] = []
        with suppress(*diagnosis.ERRORS):
            front: Any = self.redis.lrange(key, -BATCH_JOBS, -1)
            sizes = map(len, takewhile(bool, map(self._batch_in, reversed(front))))
            fitting = len(list(takewhile(lambda total: total <= BATCH_JOBS, accumulate(sizes))))
            popped: Any = fitting and self.redis.rpop(key, fitting)
            # Another slot may have been quicker, and then these are other messages than were counted.
            unwanted = []
            for envelope in popped or ():
                batch = self._batch_in(envelope)
                if batch and len(taken) + len(batch) <= BATCH_JOBS:
                    taken += batch
                else:
                    unwanted.append(envelope)
            if unwanted:
                self.redis.rpush(key, *reversed(unwanted))
        return taken

    def next_up(self) -> dict[Queue, tuple[int, int] | None]:
        """The job and the part at the front of each queue, or None for an empty one."""
        found: dict[Queue, tuple[int, int] | None] = {}
        with suppress(*diagnosis.ERRORS):
            for queue in Queue:
                envelope: Any = self.redis.lindex(queue.key, -1)
                match envelope and tasks.arguments_in(envelope, self._database_id):
                    case None:
                        found[queue] = None
                    case [[job_id, *_]]:
                        found[queue] = job_id, 0
                    case [job_id, number]:
                        found[queue] = job_id, number
        return found

    def problem(self) -> str | None:
        """What keeps kanjo from using Redis in full, in Redis's own words and with the cure."""
        try:
            diagnosis.probe(self.redis)
        except diagnosis.ERRORS as error:
            return self._explain(error)
        return None

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Raise Redis's errors as kanjo's."""
        try:
            yield
        except RedisError as error:
            raise UnavailableError(self._explain(error)) from None

    def close(self) -> None:
        self.redis.close()

    def _explain(self, error: Exception) -> str:
        return diagnosis.explain(error, self.url)

    def _batch_in(self, envelope: bytes) -> list[int]:
        arguments = tasks.arguments_in(envelope, self._database_id)
        return list(arguments[0]) if len(arguments) == 1 else []
