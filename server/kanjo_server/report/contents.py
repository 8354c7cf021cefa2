"""Gather what bears on a job or a model."""

from dataclasses import dataclass, field
from typing import Any

from kanjo import labels
from kanjo.predictions import Predictions
from kanjo_schema.store import datasets, jobs, lineage, models
from kanjo_schema.store.database import Database
from kanjo_schema.store.datasets import Dataset
from kanjo_schema.store.jobs import JobRecord
from kanjo_schema.store.models import Model
from kanjo_schema.store.reports import Rows
from kanjo_server import rendering
from kanjo_server.report import excerpts, features, plots, scores
from kanjo_server.report.plots import Bars, Plot
from kanjo_server.report.scores import Scores

_EVALUATIONS = 10
_PREDICTIONS = 100


@dataclass
class Report:
    job: JobRecord | None = None
    dataset: Dataset | None = None
    model: Model | None = None
    recipe: dict[str, Any] | None = None
    scores: Scores | None = None
    scorings: list[tuple[JobRecord, str | None]] = field(default_factory=list)
    """Of a model: the jobs that score it, each with its dataset's name."""
    features: Bars | None = None
    predictions: Rows = field(default_factory=list)
    of_a_model: bool = False

    @property
    def plots(self) -> dict[str, Plot]:
        found: dict[str, Plot] = {}
        if self.scores:
            found |= self.scores.curves | {"confusion": self.scores.matrix}
        if self.scores and self.scores.folds:
            found["folds"] = plots.folds(self.scores.folds)
        if self.features:
            found["features"] = self.features
        return found

    def html(self) -> str:
        """One file, which loads nothing and runs nothing."""
        return rendering.render("report/file.html", report=self, served=False)


def of_job(database: Database, job_id: int, positive: str | None = None, start: int = 0) -> Report:
    """A job that made a model has that model's report. Predictions are shown from the position `start`."""
    job = jobs.get(database, job_id)
    made = job.result or {}
    if "model_id" in made and job.model_id is None:
        report = of_model(database, models.get(database, made["model_id"]), positive)
        report.job = job
        return report

    report = Report(
        job, recipe=lineage.recipe_of(database, job.id), scores=scores.of(database, job, positive)
    )
    if dataset_id := job.dataset_id or made.get("dataset_id"):
        report.dataset = datasets.get(database, dataset_id)
    if model_id := job.model_id or (
        report.scores and lineage.model_like(database, dataset_id, report.recipe)
    ):
        report.model = models.get(database, model_id)
    if report.scores and report.model:
        report.features = features.top(database, report.model, report.scores.positive)
    if job.kind == "predict" and made:
        found = Predictions(database, job.id, made["row_count"]).page(start, _PREDICTIONS)
        report.predictions = excerpts.beside(database, job, [each.model_dump() for each in found])
    return report


def of_model(database: Database, model: Model, positive: str | None = None) -> Report:
    """It shows in full the latest cross-validation of the model's recipe, or else its latest evaluation."""
    validation = lineage.cross_validation_like(database, model.dataset_id, model.recipe)
    ids = [*filter(None, [validation]), *lineage.evaluations_of(database, model.id, _EVALUATIONS)]
    scorings = [jobs.get(database, job_id) for job_id in ids]
    names = lineage.dataset_names(database, [job.dataset_id for job in scorings] + [model.dataset_id])
    return Report(
        dataset=datasets.get(database, model.dataset_id)
        if model.dataset_id and model.dataset_id in names
        else None,
        model=model,
        of_a_model=True,
        recipe=model.recipe,
        scores=scores.of(database, scorings[0], positive) if scorings else None,
        scorings=[(job, names.get(job.dataset_id)) for job in scorings],
        features=features.top(database, model, labels.positive(model.labels, positive)),
    )
