"""A job's predictions beside the rows that they are for, read column by column and a block at a time."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from kanjo_contracts.documents import Batch
from kanjo_contracts.errors import InputError, NotFoundError
from kanjo_contracts.jobs.predict import Predict, PredictionCounts
from kanjo_contracts.prediction_columns import Column, arranged, roles_of
from kanjo_contracts.records import Dataset, JobRecord
from kanjo_files.originals import restoring
from kanjo_files.originals.layout import Layout
from kanjo_files.tables.kinds import restored
from kanjo_files.tables.table import listed, shown
from kanjo_files.writing.sheet import Block, Sheet
from kanjo_schema.store.data import datasets
from kanjo_schema.store.database import Database
from kanjo_schema.store.output import results
from kanjo_schema.store.queue import jobs

_JSON_FIELDS = ("probabilities", "explanation", "labels")
# A part this small stays in the processor's cache, and is freed before the garbage collector scans it.
_PART_ROWS = 200


def layout_of(database: Database, dataset: Dataset) -> Layout:
    with database.read() as connection:
        stored = datasets.layout(connection, dataset.id)
    layout = (
        Layout(**stored) if stored else restoring.inferred_layout(datasets.read_batches(database, dataset))
    )
    return layout.for_labels(dataset.label_counts, dataset.multi_label)


def columns_of(layout: Layout, **shown: bool) -> dict[str, Column]:
    return arranged(layout.columns, roles_of(layout.text, layout.id), **shown)


def chosen(layout: Layout, names: Sequence[str], default: Mapping[str, Column] = {}) -> dict[str, Column]:
    """The columns with those names: in the usual table, or else in one that has every field."""
    every = columns_of(layout, scored=True, explained=True, multi_label=True, position=True) | dict(default)
    if unknown := [name for name in names if name not in every]:
        raise InputError(
            f'Predictions have no column "{shown(unknown[0])}". Choose from: {listed(every, 40)}.'
        )
    return {name: every[name] for name in names}


class PredictionTable:
    def __init__(self, database: Database, job: JobRecord, count: int) -> None:
        self._database, self._job, self._count = database, job, count
        self._dataset = datasets.get(database, job.dataset_id) if job.dataset_id else None
        self._spec = jobs.spec_of(database, job.id)
        self._is_scored = not isinstance(job.outcome, PredictionCounts)
        self.multi_label = job.gave_sets
        self.layout = layout_of(database, self._dataset) if self._dataset else Layout()

    def sheet(self, names: Sequence[str] | None = None, *, position: bool = False) -> Sheet:
        """Every column, in the shape of the user's table; or else just those named, and the rows of data."""
        explained = bool(self._spec.get("explain"))
        columns = columns_of(
            self.layout,
            scored=self._is_scored,
            explained=explained,
            multi_label=self.multi_label,
            position=position,
        )
        if names is not None:
            return self.sheet_of(chosen(self.layout, names, columns))
        # A job that scores may have left rows out, so that a total would not be theirs.
        others = [] if self._is_scored else self.layout.other_rows
        return replace(
            self.sheet_of(columns, others),
            headings=self._headings(columns),
            titles=list(map(restoring.row, self.layout.titles)),
        )

    def sheet_of(self, columns: Mapping[str, Column], others: Sequence[Any] = ()) -> Sheet:
        as_json = (*_JSON_FIELDS, "actual") if self.multi_label else _JSON_FIELDS
        return Sheet(
            list(columns),
            self._blocks(list(columns.values()), others),
            self._count + len(others),
            json_columns=[name for name in as_json if columns.get(name) == Column(name, is_users=False)],
        )

    def _headings(self, columns: Mapping[str, Column]) -> dict[str, Any]:
        """The header as the user wrote it, except where a program could then mistake a column for kanjo's."""
        own = {"id", "text", *(name for name, column in columns.items() if not column.is_users)}
        given = self.layout.headings.items()
        return {name: restored(*cell) for name, cell in given if cell[0].strip() not in own}

    def _batches(self) -> Iterable[Batch]:
        if self._dataset:
            return datasets.read_batches(self._database, self._dataset)
        spec = Predict.model_validate(self._spec)
        nothing = [None] * self._count
        return [Batch(spec.plain_texts, nothing, spec.ids, nothing)]

    def _parts(self, names: Sequence[str]) -> Iterator[tuple[Batch, dict[str, Sequence[Any]]]]:
        """The documents that have a prediction, a few at a time, with those of its stored fields."""
        span, count = range(0), 0
        for batch in self._batches():
            span = range(span.stop, span.stop + len(batch))
            positions, *fields = results.between(self._database, self._job.id, span, ["position", *names])
            documents = [column for column in batch.columns if column]
            if len(positions) < len(batch):
                documents = [[column[at - span.start] for at in positions] for column in documents]
            for start in range(0, len(positions), _PART_ROWS):
                part = slice(start, start + _PART_ROWS)
                own = {name: column[part] for name, column in zip(names, fields, strict=True)}
                yield Batch(*(column[part] for column in documents)), {"position": positions[part], **own}
            count += len(positions)
        if count < self._count:
            raise NotFoundError(f"Job {self._job.id} has been deleted.")

    def _blocks(self, columns: Sequence[Column], others: Sequence[Any]) -> Iterator[Block]:
        users = [column.source for column in columns if column.is_users]
        stored = {column.source for column in columns if not column.is_users} - {"id", "text", "position"}
        if "labels" in stored:
            stored.add("reason")
        places = [position for position, _ in others]
        for batch, own in self._parts(list(stored)):
            first, last = own["position"][0], own["position"][-1]
            ids = [at if id is None else id for at, id in zip(own["position"], batch.ids, strict=True)]
            own.update(id=ids, text=batch.texts)
            if "labels" in own:
                # An abstention is left blank, since `[]` would be read back as "none of the labels".
                answers = zip(own["labels"], own["reason"], strict=True)
                own["labels"] = [None if reason else cell for cell, reason in answers]
            given = restoring.columns(self.layout, batch, users)
            # The last block also has the rows below the last document.
            stop = len(others) if last == self._count - 1 else bisect_right(places, last)
            among = others[bisect_left(places, first) : stop]
            yield Block(
                [(given if column.is_users else own)[column.source] for column in columns],
                [(at - first, self._padded(row, len(columns))) for at, row in among],
            )

    def _padded(self, row: Any, width: int) -> list[Any]:
        """An empty line stays one."""
        cells = restoring.row(row[: len(self.layout.columns)])
        return cells and [*cells, *[None] * (width - len(cells))]
