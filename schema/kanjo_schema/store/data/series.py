"""Add a version to a series, at the cost of what it changes.

It is written while the name's version counter is locked, so a series has one writer at a time.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import Connection, select, update

from kanjo_contracts.documents import Batch
from kanjo_contracts.errors import NotFoundError
from kanjo_contracts.records import Dataset
from kanjo_schema.clock import milliseconds, now
from kanjo_schema.store import bulk
from kanjo_schema.store.data import datasets, hash_index, pruning
from kanjo_schema.store.drafts import Draft
from kanjo_schema.tables.datasets import edits


class Edit(NamedTuple):
    position: int
    label: str | None
    imported_label: str | None
    """What the last import of the row gave it."""
    metadata: str | None = None
    text: str | None = None
    """With None, the row keeps its text, its metadata and its original."""
    original: str | None = None
    relabels: bool = False
    """Whether a user changes the label, by a correction or an update."""


class Labelling(NamedTuple):
    """What a version's record says of its labels."""

    label_counts: dict[str, int]
    labelled_rows: int
    multi_label: bool


@dataclass(frozen=True, slots=True)
class Change:
    """How a version differs from the one before it."""

    labels: Labelling
    report: dict[str, Any]
    edits: Iterable[Sequence[Edit]] = ()
    """In chunks that fit in memory."""
    added: Iterable[Batch] = ()
    characters_gained: int = 0
    """The characters that the edits add, less those that they remove."""
    hashes: Sequence[hash_index.Run] = ()
    layout: dict[str, Any] | None = None
    """None keeps the layout of the version before."""


Planner = Callable[[Connection, Dataset | None], Change]


def follow_newest(draft: Draft, plan: Planner) -> None:
    """Make the draft a change to whichever version of its name is the newest when it is published.

    The change is planned now, under no lock, and again at publication only if the newest is then another.
    """
    pruning.catch_up(draft.database, draft.name)
    planned: dict[str | None, Change] = {}
    # A version that is deleted while it is read is not the newest at publication.
    with draft.database.read() as connection, suppress(NotFoundError):
        newest = datasets.newest(connection, draft.name)
        planned[newest.uid if newest else None] = plan(connection, newest)

    def complete(draft: Draft, connection: Connection, version: int) -> None:
        newest = datasets.newest(connection, draft.name)
        change = planned.pop(newest.uid if newest else None, None) or plan(connection, newest)
        _apply(connection, draft, version, newest, change)

    draft.complete = complete


def _apply(
    connection: Connection, draft: Draft, version: int, before: Dataset | None, change: Change
) -> None:
    series_id, rows, characters = draft.id, 0, change.characters_gained
    if before:
        series_id = connection.execute(select(datasets.series_of(before))).scalar_one()
        pruning.finish(connection, series_id)
        rows, characters = before.row_count, characters + before.character_count
    for some in change.edits:
        for chunk in bulk.chunks(some, edits.info["batch"]):
            _edit(connection, series_id, version, chunk)
    for batch in change.added:
        datasets.add_batch(connection, series_id, rows, batch)
        rows, characters = rows + len(batch), characters + sum(map(len, batch.texts))
    for run in change.hashes:
        hash_index.extend(connection, series_id, version, run)
    draft.values.update(series_id=series_id, row_count=rows, character_count=characters)
    draft.values.update(change.labels._asdict(), report=change.report)
    if before:
        draft.values.update(text_columns=before.text_columns, layout=datasets.layout(connection, before.id))
    if change.layout:
        draft.values.update(text_columns=change.layout["text"], layout=change.layout)


def _edit(connection: Connection, series_id: int, version: int, chunk: Sequence[Edit]) -> None:
    """End the edits that these rows have, and carry over to the new ones whatever those do not bring."""
    same_rows = bulk.among(edits.c.position, [edit.position for edit in chunk])
    ending = update(edits).where(edits.c.dataset_id == series_id, same_rows, edits.c.until.is_(None))
    carried = "relabelled_at", "metadata", "text", "original"
    ended = connection.execute(ending.values(until=version).returning(*edits.c["position", *carried]))
    kept, nothing = {position: values for position, *values in ended}, [None] * len(carried)
    present = int(connection.execute(select(milliseconds(now()))).scalar_one())
    rows = []
    for position, label, imported_label, metadata, text, original, relabels in chunk:
        earlier, *earlier_content = kept.get(position, nothing)
        content = earlier_content if text is None else (metadata, text, original)
        relabelled_at = present if relabels else earlier
        rows.append((series_id, version, position, label, imported_label, relabelled_at, *content))
    bulk.load(
        connection, edits, ("dataset_id", "since", "position", "label", "imported_label", *carried), rows
    )
