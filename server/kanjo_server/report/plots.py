"""What each plot shows, apart from how it is drawn."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import floor
from typing import TypeAlias

from kanjo_contracts.jobs.cross_validate import CrossValidation
from kanjo_contracts.language import _
from kanjo_schema.store.output.reports import Rows
from kanjo_server.report.lines import GREY, ORANGE, Axis, Line, Lines, Point

MOST_LABELS = 100
"""More than this many cannot be read side by side."""


@dataclass(frozen=True)
class Heatmap:
    """Rows by actual label and predicted label, where None is `no_label`."""

    title: str
    actual: list[str]
    predicted: list[str | None]
    counts: list[list[int]]
    totals: list[int]
    no_label: str

    @property
    def label_count(self) -> int:
        return sum(label is not None for label in self.predicted)


@dataclass(frozen=True)
class Bars:
    """Named values, in titled panels."""

    title: str
    panels: Mapping[str, Sequence[tuple[str, float]]]


Plot: TypeAlias = Lines | Heatmap | Bars


def against_threshold(curve: Rows, rivals: int | None, subject: str) -> Lines:
    """`rivals` is the number of labels, if a text gets just one."""
    # The likeliest of n labels has at least 1/n, so lower thresholds change nothing.
    least = floor(10 / max(rivals, 2)) / 10 if rivals else 0
    shown = [row for row in curve if row["threshold"] >= least]
    lines = [
        Line(_("precision"), _points(shown, "threshold", "precision")),
        Line(_("recall"), _points(shown, "threshold", "recall"), ORANGE),
        Line(_("rows answered"), _points(shown, "threshold", "coverage"), GREY, dashed=True),
    ]
    return _of_shares(
        _("Precision and recall by threshold"), subject, _("minimum probability"), _("share"), lines
    )


def precision_recall(curve: Rows, subject: str) -> Lines:
    line = Line(_("precision"), list(dict.fromkeys(_points(curve, "recall", "precision"))))
    subject = subject if line.points else subject + ": " + _("never given")
    return _of_shares(_("Precision against recall"), subject, _("recall"), _("precision"), [line])


def reliability(bins: Rows) -> Lines:
    fullest = max((row["row_count"] for row in bins), default=1)
    found = [
        Point(row["mean_probability"], row["accuracy"], round(2 + 5 * (row["row_count"] / fullest) ** 0.5, 1))
        for row in bins
    ]
    start = floor(10 * min((min(point.x, point.y) for point in found), default=0)) / 10
    lines = [Line(_("found"), found), Line(_("ideal"), [Point(start, start), Point(1, 1)], GREY, dashed=True)]
    return _of_shares(
        _("Reliability"), _("larger dots hold more rows"), _("probability given"), _("share right"), lines
    )


def confusion(
    cells: Rows, labels: Sequence[str], weakest: Sequence[str] = (), multi_label: bool = False
) -> Heatmap:
    """Of too many labels it keeps the first of `weakest`, and then those with the most errors."""
    errors: Counter[str | None] = Counter()
    totals: Counter[str] = Counter()
    for cell in cells:
        totals[cell["actual"]] += cell["row_count"]
        if cell["actual"] != cell["predicted"]:
            errors.update(dict.fromkeys((cell["actual"], cell["predicted"]), cell["row_count"]))
    labels = [label for label in labels if totals[label] or errors[label]]
    first = set(weakest[: MOST_LABELS // 2])
    kept = set(
        sorted(labels, key=lambda label: (label not in first, not totals[label], -errors[label]))[
            :MOST_LABELS
        ]
    )
    actual = [label for label in labels if label in kept and totals[label]]
    # Labels without rows come last, which keeps the right answers on the diagonal.
    only_given = [label for label in labels if label in kept and not totals[label]]
    predicted: list[str | None] = [*actual, *only_given, *([None] if errors[None] else [])]
    counts = {(cell["actual"], cell["predicted"]): cell["row_count"] for cell in cells}
    cut = (
        _(": the {some} most confused of {all:,} labels", some=len(kept), all=len(labels))
        if len(kept) < len(labels)
        else ""
    )
    grid = [[counts.get((row, column), 0) for column in predicted] for row in actual]
    title, no_label = (
        (_("Labels found, or what was given instead"), _("nothing"))
        if multi_label
        else (_("Confusion matrix"), _("abstained"))
    )
    return Heatmap(title + cut, actual, predicted, grid, [totals[label] for label in actual], no_label)


def folds(scores: CrossValidation) -> Bars:
    def bars(metric: str) -> list[tuple[str, float]]:
        return [(f"fold {each.fold}", getattr(each, metric) or 0.0) for each in scores.folds]

    return Bars("Each fold", {heading: bars(name) for heading, name in scores.leading_metrics.items()})


def _of_shares(title: str, subject: str, x_label: str, y_label: str, lines: Sequence[Line]) -> Lines:
    points = [point for line in lines for point in line.points if point]
    x, y = Axis.up_to_one(x_label, [p.x for p in points]), Axis.up_to_one(y_label, [p.y for p in points])
    return Lines(title, subject, x, y, lines)


def _points(rows: Rows, x: str, y: str) -> list[Point]:
    return [Point(row[x], row[y]) for row in rows if row[x] is not None and row[y] is not None]
