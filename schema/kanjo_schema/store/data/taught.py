"""Which rows of a dataset have their labels from a model's feedback."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from kanjo_contracts.records import Dataset
from kanjo_schema.store import bulk
from kanjo_schema.store.data import datasets
from kanjo_schema.tables.datasets import taught

FEEDBACK_ID = "feedback_id"
"""The first key in the metadata of a row that feedback added without its id."""


class Taught(NamedTuple):
    position: int
    digest: bytes
    """Of the row's text, as feedback has it."""
    label: str | None
    former_label: str | None
    """None for a row that the feedback added."""


def rows(connection: Connection, dataset: Dataset, name: str) -> list[Taught]:
    query = select(*taught.c[Taught._fields]).filter_by(dataset_id=datasets.series_of(dataset), name=name)
    query = query.where(taught.c.position < dataset.row_count).order_by(taught.c.position)
    return list(map(Taught, *bulk.columns(connection, query)))


def note(connection: Connection, dataset: Dataset, name: str, changed: Sequence[Taught]) -> None:
    """Record that feedback has set these rows' labels.

    A row that feedback changes again keeps the label from before the first change as its former label. If it
    returns to that label, its entry is deleted.
    """
    series_id = connection.scalar(select(datasets.series_of(dataset)))
    for chunk in bulk.chunks(changed, taught.info["batch"]):
        these = (
            taught.c.dataset_id == series_id,
            bulk.among(taught.c.position, [row.position for row in chunk]),
        )
        earlier = connection.execute(
            delete(taught).where(*these).returning(*taught.c["name", *Taught._fields])
        )
        first = {tuple(key): former_label for *key, former_label in earlier}
        entries = [
            (series_id, name, position, digest, label, former_label)
            for position, digest, label, replaced in chunk
            if (former_label := first.get((name, position, digest, replaced), replaced)) != label
        ]
        bulk.load(connection, taught, ("dataset_id", "name", *Taught._fields), entries)
