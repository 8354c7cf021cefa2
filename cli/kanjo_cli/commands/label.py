"""`kanjo label`: label the rows that a model would learn most from."""

import shlex
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from typer import Option

from kanjo import Job
from kanjo.labelling import left_out, save
from kanjo_cli import submitting
from kanjo_cli.connection import connect
from kanjo_cli.labelling import sheets, terminal
from kanjo_cli.output import exports, screen
from kanjo_cli.parameters import options
from kanjo_cli.parameters.expansion import Fields, FieldsOf
from kanjo_cli.parameters.options import Export, Submission
from kanjo_contracts.jobs.next_to_label import NextToLabel, RowsToLabel


def label(
    fields: Annotated[Fields, FieldsOf(NextToLabel, only=["dataset", "labels", "recipe", "seed"])],
    rows: Annotated[
        int | None, Option("--rows", "-n", help="How many rows to pick. By default 20, or 100 for a file.")
    ] = None,
    output: Annotated[
        Path | None, options.output_option("Write the rows to a .xlsx, .csv, .tsv or .jsonl file.")
    ] = None,
    file: Annotated[str | None, Option(help="Store the labels that were filled into such a file.")] = None,
    new_labels: Annotated[bool, Option("--new-labels", help="Accept labels that the dataset lacks.")] = False,
    json: options.Json = False,
) -> None:
    exports.check(Export(output))
    with connect(Submission()) as client:
        dataset = client.dataset(fields["dataset"])
        if file:
            answers = sheets.read(file, dataset, client.service.known_labels(dataset))
            stored, gone = save(client, dataset.name, answers, new_labels=new_labels)
            screen.note(*map(str, stored.describe()), *left_out(gone))
            fields["dataset"] = dataset.name

        def submit(skip: Sequence[int] = ()) -> Job[RowsToLabel]:
            usual_count = 100 if output else 20
            return client.next_to_label(n=usual_count if rows is None else rows, skip=skip, **fields)

        def finish(job: Job[RowsToLabel]) -> RowsToLabel:
            return submitting.finish(client, job, Submission(), "Picking rows")

        if sys.stdin.isatty() and sys.stdout.isatty() and not (output or file or json):
            # Labels go to the newest version, so each round must come from that.
            fields["dataset"] = dataset.name
            terminal.run(client, dataset.name, lambda skip: finish(submit(skip)))
            return
        picked = finish(job := submit())
    if output:
        sheets.write(picked, output)
        back = f"kanjo label {shlex.quote(dataset.name)} --file {shlex.quote(str(output))}"
        screen.note(f"Wrote {len(picked):,} rows to {output}. Fill in their labels, then run `{back}`.")
    if json:
        screen.json(submitting.as_json(job, picked))
    else:
        screen.show(picked.describe_progress() if output or file else picked.describe())
