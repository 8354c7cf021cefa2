"""A table's blocks as documents: storable texts, labels and ids, less the rows that are skipped."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from itertools import compress
from typing import Any, TypeVar

from kanjo_contracts import limits
from kanjo_contracts.documents import Batch
from kanjo_contracts.normal_forms import normalised
from kanjo_contracts.read_options import Ratings, ReadOptions
from kanjo_contracts.strings import are_storable
from kanjo_files.labels.column import LabelColumn, Labels
from kanjo_files.labels.tally import Tally
from kanjo_files.originals.layout import Layout
from kanjo_files.originals.recording import Recorder
from kanjo_files.reading.columns import Finder, Roles
from kanjo_files.reading.ratings import Scale
from kanjo_files.tables import cells, labelling_tools, names
from kanjo_files.tables.table import Block, Table

_DECOMPOSED = re.compile("[^\u0300-\u036f\u3099\u309a][\u0300-\u036f\u3099\u309a]+")

_NO_LABEL = "no label"

T = TypeVar("T")


@dataclass
class Documents:
    table: Table
    options: ReadOptions
    tally: Tally
    recorder: Recorder = field(default_factory=Recorder)
    roles: Roles | None = None
    _label_column: LabelColumn | None = None

    def __iter__(self) -> Iterator[tuple[Batch, Sequence[int]]]:
        """Each block's documents, with their lines."""
        for block in self.table.blocks:
            if not block.lines:
                continue
            self.roles = roles = self._roles(block)
            # A file that is read for prediction keeps every row.
            for_prediction = self.options.labelled is False
            unaccepted = {} if for_prediction else labelling_tools.unaccepted(block, roles.label)
            texts = self._texts(block, roles.text)
            labels, reasons = self._labels(block, roles, unaccepted)
            reasons |= unaccepted
            reasons |= self._incomplete(texts, labels.cells, labels.numbers, reasons)
            ids, metadata = self._ids(block, roles.id), self._metadata(block, roles)
            originals = self.recorder.originals(self.table, block, self._layout(roles), texts, labels, ids)
            columns: list[Sequence[Any]] = [
                texts,
                labels.cells,
                ids,
                metadata,
                originals,
                block.lines,
                labels.numbers,
            ]
            if reasons:
                for row in sorted(reasons):
                    self.table.skip(block.lines[row], reasons[row])
                self.tally.unlabelled.update(
                    labels.numbers[row] for row in reasons if reasons[row] == _NO_LABEL
                )
                kept = [row not in reasons for row in range(len(texts))]
                columns = [list(compress(column, kept)) for column in columns]
            self.tally.rows.extend(columns.pop())
            yield _batch(*columns)

    def _roles(self, block: Block) -> Roles:
        if not self.roles:
            return Finder(self.table, block, self.options).roles()
        # Records need not share their keys, so the first label or id may come late.
        roles, options = self.roles, self.options
        spare = [name for name in block.columns if name not in roles.columns]
        if not (roles.label_columns or options.label or options.labelled is False or self.table.label):
            found = labelling_tools.label_columns(block) or names.likeliest(names.LABEL, spare)
            roles = replace(roles, label=next(iter(found), None))
        if not (roles.id or options.id):
            roles = replace(roles, id=next(iter(names.likeliest(names.ID, spare)), None))
        return roles

    def _layout(self, roles: Roles) -> Layout:
        rated = bool(roles.label and (self.options.ratings or self.table.ratings))
        guessed = not (self.options.text or self.options.remembered)
        spread = asdict(roles.spread) if roles.spread else None
        return Layout([], roles.text, roles.label, roles.id, rated, text_guessed=guessed, spread=spread)

    def _each(self, convert: Callable[[Any], T], values: Sequence[Any], block: Block) -> list[T]:
        converted: list[T] = []
        try:
            converted.extend(map(convert, values))
        except ValueError as error:
            raise self.table.error(block.lines[len(converted)], error) from None
        return converted

    def _each_distinct(self, convert: Callable[[Any], T], values: Sequence[Any], block: Block) -> list[T]:
        # A list cannot be hashed, but one from a file is told by how it prints.
        has_lists = self.table.from_file and isinstance(values[0], list | dict)
        keys = list(map(repr, values)) if has_lists else None
        try:
            distinct = dict(zip(keys, values, strict=True)) if keys else {each: each for each in set(values)}
            converted = {key: convert(value) for key, value in distinct.items()}
        except (TypeError, ValueError):
            return self._each(convert, values, block)
        # A set cannot tell True from 1.
        if (0 in converted or 1 in converted) and bool in set(map(type, values)):
            return self._each(convert, values, block)
        return list(map(converted.__getitem__, keys or values))

    def _strings(self, block: Block, name: str) -> Sequence[str]:
        values = block.columns.get(name) or [""] * len(block.lines)
        values = values if are_storable(values) else self._each(cells.string, values, block)
        if self.table.format in ("csv", "tsv") and cells.POSTGRESQL_NULL in values:
            return ["" if value == cells.POSTGRESQL_NULL else value for value in values]
        return values

    def _check_length(self, values: Sequence[str], most: int, noun: str, block: Block) -> None:
        if max(map(len, values)) > most:
            line = next(line for line, value in zip(block.lines, values, strict=True) if len(value) > most)
            raise self.table.error(line, f"the {noun} is over the limit of {most:,} characters. Shorten it.")

    def _texts(self, block: Block, columns: list[str]) -> Sequence[str]:
        parts = [self._strings(block, name) for name in columns]
        if self.table.from_file:
            parts = list(map(_tidied, parts))
        texts = (
            parts[0]
            if len(parts) == 1
            else ["\n".join(filter(None, row)) for row in zip(*parts, strict=True)]
        )
        self._check_length(texts, limits.TEXT_CHARACTERS, "text", block)
        return texts

    def _labels(self, block: Block, roles: Roles, unread: Collection[int]) -> tuple[Labels, dict[int, str]]:
        """The rows' labels, and the reason to skip each row whose rating has none."""
        if not self._label_column or self._label_column.name != roles.label:
            self._label_column = LabelColumn(self.table, self.tally, roles.label, roles.spread)
        values = self._label_column.values(block, unread)
        spans = self.options.ratings or (self.table.ratings if roles.label == "rating" else None)
        if not spans or not roles.label:
            return self._label_column.read(block, values), {}
        rated, reasons = self._rated(block, self._each_distinct(cells.label, values, block), spans)
        return self._label_column.read(block, values, rated), reasons

    def _rated(
        self, block: Block, ratings: list[str | None], spans: Ratings
    ) -> tuple[list[str | None], dict[int, str]]:
        scale = Scale(spans)
        if self.options.labelled is False:
            return self._each_distinct(scale.label_if_any, ratings, block), {}
        labels = self._each_distinct(lambda rating: rating and scale.label(rating), ratings, block)
        # In a format whose labels are ratings, a row without a rating is skipped too.
        needed = (row for row, rating in enumerate(ratings) if rating or self.table.ratings)
        return labels, {row: "no label for its rating" for row in needed if not labels[row]}

    def _incomplete(
        self, texts: Sequence[str], labels: list[str | None], entries: Sequence[int], skipped: dict[int, str]
    ) -> dict[int, str]:
        needed, reasons = self.options.labelled, {}
        if needed and not all(labels):
            without = (row for row, label in enumerate(labels) if not label and row not in skipped)
            reasons = {row: _NO_LABEL for row in without if not self.tally.may_be_an_empty_set(entries[row])}
        for_training = needed or (needed is None and self.table.from_file and any(labels))
        if for_training and not all(map(str.strip, texts)):
            reasons |= {row: "no text" for row, text in enumerate(texts) if not text.strip()}
        return reasons

    def _ids(self, block: Block, column: str | None) -> Sequence[str | None]:
        if column is None:
            return [None] * len(block.lines)
        ids = self._strings(block, column)
        ids = list(map(str.strip, ids)) if self.table.from_file else ids
        self._check_length(ids, limits.ID_CHARACTERS, "id", block)
        return ids if all(ids) else [id or None for id in ids]

    def _metadata(self, block: Block, roles: Roles) -> Sequence[str | None]:
        others = {
            name: values if are_storable(values) else self._each(cells.plain, values, block)
            for name, values in block.columns.items()
            if name not in roles.columns
        }
        return cells.metadata(others) if others else [None] * len(block.lines)


def _batch(*columns: Sequence[Any]) -> tuple[Batch, Sequence[int]]:
    return Batch(*columns[:-1]), columns[-1]


def _tidied(texts: Sequence[str]) -> Sequence[str]:
    """Undo what saving a file does to a text: padding, CRLF, no-break spaces, decomposed accents."""
    joined = "".join(texts)
    if "\r" in joined:
        texts = [text.replace("\r\n", "\n").replace("\r", "\n") for text in texts]
    if "\xa0" in joined:
        texts = [text.replace("\xa0", " ") for text in texts]
    if not joined.isascii() and not unicodedata.is_normalized("NFC", joined):
        texts = [_DECOMPOSED.sub(lambda mark: normalised("NFC", mark[0]), text) for text in texts]
    return list(map(str.strip, texts))
