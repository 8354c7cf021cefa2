"""Read a job's results as a report shows them: pooled over folds, ranked, and beside their texts."""

from typing import Any

from sqlalchemy import Double, Select, column, func, select, table

from kanjo_schema.store.database import Database
from kanjo_schema.store.labels import holds
from kanjo_schema.tables import results
from kanjo_schema.tables.columns import Json

Rows = list[dict[str, Any]]


def confusion(database: Database, job_id: int) -> Rows:
    """actual, predicted and row_count, the fullest cell first."""
    cells = results.confusion.c
    total = func.sum(cells.row_count).label("row_count")
    query = select(cells.actual, cells.predicted, total).where(cells.job_id == job_id)
    query = query.group_by(cells.actual, cells.predicted)
    return rows(database, query.order_by(total.desc(), cells.actual, cells.predicted.nulls_last()))


def curve(database: Database, job_id: int, label: str) -> Rows:
    """threshold, precision, recall and coverage for one label."""
    points = results.threshold_curve.c
    query = select(*points["threshold", "precision", "recall", "coverage"]).order_by(points.threshold)
    return rows(database, query.where(points.job_id == job_id, points.label == label))


def pooled_curve(database: Database, job_id: int) -> Rows:
    """The same for all labels at once: the right answers, as a share of those given and of the true ones."""
    points, classes = results.threshold_curve.c, results.class_metrics.c
    supports = select(classes.label, func.sum(classes.support).label("support"))
    support = supports.where(classes.job_id == job_id).group_by(classes.label).subquery().c
    right, coverage = func.sum(points.recall * support.support), func.max(points.coverage)
    # Where each row gets one label at most, the share of rows answered tells how many labels were given.
    given = func.coalesce(func.sum(points.given), coverage * func.sum(support.support))
    ratios = {"recall": func.sum(support.support), "precision": given}
    shares = ((right / func.nullif(whole, 0, type_=Double)).label(name) for name, whole in ratios.items())
    query = select(points.threshold, coverage.label("coverage"), *shares)
    query = query.where(points.job_id == job_id, points.label == support.label)
    return [
        row | {"precision": row["precision"] and min(1.0, row["precision"])}
        for row in rows(database, query.group_by(points.threshold).order_by(points.threshold))
    ]


def reliability(database: Database, job_id: int) -> Rows:
    bins = results.reliability.c
    query = select(*bins["bin", "row_count", "mean_probability", "accuracy"])
    return rows(database, query.where(bins.job_id == job_id).order_by(bins.bin))


def mistakes(database: Database, job_id: int, count: int, label: str | None, multi_label: bool) -> Rows:
    """The wrong answers that were given with the highest probability: all, or those about one label."""
    given = results.predictions.c
    answer = func.coalesce(given.labels, given.label)
    query = select(*given["position", "external_id", "actual", "probability"], answer.label("label"))
    query = query.where(given.job_id == job_id, given.reason.is_(None), answer != given.actual)
    if label is not None:
        query = query.where(holds(answer, label, multi_label) != holds(given.actual, label, multi_label))
    return rows(database, query.order_by(given.probability.desc(), given.position).limit(count))


def trials(database: Database, job_id: int) -> Rows:
    """A search's trials, the best first."""
    names = ("rank", "trial", "parent", "change", "score", "accuracy", "macro_f1", "log_loss", "seconds")
    view = table("trials", *map(column, names), column("recipe", Json))
    return rows(database, select(view).where(column("job_id") == job_id).order_by(view.c.rank))


def rows(database: Database, query: Select[*tuple[Any, ...]]) -> Rows:
    with database.read() as connection:
        found = connection.execute(query)
        # SQLAlchemy's names are of a subclass of str, which orjson refuses as keys.
        names = list(map(str, found.keys()))
        return [dict(zip(names, row, strict=True)) for row in found]
