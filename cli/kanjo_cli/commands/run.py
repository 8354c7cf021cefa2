"""`kanjo run`: the main job in one command."""

import shlex
from pathlib import Path
from typing import Annotated

from typer import Option

import kanjo
from kanjo import Client
from kanjo_cli import submitting
from kanjo_cli.connection import connect
from kanjo_cli.output import screen
from kanjo_cli.parameters import options
from kanjo_cli.parameters.expansion import Fields, FieldsOf
from kanjo_cli.parameters.options import Submission
from kanjo_contracts import labels
from kanjo_contracts.descriptions import MOST_ROWS, Description, Table
from kanjo_contracts.errors import InputError
from kanjo_contracts.jobs import parse_spec
from kanjo_contracts.jobs.cross_validate import CrossValidate
from kanjo_contracts.jobs.train import Train
from kanjo_contracts.names import name_from
from kanjo_contracts.presets import resolve
from kanjo_files import recipe_files
from kanjo_files.reading import Intake, describe
from kanjo_service.learning import check_labels

_TOP_FEATURES = 10


def run(
    files: options.Files,
    reader: options.ReaderWithoutLabelled,
    fields: Annotated[
        Fields, FieldsOf(CrossValidate, only=["recipe", "folds", "seed", "group_by", "time_by"])
    ],
    target: Annotated[Fields, FieldsOf(Train, only=["precision", "recall"])],
    test: Annotated[
        list[str] | None, Option(help="A file to evaluate the model on. Repeat for more.")
    ] = None,
    name: Annotated[
        str | None, Option(help="The name of the dataset and the model. By default the file's.")
    ] = None,
    positive: options.Positive = None,
    json: options.Json = False,
) -> None:
    name = name or _name_of(files[0])
    fields["recipe"] = recipe_files.inline(fields["recipe"])
    training_fields = fields | target
    if not any(target.values()):
        # Without a target, training makes no folds, and so refuses the options that say how to make them.
        training_fields |= {"group_by": None, "time_by": None}
    if target["recall"]:
        training_fields["positive"] = positive
    with connect(Submission()) as client:
        # A bad option must be refused before any dataset is stored.
        resolve(fields["recipe"])
        parse_spec({"kind": "train", "dataset": name, **training_fields})
        sources = {name: files} | ({f"{name}-test": test} if test else {})
        dataset, *held_out = _import(client, reader, sources, fields["folds"], positive)
        scoring = client.cross_validate(dataset, **fields)
        training = client.train(dataset, name, **training_fields)
        with submitting.cancelling_on_error(client, scoring, training):
            scores = submitting.follow(scoring, "Cross-validating")
            model = submitting.follow(training, "Training")
        testing = client.evaluate(model.reference, held_out[0]) if held_out else None
        tested = testing and submitting.finish(client, testing, Submission(), "Evaluating")
        tops = _top_features(client, model.reference)

    if json:
        results = {
            "cross_validation": submitting.as_json(scoring, scores),
            "model": submitting.as_json(training, model),
            "test": testing and tested and submitting.as_json(testing, tested),
        }
        screen.json(
            {"database": str(client.service.database), "dataset": dataset, **results, "top_features": tops}
        )
        return
    screen.say(f"Cross-validation of {dataset}", "")
    screen.show(scores.describe(positive))
    if tested:
        screen.say("", f"Test on {held_out[0]}", "")
        screen.show(tested.describe(positive))
    screen.say("")
    screen.show(model.describe())
    screen.say("")
    screen.show(_describe_features(tops))
    screen.say(
        "",
        f"The results are in {client.service.database}. Try:",
        f'  kanjo predict {shlex.quote(model.reference)} "some text"',
        f'  kanjo sql "SELECT * FROM fold_metrics WHERE job_id = {scoring.id}"',
        f"  kanjo report {scoring.id}",
    )


def _import(
    client: Client, reader: Fields, sources: dict[str, list[str]], folds: int, positive: str | None
) -> list[str]:
    """Store the training rows and any test rows, if both are valid, and return their versions."""
    intakes = {name: Intake(kanjo.read(*files, **reader, labelled=True)) for name, files in sources.items()}

    def check() -> None:
        name, training = next(iter(intakes.items()))
        check_labels(name, training.label_counts, learns=True, multi_label=training.multi_label)
        labels.positive(list(training.label_counts), positive)
        if (rows := training.labelled_rows) < folds:
            raise InputError(
                f"{folds} folds need {folds} labelled rows, and there are {rows}. Lower --folds."
            )

    stored = client.service.add_datasets(intakes, check)
    screen.note(*(line for dataset in stored for line in describe(dataset.report)))
    return list(map(str, stored))


def _top_features(client: Client, name: str) -> dict[str, list[tuple[str, float]]]:
    model = client.model(name)
    rankings = client.service.weights(model, model.labels, _TOP_FEATURES) if model.feature_count else []
    return {label: ranking[:_TOP_FEATURES] for label, ranking in zip(model.labels, rankings, strict=False)}


def _describe_features(tops: dict[str, list[tuple[str, float]]]) -> Description:
    rows = [(label, " | ".join(feature for feature, _ in top)) for label, top in tops.items()]
    if rows:
        yield Table(("label", "top features"), rows[:MOST_ROWS])
    if len(rows) > MOST_ROWS:
        yield f"The other {len(rows) - MOST_ROWS} labels are in `kanjo weights`."


def _name_of(source: str) -> str:
    return name_from(Path(source.rpartition("=")[2]).resolve().name.partition(".")[0])
