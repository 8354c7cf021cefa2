"""Label texts with a stored model."""

from collections import Counter
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from kanjo_contracts import limits
from kanjo_contracts.descriptions import Description, labels_table, rows_in_words, text_counts
from kanjo_contracts.errors import InputError
from kanjo_contracts.jobs.base import Applying, DatasetName, Id, Text
from kanjo_contracts.predictions import NO_EXPLANATIONS
from kanjo_contracts.results import Result
from kanjo_contracts.validation import Strict

QUICK_TEXTS = 256
QUICK_CHARACTERS = 50_000


class PredictionCounts(Result):
    """What a prediction job did. HTTP and the inbox add the rows themselves, as `predictions`."""

    row_count: int
    """The texts that were given."""
    abstained: int
    """The texts that the model did not answer."""
    label_counts: dict[str, int]
    """How often each label was given."""
    counts: dict[str, int]
    """What the model noted of the texts, such as how many it truncated."""
    multi_label: bool = Field(False, exclude_if=lambda several: not several)
    """Whether a text may have been given several labels."""

    @property
    def prediction_count(self) -> int:
        return self.row_count

    @property
    def headline(self) -> str:
        return rows_in_words(self.row_count)

    def describe(self, positive: str | None = None) -> Description:
        yield f"Texts: {self.row_count:,}. Abstained on: {self.abstained:,}."
        yield from text_counts(self.counts)
        yield from labels_table(("label", "texts"), Counter(self.label_counts).most_common(), "commonest")


class Document(Strict):
    """A text under the caller's own id."""

    id: Id | None = None
    text: Text


class Predict(Applying):
    """Label a list of texts, or a stored dataset."""

    result = PredictionCounts
    title = "Prediction"
    positional = ("model", "texts")

    kind: Literal["predict"] = "predict"
    texts: Annotated[list[Text | Document], Field(max_length=limits.INLINE_TEXTS)] | None = None
    """The texts to label: strings, or objects with `id` and `text`."""
    dataset: DatasetName | None = None
    """A stored dataset to label, in place of texts."""
    explain: bool = False
    """Give the features behind each prediction of a linear model."""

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

    def check_encoder(self) -> None:
        if self.explain:
            raise InputError(NO_EXPLANATIONS)
