"""Turn a spec into its job's row: names become versions, and a preset becomes a recipe."""

from collections.abc import Callable
from typing import Any

import orjson
from sqlalchemy import Connection

from kanjo_contracts.errors import InputError
from kanjo_contracts.garbage import uncollected
from kanjo_contracts.jobs.base import Spec
from kanjo_contracts.jobs.compare import Compare
from kanjo_contracts.jobs.evaluate import Evaluate
from kanjo_contracts.jobs.next_to_label import NextToLabel
from kanjo_contracts.jobs.promote import Promote
from kanjo_contracts.jobs.retrain import Retrain
from kanjo_contracts.jobs.train import Train
from kanjo_contracts.presets import resolve
from kanjo_contracts.recipes import Recipe
from kanjo_schema.store import references
from kanjo_schema.store.data import datasets
from kanjo_schema.store.registry import aliases, models
from kanjo_schema.store.webhooks import events
from kanjo_service import learning, retraining, targets
from kanjo_service.learning import check_labels

FindModel = Callable[[str], references.Found]


def columns(connection: Connection, spec: Spec, find_model: FindModel) -> dict[str, Any]:
    """The job's columns, which follow from its spec and from what is stored just now."""
    like = dataset = None
    if isinstance(spec, Train) and spec.like:
        like = models.named(connection, spec.like)
        spec = targets.inherited(spec, like)
    values: dict[str, Any] = {"kind": spec.kind, "time_limit": spec.time_limit}
    values["webhook"] = events.column_for(connection, spec.webhook)
    if isinstance(spec, Retrain):
        values["holdout_id"] = spec.if_better and _holdout(connection, spec.if_better, find_model(spec.model))
        spec = retraining.with_its_dataset(connection, spec)
    encoder = False
    used = _models(connection, spec, find_model)
    for column, model in zip(("model_id", "rival_id"), used, strict=False):
        values[column] = model.id
        encoder |= model.uses_encoder
    if spec.dataset_name is not None:
        dataset = references.find_dataset(connection, spec.dataset_name)
        values["dataset_id"] = dataset.id
        spec = _checked_against_dataset(connection, spec, used, dataset)
    # A preset must not fill in the settings that are newer than a stored recipe.
    choice = Recipe.model_validate(like.recipe).model_dump() if like else getattr(spec, "recipe", None)
    if choice is not None:
        recipe = learning.recipe_for(connection, spec, choice, dataset) if dataset else resolve(choice)
        spec.check_recipe(recipe)
        values["recipe"] = recipe.model_dump(mode="json")
        encoder |= recipe.uses_encoder
    if encoder:
        spec.check_encoder()
    return values | {"spec": _storable(spec), "queue": spec.queue(encoder=encoder)}


def _models(connection: Connection, spec: Spec, find_model: FindModel) -> list[references.Found]:
    """The job's model, and then its rival, as far as it has them."""
    match spec:
        case Compare():
            return [find_model(name) for name in (spec.model, spec.against)]
        case Promote():
            candidate = aliases.candidate(connection, spec.model)
            rival = aliases.incumbent(connection, candidate, spec.alias) if spec.if_better else None
            return [candidate, rival] if rival else [candidate]
        case _:
            name = spec.teacher if isinstance(spec, Train) else getattr(spec, "model", None)
            return [] if name is None else [find_model(name)]


def _checked_against_dataset(
    connection: Connection, spec: Spec, used: list[references.Found], dataset: references.Found
) -> Spec:
    """Check that the spec and its models suit the dataset, and fill in what follows from the dataset."""
    for model in used:
        _check_text_columns(connection, model, dataset)
        _check_task(spec, model, dataset)
    if spec.scores:
        name = f"{dataset.name}:{dataset.version}"
        check_labels(name, dataset.label_counts, learns=False, multi_label=dataset.multi_label)
    if isinstance(spec, NextToLabel):
        return learning.with_last_settings(connection, spec, dataset)
    if isinstance(spec, Train) and dataset.label_counts:
        return targets.with_its_label(spec, dataset.label_counts)
    return spec


def _check_task(spec: Spec, model: references.Found, dataset: references.Found) -> None:
    if isinstance(spec, Evaluate | Train) and dataset.multi_label and not model.multi_label:
        raise InputError(
            f"The model {model.name}:{model.version} gives a text one label, and the rows of "
            f"{dataset.name}:{dataset.version} may have several. Use a multi-label model."
        )


def _holdout(connection: Connection, name: str, model: references.Found) -> int:
    found = references.find_dataset(connection, name)
    _check_text_columns(connection, model, found)
    check_labels(
        f"{found.name}:{found.version}", found.label_counts, learns=False, multi_label=found.multi_label
    )
    return int(found.id)


def _check_text_columns(connection: Connection, model: references.Found, dataset: references.Found) -> None:
    """Refuse a dataset whose text columns were guessed, and are not those that made the model's text."""
    wanted, used = set(model.text_columns), set(dataset.text_columns)
    if wanted in (used, set(), {"text"}) or any(map(str.isdigit, wanted)):
        return
    layout = datasets.layout(connection, dataset.id)
    if not layout or not layout["text_guessed"]:
        return
    if wanted <= set(layout["columns"]) or (used < wanted and used != {"text"}):
        raise InputError(
            f"The text of the model {model.name}:{model.version} is made from "
            f"{' + '.join(model.text_columns)}, and that of the dataset {dataset.name}:{dataset.version} "
            f"from {' + '.join(used)}. Import the dataset again, and name each text column with --text."
        )


def _storable(spec: Spec) -> dict[str, Any]:
    """The spec as it is stored. A trial encoding makes a bad value an InputError, and no database error."""
    with uncollected():
        stored = spec.model_dump(mode="json", exclude_none=True, exclude={"idempotency_key"})
    as_json(stored)
    return stored


def as_json(spec: dict[str, Any]) -> bytes:
    try:
        return orjson.dumps(spec, option=orjson.OPT_SORT_KEYS)
    except orjson.JSONEncodeError as error:
        raise InputError(f"The job spec cannot be stored as JSON: {error}.") from None
