"""Read the rows of a result that a person will want to look through."""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import Select, column, exists, func, select, table

from kanjo_contracts.records import Dataset
from kanjo_contracts.results import Suspect
from kanjo_contracts.states import State
from kanjo_contracts.validation import check_count
from kanjo_schema.store.data.datasets import series_of
from kanjo_schema.store.database import Database
from kanjo_schema.tables.datasets import datasets
from kanjo_schema.tables.jobs import jobs
from kanjo_schema.tables.results import NO_FOLD, fold_metrics


def newest_with_folds(database: Database, dataset_id: int) -> int | None:
    """The newest job that stored out-of-fold predictions for a dataset version."""
    folded = exists().where(fold_metrics.c.job_id == jobs.c.id, fold_metrics.c.fold != NO_FOLD)
    newest = select(func.max(jobs.c.id)).filter_by(dataset_id=dataset_id, state=State.SUCCEEDED)
    with database.read() as connection:
        found: int | None = connection.scalar(newest.where(folded))
    return found


def remaining_suspects(
    database: Database, dataset: Dataset, count: int, settled: Iterable[int] = ()
) -> list[dict[str, Any]]:
    """The suspects of the newest folds of this version or an earlier one, but for rows changed since.

    The positions that are `settled` are left out too.
    """
    versions = select(datasets.c.id).where(
        datasets.c.series_id == series_of(dataset), datasets.c.version <= dataset.version
    )
    folded = exists().where(fold_metrics.c.job_id == jobs.c.id, fold_metrics.c.fold != NO_FOLD)
    newest = select(func.max(jobs.c.id)).where(
        jobs.c.dataset_id.in_(versions), jobs.c.state == State.SUCCEEDED, folded
    )
    suspects = table("suspect_labels", *map(column, ("job_id", "external_id", *Suspect.model_fields)))
    rows = table("documents", *map(column, ("dataset_id", "position", "text", "label")))
    same = (rows.c[name] == suspects.c[name] for name in ("position", "text", "label"))
    query = (
        select(suspects)
        .where(
            exists().where(rows.c.dataset_id == dataset.id, *same), suspects.c.position.not_in(list(settled))
        )
        .order_by(suspects.c.rank)
    )
    with database.read() as connection:
        job_id = connection.scalar(newest)
        found = connection.execute(query.where(suspects.c.job_id == job_id).limit(count)) if job_id else ()
        return [row._asdict() for row in found]


def first(
    database: Database, view: str, names: Iterable[str], job_id: int, order: str, count: int | None
) -> list[dict[str, Any]]:
    """Some columns of a job's first rows in a public view."""
    check_count(count)
    query: Select[*tuple[Any, ...]] = select(*map(column, names)).select_from(table(view))
    query = query.where(column("job_id") == job_id).order_by(column(order)).limit(count)
    with database.read() as connection:
        return [row._asdict() for row in connection.execute(query)]
