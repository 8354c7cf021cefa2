"""The labels that a caller gives to rows that are already stored, as in a correction."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from kanjo_contracts import limits
from kanjo_contracts.errors import InputError
from kanjo_contracts.label_sets import cell_of
from kanjo_contracts.labels import spelt_as
from kanjo_contracts.read_options import ReadOptions
from kanjo_files.labels.entries import Entry, UnclearError, entry_of
from kanjo_files.labels.task import Known, decide
from kanjo_files.tables import cells
from kanjo_files.tables.table import shown


class Cells(NamedTuple):
    by_row: dict[str, str | None]
    multi_label: bool
    new_labels: list[str]
    """Those that are not known."""


def cells_for(given: Mapping[str, Any], known: Known, noun: str = "correction of") -> Cells:
    """The cell to store for each row's label, list, written list or None, spelt as the known labels are.

    None and a blank leave a row unlabelled, and `[]` gives it none of a multi-label task's labels.
    """
    entries: dict[str, Entry] = {}
    for row, value in given.items():
        try:
            is_known = isinstance(value, str) and value in known.labels
            entries[row] = entry_of([value] if is_known else cells.plain(value))
        except ValueError as problem:
            raise InputError(f'The {noun} "{shown(row)}": {problem}') from None
    rows = {entry: row for row, entry in reversed(entries.items())}
    try:
        task = decide(dict.fromkeys(entries.values()), ReadOptions(), known)
    except UnclearError as unclear:
        cure = (
            'Give a list, in which ["a, b"] is one label.' if known.multi_label is not False else "Keep one."
        )
        raise InputError(f'The {noun} "{shown(rows[unclear.entry])}": {unclear.problem}. {cure}') from None
    labels = {entry: task.labels(entry) for entry in rows}
    used = {label: rows[entry] for entry, own in labels.items() for label in own or ()}
    for label, row in used.items():
        if len(label) > limits.LABEL_CHARACTERS:
            most = limits.LABEL_CHARACTERS
            raise InputError(f'The {noun} "{shown(row)}": a label may have {most} characters. Shorten it.')
    spellings = spelt_as(known.labels, used)
    spelt = {entry: [spellings[label] for label in own] for entry, own in labels.items() if own is not None}
    stored = {entry: cell_of(own) if task.multi_label else own[0] for entry, own in spelt.items()}
    new_labels = sorted(set(spellings.values()).difference(known.labels))
    return Cells({row: stored.get(entry) for row, entry in entries.items()}, task.multi_label, new_labels)
