"""How a result is put into words: lines and small tables, which each way in to kanjo draws in its own way."""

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
    """A line that qualifies the figures. A report shows it even where it draws the figures in its own way."""

    def __new__(cls, message: str, *values: object) -> "Remark":
        return super().__new__(cls, _(message, *values))


Description: TypeAlias = Iterator[str | Table]
"""An empty line separates paragraphs."""


def listed(names: Sequence[str]) -> str:
    """Names in a sentence, cut like a table."""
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
