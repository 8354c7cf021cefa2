"""How a row's labels are kept in one cell, where a text may have several.

The cell is a JSON array in sorted order, so equal sets are equal strings, and SQL can unpack them. `[]` is
a row that has none of the labels, and no cell at all is a row that nobody has labelled. Where a text has one
label, the cell is that label.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pydantic_core import from_json, to_json

NONE_OF_THEM = "(none)"


def cell_of(labels: Iterable[str]) -> str:
    return to_json(sorted(set(labels))).decode()


def labels_in(cell: str | None, multi_label: bool = True) -> list[str]:
    if cell is None:
        return []
    return from_json(cell) if multi_label else [cell]


def as_given(cell: str | None, multi_label: bool) -> str | list[str] | None:
    """A stored cell in the form that callers get: a label, a list of labels, or None."""
    return labels_in(cell) if multi_label and cell is not None else cell


def as_list(given: str | Sequence[str] | None) -> list[str]:
    return [given] if isinstance(given, str) else list(given or ())


def with_sets(
    rows: Iterable[dict[str, Any]], cells: Sequence[str], multi_label: bool
) -> list[dict[str, Any]]:
    """The rows, with `as_given` applied to each of the columns that are named in `cells`."""
    return [row | {name: as_given(row[name], multi_label) for name in cells} for row in rows]


def in_words(labels: str | Sequence[str] | None) -> str | None:
    """A label or a list of them, for a person to read."""
    return labels if labels is None or isinstance(labels, str) else ", ".join(labels) or NONE_OF_THEM


def respelt(cell: str, spellings: Mapping[str, str], multi_label: bool) -> str:
    """The cell, with each label that has another spelling replaced by it."""
    labels = [spellings.get(label, label) for label in labels_in(cell, multi_label)]
    return cell_of(labels) if multi_label else labels[0]


def recast(
    cells: Sequence[str | None], spellings: Mapping[str, str], multi_label: bool, *, as_sets: bool
) -> list[str | None]:
    """Apply `respelt` to each cell. With `as_sets`, a single label also becomes a set of one."""
    forms: dict[str | None, str | None] = {None: None}
    for cell in filter(None, set(cells)):
        form = respelt(cell, spellings, multi_label)
        forms[cell] = cell_of([form]) if as_sets and not multi_label else form
    return list(map(forms.__getitem__, cells))


def label_counts(cell_counts: Mapping[str | None, int], multi_label: bool) -> Counter[str]:
    """The rows of each label, given the rows of each cell."""
    counts = Counter[str]()
    for cell, rows in cell_counts.items():
        for label in labels_in(cell, multi_label):
            counts[label] += rows
    return counts
