"""How a file separates and quotes its cells: the way under which its first lines make the evenest table."""

import csv
import io
import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING

from kanjo.reading import header
from kanjo.reading.grid import usual_width
from kanjo.reading.options import Options

if TYPE_CHECKING:
    from _csv import Reader

SEPARATORS = "\t,;|"
NO_SEPARATOR = "\uffff"


@dataclass(frozen=True, slots=True)
class Dialect:
    separator: str
    quote: str = '"'
    escape: str | None = None

    def reader(self, lines: Iterable[str], *, strict: bool = True) -> "Reader":
        # The default would refuse a long review. A text past kanjo's own limit gets a message later.
        csv.field_size_limit(2**31 - 1)
        return csv.reader(
            lines,
            delimiter=self.separator,
            quotechar=self.quote,
            escapechar=self.escape,
            skipinitialspace=True,
            strict=strict,
        )


@dataclass(frozen=True)
class Trial:
    """The first lines of a file, read one way."""

    dialect: Dialect
    rows: list[list[str]]
    names: int
    """How many usual column names the header has."""
    evenness: float
    """The share of rows that have the usual number of cells."""
    split: float
    """The share of rows that have several cells."""


def sniff(head: str, options: Options, separators: str = SEPARATORS) -> Trial:
    if declared := re.match(r'"?sep=([^"\n])"?\n', head):
        separators = declared[1]
    trials = [_try(head, _quoting(head, separator), options) for separator in separators if separator in head]
    whole = _try(head, Dialect(NO_SEPARATOR), options)
    tables = [trial for trial in trials if trial.names or (trial.split > 0.8 and not whole.names)]
    return max(tables, key=lambda trial: (trial.names, round(trial.evenness, 1)), default=whole)


def _try(head: str, dialect: Dialect, options: Options) -> Trial:
    rows = list(filter(header.filled, islice(dialect.reader(io.StringIO(head), strict=False), 1000)))
    if not rows:
        return Trial(dialect, rows, 0, 0, 0)
    start, has_header = header.find(rows, options)
    rows, width = rows[start:], usual_width(rows[start:])
    counts = has_header and (len(rows[0]) > 1 or dialect.separator == NO_SEPARATOR)
    names = header.known_names(rows[0], options) if counts else 0
    evenness = sum(len(row) == width for row in rows) / len(rows)
    return Trial(dialect, rows[has_header:], names, evenness, sum(len(row) > 1 for row in rows) / len(rows))


def _quoting(head: str, separator: str) -> Dialect:
    """Double quotes, doubled inside a cell, unless another style wraps more of the cells."""
    edge = re.escape(separator)

    def wrapped(dialect: Dialect) -> int:
        quote = dialect.quote
        inside = rf"[^{quote}\\]|\\." if dialect.escape else f"[^{quote}]|{quote}{quote}"
        cell = rf"(?:^|(?<={edge})) ?{quote}(?:{inside})*+{quote}(?={edge}|$)"
        found = sum(map(len, re.findall(cell, head, re.MULTILINE)))
        # An apostrophe opens many a text, and may happen to close another.
        opened = len(re.findall(rf"(?:^|{edge}) ?{quote}", head, re.MULTILINE))
        return found if quote == '"' or len(re.findall(cell, head, re.MULTILINE)) >= opened * 0.9 else 0

    styles = [Dialect(separator, quote, escape) for quote in "\"'" for escape in (None, "\\")]
    return max(styles, key=wrapped)
