"""Counters that all processes share, and the ended jobs that are still to be added to them."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from sqlalchemy import Connection, delete, exists, select

from kanjo_schema.store import bulk
from kanjo_schema.store.database import Database
from kanjo_schema.tables.counters import counters, ended_jobs
from kanjo_schema.tables.models import models

MOST_MODELS = 200
OTHER_MODELS = "(other)"
"""It stands for each model beyond the first MOST_MODELS to be counted. No model can have this name."""
_NOT_MODELS = ("", OTHER_MODELS)
_JOBS_AT_ONCE = 2_000


class Series(NamedTuple):
    name: str
    model: str = ""
    labels: str = ""
    """The values of its other labels, with spaces between."""


class EndedJob(NamedTuple):
    kind: str
    state: str
    queue: str
    wait_seconds: float | None
    run_seconds: float | None
    predictions: int | None
    abstentions: int | None
    model: str | None


_SOME_ENDED = select(ended_jobs.c.job_id).limit(_JOBS_AT_ONCE)
_NAMES = select(models.c.name).where(models.c.version.is_not(None))
_IS_OF_A_DELETED_MODEL = counters.c.model.not_in(_NOT_MODELS) & ~exists(
    _NAMES.where(models.c.name == counters.c.model)
)


def count_ended(database: Database, tally: Callable[[list[EndedJob]], Mapping[Series, float]]) -> bool:
    """Add some of the ended jobs to the counters, once each. Returns whether more may be waiting."""
    if not database.scalar(select(exists(_SOME_ENDED))):
        return False
    with database.write() as connection:
        ids = connection.scalars(_SOME_ENDED.with_for_update(skip_locked=True)).all()
        taking = delete(ended_jobs).where(bulk.among(ended_jobs.c.job_id, ids))
        rows = connection.execute(taking.returning(*ended_jobs.c[*EndedJob._fields[:-1], "model_id"])).all()
        used = bulk.among(models.c.id, list({row.model_id for row in rows if row.model_id}))
        names = {row.id: row.name for row in connection.execute(select(*models.c["id", "name"]).where(used))}
        _add(connection, tally([EndedJob._make((*row[:-1], names.get(row.model_id))) for row in rows]))
    return len(ids) == _JOBS_AT_ONCE


def add(database: Database, amounts: Mapping[Series, float]) -> None:
    with database.write() as connection:
        _add(connection, amounts)


def _add(connection: Connection, amounts: Mapping[Series, float]) -> None:
    counted = {*_NOT_MODELS, *connection.scalars(select(counters.c.model).distinct())}
    bounded: dict[Series, float] = {}
    for series, amount in amounts.items():
        if len(counted) < MOST_MODELS + len(_NOT_MODELS):
            counted.add(series.model)
        key = series if series.model in counted else series._replace(model=OTHER_MODELS)
        bounded[key] = bounded.get(key, 0) + amount
    if bounded:
        new = bulk.upsert(connection, counters)
        adding = new.on_conflict_do_update(
            index_elements=Series._fields, set_={"value": counters.c.value + new.excluded.value}
        )
        # In one order, so that two writers cannot deadlock.
        connection.execute(adding, [key._asdict() | {"value": bounded[key]} for key in sorted(bounded)])


def forget_deleted_models(database: Database) -> None:
    with database.read() as connection:
        if not connection.scalar(select(exists().select_from(counters).where(_IS_OF_A_DELETED_MODEL))):
            return
    with database.write() as connection:
        connection.execute(delete(counters).where(_IS_OF_A_DELETED_MODEL))


def totals(database: Database) -> dict[Series, float]:
    with database.read() as connection:
        found = connection.execute(select(counters).where(~_IS_OF_A_DELETED_MODEL))
        return {Series(row.name, row.model, row.labels): row.value for row in found}
