"""Predict, and fetch predictions."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

import kanjo
from kanjo import Client, Job
from kanjo_cli import submitting
from kanjo_cli.connection import connect
from kanjo_cli.output import exports, screen
from kanjo_cli.parameters import options
from kanjo_cli.parameters.expansion import Fields, FieldsOf
from kanjo_cli.parameters.options import Export, Submission
from kanjo_contracts.errors import InputError
from kanjo_contracts.jobs import parse_spec
from kanjo_contracts.jobs.base import Spec
from kanjo_contracts.jobs.predict import Predict
from kanjo_contracts.recipes import Recipe
from kanjo_files.originals.layout import Layout
from kanjo_files.reading import Intake, describe
from kanjo_service import prediction_tables, shares


def predict(
    fields: Annotated[Fields, FieldsOf(Predict, without=["texts"])],
    submission: Submission,
    export: Export,
    reader: options.ReaderWithoutLabelled,
    texts: Annotated[list[str] | None, Argument(help="Texts to label.")] = None,
    file: Annotated[
        str | None, Option(help="A file to label. It is kept, as the dataset NAME-input, as long as its job.")
    ] = None,
) -> None:
    if [bool(texts), file is not None, fields["dataset"] is not None].count(True) != 1:
        raise InputError("Give texts, --file or --dataset: one of the three.")
    if file and fields["idempotency_key"]:
        raise InputError("--idempotency-key cannot recognise a --file. Import the file, and give --dataset.")
    exports.check(export)
    # A bad option must be refused before the file is stored.
    spec = parse_spec({"kind": "predict", **fields, "texts": texts or [], "dataset": None})
    # Only a worker sends a webhook's event.
    is_small = bool(texts) and spec.quick and not spec.webhook
    with connect(submission, needs_worker=not is_small) as client:
        if file is not None:
            fields["dataset"] = _store(client, file, reader, fields["model"], export)
        elif export.columns or export.by:
            _check_columns(Layout() if texts else client.service.layout(fields["dataset"]), export)
        job = (is_small and _run_here(client, spec)) or client.predict(texts=texts or None, **fields)
        submitting.finish(client, job, submission, "Predicting")
        exports.predictions(job, export, json=submission.json)


def _run_here(client: Client, spec: Spec) -> Job[Any] | None:
    """Without Redis, a few texts for a linear model are not worth a worker's start."""
    # Old rows expire only while a worker runs.
    if not client.service.embedded or client.service.settings.retention_days:
        return None
    if Recipe.model_validate(client.model(dict(spec)["model"]).recipe).uses_encoder:
        return None
    from kanjo_worker import inline

    return client.job(inline.run(client.service.database, spec))


def _store(client: Client, file: str, reader: Fields, model: str, export: Export) -> str:
    """Store the file's rows, unless it lacks a column that is needed, and return their version."""
    intake = Intake(kanjo.read(file, **reader, labelled=False))
    intake.remember(client.service.remembered(model))
    source = Path(file).name.partition(".")[0]
    stored = client.service.add_input(source, intake, lambda: _check_columns(intake.layout, export))
    screen.note(*describe(stored.report))
    return str(stored)


def _check_columns(layout: Layout, export: Export) -> None:
    """A wrong name is refused before the job, and not after it."""
    prediction_tables.chosen(layout, export.column_names or ())
    if export.by:
        shares.grouping(layout.columns, export.by)


def predictions(job_id: options.JobId, export: Export, json: options.Json = False) -> None:
    exports.check(export)
    with connect() as client:
        exports.predictions(client.job(job_id), export, json=json)
