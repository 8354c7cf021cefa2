"""Store live predictions."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import orjson
from sqlalchemy import Connection, select

from kanjo_contracts.errors import NotFoundError
from kanjo_contracts.records import Model
from kanjo_schema.clock import now
from kanjo_schema.store import bulk
from kanjo_schema.store.admin import deletion
from kanjo_schema.store.database import Database, driver
from kanjo_schema.tables.models import models
from kanjo_schema.tables.served import served

_ROWS_IN_ONE_STATEMENT = 256

# One statement is one round trip, with the commit. The lock on the model makes a delete of it either wait for
# these rows and purge them, or come first and refuse them.
_INSERT = """
    INSERT INTO served_records
        (model_id, created_at, probability, familiarity, label, reason, external_id, text, labels)
    SELECT m.id, now(), (r ->> 0)::float8, (r ->> 1)::float8, (r ->> 2)::smallint, r ->> 3, r ->> 4,
           r ->> 5, r ->> 6
    FROM (SELECT id FROM model_records WHERE id = %s AND uid = %s FOR KEY SHARE) m,
         jsonb_array_elements(%s::jsonb) r
"""


class Row(NamedTuple):
    probability: float
    familiarity: float | None
    label: int | None
    """Its position among the model's labels."""
    reason: str | None
    external_id: str | None
    text: str | None
    labels: str | None = None
    """The cell of a multi-label model."""


def add(database: Database, model: Model, rows: Sequence[Row], replacing: Sequence[int] = ()) -> None:
    """Commit all of the rows or none. The jobs that they are `replacing` go in the same transaction."""
    if database.sqlite or replacing or not 0 < len(rows) <= _ROWS_IN_ONE_STATEMENT:
        with database.write() as connection:
            load(connection, model, rows)
            deletion.delete_ended_jobs(connection, replacing)
        return
    values = model.id, model.uid, orjson.dumps(list(map(tuple, rows))).decode()
    with database.read() as connection:
        if not driver(connection).execute(_INSERT, values).rowcount:
            raise _deleted(model)


def load(connection: Connection, model: Model, rows: Iterable[Sequence[object]]) -> object:
    """Add rows with the fields of `Row`. Returns their time, as the driver takes it."""
    present = select(now()).where(models.c.id == model.id, models.c.uid == model.uid)
    (times,) = bulk.columns(connection, present.with_for_update(read=True, key_share=True))
    if not times:
        raise _deleted(model)
    names = "model_id", "created_at", *Row._fields
    bulk.load(connection, served, names, ((model.id, times[0], *row) for row in rows))
    return times[0]


def _deleted(model: Model) -> NotFoundError:
    return NotFoundError(f"The model {model} was deleted just now. Name another.")
