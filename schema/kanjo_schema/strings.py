"""What both databases can store, and when two labels are the same."""

import re
import unicodedata

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def storable(text: str) -> str:
    """Replace NUL and lone surrogates, which PostgreSQL and the drivers reject, with U+FFFD."""
    return _UNSTORABLE.sub("\ufffd", text)


def label_key(label: str) -> str:
    """Spellings that differ only in case or width share a key, and are one label."""
    return unicodedata.normalize("NFKC", label).casefold()
