"""Test whether one model is more accurate than another."""

from typing import ClassVar, Literal, Self

from pydantic import Field, computed_field

from kanjo_contracts.descriptions import Description, Remark, Table, listed, unknown_overlap
from kanjo_contracts.jobs.base import DatasetName, ModelName, Spec, Thresholds
from kanjo_contracts.language import _
from kanjo_contracts.results import NEARLY_ALL, Cell, OfSets, Result, Row


class Paired(Result):
    """The scores of two models on the same labelled rows."""

    row_count: int
    """The labelled rows that both models were scored on."""
    accuracy: float
    """The model's accuracy."""
    rival_accuracy: float
    """The accuracy of the model that it is compared against."""
    micro_f1: OfSets = None
    """For multi-label models, the model's micro-F1. The accuracies then count exact matches."""
    rival_micro_f1: OfSets = None
    """The other model's micro-F1."""
    difference: float
    """`accuracy` minus `rival_accuracy`. For multi-label models it is the difference in micro-F1."""
    low: float | None
    """The lower end of a 90% interval for the difference. Taken alone, it is a 95% bound."""
    high: float | None
    """The upper end of that interval."""
    wins: int
    """Rows that only the model got right."""
    losses: int
    """Rows that only the other model got right."""
    p_value: float | None
    """The chance that whichever model leads would lead by so much, if the two were equally good."""
    coverage: float | None = None
    """The share of rows that the model answers. Its abstentions count as wrong."""
    rival_coverage: float | None = None
    """The same for the other model."""
    unknown_label_rows: int = 0
    """Rows whose label neither model can give."""

    @property
    def answerable(self) -> bool:
        """Whether either model could have been right on any row."""
        return self.unknown_label_rows < self.row_count

    @property
    def multi_label(self) -> bool:
        return self.micro_f1 is not None

    @property
    def scores(self) -> tuple[float, float]:
        """The two models' accuracies or, for multi-label models, their micro-F1s."""
        if self.micro_f1 is None or self.rival_micro_f1 is None:
            return self.accuracy, self.rival_accuracy
        return self.micro_f1, self.rival_micro_f1

    @property
    def interval(self) -> str | None:
        return None if self.low is None else f"{self.low:+.4f} to {self.high:+.4f}"

    @property
    def p_text(self) -> str | None:
        if self.p_value is None:
            return None
        # Release 0.1.0 stored no coverage, and tested for a lead of the first model even where it trailed.
        p_value = 1 - self.p_value if self.coverage is None and self.difference < 0 else self.p_value
        return "< 0.001" if p_value < 0.001 else f"{p_value:.3f}"

    def untested(self) -> Self:
        """Without an interval or a p-value, for rows that hold no evidence."""
        return self.model_copy(update=dict.fromkeys(("low", "high", "p_value")))


class Comparison(Paired):
    """Two models' scores on the same rows, and which is the better."""

    model: str
    """The model, as `name:version`."""
    against: str
    """The model that it is compared against."""
    dataset: str
    """The dataset, as `name:version`."""
    changed: int
    """Rows, labelled or not, to which the models give different labels."""
    seen_rows: int | None
    """The labelled rows whose text either model was trained on. Unknown if either has no fingerprints."""
    unseen: Paired | None
    """The same figures without the rows that a model is known to be trained on, if any are left."""
    verdict: Literal["better", "worse", "unclear"]
    """Whether the model is the more accurate, judged on the unseen rows alone."""
    without_fingerprints: list[str] = Field(default_factory=list)
    """Those of the two models that have no record of their training rows."""
    unknown_labels: list[str] = Field(default_factory=list)
    """Labels of the dataset that neither model can give."""

    @computed_field
    @property
    def no_evidence(self) -> str | None:
        """Why the rows hold no evidence, if they hold none. There is then no interval or p-value."""
        if not self.answerable:
            return f"Neither model can give any label of {self.dataset}: {listed(self.unknown_labels)}."
        if not self.unseen:
            return f"{self.model} or {self.against} was trained on every labelled row of {self.dataset}."
        if not self.unseen.answerable:
            return "Neither model can give the label of any row that neither was trained on."
        return None

    @computed_field
    @property
    def remarks(self) -> list[str]:
        """Sentences that qualify the figures."""
        return super().remarks

    @property
    def headline(self) -> str:
        verdicts = {"better": _("better"), "worse": _("worse"), "unclear": _("unclear")}
        found = _(
            "{} against {}", _("no evidence") if self.no_evidence else verdicts[self.verdict], self.against
        )
        return _("{}, overlap unknown", found) if self.without_fingerprints else found

    def describe(self, positive: str | None = None) -> Description:
        if self.no_evidence or not self.unseen:
            yield f"No evidence. {self.no_evidence}"
            return
        judged, left_out = self.unseen, self.row_count - self.unseen.row_count
        row = (judged.row_count, *judged.scores, judged.difference, judged.interval)
        columns = ("unseen rows" if left_out else "rows", self.model, self.against, "difference")
        yield Table((*columns, "90% interval", "p"), [(*row, judged.p_text)])
        yield ""
        if judged.multi_label:
            yield "The scores are micro-F1."
        if left_out:
            yield Remark("The verdict leaves out {:,} rows that a model was trained on.", left_out)
        yield from map(unknown_overlap, self.without_fingerprints)
        yield from self._describe_unanswered(judged)
        if self.verdict == "unclear":
            yield f"{self.dataset} does not show that {self.model} or {self.against} is the better."
        else:
            yield f"{self.model} is {self.verdict} than {self.against} on {self.dataset}."

    def _describe_unanswered(self, judged: Paired) -> Description:
        """The rows that count as wrong because a model abstained, or does not have their label."""
        if judged.unknown_label_rows:
            yield Remark(
                "Neither model can give these labels, so {:,} rows count as wrong for both: {}.",
                judged.unknown_label_rows,
                listed(self.unknown_labels),
            )
        for model, accuracy, coverage in (
            (self.model, judged.accuracy, judged.coverage),
            (self.against, judged.rival_accuracy, judged.rival_coverage),
        ):
            if coverage == 0:
                yield Remark("{} answers none of these rows.", model)
            elif coverage and coverage < NEARLY_ALL and not judged.multi_label:
                yield Remark(
                    "{} is right on {:.1%} of the rows that it answers, and it answers {:.1%}. "
                    "The comparison counts each abstention as wrong.",
                    model,
                    accuracy / coverage,
                    coverage,
                )


class Change(Row):
    """A row to which two models give different labels."""

    cells: ClassVar[tuple[str, ...]] = ("actual", "label", "rival_label")

    actual: Cell | None
    """The row's own label."""
    label: Cell | None
    """The label that the model gave."""
    probability: float
    rival_label: Cell | None
    """The label that the other model gave."""
    rival_probability: float
    seen: bool | None
    """Whether either model was trained on the row. Unknown if either has no fingerprints."""


class Compare(Spec):
    """Score two models on the same rows, and test whether the first is the more accurate."""

    result = Comparison
    title = "Comparison"
    positional = ("model", "against", "dataset")
    scores = True

    kind: Literal["compare"] = "compare"
    model: ModelName
    against: str
    """The model to compare it against, named in the same way."""
    dataset: DatasetName
    thresholds: Thresholds = False
