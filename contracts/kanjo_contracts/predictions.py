"""A model's answer for one text."""

from typing import Literal

from kanjo_contracts.results import Record, Result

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
    """With two labels, the log-odds. With more, the probabilities are the softmax of the labels' scores."""
    bias: float
    contributions: list[Contribution]


class Prediction(Record):
    id: str | int
    """The caller's id for the text, or else its position."""
    position: int
    label: str | None
    """None where the model abstains. Of several labels, the likeliest that the text was given, if any."""
    probability: float
    """Of the label or, where the model abstains, of the likeliest."""
    probabilities: dict[str, float]
    familiarity: float | None = None
    """From 0 to 1: the share of held-out training rows that were less typical than this text."""
    reason: Reason | None = None
    """Why the model abstained, if it did."""
    actual: str | None = None
    explanation: Explanation | None = None


class GroupShare(Record):
    """How often one label was given in one group of rows."""

    group: str | None
    """The value of the column, or the period. None for rows without one."""
    label: str | None
    """None for the rows on which the model abstained."""
    count: int
    """The group's rows that were given the label."""
    share: float
    """That count, as a share of the group's rows."""
    row_count: int
    """All of the group's rows."""
