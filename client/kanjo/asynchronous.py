"""The client for asyncio. Each method is `Client`'s own, run on a thread so that the loop goes on.

A wait for a job holds no thread, so thousands may wait at once.
"""

import asyncio
import inspect
import os
from collections.abc import AsyncIterator, Awaitable, Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial, wraps
from itertools import islice
from typing import TYPE_CHECKING, Any, Self, TypeVar

from kanjo.client import Client, connect
from kanjo.job import Job
from kanjo.predictions import Predictions
from kanjo_contracts.predictions import Prediction
from kanjo_contracts.records import JobRecord

T = TypeVar("T")

_THREADS = 32
# Most small jobs end within the first look, which is woken by their end. Later ones only poll.
_FIRST_LOOK_SECONDS = 0.05
_LONGEST_PAUSE_SECONDS = 0.5
_ROWS_AT_ONCE = 5_000


def connect_async(*address: Any, **options: Any) -> "AsyncClient":
    """As `connect`, for `async with`. Every method of the client is awaited."""
    inspect.signature(connect).bind(*address, **options)
    return AsyncClient(partial(connect, *address, **options))


@cache
def _threads_of(process_id: int) -> ThreadPoolExecutor:
    """A long import must not take the threads that the loop's own name look-ups need."""
    return ThreadPoolExecutor(_THREADS, "kanjo-async")


async def _run(call: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_threads_of(os.getpid()), call)


def _awaited(name: str, method: Callable[..., Any]) -> Callable[..., Awaitable[Any]]:
    @wraps(method)
    async def call(self: "_Wrapper", /, *arguments: Any, **named: Any) -> Any:
        def work() -> Any:
            match answer := getattr(self._wrapped(), name)(*arguments, **named):
                case Job():
                    return AsyncJob(answer, answer.record)
                case Predictions():
                    return AsyncPredictions(answer)
            return answer

        return await _run(work)

    return call


class _Wrapper:
    """A subclass gets an awaitable twin of each public method of the class that it wraps."""

    _wrapped: Callable[[], Any]

    def __init_subclass__(cls, wraps: type) -> None:
        for name, method in vars(wraps).items():
            if inspect.isfunction(method) and not name.startswith("_") and name not in vars(cls):
                setattr(cls, name, _awaited(name, method))

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Callable[..., Awaitable[Any]]: ...


class AsyncClient(_Wrapper, wraps=Client):
    """`Client`, with every method awaited. It connects when it is entered, awaited or first used."""

    def __init__(self, open_client: Callable[[], Client]) -> None:
        # Calls that come together share the one client that the first of them opens.
        opener = ThreadPoolExecutor(1)
        self._wrapped = opener.submit(open_client).result
        opener.shutdown(wait=False)

    async def __aenter__(self) -> Self:
        await _run(self._wrapped)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    def __await__(self) -> Generator[Any, None, Self]:
        return self.__aenter__().__await__()


class AsyncJob(_Wrapper, wraps=Job):
    """`record`, `state`, `progress` and `error` are as last seen. `refresh` and `wait` renew them."""

    def __init__(self, job: Job[Any], record: JobRecord) -> None:
        self.id, self.record = job.id, record
        self._job, self._wrapped = job, lambda: job

    def __repr__(self) -> str:
        return f"<AsyncJob {self.id}>"

    @property
    def state(self) -> str:
        return self.record.state.value

    @property
    def progress(self) -> float:
        return self.record.progress

    @property
    def error(self) -> str | None:
        return self.record.error

    async def refresh(self) -> Self:
        self.record = await _run(lambda: self._job.record)
        return self

    async def wait(
        self, timeout: float | None = None, on_progress: Callable[[JobRecord], object] | None = None
    ) -> Self:
        """Return once the job has ended in any state, or raise TimeoutError. Cancelling leaves it running."""
        wait, seconds, pause = self._job._new_wait(timeout, on_progress), _FIRST_LOOK_SECONDS, 0.01
        while not self.record.state.ended:
            record = await _run(partial(wait.look, seconds))
            self.record = record or self.record
            if not wait.outcome(record):
                await asyncio.sleep(wait.within_time(pause))
                seconds, pause = 0, min(1.3 * pause, _LONGEST_PAUSE_SECONDS)
        return self

    async def result(self, timeout: float | None = None) -> Any:
        """Wait for the job, and return what it made. Raises JobFailedError if it failed or was cancelled."""
        return await _awaited("result", Job.result)(await self.wait(timeout))

    async def cancel(self, *, strict: bool = False) -> bool:
        cancelled = await _run(partial(self._job.cancel, strict=strict))
        await self.refresh()
        return cancelled


class AsyncPredictions(_Wrapper, wraps=Predictions):
    """A dataset's predictions. `async for` reads them a page at a time."""

    def __init__(self, predictions: Predictions) -> None:
        self._wrapped, self.multi_label = lambda: predictions, predictions.multi_label

    def __len__(self) -> int:
        return len(self._wrapped())

    def __repr__(self) -> str:
        return repr(self._wrapped())

    def __aiter__(self) -> AsyncIterator[Prediction]:
        return _in_pages(lambda: self._wrapped())

    def with_texts(self, columns: Sequence[str] | None = None) -> AsyncIterator[dict[str, Any]]:
        return _in_pages(lambda: self._wrapped().with_texts(columns))


async def _in_pages(open_rows: Callable[[], Any]) -> AsyncIterator[Any]:
    rows = await _run(lambda: iter(open_rows()))
    while page := await _run(lambda: list(islice(rows, _ROWS_AT_ONCE))):
        for row in page:
            yield row
