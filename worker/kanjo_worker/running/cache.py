"""A slot's models and corpora, bounded in bytes. Keys hold uids, so an entry never goes stale.

A key is a word, the uid of the dataset or the model that the entry is made from, and anything else.
"""

import threading
import time
from collections.abc import Callable, Collection, Hashable
from typing import Any, TypeVar

from cachetools import LRUCache

from kanjo_engine.text.corpus import Measured

Entry = TypeVar("Entry", bound=Measured)

# Even the smallest entry has Python objects around its arrays.
_OVERHEAD_BYTES = 50_000
_IN_USE_SECONDS = 60.0


class Cache:
    """It keeps up to `limit` bytes. Models in use stay besides, up to `model_limit` bytes of them."""

    def __init__(self, limit: int, model_limit: int = 0) -> None:
        self._kept: LRUCache[Hashable, Any] = LRUCache(limit, _size)
        # No model counts for more than half, so any two can be used in turn, however large they are.
        self._models: LRUCache[Hashable, Any] = LRUCache(
            model_limit, lambda model: min(_size(model), model_limit // 2 or 1)
        )
        self._used_at: dict[Hashable, float] = {}
        self._of_this_part: dict[Hashable, Any] = {}
        self._model_keys: set[Hashable] = set()
        self._lock = threading.Lock()

    @property
    def nbytes(self) -> int:
        return int(self._kept.currsize)

    def get(self, key: Hashable, load: Callable[[], Entry], *, is_model: bool = False) -> Entry:
        if key not in self._of_this_part:
            with self._lock:
                kept = self._kept.pop(key) if key in self._kept else self._models.get(key)
            self._of_this_part[key] = load() if kept is None else kept
            if is_model:
                self._model_keys.add(key)
        entry: Entry = self._of_this_part[key]
        return entry

    def settle(self) -> None:
        """Keep what the last part used, measuring it only now: a corpus grows as it is tokenised."""
        with self._lock:
            self._settle(time.monotonic())

    def drop_erased(self, existing: Callable[[set[str]], Collection[str]]) -> None:
        """Let go of what was deleted or has lost a row. `existing` says which uids are still stored."""
        with self._lock:
            uids = {key: key[1] for key in (*self._kept, *self._models) if isinstance(key, tuple)}
        remaining = existing(set(uids.values())) if uids else ()
        with self._lock:
            for key in [key for key, uid in uids.items() if uid not in remaining]:
                self._kept.pop(key, None)
                self._models.pop(key, None)

    def _settle(self, now: float) -> None:
        for key, entry in self._of_this_part.items():
            if _size(entry) <= self._kept.maxsize:
                self._kept[key] = entry
            if key in self._model_keys and self._models.maxsize:
                self._models[key] = entry
                self._used_at[key] = now
        self._of_this_part.clear()
        self._model_keys.clear()
        for key in [key for key, used_at in self._used_at.items() if now - used_at > _IN_USE_SECONDS]:
            del self._used_at[key]
            self._models.pop(key, None)


def _size(entry: Measured) -> int:
    return entry.nbytes + _OVERHEAD_BYTES
