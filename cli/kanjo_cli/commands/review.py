"""Find the labels that are likely wrong, and correct them."""

import shlex
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import kanjo
from kanjo import Client
from kanjo.labelling import gone_rows, left_out
from kanjo_cli import submitting
from kanjo_cli.connection import connect
from kanjo_cli.output import exports, screen
from kanjo_cli.parameters import options
from kanjo_cli.parameters.expansion import Fields, FieldsOf
from kanjo_cli.parameters.options import Export, Submission
from kanjo_contracts.errors import InputError, NotFoundError
from kanjo_contracts.jobs.correct import Correct
from kanjo_contracts.label_sets import in_words
from kanjo_contracts.read_options import ReadOptions
from kanjo_contracts.strings import clipped
from kanjo_files.labels.task import Known
from kanjo_files.reading import Intake, preview
from kanjo_files.tables import names
from kanjo_files.writing.formulas import unguarded, unguarded_labels
from kanjo_files.writing.sheet import Sheet

Given = str | list[str] | None

_COLUMNS = ("id", "position", "text", "label", "suggested", "suggested_probability")


def suspects(
    dataset: options.Dataset,
    top: Annotated[int, Option(min=1, help="How many rows to list.")] = 20,
    output: Annotated[
        Path | None, options.output_option("Write a .xlsx, .csv, .tsv or .jsonl file, to edit for `correct`.")
    ] = None,
    json: options.Json = False,
) -> None:
    exports.check(Export(output))
    with connect() as client:
        version = str(client.dataset(dataset))
        try:
            found = client.suspects(version, top)
        except NotFoundError:
            submitting.finish(client, client.cross_validate(version), Submission(), "Cross-validating")
            found = client.suspects(version, top)
    if output:
        exports.write(Sheet.of(_COLUMNS, found), Export(output))
        command = shlex.join(["kanjo", "correct", dataset, "--file", str(output)])
        screen.note(f"Wrote {len(found):,} rows to {output}. Edit their labels, then run `{command}`.")
    if json:
        screen.json(found)
    elif not output:
        rows = [
            (s.id, in_words(s.label), in_words(s.suggested), s.suggested_probability, clipped(s.text))
            for s in found
        ]
        screen.table(("id", "label", "suggested", "probability", "text"), rows)


def correct(
    fields: Annotated[Fields, FieldsOf(Correct, without=["labels"])],
    submission: Submission,
    reader: Annotated[Fields, FieldsOf(ReadOptions, only=["label", "separator", "blank"])],
    corrections: Annotated[
        list[str] | None, Argument(help="ID=LABEL, ID=[A,B] or ID=[]. ID= leaves the row unlabelled.")
    ] = None,
    file: Annotated[
        str | None, Option(help="A file with the columns id (or position) and label or labels.")
    ] = None,
) -> None:
    pairs = list(map(id_and_label, corrections or ()))
    with connect(submission) as client:
        if file:
            pairs += _pairs_in(file, fields["by"], reader, client, fields["dataset"])
        labels = _one_label_a_row(pairs)
        submitting.print_result(client, client.correct(labels=labels, **fields), submission, "Correcting")


def id_and_label(correction: str) -> tuple[str, Given]:
    if correction.count("=") != 1:
        raise InputError(f'"{correction}" is not ID=LABEL. If either has an = of its own, use --file.')
    row, _, label = correction.partition("=")
    return row, label or None


def _pairs_in(file: str, column: str, reader: Fields, client: Client, name: str) -> list[tuple[str, Given]]:
    dataset = client.dataset(name)
    # An export of a multi-label dataset keeps its labels in their original columns, so those are detected.
    label = reader["label"] or (None if dataset.multi_label else "label")
    # The reader needs a text column and this file may have none, so the ids are read as the texts.
    intake = Intake(kanjo.read(file, text=column, **reader | {"label": label}))
    if dataset.multi_label:
        intake.expect(Known.of(dataset))
    rows = list(preview(intake))
    found = intake.layout.label_columns
    usual = ["label", "labels", *client.service.layout(name).label_columns]
    if not label and not (found and all(names.like(each, usual) for each in found)):
        raise InputError(f'{file} has no column "labels". Name the column of right labels with --label.')
    is_of_suspects = {"position", "text", "suggested"} <= set(intake.layout.columns)
    gone = gone_rows(client, dataset, _texts_named_by_position(file, column)) if is_of_suspects else []
    screen.note(*left_out(gone))
    skipped = set(map(str, gone))
    return [
        (unguarded(row["text"]), unguarded_labels(row["labels" if intake.multi_label else "label"]))
        for row in rows
        if row["text"] not in skipped
    ]


def _texts_named_by_position(file: str, column: str) -> dict[int, str]:
    """A position means another row once rows before it are removed, so a sheet's texts are checked."""
    rows = kanjo.read(file, text="text", label="none", id=column)
    return {
        int(row["id"]): row["text"]
        for row in rows
        if (row["id"] or "").isdecimal() and row["id"] == str(row.get("position", row["id"]))
    }


def _one_label_a_row(pairs: Iterable[tuple[str, Given]]) -> dict[str, Given]:
    labels: dict[str, Given] = {}
    for row, label in pairs:
        if labels.setdefault(row, label) != label:
            raise InputError(f'The row "{row}" is given two different labels. Keep one.')
    if not labels:
        raise InputError("There is nothing to correct. Give ID=LABEL, or --file.")
    return labels
