"""Show a feature of Japanese or Chinese characters, which may start or end mid-word, in its usual phrase."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice
from typing import Self

from kanjo_contracts.strings import fold

_LETTERS = re.compile("[\u3041-\u3096\u30a1-\u30fa\u30fc\u3005\u3400-\u9fff]+")
_MOST_OCCURRENCES, _MOST_ADDED = 60, 4


class Phrase(str):
    """As a plain string, it has the feature in brackets."""

    parts: tuple[str, str, str]

    def __new__(cls, before: str, feature: str, after: str) -> Self:
        phrase = super().__new__(cls, f"{before}[{feature}]{after}")
        phrase.parts = before, feature, after
        return phrase


def is_fragment(feature: str) -> bool:
    return bool(_LETTERS.fullmatch(feature))


class Phrases:
    def __init__(self, texts: Iterable[str]) -> None:
        self._text = " ".join(_LETTERS.findall(fold(" ".join(texts))))

    def around(self, feature: str) -> str:
        """The feature, with each further letter that at least half of its occurrences have."""
        if not is_fragment(feature):
            return feature
        spans = [
            each.span() for each in islice(re.finditer(re.escape(feature), self._text), _MOST_OCCURRENCES)
        ]
        after = self._shared([self._text[end : end + _MOST_ADDED] for _, end in spans])
        backwards = [self._text[max(0, start - _MOST_ADDED) : start][::-1] for start, _ in spans]
        before = self._shared(backwards)[::-1]
        return Phrase(before, feature, after) if before or after else feature

    @staticmethod
    def _shared(continuations: list[str]) -> str:
        """The longest start that half of them, and at least two, share."""
        words = [each.partition(" ")[0] for each in continuations]
        starts = Counter(word[:length] for word in words for length in range(1, len(word) + 1))
        shared = (start for start, count in starts.items() if count >= max(2, len(words) / 2))
        return max(shared, key=len, default="")
