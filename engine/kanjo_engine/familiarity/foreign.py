"""Choose the cut-off below which a text is in a foreign language. Nearly all training rows pass it.

A text's nativeness is the mean evidence of its words, as `language.py` defines that.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kanjo_engine.familiarity.language import Lexicon, function_words
from kanjo_engine.familiarity.measures import nativeness_of
from kanjo_engine.text.languages import SCRIPTS
from kanjo_engine.text.vocabulary import Vocabulary
from kanjo_engine.text.words import Words, counted

# This share of the training rows may fall below the cut-off, or this number of rows if that is more.
_FOREIGN_SHARE, _FOREIGN_ROWS = 0.0015, 2.5
# Below the fair cut, other languages in the same script begin to pass.
_LOWEST_CUT, _FAIR_CUT, _HIGHEST_CUT = -1.5, -0.4, -0.05
_NO_BOUND = 1e9
# Values of `Lexicon.native_share` and `Border.no_known_word` to try, strictest first. Tweets often have no
# known word, and some datasets have a few rows in a second language. Ignoring just that sign of a foreign
# text lets fewer foreign texts through than lowering the cut would.
_STRICTNESS = ((0.002, -1.0), (0.002, _NO_BOUND), (0, _NO_BOUND))


class Border(NamedTuple):
    words: NDArray[np.uint64]
    evidence: NDArray[np.float32]
    new_word_evidence: NDArray[np.float32]
    cut: float
    """The nativeness below which a text is foreign."""
    no_known_word: float
    """The most nativeness that a text with no known word gets."""


def border_of(words: Words, *, pretrained: bool) -> Border:
    """Each row is scored with its own words left out. A `pretrained` model knows words that they lack."""
    vocabulary, row_count = Vocabulary(function_words()), len(words.offsets) - 1
    columns, documents = counted(vocabulary, words.keys, words.offsets)
    scripts = np.zeros(len(vocabulary), np.uint8)
    scripts[columns] = SCRIPTS[words.last_points >> 4]
    occurrences = np.bincount(columns, minlength=len(vocabulary))
    is_function_word = np.arange(len(vocabulary)) < len(function_words())
    share, tried = min(1, max(_FOREIGN_SHARE, _FOREIGN_ROWS / row_count)), []
    for native_share, no_known_word in _STRICTNESS[pretrained:]:
        lexicon = Lexicon(row_count, scripts, documents, occurrences, is_function_word, native_share)
        evidence, left_out, of_new_words = lexicon.evidence(unknown_words_count=not pretrained)
        nativeness = nativeness_of(words.offsets, left_out[columns], documents[columns] > 1, no_known_word)
        cut = np.quantile(nativeness.clip(_LOWEST_CUT, _HIGHEST_CUT), share, method="lower")
        tried.append(Border(vocabulary.keys, evidence, of_new_words, float(cut), no_known_word))
        if cut >= _FAIR_CUT:
            break
    return max(tried, key=lambda border: border.cut)
