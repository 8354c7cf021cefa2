"""Labels that are spread over columns: a column of marks for each label, or `label1`, `label2` and so on."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice
from typing import Any

from kanjo_contracts.label_sets import cell_of
from kanjo_contracts.strings import label_key
from kanjo_files.labels.entries import BLANK, MISSING, Entry, Form
from kanjo_files.tables import cells, kinds, names
from kanjo_files.tables.table import shown

_CIRCLES = {"o", "○", "◯", "〇", "●"}
_MARKS: dict[str, bool | None] = {
    **dict.fromkeys(["1", "true", "yes", "y", "x", "✓", "✔", "✔️", "✅", "☑", "はい", *_CIRCLES], True),
    **dict.fromkeys(["0", "false", "no", "n", "-", "×", "☐", "いいえ"], False),
    **dict.fromkeys(["", "#n/a"]),
}
# So many show how a table usually says yes and no.
_ENOUGH_CELLS = 10_000
_NUMBERED = re.compile(r"(label|tag|ラベル|タグ)\d+")

Columns = Mapping[str, Sequence[Any]]


@dataclass(frozen=True)
class Spread:
    columns: Sequence[str]
    marks: Sequence[Any] = ()
    """The table's usual cells for yes and for no. Without them, each column holds a label."""

    @classmethod
    def of(cls, columns: Sequence[str], sample: Columns) -> "Spread":
        marked = [name for name in columns if _has_marks(name, sample[name])]
        # One stray cell is an error on its line, and does not make labels of the others.
        if len(marked) * 2 < len(columns):
            return cls(columns)
        counts = {True: Counter[Any](), False: Counter[Any]()}
        has_circles = any(_key(cell) in _CIRCLES for name in marked for cell in _distinct(sample[name]))
        for row in islice(zip(*(sample[name] for name in marked), strict=True), 1000):
            are_marked = [
                bool(_mark(_key(cell), name, has_circles)) for cell, name in zip(row, marked, strict=True)
            ]
            for cell, is_marked in zip(row, are_marked, strict=True) if any(are_marked) else ():
                counts[is_marked][typed(cell)] += 1
            if counts[False].total() > _ENOUGH_CELLS:
                break
        yes, no = (
            max(counts[each], key=counts[each].__getitem__, default=int(each)) for each in (True, False)
        )
        return cls(columns, ["x" if _MARKS.get(_key(yes)) is None else yes, no])

    @cached_property
    def labels(self) -> list[str]:
        """That of each column of marks."""
        return [next(iter(cells.distinct_labels([name])), name) for name in self.columns]

    @cached_property
    def _keys(self) -> list[str]:
        return list(map(label_key, self.labels))

    def entry(self, row: Sequence[Any]) -> Entry:
        if not self.marks:
            labels = tuple(cells.distinct_labels(label for cell in row for label in cells.labels(cell)))
            form = Form.LIST if not labels and "[]" in row else Form.MARKS
        else:
            # Most cells of a wide table are its usual no, and need no closer look.
            noes = [cell for cell in _distinct(row) if typed(cell) == self.marks[1]]
            marked = [
                i for i, cell in enumerate(row) if cell not in noes and self._mark(cell, self.columns[i])
            ]
            labels = tuple(self.labels[index] for index in marked)
            says_no = _key(self.marks[1]) if labels else any(map(self._is_no, _distinct(row)))
            form = Form.LIST if says_no else Form.MARKS
        if labels or form is Form.LIST:
            return Entry(labels, form, plural=True)
        return MISSING if any(map(_key, _distinct(row))) else BLANK

    def row(self, labels: Collection[str]) -> list[Any]:
        """The cells for a set of labels. With too few columns, the last holds a list."""
        if self.marks:
            keys = set(map(label_key, labels))
            return [self.marks[key not in keys] for key in self._keys]
        ordered, last = sorted(labels), len(self.columns) - 1
        rest = ordered[last:]
        is_plain = all(cells.labels(label) == [label] for label in ordered)
        own = (
            [*ordered[:last], cell_of(rest) if len(rest) > 1 else "".join(rest)]
            if is_plain
            else [cell_of(ordered)]
        )
        return [*filter(None, own), *[None] * len(self.columns)][: len(self.columns)]

    def _is_no(self, cell: Any) -> bool:
        return _mark(_key(cell), "", _key(self.marks[0]) in _CIRCLES) is False

    def _mark(self, cell: Any, column: str) -> bool | None:
        key = _key(cell)
        mark = _mark(key, column, _key(self.marks[0]) in _CIRCLES)
        if mark is None and key not in _MARKS:
            raise ValueError(
                f'"{shown(cell)}" in the column "{shown(column)}" is neither yes nor no. '
                "Write 1 or 0, or name each label's column with --label."
            )
        return mark


def typed(cell: Any) -> Any:
    """A cell in JSON's types. A workbook's number is a number again."""
    return cells.plain(kinds.restored(cell, kinds.kind_of(cell.__class__)))


def marked_columns(sample: Columns, among: Sequence[str]) -> list[str]:
    """The columns that hold only marks. A blank one is among them where others leave "no" blank."""
    found = [name for name in among if _has_marks(name, sample[name])]
    blank = [name for name in found if not any(map(_key, _distinct(sample[name])))]
    has_noes = any(_MARKS.get(_key(cell)) is False for name in found for cell in _distinct(sample[name]))
    return [
        name
        for name in found
        if name not in blank or not (has_noes or names.is_incidental(name) or name.isdigit())
    ]


def varies(values: Sequence[Any]) -> bool:
    return len(set(map(_key, _distinct(values)))) > 1


def numbered_columns(sample: Columns, among: Sequence[str]) -> list[str]:
    """`label1`, `label2` and so on, if they share their labels and are filled as needed.

    Annotators would repeat a label within a row, and the levels of a hierarchy would share none.
    """
    found = [name for name in among if _NUMBERED.fullmatch(names.key(name))]
    if len(found) < 2:
        return []
    first, *others = columns = [list(map(_key, sample[name])) for name in found]
    rows = [list(filter(None, row)) for row in zip(*columns, strict=True)]
    are_sets = all(len(set(row)) == len(row) for row in rows) and not all(others[-1])
    return found if are_sets and set(first).intersection(others[0]) - {""} else []


def _has_marks(column: str, values: Sequence[Any]) -> bool:
    distinct = _distinct(values)
    if any(isinstance(cell, list | dict) for cell in distinct):
        return False
    return all(key in _MARKS or key == _folded(column) for key in map(_key, distinct))


def _distinct(values: Sequence[Any]) -> Collection[Any]:
    try:
        return set(values)
    except TypeError:
        return values


def _mark(key: str, column: str, has_circles: bool) -> bool | None:
    """Beside circles, a cross is a no. A survey marks a column with its own name."""
    if key == "x" and has_circles:
        return False
    return _MARKS[key] if key in _MARKS else key == _folded(column) or None


def _key(cell: Any) -> str:
    text = cell if isinstance(cell, str) else cells.loosely(cell)
    return _folded(text[:250])


@lru_cache(4096)
def _folded(text: str) -> str:
    return label_key(text.strip())
