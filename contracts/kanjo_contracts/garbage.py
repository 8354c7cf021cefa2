"""Pause the garbage collector while many objects are made that have no cycles."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def uncollected() -> Iterator[None]:
    """Otherwise the collector scans the new objects again and again as they grow in number, in vain."""
    # Only whoever will resume it may pause it, or two threads could leave it paused for good.
    if was_collecting := gc.isenabled():
        gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            gc.enable()
