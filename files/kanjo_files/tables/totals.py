"""Tell a row of totals from a row of data whose text is a word such as "Total"."""

import re
from collections.abc import Sequence

from kanjo_files.tables.content import Content

WORDS = {"Total", "TOTAL", "Grand Total", "Sum", "合計", "総計", "計"}
_WHOLE_NUMBER = re.compile(r"-?[0-9]{1,18}")


class Surroundings:
    """The rows around a possible total. What each column holds is worked out once."""

    def __init__(self, rows: Sequence[Sequence[str]]) -> None:
        self._rows = rows
        self._columns: dict[int, list[_Column]] = {}

    def columns(self, width: int) -> list["_Column"]:
        """All but the first, from the rows that have so many cells and cannot be totals."""
        if width not in self._columns:
            others = [
                row for row in self._rows if len(row) >= width and row[0].strip() not in WORDS and any(row)
            ]
            self._columns[width] = [_Column({row[at].strip() for row in others}) for at in range(1, width)]
        return self._columns[width]


class _Column:
    def __init__(self, cells: set[str]) -> None:
        self._cells, self._span = cells, range(0)
        if all(map(_WHOLE_NUMBER.fullmatch, filter(None, cells))):
            numbers = [0, 1, *map(int, filter(None, cells))]
            self._span = range(min(numbers), max(numbers) + 1)

    def fits(self, cell: str) -> bool:
        """Among whole numbers, 0 and 1 always do: a rare label may have no other row nearby."""
        return cell in self._cells or bool(_WHOLE_NUMBER.fullmatch(cell) and int(cell) in self._span)


def is_total(row: Sequence[str], among: Surroundings) -> bool:
    """Whether it has such a word and then numbers, and some cell is unlike those of the rows around it."""
    if row[0].strip() not in WORDS or not Content.of(row[1:]).numeric:
        return False
    return not all(map(_Column.fits, among.columns(len(row)), map(str.strip, row[1:])))
