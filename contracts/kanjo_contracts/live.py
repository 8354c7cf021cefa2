"""A live prediction, which is answered at once and is not a job."""

from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from kanjo_contracts import limits
from kanjo_contracts.jobs.base import Probability, Text
from kanjo_contracts.jobs.predict import Document
from kanjo_contracts.predictions import Prediction
from kanjo_contracts.records import Model
from kanjo_contracts.validation import Strict, parse_storable


class Classify(Strict):
    """Texts to label at once."""

    texts: Annotated[list[Text | Document], Field(max_length=limits.INLINE_TEXTS)]
    """Strings, or objects with `id` and `text`."""
    min_probability: Probability | None = None
    """Abstain below this probability, from 0 to 1."""
    all_probabilities: bool = False
    """Give every label's probability, not only the ten likeliest."""
    explain: bool = False
    """Give the features behind each prediction of a linear model."""


@dataclass(frozen=True)
class LiveAnswer:
    """`model` is the version that answered, as in `sentiment:3`."""

    model: str
    model_id: int
    version: int
    multi_label: bool
    predictions: list[Prediction]


class Answer(NamedTuple):
    model: Model
    rows: list[dict[str, Any]]
    """The fields of each text's `Prediction`."""

    @property
    def about(self) -> dict[str, Any]:
        """The fields of a `LiveAnswer`, but for its predictions."""
        model = self.model
        return {
            "model": str(model),
            "model_id": model.id,
            "version": model.version,
            "multi_label": model.multi_label,
        }


def parse_request(data: object) -> Classify:
    """Validate a request as it came from a user."""
    return parse_storable(Classify, data, "request")
