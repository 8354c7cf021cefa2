"""What the specs of all jobs are made of."""

from typing import Annotated, Any, ClassVar, TypedDict

from pydantic import AfterValidator, Field

from kanjo_contracts import limits
from kanjo_contracts.label_names import LabelNames
from kanjo_contracts.names import check_name
from kanjo_contracts.queues import Queue
from kanjo_contracts.recipes import Recipe
from kanjo_contracts.results import Result
from kanjo_contracts.validation import Strict
from kanjo_contracts.webhooks import WebhookChoice

Name = Annotated[str, AfterValidator(check_name)]
DatasetName = Annotated[str, Field(description="A dataset: `name` for its newest version, or `name:2`.")]
ModelName = Annotated[
    str, Field(description="A model: `name:3`, `name@alias`, or `name` for the version that is in use.")
]
RecipeChoice = Annotated[
    str | dict[str, Any], Field(description="A preset's name, or settings that override one.")
]
NamedLabels = Annotated[
    LabelNames | None, Field(description="The labels' names, or each name with a description.")
]
Seed = Annotated[int, Field(ge=0, lt=2**32, description="The same seed gives the same folds and weights.")]
Folds = Annotated[int, Field(ge=2, le=100)]
GroupBy = Annotated[
    str | None, Field(max_length=200, description="Rows with the same value in this column stay in one fold.")
]
TimeBy = Annotated[
    str | None,
    Field(max_length=200, description="A column of times. Each fold is then later than its training rows."),
]
Thresholds = Annotated[
    bool, Field(description="Apply the models' precision thresholds, and count their abstentions as wrong.")
]
Probability = Annotated[float, Field(ge=0, le=1)]
Text = Annotated[str, Field(max_length=limits.TEXT_CHARACTERS)]
Label = Annotated[str, Field(min_length=1, max_length=limits.LABEL_CHARACTERS)]
Id = Annotated[str, Field(max_length=limits.ID_CHARACTERS, coerce_numbers_to_str=True)]


class JobOptions(TypedDict, total=False):
    """The fields of every spec, as keyword arguments."""

    idempotency_key: str | None
    time_limit: float | None
    webhook: WebhookChoice


class Spec(Strict):
    """The fields of every job. The fields `dataset`, `model` and `recipe` are resolved at submission."""

    result: ClassVar[type[Result]]
    """What the job gives when it succeeds. A worker's output is checked against it before the commit."""
    title: ClassVar[str]
    """What people call a job of this kind."""
    positional: ClassVar[tuple[str, ...]]
    """The fields that a Python call may give without their names, in order."""
    learns: ClassVar[bool] = False
    """Whether the job needs a dataset with two labels or more."""
    scores: ClassVar[bool] = False
    """Whether the job needs a dataset with labels."""

    kind: str
    idempotency_key: str | None = Field(None, min_length=1, max_length=200)
    """Any string. Submitting the same key and spec again returns the first job, and makes no second."""
    time_limit: float | None = Field(None, gt=0, le=30 * 86_400)
    """The job fails if it has not ended this many seconds after its start."""
    webhook: WebhookChoice = None
    """Send the job's end to this webhook alone: `app` for KANJO_WEBHOOK_APP."""

    @property
    def quick(self) -> bool:
        """Whether the job is small enough for the quick queue."""
        return False

    @property
    def dataset_name(self) -> str | None:
        """The stored dataset that the job reads."""
        return getattr(self, "dataset", None)

    def check_recipe(self, recipe: Recipe) -> None:
        """Refuse a recipe that this job has no use for."""

    def check_encoder(self) -> None:
        """Refuse if this job cannot be done with an encoder."""

    def queue(self, *, encoder: bool) -> Queue:
        """Where the job waits, given whether its recipe or any of its models has an encoder."""
        return Queue.of(quick=self.quick, encoder=encoder)


class Applying(Spec):
    """What jobs that apply a model have in common."""

    model: ModelName
    min_probability: Probability | None = None
    """Abstain below this probability, from 0 to 1."""
    all_probabilities: bool = False
    """Store every label's probability, not only the ten likeliest."""
