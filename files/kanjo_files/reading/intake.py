"""The one way in for documents: whatever a user gives becomes storable batches, and a report."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import orjson

from kanjo_contracts.documents import Batch
from kanjo_contracts.errors import InputError
from kanjo_contracts.label_sets import as_given
from kanjo_contracts.read_options import ReadOptions, Remembered
from kanjo_files.labels.tally import Tally
from kanjo_files.labels.task import Known
from kanjo_files.originals.layout import Layout
from kanjo_files.originals.recording import Recorder
from kanjo_files.reading.documents import Documents
from kanjo_files.reading.inputs import Files
from kanjo_files.reading.report import SOURCES_SHOWN, label_report, nothing_read, source_report
from kanjo_files.tables import names, records
from kanjo_files.tables.table import shown

if TYPE_CHECKING:
    from kanjo_files.reading.import_stats import ImportStats
    from kanjo_files.reading.outcome import Outcome

BATCH_CHARACTERS = 8_000_000
_MANY_LABELS = 2_000


class Intake:
    """Takes a `Reading`, a pandas or Polars frame, or any iterable of dicts or strings.

    The attributes are set once `batches()` is exhausted. It may raise InputError up to its very end, so
    nothing should be published before then.
    """

    stats: "ImportStats"
    labels: "Outcome"
    """It knows each row's label cell, which later rows may have changed from the one in its batch."""
    layout: Layout

    def __init__(self, rows: Any, **options: Any) -> None:
        """The options are the fields of `ReadOptions`, and override those of a `Reading`."""
        self._options = (rows.options if isinstance(rows, Files) else ReadOptions()).overridden(options)
        self._rows, self._known = rows, Known()
        self.row_count = self.labelled_rows = 0
        self.multi_label = False
        self.label_counts: dict[str, int] = {}
        self.report: dict[str, Any] = {}

    def remember(self, remembered: Remembered) -> None:
        """Make the text from these columns, unless the options name others."""
        self._options = self._options.remembering(remembered)

    def expect(self, known: Known) -> None:
        """Read the labels as further ones for a dataset or a model: for its task, and in its spelling."""
        self._known = known

    def labels_for(self, known: Known) -> "Outcome":
        """The labels as they would be had other ones been expected."""
        from kanjo_files.reading.outcome import Outcome

        return self.labels if known == self._known else Outcome(self._tally, known)

    def batches(self, follows: Sequence[str] = ()) -> Iterator[Batch]:
        """`follows` are the text columns of the dataset that the rows are added to."""
        from kanjo_files.reading.import_stats import ImportStats
        from kanjo_files.reading.outcome import Outcome

        stats, sources, recorder = ImportStats(), [], Recorder(follows)
        rows, options = self._rows, self._options
        self._tally = Tally(options, self._known)
        for table in rows.tables(options) if isinstance(rows, Files) else [records.table_of(rows)]:
            documents, before = Documents(table, options, self._tally, recorder), stats.row_count
            for batch, lines in documents:
                if batch.texts:
                    stats.add(table, batch, lines)
                    recorder.place_other_rows(table, lines)
                    yield from _bounded(batch)
            if stats.row_count == before:
                raise nothing_read(table)
            recorder.finish(table)
            sources.append(source_report(table, documents.roles, stats.row_count - before))
        self.stats, self.labels = stats, Outcome(self._tally, self._known)
        self.row_count, self.labelled_rows = stats.row_count, self.labels.labelled_rows
        self.multi_label, self.label_counts = self.labels.multi_label, self.labels.label_counts
        self.layout = replace(
            recorder.layout, notation=vars(self.labels.notation) if self.multi_label else None
        )
        self._refuse_ids_for_labels()
        self.report = {
            "rows": self.row_count,
            "sources": sources[:SOURCES_SHOWN],
            "source_count": len(sources),
            **label_report(self.labels, self.row_count),
            "skipped": sum(source["skipped"] for source in sources),
            **stats.repeated_texts(self.labels),
            **stats.repeated_ids(),
        }

    def _refuse_ids_for_labels(self) -> None:
        """A column that kanjo chose by a name such as `score` or `class` may hold no labels at all."""
        column, count = self.layout.label, len(self.label_counts)
        is_guessed = column and not self._options.label and names.key(column) not in names.LABEL[0]
        if is_guessed and not self.multi_label and count > max(_MANY_LABELS, self.labelled_rows / 2):
            raise InputError(
                f'The column "{shown(column)}" has {count:,} values in {self.labelled_rows:,} rows, '
                "as ids would. Name the label column with --label, even if it is this one."
            )


def _bounded(batch: Batch) -> Iterator[Batch]:
    size = sum(map(len, batch.texts)) + sum(map(len, filter(None, batch.metadata)))
    if size <= BATCH_CHARACTERS or len(batch) == 1:
        yield batch
        return
    for half in slice(len(batch) // 2), slice(len(batch) // 2, None):
        yield from _bounded(Batch(*(column[half] for column in batch.columns)))


def preview(rows: Files | Intake) -> Iterator[dict[str, Any]]:
    """The rows exactly as they would be imported. Pass an `Intake` to have its report afterwards."""
    intake = rows if isinstance(rows, Intake) else Intake(rows)
    # The last row can change how the first row's label is spelled, or be refused.
    batches = list(intake.batches())
    key = "labels" if intake.multi_label else "label"
    for batch in intake.labels.settled(batches):
        for text, label, id, metadata in zip(
            batch.texts, batch.labels, batch.ids, batch.metadata, strict=True
        ):
            row = {"text": text, key: as_given(label, intake.multi_label), "id": id}
            yield row | orjson.loads(metadata) | row if metadata else row
