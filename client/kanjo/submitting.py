"""The one way in for jobs, behind the client, the CLI, HTTP and the inbox."""

from collections.abc import Callable, Iterator
from hashlib import sha256
from typing import Any

import orjson
from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from kanjo_schema.encoder_recipes import uses_encoder
from kanjo_schema.errors import ConflictError, InputError
from kanjo_schema.names import Reference
from kanjo_schema.presets import resolve
from kanjo_schema.queues import Queue
from kanjo_schema.specs import Compare, Promote, Rollback, Spec, Tune
from kanjo_schema.store import aliases, catalogue, jobs
from kanjo_schema.store.database import Database
from kanjo_schema.store.jobs import News


def submit(database: Database, spec: Spec, tell: Callable[[News], None]) -> int:
    """Commit the job's row, then `tell` the workers. Names resolve to versions here, once."""
    submitted = spec.model_dump(mode="json", exclude_none=True)
    key = submitted.pop("idempotency_key", None)
    as_json = _as_json(submitted)
    digest = sha256(as_json).digest() if key else b""
    if key and (earlier := jobs.with_key(database, key, digest)):
        return earlier
    try:
        with database.write() as connection:
            values = _resolved(connection, spec)
            keyed = {"idempotency_key": key, "spec_digest": digest or None}
            ring = jobs.add(
                connection, kind=spec.kind, spec=submitted, time_limit=spec.time_limit, **keyed, **values
            )
    except IntegrityError:
        if key and (earlier := jobs.with_key(database, key, digest)):
            return earlier
        raise ConflictError("The job's dataset or model was deleted just now. Name another.") from None
    tell(News([ring]))
    return ring.job_id


def check_labels(dataset: str, label_counts: dict[str, int], *, learns: bool) -> None:
    """Refuse a dataset that has too few labels to learn from, or to score on."""
    if not label_counts:
        raise InputError(f"The dataset {dataset} has no labels. Import it again, naming its label column.")
    if learns and len(label_counts) == 1:
        (label,) = label_counts
        raise InputError(f'The dataset {dataset} has only one label, "{label}". Add rows with another label.')


def _resolved(connection: Connection, spec: Spec) -> dict[str, Any]:
    values: dict[str, Any] = {}
    encoder = False
    if (choice := getattr(spec, "recipe", None)) is not None:
        recipe = resolve(choice)
        values["recipe"] = recipe.model_dump(mode="json")
        encoder = uses_encoder(recipe)
        if isinstance(spec, Tune) and recipe.model.kind == "bert":
            raise InputError(
                "Tuning searches features, and bert has none. Start from a sparse recipe or hybrid."
            )
    for column, model in zip(("model_id", "rival_id"), _models(connection, spec), strict=False):
        values[column] = model.id
        encoder |= model.uses_encoder
    if encoder and getattr(spec, "explain", False):
        raise InputError("Only linear models explain themselves, and this has an encoder. Drop explain.")
    if (name := getattr(spec, "dataset", getattr(spec, "if_better", None))) is not None:
        dataset = catalogue.find_dataset(connection, name)
        values["dataset_id"] = dataset.id
        if spec.learns or spec.scores:
            check_labels(f"{dataset.name}:{dataset.version}", dataset.label_counts, learns=spec.learns)
    # Moving an alias loads no model, so any worker can do it.
    only_moves = spec.quick and isinstance(spec, Promote | Rollback)
    return values | {"queue": Queue.of(quick=spec.quick, encoder=encoder and not only_moves)}


def _models(connection: Connection, spec: Spec) -> Iterator[catalogue.Found]:
    """The job's model, and then its rival, as far as it has them."""
    if (name := getattr(spec, "model", None)) is None:
        return
    # To a promotion, a bare name means the newest version: the live one needs no promoting.
    bare = isinstance(spec, Promote) and Reference.parse(name) == Reference(name)
    model = aliases.newest(connection, name) if bare else catalogue.find_model(connection, name)
    yield model
    if isinstance(spec, Compare):
        yield catalogue.find_model(connection, spec.against)
    elif isinstance(spec, Promote) and spec.if_better:
        yield from filter(None, [aliases.incumbent(connection, model, spec.alias)])


def _as_json(spec: dict[str, Any]) -> bytes:
    try:
        return orjson.dumps(spec, option=orjson.OPT_SORT_KEYS)
    except orjson.JSONEncodeError as error:
        raise InputError(f"The job spec cannot be stored as JSON: {error}.") from None
