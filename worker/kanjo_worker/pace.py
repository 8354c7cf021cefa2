"""How long computations share the machine, report progress and stop, without knowing about jobs."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar, copy_context
from dataclasses import dataclass
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


class StoppedError(Exception):
    """The result is no longer wanted."""


@dataclass(slots=True)
class Pace:
    """Shared between a computation and whoever watches over it from another thread."""

    threads: int = 1
    sharers: Callable[[], int] = lambda: 1
    """How many computations share those threads just now."""
    progress: float = 0.0
    stopped: bool = False


current: ContextVar[Pace | None] = ContextVar("pace", default=None)


def threads() -> int:
    """How many threads the computation may use just now. Results must not depend on it."""
    pace = current.get()
    return max(1, pace.threads // pace.sharers()) if pace else 1


def checkpoint(progress: float | None = None) -> None:
    """Stop here if asked to, and note the share of the work that is done."""
    if pace := current.get():
        if pace.stopped:
            raise StoppedError
        if progress is not None:
            pace.progress = max(pace.progress, progress)


def in_parallel(function: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    """Map a function that releases the GIL over the items, in order, on the threads allowed."""

    def step(item: Item) -> Result:
        checkpoint()
        return function(item)

    count = min(threads(), len(items))
    if count <= 1:
        return [step(item) for item in items]
    context = copy_context()
    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(lambda item: context.copy().run(step, item), items))
