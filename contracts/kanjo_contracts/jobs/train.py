"""Train a model, with or without a target."""

from typing import Literal, Self

from pydantic import Field, model_validator

from kanjo_contracts.descriptions import Description, Remark, labels_table, text_counts
from kanjo_contracts.errors import InputError
from kanjo_contracts.jobs.base import (
    DatasetName,
    Folds,
    GroupBy,
    Label,
    ModelName,
    Name,
    NamedLabels,
    RecipeChoice,
    Seed,
    Spec,
    TimeBy,
)
from kanjo_contracts.jobs.cross_validate import CrossValidation, grouping
from kanjo_contracts.label_names import rows_to_calibrate
from kanjo_contracts.language import _
from kanjo_contracts.recipes import Recipe
from kanjo_contracts.results import OfSets, Record, Result, Summary
from kanjo_contracts.rows import Rows
from kanjo_contracts.targets import Aim


class LabelTarget(Record):
    """A label's threshold, and how it did in cross-validation. A label with no threshold is never given."""

    label: str
    """The label, as the model spells it."""
    threshold: float | None
    """The lowest probability at which the model gives the label."""
    answered: int
    """The rows given the label."""
    precision: float | None
    """Of those, the share that have it."""
    recall: float
    """Of the rows that have the label, the share given it."""
    best_precision: float
    """The highest target that this label could have met."""


class Target(Result):
    """A precision or recall target, and how its thresholds did in cross-validation."""

    measure: Literal["precision", "recall"] = "precision"
    """What the target is for. A recall target is for one label."""
    target: float
    """The share that was asked for."""
    precision: float
    """The share of answered rows that are right or, with several labels a text, of the labels given."""
    coverage: float
    """The share of rows that the model gives a label."""
    recall: OfSets = None
    """With several labels a text, the share of the true labels that it finds."""
    out_of_reach: list[str]
    """Labels that the model never gives."""
    labels: Rows[LabelTarget]
    """Each label's threshold."""

    def describe(self, positive: str | None = None) -> Description:
        if self.measure == "recall":
            (sought,) = self.labels
            yield (
                f"For a recall of {100 * self.target:g}%, it gives {sought.label} from a probability of "
                f"{sought.threshold:.3f}. That finds {sought.recall:.1%} of its rows, "
                f"and is right {sought.precision:.1%} of the time (out of fold)."
            )
            return
        outcome = f"answers {self.coverage:.1%} of rows, and is right on {self.precision:.1%} of those"
        if self.recall is not None:
            outcome = f"finds {self.recall:.1%} of the true labels, with a precision of {self.precision:.1%}"
        yield f"For a precision of {100 * self.target:g}%, it {outcome} (out of fold)."
        yield ""
        weakest = sorted(self.labels, key=lambda each: each.recall)
        rows = [(t.label, t.threshold, t.precision, t.recall, t.best_precision) for t in weakest]
        yield from labels_table(
            ("label", "threshold", "precision", "recall", "highest target"), rows, "weakest"
        )
        if never := ", ".join(self.out_of_reach):
            yield Remark("The target is out of reach, so the model never gives: {}.", never)


class Distillation(Result):
    """How well a model learnt from its teacher.

    The figures come from a trial model, which was trained without some of the rows and scored on those.
    """

    teacher: str
    """The teacher, as `name:version`."""
    taught_rows: int
    """The unlabelled rows that the model learnt from, with the labels that the teacher gave them."""
    agreement: float | None
    """The share of the trial's held-out rows on which it answers as the teacher does."""
    measured_rows: int
    """The labelled rows that neither model learnt from. Without any, the next three have no value."""
    accuracy: float | None = None
    """The trial model's accuracy on those rows. For a multi-label model it is micro-F1."""
    teacher_accuracy: float | None = None
    """The teacher's score on the same rows."""
    kept: float | None = None
    """`accuracy` divided by `teacher_accuracy`."""

    def describe(self, positive: str | None = None) -> Description:
        agrees = (
            "" if self.agreement is None else _(" It agrees with it on {:.1%} of new rows.", self.agreement)
        )
        yield Remark("It learnt {:,} more rows as {} labels them.{}", self.taught_rows, self.teacher, agrees)
        if self.kept is None:
            yield Remark(
                _("How much of the teacher's accuracy it keeps is unknown: ")
                + (
                    _("the teacher got no measured row right.")
                    if self.measured_rows
                    else _("no labelled row here is known to be new to it. Compare the two on other rows.")
                )
            )
        else:
            yield Remark(
                "It keeps {:.1%} of the teacher's score: {:.4f} against {:.4f}, on {:,} rows that neither "
                "learnt from.",
                self.kept,
                self.accuracy,
                self.teacher_accuracy,
                self.measured_rows,
            )


class TrainedModel(Result):
    """A new version of a model."""

    model_id: int
    """The version's id, as the SQL views give it."""
    name: str
    """The model's name."""
    version: int
    """The new version's number."""
    labels: list[str]
    """The labels that it can give."""
    row_count: int
    """The labelled rows that it learnt from."""
    feature_count: int
    """The features that it has weights for."""
    counts: dict[str, int]
    """What the model noted of the texts, such as how many it truncated."""
    grouped_rows: int | None = None
    """Rows that were kept together with another in every split: near copies, and those of one id or group."""
    target: Target | None = None
    """With `precision` or `recall`, the thresholds and what they achieve."""
    cross_validation: CrossValidation | None = None
    """The cross-validation from which a target's thresholds were chosen. Its scores do not apply them."""
    unlabelled_rows: int = 0
    """The rows that `few-shot` learnt from without a label."""
    calibrated: bool = True
    """False for a model that learnt from a teacher, or a `few-shot` model with too few labelled rows.

    It is true for all others, even those that have no calibration step, such as `sgd`.
    """
    distillation: Distillation | None = None
    """With `teacher`, how well the model learnt from it."""

    @property
    def reference(self) -> str:
        """`name:version`, which addresses this very model."""
        return f"{self.name}:{self.version}"

    @property
    def summary(self) -> Summary | None:
        return self.cross_validation

    @property
    def headline(self) -> str:
        return self.reference

    def describe(self, positive: str | None = None) -> Description:
        sizes = {"row": self.row_count, "label": len(self.labels), "feature": self.feature_count}
        counts = (f"{n:,} {noun}{'s' * (n > 1)}" for noun, n in sizes.items() if n)
        yield f"Model {self.reference}: {', '.join(counts)}."
        if self.unlabelled_rows:
            yield Remark("It also learnt from {:,} rows without a label.", self.unlabelled_rows)
        if self.distillation:
            yield from self.distillation.describe()
            yield Remark("Its probabilities are not calibrated on true labels, but on the teacher's.")
        elif not self.calibrated:
            yield Remark(
                "Its probabilities are not calibrated, and its accuracy cannot be measured well, until "
                "{:,} rows have a label. Try `kanjo label`.",
                rows_to_calibrate(len(self.labels)),
            )
        yield from text_counts(self.counts)
        yield from grouping(self.grouped_rows)
        if self.target:
            yield from self.target.describe()


class Train(Spec):
    """Train a model on a dataset's labelled rows, and store it as the next version of its name."""

    result = TrainedModel
    title = "Training"
    positional = ("dataset", "name", "recipe", "seed")
    learns = True

    kind: Literal["train"] = "train"
    dataset: DatasetName
    name: Name | None = None
    """The model's name; by default the dataset's."""
    recipe: RecipeChoice = "default"
    labels: NamedLabels = None
    teacher: ModelName | None = Field(None, description="A slow model that labels the unlabelled rows first.")
    like: ModelName | None = Field(None, description="A model whose recipe and target to use.")
    drop_target: bool = False
    """With `like`, take the model's recipe but not its target."""
    seed: Seed = 0
    precision: float | None = Field(None, gt=0, lt=1)
    """A target, such as 0.95. The model abstains as needed for each label to be right this often."""
    recall: float | None = Field(None, gt=0, lt=1)
    """A target, such as 0.9. The model gives the label `positive` readily enough to find this share."""
    positive: Label | None = None
    """The label for `recall`. Of two labels, by default the one spelt like "positive", or else the rarer."""
    folds: Folds = 5
    """How many folds choose the thresholds for a target, from 2 to 100."""
    group_by: GroupBy = None
    time_by: TimeBy = None

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if self.like and self.recipe != "default":
            raise ValueError("give recipe or like, not both")
        if self.drop_target and not self.like:
            raise ValueError("drop_target is for the target of like, so give like too")
        if self.precision and self.recall:
            raise ValueError("give precision or recall, not both, since raising one lowers the other")
        if self.teacher and self.aim:
            raise ValueError("a teacher's labels cannot show that a target is met, so drop one or the other")
        inherits_its_target = self.like and not self.drop_target and not self.aim
        if inherits_its_target:
            return self
        if self.positive and not self.recall:
            raise ValueError("positive is the label of a recall target, so give recall too")
        if not self.aim and (self.group_by or self.time_by):
            field = "group_by" if self.group_by else "time_by"
            raise ValueError(f"{field} shapes the folds of a target, so give precision or recall too")
        return self

    def check_recipe(self, recipe: Recipe) -> None:
        if self.teacher and recipe.uses_encoder:
            raise InputError(
                f"A teacher trains a quick, sparse model, and {recipe.model.kind} is not one. Use default."
            )

    @property
    def aim(self) -> Aim | None:
        if not (self.precision or self.recall):
            return None
        return Aim(**{name: getattr(self, name) for name in Aim.model_fields})
