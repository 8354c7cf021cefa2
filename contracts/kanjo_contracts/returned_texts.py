"""Recognise a text that has been out in a spreadsheet, which may have guarded, cut or reformatted it."""

from kanjo_contracts.strings import fold

_COMPARED_CHARACTERS = 200
# As in `3-Mar` or `1.2E+15`.
_LETTERS_OF_A_NUMBER = 3


def is_same(stored: str, returned: str) -> bool:
    if stored == returned:
        return True
    ours, theirs = _letters_of(stored), _letters_of(returned)
    return ours == theirs or (_is_number_or_date(ours) and _is_number_or_date(theirs))


def _letters_of(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))[:_COMPARED_CHARACTERS]


def _is_number_or_date(letters: str) -> bool:
    words = "".join(filter(str.isalpha, letters))
    return words != letters and words.isascii() and len(words) <= _LETTERS_OF_A_NUMBER
