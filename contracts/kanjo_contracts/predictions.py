"""A model's answer for one text."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import Field

from kanjo_contracts.label_sets import in_words
from kanjo_contracts.results import Cell, Record, Result

Reason = Literal["unfamiliar", "low_probability"]

NO_EXPLANATIONS = "Only linear models explain themselves, and this has an encoder. Drop explain."


class Contribution(Result):
    """What one feature adds to a label's score."""

    feature: str
    contribution: float
    """It is positive if the feature speaks for the label, and negative if against."""
    spans: list[tuple[int, int]]
    """Where the feature occurs. Each pair is a start and an end, as in `text[start:end]`."""


class Explanation(Result):
    """The likeliest label's `score` is the bias plus the contributions, which come strongest first."""

    label: str
    """The label that is explained."""
    score: float
    """With two labels, the log-odds. With more, the probabilities are the softmax of the labels' scores.

    Where a text may have several, each label's probability rises with its own score alone.
    """
    bias: float
    """The score of a text that has no known feature."""
    contributions: list[Contribution]
    others: list["Explanation"] = Field(default_factory=list, exclude_if=lambda others: not others)
    """The same for each further label that the text was given."""


class Prediction(Record):
    """A model's answer for one text."""

    id: str | int
    """The caller's id for the text, or else its position."""
    position: int
    """The text's place in the input, from 0."""
    label: str | None
    """None where the model abstains. Of several labels, the likeliest that the text was given, if any."""
    labels: list[str] = Field(default_factory=lambda fields: list(filter(None, [fields.get("label")])))
    """All the labels that the text was given."""
    probability: float
    """The probability of `label` or, where the model abstains, of the likeliest label."""
    probabilities: dict[str, float]
    """By label, the probabilities of the ten likeliest, or of all if that was asked for."""
    familiarity: float | None = None
    """From 0 to 1: the share of held-out training rows that were less typical than this text."""
    reason: Reason | None = None
    """Why the model abstained, if it did."""
    actual: Cell | None = None
    """The row's own label or labels, if the job scored it."""
    explanation: Explanation | None = None
    """The features behind the answer, if `explain` was asked for."""


@dataclass(frozen=True)
class PredictionPage:
    """`next` is the `start` of the next page, or null on the last."""

    predictions: list[Prediction]
    total: int
    next: int | None


def answer_in_words(prediction: Mapping[str, Any]) -> str:
    """Its labels, or why there are none. A stored row of a model that gives one label has no `labels`."""
    label, labels, reason = prediction["label"], prediction["labels"], prediction["reason"]
    if reason is None and labels is not None:
        return str(in_words(labels))
    return str(label or (f"(abstained: {reason})" if reason else "(abstained)"))


class GroupShare(Record):
    """How often one label was given in one group of rows."""

    group: str | None
    """The value of the column, or the period. None for rows without one."""
    label: str | None
    """None for the rows that got no label."""
    count: int
    """The group's rows that were given the label."""
    share: float
    """That count, as a share of the group's rows."""
    row_count: int
    """All of the group's rows."""
