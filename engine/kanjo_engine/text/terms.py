"""Stem words and drop stop words, once for each distinct word."""

import os
from collections.abc import Callable
from functools import cache, lru_cache

from kanjo_contracts.recipes import Tokenizer
from kanjo_contracts.strings import fold
from kanjo_engine.text.stop_words import ENGLISH

_REMEMBERED_WORDS = 200_000
_LONGEST_REMEMBERED = 200


class TermFilter(dict[str, str]):
    """Maps a word to its stem, or to itself, or to "" if it is stopped."""

    def __init__(self, stem: bool, stop_words: tuple[str, ...], look_alikes: bool) -> None:
        self._stem = _porter() if stem else str
        self._stopped = {self._stem(fold(word, look_alikes)) for word in stop_words}

    def __missing__(self, word: str) -> str:
        if len(self) >= _REMEMBERED_WORDS:
            self.clear()
        stem = self._stem(word)
        term = "" if stem in self._stopped else stem
        if len(word) <= _LONGEST_REMEMBERED:
            self[word] = term
        return term


def term_filter(settings: Tokenizer) -> TermFilter:
    stop_words = ENGLISH if settings.stop_words == "english" else settings.stop_words
    return _term_filter(settings.stem, stop_words, settings.look_alikes)


_term_filter = lru_cache(maxsize=2)(TermFilter)


@cache
def _porter() -> Callable[[str], str]:
    # NLTK cannot be imported by a user id with no home. Docker gives such a user this one.
    if os.path.expanduser("~") == "~":  # noqa: PTH111
        os.environ["HOME"] = "/"
    from nltk.stem.porter import PorterStemmer

    stem: Callable[[str], str] = PorterStemmer().stem
    return stem
