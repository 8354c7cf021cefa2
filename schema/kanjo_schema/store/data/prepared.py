"""The stored outcome of a slow step on each text, found again by position or by the text's digest.

The versions of a series share it, as they share the texts.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from hashlib import blake2b

from sqlalchemy import ColumnElement, Connection, Select, func, select

from kanjo_contracts.records import Dataset
from kanjo_schema.store import bulk
from kanjo_schema.store.data.amended import Amended
from kanjo_schema.store.data.datasets import series_of, shown_in
from kanjo_schema.store.database import Database
from kanjo_schema.tables.datasets import edits, prepared

_DIGESTS_AT_ONCE = 500


def digest(text: str) -> bytes:
    return blake2b(text.encode(), digest_size=16).digest()


def missing(database: Database, dataset: Dataset, key: str, shards: Sequence[range]) -> list[range]:
    """The shards that are not yet stored whole."""
    with database.read() as connection:
        stored = select(func.count()).select_from(prepared)
        return [
            rows for rows in shards if connection.scalar(stored.where(*_at(dataset, key, rows))) != len(rows)
        ]


def missing_positions(database: Database, dataset: Dataset, key: str, rows: range) -> list[int]:
    with database.read() as connection:
        (stored,) = bulk.columns(connection, select(prepared.c.position).where(*_at(dataset, key, rows)))
    return sorted({*rows}.difference(stored))


def read(database: Database, dataset: Dataset, key: str, rows: range) -> list[bytes]:
    if isinstance(dataset, Amended):
        return _read_amended(database, dataset, key, rows)
    query = select(prepared.c.data).where(*_at(dataset, key, rows)).order_by(prepared.c.position)
    with database.read() as connection:
        return bulk.columns(connection, query)[0]


def _read_amended(database: Database, dataset: Amended, key: str, rows: range) -> list[bytes]:
    """The texts that feedback added must already be prepared in another dataset, such as a draft."""
    found = read(database, dataset.stored, key, range(rows.start, min(rows.stop, dataset.stored.row_count)))
    found += [b""] * (len(rows) - len(found))
    digests = {at: digest(row["text"]) for at, row in dataset.rows.items() if "text" in row and at in rows}
    elsewhere = find(database, key, list(digests.values()))
    for position, own in digests.items():
        found[position - rows.start] = elsewhere[own]
    return found


def find(database: Database, key: str, digests: Sequence[bytes]) -> dict[bytes, bytes]:
    """What is stored for these texts, in any dataset."""
    query = select(prepared.c.digest, prepared.c.data).where(prepared.c.preparation == _number(key))
    found: dict[bytes, bytes] = {}
    with database.read() as connection:
        for chunk in bulk.chunks(digests, _DIGESTS_AT_ONCE):
            some = query.where(prepared.c.digest.in_(chunk))
            found.update(zip(*bulk.columns(connection, some), strict=True))
    return found


def adding(
    dataset: Dataset, key: str, rows: Sequence[tuple[int, bytes, bytes]]
) -> Iterator[Callable[[Connection], None]]:
    """Short writes that store rows of position, digest and data, in ascending order."""
    for chunk in bulk.chunks(rows, prepared.info["batch"]):
        yield partial(_add, dataset=dataset, key=key, rows=chunk)


def _add(
    connection: Connection, dataset: Dataset, key: str, rows: Sequence[tuple[int, bytes, bytes]]
) -> None:
    shared = {"dataset_id": connection.scalar(select(series_of(dataset))), "preparation": _number(key)}
    replaced = _replacements(dataset).add_columns(edits.c.position)
    here = replaced.where(edits.c.position.between(rows[0][0], rows[-1][0]))
    since = {edit.position: edit.since for edit in connection.execute(here)}
    values = [
        {**shared, "position": position, "since": since.get(position, 0), "digest": digest, "data": data}
        for position, digest, data in rows
    ]
    # Another job may have stored the same texts first.
    connection.execute(bulk.upsert(connection, prepared).on_conflict_do_nothing(), values)


def _number(key: str) -> int:
    return int.from_bytes(digest(key)[:8], signed=True)


def _replacements(dataset: Dataset) -> Select[int]:
    """The `since` of each edit that gives a row of this version its text."""
    shown = edits.c.dataset_id == series_of(dataset), shown_in(dataset.version)
    return select(edits.c.since).where(*shown, edits.c.text.is_not(None))


def _at(dataset: Dataset, key: str, rows: range) -> tuple[ColumnElement[bool], ...]:
    since = _replacements(dataset).where(edits.c.position == prepared.c.position).scalar_subquery()
    return (
        prepared.c.dataset_id == series_of(dataset),
        prepared.c.preparation == _number(key),
        prepared.c.position.between(rows.start, rows.stop - 1),
        prepared.c.since == func.coalesce(since, 0),
    )
