"""One score for each model, for a list of them all."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import func, select

from kanjo_contracts.records import Model
from kanjo_contracts.states import State
from kanjo_schema.store.database import Database
from kanjo_schema.tables.jobs import jobs
from kanjo_schema.tables.results import fold_metrics


class Score(NamedTuple):
    value: float
    """Accuracy, or for several labels a text micro-F1."""
    job_id: int
    kind: str


def of_models(database: Database, models: Sequence[Model]) -> dict[int, Score]:
    """Each model's score: from its newest evaluation, else the job that made it, else its recipe's folds."""
    folds = fold_metrics.c
    scores = (
        func.sum(each * folds.row_count) / func.sum(folds.row_count) for each in folds["accuracy", "micro_f1"]
    )
    means = (
        select(folds.job_id, *(score.label(f"score_{n}") for n, score in enumerate(scores)))
        .group_by(folds.job_id)
        .subquery()
    )
    query = select(means, *jobs.c["kind", "model_id", "dataset_id", "recipe"]).join(
        jobs, jobs.c.id == means.c.job_id
    )
    scored = database.rows(query.where(jobs.c.state == State.SUCCEEDED).order_by(jobs.c.id))
    evaluations = {row.model_id: row for row in scored if row.kind == "evaluate"}
    by_job = {row.job_id: row for row in scored}
    validations = {(row.dataset_id, repr(row.recipe)): row for row in scored if row.kind == "cross_validate"}
    return {
        model.id: Score(row.score_1 if model.multi_label else row.score_0, row.job_id, row.kind)
        for model in models
        if (
            row := evaluations.get(model.id)
            or by_job.get(model.job_id)
            or validations.get((model.dataset_id, repr(model.recipe)))
        )
    }
