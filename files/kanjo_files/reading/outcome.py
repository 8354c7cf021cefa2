"""The labels of an import once all its rows are read: the task, the spellings, and each row's cell."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts.documents import Batch, Relabelled
from kanjo_contracts.label_sets import cell_of
from kanjo_contracts.labels import spelt_as
from kanjo_contracts.strings import label_key
from kanjo_files.labels.entries import Entry, Form, UnclearError
from kanjo_files.labels.notation import Notation, pattern_of
from kanjo_files.labels.tally import Tally, check_limits
from kanjo_files.labels.task import Known, check_blanks, decide
from kanjo_files.originals.layout import of_respelled
from kanjo_files.tables.table import shown

_SIZES = ("none", "one", "several")


class Outcome:
    label_counts: dict[str, int]
    """The rows of each label, the commonest first."""
    respellings: dict[str, str]
    """How each label is stored that the rows spell another way: as it is known, or else as most do."""

    def __init__(self, tally: Tally, known: Known) -> None:
        """Raises InputError unless the rows read in just one way, which fits the labels that are known."""
        self._tally, self.known = tally, known
        self._rows = np.frombuffer(tally.rows, np.intc)
        rows: list[int] = np.bincount(self._rows, minlength=len(tally.entries)).tolist()
        entries = [
            entry for number, entry in enumerate(tally.entries) if rows[number] or number in tally.unlabelled
        ]
        try:
            self._task = decide(entries, tally.options, known)
            self.multi_label = self._task.multi_label
            self._check_unlabelled(entries)
            labels = [
                self._task.labels(entry) if count else None
                for entry, count in zip(tally.entries, rows, strict=True)
            ]
            spellings = self._spell(labels, rows)
        except UnclearError as unclear:
            raise tally.error(unclear.entry, unclear) from None
        spelt = [own and list(dict.fromkeys(map(spellings.__getitem__, own))) for own in labels]
        self._cells = [None if own is None else cell_of(own) if self.multi_label else own[0] for own in spelt]
        self._changed = [n for n, count in enumerate(rows) if count and self._cells[n] != tally.cells[n]]
        self.label_counts = dict(_counts(spelt, rows).most_common())
        self.labelled_rows = sum(count for own, count in zip(spelt, rows, strict=True) if own is not None)
        sizes = _counts([None if own is None else [_SIZES[min(len(own), 2)]] for own in spelt], rows)
        self.set_sizes = {size: sizes[size] for size in _SIZES}

    @property
    def notation(self) -> Notation:
        pattern: list[str] = []
        for entry in self._tally.entries if self._task.separators else ():
            if entry.form is Form.TEXT and len(labels := self._task.labels(entry) or ()) > 1:
                pattern = pattern_of(entry.labels[0], labels)
                break
        if example := self._tally.example:
            pattern = pattern or pattern_of(example[1], example[0].labels)
        return Notation(self._task.separators, self._task.blank_is_none, pattern)

    def codes(self, others: Sequence[str | None]) -> NDArray[np.int32]:
        """A number for each row's cell, and then for each of the others. It is 0 for no cell."""
        codes: dict[str | None, int] = {None: 0}
        own, more = (
            [codes.setdefault(cell, len(codes)) for cell in cells] for cells in (self._cells, others)
        )
        return np.concatenate([np.array(own, np.int32)[self._rows], np.array(more, np.int32)])

    def changes(self) -> Iterator[Relabelled]:
        """The rows whose cell is not the one that their batch had."""
        positions = np.flatnonzero(np.isin(self._rows, self._changed)) if self._changed else self._rows[:0]
        positions = positions[np.argsort(self._rows[positions], kind="stable")]
        groups = np.split(positions, np.searchsorted(self._rows[positions], self._changed[1:]))
        for number, group in zip(self._changed, groups, strict=False):
            yield Relabelled(group.tolist(), self._cells[number], self._original(number))

    def settled(self, batches: Iterable[Batch]) -> Iterator[Batch]:
        """The import's batches again, with those changes."""
        start, originals = 0, {number: self._original(number) for number in self._changed}
        for batch in batches:
            numbers = self._rows[start : start + len(batch)].tolist() if originals else []
            start += len(batch)
            kept = [
                own or originals.get(number) for own, number in zip(batch.originals, numbers, strict=False)
            ]
            yield (
                replace(batch, labels=[self._cells[n] for n in numbers], originals=kept) if numbers else batch
            )

    def _original(self, number: int) -> str | None:
        given = self._tally.cells[number]
        return given and of_respelled(given)

    def _check_unlabelled(self, entries: Sequence[Entry]) -> None:
        options = self._tally.options
        if self.multi_label and options.blank is None and options.labelled is not False:
            check_blanks(entries)

    def _spell(self, labels: Sequence[Sequence[str] | None], rows: Sequence[int]) -> dict[str, str]:
        first_met: dict[str, Entry] = {}
        for entry, own in zip(self._tally.entries, labels, strict=True):
            for label in own or ():
                first_met.setdefault(label, entry)
        commonest: dict[str, str] = {}
        usual = {}
        for label, _ in _counts(labels, rows).most_common():
            usual[label] = commonest.setdefault(label_key(label), label)
            check_limits(first_met[label], label, len(commonest))
        self._check_full_stops(first_met, commonest)
        stored = spelt_as(self.known.labels, commonest.values())
        spellings = {label: stored[common] for label, common in usual.items()}
        self.respellings = {label: spelling for label, spelling in spellings.items() if label != spelling}
        return spellings

    def _check_full_stops(self, first_met: Mapping[str, Entry], keys: Mapping[str, str]) -> None:
        for label, entry in first_met.items():
            key = label_key(label)
            if key.endswith((".", "。")) and key[:-1] in keys and self._tally.is_from_file(entry):
                problem = f'the label "{shown(label)}" is "{shown(label[:-1])}" but for its full stop'
                raise UnclearError(entry, problem, "Spell them alike, or further apart.")


def _counts(labels: Sequence[Sequence[str] | None], rows: Sequence[int]) -> Counter[str]:
    counts = Counter[str]()
    for own, count in zip(labels, rows, strict=True):
        for label in own or ():
            counts[label] += count
    return counts
