"""Number features by their keys, in an open-addressing hash table."""

import numpy as np
from numpy.typing import NDArray

from kanjo_worker.text.kernel import kernel, prefetch

_MIXER = np.uint64(0xD6E8FEB86659FD93)
_LOOK_AHEAD = 24


class Vocabulary:
    """Columns count up from 0 in the order in which keys are first added."""

    def __init__(self, keys: NDArray[np.uint64] | None = None) -> None:
        self._size = 0
        # A slot holds a key and its column plus one, so that a slot of zeros is empty.
        self._slots = np.zeros((16, 2), np.uint64)
        if keys is not None:
            self.add(keys)

    def __len__(self) -> int:
        return self._size

    @property
    def nbytes(self) -> int:
        return self._slots.nbytes

    def add(self, keys: NDArray[np.uint64]) -> tuple[NDArray[np.uint32], NDArray[np.int64]]:
        """Each key's column, and the positions of the keys that were new."""
        needed = 3 * (self._size + len(keys)) // 2
        if needed >= len(self._slots):
            larger = np.zeros((1 << needed.bit_length(), 2), np.uint64)
            _move(self._slots, larger)
            self._slots = larger
        columns, new = _look_up(self._slots, keys, self._size, True)
        self._size += len(new)
        return columns, new

    def find(self, keys: NDArray[np.uint64]) -> NDArray[np.uint32]:
        """Each key's column, or `len(self)` for one that is absent."""
        return _look_up(self._slots, keys, self._size, False)[0]


@kernel
def _home(key: np.uint64, capacity: np.uint64) -> np.uint64:
    """Where the search for a key starts: multiply-shift hashing (Dietzfelbinger et al., 1997)."""
    return (((key * _MIXER) >> np.uint64(32)) * capacity) >> np.uint64(32)


@kernel
def _probe(slots: NDArray[np.uint64], key: np.uint64) -> np.uint64:
    """The slot that holds the key, or else the empty one where it belongs."""
    capacity = np.uint64(len(slots))
    slot = _home(key, capacity)
    while (slots[slot, 0] != key) & (slots[slot, 1] != 0):
        slot = (slot + np.uint64(1)) & (capacity - np.uint64(1))
    return slot


@kernel
def _look_up(
    slots: NDArray[np.uint64], keys: NDArray[np.uint64], size: int, adding: bool
) -> tuple[NDArray[np.uint32], NDArray[np.int64]]:
    columns = np.empty(len(keys), np.uint32)
    new = np.empty(len(keys) if adding else 0, np.int64)
    added = 0
    for i in range(len(keys)):
        prefetch(slots, _home(keys[min(i + _LOOK_AHEAD, len(keys) - 1)], np.uint64(len(slots))))
        slot = _probe(slots, keys[i])
        if adding and slots[slot, 1] == 0:
            new[added] = i
            added += 1
            slots[slot, 0], slots[slot, 1] = keys[i], size + added
        columns[i] = min(slots[slot, 1] - np.uint64(1), np.uint64(size + added))
    return columns, new[:added]


@kernel
def _move(slots: NDArray[np.uint64], larger: NDArray[np.uint64]) -> None:
    for old in range(len(slots)):
        if slots[old, 1]:
            slot = _probe(larger, slots[old, 0])
            larger[slot, 0], larger[slot, 1] = slots[old, 0], slots[old, 1]
