"""Wait for a job on the event loop, so that a waiting request holds no thread."""

import asyncio
from contextlib import suppress

from starlette.requests import Request

from kanjo import Client, wire
from kanjo_schema.errors import DatabaseError
from kanjo_schema.store import jobs
from kanjo_server.exchange import Json

_FIRST_POLL_SECONDS = 0.2
_LAST_POLL_SECONDS = 2.0


class Waiting:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._listener = client.service.listener

    async def for_job(self, request: Request, job_id: int, seconds: float) -> tuple[bool, Json]:
        """Whether the job has ended within so many seconds, and the job as it then stands."""
        loop, woken = asyncio.get_running_loop(), asyncio.Event()
        deadline, pause = loop.time() + seconds, _FIRST_POLL_SECONDS
        with self._listener.watching(job_id, lambda: loop.call_soon_threadsafe(woken.set)):
            ended, shown = await loop.run_in_executor(None, self._look, job_id)
            while not ended and (left := deadline - loop.time()) > 0:
                try:
                    async with asyncio.timeout(min(left, pause)):
                        await woken.wait()
                except TimeoutError:
                    if await request.is_disconnected():
                        break
                    pause = min(2 * pause, _LAST_POLL_SECONDS)
                    await loop.run_in_executor(None, self._client.service.start)
                woken.clear()
                # The job outlasts a restart of the database, and its caller still needs its id.
                with suppress(DatabaseError):
                    ended, shown = await loop.run_in_executor(None, self._look, job_id)
        return ended, shown

    def _look(self, job_id: int) -> tuple[bool, Json]:
        record = jobs.get(self._client.database, job_id)
        return record.state.ended, Json(wire.job_json(self._client.database, record))


async def for_job(request: Request, job_id: int, seconds: float) -> tuple[bool, Json]:
    waiting: Waiting = request.app.state.waiting
    return await waiting.for_job(request, job_id, seconds)
