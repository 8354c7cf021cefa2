"""Wait for a job on the event loop, so that a waiting request holds no thread."""

import asyncio
from collections.abc import Callable, Sequence
from typing import NamedTuple

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from kanjo import Client
from kanjo_contracts.errors import DatabaseError
from kanjo_contracts.jobs import parse_spec
from kanjo_contracts.records import JobRecord, Submitted
from kanjo_schema.store.queue import jobs
from kanjo_server.auth import policy
from kanjo_server.web.batching import RequestBatcher
from kanjo_server.web.responses import Json
from kanjo_service import wire
from kanjo_service.batching import unless_error
from kanjo_service.messaging.listener import Listener
from kanjo_service.submitting import Submission

_FIRST_POLL_SECONDS = 0.2
_LAST_POLL_SECONDS = 2.0
# A larger spec would hold up the event loop as it is parsed, and then the others of its batch.
_SMALL_SPEC_BYTES = 16_000


class Wanted(NamedTuple):
    """What a request asks for along with a job."""

    seconds_to_wait: float
    predictions: bool


class Snapshot(NamedTuple):
    """A job as it stood when the wait was over."""

    id: int
    ended: bool
    response: Response


class Waiting:
    def __init__(self, client: Client, stopping: Callable[[], bool]) -> None:
        """Once the server is `stopping`, each wait ends at its next poll, so its caller gets the job's id."""
        self._client = client
        self._stopping = stopping
        self._submit_small = RequestBatcher(self._submit_all)
        self._snapshot = RequestBatcher(self._snapshots)
        # The first request need not wait for the embedded worker or for the subscription.
        self._listener()

    @staticmethod
    def of(request: Request) -> "Waiting":
        waiting: Waiting = request.app.state.waiting
        return waiting

    async def for_job(self, request: Request, job_id: int, wanted: Wanted) -> Snapshot:
        listener = await asyncio.to_thread(self._listener)
        return await self._until_ended(request, listener, Submitted(job_id), wanted)

    async def for_message(self, request: Request, message: bytes, wanted: Wanted) -> Snapshot:
        """Submit a job that is given as JSON, and wait."""

        def submission() -> Submission:
            spec, token = parse_spec(wire.decode(message)), request.state.token
            policy.check_spec(token, spec)
            return Submission(spec, token)

        if len(message) > _SMALL_SPEC_BYTES:
            job, listener = unless_error(await run_in_threadpool(lambda: self._submit_all([submission()])[0]))
        else:
            job, listener = await self._submit_small(submission())
        return await self._until_ended(request, listener, job, wanted)

    async def _until_ended(
        self, request: Request, listener: Listener, job: Submitted, wanted: Wanted
    ) -> Snapshot:
        loop, woken = asyncio.get_running_loop(), asyncio.Event()
        job_id, may_have_ended = job
        deadline, pause = loop.time() + wanted.seconds_to_wait, _FIRST_POLL_SECONDS
        with listener.watching(job_id, lambda: loop.call_soon_threadsafe(woken.set)):
            if may_have_ended():
                woken.set()
            while True:
                poll = loop.call_later(min(pause, deadline - loop.time()), woken.set)
                await woken.wait()
                poll.cancel()
                woken.clear()
                try:
                    snapshot = await self._snapshot((job_id, wanted.predictions))
                    time_is_up = loop.time() >= deadline or self._stopping()
                    if snapshot.ended or time_is_up or await request.is_disconnected():
                        return snapshot
                except DatabaseError as error:
                    # A job outlasts a restart of the database, so its caller must not submit it again.
                    if loop.time() >= deadline:
                        raise DatabaseError(f"Ask for job {job_id} again later. {error}") from None
                if self._client.service.embedded:
                    await loop.run_in_executor(None, self._client.service.dispatcher.start)
                pause = min(2 * pause, _LAST_POLL_SECONDS)

    def _listener(self) -> Listener:
        """Ask each time, since a forked process has its own. It may block, so not on the event loop."""
        return self._client.service.dispatcher.listener

    def _submit_all(self, submissions: Sequence[Submission]) -> list[tuple[Submitted, Listener] | Exception]:
        answers, listener = self._client.service.submit_each(submissions), self._listener()
        return [answer if isinstance(answer, Exception) else (answer, listener) for answer in answers]

    def _snapshots(self, asked: Sequence[tuple[int, bool]]) -> list[Snapshot | Exception]:
        """Each job is asked for with its predictions, or without."""
        database, (job_ids, with_predictions) = self._client.service.database, zip(*asked, strict=True)
        found = list(zip(jobs.get_all(database, job_ids), with_predictions, strict=True))
        small = wire.small_jobs(
            database, [job for job, wanted in found if wanted and isinstance(job, JobRecord)]
        )

        def response(job: JobRecord, wants_predictions: bool) -> Response:
            if not wants_predictions:
                return Json(job)
            if job.id in small:
                return Response(small[job.id], media_type=Json.media_type)
            return StreamingResponse(wire.job_chunks(database, job), media_type=Json.media_type)

        return [
            Snapshot(job.id, job.state.ended, response(job, wanted)) if isinstance(job, JobRecord) else job
            for job, wanted in found
        ]
