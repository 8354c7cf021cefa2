"""A cache for Numba that reads folders which it cannot write. Numba's own refuses to start without writing.

Numba has no public way to give one function a cache, which is why pyproject.toml caps its version.
"""

import inspect
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from numba.core import caching

from kanjo_engine.text.cache_folders import folders_for

_folders_for = cache(folders_for)


class KernelCache(caching.NullCache):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any]) -> None:
        folders = _folders_for(Path(inspect.getfile(function)).parent)
        self._readable = {folder: _cache_in(folder)(function) for folder in folders.to_read}
        self._writable = folders.to_write and self._readable[folders.to_write]

    def load_overload(self, signature: Any, context: Any) -> Any:
        for each in self._readable.values():
            with suppress(OSError):
                if (compiled := each.load_overload(signature, context)) is not None:
                    return compiled
        return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        # A full disk costs the next process a compilation, and must not fail this one's job.
        with suppress(OSError):
            if self._writable:
                self._writable.save_overload(signature, compiled)


@cache
def _cache_in(folder: Path) -> Any:
    class Locator(caching.InTreeCacheLocator):  # type: ignore[misc]
        def get_cache_path(self) -> str:
            return str(folder)

        def ensure_cache_path(self) -> None:
            """`folders_for` has made the folder, and nothing else may: it would go unchecked."""

    class Implementation(caching.CompileResultCacheImpl):  # type: ignore[misc]
        _locator_classes = (Locator,)

    class Cache(caching.FunctionCache):  # type: ignore[misc]
        _impl_class = Implementation

    return Cache
