"""How strongly each word says that a text is in a language of the training rows, and not in another.

A word's evidence is log P(its class | those rows) / P(its class | another language). The classes are in
`_FOREIGN`. Another topic brings unknown words too, so those count for little: what gives a language away
is its script, its function words, and the lack of the words that nearly every row has.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from kanjo_engine.text.languages import FUNCTION_WORDS, HAN, KANA, NO_SCRIPT, SCRIPT_COUNT
from kanjo_engine.text.words import words_of

_RARE_SCRIPT, _FUNCTION_WORD, _UNKNOWN = range(3)
# Then come known words: those that make the rarest fifth of the rows' text, the next 30%, and the rest.
_KNOWN_QUANTILES = (0.2, 0.5)
_FOREIGN = np.array([0.3, 0.25, 0.3, 0.1, 0.03, 0.02])
# A tenth of the words may be of another topic.
_OTHER_TOPIC = 0.1 * np.array([0.02, 0.01, 0.7, 0.27, 0, 0])
_MOST_FOR_UNKNOWN = -0.4

_RARE_SCRIPT_SHARE = 0.05
# A word in a rare script is no sign of another language if this share of the rows has it.
_NATIVE_SHARE_IN_A_RARE_SCRIPT = 0.02


@cache
def function_words() -> NDArray[np.uint64]:
    return np.unique(words_of([FUNCTION_WORDS]).keys)


@dataclass(frozen=True, slots=True)
class Lexicon:
    """The distinct words of some rows."""

    row_count: int
    scripts: NDArray[np.uint8]
    documents: NDArray[np.int64]
    """How many rows have each word."""
    occurrences: NDArray[np.int64]
    is_function_word: NDArray[np.bool_]
    native_share: float
    """A function word is no sign of another language if this share of the rows has it."""

    def evidence(self, *, unknown_words_count: bool) -> tuple[NDArray[np.float32], ...]:
        """Each word's evidence, the same with one of its rows left out, and a new word's for each script."""
        by_script = np.bincount(self.scripts, self.occurrences, SCRIPT_COUNT)
        rare_scripts = by_script < _RARE_SCRIPT_SHARE * by_script.sum()
        rare_scripts[NO_SCRIPT] = False
        left_out = self._classes(self.documents - 1, rare_scripts)
        native = (np.bincount(left_out, self.occurrences, len(_FOREIGN)) + _FOREIGN) / (by_script.sum() + 1)
        of_class = np.log((native * (1 - _OTHER_TOPIC.sum()) + _OTHER_TOPIC) / _FOREIGN).astype(np.float32)
        of_class[_UNKNOWN] = min(of_class[_UNKNOWN], _MOST_FOR_UNKNOWN) * unknown_words_count
        # Among few rows a class of known words may be all but empty. It still never counts against a text.
        of_class[_UNKNOWN + 1 :] = np.maximum.accumulate(of_class[_UNKNOWN + 1 :].clip(0))
        # Chinese has the Han characters of Japanese too, so only kana speak for Japanese.
        most = np.where((self.scripts == HAN) & ~rare_scripts[KANA], np.float32(0), np.float32(np.inf))
        return (
            np.minimum(of_class[self._classes(self.documents, rare_scripts)], most),
            np.minimum(of_class[left_out], most),
            of_class[np.where(rare_scripts, _RARE_SCRIPT, _UNKNOWN)],
        )

    def _classes(self, documents: NDArray[np.int64], rare_scripts: NDArray[np.bool_]) -> NDArray[np.intp]:
        text_by_documents = np.bincount(self.documents, self.occurrences * (self.documents > 1)).cumsum()
        bounds = text_by_documents.searchsorted(np.multiply(_KNOWN_QUANTILES, text_by_documents[-1]))
        classes = _UNKNOWN + np.append(1, bounds.clip(2)).searchsorted(documents, "right")

        def in_fewer_rows_than(share: float) -> NDArray[np.bool_]:
            return documents < max(2, share * self.row_count)

        classes[self.is_function_word & in_fewer_rows_than(self.native_share)] = _FUNCTION_WORD
        classes[rare_scripts[self.scripts] & in_fewer_rows_than(_NATIVE_SHARE_IN_A_RARE_SCRIPT)] = (
            _RARE_SCRIPT
        )
        return classes
