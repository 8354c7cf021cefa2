"""Job specs: one class for each kind of job, behind the client, the CLI, HTTP and the inbox alike."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, Self, TypedDict

from pydantic import AfterValidator, Field, model_validator

from kanjo_schema import limits
from kanjo_schema.errors import InputError
from kanjo_schema.names import check_name
from kanjo_schema.strings import label_key, storable
from kanjo_schema.validation import Strict, parse

QUICK_TEXTS = 256
QUICK_CHARACTERS = 50_000
_DEEPEST = 40

Name = Annotated[str, AfterValidator(check_name)]
DatasetName = Annotated[str, Field(description="`name` (its newest version) or `name:2`.")]
ModelName = Annotated[
    str, Field(description="`name` (its `live` alias, else its newest version), `name:3` or `name@alias`.")
]
RecipeChoice = Annotated[
    str | dict[str, Any], Field(description="A preset's name, or settings that override a preset.")
]
Seed = Annotated[int, Field(ge=0, lt=2**32)]
Folds = Annotated[int, Field(ge=2, le=100)]
Probability = Annotated[float, Field(ge=0, le=1)]
Text = Annotated[str, Field(max_length=limits.TEXT_CHARACTERS)]
Label = Annotated[str, Field(min_length=1, max_length=limits.LABEL_CHARACTERS)]
Id = Annotated[str, Field(max_length=limits.ID_CHARACTERS, coerce_numbers_to_str=True)]


class JobOptions(TypedDict, total=False):
    """The fields of every spec, as keyword arguments."""

    idempotency_key: str | None
    time_limit: float | None


class Spec(Strict):
    """What every job may say. The fields `dataset`, `model` and `recipe` are resolved at submission."""

    learns: ClassVar[bool] = False
    """Whether the job needs a dataset with two labels or more."""
    scores: ClassVar[bool] = False
    """Whether the job needs a dataset with labels."""

    kind: str
    idempotency_key: str | None = Field(None, min_length=1, max_length=200)
    """Submitting the same key and spec again returns the first job."""
    time_limit: float | None = Field(None, gt=0, le=30 * 86_400)
    """Seconds from the job's start, after which it fails."""

    @property
    def quick(self) -> bool:
        """Whether the job is small enough for the quick queue."""
        return False


class Train(Spec):
    """Train a model on a dataset's labelled rows, and store it as the next version of its name."""

    learns = True

    kind: Literal["train"] = "train"
    dataset: DatasetName
    name: Name | None = None
    """The model's name; by default the dataset's."""
    recipe: RecipeChoice = "default"
    seed: Seed = 0


class CrossValidate(Spec):
    """Score a recipe on stratified folds, each predicted by a model that has not seen it."""

    learns = True

    kind: Literal["cross_validate"] = "cross_validate"
    dataset: DatasetName
    folds: Folds = 5
    recipe: RecipeChoice = "default"
    seed: Seed = 0
    group_by: str | None = Field(None, max_length=200)
    """A metadata column whose equal values share a fold."""


class Applying(Spec):
    """What jobs that apply a model have in common."""

    model: ModelName
    min_probability: Probability | None = None
    """Abstain below this probability."""
    all_probabilities: bool = False
    """Store every label's probability, not only the ten likeliest."""


class Evaluate(Applying):
    """Score a model on a labelled dataset."""

    scores = True

    kind: Literal["evaluate"] = "evaluate"
    dataset: DatasetName


class Document(Strict):
    """A text under the caller's own id."""

    id: Id | None = None
    text: Text


class Predict(Applying):
    """Label a list of texts, or a stored dataset."""

    kind: Literal["predict"] = "predict"
    texts: Annotated[list[Text | Document], Field(max_length=limits.INLINE_TEXTS)] | None = None
    dataset: DatasetName | None = None

    @model_validator(mode="after")
    def _has_one_input(self) -> Self:
        if (self.texts is None) == (self.dataset is None):
            raise ValueError("give either texts or a dataset")
        return self

    @property
    def plain_texts(self) -> list[str]:
        return [text if isinstance(text, str) else text.text for text in self.texts or ()]

    @property
    def ids(self) -> list[str | None]:
        return [None if isinstance(text, str) else text.id for text in self.texts or ()]

    @property
    def quick(self) -> bool:
        few = self.texts is not None and len(self.texts) <= QUICK_TEXTS
        return few and sum(map(len, self.plain_texts)) <= QUICK_CHARACTERS


class AddDataset(Spec):
    """Store rows as the next version of a dataset: all of them, or nothing."""

    kind: Literal["add_dataset"] = "add_dataset"
    name: Name
    rows: list[str | dict[str, Any]] = Field(min_length=1, max_length=limits.INLINE_TEXTS)
    """Objects with `text`, and optionally `label`, `id` and other columns; or plain texts."""
    append: bool = False
    """Add the rows to those of the newest version."""


class FromWeights(Spec):
    """Make a linear model, with no bias, from a table of weights."""

    kind: Literal["from_weights"] = "from_weights"
    name: Name
    recipe: RecipeChoice = "stemmed-sgd"
    """It must make the same features as the recipe that the weights came from."""
    labels: list[Label] = Field(min_length=2, max_length=limits.LABELS)
    weights: dict[str, list[Annotated[float, Field(ge=-1e30, le=1e30)]]] = Field(min_length=1)
    """Each feature's weight for each label. With two labels, one weight, which speaks for the second."""

    @model_validator(mode="after")
    def _is_a_table(self) -> Self:
        width = 1 if len(self.labels) == 2 else len(self.labels)
        if len({label_key(label) for label in self.labels}) < len(self.labels):
            raise ValueError("its labels must differ")
        if any(len(row) != width for row in self.weights.values()):
            raise ValueError(f"with {len(self.labels)} labels, each feature needs a list of {width}")
        return self


KINDS: Mapping[str, type[Spec]] = {
    "train": Train,
    "cross_validate": CrossValidate,
    "evaluate": Evaluate,
    "predict": Predict,
    "add_dataset": AddDataset,
    "from_weights": FromWeights,
}


def parse_spec(data: object) -> Spec:
    """Validate a job spec as it came from a user."""
    kind = data.get("kind") if isinstance(data, Mapping) else None
    if not isinstance(kind, str) or kind not in KINDS:
        raise InputError(f'A job spec is an object whose "kind" is one of: {", ".join(KINDS)}.')
    return parse(KINDS[kind], _storable(data), f"{kind} job")


def _storable(value: object, depth: int = 0) -> object:
    if isinstance(value, str):
        return storable(value)
    if depth > _DEEPEST:
        raise InputError(f"The job spec is nested more than {_DEEPEST} levels deep. Flatten it.")
    if isinstance(value, Mapping):
        return {_storable(key): _storable(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_storable(item, depth + 1) for item in value]
    return value
