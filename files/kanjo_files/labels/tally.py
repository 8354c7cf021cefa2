"""The entries of one import: each distinct one, and a number for each row."""

from array import array
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from kanjo_contracts import limits
from kanjo_contracts.errors import InputError
from kanjo_contracts.label_sets import cell_of
from kanjo_contracts.read_options import ReadOptions
from kanjo_contracts.strings import label_key
from kanjo_files.labels.entries import Entry, Form, UnclearError
from kanjo_files.labels.task import Known, Task, decide
from kanjo_files.tables.table import Table, shown


class Tally:
    def __init__(self, options: ReadOptions, known: Known) -> None:
        self.options, self.known = options, known
        self.guess = Task(bool(known.multi_label))
        """The likeliest task, by the entries so far."""
        self.entries: list[Entry] = []
        self.cells: list[str | None] = []
        """For each entry, the cell that its rows are given: by the guess when it was met."""
        self.rows = array("i")
        """The entry of each row that is kept."""
        self.unlabelled: set[int] = set()
        """The entries of rows that were skipped for want of a label."""
        self.example: tuple[Entry, str] | None = None
        """The first list of several labels that is written out in a string."""
        self._places: list[tuple[Table, int]] = []
        self._numbers: dict[Entry, int] = {}
        self._labels: set[str] = set()
        self._keys: set[str] = set()

    def meet(self, entries: Sequence[Entry], table: Table, lines: Sequence[int]) -> list[int]:
        """Number these entries, which are first found on those lines."""
        known = len(self.entries)
        for entry, line in zip(entries, lines, strict=True):
            if self._numbers.setdefault(entry, len(self.entries)) == len(self.entries):
                self.entries.append(entry)
                self._places.append((table, line))
        new = self.entries[known:]
        are_sets = any(
            len(entry.labels) > 1 or (entry.plural and entry.form is not Form.TEXT) for entry in new
        )
        if not self._labels or (are_sets and not self.guess.multi_label):
            with suppress(UnclearError):
                self.guess = decide(self.entries, self.options, self.known)
        labels = self._within_limits(new)
        is_set = self.guess.multi_label
        self.cells += [None if own is None else cell_of(own) if is_set else own[0] for own in labels]
        return list(map(self._numbers.__getitem__, entries))

    def may_be_an_empty_set(self, number: int) -> bool:
        """Whether later rows may yet show that an entry without a label means "none of the labels"."""
        is_open = self.options.multi_label is not False and self.known.multi_label is not False
        as_sets = Task(multi_label=True, blank_is_none=self.options.blank == "none")
        return is_open and as_sets.labels(self.entries[number]) is not None

    def note_example(self, entry: Entry, own: Any) -> None:
        if isinstance(own, str) and len(entry.labels) > 1 and not self.example:
            self.example = entry, own

    def error(self, entry: Entry, problem: object) -> InputError:
        table, line = self._places[self._numbers[entry]]
        return table.error(line, problem)

    def is_from_file(self, entry: Entry) -> bool:
        return self._places[self._numbers[entry]][0].from_file

    def _within_limits(self, new: Sequence[Entry]) -> list[Sequence[str] | None]:
        """The new entries' labels. What seem too many, or too long, may be labels that are joined."""
        with suppress(UnclearError):
            return self._counted(new)
        try:
            self.guess = decide(self.entries, self.options, self.known)
            self._labels, self._keys = set(), set()
            return self._counted(self.entries)[-len(new) :]
        except UnclearError as unclear:
            raise self.error(unclear.entry, unclear) from None

    def _counted(self, entries: Iterable[Entry]) -> list[Sequence[str] | None]:
        found = []
        for entry in entries:
            found.append(labels := self.guess.labels(entry))
            for label in labels if labels and not self._labels.issuperset(labels) else ():
                self._labels.add(label)
                self._keys.add(label_key(label))
                check_limits(entry, label, len(self._keys))
        return found


def check_limits(entry: Entry, label: str, count: int) -> None:
    """Refuse a label that is too long, or that makes so many."""
    cure = "Choose the label column with --label."
    if len(label) > limits.LABEL_CHARACTERS:
        raise UnclearError(
            entry, f'the label "{shown(label)}" is over {limits.LABEL_CHARACTERS} characters long', cure
        )
    if count > limits.LABELS:
        raise UnclearError(entry, f'"{shown(label)}" passes the limit of {limits.LABELS:,} labels', cure)
