"""Look through a dataset's rows, a page at a time."""

from typing import Any, NamedTuple

from sqlalchemy import Text, column, func, select, table

from kanjo_contracts.records import Dataset
from kanjo_schema.store.database import Database
from kanjo_schema.store.labels import holds

# A search that finds little stops after this many rows or characters, and says where to continue.
_MOST_ROWS, _MOST_CHARACTERS = 70_000, 8_000_000
_SHOWN_CHARACTERS = 1_000
_ROWS = table(
    "documents",
    column("dataset_id"),
    column("position"),
    *(column(n, Text) for n in ("external_id", "text", "label")),
)


class Found(NamedTuple):
    rows: list[dict[str, Any]]
    next_start: int | None


def rows(
    database: Database, dataset: Dataset, words: str, label: str | None, start: int, count: int
) -> Found:
    """A page of the rows that have the label, if one is given, and each word in their text or as id."""
    stop = start + 1 + min(_MOST_ROWS, _MOST_CHARACTERS * dataset.row_count // (1 + dataset.character_count))
    opening = func.substr(_ROWS.c.text, 1, _SHOWN_CHARACTERS).label("text")
    query = select(*_ROWS.c["position", "external_id", "label"], opening).order_by(_ROWS.c.position)
    query = query.where(
        _ROWS.c.dataset_id == dataset.id,
        _ROWS.c.position >= start,
        _ROWS.c.position < min(stop, dataset.row_count),
    )
    for word in words.split()[:10]:
        query = query.where(_ROWS.c.text.icontains(word, autoescape=True) | (_ROWS.c.external_id == word))
    if label is not None:
        query = query.where(holds(_ROWS.c.label, label, dataset.multi_label))
    found = [row._asdict() for row in database.rows(query.limit(count + 1))]
    following = found[count]["position"] if len(found) > count else stop
    return Found(found[:count], following if following < dataset.row_count else None)
