"""The extents of an xlsx file's sheets."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from itertools import pairwise
from operator import itemgetter

from defusedxml.ElementTree import fromstring

from kanjo_contracts import limits
from kanjo_files.formats.budget import Budget
from kanjo_files.formats.extents.extent import VALUE_BYTES, Extent, spend
from kanjo_files.formats.extents.package import Package, Sheet

_SHARED_STRING = re.compile(rb"<(?:\w++:)?+si[\s>/]")
_USUAL_CELL = re.compile(
    rb'<c r="([A-Z]{1,3})(\d{1,7})"(?: s="\d+")?(?: t="s"><v>(\d+)|(?: t="(?!s")\w+")?>(?=<[^/]))'
)
_UNUSUAL_ENDS = (b":c>", b":c ", b"</c ")
# A tag, its attributes in any order, and its content: a number after any formula, or anything else.
_ROW_OR_CELL = re.compile(
    rb"""<(?:\w++:)?+(?:(?P<row>row)|c)(?=[\s>/])
    (?:\s++(?:
        r\s*+=\s*+["'](?P<letters>[A-Za-z]{0,7}+)(?P<digits>\d{1,10}+)["']
        | t\s*+=\s*+["'](?P<shared>s)["']
        | [^\s=<>]++\s*+=\s*+(?:"[^"<]*+"|'[^'<]*+')
    ))*
    \s*+(?:/>|>\s*+(?:
        (?:<(?:\w++:)?+f\b[^<]*+(?:</[\w:]++>\s*+)?+)?+<(?:\w++:)?+v\b[^<>]*+>\s*+(?P<number>\d{1,10})
        | (?=(?P<other><)[^/])
    )?)?""",
    re.VERBOSE,
)


def check(package: Package, book: str, wanted: str | None, budget: Budget) -> None:
    strings = package.shared_strings(book)
    spend(budget, (strings.count(b"<si") + strings.count(b":si")) * VALUE_BYTES)
    starts = [tag.start() for tag in _SHARED_STRING.finditer(strings)]
    lengths = [end - start for start, end in pairwise([*starts, len(strings)])]
    for name, xml in package.contents(book, _sheets(package.read(book)), wanted):
        spend(budget, len(xml))
        (_usual_extent(name, xml, lengths) or _extent(name, xml, lengths)).check(budget)


def _sheets(book: bytes) -> Iterator[Sheet]:
    for sheet in fromstring(book.lstrip()).iterfind("{*}sheets/{*}sheet"):
        given = {name.rpartition("}")[2]: value for name, value in sheet.items()}
        yield Sheet(given.get("name", ""), given.get("id", ""), given.get("state", "visible") == "visible")


def _usual_extent(name: str, xml: bytes, lengths: Sequence[int]) -> Extent | None:
    """With no loop over the cells, if all that are filled are spelt as Excel spells them."""
    cells = _USUAL_CELL.findall(xml)
    if not cells or len(cells) != xml.count(b"</c>") or any(end in xml for end in _UNUSUAL_ENDS):
        return None
    letters, digits, shared = (list(map(itemgetter(group), cells)) for group in range(3))
    columns = {
        _column_of(column): int(row) - 1 for column, row in dict(zip(letters, digits, strict=True)).items()
    }
    rows = {
        int(row) - 1: _column_of(column) for row, column in dict(zip(digits, letters, strict=True)).items()
    }
    text_bytes = sum(map(lengths.__getitem__, map(int, filter(None, shared))))
    return Extent(name, rows, columns, len(cells) * VALUE_BYTES + text_bytes)


def _extent(name: str, xml: bytes, lengths: Sequence[int]) -> Extent:
    """A row or a cell that does not give its place follows the one before."""
    extent, row, column = Extent(name), -1, -1
    for is_row, letters, digits, is_shared, number, other in map(re.Match.groups, _ROW_OR_CELL.finditer(xml)):
        if is_row:
            row, column = int(digits) - 1 if digits else row + 1, -1
            continue
        own_row, column = (int(digits) - 1, _column_of(letters)) if letters else (row, column + 1)
        if number or other:
            extent.add(own_row, column, lengths[int(number)] if is_shared and number else 0)
    return extent


@lru_cache(limits.COLUMNS)
def _column_of(letters: bytes) -> int:
    return reduce(lambda number, letter: number * 26 + letter - ord("A") + 1, letters.upper(), 0) - 1
