"""The corpora and models that steps work on, read through the slot's cache."""

from dataclasses import dataclass
from itertools import pairwise
from math import ceil
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kanjo_contracts import records
from kanjo_contracts.recipes import Recipe
from kanjo_contracts.records import Dataset
from kanjo_engine import models
from kanjo_engine.evaluation import groups
from kanjo_engine.evaluation.fingerprints import Fingerprints
from kanjo_engine.evaluation.minhash import Hasher, Signed
from kanjo_engine.labelling.pool import Pool
from kanjo_engine.models.base import Context
from kanjo_engine.predictor import Predictor
from kanjo_engine.task import Labels
from kanjo_engine.text.corpus import Corpus
from kanjo_schema.store.data import datasets, prepared
from kanjo_schema.store.registry import models as model_store
from kanjo_schema.store.registry import weights
from kanjo_worker.running.work import Work

# A label, a group, a position, a signature and a typical id.
_ROW_BYTES = 140


@dataclass(frozen=True, slots=True)
class Examples:
    """Labelled documents, with their positions in the dataset and their ids."""

    corpus: Corpus
    labels: Labels
    positions: NDArray[np.intp]
    ids: NDArray[np.object_]
    signing: tuple[Hasher, Signed] | None = None
    """Kept with the whole dataset, for the fingerprints of a model that learns from it."""

    def __len__(self) -> int:
        return len(self.positions)

    @property
    def nbytes(self) -> int:
        return self.corpus.nbytes + _ROW_BYTES * len(self)

    def take(self, rows: NDArray[np.intp]) -> "Examples":
        return Examples(self.corpus.take(rows), self.labels.take(rows), self.positions[rows], self.ids[rows])

    def fit(self, recipe: Recipe, seed: int, context: Context | None = None) -> Predictor:
        return Predictor.fit(recipe, self.corpus, self.labels, seed, context)


@dataclass(frozen=True, slots=True)
class StoredModel:
    record: records.Model
    predictor: Predictor
    trained_on: Fingerprints | None

    @property
    def has_fingerprints(self) -> bool:
        """A model that was made from weights, or exported without them, may have seen any row."""
        return self.trained_on is not None

    @property
    def nbytes(self) -> int:
        return self.predictor.nbytes + (self.trained_on.nbytes if self.trained_on else 0)

    def has_seen(self, texts: list[str]) -> NDArray[np.bool_]:
        """Whether the model is known to have been trained on each text, or on a near copy."""
        return self.trained_on.recognise(texts) if self.trained_on else np.zeros(len(texts), np.bool_)


def examples(work: Work[Any], recipe: Recipe) -> Examples:
    """The labelled rows of the job's dataset."""

    def load() -> Examples:
        corpus, (labels, ids) = documents(work, recipe, range(work.dataset.row_count), "label", "external_id")
        positions = np.arange(len(labels))
        if None in labels:
            positions = np.flatnonzero([label is not None for label in labels])
            labelled = corpus.take(positions)
            corpus = Corpus(labelled.texts, labelled.prepared)
            labels = [label for label in labels if label is not None]
        own_ids, hasher = np.array(ids, object)[positions], Hasher.of(corpus.texts)
        signed = hasher.sign(corpus.texts)
        copies = groups.of_copies(signed)
        truth = Labels.of(labels, copies, multi_label=work.dataset.multi_label)
        by_id = truth.regrouped(groups.joined_by(copies, own_ids.tolist()))
        return Examples(corpus, by_id, positions, own_ids, (hasher, signed))

    preparation = models.preparation(recipe)
    return work.cache.get(("examples", work.dataset.uid, preparation and preparation.key), load)


def pool(work: Work[Any], recipe: Recipe) -> Pool:
    """Every row of the job's dataset."""

    def load() -> Pool:
        corpus, (cells, ids) = documents(work, recipe, range(work.dataset.row_count), "label", "external_id")
        return Pool(corpus, cells, work.dataset.multi_label, ids)

    preparation = models.preparation(recipe)
    return work.cache.get(("pool", work.dataset.uid, preparation and preparation.key), load)


def documents(work: Work[Any], recipe: Recipe, rows: range, *columns: str) -> tuple[Corpus, list[list[Any]]]:
    """Some rows of the job's dataset as the recipe needs them, and other columns of theirs."""
    texts, *others = datasets.read_columns(work.database, work.dataset, rows, "text", *columns)
    return as_prepared(work, recipe, rows, texts), others


def as_prepared(work: Work[Any], recipe: Recipe, rows: range, texts: list[str]) -> Corpus:
    """The texts of some rows, with whatever the recipe's slow step has stored for them."""
    preparation = models.preparation(recipe)
    stored = prepared.read(work.database, work.dataset, preparation.key, rows) if preparation else None
    return Corpus(texts, stored)


def model_record(work: Work[Any], model_id: int | None = None) -> records.Model:
    """What is known of the job's model, or of another, without loading its weights."""
    wanted = model_id or work.claim.model_id
    assert wanted is not None
    return model_store.get(work.database, wanted)


def stored_model(work: Work[Any], model_id: int | None = None) -> StoredModel:
    def load() -> StoredModel:
        record = model_record(work, model_id)
        recipe = Recipe.model_validate(record.recipe)
        packed = weights.load(work.database, record)
        return StoredModel(record, Predictor.unpack(recipe, packed), Fingerprints.unpack(packed.arrays))

    return work.cache.get(("model", work.claim.uid_of(model_id)), load, is_model=True)


def shards(dataset: Dataset, characters: int, row_cost: int = 0) -> list[range]:
    """Equal runs of rows, each worth about so many characters, a row counting as `row_cost` more."""
    count = ceil((dataset.character_count + row_cost * dataset.row_count + 1) / characters)
    # Workers mostly have an even number of slots.
    count = min(dataset.row_count, count + count % 2 if count > 1 else 1)
    return [
        range(*ends) for ends in pairwise(dataset.row_count * shard // count for shard in range(count + 1))
    ]
