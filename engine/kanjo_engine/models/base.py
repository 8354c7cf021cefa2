"""What every model takes and gives."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kanjo_engine.packed import PackedModel
from kanjo_engine.task import Scores, Task
from kanjo_engine.text.corpus import Corpus


class Unseen(NamedTuple):
    """The out-of-fold predictions for some training rows: each from a model that did not learn from it."""

    rows: NDArray[np.intp]
    codes: NDArray[np.intp]
    """Each one's likeliest label."""
    probability: NDArray[np.float64]

    @classmethod
    def of(cls, rows: NDArray[np.intp], probabilities: NDArray[np.float64]) -> "Unseen":
        return cls(rows, probabilities.argmax(axis=1), probabilities.max(axis=1))


class Names(NamedTuple):
    """Labels in sorted order, and for each the text that describes it to an encoder."""

    labels: tuple[str, ...]
    wordings: Corpus


class Context(NamedTuple):
    """What `few-shot` learns from, besides the labelled rows."""

    names: Names
    unlabelled: Corpus


@dataclass(frozen=True, eq=False, repr=False)
class Model(ABC):
    """A trained, immutable classifier."""

    task: Task
    _: KW_ONLY
    unseen: Unseen | None = None
    """Set only just after training, and only if the model held rows out to calibrate itself."""
    counts: Mapping[str, int] = field(default_factory=dict)
    """What it noted of its training texts, such as how many it truncated."""

    @property
    def labels(self) -> tuple[str, ...]:
        return self.task.labels

    @property
    @abstractmethod
    def nbytes(self) -> int: ...

    @abstractmethod
    def predict(self, corpus: Corpus) -> Scores: ...

    @abstractmethod
    def pack(self) -> PackedModel: ...


@dataclass(frozen=True, slots=True)
class Preparation:
    """A slow step on each text that needs no label, such as encoding. Its output is stored and reused."""

    key: str
    """Equal keys give equal bytes for equal texts."""
    shard_characters: int
    """About how many characters to give one worker at a time."""
    run: Callable[[Sequence[str]], list[bytes]]
