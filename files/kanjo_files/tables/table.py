"""What every format is read into: named columns, a block of rows at a time."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, TypeVar

from kanjo_contracts import limits
from kanjo_contracts.errors import InputError
from kanjo_contracts.read_options import Ratings
from kanjo_contracts.strings import clipped

BLOCK_ROWS = 10_000
SKIPS_SHOWN = 20

T = TypeVar("T")


@dataclass(slots=True)
class Block:
    """Consecutive rows, column by column, and the line on which each row starts."""

    columns: Mapping[str, Sequence[Any]]
    lines: Sequence[int]
    label_columns: Sequence[str] = ()
    """The columns that hold labels, where the format says so."""


@dataclass(slots=True)
class Table:
    name: str
    format: str
    blocks: Iterable[Block] = ()
    encoding: str | None = None
    unit: str = "line"
    """What `Block.lines` counts, as a message should call it."""
    file_names: Sequence[str] = ()
    """Where each row is a file, the names that stand for the line numbers."""
    label: str | None = None
    """The label of every row, as `LABEL=FILE` gives it."""
    ratings: Ratings | None = None
    """How the format itself turns its `rating` column into labels."""
    from_file: bool = True
    """A file's rows are tidied, and may be skipped. Rows from a program are stored as they come."""
    header: Sequence[str] = ()
    """A grid's cells above its first row of data. They are blank if it has no header."""
    has_header: bool = False
    titles: Sequence[Sequence[str]] = ()
    """A grid's rows above its header."""
    other_rows: list[tuple[int, Sequence[str]]] = field(default_factory=list)
    """The rows among a grid's data that hold none, each with its line. An empty line has no cells."""
    skip_counts: Counter[str] = field(default_factory=Counter)
    skips: list[dict[str, Any]] = field(default_factory=list)
    _full_bytes: int = 0
    _given_cells: int = 0

    def check_width(self, width: int) -> None:
        if width > limits.COLUMNS:
            raise InputError(f"{self.name} has over {limits.COLUMNS:,} columns. Leave out those not needed.")

    def admit(self, columns: Collection[object], row_count: int, given_cells: int) -> None:
        """Count rows before they are filled out to these columns, and refuse what they would swell to."""
        self.check_width(len(columns))
        self._full_bytes += row_count * sum(limits.CELL_BYTES + len(str(name)) for name in columns)
        self._given_cells += given_cells
        allowed = limits.UNPACKED_RATIO * limits.CELL_BYTES * self._given_cells
        if self._full_bytes > max(limits.UNPACKED_FLOOR, allowed):
            raise InputError(
                f"{self.name} is too large once every row has all of its {len(columns):,} columns, with "
                "their names. Leave out the columns that are not needed, and shorten long names."
            )

    def skip(self, line: int | str, reason: str) -> None:
        self.skip_counts[reason] += 1
        if len(self.skips) < SKIPS_SHOWN:
            self.skips.append({"line": self._named(line), "reason": reason})

    def place(self, line: int) -> str:
        return f"{self.name}, {self.unit} {self._named(line)}"

    def _named(self, line: int | str) -> int | str:
        return self.file_names[line - 1] if self.file_names and isinstance(line, int) else line

    def error(self, line: int, problem: object) -> InputError:
        return InputError(f"{self.place(line)}: {problem}")


def in_blocks(rows: Iterable[T], size: int = BLOCK_ROWS) -> Iterator[tuple[list[T], range]]:
    """Cut rows that take one line each into lists, with their line numbers."""
    rows, first_line = iter(rows), 1
    while block := list(islice(rows, size)):
        yield block, range(first_line, first_line + len(block))
        first_line += len(block)


def shown(value: object) -> str:
    """A user's value, cut and escaped to fit in a one-line message."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in clipped(str(value), 40))


def listed(values: Iterable[object], most: int = 20) -> str:
    names = [shown(value) for value in islice(values, most + 1)]
    return ", ".join(names if len(names) <= most else [*names[:most], "…"])
