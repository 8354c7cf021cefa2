"""The parts of a report, as its templates take them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, get_args

from kanjo_contracts.descriptions import Table
from kanjo_contracts.jobs import KINDS
from kanjo_contracts.jobs.compare import Comparison
from kanjo_contracts.jobs.cross_validate import CrossValidation
from kanjo_contracts.jobs.evaluate import Evaluation
from kanjo_contracts.jobs.monitor import Monitoring
from kanjo_contracts.jobs.predict import Predict, PredictionCounts
from kanjo_contracts.jobs.rollback import AliasMove
from kanjo_contracts.jobs.train import Target
from kanjo_contracts.jobs.tune import Tuning
from kanjo_contracts.language import _, gettext
from kanjo_contracts.monitoring import Finding
from kanjo_contracts.records import Dataset, JobRecord, Model, Move, Verdict
from kanjo_contracts.results import Summary
from kanjo_files.writing import Format
from kanjo_schema.store.output.reports import Rows
from kanjo_server.rendering import templating
from kanjo_server.report import plots, trends
from kanjo_server.report.plots import Bars, Plot
from kanjo_server.report.scores import ScoreSection
from kanjo_server.report.standing import Standing


@dataclass(frozen=True)
class Scoring:
    """A job that scored a model, or its recipe."""

    job: JobRecord
    method: str
    summary: Summary
    dataset: str | None

    @property
    def seen_rows(self) -> int | None:
        return self.summary.seen_rows if isinstance(self.summary, Evaluation) else 0


@dataclass
class Report:
    """Its templates show whichever parts it has."""

    job: JobRecord | None = None
    dataset: Dataset | None = None
    model: Model | None = None
    recipe: dict[str, Any] | None = None
    remarks: list[str] = field(default_factory=list)
    description: list[str | Table] = field(default_factory=list)
    """The result's own words, for a kind of job that has no template."""

    scores: ScoreSection | None = None
    features: Bars | None = None
    model_of_recipe: Model | None = None
    """It lends its features to a cross-validation, which did not score it."""
    suspects: Rows = field(default_factory=list)
    prediction_counts: PredictionCounts | None = None
    predictions: Rows = field(default_factory=list)
    comparison: Comparison | None = None
    changes: Rows = field(default_factory=list)
    move: AliasMove | None = None
    refused: bool = False
    """Whether a promotion left the alias where it was."""
    alias_moves: list[Move] = field(default_factory=list)
    verdicts: list[Verdict] = field(default_factory=list)
    model_versions: set[str] | None = None
    """Where the report tells a name's history, the versions that still exist. Only those get a link."""
    dataset_versions: set[str] | None = None

    monitoring: Monitoring | None = None
    findings: Sequence[Finding] = ()
    """Those of the model's monitor jobs."""

    retry_of: int | None = None
    retried_as: list[int] = field(default_factory=list)

    of_a_model: bool = False
    standing: Standing | None = None
    target: Target | None = None
    search: Tuning | None = None
    trials: Rows = field(default_factory=list)
    scorings: list[Scoring] = field(default_factory=list)

    @property
    def title(self) -> str:
        job, dataset = self.job, self.dataset
        if job is None:
            return (
                _("Model {name}", name=self.model) if self.of_a_model else _("Dataset {name}", name=dataset)
            )
        names = {"job": gettext(job.title), "model": self.model, "dataset": dataset}
        if self.monitoring and not dataset:
            return _("{job} of {name}", **names, name=self.monitoring.name)
        if job.model_id:
            title = (
                _("{job} by {model}", **names)
                if KINDS[job.kind] is Predict
                else _("{job} of {name}", **names, name=self.model)
            )
            return _("{title} on {dataset}", **names, title=title) if dataset else title
        if self.of_a_model:
            return _("Model {name}", name=self.model)
        subject = self.model or dataset
        return _("{job} of {name}", **names, name=subject) if subject else gettext(job.title)

    @property
    def input_format(self) -> str:
        """The format to save predictions in: that of the texts' own file, if kanjo writes it."""
        sources = self.dataset.report.get("sources") if self.dataset else None
        return next((each["format"] for each in sources or () if each["format"] in get_args(Format)), "xlsx")

    @property
    def plots(self) -> dict[str, Plot]:
        found: dict[str, Plot] = {}
        if self.scores:
            found |= self.scores.curves | {"confusion": self.scores.matrix}
        if self.scores and isinstance(self.scores.summary, CrossValidation):
            found["folds"] = plots.folds(self.scores.summary)
        if self.monitoring:
            found |= trends.of(self.monitoring)
        if self.features:
            found["features"] = self.features
        return found

    def html(self) -> str:
        """One file, which loads nothing and runs nothing."""
        return templating.render("report/file.html", report=self, served=False)
