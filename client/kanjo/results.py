"""What `Job.result()` returns for each kind of job."""

from collections.abc import Mapping
from statistics import stdev
from typing import Any

from pydantic import BaseModel, ConfigDict


class Result(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True, use_attribute_docstrings=True)


class Metrics(Result):
    """An abstention counts as wrong."""

    row_count: int
    accuracy: float
    macro_f1: float
    log_loss: float
    calibration_error: float
    coverage: float
    """The share of rows not abstained on."""


class ClassMetrics(Result):
    """A metric that is undefined is None."""

    label: str
    precision: float | None
    recall: float | None
    f1: float | None
    support: int


class FoldMetrics(Metrics):
    fold: int


class Summary(Metrics):
    majority_baseline: float
    """The accuracy of always answering with the commonest label."""
    classes: list[ClassMetrics]
    counts: dict[str, int]
    """What the model noted of the texts, such as how many it truncated."""


class Evaluation(Summary):
    unknown_labels: list[str]
    """Labels of the dataset that the model cannot give."""


class CrossValidation(Summary):
    """The metrics are pooled over the rows of all folds."""

    folds: list[FoldMetrics]
    rare_labels: list[str]
    """Labels with fewer rows than there are folds."""

    def spread(self, metric: str = "accuracy") -> float:
        """A metric's standard deviation over the folds."""
        return float(stdev(getattr(fold, metric) for fold in self.folds))


class TrainedModel(Result):
    model_id: int
    name: str
    version: int
    labels: list[str]
    row_count: int
    feature_count: int
    counts: dict[str, int]

    @property
    def reference(self) -> str:
        """`name:version`, which addresses this very model."""
        return f"{self.name}:{self.version}"


class StoredDataset(Result):
    dataset_id: int
    name: str
    version: int
    row_count: int
    label_counts: dict[str, int]
    report: dict[str, Any]


class Prediction(Result):
    id: str | int
    """The caller's id for the text, or else its position."""
    position: int
    label: str | None
    """None where the model abstains."""
    probability: float
    """Of the likeliest label."""
    probabilities: dict[str, float]
    actual: str | None = None


BY_KIND: Mapping[str, type[Result]] = {
    "train": TrainedModel,
    "cross_validate": CrossValidation,
    "evaluate": Evaluation,
    "add_dataset": StoredDataset,
    "from_weights": TrainedModel,
}
