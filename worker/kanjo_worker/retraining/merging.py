"""Work out what feedback changes in a version of a dataset."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from sys import getsizeof
from typing import Any

import numpy as np
from sqlalchemy import Connection

from kanjo_contracts.documents import Batch
from kanjo_contracts.label_sets import cell_of, label_counts
from kanjo_contracts.labels import spelt_as
from kanjo_contracts.records import Dataset
from kanjo_files.reading.repeats import hashes_of
from kanjo_schema.store.data import datasets, hash_index
from kanjo_schema.store.data.amended import Amended
from kanjo_schema.store.data.hash_index import Run
from kanjo_schema.store.data.series import Change, Edit, Labelling
from kanjo_service import stored_rows
from kanjo_worker.retraining.sides import Lesson

# A lesson, its row and its id, without the text.
_ROW_BYTES = 500


class Merge:
    """A lesson relabels the rows with its text, or else replaces the row with its id, or else is added.

    Lessons come oldest first, and the latest word on a text wins. Of several texts under one id, the earlier
    ones are added without it. To merge the same lessons into the outcome changes nothing.
    """

    def __init__(self, connection: Connection, dataset: Dataset, lessons: Sequence[Lesson]) -> None:
        self.dataset = dataset
        self.effective: list[Lesson] = []
        """The lessons that change something. They alone would make the same change."""
        self.counts = Counter[str]()
        self._rows: dict[int, dict[str, Any]] = {}
        self._edits: list[Edit] = []
        self._lost = Counter[str | None]()
        self._characters_gained = 0

        latest = list({each.text: each for each in lessons}.values())
        spelling = spelt_as(dataset.label_counts, {label for each in latest for label in each.labels})
        by_text, by_id = self._find(connection, latest)
        vouched_for = {position for each in latest for position in by_text.get(each.text, ())}
        last_text_of = {each.id: each.text for each in lessons}
        for lesson in latest:
            cell = self._cell([spelling[label] for label in lesson.labels])
            # An id that several rows share names a group of them, such as a thread.
            own = by_id[lesson.id][0] if lesson.id and len(by_id.get(lesson.id, ())) == 1 else None
            if lesson.text in by_text:
                self._relabel(lesson, cell, by_text[lesson.text])
            elif cell is None:
                continue
            elif last_text_of[lesson.id] != lesson.text or own in vouched_for:
                self._add(lesson._replace(id=None), cell)
            elif own is None:
                self._add(lesson, cell)
            elif not lesson.is_old:
                self._replace(lesson, cell, own)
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
            characters_gained=self._characters_gained,
            hashes=[self._hashes("text"), self._hashes("external_id")],
        )

    def amended(self, uid: str) -> Amended:
        """The next version as it would read."""
        stored, rows = self.dataset, self._rows
        added = [row["text"] for position, row in rows.items() if position >= stored.row_count]
        fields = {name: getattr(stored, name) for name in Dataset.__annotations__} | self._labelling._asdict()
        fields["row_count"] += len(added)
        fields["character_count"] += self._characters_gained + sum(map(len, added))
        fields["uid"] = uid
        return Amended(**fields, stored=stored, rows=rows)

    def _find(
        self, connection: Connection, lessons: Sequence[Lesson]
    ) -> tuple[dict[str, list[int]], dict[str, list[int]]]:
        """The positions of the lessons' texts, and of their ids. It keeps those rows' columns at hand."""
        texts = hashes_of([each.text for each in lessons])
        by_id = stored_rows.positions_by_id(
            connection, self.dataset, hashes_of([each.id for each in lessons])
        )
        near = {*hash_index.find(connection, self.dataset, "text", texts), *(at[0] for at in by_id.values())}
        self._stored: dict[int, tuple[Any, ...]] = {}
        names = "text", "label", "metadata"
        for span, columns in datasets.read_spans(connection, self.dataset, sorted(near), *names):
            self._stored.update(zip(span, zip(*columns, strict=True), strict=True))
        by_text = defaultdict(list)
        for position, (text, *_) in self._stored.items():
            by_text[text].append(position)
        return dict(by_text), by_id

    def _cell(self, labels: list[str]) -> str | None:
        """Where a row has one label, a text that none fits has no label, and nothing learns from it."""
        if self.dataset.multi_label:
            return cell_of(labels)
        return labels[0] if len(labels) == 1 else None

    def _relabel(self, lesson: Lesson, cell: str | None, positions: list[int]) -> None:
        wrong = [] if lesson.is_old else [at for at in positions if self._stored[at][1] != cell]
        for position in wrong:
            self._edit(Edit(position, cell), "relabelled")
        self.effective += [lesson._replace(id=None)] * bool(wrong)

    def _replace(self, lesson: Lesson, cell: str, position: int) -> None:
        text, _, metadata = self._stored[position]
        self._edit(Edit(position, cell, metadata, lesson.text), "replaced")
        self._rows[position]["text"] = lesson.text
        self._characters_gained += len(lesson.text) - len(text)
        self.effective.append(lesson)

    def _edit(self, edit: Edit, how: str) -> None:
        self._edits.append(edit)
        self._rows[edit.position] = {"label": edit.label}
        self._lost[self._stored[edit.position][1]] += 1
        self.counts[how] += 1

    def _add(self, lesson: Lesson, cell: str) -> None:
        row = {"text": lesson.text, "label": cell, "external_id": lesson.id, "metadata": lesson.metadata}
        self._rows[self.dataset.row_count + self.counts["added"]] = row
        self.counts["added"] += 1
        self.effective.append(lesson)

    @property
    def _labelling(self) -> Labelling:
        cells, several = Counter(row["label"] for row in self._rows.values()), self.dataset.multi_label
        gained = Labelling(label_counts(cells, several), stored_rows.labelled_rows(cells), several)
        return stored_rows.labelling(self.dataset, gained, self._lost)

    def _hashes(self, field: str) -> Run:
        values = {position: row[field] for position, row in self._rows.items() if field in row}
        return Run(field, hashes_of(list(values.values())), np.fromiter(values, np.int64, len(values)))
