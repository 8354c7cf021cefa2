"""Store a packed model once, in a form that both workers and the `weights` view can read."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
import orjson
import safetensors.numpy
from numpy.typing import NDArray
from sqlalchemy import Connection, select

from kanjo_contracts.errors import NotFoundError
from kanjo_contracts.recipes import Recipe
from kanjo_contracts.records import Model
from kanjo_contracts.targets import Aim
from kanjo_engine.packed import PackedModel, Weights
from kanjo_engine.sparse_weights import SparseWeights
from kanjo_engine.task import task_for
from kanjo_schema.store import bulk
from kanjo_schema.store.database import Database
from kanjo_schema.store.drafts import Draft, drafting
from kanjo_schema.tables import models as tables

_WEIGHTS_AT_ONCE, _SPARSE_COLUMNS_AT_ONCE = 50_000, 100
_CHUNK_BYTES = 4_000_000
_BLOCK_COLUMNS = ("weight_column", "block", "weights")


@contextmanager
def drafted(
    database: Database,
    name: str,
    recipe: Recipe,
    packed: PackedModel,
    **origin: Any,
) -> Iterator[Draft]:
    """Write a model as a draft. `origin` is its job_id, dataset_id, seed and text_columns."""
    facts = {
        "recipe": recipe.model_dump(mode="json"),
        "uses_encoder": recipe.uses_encoder,
        "multi_label": packed.multi_label,
        "feature_count": len(packed.weights),
        "target": packed.target and packed.target.model_dump(exclude_none=True),
    }
    with drafting(database, "model", name, **facts, **origin) as draft:
        task = packed.task
        labels = [
            (draft.id, index, label, *task.column_of(index), packed.thresholds.get(label))
            for index, label in enumerate(packed.labels)
        ]
        with draft.write() as connection:
            bulk.load(connection, tables.labels, tables.labels.c.keys(), labels)
        draft.load(tables.features, ("block", "features"), _feature_rows(draft.id, packed))
        if isinstance(packed.weights, SparseWeights):
            draft.load(tables.weights, (*_BLOCK_COLUMNS, "features"), _sparse_rows(draft.id, packed.weights))
        else:
            draft.load(tables.weights, _BLOCK_COLUMNS, _dense_rows(draft.id, packed.weights))
        draft.load(tables.chunks, ("position", "data"), _chunk_rows(draft.id, packed))
        yield draft


def load(database: Database, model: Model, *, named: bool = False) -> PackedModel:
    """Read a model back. The features' names are read only if `named`."""
    with database.read() as connection:
        weights = _columns(connection, model, range(task_for(model.labels, model.multi_label).width))
        if not isinstance(weights, SparseWeights):
            weights = np.ascontiguousarray(weights)
        features = _features(connection, model) if named else []
        others = arrays(connection, model)
    target = Aim(**model.target) if model.target else None
    return PackedModel(model.labels, features, weights, others, model.thresholds, target)


def arrays(connection: Connection, model: Model) -> dict[str, NDArray[Any]]:
    """All that a model has but its weights and their names. It fails if the model is deleted by its end."""
    chunks = select(tables.chunks.c.data).where(tables.chunks.c.model_id == model.id)
    data = b"".join(connection.scalars(chunks.order_by(tables.chunks.c.position)))
    _check_not_deleted(connection, model)
    return safetensors.numpy.load(data)


def of_labels(
    database: Database, model: Model, labels: list[str]
) -> tuple[list[str], list[tuple[NDArray[np.integer], NDArray[np.float32]]]]:
    """The features' names, and for each of these labels, the numbers of its features and their weights."""
    placed = select(tables.labels).where(tables.labels.c.model_id == model.id)
    with database.read() as connection:
        places = {row.label: (row.weight_column, row.sign) for row in connection.execute(placed)}
        features = _features(connection, model)
        _check_not_deleted(connection, model)
        wanted = sorted({places[label][0] for label in labels})
        found = _columns(connection, model, wanted)

    def of_label(column: int, sign: int) -> tuple[NDArray[np.integer], NDArray[np.float32]]:
        if isinstance(found, SparseWeights):
            return found.column(bisect_left(wanted, column))
        return np.arange(len(features)), sign * found[:, bisect_left(wanted, column)]

    return features, [of_label(*places[label]) for label in labels]


def _columns(connection: Connection, model: Model, wanted: Sequence[int]) -> Weights:
    """Some columns of the weights, which are asked for in ascending order."""
    any_block = select(tables.weights.c.features).filter_by(model_id=model.id).limit(1)
    read = _dense_columns if connection.scalar(any_block) is None else _sparse_columns
    return read(connection, model, wanted)


def _sparse_columns(connection: Connection, model: Model, wanted: Sequence[int]) -> SparseWeights:
    table, sizes = tables.weights, dict.fromkeys(wanted, 0)
    query = select(*table.c["weight_column", "features", "weights"]).filter_by(model_id=model.id)
    features, values = [np.empty(0, np.uint32)], [np.empty(0, np.float32)]
    for chunk in bulk.chunks(wanted, _SPARSE_COLUMNS_AT_ONCE):
        some = query.where(bulk.among(table.c.weight_column, chunk))
        columns, numbers, weights = bulk.columns(connection, some.order_by(*table.primary_key))
        for column, block in zip(columns, numbers, strict=True):
            sizes[column] += block.count(",") + 1
        features.append(np.fromiter(_joined(numbers), np.uint32))
        values.append(np.fromiter(_joined(weights), np.float32))
    offsets = np.cumsum([0, *sizes.values()])
    return SparseWeights(offsets, np.concatenate(features), np.concatenate(values), model.feature_count)


def _dense_columns(connection: Connection, model: Model, wanted: Sequence[int]) -> NDArray[np.float32]:
    table, found = tables.weights, np.empty((len(wanted), model.feature_count), np.float32)
    query = select(table.c.weights).where(table.c.model_id == model.id).order_by(*table.primary_key)
    step = 1 + _WEIGHTS_AT_ONCE // (1 + model.feature_count)
    for start in range(0, len(wanted), step):
        some = query.where(table.c.weight_column.in_(wanted[start : start + step]))
        values = _joined(bulk.columns(connection, some)[0])
        room = found[start : start + step].reshape(-1)
        if len(values) != len(room):
            _check_not_deleted(connection, model)
        room[:] = np.fromiter(values, np.float32, len(room))
    return found.T


def _features(connection: Connection, model: Model) -> list[str]:
    query = select(tables.features.c.features).where(tables.features.c.model_id == model.id)
    return _joined(bulk.columns(connection, query.order_by(tables.features.c.block))[0])


def _joined(blocks: list[str]) -> list[Any]:
    values: list[Any] = orjson.loads(f"[{','.join([block[1:-1] for block in blocks])}]")
    return values


def _check_not_deleted(connection: Connection, model: Model) -> None:
    if connection.scalar(select(tables.models.c.id).where(tables.models.c.id == model.id)) is None:
        raise NotFoundError(f"The model {model} has been deleted.")


def _feature_rows(model_id: int, packed: PackedModel) -> Iterator[tuple[Any, ...]]:
    for block, start in enumerate(range(0, len(packed.features), tables.BLOCK)):
        yield model_id, block, orjson.dumps(packed.features[start : start + tables.BLOCK]).decode()


def _dense_rows(model_id: int, weights: NDArray[np.float32]) -> Iterator[tuple[Any, ...]]:
    for index, column in enumerate(np.ascontiguousarray(weights.T, np.float32)):
        for block, text in enumerate(_blocks(column)):
            yield model_id, index, block, text


def _sparse_rows(model_id: int, weights: SparseWeights) -> Iterator[tuple[Any, ...]]:
    for index in range(weights.shape[1]):
        features, values = weights.column(index)
        for block, texts in enumerate(zip(_blocks(values), _blocks(features), strict=True)):
            yield model_id, index, block, *texts


def _blocks(numbers: NDArray[Any]) -> Iterator[str]:
    for start in range(0, len(numbers), tables.BLOCK):
        yield orjson.dumps(numbers[start : start + tables.BLOCK], option=orjson.OPT_SERIALIZE_NUMPY).decode()


def _chunk_rows(model_id: int, packed: PackedModel) -> Iterator[tuple[Any, ...]]:
    data = safetensors.numpy.save(dict(packed.arrays))
    for position, start in enumerate(range(0, len(data), _CHUNK_BYTES)):
        yield model_id, position, data[start : start + _CHUNK_BYTES]
