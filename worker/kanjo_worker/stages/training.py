"""The last stage of every job that makes a model: train it, and store it as the next version of its name."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from kanjo_contracts.jobs.train import TrainedModel
from kanjo_contracts.label_names import rows_to_calibrate
from kanjo_contracts.recipes import Recipe
from kanjo_contracts.targets import Aim
from kanjo_engine.evaluation import fingerprints, groups
from kanjo_engine.evaluation.minhash import Hasher, Signed
from kanjo_engine.packed import PackedModel
from kanjo_engine.predictor import Predictor
from kanjo_engine.task import Labels
from kanjo_schema.store.registry import weights
from kanjo_worker.running.steps import AtCommit
from kanjo_worker.running.work import Work
from kanjo_worker.stages import inputs, prepare, splitting

_Fitted = tuple[Predictor, Labels, tuple[Hasher, Signed], dict[str, Any]]


def fit_and_store(
    work: Work[Any], recipe: Recipe, thresholds: Mapping[str, float] | None = None, aim: Aim | None = None
) -> AtCommit[TrainedModel]:
    predictor, labels, signing, found = (_fit_few_shot if recipe.is_few_shot else _fit)(work, recipe)
    found["grouped_rows"] = groups.grouped_rows(labels.groups)
    return store_learnt(work, predictor.with_thresholds(thresholds or {}, aim), signing, len(labels), **found)


def _fit(work: Work[Any], recipe: Recipe) -> _Fitted:
    examples = splitting.examples(work, recipe)
    assert examples.signing is not None
    return examples.fit(recipe, work.spec.seed), examples.labels, examples.signing, {}


def _fit_few_shot(work: Work[Any], recipe: Recipe) -> _Fitted:
    pool, seed = inputs.pool(work, recipe), work.spec.seed
    context = pool.context(prepare.names(work, recipe, recipe.named_labels), seed)
    labels, unlabelled = pool.labels(pool.labelled), context.unlabelled.rows
    predictor = Predictor.fit(recipe, pool.corpus.take(pool.labelled), labels, seed, context)
    calibrated = len(labels) >= rows_to_calibrate(len(predictor.labels))
    found = {"unlabelled_rows": len(unlabelled), "calibrated": calibrated}
    return predictor, labels, pool.signing(np.append(pool.labelled, unlabelled)), found


def store_learnt(
    work: Work[Any], predictor: Predictor, signing: tuple[Hasher, Signed], row_count: int, **found: Any
) -> AtCommit[TrainedModel]:
    """Store a predictor, with the fingerprints of every row that it learnt from."""
    packed = predictor.pack()
    packed = replace(packed, arrays={**packed.arrays, **fingerprints.pack(*signing)})
    return store(work, predictor.recipe, packed, row_count, predictor.model.counts, **found)


def store(
    work: Work[Any],
    recipe: Recipe,
    packed: PackedModel,
    row_count: int,
    counts: Mapping[str, int],
    **found: Any,
) -> AtCommit[TrainedModel]:
    """Write a model, which appears when the job succeeds. `found` has further fields of the result."""
    name, claim = work.spec.name or work.dataset.name, work.claim
    origin = {"job_id": claim.job_id, "dataset_id": claim.dataset_id, "seed": claim.spec.get("seed")}
    origin["text_columns"] = work.dataset.text_columns if claim.dataset_id else []
    with weights.drafted(work.database, name, recipe, packed, **origin) as draft:
        work.drafted_model_id = draft.id
        return lambda connection: TrainedModel(
            model_id=draft.id,
            name=name,
            version=draft.publish(connection),
            labels=list(packed.labels),
            row_count=row_count,
            feature_count=len(packed.weights),
            counts=dict(counts),
            **found,
        )
