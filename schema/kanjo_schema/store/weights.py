"""Store a packed model once, in a form that both workers and the `weights` view can read."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import numpy as np
import orjson
import safetensors.numpy
from numpy.typing import NDArray
from sqlalchemy import Connection, select

from kanjo_schema.encoder_recipes import uses_encoder
from kanjo_schema.errors import NotFoundError
from kanjo_schema.packed import PackedModel
from kanjo_schema.recipes import Recipe
from kanjo_schema.store import bulk
from kanjo_schema.store.database import Database
from kanjo_schema.store.drafts import Draft, drafting
from kanjo_schema.store.models import Model
from kanjo_schema.tables import models as tables

# SQLite walks a block from its start to name a weight's feature, so blocks are short.
_BLOCK = 256
_CHUNK_BYTES = 4_000_000


@contextmanager
def drafted(
    database: Database,
    name: str,
    recipe: Recipe,
    packed: PackedModel,
    thresholds: Mapping[str, float],
    **origin: Any,
) -> Iterator[Draft]:
    """Write a model as a draft. `origin` is its job_id, dataset_id and seed."""
    count, width = packed.weights.shape
    facts = {
        "recipe": recipe.model_dump(mode="json"),
        "uses_encoder": uses_encoder(recipe),
        "feature_count": count,
    }
    with drafting(database, "model", name, **facts, **origin) as draft:
        mirrored = width == 1 and len(packed.labels) == 2
        labels = [
            (draft.id, index, label, *((0, 2 * index - 1) if mirrored else (index, 1)), thresholds.get(label))
            for index, label in enumerate(packed.labels)
        ]
        with draft.write() as connection:
            bulk.load(connection, tables.labels, tables.labels.c.keys(), labels)
        draft.load(tables.features, ("block", "features"), _feature_rows(draft.id, packed))
        draft.load(tables.weights, ("weight_column", "block", "weights"), _weight_rows(draft.id, packed))
        draft.load(tables.chunks, ("position", "data"), _chunk_rows(draft.id, packed))
        yield draft


def load(database: Database, model: Model, *, named: bool = False) -> PackedModel:
    """Read a model back. The features' names are read only if `named`."""
    width = 1 if len(model.labels) == 2 else len(model.labels)
    weights = np.empty((model.feature_count, width), np.float32)
    with database.read() as connection:
        for column in range(width if model.feature_count else 0):
            weights[:, column] = _column(connection, model, column)
        chunks = select(tables.chunks.c.data).where(tables.chunks.c.model_id == model.id)
        data = b"".join(connection.scalars(chunks.order_by(tables.chunks.c.position)))
        features = _features(connection, model) if named else []
        _check_not_deleted(connection, model)
    return PackedModel(model.labels, features, weights, safetensors.numpy.load(data))


def of_labels(
    database: Database, model: Model, labels: list[str]
) -> tuple[list[str], list[NDArray[np.float32]]]:
    """The features' names, and the weights that each of these labels gives them."""
    placed = select(*tables.labels.c["label", "weight_column", "sign"]).where(
        tables.labels.c.model_id == model.id
    )
    with database.read() as connection:
        places = {row.label: row for row in connection.execute(placed)}
        features = _features(connection, model)
        _check_not_deleted(connection, model)
        return features, [
            places[label].sign * _column(connection, model, places[label].weight_column) for label in labels
        ]


def _column(connection: Connection, model: Model, column: int) -> NDArray[np.float32]:
    table = tables.weights
    query = select(table.c.weights).where(table.c.model_id == model.id, table.c.weight_column == column)
    values = _joined(bulk.columns(connection, query.order_by(table.c.block))[0])
    if len(values) != model.feature_count:
        _check_not_deleted(connection, model)
    return np.fromiter(values, np.float32, model.feature_count)


def _features(connection: Connection, model: Model) -> list[str]:
    query = select(tables.features.c.features).where(tables.features.c.model_id == model.id)
    return _joined(bulk.columns(connection, query.order_by(tables.features.c.block))[0])


def _joined(blocks: list[str]) -> list[Any]:
    return list(orjson.loads(f"[{','.join(block[1:-1] for block in blocks)}]"))


def _check_not_deleted(connection: Connection, model: Model) -> None:
    if connection.scalar(select(tables.models.c.id).where(tables.models.c.id == model.id)) is None:
        raise NotFoundError(f"The model {model} has been deleted.")


def _feature_rows(model_id: int, packed: PackedModel) -> Iterator[tuple[Any, ...]]:
    for block, start in enumerate(range(0, len(packed.features), _BLOCK)):
        yield model_id, block, orjson.dumps(packed.features[start : start + _BLOCK]).decode()


def _weight_rows(model_id: int, packed: PackedModel) -> Iterator[tuple[Any, ...]]:
    for index, column in enumerate(np.ascontiguousarray(packed.weights.T, np.float32)):
        for block, start in enumerate(range(0, len(column), _BLOCK)):
            text = orjson.dumps(column[start : start + _BLOCK], option=orjson.OPT_SERIALIZE_NUMPY)
            yield model_id, index, block, text.decode()


def _chunk_rows(model_id: int, packed: PackedModel) -> Iterator[tuple[Any, ...]]:
    data = safetensors.numpy.save(dict(packed.arrays))
    for position, start in enumerate(range(0, len(data), _CHUNK_BYTES)):
        yield model_id, position, data[start : start + _CHUNK_BYTES]
