"""Work out what feedback changes in a version of a dataset."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from sys import getsizeof
from typing import Any, NamedTuple

import numpy as np
import orjson
from sqlalchemy import Connection

from kanjo_contracts.documents import Batch
from kanjo_contracts.label_sets import cell_of
from kanjo_contracts.labels import spelt_as
from kanjo_contracts.records import Dataset
from kanjo_files.reading.repeats import hashes_of
from kanjo_schema.store.data import datasets, hash_index
from kanjo_schema.store.data.amended import Amended
from kanjo_schema.store.data.hash_index import Run
from kanjo_schema.store.data.series import Change, Edit, Labelling
from kanjo_schema.store.data.taught import FEEDBACK_ID, Taught
from kanjo_schema.store.monitoring.served_rows import digest_of
from kanjo_service import stored_rows
from kanjo_worker.retraining.sides import Lesson

# A lesson, its row, its id and its digest, without the text.
_ROW_BYTES = 650


class _StoredRow(NamedTuple):
    text: str
    label: str | None
    imported_label: str | None
    relabelled_at: int | None


class Merge:
    """A lesson relabels the rows with its text, or else is added. No row's text is ever replaced.

    Lessons come oldest first, and the latest word on a text wins. If a stored row or a later lesson has an
    added row's id, that goes into its metadata. To merge the same lessons into the outcome changes nothing.
    """

    def __init__(self, connection: Connection, dataset: Dataset, lessons: Sequence[Lesson]) -> None:
        self.dataset = dataset
        self.effective: list[Lesson] = []
        """The lessons that change something. They alone would make the same change."""
        self.counts = Counter[str]()
        self.taught: list[Taught] = []
        self._rows: dict[int, dict[str, Any]] = {}
        self._edits: list[Edit] = []
        self._lost = Counter[str | None]()

        latest = list({(each.text, each.restores): each for each in lessons}.values())
        spelling = spelt_as(dataset.label_counts, {label for each in latest for label in each.labels})
        by_text = self._find(connection, latest)
        taken_ids = stored_rows.positions_by_id(connection, dataset, hashes_of([each.id for each in latest]))
        last_text_of = {each.id: each.text for each in lessons}
        for lesson in latest:
            cell = self._cell([spelling[label] for label in lesson.labels])
            if lesson.restores:
                self._restore(lesson, *lesson.restores)
            elif lesson.text in by_text:
                self._relabel(lesson, cell, by_text[lesson.text])
            elif cell is not None and not self._was_replaced(lesson, taken_ids.get(lesson.id or "", [])):
                keeps_id = lesson.id not in taken_ids and last_text_of[lesson.id] == lesson.text
                self._add(lesson if keeps_id else _without_id(lesson), cell)
        self._stored.clear()

    @property
    def nbytes(self) -> int:
        return sum(_ROW_BYTES + getsizeof(each.text) for each in self.effective)

    @property
    def change(self) -> Change:
        added = [row for position, row in self._rows.items() if position >= self.dataset.row_count]
        columns = ([row.get(name) for row in added] for name in ("text", "label", "external_id", "metadata"))
        return Change(
            self._labelling,
            {"appended_to": str(self.dataset), "feedback": dict(self.counts)},
            edits=[self._edits],
            added=[Batch(*map(list[Any], columns))] if added else [],
            hashes=[self._hashes("text"), self._hashes("external_id")],
        )

    def amended(self, uid: str) -> Amended:
        """The next version as it would read."""
        stored, rows = self.dataset, self._rows
        added = [row["text"] for position, row in rows.items() if position >= stored.row_count]
        fields = {name: getattr(stored, name) for name in Dataset.__annotations__} | self._labelling._asdict()
        fields["row_count"] += len(added)
        fields["character_count"] += sum(map(len, added))
        fields["uid"] = uid
        return Amended(**fields, stored=stored, rows=rows)

    def _find(self, connection: Connection, lessons: Sequence[Lesson]) -> dict[str, list[int]]:
        """The positions of the lessons' texts. It keeps those rows' texts and cells at hand."""
        near = hash_index.find(connection, self.dataset, "text", hashes_of([each.text for each in lessons]))
        self._stored: dict[int, _StoredRow] = {}
        for span, columns in datasets.read_spans(connection, self.dataset, near, *_StoredRow._fields):
            self._stored.update(zip(span, map(_StoredRow, *columns), strict=True))
        by_text = defaultdict(list)
        for position, row in self._stored.items():
            by_text[row.text].append(position)
        return dict(by_text)

    def _cell(self, labels: list[str]) -> str | None:
        """Where a row has one label, a text that none fits has no label, and nothing learns from it."""
        if self.dataset.multi_label:
            return cell_of(labels)
        return labels[0] if len(labels) == 1 else None

    def _was_replaced(self, lesson: Lesson, positions_of_id: list[int]) -> bool:
        """Whether an update has replaced the text of its row. The hash index still finds such a row by it."""
        return lesson.is_old and not self._stored.keys().isdisjoint(positions_of_id)

    def _relabel(self, lesson: Lesson, cell: str | None, positions: list[int]) -> None:
        def is_wrong(row: _StoredRow) -> bool:
            return row.label != cell and (row.relabelled_at or 0) <= lesson.given_at

        wrong = [] if lesson.is_old else [at for at in positions if is_wrong(self._stored[at])]
        for position in wrong:
            self._edit(position, cell, "relabelled")
        self.effective += [lesson._replace(id=None)] * bool(wrong)

    def _restore(self, lesson: Lesson, position: int, cell: str | None) -> None:
        row = self._stored.get(position)
        if row and row.text == lesson.text and row.label != cell:
            self._edit(position, cell, "withdrawn")
            self.effective.append(lesson)

    def _edit(self, position: int, cell: str | None, how: str) -> None:
        text, former, imported, _ = self._stored[position]
        self._edits.append(Edit(position, cell, imported))
        self._rows[position] = {"label": cell}
        self._lost[former] += 1
        self.taught.append(Taught(position, digest_of(text), cell, former))
        self.counts[how] += 1

    def _add(self, lesson: Lesson, cell: str) -> None:
        row = {"text": lesson.text, "label": cell, "external_id": lesson.id, "metadata": lesson.metadata}
        position = self.dataset.row_count + self.counts["added"]
        self._rows[position] = row
        # The edit says only that no import gave this label, so that one without a label leaves it.
        self._edits += [Edit(position, cell, imported_label=None)] * (lesson.id is not None)
        self.taught.append(Taught(position, digest_of(lesson.text), cell, None))
        self.counts["added"] += 1
        self.effective.append(lesson)

    @property
    def _labelling(self) -> Labelling:
        cells, dataset = (row["label"] for row in self._rows.values()), self.dataset
        return stored_rows.labelling_after_edits(dataset, cells, self._lost, multi_label=dataset.multi_label)

    def _hashes(self, field: str) -> Run:
        values = {position: row[field] for position, row in self._rows.items() if field in row}
        return Run(field, hashes_of(list(values.values())), np.fromiter(values, np.int64, len(values)))


def _without_id(lesson: Lesson) -> Lesson:
    """The id moves to the metadata, where `forget` finds it once the feedback is deleted."""
    if lesson.id is None:
        return lesson
    metadata = {FEEDBACK_ID: lesson.id, **orjson.loads(lesson.metadata or "{}")}
    return lesson._replace(id=None, metadata=orjson.dumps(metadata).decode())
