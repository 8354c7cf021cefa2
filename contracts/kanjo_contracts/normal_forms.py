"""Unicode's normal forms, in time that is linear in the text.

`unicodedata` puts a run of combining marks in order by insertion sort, which takes minutes for a million.
So long runs are sorted here first. The result is the same, since that order is the normal one.
"""

import re
import unicodedata
from itertools import groupby
from typing import Literal

_STRIDE = 16
# Combining marks are never word characters. The two half-width voicing marks are, but NFKC makes them marks.
_MAYBE_MARKS = re.compile(rf"[\W\uff9e\uff9f]{{{_STRIDE},}}")
_LONG_RUN = _STRIDE * _STRIDE


def normalised(form: Literal["NFC", "NFKC"], text: str) -> str:
    # A long run is still a run in a sample of the text, which is much quicker to search.
    if len(text) >= _LONG_RUN and not text.isascii() and _MAYBE_MARKS.search(text[::_STRIDE]):
        text = _MAYBE_MARKS.sub(lambda run: _in_order("NFD" if form == "NFC" else "NFKD", run[0]), text)
    return unicodedata.normalize(form, text)


def _in_order(form: Literal["NFD", "NFKD"], run: str) -> str:
    """The run decomposed, with its neighbouring marks sorted by their combining classes."""
    decomposed = run.translate({ord(each): unicodedata.normalize(form, each) for each in set(run)})
    stretches = groupby(decomposed, lambda each: unicodedata.combining(each) > 0)
    return "".join("".join(sorted(stretch, key=unicodedata.combining)) for _, stretch in stretches)
