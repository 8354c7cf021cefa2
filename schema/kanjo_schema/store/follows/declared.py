"""Make, change, list and remove follows. After a change, the follow's worker loses it and starts afresh."""

from typing import Any

from sqlalchemy import ColumnElement, Connection, and_, case, delete, insert, select, update

from kanjo_contracts.descriptions import listed
from kanjo_contracts.errors import NotFoundError
from kanjo_contracts.follows import Follow, FollowSpec
from kanjo_contracts.strings import clipped, storable
from kanjo_schema.clock import now
from kanjo_schema.store import leftovers
from kanjo_schema.store.admin import deletion
from kanjo_schema.store.bulk import upsert
from kanjo_schema.store.database import Database
from kanjo_schema.tables.follows import follows, written_columns

_IS_HELD = and_(follows.c.worker.is_not(None), follows.c.lease_until > now())
_STATE = case(
    (follows.c.paused, "paused"),
    (follows.c.failing, "failing"),
    (_IS_HELD, "following"),
    else_="waiting",
)
_FOLLOWS = select(
    *follows.c["id", "name", "spec", "passed_at", "relabelling", "last_error", "last_error_at", "created_at"],
    _STATE.label("state"),
    case((_IS_HELD, follows.c.worker)).label("worker"),
).order_by(follows.c.name)


def every(connection: Connection, *where: ColumnElement[bool]) -> list[Follow]:
    rows = [row._asdict() for row in connection.execute(_FOLLOWS.where(*where))]
    return [Follow(spec=FollowSpec.model_validate(row.pop("spec")), **row) for row in rows]


def named(connection: Connection, name: str) -> Follow:
    if found := every(connection, follows.c.name == storable(name)):
        return found[0]
    names = [follow.name for follow in every(connection)]
    cure = f"Choose one of: {listed(names)}." if names else "Make one with `kanjo follow`."
    raise NotFoundError(f'There is no follow "{storable(clipped(name))}". {cure}')


def put(connection: Connection, name: str, spec: FollowSpec) -> None:
    """A follow keeps its rows through a change, unless their ids come to mean other rows."""
    stored = spec.model_dump(exclude_none=True, exclude={"name"})
    before = next(iter(every(connection, follows.c.name == name)), None)
    if before and before.spec.write_to != spec.write_to:
        _remember_written_column(connection, before)
    if before and all(getattr(before.spec, key) == getattr(spec, key) for key in ("source", "table", "id")):
        change(connection, name, spec=stored, paused=False, passed_at=None)
        return
    if before:
        _remove(connection, before)
    connection.execute(insert(follows).values(name=name, spec=stored, created_at=now()))


def change(connection: Connection, name: str, **values: Any) -> None:
    this = follows.c.id == named(connection, name).id
    # A plain update would not wait for the writes that are under way.
    connection.execute(select(follows.c.id).where(this).with_for_update())
    taken = {"claims": follows.c.claims + 1, "worker": None, "lease_until": None, "failing": False}
    connection.execute(update(follows).where(this).values(**taken, **values))


def remove(database: Database, name: str) -> None:
    with deletion.deleting(database) as connection:
        _remove(connection, named(connection, name))


def first_writer(database: Database, spec: FollowSpec, column: str) -> int | None:
    """The id of the first follow that once wrote to this column, and no longer does."""
    return database.scalar(select(written_columns.c.first_follow_id).filter_by(**_place(spec, column)))


def _place(spec: FollowSpec, column: str) -> dict[str, str]:
    return {"source": spec.source, "table_name": spec.table, "column_name": column}


def _remember_written_column(connection: Connection, follow: Follow) -> None:
    """A later follow that reads this column must not take kanjo's answers in it for people's labels."""
    if column := follow.spec.write_to:
        row = upsert(connection, written_columns).values(
            first_follow_id=follow.id, **_place(follow.spec, column)
        )
        connection.execute(row.on_conflict_do_nothing())


def _remove(connection: Connection, follow: Follow) -> None:
    _remember_written_column(connection, follow)
    connection.execute(delete(follows).where(follows.c.id == follow.id))
    leftovers.mark(connection, "follow", [follow.id])
