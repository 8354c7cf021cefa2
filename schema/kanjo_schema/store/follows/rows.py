"""What a follow has stored for each row of its table."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from itertools import repeat
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    bindparam,
    case,
    delete,
    func,
    select,
    update,
)

from kanjo_contracts.records import Model
from kanjo_schema.store import bulk
from kanjo_schema.store.database import Database
from kanjo_schema.store.output import served
from kanjo_schema.store.sources.followed_table import Summary
from kanjo_schema.tables.follows import followed
from kanjo_schema.tables.models import labels
from kanjo_schema.tables.served import served as served_records

UNSETTLED = -1
"""The state of a row with feedback still to record, or an answer still to write. No source gives it."""


class Known(NamedTuple):
    digest: int
    state: int
    model_id: int
    cell: str | None
    """The answer: a label, or a JSON array of them."""
    given: str | None
    written: str | None

    def as_note(self, id: str) -> "Note":
        return Note(id, self.state, self.given, self.written)


class Note(NamedTuple):
    """What has been done about a row's label columns."""

    id: str
    state: int
    given: str | None
    written: str | None


_CELL = func.coalesce(followed.c.labels, followed.c.label)


def known(database: Database, follow_id: int, ids: Collection[str]) -> dict[str, Known]:
    query = select(
        *followed.c["external_id", "digest", "state", "model_id"], _CELL, *followed.c["given", "written"]
    )
    with database.read() as connection:
        found, *fields = bulk.columns(connection, query.where(_with_ids(connection, follow_id, ids)))
    return dict(zip(found, map(Known, *fields), strict=True))


def judged(
    connection: Connection, follow_id: int, ids: Collection[str]
) -> list[tuple[str, str | None, str | None, int, datetime]]:
    """Each row's id, text, answer, version and time, which is what feedback keeps of it."""
    query = select(*followed.c["external_id", "text"], _CELL, *followed.c["version", "labelled_at"])
    return [tuple(row) for row in connection.execute(query.where(_with_ids(connection, follow_id, ids)))]


def served_before(database: Database, follow_id: int, ids: Collection[str]) -> list[tuple[str, str]]:
    """The id and the answer of each earlier prediction, by any model, for these rows."""
    old = served_records.c
    cell = func.coalesce(old.labels, labels.c.label)
    query = (
        select(old.external_id, cell)
        .join_from(followed, served_records, old.external_id == followed.c.external_id)
        .outerjoin(labels, (labels.c.model_id == old.model_id) & (labels.c.position == old.label))
        .where(old.created_at < followed.c.labelled_at, cell.is_not(None))
    )
    with database.read() as connection:
        return [
            (id, cell) for id, cell in connection.execute(query.where(_with_ids(connection, follow_id, ids)))
        ]


def count(database: Database, follow_id: int) -> int:
    with database.read() as connection:
        return connection.execute(select(func.count()).where(followed.c.follow_id == follow_id)).scalar_one()


def summary(database: Database, follow_id: int, model_id: int | None) -> Summary:
    """The count and the summed states of each bucket. With `model_id`, other models' rows are unsettled."""
    query = select(followed.c.bucket, func.count(), func.sum(_state(model_id))).filter_by(follow_id=follow_id)
    with database.read() as connection:
        buckets, counts, sums = bulk.columns(connection, query.group_by(followed.c.bucket))
    return dict(zip(buckets, zip(counts, map(int, sums), strict=True), strict=True))


def states_in(
    database: Database, follow_id: int, model_id: int | None, buckets: Sequence[int]
) -> dict[str, int]:
    query = select(followed.c.external_id, _state(model_id)).filter_by(follow_id=follow_id)
    with database.read() as connection:
        ids, states = bulk.columns(connection, query.where(bulk.among(followed.c.bucket, buckets)))
    return dict(zip(ids, states, strict=True))


def add(connection: Connection, follow_id: int, model: Model, columns: Mapping[str, Sequence[Any]]) -> None:
    """Store rows, given column by column, both as served and as current."""
    positions = {label: position for position, label in enumerate(model.labels)}
    as_served = {**columns, "label": map(positions.get, columns["label"])}
    fields = (as_served.get(name, repeat(None)) for name in served.Row._fields)
    time = served.load(connection, model, zip(*fields, strict=False))
    same = {"follow_id": follow_id, "model_id": model.id, "version": model.version, "labelled_at": time}
    rows = zip(*map(repeat, same.values()), *columns.values(), strict=False)
    bulk.load(connection, followed, [*same, *columns], rows)


def note(connection: Connection, follow_id: int, notes: Collection[Note]) -> None:
    if notes:
        one = update(followed).where(
            followed.c.follow_id == follow_id, followed.c.external_id == bindparam("id")
        )
        connection.execute(one, [each._asdict() for each in notes])


def remove(connection: Connection, follow_id: int, ids: Collection[str]) -> None:
    if ids:
        connection.execute(delete(followed).where(_with_ids(connection, follow_id, ids)))


def analyse(database: Database) -> None:
    """Until PostgreSQL has looked at a table that was empty, it plans as if it still were."""
    if not database.sqlite:
        with database.read() as connection:
            connection.exec_driver_sql(
                f"ANALYZE (SKIP_LOCKED) {followed.name} (follow_id, external_id, bucket)"
            )


def _state(model_id: int | None) -> ColumnElement[int]:
    return (
        case((followed.c.model_id == model_id, followed.c.state), else_=UNSETTLED)
        if model_id
        else followed.c.state
    )


def _with_ids(connection: Connection, follow_id: int, ids: Collection[str]) -> ColumnElement[bool]:
    return (followed.c.follow_id == follow_id) & bulk.among_strings(connection, followed.c.external_id, ids)
