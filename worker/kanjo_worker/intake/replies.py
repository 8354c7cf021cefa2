"""The threads that notice which inbox messages are due an answer, and have `answering` push it."""

import threading
import time
from collections.abc import Collection, Sequence
from typing import NoReturn

from sqlalchemy import Connection

from kanjo_contracts.errors import DatabaseError
from kanjo_contracts.queues import BATCH_JOBS
from kanjo_contracts.records import JobRecord
from kanjo_schema.store.database import Database
from kanjo_schema.store.queue import jobs, replies
from kanjo_schema.store.queue.replies import Reply
from kanjo_service import wire
from kanjo_service.messaging.broker import Broker
from kanjo_service.messaging.listener import Listener
from kanjo_worker.intake.answering import Answer, Answering
from kanjo_worker.intake.large_replies import LargeReplies

_POLL_SECONDS = 1.0


class Replies:
    def __init__(self, database: Database, broker: Broker) -> None:
        self._database = database
        self.send = Answering(broker.redis).send
        self._large = LargeReplies(database, broker.redis, self.send)
        self._listener = Listener(broker)
        self._changed = threading.Condition()
        self._awaited: set[int] = set()
        """The jobs that this worker took from the inbox, and has not yet heard the end of."""
        self._to_check: set[int] = set()

    def owe(self, connection: Connection, owed: Sequence[Reply]) -> None:
        """Store replies with their jobs, to be sent when those end."""
        replies.owe(connection, owed)
        with self._changed:
            self._awaited.update(reply.job_id for reply in owed)

    def check_soon(self, job_ids: Collection[int] | None) -> None:
        """Have these jobs' replies sent soon, if the jobs have ended. None stands for every awaited job."""
        with self._changed:
            if ours := self._awaited.intersection(self._awaited if job_ids is None else job_ids):
                self._to_check |= ours
                self._changed.notify()

    def serve(self) -> NoReturn:
        """Send each reply as its job ends, and every second any that this or another worker missed."""
        with self._listener.watching_all(self.check_soon):
            while True:
                while self.send_due() == BATCH_JOBS:
                    pass
                self._forget_the_answered()
                next_search = time.monotonic() + _POLL_SECONDS
                while (left := next_search - time.monotonic()) > 0:
                    if job_ids := self._next_batch(left):
                        self.send_due(job_ids)

    def send_due(self, job_ids: Sequence[int] | None = None) -> int:
        """Send the replies of these jobs, or a batch of any, as far as they have ended. Returns how many."""
        due = replies.due(self._database, job_ids, without=self._large.under_way.copy())
        if due:
            bodies = self._small_bodies([reply.job_id for reply in due])
            small = [reply for reply in due if reply.job_id in bodies]
            self.send(Answer(reply.message_id, reply.reply_to, bodies[reply.job_id]) for reply in small)
            replies.settle(self._database, small)
            for reply in due:
                if reply.job_id not in bodies:
                    self._large.add(reply)
            with self._changed:
                self._awaited.difference_update(reply.job_id for reply in due)
        return len(due)

    def _small_bodies(self, job_ids: Sequence[int]) -> dict[int, bytes]:
        try:
            # A job that has just been deleted gets no body here, and `LargeReplies` answers that it is gone.
            found = [job for job in jobs.get_all(self._database, job_ids) if isinstance(job, JobRecord)]
            return wire.small_jobs(self._database, found)
        except DatabaseError:
            raise
        except Exception:
            # Each is then built alone, as a large one is, where the one at fault is reported and answered.
            return {}

    def _next_batch(self, timeout: float) -> list[int]:
        with self._changed:
            self._changed.wait_for(lambda: self._to_check, timeout)
            batch = sorted(self._to_check)[:BATCH_JOBS]
            self._to_check.difference_update(batch)
            return batch

    def _forget_the_answered(self) -> None:
        """Stop awaiting jobs that are owed nothing: another worker has replied, or the job does not exist."""
        with self._changed:
            # A job that is being committed just now is not seen yet, so the newest are spared.
            known = sorted(self._awaited)[:-BATCH_JOBS]
        if known:
            oldest = replies.oldest_owed(self._database)
            with self._changed:
                self._awaited.difference_update(id for id in known if oldest is None or id < oldest)
