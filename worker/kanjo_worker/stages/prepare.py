"""The stage that comes before a job's own: run a recipe's slow step on each text, once, and store it."""

from collections.abc import Mapping
from typing import Any

from kanjo_contracts.label_names import wordings
from kanjo_contracts.recipes import Recipe
from kanjo_engine import models
from kanjo_engine.models.base import Names
from kanjo_engine.text.corpus import Corpus
from kanjo_schema.store.data import datasets, prepared
from kanjo_schema.store.queue import jobs
from kanjo_schema.store.queue.parts import Output
from kanjo_worker.running.steps import Step, step
from kanjo_worker.running.work import Work
from kanjo_worker.stages import inputs

_SAMPLE_ROWS = 1_000
_MOST_SHARDS = 500


def for_training(work: Work[Any]) -> list[Step]:
    """Settle the job's recipe, so that all its parts use the same one, and plan the preparation."""
    if work.recipe.uses_encoder:
        from kanjo_engine.models.encoders import pin

        sample = datasets.sample_texts(work.database, work.dataset, _SAMPLE_ROWS)
        work.recipe = pin(work.recipe, sample, work.dataset.label_counts)
        pinned = work.recipe.model_dump(mode="json")
        work.at_commit(lambda connection: jobs.set_recipe(connection, work.claim.job_id, pinned))
    return _steps(work, work.recipe, model_id=None)


def for_model(work: Work[Any], model_id: int | None = None) -> list[Step]:
    record = inputs.model_record(work, model_id)
    return _steps(work, Recipe.model_validate(record.recipe), record.id)


def _steps(work: Work[Any], recipe: Recipe, model_id: int | None) -> list[Step]:
    preparation = models.preparation(recipe)
    if preparation is None:
        return []
    size = max(preparation.shard_characters, work.dataset.character_count // _MOST_SHARDS)
    missing = prepared.missing(
        work.database, work.dataset, preparation.key, inputs.shards(work.dataset, size)
    )
    return [
        Step(run_shard, {"start": rows.start, "stop": rows.stop, "model_id": model_id}) for rows in missing
    ]


@step("prepare.run_shard")
def run_shard(work: Work[Any], start: int, stop: int, model_id: int | None) -> Output:
    """Prepare some rows by the job's recipe or a model's. A text that any dataset has stored is copied."""
    recipe = Recipe.model_validate(inputs.model_record(work, model_id).recipe) if model_id else work.recipe
    preparation = models.preparation(recipe)
    assert preparation is not None
    positions = prepared.missing_positions(work.database, work.dataset, preparation.key, range(start, stop))
    (texts,) = datasets.read_columns(work.database, work.dataset, positions, "text")
    digests = [prepared.digest(text) for text in texts]
    known = prepared.find(work.database, preparation.key, digests)
    new = {digest: text for digest, text in zip(digests, texts, strict=True) if digest not in known}
    if new:
        known.update(zip(new, preparation.run(list(new.values())), strict=True))
    rows = [(position, digest, known[digest]) for position, digest in zip(positions, digests, strict=True)]
    for write in prepared.adding(work.dataset, preparation.key, rows):
        work.write_now(write)
    return {}


def names(work: Work[Any], recipe: Recipe, named: Mapping[str, str]) -> Names:
    """The named labels and the dataset's own. They are stored like rows, so later jobs load no encoder."""
    worded = wordings(named, work.dataset.label_counts)
    texts, preparation = list(worded.values()), models.preparation(recipe)
    if preparation is None or not texts:
        return Names(tuple(worded), Corpus(texts))
    key, digests = f"{preparation.key}:{texts}", [prepared.digest(text) for text in texts]
    known = prepared.find(work.database, key, digests)
    if not known.keys() >= set(digests):
        known = dict(zip(digests, preparation.run(texts), strict=True))
        rows = [(place, digest, known[digest]) for place, digest in enumerate(digests)]
        for write in prepared.adding(work.dataset, key, rows):
            work.write_now(write)
    return Names(tuple(worded), Corpus(texts, [known[digest] for digest in digests]))
