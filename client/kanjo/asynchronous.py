"""The client for asyncio. Each method is `Client`'s own, run on a thread so that the loop goes on.

A wait for a job holds no thread, so thousands may wait at once.
"""

import asyncio
import inspect
import os
import threading
from collections.abc import AsyncIterator, Awaitable, Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial, wraps
from itertools import islice
from typing import TYPE_CHECKING, Any, Self, TypeVar

from kanjo.client import Client, connect
from kanjo.job import Job
from kanjo.predictions import Predictions
from kanjo_contracts.errors import UnavailableError
from kanjo_contracts.predictions import Prediction
from kanjo_contracts.records import JobRecord

T = TypeVar("T")

_THREADS = 32
# Most small jobs end during the first check, which returns as soon as they do. Later checks only poll.
_FIRST_CHECK_SECONDS = 0.05
_LONGEST_PAUSE_SECONDS = 0.5
_ROWS_AT_ONCE = 5_000


def connect_async(*address: Any, **options: Any) -> "AsyncClient":
    """As `connect`, for `async with`. Every method of the client is awaited."""
    inspect.signature(connect).bind(*address, **options)
    return AsyncClient(partial(connect, *address, **options))


class _Threads:
    """A client's own, so that long imports cannot take the threads that the loop needs for DNS look-ups."""

    def __init__(self) -> None:
        # A forked child inherits a pool, but not its threads.
        self._by_process: dict[int, ThreadPoolExecutor] = {}

    async def run(self, call: Callable[[], T]) -> T:
        if (pool := self._by_process.get(os.getpid())) is None:
            pool = self._by_process[os.getpid()] = ThreadPoolExecutor(_THREADS, "kanjo-async")
        return await asyncio.wrap_future(pool.submit(call))

    def finish(self) -> None:
        """Wait for the calls that are under way, including those whose tasks were cancelled."""
        if pool := self._by_process.pop(os.getpid(), None):
            pool.shutdown()


class _Wrapper:
    _wrapped: Callable[[], Any]
    _threads: _Threads

    async def _call(self, name: str, /, *arguments: Any, **named: Any) -> Any:
        def call() -> Any:
            match answer := getattr(self._wrapped(), name)(*arguments, **named):
                case Job():
                    return AsyncJob(answer, self._threads)
                case Predictions():
                    return AsyncPredictions(answer, self._threads)
            return answer

        return await self._threads.run(call)

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Callable[..., Awaitable[Any]]: ...


def _with_methods_of(original: type) -> Callable[[type[T]], type[T]]:
    """Give a wrapper an awaitable version of each public method of `original` that it does not define."""

    def awaitable(name: str) -> Callable[..., Awaitable[Any]]:
        @wraps(getattr(original, name))
        async def method(self: _Wrapper, /, *arguments: Any, **named: Any) -> Any:
            return await self._call(name, *arguments, **named)

        return method

    def add_methods(wrapper: type[T]) -> type[T]:
        for name, _ in inspect.getmembers(original, inspect.isfunction):
            if not name.startswith("_") and name not in vars(wrapper):
                setattr(wrapper, name, awaitable(name))
        return wrapper

    return add_methods


@_with_methods_of(Client)
class AsyncClient(_Wrapper):
    """`Client`, with every method awaited. It connects when it is entered, awaited or first used."""

    def __init__(self, open_client: Callable[[], Client]) -> None:
        self._open_client, self._opening = open_client, threading.Lock()
        self._client: Client | None = None
        self._wrapped, self._threads = self._opened, _Threads()

    def _opened(self) -> Client:
        with self._opening:
            self._client = self._client or self._open_client()
            return self._client

    async def close(self) -> None:
        """Wait for the calls that are under way, and then close. Cancelling this does not stop it."""

        def close() -> None:
            self._threads.finish()
            if self._client:
                self._client.close()

        await asyncio.shield(asyncio.get_running_loop().run_in_executor(None, close))

    async def __aenter__(self) -> Self:
        await self._threads.run(self._opened)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    def __await__(self) -> Generator[Any, None, Self]:
        return self.__aenter__().__await__()


@_with_methods_of(Job)
class AsyncJob(_Wrapper):
    """`record`, `state`, `progress` and `error` are as last seen. `refresh` and `wait` renew them."""

    def __init__(self, job: Job[Any], threads: _Threads) -> None:
        try:
            self.id, self.record = job.id, job.record
        except UnavailableError as error:
            # The job is stored by now, so its caller must not submit it again.
            raise type(error)(f"Ask for job {job.id} again later. {error}") from None
        self._job, self._wrapped, self._threads = job, lambda: job, threads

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
        self.record = await self._threads.run(lambda: self._job.record)
        return self

    async def wait(
        self, timeout: float | None = None, on_progress: Callable[[JobRecord], object] | None = None
    ) -> Self:
        """Return once the job has ended in any state, or raise TimeoutError. Cancelling leaves it running."""
        wait, seconds, pause = self._job._new_wait(timeout, on_progress), _FIRST_CHECK_SECONDS, 0.01
        while not self.record.state.ended:
            record = await self._threads.run(partial(wait.check, seconds))
            self.record = record or self.record
            if not wait.outcome(record):
                await asyncio.sleep(wait.within_time(pause))
                seconds, pause = 0, min(1.3 * pause, _LONGEST_PAUSE_SECONDS)
        return self

    async def result(self, timeout: float | None = None) -> Any:
        """Wait for the job, and return what it made. Raises JobFailedError if it failed or was cancelled."""
        await self.wait(timeout)
        return await self._call("result")

    async def cancel(self, *, strict: bool = False) -> bool:
        cancelled = await self._threads.run(partial(self._job.cancel, strict=strict))
        await self.refresh()
        return cancelled


@_with_methods_of(Predictions)
class AsyncPredictions(_Wrapper):
    """A dataset's predictions. `async for` reads them a page at a time."""

    def __init__(self, predictions: Predictions, threads: _Threads) -> None:
        self._threads = threads
        self._wrapped, self.multi_label = lambda: predictions, predictions.multi_label

    def __len__(self) -> int:
        return len(self._wrapped())

    def __repr__(self) -> str:
        return repr(self._wrapped())

    def __aiter__(self) -> AsyncIterator[Prediction]:
        return self._in_pages(self._wrapped)

    def with_texts(self, columns: Sequence[str] | None = None) -> AsyncIterator[dict[str, Any]]:
        return self._in_pages(lambda: self._wrapped().with_texts(columns))

    async def _in_pages(self, open_rows: Callable[[], Any]) -> AsyncIterator[Any]:
        rows = await self._threads.run(lambda: iter(open_rows()))
        while page := await self._threads.run(lambda: list(islice(rows, _ROWS_AT_ONCE))):
            for row in page:
                yield row
