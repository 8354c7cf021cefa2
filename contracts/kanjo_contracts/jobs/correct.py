"""Change some labels of a dataset."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from kanjo_contracts import limits
from kanjo_contracts.descriptions import Description
from kanjo_contracts.jobs.add_dataset import StoredDataset
from kanjo_contracts.jobs.base import DatasetName, Id, Label, Spec, Text


class Correction(StoredDataset):
    """The dataset's version with the corrected labels."""

    corrected: int
    """Rows whose label has changed."""

    def describe(self, positive: str | None = None) -> Description:
        yield f"Stored {self.name}:{self.version}. Labels changed: {self.corrected:,}."


def _as_labels(labels: object) -> object:
    """Read each label as an import reads a cell: a number is its digits, and a blank is no label."""
    if not isinstance(labels, Mapping):
        return labels
    return {row: _as_cell(given) for row, given in labels.items()}


def _as_cell(given: object) -> object:
    given = given.tolist() if hasattr(given, "tolist") else given
    if isinstance(given, set | frozenset):
        given = sorted(given, key=str)
    if isinstance(given, list | tuple):
        return [label for label in map(_as_label, given) if label is not None]
    return _as_label(given)


def _as_label(label: object) -> object:
    return str(label).strip() or None if isinstance(label, str | int) else label


class Correct(Spec):
    """Store the next version of a dataset, with some labels changed."""

    result = Correction
    title = "Correction"
    positional = ("dataset", "labels")

    kind: Literal["correct"] = "correct"
    dataset: DatasetName
    labels: Annotated[dict[Id, Text | list[Label] | None], BeforeValidator(_as_labels)] = Field(
        min_length=1, max_length=limits.INLINE_TEXTS
    )
    """Each row's id, and its right label or list of labels. With null, the row stays, unlabelled."""
    by: Literal["id", "position"] = "id"
    """Whether rows are named by id or by position. A row without an id always goes by its position."""
    new_labels: bool = False
    """Allow labels that the dataset does not have yet."""
