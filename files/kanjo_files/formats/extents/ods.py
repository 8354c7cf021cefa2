"""The extents of an ods file's sheets, in which one row or cell may stand for any number of the same."""

import re
from dataclasses import dataclass
from html import unescape
from itertools import chain, pairwise

from kanjo_files.formats.budget import Budget
from kanjo_files.formats.extents.extent import VALUE_BYTES, Extent, spend

_TAG = re.compile(
    rb"""<(table:table|table:table-row|table:(?:covered-)?table-cell)(?=[\s>/])
    ((?:[^<>"']++|"[^"<]*+"|'[^'<]*+')*+)>""",
    re.VERBOSE,
)
_NAME = re.compile(rb"""table:name\s*=\s*(["'])(.*?)\1""")
_REPEATS = re.compile(rb"""-repeated\s*=\s*["']\+?(\d+)""")
_FILLED = re.compile(rb"office:[a-z-]{0,8}value|table:formula")
_SPACES = re.compile(rb"""text:c\s*=\s*["']\+?(\d+)""")


def check(xml: bytes, budget: Budget) -> None:
    sheet = _Sheet(Extent(""), budget)
    for tag, following in pairwise(chain(_TAG.finditer(xml), [None])):
        assert tag
        kind, attributes = tag.groups()
        repeats = int(given[1]) if (given := _REPEATS.search(attributes)) else 1
        if kind == b"table:table":
            sheet.extent.check(budget)
            name = _NAME.search(attributes)
            sheet = _Sheet(Extent(unescape(name[2].decode(errors="replace")) if name else ""), budget)
        elif kind == b"table:table-row":
            sheet.start_rows(repeats)
        elif _FILLED.search(attributes):
            content = xml[tag.end() : following.start() if following else None]
            sheet.add_cells(repeats, _text_bytes(attributes, content))
        else:
            sheet.add_cells(repeats, None)
    sheet.extent.check(budget)


def _text_bytes(attributes: bytes, content: bytes) -> int:
    """A run of spaces is stored as its length."""
    value = attributes.partition(b"office:string-value")[2]
    return len(value) + len(content) + sum(map(int, _SPACES.findall(content)))


@dataclass(slots=True)
class _Sheet:
    extent: Extent
    budget: Budget
    rows: range = range(0)
    columns: range = range(0)

    def start_rows(self, count: int) -> None:
        self.rows, self.columns = range(self.rows.stop, self.rows.stop + count), range(0)

    def add_cells(self, count: int, text_bytes: int | None) -> None:
        """`text_bytes` is None for empty cells."""
        self.columns = range(self.columns.stop, self.columns.stop + count)
        if text_bytes is None or not (self.rows and self.columns):
            return
        bottom, right = self.rows[-1], self.columns[-1]
        cells = len(self.rows) * count
        spend(self.budget, cells * (VALUE_BYTES + text_bytes), (self.extent.sheet, bottom, right))
        self.extent.rows.update(dict.fromkeys(self.rows, right))
        self.extent.columns.update(dict.fromkeys(self.columns, bottom))
