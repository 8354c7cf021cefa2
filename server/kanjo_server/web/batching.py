"""Let requests that want the same thing at the same time share one thread and one trip to the database."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Generic

from kanjo_contracts.queues import BATCH_JOBS
from kanjo_service.batching import Answer, Item, answers_to, unless_error


class RequestBatcher(Generic[Item, Answer]):
    """A lone call runs at once. Those that come meanwhile run next, together. Waiting holds no thread."""

    def __init__(self, answer_all: Callable[[Sequence[Item]], Sequence[Answer | Exception]]) -> None:
        self._answer_all = answer_all
        self._waiting: list[tuple[Item, asyncio.Future[Answer | Exception]]] = []
        self._running = False

    async def __call__(self, item: Item) -> Answer:
        future: asyncio.Future[Answer | Exception] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, future))
        if not self._running:
            self._run_next()
        return unless_error(await future)

    def _run_next(self) -> None:
        batch, self._waiting = self._waiting[:BATCH_JOBS], self._waiting[BATCH_JOBS:]
        self._running = bool(batch)

        def hand_out(answers: asyncio.Future[Sequence[Answer | Exception]]) -> None:
            self._run_next()
            for (_, future), answer in zip(batch, answers.result(), strict=True):
                if not future.cancelled():
                    future.set_result(answer)

        if batch:
            items, loop = [item for item, _ in batch], asyncio.get_running_loop()
            running = loop.run_in_executor(None, lambda: answers_to(items, self._answer_all))
            running.add_done_callback(hand_out)
