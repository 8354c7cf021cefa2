"""Learn from a model's feedback, and promote the new version if it is better."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from kanjo_contracts.descriptions import Description, Remark, listed
from kanjo_contracts.jobs.base import DatasetName, Spec, Thresholds
from kanjo_contracts.jobs.promote import Promotion
from kanjo_contracts.jobs.train import TrainedModel
from kanjo_contracts.language import _
from kanjo_contracts.names import LIVE, Reference
from kanjo_contracts.results import Result, Summary

FEWEST_ROWS_OF_A_NEW_LABEL = 3
"""A label with fewer is more likely a typing mistake, and could not be learnt anyway."""


class FeedbackUse(Result):
    """What became of a model's feedback."""

    row_count: int
    """All the feedback that the model has, old and new."""
    until: datetime | None
    """When the latest of it was given."""
    added: int = 0
    """Rows that the dataset gained."""
    relabelled: int = 0
    """Rows of the dataset that have the feedback's text, and took its label."""
    withdrawn: int = 0
    """Rows whose feedback was withdrawn. Each has its former label again, or none if feedback added it."""
    held_out: int = 0
    """Feedback that is kept out of the dataset, because the versions are compared on it or on a near copy."""
    unfinished_audit_rows: int = 0
    """Of `held_out`, the answers that will be compared on only once the rest of their audit is answered."""
    without_text: int = 0
    """Feedback on rows whose text is blank or was not stored."""
    without_label: int = 0
    """Feedback that gives no label which the dataset could take, such as none of these."""
    new_labels: list[str] = Field(default_factory=list)
    """Labels that the dataset gained."""
    waiting_labels: list[str] = Field(default_factory=list)
    """New labels that have too few rows to be added yet."""

    def describe(self, positive: str | None = None) -> Description:
        counts = {
            "added": self.added,
            "relabelled": self.relabelled,
            "withdrawn": self.withdrawn,
            "held out to judge": self.held_out,
            "without a text": self.without_text,
            "without a label to learn": self.without_label,
        }
        if used := ", ".join(f"{count:,} {what}" for what, count in counts.items() if count):
            yield f"Feedback: {used}."
        if self.new_labels:
            yield Remark("New labels: {}.", listed(self.new_labels))
        if self.waiting_labels:
            yield Remark(
                "These new labels are left out until they have {} rows: {}.",
                FEWEST_ROWS_OF_A_NEW_LABEL,
                listed(self.waiting_labels),
            )
        if self.unfinished_audit_rows:
            yield Remark(
                "Answers that cannot judge until the rest of their audit is answered: {:,}.",
                self.unfinished_audit_rows,
            )


class Retraining(Promotion):
    """What a retraining did, and why."""

    reason: str
    """Why the new version was promoted or not, or why there is none."""
    model: TrainedModel | None
    """The new version, which is stored whether or not it is promoted. None if there was nothing to learn."""
    against: str
    """The version whose recipe it used, and with which it was compared."""
    dataset: str
    """The dataset's version that holds the feedback."""
    if_better: str | None
    """The dataset that the spec named to compare on, as `name:version`."""
    feedback: FeedbackUse
    """What became of the feedback."""
    unlearnt_version: str | None = None
    """A version of the dataset that was stored during the job. Its changes are kept, but were not learnt."""

    @property
    def summary(self) -> Summary | None:
        # After another writer's version, the added rows no longer have the positions that the folds stored.
        return self.model.summary if self.model and not self.unlearnt_version else None

    @property
    def headline(self) -> str:
        if self.model is None:
            return _("nothing new")
        found = self.comparison.headline if self.comparison else _("no evidence")
        decided = _("promoted") if self.promoted else _("not promoted")
        return f"{self.model.reference} {decided}: {found}"

    def account(self) -> Description:
        """What it learnt from, what it made and what it decided."""
        yield from self.feedback.describe()
        if self.model is None:
            yield _("Nothing was trained. {}", self.reason)
            return
        yield _("Dataset {}.", self.dataset)
        if self.unlearnt_version:
            yield Remark(
                "{} was stored meanwhile. The next retraining learns from it.", self.unlearnt_version
            )
        yield from self.model.describe()
        yield self.reason

    def describe(self, positive: str | None = None) -> Description:
        yield from self.account()
        if self.model:
            yield ""
            yield from super().describe()


class Retrain(Spec):
    """Add a model's feedback to its dataset, train like the live version, and promote if better."""

    result = Retraining
    title = "Retraining"
    positional = ("model",)
    learns = True

    kind: Literal["retrain"] = "retrain"
    model: str
    """`name` for its live version, or `name@alias` to train like that version and move that alias."""
    dataset: DatasetName | None = Field(
        None, description="The dataset to add the feedback to; by default the newest version of the model's."
    )
    if_better: DatasetName | None = Field(
        None, description="A dataset to compare on; by default half of the audited rows."
    )
    promote: bool = True
    """Move the alias if the new version is better."""
    thresholds: Thresholds = False

    @property
    def alias(self) -> str:
        return Reference.parse(self.model).alias or LIVE
