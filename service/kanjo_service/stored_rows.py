"""What appending, updating and correcting all need to know of a stored version."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping

from sqlalchemy import Connection

from kanjo_contracts import limits
from kanjo_contracts.errors import InputError
from kanjo_contracts.label_sets import label_counts
from kanjo_contracts.records import Dataset
from kanjo_files.reading.import_stats import StoredRows
from kanjo_files.reading.repeats import Hashes
from kanjo_schema.store.data import datasets, hash_index
from kanjo_schema.store.data.series import Labelling


def positions_by_id(connection: Connection, dataset: Dataset, hashes: Hashes) -> dict[str, list[int]]:
    """The positions of each id that has one of these hashes, and of a few other ids."""
    found: dict[str, list[int]] = defaultdict(list)
    candidates = hash_index.find(connection, dataset, "external_id", hashes)
    for span, (ids,) in datasets.read_spans(connection, dataset, candidates, "external_id"):
        for position, id in zip(span, ids, strict=True):
            found[id].append(position)
    return dict(found)


def with_hashes(
    connection: Connection, dataset: Dataset, field: str, hashes: Hashes, without: Collection[int] = ()
) -> StoredRows:
    """The rows whose text or id has one of these hashes, and a few others."""
    found = StoredRows(str(dataset))
    candidates = [each for each in hash_index.find(connection, dataset, field, hashes) if each not in without]
    for span, columns in datasets.read_spans(connection, dataset, candidates, field, "label"):
        found.add(span, *columns)
    return found


def ambiguous(dataset: Dataset, id: str, positions: list[int], cure: str) -> InputError:
    return InputError(
        f'{len(positions)} rows of {dataset} have the id "{id}", first at positions '
        f"{positions[0]} and {positions[1]}. {cure}"
    )


def labelling(before: Dataset | None, gained: Labelling, lost: Mapping[str | None, int]) -> Labelling:
    """The label counts of the next version. `lost` counts the cells that are replaced or removed."""
    counts, rows = Counter(before.label_counts if before else {}), before.labelled_rows if before else 0
    counts.update(gained.label_counts)
    counts.subtract(label_counts(lost, gained.multi_label))
    kept = {label: count for label, count in counts.most_common() if count}
    if len(kept) > limits.LABELS:
        raise InputError(f"A dataset may have {limits.LABELS:,} labels, and this would have {len(kept):,}.")
    return Labelling(kept, rows + gained.labelled_rows - _labelled_rows(lost), gained.multi_label)


def labelling_after_edits(
    before: Dataset, new_cells: Iterable[str | None], lost: Mapping[str | None, int], *, multi_label: bool
) -> Labelling:
    """As `labelling`, given the cell of each row that is edited or added."""
    cells = Counter(new_cells)
    return labelling(
        before, Labelling(label_counts(cells, multi_label), _labelled_rows(cells), multi_label), lost
    )


def _labelled_rows(cell_counts: Mapping[str | None, int]) -> int:
    return sum(rows for cell, rows in cell_counts.items() if cell is not None)
