"""How long computations share the machine, report progress and stop, without knowing about jobs."""

import os
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar, copy_context
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


class StoppedError(Exception):
    """The result is no longer wanted."""


@dataclass(slots=True)
class Execution:
    """Shared between a computation and whoever watches over it from another thread."""

    threads: int = 1
    sharers: Callable[[], int] = lambda: 1
    """How many computations share those threads just now."""
    progress: float = 0.0
    stopped: bool = False


current: ContextVar[Execution | None] = ContextVar("execution", default=None)


def threads() -> int:
    """How many threads the computation may use just now. Results must not depend on it."""
    execution = current.get()
    return max(1, execution.threads // execution.sharers()) if execution else 1


def checkpoint(progress: float | None = None) -> None:
    """Stop here if asked to, and note the share of the work that is done."""
    if execution := current.get():
        if execution.stopped:
            raise StoppedError
        if progress is not None:
            execution.progress = max(execution.progress, progress)


def in_parallel(function: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    """Map a function that releases the GIL over the items, in order, on the threads allowed.

    The calling thread works too, and cancels helpers that never started, so nested calls cannot deadlock.
    """
    results: dict[int, Result] = {}
    turns = iter(range(len(items)))

    def take_turns() -> None:
        try:
            for turn in turns:
                checkpoint()
                results[turn] = function(items[turn])
        finally:
            # After an error, nobody starts another item.
            deque(turns, maxlen=0)

    execution, wanted = current.get(), min(threads(), len(items)) - 1
    helpers = [
        _pool(execution.threads - 1).submit(copy_context().run, take_turns)
        for _ in range(wanted)
        if execution
    ]
    try:
        take_turns()
    finally:
        for helper in helpers:
            if not helper.cancel():
                helper.result()
    return [results[turn] for turn in range(len(items))]


_pool = cache(ThreadPoolExecutor)
os.register_at_fork(after_in_child=_pool.cache_clear)
