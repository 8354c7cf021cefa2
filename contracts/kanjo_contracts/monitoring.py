"""What monitoring says of a set of served rows."""

from datetime import datetime
from typing import Literal

from pydantic import Field, computed_field

from kanjo_contracts.language import _
from kanjo_contracts.results import Record, Result

Basis = Literal["audit", "partial audit", "labels", "model"]
ALARM_SIZE = 0.4
"""Texts have drifted once the size of their change is clearly above this."""


class Estimate(Record):
    """An estimated share of the rows. Every field is None where nothing can be said."""

    estimate: float | None = None
    """The likeliest value, from 0 to 1."""
    low: float | None = None
    """The low end of a 95% interval. The model's own expectation has none."""
    high: float | None = None
    """The high end of that interval."""
    basis: Basis | None = None
    """What the estimate rests on.

    It is `audit`, or `partial audit` if some rows are unanswered or were in no audit. It is `labels` if
    nearly all rows have their right labels. It is `model` for the model's own expectation, which nothing has
    checked.
    """

    def in_words(self) -> str:
        if self.estimate is None:
            return _("unknown")
        if self.low is None or self.high is None:
            return _("{:.1%}, unchecked", self.estimate)
        return f"{self.estimate:.1%}" + _(" ({:.1%} to {:.1%})", self.low, self.high) * (self.low < self.high)


class Share(Estimate):
    """The share of the rows that truly have a label."""

    given: float
    """The share of the rows to which the model gave the label."""


class Drift(Result):
    """How far texts have moved from a model's training rows."""

    size: float
    """From 0, where they cannot be told apart, to 1, where they always can: twice the ROC area, less 1."""
    drifted: bool
    """Whether the change is both large and beyond chance."""
    method: Literal["texts", "familiarity"]
    """`texts` is a classifier's two-sample test. `familiarity` stands in where either side lacks texts."""
    new_words: list[str] = Field(default_factory=list)
    """The words that most mark the served texts, if they have drifted."""
    old_words: list[str] = Field(default_factory=list)
    """The words that most mark the training rows."""


class Estimates(Record):
    """What is known of some served rows' right labels."""

    accuracy: Estimate
    """The share of right answers, on rows that the model was not trained on.

    A multi-label answer is right only if it has exactly the right labels. An abstention counts as wrong,
    unless the right answer is no label.
    """
    covered_accuracy: Estimate
    """The accuracy of `covered_rows` alone."""
    shares: dict[str, Share]
    """The true share of each label, the commonest first."""
    covered_rows: int
    """The rows that an audit could have drawn. An audit counts once half of its rows are answered."""
    audited_rows: int
    """The rows that audits drew."""
    audit_answers: int
    """The drawn rows that have been answered."""
    volunteered: int
    """Other rows with feedback, which are no random sample."""


class Figures(Estimates):
    """What monitoring found in one set of served rows."""

    version: int | None = None
    """The version that served the rows. None for all versions together."""
    group: str | None = None
    """The day, week or month, or a column's value. None for all the rows, or for those without a value."""
    row_count: int
    """The rows that were served."""
    seen_rows: int = 0
    """Those whose text their version was trained on. Accuracy and the counts of audits leave them out."""
    answered: float | None
    """The share of rows on which the model did not abstain."""
    unfamiliar: float | None
    """The share on which it abstained because the text was unfamiliar."""
    drift: Drift | None
    """How far the texts are from the training rows. None if there were too few to test."""
    recent_drift: Drift | None = None
    """The drift of the newest rows alone, since a long period would dilute a fresh change."""

    @computed_field
    @property
    def drifted(self) -> bool:
        """Whether the texts, or the newest of them, have drifted."""
        return any(each and each.drifted for each in (self.drift, self.recent_drift))

    def raises_alarm(self, min_accuracy: float | None) -> bool:
        high = self.accuracy.high if self.covered_accuracy.high is None else self.covered_accuracy.high
        return self.drifted or (min_accuracy is not None and high is not None and high < min_accuracy)


class Finding(Record):
    """The main figures of one monitor job, which are kept after the job is deleted."""

    job_id: int
    has_job: bool
    """Whether the job, with its report, is still there."""
    created_at: datetime
    since: datetime | None
    until: datetime | None
    dataset: str | None
    """The stored dataset that was monitored, in place of a period."""
    row_count: int
    accuracy: float | None
    """The estimated accuracy. `low`, `high` and `basis` are as in an Estimate."""
    low: float | None
    high: float | None
    basis: Basis | None
    drift: float | None
    """The size of the drift, from 0 to 1."""
    drifted: bool
    alarm: bool
    """Whether the texts had drifted, or the accuracy was below the job's `min_accuracy`."""
