"""Make a model from a table of weights."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from kanjo_contracts import limits
from kanjo_contracts.errors import InputError
from kanjo_contracts.jobs.base import Label, Name, RecipeChoice, Spec
from kanjo_contracts.jobs.train import TrainedModel
from kanjo_contracts.labels import weight_columns
from kanjo_contracts.strings import label_key


class FromWeights(Spec):
    """Make a linear model, with no bias, from a table of weights."""

    result = TrainedModel
    title = "Model from weights"
    positional = ("name",)

    kind: Literal["from_weights"] = "from_weights"
    name: Name
    """The model's name."""
    recipe: RecipeChoice = Field(
        "stemmed-sgd", description="A preset or settings that make the features which the weights are for."
    )
    labels: list[Label] = Field(min_length=2, max_length=limits.LABELS)
    """The labels, in the order of the weights."""
    weights: dict[str, list[Annotated[float, Field(ge=-1e30, le=1e30)]]] = Field(min_length=1)
    """Each feature's weight for each label. With two labels, one weight, for the second."""

    @model_validator(mode="after")
    def _is_a_table(self) -> Self:
        width = weight_columns(len(self.labels))
        if len({label_key(label) for label in self.labels}) < len(self.labels):
            raise ValueError("two of its labels are the same, if case and width are ignored. Rename one")
        if any(len(row) != width for row in self.weights.values()):
            raise ValueError(f"with {len(self.labels)} labels, each feature needs a list of {width}")
        return self

    def check_encoder(self) -> None:
        raise InputError("An encoder cannot be made from a table of weights. Use a linear recipe.")
