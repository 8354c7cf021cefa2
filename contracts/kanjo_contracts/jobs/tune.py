"""Search for a better recipe."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import Field

from kanjo_contracts.descriptions import Description
from kanjo_contracts.errors import InputError
from kanjo_contracts.jobs.base import DatasetName, GroupBy, Name, RecipeChoice, Seed, Spec, TimeBy
from kanjo_contracts.jobs.train import TrainedModel
from kanjo_contracts.recipes import Recipe
from kanjo_contracts.results import Summary

DEFAULT_TRIALS = 40
MOST_TRIALS = 400
# Labels are uneven when the commonest has this many times the rows of the rarest.
_UNEVEN = 1.5

Objective = Literal["accuracy", "macro_f1", "micro_f1"]


class Tuning(TrainedModel):
    """The winner of a search, trained on all rows. Its scores are from rows that the search never saw."""

    objective: Objective
    """The score that the search raised."""
    score: float
    """The winner's score."""
    starting_score: float
    """The score of the recipe that the search began with, on the same rows."""
    held_out: Summary
    """All of the winner's scores."""
    recipe: dict[str, Any]
    """The winner's recipe, in full."""
    changes: list[str]
    """The settings in which the winner differs from the starting recipe."""
    trial_count: int
    """The recipes that were tried."""
    best_trial: int
    """The winning trial's number. Trial 0, the starting recipe, wins unless another beats it clearly."""

    @property
    def summary(self) -> Summary:
        return self.held_out

    def describe(self, positive: str | None = None) -> Description:
        found = ", then ".join(self.changes) or "none clearly beat the starting recipe"
        yield f"Best of {self.trial_count} trials: {found}."
        yield (
            f"On {self.held_out.row_count:,} rows that the search never saw, its {self.objective} is "
            f"{self.score:.4f}, and the starting recipe's {self.starting_score:.4f}."
        )
        yield from self.held_out.shortcomings()
        yield from super().describe()


class Tune(Spec):
    """Search for the best features and sparse model, and store the winner as a model's next version."""

    result = Tuning
    title = "Tuning"
    positional = ("dataset", "name", "recipe", "seed")
    learns = True

    kind: Literal["tune"] = "tune"
    dataset: DatasetName
    name: Name | None = None
    """The model's name; by default the dataset's."""
    recipe: RecipeChoice = Field(
        "default", description="The preset or settings that the search starts from. Its tokenizer is kept."
    )
    objective: Objective | None = None
    """The score to raise. By default micro_f1 if multi-label, macro_f1 if labels are uneven, or accuracy."""
    trials: int | None = Field(None, ge=1, le=MOST_TRIALS)
    """The most recipes to try: by default 40, or as many as `seconds` allows."""
    seconds: float | None = Field(None, gt=0, le=30 * 86_400)
    """Begin no trial once the search has taken this long."""
    seed: Seed = 0
    group_by: GroupBy = None
    time_by: TimeBy = None

    @property
    def most_trials(self) -> int:
        return self.trials or (MOST_TRIALS if self.seconds else DEFAULT_TRIALS)

    def objective_for(self, label_counts: Mapping[str, int], multi_label: bool = False) -> Objective:
        if multi_label:
            return self.objective or "micro_f1"
        uneven = max(label_counts.values()) >= _UNEVEN * min(label_counts.values())
        return self.objective or ("macro_f1" if uneven else "accuracy")

    def check_recipe(self, recipe: Recipe) -> None:
        if (kind := recipe.model.kind) in ("bert", "few-shot"):
            raise InputError(
                f"Tuning searches features, and {kind} has none. Start from a sparse recipe or hybrid."
            )
