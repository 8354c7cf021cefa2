"""Work out what new rows change in a stored version: which follow its rows, and which replace them."""

from collections import Counter
from collections.abc import Iterator
from itertools import compress, starmap
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection

from kanjo_contracts.documents import Batch
from kanjo_contracts.errors import InputError, NotFoundError
from kanjo_contracts.read_options import Remembered
from kanjo_contracts.records import Dataset
from kanjo_files.labels.task import Known
from kanjo_files.originals.layout import Layout
from kanjo_files.reading import Intake
from kanjo_files.reading.outcome import Outcome
from kanjo_files.spool import Spool
from kanjo_schema.store.data import datasets
from kanjo_schema.store.data.hash_index import Run
from kanjo_schema.store.data.series import Change, Edit, Labelling
from kanjo_service import stored_rows
from kanjo_service.matching import UNMATCHED, Matches


class NewRows:
    """The rows of an append or an update, read once, to be merged with whichever version is the newest."""

    def __init__(self, name: str, intake: Intake, newest: Dataset | None, *, update: bool) -> None:
        self.name, self.intake, self.update = name, intake, update
        text_columns = newest.text_columns if newest else []
        intake.remember(Remembered(text_columns, f"the dataset {newest}"))
        intake.expect(Known.of(newest))
        self._spool = Spool(batch.columns for batch in intake.batches(text_columns))
        if update:
            self._check_ids()

    def plan(self, connection: Connection, before: Dataset | None) -> Change:
        if before is None and not self.update:
            raise NotFoundError(f'The dataset "{self.name}" has been deleted. Import it afresh.')
        stats, report = self.intake.stats, dict(self.intake.report)
        labels = self.intake.labels_for(Known.of(before))

        has_labels = bool(self.intake.layout.label_columns or labels.labelled_rows)
        matches = Matches(self.intake.row_count, has_labels=has_labels)
        if before:
            if self.update:
                matches.find(connection, before, stats.id_hashes, self._batches(labels))
            else:
                same_ids = stored_rows.with_hashes(connection, before, "external_id", stats.id_hashes)
                report |= stats.repeated_ids(same_ids)
            # A row does not repeat the one that it takes the place of.
            matched = set(matches.positions.tolist())
            same_texts = stored_rows.with_hashes(
                connection, before, "text", stats.text_hashes, without=matched
            )
            report |= stats.repeated_texts(labels, same_texts) | {"appended_to": str(before)}

        is_added = matches.positions == UNMATCHED
        added, positions = int(is_added.sum()), matches.positions.copy()
        positions[is_added] = np.arange(added) + (before.row_count if before else 0)
        if self.update:
            unchanged = len(positions) - added - matches.replaced
            report |= {"added": added, "replaced": matches.replaced, "unchanged": unchanged}
            report |= {"kept_labels": matches.kept_labels}
        has_new_text = is_added | matches.has_new_text
        gained = Labelling(labels.label_counts, labels.labelled_rows, labels.multi_label)
        return Change(
            stored_rows.labelling(before, gained, matches.dropped_labels),
            report,
            edits=([Edit(*edit) for edit in chunk] for chunk in matches.edits),
            added=_chosen(self._batches(labels), is_added),
            characters_gained=matches.characters_gained,
            hashes=[
                Run("text", stats.text_hashes[has_new_text], positions[has_new_text]),
                Run("external_id", stats.id_hashes[is_added], positions[is_added]),
            ],
            layout=self._layout(connection, before),
        )

    def _layout(self, connection: Connection, before: Dataset | None) -> dict[str, Any] | None:
        if before is None:
            return vars(self.intake.layout)
        stored = datasets.layout(connection, before.id)
        # The rows are no longer those of one table, so its blank rows and totals have no place among them.
        return stored and vars(Layout(**stored).followed_by(self.intake.layout)) | {"other_rows": []}

    def _check_ids(self) -> None:
        if not self.intake.stats.id_hashes.any():
            raise InputError(
                "An update finds rows by their id, and these have none. Name its column with --id."
            )
        if self.intake.report["repeated_ids"]:
            counts = Counter(id for _, _, ids, *_ in self._spool for id in ids if id)
            repeated = next(id for id, count in counts.items() if count > 1)
            first, other = self.intake.report["repeated_id_examples"][0]
            raise InputError(
                f'The id "{repeated}" is on both {first} and {other}. Give an update each id once.'
            )

    def _batches(self, labels: Outcome) -> Iterator[Batch]:
        return labels.settled(starmap(Batch, self._spool))


def _chosen(batches: Iterator[Batch], is_chosen: NDArray[np.bool_]) -> Iterator[Batch]:
    start = 0
    for batch in batches if is_chosen.any() else ():
        mask = is_chosen[start : start + len(batch)].tolist()
        start += len(batch)
        if any(mask):
            yield Batch(*(list(compress(column, mask)) for column in batch.columns))
