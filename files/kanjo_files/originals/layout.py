"""The columns of the table that a dataset was made from, and its rows that are no documents."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Any

import orjson

from kanjo_contracts.strings import label_key
from kanjo_files.labels.spread import Spread

LABEL_CELL = ""
"""In an original, the key of the label's cell. No column has this name."""

Row = list[tuple[str, str | None]]
"""Each cell's string and its kind."""


@dataclass
class Layout:
    columns: list[str] = field(default_factory=list)
    text: list[str] = field(default_factory=list)
    label: str | None = None
    id: str | None = None
    rated: bool = False
    """Whether the label's column holds ratings."""
    typed: list[str] = field(default_factory=list)
    """A workbook's columns of numbers, dates and the like, in which an empty cell is no string."""
    headings: dict[str, tuple[str, str | None]] = field(default_factory=dict)
    """The header's cells that differ from their columns' names: blank, repeated, padded or no strings."""
    titles: list[Row] = field(default_factory=list)
    """The rows above the header."""
    other_rows: list[tuple[int, Row]] = field(default_factory=list)
    """Blank rows, totals and repeated headers, each with the position of the document that follows it."""
    text_guessed: bool = False
    """Whether kanjo chose the text's column, unasked and with no columns remembered."""
    spread: dict[str, Any] | None = None
    """The fields of a `Spread`, where labels are in several columns."""
    notation: dict[str, Any] | None = None
    """The fields of a `Notation`, where rows have sets of labels."""

    @property
    def label_columns(self) -> list[str]:
        return list(self.spread["columns"]) if self.spread else [self.label] if self.label else []

    def for_labels(self, labels: Collection[str], multi_label: bool) -> "Layout":
        """The layout of a version that has these labels. One that was added later may need a column."""
        layout = replace(self, notation=(self.notation or {}) if multi_label else None)
        if not (self.spread and self.spread["marks"]):
            return layout
        keys = set(map(label_key, [*self.columns, *Spread(**self.spread).labels]))
        new = [label for label in labels if label_key(label) not in keys]
        spread = self.spread | {"columns": [*self.label_columns, *new]}
        return replace(layout, columns=[*self.columns, *new], spread=spread)

    def followed_by(self, later: "Layout") -> "Layout":
        """The layout of these rows and later ones, whose text, label and id may go by other names."""
        renamed = {self.id and later.id, *(later.label_columns if self.label_columns else ())}
        if self.text and later.has_whole_text_for(self.text):
            renamed.update(later.text)
        known = renamed.union(self.columns)
        return replace(
            self,
            columns=[*self.columns, *(name for name in later.columns if name not in known)],
            text=self.text or later.text,
            label=(self if self.label_columns else later).label,
            spread=(self if self.label_columns else later).spread,
            notation=_both(self.notation, later.notation),
            id=self.id or later.id,
            rated=self.rated or later.rated,
            typed=list(dict.fromkeys([*self.typed, *later.typed])),
            headings=later.headings | self.headings,
            text_guessed=self.text_guessed if self.text else later.text_guessed,
        )

    def has_whole_text_for(self, text_columns: list[str]) -> bool:
        """Whether one column here takes the place of those, so that no cell of the text need be kept."""
        return len(self.text) == 1 and (
            self.text == text_columns or set(text_columns).isdisjoint(self.columns)
        )


def _both(first: dict[str, Any] | None, later: dict[str, Any] | None) -> dict[str, Any] | None:
    """A notation that writes as the first does, and reads the separators of either."""
    if not (first and later):
        return first or later
    separators = list(dict.fromkeys([*first["separators"], *later["separators"]]))
    return first | {"separators": separators, "pattern": first["pattern"] or later["pattern"]}


def encoded(kinds: dict[str, str], cells: dict[str, Any]) -> str | None:
    """A document's original: the kinds of its cells that are no strings, and the cells that it lacks."""
    return orjson.dumps((kinds, cells)).decode() if kinds or cells else None


def own_cells(original: str | None, label: str | None) -> dict[str, Any]:
    """The cells that an original keeps, less a mere spelling of the document's label."""
    cells: dict[str, Any] = orjson.loads(original)[1] if original else {}
    if label and label_key(str(cells.get(LABEL_CELL))) == label_key(label):
        cells.pop(LABEL_CELL, None)
    return cells


def of_respelled(spelling: str) -> str | None:
    """The original of a row that has nothing to keep but how it spelled its label."""
    return encoded({}, {LABEL_CELL: spelling})
