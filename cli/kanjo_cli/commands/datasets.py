"""Import, preview and list datasets."""

import sys
from itertools import islice
from typing import Annotated

import orjson
from typer import Argument, Option

import kanjo
from kanjo_cli.connection import connect
from kanjo_cli.output import screen
from kanjo_cli.parameters import options
from kanjo_cli.parameters.expansion import Fields, FieldsOf
from kanjo_contracts.errors import InputError
from kanjo_contracts.jobs.add_dataset import AddDataset
from kanjo_files import reading

_TASKS = {False: "single-label", True: "multi-label"}


def import_files(
    fields: Annotated[Fields, FieldsOf(AddDataset, only=["name", "append", "update"])],
    table: Annotated[Fields, FieldsOf(AddDataset, only=["source", "table", "keep"])],
    reader: options.Reader,
    files: Annotated[list[str] | None, Argument(help="Files, folders, LABEL=FILE, or - for stdin.")] = None,
    json: options.Json = False,
) -> None:
    rows = _rows(files or [], reader, **table)
    with connect() as client:
        dataset = client.add_dataset(rows=rows, **fields)
    screen.result(
        dataset,
        *reading.describe(dataset.report),
        f"Stored {dataset}, with {dataset.row_count:,} rows.",
        as_json=json,
    )


def _rows(
    files: list[str], reader: Fields, source: str | None, table: str | None, keep: list[str] | None
) -> reading.Reading:
    if not (source or table or keep):
        return kanjo.read(*files, **reader)
    if files or not (source and table):
        raise InputError("Give either files, or both --source and --table.")
    return kanjo.read_table(source, table, keep=keep or (), **reader)


def preview(
    files: options.Files,
    reader: options.Reader,
    all_columns: Annotated[bool, Option("--all-columns", help="Print ids and metadata too.")] = False,
    json: Annotated[bool, Option("--json", help="Accepted, though the rows are JSON Lines anyway.")] = False,
) -> None:
    intake = reading.Intake(kanjo.read(*files, **reader))
    rows = reading.preview(intake)
    # A row starts with its text, and its `label` or `labels`.
    shown = rows if all_columns else (dict(islice(row.items(), 2)) for row in rows)
    sys.stdout.buffer.writelines(orjson.dumps(row, option=orjson.OPT_APPEND_NEWLINE) for row in shown)
    sys.stdout.flush()
    screen.note(*reading.describe(intake.report))


def datasets(json: options.Json = False) -> None:
    with connect() as client:
        found = client.datasets()
    rows = (
        (each.id, each, each.row_count, len(each.label_counts), _TASKS[each.multi_label], each.created_at)
        for each in found
    )
    screen.listing(found, ("id", "dataset", "rows", "labels", "task", "created"), rows, as_json=json)
