"""Rows to label as a spreadsheet, out and back."""

from collections.abc import Mapping
from pathlib import Path

import kanjo
from kanjo.labelling import Answer
from kanjo_cli.output import exports
from kanjo_cli.parameters.options import Export
from kanjo_contracts.errors import InputError
from kanjo_contracts.jobs.next_to_label import RowsToLabel
from kanjo_contracts.records import Dataset
from kanjo_files.labels.task import Known
from kanjo_files.reading import Intake, preview
from kanjo_files.writing.formulas import unguarded_labels
from kanjo_files.writing.sheet import Sheet


def write(picked: RowsToLabel, path: Path) -> None:
    """It does not say which rows are the random ones, so that those get no other care than the rest."""
    rows = [{**row, "label": None} for row in picked]
    exports.write(Sheet.of(("id", "position", "text", "suggested", "label"), rows), Export(path))


def write_answers(answers: Mapping[int, Answer], path: Path) -> None:
    rows = [{"position": position, **answer._asdict()} for position, answer in answers.items()]
    exports.write(Sheet.of(("position", "text", "label"), rows), Export(path))


def read(file: str, dataset: Dataset, labels: list[str]) -> dict[int, Answer]:
    """The rows whose label is filled in."""
    blank = "unlabelled" if dataset.multi_label else None
    intake = Intake(kanjo.read(file, text="text", label="label", id="position", blank=blank))
    if dataset.multi_label:
        intake.expect(Known.of(dataset)._replace(labels=labels))
    answers: dict[int, Answer] = {}
    for row in preview(intake):
        if (given := row["labels" if intake.multi_label else "label"]) is None:
            continue
        if not (row["id"] or "").isdecimal():
            raise InputError(
                f"A labelled row of {file} has no position. Leave that column as it was written."
            )
        answer = Answer(row["text"], unguarded_labels(given))
        if answers.setdefault(int(row["id"]), answer).label != answer.label:
            raise InputError(f"The row at position {row['id']} is given two different labels. Keep one.")
    if not answers:
        raise InputError(f'No row of {file} has a label yet. Fill in its column "label".')
    return answers
