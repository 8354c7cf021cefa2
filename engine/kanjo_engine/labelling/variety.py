"""Pick rows that together resemble as many of the others as they can."""

from collections.abc import Sequence
from heapq import heapify, heappop, heappush

import numpy as np
from numpy.typing import NDArray

from kanjo_engine.text.vocabulary import Vocabulary
from kanjo_engine.text.words import counted, words_of

Vectors = NDArray[np.float32]

_BITS = 9
_MIXER = np.uint64(0xD6E8FEB86659FD93)
_OPENING_CHARACTERS = 600


def varied(vectors: Vectors, covered: Vectors, count: int) -> list[int]:
    """Greedy facility location, made lazy (Minoux, 1978), on vectors of length 1.

    Each pick most raises the sum of every row's likeness to its nearest among the picked and the `covered`.
    """
    likeness = vectors @ vectors.T
    nearest = (vectors @ covered.T).max(axis=1, initial=0)
    gains = np.maximum(likeness - nearest, 0).sum(axis=1).tolist()
    bounds = [(-gain, row) for row, gain in enumerate(gains)]
    heapify(bounds)
    picked: list[int] = []
    while bounds and len(picked) < count:
        _, row = heappop(bounds)
        bound = -float(np.maximum(likeness[row] - nearest, 0).sum()), row
        if bounds and bound > bounds[0]:
            heappush(bounds, bound)
        else:
            picked.append(row)
            nearest = np.maximum(nearest, likeness[row])
    return picked


def sketches(texts: Sequence[str]) -> Vectors:
    """Where there is no encoder: each text's words, weighted by idf, hashed into a short vector."""
    words, vocabulary = words_of([text[:_OPENING_CHARACTERS] for text in texts]), Vocabulary()
    columns, documents = counted(vocabulary, words.keys, words.offsets)
    # A word that no other text has makes no two texts alike.
    weights = (np.log(len(texts) / documents) * (documents > 1))[columns]
    hashes = ((words.keys * _MIXER) >> np.uint64(63 - _BITS)).astype(np.intp)
    rows = np.arange(len(texts)).repeat(np.diff(words.offsets))
    sums = np.bincount((rows << _BITS) + (hashes >> 1), weights * (1 - 2 * (hashes & 1)), len(texts) << _BITS)
    vectors = sums.reshape(len(texts), -1).astype(np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-9)
    return vectors
