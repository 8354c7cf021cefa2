"""Write and read datasets and their documents."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, count, repeat
from math import ceil
from typing import Any

from sqlalchemy import ColumnElement, Connection, ScalarSelect, Table, func, null, select, update

from kanjo_contracts.documents import Batch, Relabelled
from kanjo_contracts.errors import NotFoundError
from kanjo_contracts.records import Dataset
from kanjo_schema.store import bulk, references
from kanjo_schema.store.data.amended import Amended
from kanjo_schema.store.database import Database
from kanjo_schema.store.drafts import Draft
from kanjo_schema.tables.datasets import datasets, documents, edits

_BATCH = documents.info["batch"]
_CHARACTERS_AT_ONCE = 8_000_000
# An edit always has these, and the other columns only if it has a text. The values are an unedited row's.
_LABELS: dict[str, ColumnElement[Any]] = {
    "label": documents.c.label,
    "imported_label": documents.c.label.label("imported_label"),
    "relabelled_at": null(),
}

_ALL = select(*datasets.c[tuple(Dataset.__annotations__)])
_PUBLISHED = _ALL.where(datasets.c.version.is_not(None))


def get(database: Database, dataset_id: int) -> Dataset:
    with database.read() as connection:
        return with_id(connection, dataset_id)


def with_id(connection: Connection, dataset_id: int) -> Dataset:
    """A dataset by its id. A draft, whose id only its own job knows, has the version 0."""
    row = connection.execute(_ALL.where(datasets.c.id == dataset_id)).first()
    if row is None:
        raise NotFoundError(f"Dataset {dataset_id} has been deleted.")
    return replace(Dataset(*row), version=row.version or 0)


def named(database: Database, name: str) -> Dataset:
    with database.read() as connection:
        found = references.find_dataset(connection, name)
    return get(database, found.id)


def newest(connection: Connection, name: str) -> Dataset | None:
    versions = _PUBLISHED.where(datasets.c.name == name).order_by(datasets.c.version.desc())
    row = connection.execute(versions.limit(1)).first()
    return Dataset(*row) if row else None


def layout(connection: Connection, dataset_id: int) -> dict[str, Any] | None:
    found: dict[str, Any] | None = connection.scalar(select(datasets.c.layout).filter_by(id=dataset_id))
    return found


def id_columns(database: Database, dataset: Dataset) -> list[str]:
    """The names of the id columns in the files that the dataset's rows came from."""
    series = select(datasets.c.series_id).filter_by(id=dataset.id).scalar_subquery()
    with database.read() as connection:
        reports = connection.scalars(select(datasets.c.report).where(datasets.c.series_id == series)).all()
    sources = (source for report in reports for source in report.get("sources", ()))
    return [source["columns"]["id"] for source in sources if source["columns"]["id"]]


def every(database: Database) -> list[Dataset]:
    return [Dataset(*row) for row in database.rows(_PUBLISHED.order_by(*datasets.c["name", "version"]))]


def write_documents(draft: Draft, batches: Iterable[Batch]) -> None:
    """Fill a draft that begins a series. No lock is held while the next batch is read."""
    rows = characters = 0
    for batch in batches:
        with draft.write() as connection:
            add_batch(connection, draft.id, rows, batch)
        rows += len(batch)
        characters += sum(map(len, batch.texts))
    draft.values.update(series_id=draft.id, row_count=rows, character_count=characters)


def add_batch(connection: Connection, series_id: int, start: int, batch: Batch) -> None:
    given = {
        "external_id": batch.ids,
        "label": batch.labels,
        "metadata": batch.metadata,
        "original": batch.originals,
    }
    # Binding a None costs SQLite's driver more than binding a string, so empty columns are left out.
    filled = {name: column for name, column in given.items() if column.count(None) < len(column)}
    values = zip(repeat(series_id), count(start), batch.texts, *filled.values())
    bulk.load(connection, documents, ("dataset_id", "position", "text", *filled), values)


def relabel(draft: Draft, changes: Iterable[Relabelled]) -> None:
    """Replace labels in a filled draft, in short transactions."""
    chunks = (
        change._replace(positions=change.positions[start : start + _BATCH])
        for change in changes
        for start in range(0, len(change.positions), _BATCH)
    )
    while first := next(chunks, None):
        with draft.write() as connection:
            rows = 0
            for positions, label, original in chain([first], chunks):
                wrong = documents.c.dataset_id == draft.id, bulk.among(documents.c.position, positions)
                kept = func.coalesce(documents.c.original, original)
                connection.execute(update(documents).where(*wrong).values(label=label, original=kept))
                # A statement costs about as much as a hundred rows.
                if (rows := rows + 100 + len(positions)) >= _BATCH:
                    break


def series_of(dataset: Dataset) -> ScalarSelect[int]:
    """A subquery for the version's series id.

    It gives NULL once the version is deleted, so that a reader never sees other rows in its positions.
    """
    same = datasets.c.id == dataset.id, datasets.c.uid == dataset.uid
    return select(datasets.c.series_id).where(*same).correlate(None).scalar_subquery()


def shown_in(version: int | ColumnElement[int]) -> ColumnElement[bool]:
    """Whether an edit applies to a version."""
    return (edits.c.since <= version) & (edits.c.until.is_(None) | (edits.c.until > version))


def read_spans(
    connection: Connection, dataset: Dataset, positions: Sequence[int], *names: str
) -> Iterator[tuple[Sequence[int], list[list[Any]]]]:
    """Ascending positions in chunks that fit in memory, each with those columns of its documents."""
    for span in _spans(dataset, positions):
        yield span, _read(connection, dataset, span, names)


def read_columns(database: Database, dataset: Dataset, rows: Sequence[int], *names: str) -> list[list[Any]]:
    """Columns of the documents at those ascending positions."""
    columns: list[list[Any]] = [[] for _ in names]
    with database.read() as connection:
        for _, found in read_spans(connection, dataset, rows, *names):
            for column, values in zip(columns, found, strict=True):
                column += values
    return columns


def texts_at(database: Database, dataset: Dataset, positions: Iterable[int]) -> dict[int, str]:
    """The text at each position. A position that the dataset lacks is left out."""
    within = sorted({position for position in positions if 0 <= position < dataset.row_count})
    return dict(zip(within, read_columns(database, dataset, within, "text")[0], strict=True))


def sample_texts(database: Database, dataset: Dataset, count: int) -> list[str]:
    """Up to `count` texts, spread evenly over a dataset that may be sorted by language or by label."""
    positions = range(0, dataset.row_count, ceil(dataset.row_count / count))
    return read_columns(database, dataset, positions, "text")[0]


def read_batches(database: Database, dataset: Dataset) -> Iterator[Batch]:
    """No connection is held while the caller works on a batch."""
    for span in _spans(dataset, range(dataset.row_count)):
        with database.read() as connection:
            columns = _read(
                connection, dataset, span, ("text", "label", "external_id", "metadata", "original")
            )
        yield Batch(*columns)


def _spans(dataset: Dataset, positions: Sequence[int]) -> list[Sequence[int]]:
    size = min(_BATCH, 1 + _CHARACTERS_AT_ONCE * dataset.row_count // (1 + dataset.character_count))
    return [positions[start : start + size] for start in range(0, len(positions), size)]


def _read(
    connection: Connection, dataset: Dataset, span: Sequence[int], names: Sequence[str]
) -> list[list[Any]]:
    """The rows as they were added, with the version's edits laid over them. A join would slow every read."""
    if isinstance(dataset, Amended):
        stored = dataset.stored
        return dataset.read(span, names, lambda positions: _read(connection, stored, positions, names))
    editable = [name for name in names if name != "external_id"]
    edited = select(edits.c.position, edits.c.text.is_not(None), *(edits.c[name] for name in editable))
    edited = edited.where(*_at(edits, dataset, span), shown_in(dataset.version))
    # The edits are read first, so that a delete between the two reads shows as missing rows.
    overlay = bulk.columns(connection, edited) if editable else [[], []]
    added = select(*(_LABELS[name] if name in _LABELS else documents.c[name] for name in names))
    added = added.where(*_at(documents, dataset, span))
    columns = bulk.columns(connection, added.order_by(documents.c.position))
    if len(columns[0]) < len(span):
        raise NotFoundError(f"The dataset {dataset} has been deleted.")
    positions, has_text, *values = overlay
    indexes = [bisect_left(span, position) for position in positions]
    for name, replacements in zip(editable, values, strict=True):
        column = columns[names.index(name)]
        for index, whole, value in zip(indexes, has_text, replacements, strict=True):
            if whole or name in _LABELS:
                column[index] = value
    return columns


def _at(table: Table, dataset: Dataset, span: Sequence[int]) -> tuple[ColumnElement[bool], ...]:
    position, is_unbroken = table.c.position, span[-1] - span[0] == len(span) - 1
    among = position.between(span[0], span[-1]) if is_unbroken else bulk.among(position, span)
    return table.c.dataset_id == series_of(dataset), among
