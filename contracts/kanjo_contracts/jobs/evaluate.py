"""Score a stored model."""

from typing import Literal

from kanjo_contracts.descriptions import Description, Remark, listed, unknown_overlap
from kanjo_contracts.jobs.base import Applying, DatasetName
from kanjo_contracts.language import _
from kanjo_contracts.results import Summary


class Evaluation(Summary):
    """A model's scores on a dataset. An abstention counts as wrong."""

    unknown_labels: list[str]
    """Labels of the dataset that the model cannot give."""
    seen_rows: int | None
    """The scored rows whose text the model was trained on, which flatter it.

    It is unknown if the model has no fingerprints.
    """
    predicted_rows: int
    """The scored rows, and those without a label."""

    @property
    def prediction_count(self) -> int:
        return self.predicted_rows

    @property
    def headline(self) -> str:
        if self.seen_rows is None:
            return _("{}, overlap unknown", super().headline)
        seen = _(", trained on {:,} of the rows", self.seen_rows) if self.seen_rows else ""
        return super().headline + seen

    @property
    def _known_but_never_given(self) -> list[str]:
        return sorted({*self.never_given} - {*self.unknown_labels})

    def describe(self, positive: str | None = None) -> Description:
        yield from super().describe(positive)
        if self.seen_rows is None:
            yield unknown_overlap("the model")
        if self.seen_rows:
            yield Remark("The model was trained on {:,} of these rows, which flatters it.", self.seen_rows)
        if self.unknown_labels:
            yield Remark("The model cannot give these labels: {}.", listed(self.unknown_labels))


class Evaluate(Applying):
    """Score a model on a labelled dataset."""

    result = Evaluation
    title = "Evaluation"
    positional = ("model", "dataset")
    scores = True

    kind: Literal["evaluate"] = "evaluate"
    dataset: DatasetName
