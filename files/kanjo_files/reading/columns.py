"""Which columns hold the text, the label and the id: as the user says, by name, by content, or else ask."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NoReturn

from kanjo_contracts.errors import InputError
from kanjo_contracts.read_options import ReadOptions
from kanjo_contracts.strings import are_storable
from kanjo_files.labels.spread import Spread, marked_columns, numbered_columns, varies
from kanjo_files.reading import remembered
from kanjo_files.tables import labelling_tools, names
from kanjo_files.tables.cells import loosely
from kanjo_files.tables.content import Content
from kanjo_files.tables.table import BLOCK_ROWS, Block, Table, listed, shown

NO_COLUMN = "none"


@dataclass(frozen=True, slots=True)
class Roles:
    text: list[str]
    label: str | None
    id: str | None
    spread: Spread | None = None
    """In place of one label column."""

    @property
    def label_columns(self) -> Sequence[str]:
        return self.spread.columns if self.spread else [self.label] if self.label else []

    @property
    def columns(self) -> set[str | None]:
        return {*self.text, *self.label_columns, self.id}


class Finder:
    """Assigns roles to the sample's columns, the most certain first, to narrow the choice for the rest."""

    def __init__(self, table: Table, sample: Block, options: ReadOptions) -> None:
        self.table, self.sample, self.options = table, sample, options
        self._free = list(sample.columns)
        self._content = cache(self._content_of)

    def _content_of(self, name: str) -> Content:
        values = self.sample.columns[name]
        return Content.of(values if are_storable(values) else map(loosely, values))

    def roles(self) -> Roles:
        options = self.options
        text = [self._given(name, "text") for name in options.text_columns]
        text = text or remembered.text_columns(self.table, self._free, options.remembered, self._listing)
        given = (self._optional(name, "label") for name in options.label or ())
        labels, id = list(dict.fromkeys(filter(None, given))), self._optional(options.id, "id")
        self._free = [name for name in self._free if name not in (*text, *labels, id)]
        find_label = not options.label and self.table.label is None and options.labelled is not False
        if options.id is None:
            id = self._take(self._ids_by_name()[:1], "id")
        if find_label:
            labels = self._take_labels(self._labels_by_name())
        if not text:
            candidates = self._texts_by_name() or self._texts_by_content()
            text = [self._take(candidates, "text") or self._missing("text")]
        # Rows from a program that have a "text" key get no guessed label: it must have a usual name.
        if find_label and not labels and (self.table.from_file or options.labelled or text != ["text"]):
            labels = self._spread_labels() or self._take_labels(self._labels_by_content())
        if options.labelled and not labels and self.table.label is None:
            self._missing("label")
        if options.id is None and not id and "1" in self._free:
            id = "1" if self._content("1").unique and self._content("1").codes else None
        if len(labels) > 1:
            if options.ratings:
                raise InputError("Ratings come from one column. Give --label once.")
            return Roles(text, None, id, Spread.of(labels, self.sample.columns))
        return Roles(text, next(iter(labels), None), id)

    def _ids_by_name(self) -> list[str]:
        return names.likeliest(names.ID, self._free) or [
            name for name in self._free if names.could_be_id(name) and self._content(name).unique
        ]

    def _labels_by_name(self) -> list[str]:
        if filled := [name for name in labelling_tools.label_columns(self.sample) if name in self._free]:
            return filled
        if self.table.ratings and "rating" in self._free:
            return ["rating"]
        named = names.likeliest(names.RATING if self.options.ratings else names.LABEL, self._free)
        # A prediction has `labels`, and `label` for the likeliest of them.
        if set(named) == {"label", "labels"}:
            pairs = zip(self.sample.columns["label"], self.sample.columns["labels"], strict=True)
            if all(
                isinstance(several, list) or loosely(several)[:1] == "["
                for one, several in pairs
                if loosely(one)
            ):
                return ["labels"]
        return named

    def _spread_labels(self) -> list[str]:
        """`label1`, `label2` and so on; or three or more columns of marks, with no rival."""
        if numbered := numbered_columns(self.sample.columns, self._free):
            return numbered
        marked = marked_columns(self.sample.columns, self._free)
        used = [name for name in marked if varies(self.sample.columns[name])]
        if len(used) < (2 if self.options.multi_label else 3) or any(map(str.isdigit, used)):
            return []
        others = [name for name in self._labels_by_content() if name not in marked]
        if any(varies(self.sample.columns[name]) for name in others) and not self.options.multi_label:
            self._take([*others, *marked], "label")
        return marked

    def _take_labels(self, candidates: list[str]) -> list[str]:
        return [name] if (name := self._take(candidates, "label")) else []

    def _texts_by_name(self) -> list[str]:
        """The columns named like texts. Beside one of words, a numeric column called "review" is a rating."""
        named = names.likeliest(names.TEXT, self._free)
        worded = [name for name in named if names.key(name) == "text" or not self._content(name).numeric]
        return worded or (named and (self._texts_by_content() or named))

    def _texts_by_content(self) -> list[str]:
        """The columns of words whose values are over half as long as the longest's."""
        if len(self.sample.columns) == 1:
            return self._free
        content = {name: self._content(name) for name in self._free if not names.is_incidental(name)}
        words = [name for name in content if not (content[name].codes or content[name].familiar)]
        varied = [name for name in words if not content[name].like_labels]
        words = varied or [name for name in words if name.isdigit() or content[name].mean_length > 15]
        longest = max((content[name].mean_length for name in words), default=0)
        return [name for name in words if content[name].mean_length * 2 > longest]

    def _labels_by_content(self) -> list[str]:
        # Beside named columns, a first one with no name is a data frame's index.
        named = not all(map(str.isdigit, self.sample.columns))
        index = "1" if named and "1" in self._free and self._content("1").unique else None
        free = (name for name in self._free if name != index and not names.is_incidental(name))
        content = {name: self._content(name) for name in free}
        repeating = [name for name in content if content[name].like_labels and not content[name].counting]
        if varied := [name for name in repeating if len(content[name].counts) > 1]:
            return varied
        # The sample of a long file that is sorted by label may hold only one label.
        if repeating and len(self.sample.lines) > BLOCK_ROWS / 2:
            return repeating
        # In a handful of rows no label need repeat, so a short column will do where one is expected.
        expected = [name for name in content if name.isdigit() or self.options.labelled]
        return [name for name in expected if content[name].could_be_labels]

    def _take(self, candidates: list[str], role: str) -> str | None:
        if len(candidates) > 1:
            none = f", or --label {NO_COLUMN}" if role == "label" and not self.options.labelled else ""
            raise InputError(
                f"{self.table.name} has several columns that could be the {role}: {listed(candidates)}. "
                f"{self._listing()} Choose one with --{role}{none}.{self._spread_advice(role, candidates)}"
            )
        self._free = [name for name in self._free if name not in candidates]
        return candidates[0] if candidates else None

    def _spread_advice(self, role: str, candidates: list[str]) -> str:
        if role != "label":
            return ""
        marked = marked_columns(self.sample.columns, candidates)
        example = " ".join(
            f"--label {shlex.quote(shown(name))}" for name in (marked if marked[1:] else candidates)[:2]
        )
        return f" If a row may have several labels, name each of their columns, as in {example}."

    def _optional(self, name: str | None, role: str) -> str | None:
        if not name or (name == NO_COLUMN and name not in self.sample.columns):
            return None
        return self._given(name, role)

    def _given(self, name: str, role: str) -> str:
        """The column of that name, in any case or width, or at that position."""
        columns, name = list(self.sample.columns), str(name)
        if found := names.like(name, columns):
            return found
        if name in map(str, range(1, len(columns) + 1)):
            return columns[int(name) - 1]
        raise InputError(
            f'{self.table.name} has no column "{shown(name)}". {self._listing()} Choose one with --{role}.'
        )

    def _missing(self, role: str) -> NoReturn:
        if role == "label" and len(self.sample.columns) == 1:
            raise InputError(
                f"{self.table.name} has no labels. Add a label column, or give a file for each label as "
                f"LABEL=FILE.{self._prefixed_advice()}"
            )
        raise InputError(
            f"{self.table.name} has no {role} column. {self._listing()} Choose one with --{role}."
        )

    def _prefixed_advice(self) -> str:
        """Show what `--format prefixed` would give, where the lines' first words could be labels."""
        lines = map(loosely, next(iter(self.sample.columns.values())))
        starts = Content.of(word for line in lines for word in line.split()[:1])
        if not starts.like_labels or not all(word.lstrip("+-")[:1].isalnum() for word in starts.counts):
            return ""
        return f" If the lines' first words ({listed(starts.counts, 5)}) are labels, use --format prefixed."

    def _listing(self) -> str:
        """The columns' names; one that has only a number is shown with its first value."""
        columns = self.sample.columns
        described = (
            f"{name} ({loosely(columns[name][0])[:15]})" if name.isdigit() else name for name in columns
        )
        return f"Its columns are: {listed(described)}."
