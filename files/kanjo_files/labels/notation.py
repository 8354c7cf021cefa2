"""How a table writes a set of labels, so that a corrected set can be written in the same way."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from kanjo_contracts.label_sets import cell_of
from kanjo_contracts.strings import label_key
from kanjo_files.labels.entries import Entry, entry_of
from kanjo_files.labels.spread import Spread
from kanjo_files.labels.task import Task

_NOT_AVAILABLE = "#N/A"


@dataclass(frozen=True)
class Notation:
    separators: Sequence[str] = ()
    blank_is_none: bool = False
    pattern: Sequence[str] = field(default=())
    """What comes before, between and after the labels in a cell. Without it, a cell is a list."""

    def reads_as(self, entry: Entry, labels: Sequence[str] | None) -> bool:
        task = Task(True, tuple(self.separators), self.blank_is_none, frozenset(labels or ()))
        found = task.labels(entry)
        if found is None or labels is None:
            return found is labels
        return set(found) == set(labels) or set(map(label_key, found)) == set(map(label_key, labels))

    def cell(self, labels: list[str] | None, own: Any = None) -> Any:
        """The row's own cell, unless its labels have been corrected."""
        if own is not None and self.reads_as(entry_of(own), labels):
            return own
        if labels is None:
            return _NOT_AVAILABLE if self.blank_is_none else None
        if not self.pattern:
            return labels
        if not labels:
            return None if self.blank_is_none else "[]"
        before, between, after = self.pattern
        written = f"{before}{between.join(labels)}{after}"
        # A label may hold the separator.
        is_safe = not any(each in label for each in self.separators for label in labels)
        return written if is_safe and self.reads_as(entry_of(written), labels) else cell_of(labels)

    def row(self, spread: Spread, labels: list[str] | None, own: Any = None) -> list[Any]:
        """The same for labels in several columns. `own` has the cells that differ from the usual ones."""
        usual = [None] * len(spread.columns) if labels is None else spread.row(labels)
        given = list(map(own.get, spread.columns, usual)) if isinstance(own, dict) else usual
        if labels and given == usual:
            return usual
        for row in (given, usual):
            if self.reads_as(spread.entry(row), labels):
                return row
        # A blank row would mean the other of "none" and "unlabelled".
        if labels is None:
            return [_NOT_AVAILABLE] * len(usual)
        return [0] * len(usual) if spread.marks else ["[]", *usual[1:]]


def pattern_of(cell: str, labels: Sequence[str]) -> list[str]:
    """What surrounds two or more labels in a cell, if they stand there just as they are spelt."""
    before, found, rest = cell.partition(labels[0])
    between, found_too, _ = rest.partition(labels[1])
    after = cell.rpartition(labels[-1])[2]
    return [before, between, after] if found and found_too and between else []
