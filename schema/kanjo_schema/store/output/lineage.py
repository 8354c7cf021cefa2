"""Which jobs, models and datasets bear on one another."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import Table, func, select

from kanjo_contracts.names import Reference
from kanjo_contracts.states import State
from kanjo_schema.store.database import Database
from kanjo_schema.store.drafts import TABLES
from kanjo_schema.tables.datasets import datasets
from kanjo_schema.tables.jobs import jobs
from kanjo_schema.tables.models import models


def recipe_of(database: Database, job_id: int) -> dict[str, Any] | None:
    return database.scalar(select(jobs.c.recipe).where(jobs.c.id == job_id))


def holdout_of(database: Database, job_id: int) -> int | None:
    """The dataset on which a retraining compares."""
    return database.scalar(select(jobs.c.holdout_id).where(jobs.c.id == job_id))


def retries(database: Database, job_id: int) -> tuple[int | None, list[int]]:
    """The job that this one repeats, if that still exists, and those that repeat this one."""
    original = select(jobs.c.retry_of).filter_by(id=job_id).correlate(None).scalar_subquery()
    with database.read() as connection:
        later = connection.scalars(select(jobs.c.id).filter_by(retry_of=job_id).order_by(jobs.c.id)).all()
        return connection.scalar(select(jobs.c.id).where(jobs.c.id == original)), list(later)


def all_versions(database: Database, owner: str, **wanted: str) -> list[Reference]:
    """Every version of each "dataset" or of each "model", the newest first."""
    table = TABLES[owner]
    published = select(table.c.name, table.c.version).where(table.c.version.is_not(None)).filter_by(**wanted)
    return [Reference(*row) for row in database.rows(published.order_by(table.c.id.desc()))]


def all_names(database: Database, owner: str) -> list[str]:
    return sorted({each.name for each in all_versions(database, owner)})


def model_like(database: Database, dataset_id: int | None, recipe: dict[str, Any] | None) -> int | None:
    """The newest model of this recipe that was trained on this dataset version."""
    return _newest(database, models, dataset_id, recipe, models.c.version.is_not(None))


def cross_validation_like(database: Database, dataset_id: int | None, recipe: dict[str, Any]) -> int | None:
    """The newest cross-validation of this recipe on this dataset version."""
    finished = (jobs.c.kind == "cross_validate") & (jobs.c.state == State.SUCCEEDED)
    return _newest(database, jobs, dataset_id, recipe, finished)


def last_round(database: Database, series_id: int | None) -> int | None:
    """The newest job that picks rows to label, in any state, from any version in a series."""
    versions = select(datasets.c.id).filter_by(series_id=series_id)
    newest = select(func.max(jobs.c.id)).where(
        jobs.c.kind == "next_to_label", jobs.c.dataset_id.in_(versions)
    )
    return database.scalar(newest)


def evaluations(database: Database, model_id: int, count: int) -> list[int]:
    """The model's newest evaluation on each dataset version, newest first."""
    newest = func.max(jobs.c.id)
    query = select(newest).filter_by(model_id=model_id, kind="evaluate", state=State.SUCCEEDED)
    query = query.group_by(jobs.c.dataset_id).order_by(newest.desc()).limit(count)
    with database.read() as connection:
        return list(connection.scalars(query))


def dataset_names(database: Database, ids: Collection[int | None]) -> dict[int | None, str]:
    """`name:version` for each of these that still exists."""
    return _names(database, datasets, ids)


def model_names(database: Database, ids: Collection[int | None]) -> dict[int | None, str]:
    return _names(database, models, ids)


def dataset_versions(database: Database, name: str) -> set[str]:
    """`name:version` for each version of a name that still exists."""
    return _versions(database, "dataset", name)


def model_versions(database: Database, name: str) -> set[str]:
    return _versions(database, "model", name)


def _versions(database: Database, owner: str, name: str) -> set[str]:
    return {f"{name}:{each.version}" for each in all_versions(database, owner, name=name)}


def _names(database: Database, table: Table, ids: Collection[int | None]) -> dict[int | None, str]:
    query = select(*table.c["id", "name", "version"]).where(table.c.id.in_({*ids} - {None}))
    return {row.id: f"{row.name}:{row.version}" for row in database.rows(query)}


def _newest(
    database: Database, table: Table, dataset_id: int | None, recipe: dict[str, Any] | None, condition: Any
) -> int | None:
    if dataset_id is None:
        return None
    query = select(table.c.id, table.c.recipe).where(table.c.dataset_id == dataset_id, condition)
    found = database.rows(query.order_by(table.c.id.desc()))
    # PostgreSQL's json has no equality, and SQLite's would depend on the order of the keys.
    return next((int(row.id) for row in found if row.recipe == recipe), None)
