"""Recognise the texts that a model was trained on, and near copies of them, without keeping any."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from xxhash import xxh3_64_intdigest

from kanjo_engine.evaluation.minhash import Hasher, Signed
from kanjo_engine.packed import FINGERPRINTS


@dataclass(frozen=True, slots=True)
class Fingerprints:
    """The sorted hashes of some texts' words, and their MinHash signatures.

    A model of release 0.1.0 has no signatures, and its hashes are those of `hashes_of`.
    """

    hashes: NDArray[np.uint64]
    hasher: Hasher | None = None
    signatures: NDArray[np.uint8] | None = None

    @classmethod
    def of(cls, texts: Sequence[str], hasher: Hasher) -> "Fingerprints":
        signed = hasher.sign(texts)
        return cls(np.sort(signed.wordings), hasher, signed.signatures)

    @classmethod
    def unpack(cls, arrays: Mapping[str, NDArray[Any]]) -> "Fingerprints | None":
        if FINGERPRINTS not in arrays:
            return None
        if f"{FINGERPRINTS}.signatures" not in arrays:
            return cls(arrays[FINGERPRINTS])
        hasher = Hasher(arrays[f"{FINGERPRINTS}.words"], arrays[f"{FINGERPRINTS}.weights"])
        return cls(arrays[FINGERPRINTS], hasher, arrays[f"{FINGERPRINTS}.signatures"])

    @property
    def nbytes(self) -> int:
        return self.hashes.nbytes + (0 if self.signatures is None else self.signatures.nbytes)

    def recognise(self, texts: Sequence[str]) -> NDArray[np.bool_]:
        """Whether each text is among these, or is a near copy of one."""
        if self.hasher is None or self.signatures is None:
            return self._holds(hashes_of(texts))
        signed = self.hasher.sign(texts)
        found = self._holds(signed.wordings)
        found[signed.copies_among(self.signatures)[0]] = True
        return found

    def _holds(self, hashes: NDArray[np.uint64]) -> NDArray[np.bool_]:
        if not len(self.hashes):
            return np.zeros(len(hashes), np.bool_)
        found: NDArray[np.bool_] = self.hashes.take(self.hashes.searchsorted(hashes), mode="clip") == hashes
        return found


def pack(hasher: Hasher, signed: Signed) -> dict[str, NDArray[Any]]:
    return {
        FINGERPRINTS: np.sort(signed.wordings),
        f"{FINGERPRINTS}.signatures": signed.signatures,
        f"{FINGERPRINTS}.words": hasher.common_words,
        f"{FINGERPRINTS}.weights": hasher.common_weights,
    }


def hashes_of(texts: Sequence[str]) -> NDArray[np.uint64]:
    """White space at either end is ignored, since saving a file may add or remove it."""
    return np.fromiter(map(xxh3_64_intdigest, map(str.encode, map(str.strip, texts))), np.uint64, len(texts))
