"""What a retraining reads about earlier ones and about audits, and how it is linked to its results."""

from collections import defaultdict
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, column, func, select, table, update

from kanjo_contracts.jobs.retrain import Retraining
from kanjo_contracts.names import Reference
from kanjo_contracts.records import Dataset
from kanjo_schema.clock import Moment
from kanjo_schema.tables.jobs import jobs
from kanjo_schema.tables.models import models, verdicts
from kanjo_schema.tables.monitoring import feedback

Drawn = tuple[str, str | None]
"""A row's id and its text."""

_AUDIT_ROWS = table(
    "audit_rows", *map(column, ("audit_id", "name", "id", "text", "label")), column("served_at", Moment)
)


class Audit(NamedTuple):
    rows: list[Drawn]
    answered: float
    """The share of the rows that have feedback."""
    until: datetime
    """When the last of them was served."""


def last(connection: Connection, name: str, dataset: Dataset) -> Retraining | None:
    """The newest retraining of a model that put its feedback in this dataset version or an earlier one."""
    earlier = select(verdicts.c.result).filter_by(name=name, kind="retrain").order_by(verdicts.c.id.desc())
    for result in connection.scalars(earlier).all():
        left_in = Reference.parse(result["dataset"])
        if left_in.name == dataset.name and (left_in.version or 0) <= dataset.version:
            return Retraining.model_validate(result)
    return None


def feedback_extent(connection: Connection, name: str) -> tuple[int, datetime | None]:
    """How much feedback a model has, and when the latest was given."""
    count, until = connection.execute(
        select(func.count(), func.max(feedback.c.given_at)).where(feedback.c.name == name)
    ).one()
    return count, until


def audits(connection: Connection, name: str) -> list[Audit]:
    found = defaultdict(list)
    for row in connection.execute(select(_AUDIT_ROWS).filter_by(name=name)):
        found[row.audit_id].append(row)
    return [
        Audit(
            [(row.id, row.text) for row in rows],
            sum(row.label is not None for row in rows) / len(rows),
            max(row.served_at for row in rows),
        )
        for rows in found.values()
    ]


def link_results(
    connection: Connection, job_id: int, *, model_id: int, dataset_id: int, holdout_id: int | None
) -> None:
    """Point the job and its new model at the dataset version that has the feedback, as for any training.

    The job's old model becomes its rival. Otherwise the views would credit it with the folds' predictions.
    """
    connection.execute(update(models).filter_by(id=model_id).values(dataset_id=dataset_id))
    own = update(jobs).filter_by(id=job_id).values(dataset_id=dataset_id, holdout_id=holdout_id)
    connection.execute(own.values(rival_id=jobs.c.model_id, model_id=None))
