"""Which columns hold the text, the label and the id: as the user says, by name, by content, or else ask."""

from dataclasses import dataclass
from functools import cached_property

from kanjo.reading import names
from kanjo.reading.cells import loosely
from kanjo.reading.content import Content
from kanjo.reading.options import Options
from kanjo.reading.table import Block, Table, listed, shown
from kanjo_schema.errors import InputError

NO_COLUMN = "none"


@dataclass(frozen=True, slots=True)
class Roles:
    text: list[str]
    label: str | None
    id: str | None


@dataclass
class Finder:
    table: Table
    sample: Block
    options: Options

    def roles(self) -> Roles:
        options = self.options
        text = [self._given(name, "text") for name in options.text_columns]
        label, id = self._optional(options.label, "label"), self._optional(options.id, "id")
        self._free = [name for name in self.sample.columns if name not in (*text, label, id)]
        if options.id is None:
            id = self._take(names.likeliest(names.ID, self._free)[:1], "id")
        if not text and (named := self._take(names.likeliest(names.TEXT, self._free), "text")):
            text = [named]
        find_label = options.label is None and self.table.label is None and options.labelled is not False
        if find_label:
            label = self._take(self._labels_by_name(), "label")
        text = text or [self._take(self._texts_by_content(), "text") or self._missing("text")]
        # A program that calls its text "text" knows to call its label "label".
        if find_label and not label and (self.table.from_file or options.labelled or text != ["text"]):
            label = self._take(self._labels_by_content(), "label")
        if options.labelled and not label and self.table.label is None:
            self._missing("label")
        if options.id is None and not id and "1" in self._free and self._content["1"].unique:
            id = "1" if self._content["1"].codes else None
        return Roles(text, label, id)

    def _labels_by_name(self) -> list[str]:
        if self.table.ratings and "rating" in self._free:
            return ["rating"]
        return names.likeliest(names.RATING if self.options.ratings else names.LABEL, self._free)

    @cached_property
    def _content(self) -> dict[str, Content]:
        return {name: Content.of(map(loosely, self.sample.columns[name])) for name in self._free}

    def _texts_by_content(self) -> list[str]:
        """The columns of words whose values are at least half as long as the longest's."""
        content = {name: self._content[name] for name in self._free}
        words = [name for name in content if not (content[name].codes or content[name].familiar)]
        words = [name for name in words if not content[name].like_labels] or words
        if len(self.sample.columns) == 1:
            return self._free[:]
        longest = max((content[name].mean_length for name in words), default=0)
        return [name for name in words if content[name].mean_length * 2 > longest]

    def _labels_by_content(self) -> list[str]:
        content = {name: self._content[name] for name in self._free if names.may_be_labels(name)}
        repeating = [name for name in content if content[name].like_labels]
        varied = [name for name in repeating if len(content[name].counts) > 1]
        # In a handful of rows nothing repeats, so any short words may be labels.
        few = len(self.sample.lines) < 20
        short = [
            name for name in content if few and not content[name].codes and content[name].mean_length < 30
        ]
        return varied or repeating or short

    def _take(self, candidates: list[str], role: str) -> str | None:
        if len(candidates) > 1:
            none = f", or --label {NO_COLUMN}" if role == "label" and not self.options.labelled else ""
            raise InputError(
                f"{self.table.name} has several columns that could be the {role}: {listed(candidates)}. "
                f"{self._listing()} Choose one with --{role}{none}."
            )
        self._free = [name for name in self._free if name not in candidates]
        return candidates[0] if candidates else None

    def _optional(self, name: str | None, role: str) -> str | None:
        if not name or (name == NO_COLUMN and name not in self.sample.columns):
            return None
        return self._given(name, role)

    def _given(self, name: str, role: str) -> str:
        """The column of that name, in any case or width, or at that position."""
        columns, name = list(self.sample.columns), str(name)
        if name in columns:
            return name
        if len(alike := [column for column in columns if names.key(column) == names.key(name)]) == 1:
            return alike[0]
        if name in map(str, range(1, len(columns) + 1)):
            return columns[int(name) - 1]
        raise InputError(
            f'{self.table.name} has no column "{shown(name)}". {self._listing()} Choose one with --{role}.'
        )

    def _missing(self, role: str) -> str:
        if role == "label" and len(self.sample.columns) == 1:
            raise InputError(
                f"{self.table.name} has no labels. Add a label column, give a file for each label as "
                "LABEL=FILE, or use --format prefixed if each line starts with its label."
            )
        raise InputError(
            f"{self.table.name} has no {role} column. {self._listing()} Choose one with --{role}."
        )

    def _listing(self) -> str:
        """The columns' names; one that has only a number is shown with its first value."""
        columns = self.sample.columns
        described = (
            f"{name} ({loosely(columns[name][0])[:15]})" if name.isdigit() else name for name in columns
        )
        return f"Its columns are: {listed(described)}."
