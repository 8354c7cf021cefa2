"""Score a recipe by cross-validation."""

from statistics import stdev
from typing import Literal

from kanjo_contracts.descriptions import Description, Remark, Table, listed
from kanjo_contracts.jobs.base import (
    DatasetName,
    Folds,
    GroupBy,
    NamedLabels,
    RecipeChoice,
    Seed,
    Spec,
    TimeBy,
)
from kanjo_contracts.language import _
from kanjo_contracts.results import FoldMetrics, Summary
from kanjo_contracts.rows import Rows


def grouping(rows: int | None) -> Description:
    if rows:
        yield f"Grouped {rows:,} rows that are near copies or share an id or group. No split parts them."


class CrossValidation(Summary):
    """A recipe's scores, over the rows of all folds together."""

    folds: Rows[FoldMetrics]
    """Each fold's scores."""
    rare_labels: list[str]
    """Labels with fewer rows than there are folds."""
    grouped_rows: int | None = None
    """Rows that were kept together with another in every split: near copies, and those of one id or group."""
    picked_rows: int = 0
    """Labelled rows that `next_to_label` picked because they were hard. Such rows lower the scores."""

    def spread(self, metric: str | None = None) -> float:
        """A metric's standard deviation over the folds: by default accuracy's, or for sets micro-F1's."""
        metric = metric or ("micro_f1" if self.multi_label else "accuracy")
        return float(stdev(getattr(fold, metric) for fold in self.folds))

    @property
    def leading_metrics(self) -> dict[str, str]:
        """The headings and names of the metrics to show first for each fold."""
        if self.multi_label:
            return {"micro-F1": "micro_f1", "macro-F1": "macro_f1", "exact": "exact_match"}
        answers = {_("right when it answers"): "answered_accuracy", _("answered"): "coverage"}
        return (answers if self.abstains else {_("accuracy"): "accuracy"}) | {"macro-F1": "macro_f1"}

    @property
    def _scope(self) -> str:
        return f"± {self.spread():.4f} over {len(self.folds)} folds"

    def describe(self, positive: str | None = None) -> Description:
        columns = {"fold": "fold", "rows": "row_count", **self.leading_metrics, "log loss": "log_loss"}
        rows = [[getattr(fold, name) for name in columns.values()] for fold in self.folds]
        yield Table(list(columns), rows)
        yield ""
        yield from super().describe(positive)
        yield from grouping(self.grouped_rows)
        if self.picked_rows:
            yield Remark(
                "{:,} rows were picked for being hard, so the scores are likely too low.", self.picked_rows
            )
        if self.rare_labels:
            yield Remark("These labels have fewer rows than there are folds: {}.", listed(self.rare_labels))


class CrossValidate(Spec):
    """Score a recipe on stratified folds, each predicted by a model that has not seen it."""

    result = CrossValidation
    title = "Cross-validation"
    positional = ("dataset", "folds", "recipe", "seed")
    learns = True
    scores = True

    kind: Literal["cross_validate"] = "cross_validate"
    dataset: DatasetName
    folds: Folds = 5
    """How many folds to cross-validate on, from 2 to 100."""
    recipe: RecipeChoice = "default"
    labels: NamedLabels = None
    seed: Seed = 0
    group_by: GroupBy = None
    time_by: TimeBy = None
