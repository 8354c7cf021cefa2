"""What the results of all jobs are made of. Each kind's own result stands beside its spec, in `jobs`."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from math import sqrt
from operator import attrgetter
from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, ConfigDict, Field, computed_field

from kanjo_contracts import drawing, labels
from kanjo_contracts.descriptions import (
    Description,
    Remark,
    Table,
    labels_table,
    listed,
    text_counts,
)
from kanjo_contracts.language import _
from kanjo_contracts.rows import Rows

NEARLY_ALL = 0.99
"""Above this coverage, abstentions lower accuracy by less than a point, and are not remarked on."""
# The one-sided 5% point of the normal distribution.
CLEAR_LEAD = 1.645

OfSets = Annotated[float | None, Field(exclude_if=lambda value: value is None)]
"""A figure that exists only where a text may have several labels, and that is left out elsewhere."""
Cell = str | list[str]
"""A row's label or, where it may have several, all of them."""


class Result(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True, use_attribute_docstrings=True)

    @property
    def headline(self) -> str:
        """A few words for a list of jobs."""
        return ""

    def describe(self, positive: str | None = None) -> Description:
        """The result in words and tables; by default, its fields. Scores put the label `positive` first."""
        yield Table(("field", "value"), list(self.model_dump(mode="json").items()))

    @property
    def remarks(self) -> list[str]:
        return [line for line in self.describe() if isinstance(line, Remark)]

    @property
    def summary(self) -> "Summary | None":
        """The scores in this result, if its job scored any predictions."""
        return None

    @property
    def prediction_count(self) -> int | None:
        """How many predictions the job stored, if it is of a kind that stores any."""
        return self.summary.row_count if self.summary else None

    def to_pandas(self) -> Any:
        """The fields, as a data frame of one row. A table among them, such as `classes`, has its own."""
        return Rows([self.model_dump()]).to_pandas()

    def __repr__(self) -> str:
        """A result that can describe itself prints as a short summary, and not as all its fields."""
        has_own_words = type(self).describe is not Result.describe
        return drawing.summary(self.describe()) if has_own_words else super().__repr__()

    def __str__(self) -> str:
        return repr(self)

    def _repr_html_(self) -> str:
        return drawing.html(self.describe())


class Record(Result, Mapping[str, Any]):
    """One row of a table of results. As a mapping of its fields, it is a row to `pandas.DataFrame` too."""

    def __iter__(self) -> Iterator[str]:  # type: ignore[override]
        left_out = {name for name, test in self._exclusions() if test(getattr(self, name))}
        return (name for name in self._names() if name not in left_out) if left_out else iter(self._names())

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __getitem__(self, field: str) -> Any:
        if field not in self._names():
            raise KeyError(field)
        return getattr(self, field)

    @classmethod
    @cache
    def _names(cls) -> tuple[str, ...]:
        return (*cls.model_fields, *cls.model_computed_fields)

    @classmethod
    @cache
    def _exclusions(cls) -> list[tuple[str, Callable[[Any], bool]]]:
        return [(name, field.exclude_if) for name, field in cls.model_fields.items() if field.exclude_if]


class Metrics(Result):
    """Scores on labelled rows. Those that are for multi-label models have no value for others."""

    row_count: int
    """The labelled rows that were scored."""
    accuracy: float
    """The share of rows given their own label, or exactly their own labels."""
    micro_f1: float | None = None
    """The F1 of all the labels given, against all the true ones."""
    macro_f1: float
    """The mean F1 of the labels that have rows."""
    label_count: int | None = None
    """How many labels `macro_f1` averages."""
    log_loss: float
    """The mean negative logarithm of the right label's probability.

    For a multi-label model, each label counts as a question of yes or no.
    """
    calibration_error: float
    """The mean gap between the top probability and how often that label is right.

    For a multi-label model, it is over every likely label.
    """
    coverage: float
    """The share of rows not abstained on."""
    exact_match: OfSets = None
    """For a multi-label model, the share of rows that were given all their labels and no other."""
    micro_precision: OfSets = None
    """Of all the labels given, the share that are true."""
    micro_recall: OfSets = None
    """Of all the true labels, the share that were given."""
    precision_at_1: OfSets = None
    """The share of rows whose likeliest label is true."""
    precision_at_3: OfSets = None
    """The share of each row's three likeliest labels that are true."""
    precision_at_5: OfSets = None
    """The share of each row's five likeliest labels that are true."""

    @property
    def multi_label(self) -> bool:
        return self.exact_match is not None

    @computed_field
    @property
    def answered_accuracy(self) -> float | None:
        """Of the rows not abstained on, the share given their own label."""
        return self.accuracy / self.coverage if self.coverage and not self.multi_label else None

    @property
    def abstains(self) -> bool:
        """Whether so many rows have no answer that accuracy alone would mislead."""
        return self.coverage < NEARLY_ALL and not self.multi_label


class ClassMetrics(Record):
    """One label's scores. One that is undefined has no value."""

    label: str
    """The label, as the dataset or the model spells it."""
    precision: float | None
    """Of the rows given this label, the share that have it."""
    recall: float | None
    """Of the rows that have this label, the share given it."""
    f1: float | None
    """The harmonic mean of precision and recall."""
    support: int
    """The rows that have this label."""
    average_precision: float | None = None
    """With rows ranked by this label's probability, the mean precision at those that have it."""
    roc_auc: float | None = None
    """The chance that a row with this label gets a higher probability for it than a row without."""


class FoldMetrics(Metrics, Record):
    """The scores on one fold's rows."""

    fold: int
    """The fold's number."""


class Summary(Metrics):
    """Scores over all rows, and for each label."""

    majority_baseline: float
    """The accuracy of always giving the commonest label.

    For a multi-label model, it is the micro-F1 of always giving the commonest few.
    """
    classes: Rows[ClassMetrics]
    """Each label's scores."""
    counts: dict[str, int]
    """What the model noted of the texts, such as how many it truncated."""

    @property
    def summary(self) -> "Summary":
        return self

    @computed_field
    @property
    def never_given(self) -> list[str]:
        """Labels that some rows have, and no row was given."""
        return [each.label for each in self.classes if each.support and each.precision is None]

    @computed_field
    @property
    def beats_baseline(self) -> bool | None:
        """Whether the answers are right more often than the baseline, by more than luck would explain.

        It has no value if no row was answered, or if all rows have one label.
        """
        baseline = self.majority_baseline
        if self._score is None or baseline == 1:
            return None
        standard_error = sqrt(baseline * (1 - baseline) / (self.coverage * self.row_count))
        return self._score - baseline > CLEAR_LEAD * standard_error

    @property
    def _score(self) -> float | None:
        """The score that is compared with the baseline."""
        return self.micro_f1 if self.multi_label and self.coverage else self.answered_accuracy

    @computed_field
    @property
    def remarks(self) -> list[str]:
        """Sentences that qualify the figures."""
        return super().remarks

    @property
    def headline(self) -> str:
        if not self.coverage:
            return _("answers no row")
        notes = [f"micro-F1 {self.micro_f1:.3f}" if self.multi_label else _("{:.1%} accuracy", self.accuracy)]
        if self.abstains:
            notes = [_("{:.1%} right on the {:.1%} answered", self.answered_accuracy, self.coverage)]
        if self.beats_baseline is False:
            notes.append(_("no better than the baseline"))
        if count := len(self.never_given):
            notes.append(_("never gives {}", self.never_given[0] if count == 1 else _("{:,} labels", count)))
        return ", ".join(notes)

    @property
    def macro_f1_scope(self) -> str:
        count = self.label_count or sum(each.f1 is not None for each in self.classes)
        scope = _("over {:,} labels", count) if count > 1 else _("over 1 label")
        if count > sum(each.support > 0 for each in self.classes):
            return _("{} with rows or answers", scope)
        return _("{} with rows", scope) if count < len(self.classes) else scope

    def positive_label(self, wanted: str | None = None) -> str | None:
        """The label to list first: the one that is wanted, or else the positive one of two."""
        support = {each.label: each.support for each in self.classes}
        return (
            None if self.multi_label and wanted is None else labels.positive(list(support), wanted, support)
        )

    def weakest_first(self, positive: str | None) -> list[ClassMetrics]:
        """The positive label, then the other labels that have rows, by rising F1."""
        shown = [each for each in self.classes if each.support or each.label == positive]
        return sorted(shown, key=lambda each: (each.label != positive, each.f1 or 0))

    @property
    def _scope(self) -> str:
        return f"on {self.row_count:,} rows"

    def _describe_sets(self) -> Description:
        yield (
            f"Micro-F1 {self.micro_f1:.4f} {self._scope}; always giving the commonest labels gives "
            f"{self.majority_baseline:.4f}."
        )
        yield (
            f"It finds {self.micro_recall or 0:.1%} of the true labels, and {self.micro_precision or 0:.1%} "
            f"of those that it gives are true. {self.exact_match:.1%} of rows get exactly their labels."
        )
        at_ranks = self.precision_at_1, self.precision_at_3, self.precision_at_5
        yield "Precision at 1, 3 and 5: {:.4f}, {:.4f} and {:.4f}.".format(*at_ranks)

    def _describe_accuracy(self) -> Description:
        accuracy = f"Accuracy {self.accuracy:.4f} {self._scope}"
        baseline = f"always answering the commonest label gives {self.majority_baseline:.4f}"
        if self.abstains and self.coverage:
            yield (
                f"Right on {self.answered_accuracy:.1%} of the rows that it answers, and it answers "
                f"{self.coverage:.1%}; always answering the commonest label is right on "
                f"{self.majority_baseline:.1%}."
            )
            yield f"{accuracy}, with each abstention counted as wrong."
        else:
            yield f"{accuracy}; {baseline}."

    def describe(self, positive: str | None = None) -> Description:
        yield from self._describe_sets() if self.multi_label else self._describe_accuracy()
        yield (
            f"Macro-F1 {self.macro_f1:.4f} {self.macro_f1_scope}, log loss {self.log_loss:.4f}, "
            f"calibration error {self.calibration_error:.4f}, answered {self.coverage:.1%}."
        )
        yield from self.shortcomings()
        yield from text_counts(self.counts)
        yield ""
        yield from self._describe_classes(self.positive_label(positive))

    def shortcomings(self) -> Iterator[Remark]:
        """Warnings of what accuracy hides: no lead over the baseline, and labels that are never given."""
        if self._score is None:
            yield Remark("The model answers none of these rows.")
            return
        if self.beats_baseline is False:
            luck = _(", beyond what luck explains") if self._score > self.majority_baseline else ""
            commonest = max(self.classes, key=lambda each: each.support).label
            measure, answer = _("accuracy"), _('answering "{}"', commonest)
            if self.multi_label:
                measure, answer = "micro-F1", _("giving the commonest labels")
            yield Remark(
                "In {}, the model does no better than the baseline of always {}{}.", measure, answer, luck
            )
        if never_given := self._known_but_never_given:
            yield Remark(
                "The model never gives these labels, although rows have them: {}.", listed(never_given)
            )

    @property
    def _known_but_never_given(self) -> list[str]:
        """Labels that the model could give, and never does."""
        return self.never_given

    def _describe_classes(self, positive: str | None) -> Description:
        classes = self.weakest_first(positive)
        marked = {} if positive == "positive" else {positive: f"{positive} (positive)"}
        figures = attrgetter("precision", "recall", "f1", "average_precision", "roc_auc", "support")
        rows = [(marked.get(each.label, each.label), *figures(each)) for each in classes]
        columns = ("label", "precision", "recall", "F1", "average precision", "ROC area", "rows")
        yield from labels_table(columns, rows, "weakest")
        if rowless := len(self.classes) - len(classes):
            yield f"Labels without rows are left out: {rowless:,}."


class Row(Record):
    id: str
    """The caller's id for the row, or else its position."""
    position: int
    """Its place in the dataset, from 0."""
    text: str
    """The row's text."""


class Suspect(Row):
    """A row whose label was doubted by a model that had not seen it."""

    cells: ClassVar[tuple[str, ...]] = ("label", "suggested")

    rank: int
    """Its place in the list. The most doubtful row comes first."""
    label: Cell
    """The row's own label."""
    label_probability: float
    """The probability that the model gave to the row's own label.

    Of several labels, it is that of the one whose presence or absence the model doubts most.
    """
    suggested: Cell
    """The label that the model gave instead."""
    suggested_probability: float
