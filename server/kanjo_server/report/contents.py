"""Gather the report of a job, a model or a dataset."""

from contextlib import suppress

from kanjo_contracts import labels
from kanjo_contracts.errors import NotFoundError
from kanjo_contracts.jobs.add_dataset import StoredDataset
from kanjo_contracts.jobs.compare import Comparison
from kanjo_contracts.jobs.cross_validate import CrossValidation
from kanjo_contracts.jobs.evaluate import Evaluation
from kanjo_contracts.jobs.monitor import Monitoring
from kanjo_contracts.jobs.predict import PredictionCounts
from kanjo_contracts.jobs.promote import Promotion
from kanjo_contracts.jobs.retrain import Retraining
from kanjo_contracts.jobs.rollback import AliasMove
from kanjo_contracts.jobs.train import TrainedModel
from kanjo_contracts.jobs.tune import Tuning
from kanjo_contracts.language import _, gettext
from kanjo_contracts.records import Dataset, JobRecord, Model
from kanjo_contracts.results import Result, Summary
from kanjo_schema.store.data import datasets
from kanjo_schema.store.database import Database
from kanjo_schema.store.monitoring import figures
from kanjo_schema.store.output import lineage, reports
from kanjo_schema.store.queue import jobs
from kanjo_schema.store.registry import aliases, models, verdicts
from kanjo_server.report import excerpts, features, scores, standing
from kanjo_server.report.document import Report, Scoring
from kanjo_service import predictions

_EVALUATIONS = 10
_FINDINGS = 20
_PREDICTIONS = 100


def of_job(database: Database, job_id: int, positive: str | None = None, start: int = 0) -> Report:
    """A job that made a model or a dataset has its report. Predictions show from the position `start`."""
    job = jobs.get(database, job_id)
    match outcome := job.outcome:
        case TrainedModel():
            report = of_model(database, models.get(database, outcome.model_id), positive)
        case StoredDataset():
            report = of_dataset(database, datasets.get(database, outcome.dataset_id))
        case _:
            report = _of_inputs(database, job)
            if outcome is not None:
                _add_result(database, report, job, outcome, positive, start)
    report.job = job
    report.retry_of, report.retried_as = lineage.retries(database, job.id)
    if outcome and not report.description:
        report.remarks = outcome.remarks
    return report


def of_model(database: Database, model: Model, positive: str | None = None) -> Report:
    """It shows in full the scores of the job that made the model, or else the latest that apply to it."""
    report = Report(model=model, recipe=model.recipe, of_a_model=True)
    related = _related_jobs(database, model)
    names = lineage.dataset_names(database, [job.dataset_id for job in related])
    for job in related:
        outcome, method = job.outcome, gettext(job.title)
        if isinstance(made := outcome.model if isinstance(outcome, Retraining) else outcome, TrainedModel):
            report.remarks, report.target = made.remarks, made.target
            method = _("Cross-validation without thresholds")
        if isinstance(outcome, Tuning):
            report.search, report.trials = outcome, reports.trials(database, job.id)
            method = _("Rows set aside from the search")
        if outcome and outcome.summary:
            report.scorings.append(Scoring(job, method, outcome.summary, names.get(job.dataset_id)))
    if report.scorings:
        _add_scores(database, report, report.scorings[0].job, report.scorings[0].summary, positive)
    if model.dataset_id:
        with suppress(NotFoundError):
            report.dataset = datasets.get(database, model.dataset_id)
    counts = report.dataset.label_counts if report.dataset else None
    first = report.scores.positive if report.scores else labels.positive(model.labels, positive, counts)
    report.features = features.top(database, model, first)
    report.findings = figures.history(database, model.name, _FINDINGS)
    _add_history(database, report, model.name)
    with database.read() as connection:
        report.standing = standing.of(
            model, models.named(connection, model.name), report.alias_moves, report.verdicts
        )
    return report


def of_dataset(database: Database, dataset: Dataset) -> Report:
    suspects = excerpts.remaining_suspects(database, dataset)
    versions = lineage.dataset_versions(database, dataset.name)
    return Report(dataset=dataset, suspects=suspects, dataset_versions=versions)


def _related_jobs(database: Database, model: Model) -> list[JobRecord]:
    """The job that made the model, the newest cross-validation of its recipe, and its newest evaluations."""
    validation = lineage.cross_validation_like(database, model.dataset_id, model.recipe)
    evaluations = lineage.evaluations(database, model.id, _EVALUATIONS)
    related = []
    for job_id in filter(None, [model.job_id, validation, *evaluations]):
        with suppress(NotFoundError):
            related.append(jobs.get(database, job_id))
    return related


def _of_inputs(database: Database, job: JobRecord) -> Report:
    return Report(
        recipe=lineage.recipe_of(database, job.id),
        dataset=datasets.get(database, job.dataset_id) if job.dataset_id else None,
        model=models.get(database, job.model_id) if job.model_id else None,
    )


def _add_result(
    database: Database, report: Report, job: JobRecord, outcome: Result, positive: str | None, start: int
) -> None:
    match outcome:
        case CrossValidation() | Evaluation():
            section = _add_scores(database, report, job, outcome, positive)
            if not report.model and (model_id := lineage.model_like(database, job.dataset_id, report.recipe)):
                report.model_of_recipe = models.get(database, model_id)
            if model := report.model or report.model_of_recipe:
                report.features = features.top(database, model, section.positive)
        case PredictionCounts():
            found = predictions.page(database, job.id, start, _PREDICTIONS)
            report.prediction_counts = outcome
            report.predictions = excerpts.with_texts(database, job, [vars(each) for each in found])
        case Monitoring():
            report.monitoring = outcome
        case Comparison():
            report.comparison = outcome
        case AliasMove():
            _add_move(database, report, outcome)
        case _:
            report.description = list(outcome.describe(positive))
    if report.comparison:
        report.changes = excerpts.changes(database, job, report.comparison.multi_label)


def _add_move(database: Database, report: Report, outcome: AliasMove) -> None:
    report.move = outcome
    _add_history(database, report, outcome.name)
    if isinstance(outcome, Promotion):
        report.comparison, report.refused = outcome.comparison, not outcome.promoted
    if isinstance(outcome, Retraining):
        _add_retraining(database, report, outcome)


def _add_retraining(database: Database, report: Report, outcome: Retraining) -> None:
    report.description = list(outcome.account())
    report.remarks = outcome.comparison.remarks if outcome.comparison else []
    if outcome.model:
        report.model = models.get(database, outcome.model.model_id)
    else:
        report.move = None


def _add_history(database: Database, report: Report, name: str) -> None:
    report.alias_moves, report.verdicts = aliases.history(database, name), verdicts.history(database, name)
    report.model_versions = lineage.model_versions(database, name)


def _add_scores(
    database: Database, report: Report, job: JobRecord, summary: Summary, positive: str | None
) -> scores.ScoreSection:
    report.scores = section = scores.of(database, job, summary, positive)
    # With two labels, the suspects are the same rows as the mistakes.
    if section.folds and (len(section.classes) > 2 or summary.multi_label):
        report.suspects = excerpts.suspects(database, job, summary.multi_label)
    return section
