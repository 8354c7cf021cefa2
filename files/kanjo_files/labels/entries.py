"""What one cell says by itself, before the other rows show how it is meant."""

from collections.abc import Iterable
from enum import IntEnum, auto
from typing import Any, NamedTuple

from kanjo_contracts.label_lists import listed_labels
from kanjo_contracts.strings import label_key
from kanjo_files.tables import cells


class Form(IntEnum):
    MISSING = auto()
    """Nobody has labelled the row."""
    BLANK = auto()
    """The row has none of the labels, or nobody has labelled it."""
    TEXT = auto()
    """One label, or several that are joined."""
    LIST = auto()
    """Any number of labels, written in a way that can also say "none", as `[]` does."""
    MARKS = auto()
    """Labels written in a way that cannot say "none", such as fastText's, or ticks in columns."""
    DISPUTED = auto()
    """All the labels of annotators who disagree."""


class Entry(NamedTuple):
    labels: tuple[str, ...]
    form: Form
    plural: bool = False
    """Whether its column is meant for several labels."""


MISSING, BLANK = Entry((), Form.MISSING), Entry((), Form.BLANK)


class UnclearError(ValueError):
    """An entry that reads in two ways, or in none that the task allows."""

    def __init__(self, entry: Entry, problem: str, cure: str) -> None:
        super().__init__(f"{problem}. {cure}")
        self.entry, self.problem = entry, problem


def entry_of(value: Any) -> Entry:
    """The value must be of JSON's types."""
    items = listed_labels(value)
    labels = tuple(cells.distinct_labels(map(cells.string, items)))
    if isinstance(value, dict) and "annotators" in value:
        return Entry(labels, Form.DISPUTED)
    if isinstance(value, list | dict) or (isinstance(value, str) and items != [value.strip()]):
        return Entry(labels, Form.LIST)
    if labels:
        return Entry(labels, Form.TEXT)
    return BLANK if items == [""] else MISSING


def agreed(answers: Iterable[Any]) -> Any:
    """One cell for the cells of a row's annotators: the one that they share, or else an object of all."""
    if len(distinct := list(answers)) > 1:
        by_labels = {
            frozenset(label_key(str(label)) for label in listed_labels(each)): each for each in distinct
        }
        distinct = list(by_labels.values())
    return {"annotators": distinct} if len(distinct) > 1 else next(iter(distinct), None)
