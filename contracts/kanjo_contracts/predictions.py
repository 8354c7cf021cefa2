"""A model's answer for one text."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import Field

from kanjo_contracts.label_sets import in_words
from kanjo_contracts.results import Cell, Record, Result

Reason = Literal["unfamiliar", "low_probability"]


class Contribution(Result):
    feature: str
    contribution: float
    spans: list[tuple[int, int]]
    """Each occurrence is `text[start:end]`."""


class Explanation(Result):
    """The likeliest label's `score` is the bias plus the contributions, which come strongest first."""

    label: str
    score: float
    """With two labels, the log-odds. With more, the probabilities are the softmax of the labels' scores.

    Where a text may have several, each label's probability rises with its own score alone.
    """
    bias: float
    contributions: list[Contribution]
    others: list["Explanation"] = Field(default_factory=list, exclude_if=lambda others: not others)
    """The same for each further label that the text was given."""


class Prediction(Record):
    id: str | int
    """The caller's id for the text, or else its position."""
    position: int
    label: str | None
    """None where the model abstains. Of several labels, the likeliest that the text was given, if any."""
    labels: list[str] = Field(default_factory=lambda fields: list(filter(None, [fields.get("label")])))
    """All that the text was given."""
    probability: float
    """Of the label or, where the model abstains, of the likeliest."""
    probabilities: dict[str, float]
    familiarity: float | None = None
    """From 0 to 1: the share of held-out training rows that were less typical than this text."""
    reason: Reason | None = None
    """Why the model abstained, if it did."""
    actual: Cell | None = None
    explanation: Explanation | None = None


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
