"""List, inspect, export and import models, and show recipes."""

from itertools import chain
from pathlib import Path
from typing import Annotated

import tomli_w
from typer import Argument, Option

from kanjo_cli import submitting
from kanjo_cli.connection import connect
from kanjo_cli.output import exports, screen
from kanjo_cli.parameters import options
from kanjo_cli.parameters.expansion import Fields, FieldsOf
from kanjo_cli.parameters.options import Submission
from kanjo_contracts import labels
from kanjo_contracts.errors import InputError
from kanjo_contracts.jobs.from_weights import FromWeights
from kanjo_contracts.presets import PRESETS, resolve
from kanjo_files import weight_files
from kanjo_files.recipe_files import inline


def models(json: options.Json = False) -> None:
    with connect() as client:
        found = client.models()
        datasets = {dataset.id: dataset for dataset in client.datasets()}
    rows = (
        (
            m.id,
            m,
            ", ".join(m.aliases),
            m.recipe["model"]["kind"],
            datasets.get(m.dataset_id or 0),
            len(m.labels),
            m.created_at,
        )
        for m in found
    )
    screen.listing(
        found, ("id", "model", "aliases", "kind", "dataset", "labels", "created"), rows, as_json=json
    )


def weights(
    model: options.Model,
    top: Annotated[
        int | None,
        Option(min=1, help="How many of the highest and of the lowest. By default 10, or all with --tsv."),
    ] = None,
    positive: Annotated[str | None, Option("--positive", "--label", help="The label to show.")] = None,
    tsv: Annotated[bool, Option("--tsv", help="Print `feature TAB weight` lines, highest first.")] = False,
    output: Annotated[Path | None, options.output_option("Write those lines to a file.")] = None,
    json: options.Json = False,
) -> None:
    as_lines = tsv or output is not None
    with connect() as client:
        found = client.model(model)
        shows_every_label = found.multi_label and not positive
        label = None if shows_every_label else labels.positive(found.labels, positive)
        shown = [label] if label else found.labels
        rankings = client.service.weights(found, shown, top if as_lines else top or 10)
    if as_lines and not label and top:
        raise InputError("With --top, only one label's weights can be written. Choose it with --label.")
    if as_lines:
        columns = [dict(ranking) for ranking in rankings]
        features = dict.fromkeys(chain.from_iterable(columns))
        rows = ((feature, [column.get(feature, 0.0) for column in columns]) for feature in features)
        with exports.opened(output) as stream:
            stream.writelines(line.encode() for line in weight_files.lines(rows, () if label else shown))
        if found.recipe["model"]["kind"] != "sgd":
            screen.note("These lines cannot rebuild this model. To move it, use `kanjo export-model`.")
        return
    cells = [(name, *pair) for name, ranking in zip(shown, rankings, strict=True) for pair in ranking]
    names = "label", "feature", "weight"
    screen.listing([dict(zip(names, row, strict=True)) for row in cells], names, cells, as_json=json)


def export_model(
    model: options.Model,
    path: Annotated[Path, Argument(help="The file to write.")],
    fingerprints: Annotated[
        bool,
        Option(
            "--fingerprints", help="Include hashes of the training texts, which let anyone recognise one."
        ),
    ] = False,
) -> None:
    with connect() as client:
        client.export_model(model, path, fingerprints=fingerprints)
    screen.note(f"Wrote {path}.")


def import_model(
    path: Annotated[Path, Argument(help="A file from export-model.")],
    name: Annotated[str | None, Option(help="The model's name. By default the name in the file.")] = None,
    json: options.Json = False,
) -> None:
    with connect() as client:
        model = client.import_model(path, name)
    screen.result(model, f"Stored the model {model}.", as_json=json)


def import_weights(
    path: Annotated[Path, Argument(help="Lines of `feature TAB weight`.")],
    name: Annotated[str, Option(help="The model's name.")],
    fields: Annotated[Fields, FieldsOf(FromWeights, only=["recipe"])],
    positive: Annotated[str, Option(help="The label that the weights are for.")] = "+1",
    negative: Annotated[str, Option(help="The other label.")] = "-1",
    json: options.Json = False,
) -> None:
    submission = Submission(json=json)
    with connect(submission) as client:
        job = client.model_from_weights(path, name, labels=(negative, positive), **fields)
        submitting.print_result(client, job, submission, "Building")


def recipes(
    name: Annotated[str | None, Argument(help="A preset or a .toml file, to print in full.")] = None,
    json: options.Json = False,
) -> None:
    if name is None:
        rows = [(key, preset.description) for key, preset in PRESETS.items()]
        presets = [{"name": key, "description": description} for key, description in rows]
        screen.listing(presets, ("recipe", "description"), rows, as_json=json)
    elif json:
        screen.json(resolve(inline(name)))
    else:
        print(tomli_w.dumps(resolve(inline(name)).model_dump(mode="json", exclude_none=True)), end="")
