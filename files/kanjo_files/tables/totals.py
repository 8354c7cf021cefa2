"""Tell a row of totals from a row of data whose text is a word such as "Total"."""

import re
from collections.abc import Sequence

from kanjo_files.tables.content import Content

WORDS = {"Total", "TOTAL", "Grand Total", "Sum", "合計", "総計", "計"}
_WHOLE_NUMBER = re.compile(r"-?[0-9]{1,18}")


def is_total(row: Sequence[str], rows: Sequence[Sequence[str]]) -> bool:
    """Whether it has such a word and then numbers, and some cell is unlike those of the rows around it."""
    if row[0].strip() not in WORDS or not Content.of(row[1:]).numeric:
        return False
    others = [other for other in rows if len(other) >= len(row) and other[0].strip() not in WORDS]
    others = [other for other in others if any(other)]
    return not all(
        _fits(row[column].strip(), {other[column].strip() for other in others})
        for column in range(1, len(row))
    )


def _fits(cell: str, others: set[str]) -> bool:
    """Among whole numbers, 0 and 1 always do: a rare label may have no other row nearby."""
    if cell in others:
        return True
    if not all(map(_WHOLE_NUMBER.fullmatch, [cell, *filter(None, others)])):
        return False
    numbers = [0, 1, *map(int, filter(None, others))]
    return min(numbers) <= int(cell) <= max(numbers)
