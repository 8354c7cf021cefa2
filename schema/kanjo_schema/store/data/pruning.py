"""Remove what no version of a series shows any more. The versions that remain read the same throughout."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Delete,
    Integer,
    Update,
    case,
    cast,
    delete,
    exists,
    func,
    select,
    update,
)

from kanjo_schema.store import bulk, drafts, pacing
from kanjo_schema.store.data.datasets import shown_in
from kanjo_schema.store.database import Database
from kanjo_schema.tables.answers import answers
from kanjo_schema.tables.datasets import datasets, documents, edits, hash_blocks, prepared, taught
from kanjo_schema.tables.deletions import deletions

KIND = "series"
"""The kind of a row in `deletions` that asks for a series to be pruned."""

_AT_ONCE = 2_000


class _Step(NamedTuple):
    key: Column[int]
    """The column by which the rows are split into short transactions."""
    which: ColumnElement[bool]
    values: dict[str, Any] | None = None
    """Without any, the rows are deleted."""

    def statement(self) -> Update | Delete:
        table = self.key.table
        return (update(table).values(self.values) if self.values else delete(table)).where(self.which)


def pruning(database: Database, series_id: int) -> Iterator[None]:
    """Prune in short transactions, yielding after each. The rows are sought under no lock."""
    name = database.scalar(select(datasets.c.name).filter_by(series_id=series_id).limit(1))
    if name is None:
        return
    for step in _steps(series_id):
        with database.read() as connection:
            (keys,) = bulk.columns(connection, select(step.key).where(step.which).distinct())
        for chunk in bulk.chunks(keys, _AT_ONCE):
            with database.write() as connection:
                # Publishers take this lock too, so none is adding to the rows that are pruned.
                drafts.lock_name(connection, "dataset", name)
                connection.execute(step.statement().where(bulk.among(step.key, chunk)))
            yield


def catch_up(database: Database, name: str) -> None:
    """Prune a name's series now, in short transactions, so that `finish` has little left to do."""
    its_series = select(datasets.c.series_id).filter_by(name=name)
    waiting = select(deletions.c.target_id).where(
        deletions.c.kind == KIND, deletions.c.target_id.in_(its_series)
    )
    with database.read() as connection:
        series_ids = set(connection.scalars(waiting))
    for series_id in series_ids:
        pacing.run(database, pruning(database, series_id))


def finish(connection: Connection, series_id: int) -> None:
    """Complete any pruning of the series. Call it before adding a version, which reuses freed positions."""
    if connection.scalar(select(deletions.c.id).filter_by(kind=KIND, target_id=series_id).limit(1)):
        for step in _steps(series_id):
            connection.execute(step.statement())


def _steps(series_id: int) -> list[_Step]:
    """Each statement works out for itself what remains, so it is right whenever it runs."""
    remaining = datasets.c.series_id == series_id
    newest, row_count = (
        select(func.max(column)).where(remaining).correlate(None).scalar_subquery()
        for column in datasets.c["version", "row_count"]
    )
    its_edits, its_rows, its_prepared, its_blocks, its_taught = (
        table.c.dataset_id == series_id for table in (edits, documents, prepared, hash_blocks, taught)
    )
    is_shown = exists().where(remaining, shown_in(datasets.c.version))
    had_row_before = exists().where(
        remaining, datasets.c.version < edits.c.since, datasets.c.row_count > edits.c.position
    )
    replaced_in_all = select(edits.c.position).where(its_edits, edits.c.text.is_not(None), ~had_row_before)

    def is_replaced_in_all(position: Column[int]) -> ColumnElement[bool]:
        return replaced_in_all.where(edits.c.position == position).exists()

    has_edit = exists().where(
        its_edits, edits.c.position == prepared.c.position, edits.c.since == prepared.c.since
    )
    is_stale = (
        (prepared.c.position >= row_count)
        | ((prepared.c.since > 0) & ~has_edit)
        | ((prepared.c.since == 0) & is_replaced_in_all(prepared.c.position))
    )
    # The case keeps the cast from the rows of audits, which are not named by a position.
    asked_about = case((answers.c.series_id == series_id, cast(answers.c.row, Integer)))
    return [
        _Step(edits.c.position, its_edits & ~is_shown),
        _Step(edits.c.position, its_edits & (edits.c.until > newest), {"until": None}),
        _Step(hash_blocks.c.block, its_blocks & (hash_blocks.c.since > newest)),
        _Step(documents.c.position, its_rows & (documents.c.position >= row_count)),
        _Step(
            documents.c.position,
            its_rows & is_replaced_in_all(documents.c.position),
            {"text": "", "label": None, "metadata": None, "original": None},
        ),
        _Step(prepared.c.position, its_prepared & is_stale),
        _Step(taught.c.position, its_taught & (taught.c.position >= row_count)),
        _Step(answers.c.id, asked_about >= row_count),
    ]
