"""Say what was right for served rows, and draw some at random to label."""

import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import kanjo
from kanjo_cli.commands.review import id_and_label
from kanjo_cli.connection import connect
from kanjo_cli.output import exports, screen
from kanjo_cli.parameters import options
from kanjo_cli.parameters.expansion import Fields, FieldsOf
from kanjo_cli.parameters.options import Export
from kanjo_contracts.audits import DrawAudit
from kanjo_contracts.errors import InputError
from kanjo_contracts.feedback import GiveFeedback
from kanjo_contracts.read_options import ReadOptions
from kanjo_contracts.strings import clipped

_READER = "id", "label", "encoding", "format", "sheet", "header"


def feedback(
    model: options.Model,
    fields: Annotated[Fields, FieldsOf(GiveFeedback, only=["job"])],
    reader: Annotated[Fields, FieldsOf(ReadOptions, only=_READER)],
    labels: Annotated[list[str] | None, Argument(help="ID=LABEL, or ID= to withdraw.")] = None,
    file: Annotated[
        str | None,
        Option(help="An audit's spreadsheet, or any file with an id and a label. - is standard input."),
    ] = None,
    json: options.Json = False,
) -> None:
    if bool(labels) == bool(file):
        raise InputError("Give either ID=LABEL or --file.")
    given = kanjo.read(file, **reader) if file else dict(map(id_and_label, labels or ()))
    with connect() as client:
        receipt = client.feedback(model, given, **fields)
    screen.result(receipt, *receipt.describe(), as_json=json)


def audit(
    model: Annotated[str, Argument(help="name for all of its versions, or name:version or name@alias.")],
    fields: Annotated[Fields, FieldsOf(DrawAudit, without=["n"])],
    n: Annotated[int, Argument(help="How many rows to draw.")] = 200,
    output: Annotated[
        Path | None, options.output_option("Write a .xlsx, .csv, .tsv or .jsonl file to fill in.")
    ] = None,
    json: options.Json = False,
) -> None:
    exports.check(Export(output))
    with connect() as client:
        rows = client.audit(model, n, **fields)
    if output:
        rows.save(output)
    if json:
        screen.json(rows.drawn)
    elif not output:
        screen.table(("id", "text"), [(row.id, row.text and clipped(row.text, 200)) for row in rows])
    answers = f"--file {shlex.quote(str(output))}" if output else "ID=LABEL..."
    screen.note(
        f"Audit {rows.id} drew {len(rows):,} of {rows.row_count:,} served rows. "
        f"Label them all, then run `kanjo feedback {shlex.quote(rows.drawn.name)} {answers}`."
    )
