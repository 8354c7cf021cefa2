"""Pick the rows that are most worth a person's time."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import Field

from kanjo_contracts import limits
from kanjo_contracts.descriptions import MOST_ROWS, Description, Table, rows_in_words
from kanjo_contracts.errors import InputError
from kanjo_contracts.jobs.base import DatasetName, NamedLabels, RecipeChoice, Seed, Spec
from kanjo_contracts.label_sets import in_words
from kanjo_contracts.language import _
from kanjo_contracts.recipes import Recipe
from kanjo_contracts.results import Cell, Result, Row
from kanjo_contracts.rows import Rows
from kanjo_contracts.strings import clipped

AUTO = "auto"
FEWEST_MEASURED = 10
"""With fewer labelled random rows, the accuracy's interval is too wide to be of use."""

Reason = Literal["random", "varied", "uncertain"]


class RowToLabel(Row):
    """A row that is worth labelling."""

    suggested: Cell | None
    """The label that a model of the labelled rows gives it. There is none until some label is known."""
    likeliest: list[str]
    """Up to nine labels, the likeliest first."""
    reason: Reason
    """Why the row was picked. Only `random` rows measure accuracy."""


class Interval(Result):
    """A share, or a difference of shares, and how far it may be off."""

    estimate: float
    """The likeliest value."""
    low: float
    """The interval's low end."""
    high: float
    """Its high end."""


class Progress(Result):
    """The accuracy so far. A model learns from the picked rows, and is scored on the randomly drawn ones."""

    row_count: int
    """The random rows that have a label."""
    accuracy: Interval
    """The share given their own label, or exactly their own labels, with a 95% interval."""
    gain: Interval | None
    """How much accuracy the later half of the picked rows added, with a 90% interval."""
    more_labels_help: bool | None
    """Whether more labels would raise the accuracy. It has no value while the rows cannot tell."""

    def describe(self, positive: str | None = None) -> Description:
        accuracy, gain = self.accuracy, self.gain
        ends = accuracy.estimate, accuracy.low, accuracy.high
        yield _("Accuracy so far is {:.0%} ({:.0%} to {:.0%}), on {:,} random rows.", *ends, self.row_count)
        if gain:
            verdict = {
                True: _("More labels still help"),
                False: _("More labels hardly help now"),
                None: _("It is not clear yet whether more labels help"),
            }[self.more_labels_help]
            points = (100 * share for share in (gain.estimate, gain.low, gain.high))
            yield _("{}: the later half added {:.1f} points ({:.1f} to {:.1f}).", verdict, *points)


class RowsToLabel(Result):
    """One round of labelling. In Python it is also the list of its rows."""

    dataset: str
    """The version that the rows are from."""
    recipe: str
    """The kind of model that picked them."""
    labels: list[str]
    """The labels that were named, and those that rows have."""
    multi_label: bool
    """Whether a row may have several."""
    labelled_rows: int
    """The rows that have a label already."""
    rows: Rows[RowToLabel]
    """The picked rows, in random order. They are fewer than were asked for only if no others are left."""
    progress: Progress | None
    """The accuracy so far. It has no value until ten of the random rows have a label."""

    def __iter__(self) -> Iterator[RowToLabel]:  # type: ignore[override]
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, index: Any) -> Any:
        return self.rows[index]

    def to_pandas(self) -> Any:
        return Rows(self.rows, RowToLabel.model_fields).to_pandas()

    @property
    def headline(self) -> str:
        so_far = _(", {:.0%} accuracy so far", self.progress.accuracy.estimate) if self.progress else ""
        return rows_in_words(len(self)) + so_far

    def describe_progress(self) -> Description:
        yield _("Labelled rows in {}: {:,}.", self.dataset, self.labelled_rows)
        if self.progress:
            yield from self.progress.describe()
        else:
            yield _("Accuracy is measured once {} of the rows drawn at random have a label.", FEWEST_MEASURED)

    def describe(self, positive: str | None = None) -> Description:
        yield from self.describe_progress()
        if not self.rows:
            yield "No row is left to label, except for near copies of those that have a label."
            return
        yield ""
        shown = [(row.id, in_words(row.suggested), clipped(row.text)) for row in self.rows[:MOST_ROWS]]
        yield Table(("id", "suggested", "text"), shown)
        if len(self) > MOST_ROWS:
            yield f"These are the first {MOST_ROWS} of {len(self):,} rows."


class NextToLabel(Spec):
    """Pick the unlabelled rows that are most worth labelling, and estimate the accuracy so far."""

    result = RowsToLabel
    title = "Rows to label"
    positional = ("dataset", "n", "labels")

    kind: Literal["next_to_label"] = "next_to_label"
    dataset: DatasetName
    n: int = Field(20, ge=1, le=10_000)
    """How many rows to pick."""
    labels: NamedLabels = None
    recipe: RecipeChoice = Field(
        AUTO,
        description="By default as last time, else few-shot for named labels, else default.",
    )
    """The recipe that picks. By default the last round's, or few-shot for named labels, or default."""
    skip: list[Annotated[int, Field(ge=0)]] = Field([], max_length=limits.INLINE_TEXTS)
    """The positions of rows that are not to be offered, nor their near copies."""
    seed: Seed = 0

    def check_recipe(self, recipe: Recipe) -> None:
        if recipe.uses_encoder and not recipe.is_few_shot:
            raise InputError(
                f"Each round trains anew, and {recipe.model.kind} is too slow. Use few-shot or default."
            )
