"""What was right for served rows. It belongs to a model's name, and keeps its own copy of each text.

A label is a cell, as `kanjo_contracts.label_sets` describes. For either task, `NONE_OF_THESE` says that no
label fits.
"""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from typing import Any, NamedTuple

import orjson
from sqlalchemy import (
    JSON,
    Boolean,
    Connection,
    bindparam,
    cast,
    column,
    delete,
    func,
    literal,
    select,
    table,
    text,
)

from kanjo_contracts.feedback import labels_given
from kanjo_contracts.records import Model
from kanjo_schema.clock import Moment, now
from kanjo_schema.store.bulk import chunks, upsert
from kanjo_schema.store.monitoring import served_rows
from kanjo_schema.store.monitoring.served_rows import Place, ServedRow
from kanjo_schema.tables.monitoring import feedback


class Feedback(NamedTuple):
    id: str
    """The caller's, or else kanjo's own. An id that was judged with several texts has a row for each."""
    text: str | None
    """None if it was served under KANJO_LIVE_STORE_TEXT=false."""
    label: str
    multi_label: bool
    """Whether the label is a cell of several."""
    given_at: datetime

    @property
    def labels(self) -> list[str]:
        """Empty for none of these."""
        return labels_given(self.label, self.multi_label)


_PUBLIC = table(
    "feedback",
    *map(column, ("name", "id", "text", "label")),
    column("multi_label", Boolean),
    column("given_at", Moment),
)


def of_model(connection: Connection, name: str) -> list[Feedback]:
    """The latest feedback on each text that any version of the name has served, the oldest first."""
    query = select(*_PUBLIC.c[Feedback._fields]).where(_PUBLIC.c.name == name)
    return [Feedback(*row) for row in connection.execute(query.order_by(*_PUBLIC.c["given_at", "id"]))]


def labels_used(connection: Connection, name: str) -> set[str]:
    cells = select(*feedback.c["label", "multi_label"]).filter_by(name=name).distinct()
    return {label for row in connection.execute(cells) for label in labels_given(*row)}


def on_rows_since(
    connection: Connection, name: str, start: datetime | None
) -> Iterator[tuple[Place, str, bool]]:
    """Each judged row that was served from then on, with its cell and whether that is of several labels.

    The other servings of the same id and text come too.
    """
    judged = select(*feedback.c["id", *Place._fields, "label", "multi_label"]).filter_by(name=name)
    # A second spares the comparison of times that SQLite spells to different precisions.
    recent = judged.where(feedback.c.served_at > start - timedelta(seconds=1)) if start else judged
    tasks = {}
    for id, *where, cell, multi_label in connection.execute(recent).all():
        tasks[id] = multi_label
        yield Place(*where), cell, multi_label
    versions = served_rows.versions_of(connection, name)
    repeated = served_rows.repeated(connection, versions, tasks)
    for row in served_rows.with_ids(connection, versions, repeated, "external_id", "actual"):
        if row.actual is not None:
            yield Place(*row[:3]), row.actual, tasks[row.external_id] and row.actual.startswith("[")


def withdraw(connection: Connection, model: Model, rows: Iterable[ServedRow]) -> set[str]:
    """Returns the ids of the rows that had any feedback."""
    by_key = {(row.id, row.digest): row for row in rows}
    keys = select(*feedback.c["id", "digest"]).filter_by(name=model.name)
    judged = [
        by_key[id, digest]
        for some in chunks([id for id, _ in by_key])
        for id, digest in connection.execute(keys.where(feedback.c.id.in_(some)))
        if (id, digest) in by_key
    ]
    write(connection, model, ((row, None) for row in judged))
    return {row.id for row in judged}


def write(connection: Connection, model: Model, verdicts: Iterable[tuple[ServedRow, str | None]]) -> None:
    """Store each row's right label, as a cell for the model's task. None withdraws the row's feedback."""
    last = {(row.id, row.digest): (row, cell) for row, cell in verdicts}
    shared = {"name": model.name, "multi_label": model.multi_label}
    given, withdrawn = [], []
    # Writers that lock their rows in the same order cannot deadlock.
    for (id, digest), (row, cell) in sorted(last.items()):
        if cell is None:
            withdrawn.append({"id": id, "digest": digest})
        else:
            given.append({**row._asdict(), **shared, "digest": digest, "label": cell})
    for some in chunks(given):
        _replace(connection, some)
    if withdrawn:
        one = delete(feedback).filter_by(name=model.name, id=bindparam("id"), digest=bindparam("digest"))
        connection.execute(one, withdrawn)


def _replace(connection: Connection, rows: list[dict[str, Any]]) -> None:
    new, names = upsert(connection, feedback), list(rows[0])
    changing = {each.name: new.excluded[each.name] for each in feedback.c if not each.primary_key}
    new = new.on_conflict_do_update(index_elements=feedback.primary_key, set_=changing)
    if connection.dialect.name == "sqlite":
        connection.execute(new.values(given_at=now()), rows)
        return
    # One statement for all the rows is several times faster than one for each, and COPY cannot replace.
    as_json = orjson.dumps(rows, default=lambda digest: f"\\x{digest.hex()}").decode()
    records = func.json_populate_recordset(text(f"NULL::{feedback.name}"), cast(literal(as_json), JSON))
    connection.execute(new.from_select([*names, "given_at"], select(*records.table_valued(*names).c, now())))
