"""What both databases can store, when two spellings are the same, and how a long text is shown."""

import re
from collections.abc import Iterable
from typing import Any

from kanjo_contracts.normal_forms import normalised

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_WHOLE_NUMBER = re.compile(r"([+-]?\d+)\.0+")

INVISIBLE = "\xad\u200b\u200e\u200f\u2060\ufeff"
"""The soft hyphen, and other marks that do not show."""
# Stored models depend on this table, so to change it takes a new setting of the tokenizer.
_LOOK_ALIKES = {
    character: plain
    for plain, characters in {
        "~": "\u301c\u223c\u2053",  # Wave dashes. NFKC folds only the one that cp932 has.
        "'": "\u2018\u2019\u201b\u02bc",
        '"': "\u201c\u201d",
        "-": "\u2010\u2011\u2012\u2013\u2212",
        "\u2014": "\u2015",  # cp932 and EUC-JP decode their one long dash, and their double bar, differently.
        "\u2016": "\u2225",
        "": INVISIBLE,
    }.items()
    for character in characters
}
_LOOK_ALIKE = re.compile(f"[{''.join(_LOOK_ALIKES)}]")
_SECOND_DOT = re.compile("i\u0307+")


def storable(text: str) -> str:
    """Replace NUL and lone surrogates, which PostgreSQL and the drivers reject, with U+FFFD."""
    if text.isascii():
        return text.replace("\0", "\ufffd")
    return _UNSTORABLE.sub("\ufffd", text)


def are_storable(values: Iterable[Any]) -> bool:
    """Whether all are strings that need no change: the common case, decided without a Python loop."""
    try:
        return b"\0" not in "".join(values).encode()
    except (TypeError, UnicodeEncodeError):
        return False


def without_point(label: str) -> str:
    """Spell `1.0` as `1`: spreadsheets and data frames write either for the same cell."""
    whole = _WHOLE_NUMBER.fullmatch(label)
    return whole[1] if whole else label


def fold(text: str, look_alikes: bool = True) -> str:
    """NFKC, without case, and with each look-alike as its plain character."""
    if text.isascii():
        return text.lower()
    folded = normalised("NFKC", text).casefold()
    if look_alikes and not folded.isascii():
        folded = _LOOK_ALIKE.sub(lambda found: _LOOK_ALIKES[found[0]], folded)
        # Case folding makes a dotted İ an i with a second dot.
        folded = _SECOND_DOT.sub("i", folded)
    return normalised("NFKC", folded)


def label_key(label: str) -> str:
    """Spellings that differ only in case, width or look-alikes share a key. So do `1` and `1.0`."""
    return without_point(fold(label))


def clipped(text: str, length: int = 60) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"
