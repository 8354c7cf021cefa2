"""A spreadsheet runs a cell of a text file that starts like a formula, unless an apostrophe comes first.

A cell that already looks guarded gets one more apostrophe, so that `unguarded` always undoes `guarded`.
"""

import re

CELL_START = "\0"
"""Stands before each cell of a column that is guarded at once. No stored string holds it."""

_FORMULA = r"[\t\r]|\s*[=+\-@＝＋－＠]"
# A signed number, or a sign alone, can call nothing: `+1`, `-0.5`, `-`.
_HARMLESS = rf"[+-](?:\d+(?:\.\d+)?(?:[eE][+-]?\d+)?)?(?:{CELL_START}|\Z)"
_RISKY = re.compile(rf"{CELL_START}(?='*(?:{_FORMULA}))(?!{_HARMLESS})")
# Where cells are unquoted words, a spreadsheet would also swallow a leading quote, and turn `+1` into 1.
_RISKY_UNQUOTED = re.compile(rf"""{CELL_START}(?='*(?:{_FORMULA}|"))""")


def guarded_column(cells: str, *, quoted: bool = True) -> str:
    return (_RISKY if quoted else _RISKY_UNQUOTED).sub(f"{CELL_START}'", cells)


def guarded(cell: str, *, quoted: bool = True) -> str:
    return guarded_column(CELL_START + cell, quoted=quoted)[1:]


def unguarded(cell: str, *, quoted: bool = True) -> str:
    return cell[1:] if cell.startswith("'") and guarded(cell, quoted=quoted) != cell else cell


def unguarded_labels(given: str | list[str] | None) -> str | list[str] | None:
    return list(map(unguarded, given)) if isinstance(given, list) else given and unguarded(given)
