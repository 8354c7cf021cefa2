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

_HAS_FOLDS = exists().where(fold_metrics.c.job_id == jobs.c.id, fold_metrics.c.fold != NO_FOLD)
_NEWEST_WITH_FOLDS = select(func.max(jobs.c.id)).where(jobs.c.state == State.SUCCEEDED, _HAS_FOLDS)


def newest_with_folds(database: Database, dataset_id: int) -> int | None:
    """The newest job that stored out-of-fold predictions for a dataset version."""
    return database.scalar(_NEWEST_WITH_FOLDS.where(jobs.c.dataset_id == dataset_id))


def remaining_suspects(
    database: Database, dataset: Dataset, count: int, settled: Iterable[int] = ()
) -> list[dict[str, Any]]:
    """The suspect labels from the newest job with folds, on this version or an earlier one.

    Rows that have changed since are left out, and so are the positions in `settled`.
    """
    versions = select(datasets.c.id).where(
        datasets.c.series_id == series_of(dataset), datasets.c.version <= dataset.version
    )

    suspects = table("suspect_labels", *map(column, ("job_id", "external_id", *Suspect.model_fields)))
    rows = table("documents", *map(column, ("dataset_id", "position", "text", "label")))
    same = (rows.c[name] == suspects.c[name] for name in ("position", "text", "label"))
    is_unchanged = exists().where(rows.c.dataset_id == dataset.id, *same)
    query = select(suspects).where(is_unchanged, suspects.c.position.not_in(list(settled))).order_by("rank")
    with database.read() as connection:
        job_id = connection.scalar(_NEWEST_WITH_FOLDS.where(jobs.c.dataset_id.in_(versions)))
        found = connection.execute(query.where(suspects.c.job_id == job_id).limit(count)) if job_id else ()
        return [row._asdict() for row in found]


def first(
    database: Database, view: str, names: Iterable[str], job_id: int, order: str, count: int | None
) -> list[dict[str, Any]]:
    """Some columns of a job's first rows in a public view."""
    check_count(count)
    query: Select[*tuple[Any, ...]] = select(*map(column, names)).select_from(table(view))
    query = query.where(column("job_id") == job_id).order_by(column(order)).limit(count)
    return [row._asdict() for row in database.rows(query)]
