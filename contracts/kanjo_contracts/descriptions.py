"""How a result is put into words: lines and small tables, which a terminal, notebook or page then draws."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from kanjo_contracts.language import _, ngettext

MOST_ROWS = 20
"""A longer table is cut, with a line that says so."""


@dataclass(frozen=True, slots=True)
class Table:
    """A cell is a string, a number, or None where there is no value."""

    columns: Sequence[str]
    rows: Sequence[Sequence[object]]


class Remark(str):
    """A warning or note about the figures. An HTML report shows these, and none of the other lines."""

    def __new__(cls, message: str, *values: object) -> "Remark":
        return super().__new__(cls, _(message, *values))


Description: TypeAlias = Iterator[str | Table]
"""An empty line separates paragraphs."""


def labels_table(columns: Sequence[str], rows: Sequence[Sequence[object]], first: str) -> Description:
    """The top of a table with a row for each label. `first` says how it is sorted, as in `weakest`."""
    yield Table(columns, rows[:MOST_ROWS])
    if len(rows) > MOST_ROWS:
        yield f"These are {MOST_ROWS} of {len(rows):,} labels, the {first} first."


def listed(names: Sequence[str]) -> str:
    """Names for a sentence. Those beyond MOST_ROWS are only counted."""
    more = len(names) - MOST_ROWS
    return ", ".join(names[:MOST_ROWS]) + (f" and {more:,} more" if more > 0 else "")


def rows_in_words(count: int) -> str:
    return ngettext("{:,} row", "{:,} rows", count).format(count)


def unknown_overlap(model: str) -> Remark:
    return Remark(
        "The overlap with the training rows of {} is unknown, since it has no fingerprints of them. "
        "Any that are among these rows flatter it.",
        model,
    )


def text_counts(counts: Mapping[str, int]) -> Iterator[Remark]:
    """What a model noted of its texts, such as how many it truncated."""
    return (Remark("Texts {}: {:,}.", what, count) for what, count in counts.items() if count)
