"""Match the rows of an update with the stored rows that have their ids, and keep only what differs."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

import numpy as np
import orjson
from sqlalchemy import Connection

from kanjo_contracts.documents import Batch
from kanjo_contracts.records import Dataset
from kanjo_files.originals.layout import own_cells
from kanjo_files.reading.repeats import Hashes
from kanjo_files.spool import Spool
from kanjo_schema.store.data import datasets
from kanjo_schema.store.data.series import Edit
from kanjo_service import stored_rows

UNMATCHED = -1

_COMPARED = "text", "label", "imported_label", "metadata", "original"


class Matches:
    """Until `find` is called, no row is matched.

    A row keeps its stored label, which a correction or feedback may have given it, unless the update changes
    its text or the label that it was last imported with.
    """

    def __init__(self, row_count: int, *, has_labels: bool) -> None:
        self._has_labels = has_labels
        self.positions = np.full(row_count, UNMATCHED)
        """For each new row, that of the stored row with its id."""
        self.has_new_text = np.zeros(row_count, np.bool_)
        self.dropped_labels: Counter[str | None] = Counter()
        """Of each matched pair of rows, the label that does not go into the next version."""
        self.edits = Spool()
        self.replaced = self.kept_labels = self.characters_gained = 0

    def find(
        self, connection: Connection, dataset: Dataset, id_hashes: Hashes, batches: Iterable[Batch]
    ) -> None:
        by_id, start = stored_rows.positions_by_id(connection, dataset, id_hashes), 0
        for batch in batches:
            row_at = {}
            for row, id in enumerate(batch.ids):
                if id in by_id:
                    if len(by_id[id]) > 1:
                        cure = "Leave that id out, or import the dataset afresh."
                        raise stored_rows.ambiguous(dataset, id, by_id[id], cure)
                    row_at[by_id[id][0]] = row
            self.positions[start:][list(row_at.values())] = list(row_at)
            for span, stored in datasets.read_spans(connection, dataset, sorted(row_at), *_COMPARED):
                self._compare(batch, start, [row_at[position] for position in span], stored)
            start += len(batch)

    def _compare(self, batch: Batch, start: int, rows: list[int], stored: list[list[Any]]) -> None:
        edits, dropped = [], []
        for row, text, label, imported, columns, original in zip(rows, *stored, strict=True):
            new_text, given, new_columns = batch.texts[row], batch.labels[row], batch.metadata[row]
            position, new_original = int(self.positions[start + row]), batch.originals[row]
            keeps_label = new_text == text and (given == imported or not self._has_labels)
            new_label, new_imported = (label, imported) if keeps_label else (given, given)
            dropped.append(given if keeps_label else label)
            self.kept_labels += new_label != given
            has_new_content = new_text != text or (new_columns != columns and _differ(new_columns, columns))
            # Another rating for the same label changes no document, but an export must show it.
            has_new_cells = new_original != original and own_cells(new_original, given) != own_cells(
                original, imported
            )
            relabels = new_label != label
            if has_new_content or has_new_cells:
                content = new_columns, new_text, new_original
                edits.append(Edit(position, new_label, new_imported, *content, relabels))
                self.has_new_text[start + row] = new_text != text
                self.characters_gained += len(new_text) - len(text)
            elif not keeps_label:
                edits.append(Edit(position, new_label, new_imported, relabels=relabels))
            self.replaced += has_new_content or relabels
        self.dropped_labels.update(dropped)
        self.edits.append(edits)


def _differ(*metadata: str | None) -> bool:
    """Columns that merely come in another order are the same."""
    first, other = (
        orjson.dumps(orjson.loads(each or "{}"), option=orjson.OPT_SORT_KEYS) for each in metadata
    )
    return first != other
