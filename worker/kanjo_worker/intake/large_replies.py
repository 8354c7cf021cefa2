"""Build large replies in a file, away from the others, and give up on one that cannot be sent."""

import logging
import mmap
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from math import ceil
from queue import SimpleQueue
from typing import IO, NoReturn

import orjson
from redis import ConnectionPool, Redis, RedisError, ResponseError
from redis.client import Pipeline

from kanjo_contracts.errors import DatabaseError, NotFoundError
from kanjo_schema.store.database import Database
from kanjo_schema.store.output import results
from kanjo_schema.store.queue import jobs, replies
from kanjo_schema.store.queue.replies import Reply
from kanjo_service import wire
from kanjo_service.erasing.redis_copies import rebuild_signal
from kanjo_worker import logs
from kanjo_worker.intake.answering import EXPIRY_SECONDS, Answer, failure, marker_of

log = logging.getLogger(__name__)

# By default Redis takes no value over 512 MiB.
REPLY_BYTES = 500 * 10**6
ATTEMPTS = 3
_PUSH_SECONDS = 120


class _UnsendableError(Exception):
    """Its message completes the sentence "The job's reply ..."."""


class LargeReplies:
    """Each order of magnitude has its own thread, so a reply waits only for others of about its size."""

    def __init__(self, database: Database, redis: Redis, send: Callable[[list[Answer]], None]) -> None:
        self._database, self._redis, self._send = database, redis, send
        self._queues: dict[int, SimpleQueue[Reply]] = {}
        self.under_way: set[str] = set()
        """The ids of the messages whose replies are waiting here, or are being built."""

    def add(self, reply: Reply) -> None:
        digits = len(str(results.stored_sizes(self._database, [reply.job_id]).get(reply.job_id, 0)))
        if digits not in self._queues:
            self._queues[digits] = SimpleQueue()
            threading.Thread(target=self._serve, args=[self._queues[digits]], daemon=True).start()
        self.under_way.add(reply.message_id)
        self._queues[digits].put(reply)

    def _serve(self, queue: SimpleQueue[Reply]) -> NoReturn:
        while True:
            reply = queue.get()
            # After an outage the reply is still owed, and the next search finds it.
            with suppress(DatabaseError, RedisError):
                self._answer_unless_taken(reply)
            self.under_way.discard(reply.message_id)

    def _answer_unless_taken(self, reply: Reply) -> None:
        lease, seconds = f"kanjo:inbox:building:{reply.message_id}", ceil(self._database.lease_seconds)
        if self._redis.set(lease, 1, nx=True, ex=seconds):
            try:
                if not self._redis.exists(marker_of(reply.message_id)):
                    self._answer(reply, lambda: self._redis.expire(lease, seconds))
                replies.settle(self._database, [reply])
            finally:
                self._redis.delete(lease)

    def _answer(self, reply: Reply, renew: Callable[[], object]) -> None:
        try:
            self._count_attempt(reply)
            with (
                tempfile.TemporaryFile() as file,
                self._own_connection() as redis,
                redis.pipeline() as transaction,
            ):
                # The push fails if another worker answers first, or a row of the job is forgotten meanwhile.
                transaction.watch(marker_of(reply.message_id), rebuild_signal(reply.job_id))
                self._build(reply, file, renew)
                self._push(reply, file, transaction)
            return
        except _UnsendableError as error:
            cause = str(error)
        except ResponseError as error:
            cause = f"was refused by Redis ({str(error).rpartition('caused error: ')[2].rstrip('.')})"
        except (DatabaseError, RedisError):
            raise
        except NotFoundError:
            self._send_failure(reply, f"Job {reply.job_id} was deleted before its reply could be sent.")
            return
        except OSError as error:
            cause = f"could not be written to the worker's temporary folder ({error.strerror})"
        except Exception as error:
            log.error("job %d: %s", reply.job_id, logs.trace(error))
            cause = f"could not be built ({type(error).__name__})"
        log.warning("job %d: its reply %s", reply.job_id, cause)
        reason = (
            f"Job {reply.job_id} has ended, but its reply {cause}. "
            "Read its result over HTTP or in SQL, or send fewer texts in each message."
        )
        self._send_failure(reply, reason)

    def _send_failure(self, reply: Reply, reason: str) -> None:
        self._send([Answer(reply.message_id, reply.reply_to, orjson.dumps(failure(reason, reply.job_id)))])

    def _count_attempt(self, reply: Reply) -> None:
        """The count comes before the work, so that a reply that kills its worker cannot do so for ever."""
        key = f"kanjo:inbox:attempts:{reply.message_id}"
        counting = self._redis.pipeline()
        counting.incr(key)
        counting.expire(key, 24 * EXPIRY_SECONDS)
        attempt, _ = counting.execute()
        if attempt > ATTEMPTS:
            raise _UnsendableError(f"was interrupted {ATTEMPTS} times, perhaps for lack of memory")

    def _build(self, reply: Reply, file: IO[bytes], renew: Callable[[], object]) -> None:
        for chunk in wire.job_chunks(self._database, jobs.get(self._database, reply.job_id)):
            file.write(chunk)
            if file.tell() > REPLY_BYTES:
                raise _UnsendableError(f"is over the limit of {REPLY_BYTES // 10**6} MB")
            renew()
        file.flush()

    def _push(self, reply: Reply, file: IO[bytes], transaction: Pipeline) -> None:
        """Send the file once. A Lua script, as for small replies, would make Redis hold two more copies."""
        marker = marker_of(reply.message_id)
        is_wanted = not transaction.exists(marker)
        is_list = transaction.type(reply.reply_to) in (b"list", b"none")
        transaction.multi()
        if is_wanted and is_list:
            transaction.rpush(reply.reply_to, memoryview(mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)))
            transaction.expire(reply.reply_to, EXPIRY_SECONDS)
        transaction.set(marker, 1, ex=EXPIRY_SECONDS)
        transaction.execute()

    def _own_connection(self) -> Redis:
        """Until it is closed, Redis keeps the buffer of a command that it refused, and so stays full."""
        shared = self._redis.connection_pool
        # The usual time-out covers the whole of a command, and is too short for hundreds of megabytes.
        options = {**shared.connection_kwargs, "socket_timeout": _PUSH_SECONDS}
        return Redis.from_pool(ConnectionPool(shared.connection_class, **options))
