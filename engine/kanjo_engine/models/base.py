"""What every model takes and gives."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from kanjo_engine.packed import PackedModel
from kanjo_engine.task import Scores, Task
from kanjo_engine.text.corpus import Corpus


class Unseen(NamedTuple):
    """Some training rows, as a model that had not learnt from them answered."""

    rows: NDArray[np.intp]
    codes: NDArray[np.intp]
    """Each one's likeliest label."""
    probability: NDArray[np.float64]

    @classmethod
    def of(cls, rows: NDArray[np.intp], probabilities: NDArray[np.float64]) -> "Unseen":
        return cls(rows, probabilities.argmax(axis=1), probabilities.max(axis=1))


class Names(NamedTuple):
    """Labels in sorted order, and the text that stands for each."""

    labels: tuple[str, ...]
    wordings: Corpus


class Context(NamedTuple):
    """What `few-shot` learns from, besides the labelled rows."""

    names: Names
    unlabelled: Corpus


class Model(Protocol):
    """A trained, immutable classifier."""

    @property
    def task(self) -> Task: ...

    @property
    def labels(self) -> tuple[str, ...]: ...

    @property
    def nbytes(self) -> int: ...

    @property
    def unseen(self) -> Unseen | None:
        """Known only just after training, and only to a model that holds rows out to calibrate itself."""

    @property
    def counts(self) -> Mapping[str, int]:
        """What it noted of its training texts, such as how many it truncated."""

    def predict(self, corpus: Corpus) -> Scores: ...

    def pack(self) -> PackedModel: ...


@dataclass(frozen=True, slots=True)
class Preparation:
    """A slow, label-free step on each text, worth running once, in parts, and storing."""

    key: str
    """Equal keys give equal bytes for equal texts."""
    shard_characters: int
    """About how much text makes a worthwhile part."""
    run: Callable[[Sequence[str]], list[bytes]]
