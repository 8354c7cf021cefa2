"""What a model's training rows look like, and how like them a new text is.

Two things are judged. A text is foreign if the mean evidence of its words is below that of nearly all the
rows. Its familiarity is the share of held-out rows that were less typical than it is: the more of its words
were seen with its likeliest label, and among many labels the surer the model, the more typical a text is.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kanjo_engine.familiarity.measures import Floats, log_odds, paired, read_words, sampled_words
from kanjo_engine.packed import PROFILE, damaged
from kanjo_engine.task import Task
from kanjo_engine.text.corpus import by_chunks
from kanjo_engine.text.languages import SCRIPT_COUNT, SCRIPTS
from kanjo_engine.text.vocabulary import Vocabulary

QUANTILES = np.linspace(0, 1, 201)
_DECIMALS = 4


def least_for_a_target(task: Task) -> float:
    """The familiarity below which a model with a precision target abstains."""
    return round(0.01 + 0.06 * confidence_weight(1 if task.multi_label else len(task.labels)), _DECIMALS)


def confidence_weight(label_count: int) -> float:
    """How much the model's confidence counts towards familiarity, from 0 to 1.

    A review that is torn between two labels is still familiar. A query that fits none of many is not.
    """
    return min(max((label_count - 2) / 8, 0), 1)


@dataclass(frozen=True)
class Profile:
    words: NDArray[np.uint64]
    evidence: NDArray[np.float32]
    new_word_evidence: NDArray[np.float32]
    """The evidence of a word that is not among `words`, for each script."""
    pairs: NDArray[np.uint64]
    """The key of each word with each label that it was seen with."""
    pair_logs: NDArray[np.float32]
    """The log of the share of the label's rows that have the word."""
    new_pair_logs: NDArray[np.float32]
    """The same for a word that was never seen with the label, for each label."""
    numbers: Floats
    """`cut` and `no_known_word`, as in `foreign.Border`, and the weight of the log-odds in typicality."""
    quantiles: Floats
    """The quantiles of the held-out rows' typicality."""

    @classmethod
    def unpack(cls, arrays: Mapping[str, NDArray[Any]]) -> "Profile | None":
        if f"{PROFILE}.words" not in arrays:
            return None
        profile = cls(*(arrays[f"{PROFILE}.{field.name}"].copy() for field in fields(cls)))
        if (len(profile.new_word_evidence), len(profile.quantiles)) != (SCRIPT_COUNT, len(QUANTILES)):
            raise damaged(PROFILE)
        return profile

    def pack(self) -> dict[str, NDArray[Any]]:
        return {f"{PROFILE}.{field.name}": getattr(self, field.name) for field in fields(self)}

    @property
    def nbytes(self) -> int:
        # The vocabularies take about twice as much as the arrays.
        return 3 * sum(array.nbytes for array in self.pack().values())

    def judge(self, texts: Sequence[str], probabilities: NDArray[Any]) -> tuple[Floats, NDArray[np.bool_]]:
        """Each text's familiarity and whether it is foreign, given its probabilities."""
        (known_words, known_pairs), (cut, no_known_word, weight) = self._vocabularies, self.numbers.tolist()
        # A multi-label model's profile treats all rows as having one label, with the code 0.
        codes = probabilities[:, : len(self.new_pair_logs)].argmax(axis=1).astype(np.int32)

        def read(chunk: slice) -> tuple[Floats, Floats]:
            words = sampled_words(texts[chunk])
            columns, pair_keys = known_words.find(words.keys), paired(words.keys, words.offsets, codes[chunk])
            return read_words(
                (words.offsets, words.last_points, columns, known_pairs.find(pair_keys), codes[chunk]),
                (self.evidence, self.new_word_evidence, self.pair_logs, self.new_pair_logs),
                SCRIPTS,
                no_known_word,
            )

        nativeness, typicality = by_chunks(read, texts)
        if weight:
            typicality += weight * log_odds(probabilities[np.arange(len(codes)), codes])
        foreign = nativeness < cut
        familiarity = np.interp(typicality, self.quantiles, QUANTILES).round(_DECIMALS)
        familiarity[foreign] = 0
        return familiarity, foreign

    @cached_property
    def _vocabularies(self) -> tuple[Vocabulary, Vocabulary]:
        return Vocabulary(self.words), Vocabulary(self.pairs)
