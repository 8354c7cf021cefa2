"""A frozen encoder's vectors as a preparation: computed once for each text, and stored as bytes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from hashlib import sha256

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.encoder_recipes import Frozen
from kanjo_contracts.errors import InputError
from kanjo_engine import gpus
from kanjo_engine.models.base import Preparation
from kanjo_engine.text.corpus import Corpus

_SETTINGS_THAT_CHANGE_VECTORS = {"encoder", "revision", "max_tokens", "precision", "depth"}
# Some ten seconds of work for a base-sized encoder on one core, and twice that for Japanese.
_SHARD_CHARACTERS = 120_000
# A text is stored as its vector, then whether it is known, then whether it was truncated.
_STORED = np.dtype("<f2")


@dataclass(frozen=True, slots=True)
class Vectors:
    values: NDArray[np.float32]
    known: NDArray[np.bool_]
    truncated: int


def preparation_for(settings: Frozen) -> Preparation:
    key = sha256(settings.model_dump_json(include=_SETTINGS_THAT_CHANGE_VECTORS).encode()).hexdigest()[:32]
    return Preparation(f"vectors:{key}", gpus.shard_characters(_SHARD_CHARACTERS), partial(_encode, settings))


def vectors_of(settings: Frozen, corpus: Corpus) -> Vectors:
    """The vectors of a corpus that is not empty. Stored ones are read without importing PyTorch."""
    prepared = _encode(settings, corpus.texts) if corpus.prepared is None else corpus.prepared
    rows = np.frombuffer(b"".join(prepared), _STORED).reshape(len(corpus), -1)
    return Vectors(rows[:, :-2].astype(np.float32), rows[:, -2] > 0, int(np.count_nonzero(rows[:, -1])))


def _encode(settings: Frozen, texts: Sequence[str]) -> list[bytes]:
    from kanjo_engine.models.encoders.encoder import as_float16
    from kanjo_engine.models.encoders.loading import load

    tokens, vectors = load(settings, settings.depth).read(texts)
    if not (np.abs(vectors) < np.finfo(_STORED).max).all():
        raise InputError(f"The encoder {settings.encoder!r} gives numbers out of range. Choose another.")
    flags = np.array([(text.known, text.truncated) for text in tokens], _STORED).reshape(-1, 2)
    return [row.tobytes() for row in np.hstack([as_float16(vectors), flags])]


def unit(vectors: NDArray[np.float32]) -> NDArray[np.float32]:
    lengths: NDArray[np.float32] = np.sqrt(np.einsum("ij,ij->i", vectors, vectors))
    return np.asarray(vectors / lengths.clip(1e-9)[:, None], np.float32)
