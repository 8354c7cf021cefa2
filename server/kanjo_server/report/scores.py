"""How well a job's predictions matched their labels."""

from dataclasses import dataclass

from kanjo_contracts.jobs.cross_validate import CrossValidation
from kanjo_contracts.language import _
from kanjo_contracts.records import JobRecord
from kanjo_contracts.results import ClassMetrics, FoldMetrics, Summary
from kanjo_schema.store.database import Database
from kanjo_schema.store.output import reports
from kanjo_schema.store.output.reports import Rows
from kanjo_server.report import excerpts, plots
from kanjo_server.report.lines import Lines

_CONFUSIONS = 10


@dataclass(frozen=True)
class ScoreSection:
    job: JobRecord
    summary: Summary
    positive: str | None
    curves: dict[str, Lines]
    matrix: plots.Heatmap
    confusions: Rows
    """The commonest, by actual and predicted label."""
    mistakes: Rows
    focus: str | None
    """The label that the reader has chosen. The confusions and the mistakes are then its own."""

    @property
    def folds(self) -> list[FoldMetrics]:
        return self.summary.folds if isinstance(self.summary, CrossValidation) else []

    @property
    def spread(self) -> float | None:
        return self.summary.spread() if isinstance(self.summary, CrossValidation) else None

    @property
    def classes(self) -> list[ClassMetrics]:
        return self.summary.weakest_first(self.positive)


def curve(database: Database, job_id: int, label: str | None) -> Rows:
    return reports.pooled_curve(database, job_id) if label is None else reports.curve(database, job_id, label)


def of(database: Database, job: JobRecord, summary: Summary, wanted: str | None) -> ScoreSection:
    names = [each.label for each in summary.classes]
    positive = summary.positive_label(wanted)
    points, subject = curve(database, job.id, positive), _("all labels") if positive is None else positive
    curves = {
        "threshold": plots.against_threshold(points, None if summary.multi_label else len(names), subject),
        "precision-recall": plots.precision_recall(points, subject),
        "reliability": plots.reliability(reports.reliability(database, job.id)),
    }
    cells = reports.confusion(database, job.id)
    focus = None if wanted is None else positive
    if focus is None:
        wrong = [cell for cell in cells if cell["predicted"] not in (cell["actual"], None)]
    else:
        wrong = [cell for cell in cells if (cell["actual"] == focus) != (cell["predicted"] == focus)]
    mistakes = excerpts.mistakes(database, job, summary.multi_label, focus)
    weakest = [each.label for each in summary.weakest_first(positive)]
    matrix = plots.confusion(cells, names, weakest, summary.multi_label)
    return ScoreSection(job, summary, positive, curves, matrix, wrong[:_CONFUSIONS], mistakes, focus)
