"""Feedback says what was right for served rows. It is recorded at once, and is not a job."""

from typing import Annotated

from pydantic import Field

from kanjo_contracts import limits
from kanjo_contracts.descriptions import Description, Remark, listed
from kanjo_contracts.jobs.base import Id
from kanjo_contracts.label_sets import labels_in
from kanjo_contracts.results import Result
from kanjo_contracts.validation import Strict, parse_storable

NONE_OF_THESE = "[]"
"""The cell of a text that no label fits, for either task."""

JobId = Annotated[int, Field(ge=1, lt=2**63)]
_Label = str | bool | int | float


def labels_given(cell: str, multi_label: bool) -> list[str]:
    return labels_in(cell, multi_label or cell == NONE_OF_THESE)


class GiveFeedback(Strict):
    """The right labels of served rows."""

    labels: Annotated[dict[Id, _Label | list[_Label] | None], Field(max_length=limits.INLINE_TEXTS)]
    """Each row's id, and its label or labels. `none of these` or `[]` says that none fits. Null withdraws."""
    job: JobId | None = None
    """The predict job whose rows are meant. Those without an id then go by their positions."""


class Receipt(Result):
    """What was recorded."""

    name: str
    """The model's name. Feedback holds for all of its versions."""
    recorded: int
    """The rows that were given a label, or none of these."""
    withdrawn: int
    """The rows that now have no feedback."""
    blank: int
    """The rows whose label was blank, and which stay as they were."""
    new_labels: list[str]
    """Those that no version of the model gives."""

    def describe(self, positive: str | None = None) -> Description:
        others = {"Withdrawn": self.withdrawn, "Left blank": self.blank}
        counts = "".join(f" {what}: {count:,}." for what, count in others.items() if count)
        yield f"Labels recorded for {self.name}: {self.recorded:,}.{counts}"
        if self.new_labels:
            yield Remark(
                "The model does not have these labels: {}. Check their spelling.", listed(self.new_labels)
            )


def parse_feedback(data: object) -> GiveFeedback:
    """Validate feedback as it came from a user."""
    return parse_storable(GiveFeedback, data, "feedback")
