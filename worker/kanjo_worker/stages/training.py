"""The last stage of every job that makes a model: train it, and store it as the next version of its name."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from kanjo_contracts.jobs.train import TrainedModel
from kanjo_contracts.recipes import Recipe
from kanjo_contracts.targets import Aim
from kanjo_engine.evaluation import fingerprints, groups
from kanjo_engine.packed import PackedModel
from kanjo_schema.store.registry import weights
from kanjo_worker.running.steps import AtCommit
from kanjo_worker.running.work import Work
from kanjo_worker.stages import splitting


def fit_and_store(
    work: Work[Any], recipe: Recipe, thresholds: Mapping[str, float] | None = None, aim: Aim | None = None
) -> AtCommit[TrainedModel]:
    examples = splitting.examples(work, recipe)
    assert examples.signing is not None
    predictor = examples.fit(recipe, work.spec.seed).with_thresholds(thresholds or {}, aim)
    packed, trained_on = predictor.pack(), fingerprints.pack(*examples.signing)
    packed = replace(packed, arrays={**packed.arrays, **trained_on})
    grouped_rows = groups.grouped_rows(examples.labels.groups)
    return store(work, recipe, packed, len(examples), predictor.model.counts, grouped_rows)


def store(
    work: Work[Any],
    recipe: Recipe,
    packed: PackedModel,
    row_count: int,
    counts: Mapping[str, int],
    grouped_rows: int | None = None,
) -> AtCommit[TrainedModel]:
    """Write a model, which appears when the job succeeds."""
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
            grouped_rows=grouped_rows,
        )
