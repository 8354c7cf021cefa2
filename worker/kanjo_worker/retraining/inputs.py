"""What the parts of a retraining share. It waits in drafts, so that a job which fails leaves nothing."""

from collections.abc import Sequence
from typing import Any, TypedDict

import orjson
from sqlalchemy import Connection

from kanjo_contracts.defaults import Shape
from kanjo_contracts.documents import Batch
from kanjo_contracts.jobs.retrain import Retrain
from kanjo_contracts.label_sets import cell_of, labels_in
from kanjo_contracts.names import name_from
from kanjo_contracts.presets import resolve
from kanjo_contracts.recipes import Recipe
from kanjo_contracts.records import Dataset, Model
from kanjo_files.labels.task import Known
from kanjo_files.reading import Intake
from kanjo_schema.store.data import datasets
from kanjo_schema.store.drafts import drafting
from kanjo_service import importing, retraining
from kanjo_worker.retraining.merging import Merge
from kanjo_worker.retraining.sides import Lesson
from kanjo_worker.running.subtask import Subtask
from kanjo_worker.running.work import Work
from kanjo_worker.stages import inputs


class Inputs(TypedDict):
    """As the first part passes it to the others."""

    lessons_id: int | None
    """A draft of the feedback that changes the dataset."""
    holdout_id: int | None
    """The dataset that the spec names, or a draft of the audited rows that are held out."""
    use: dict[str, Any]


def draft_lessons(work: Work[Retrain], merge: Merge) -> int:
    """Store the lessons as a draft dataset, and return its id. The column `original` holds `restores`."""
    texts, labels, ids, metadata, _, restores, _ = zip(*merge.effective, strict=True)
    originals = [each and orjson.dumps(each).decode() for each in restores]
    with drafting(work.database, "dataset", work.dataset.name) as draft:
        datasets.write_documents(draft, [Batch(texts, list(map(cell_of, labels)), ids, metadata, originals)])
        draft.keep_for(work.claim.job_id)
    work.cache.get(("merge", draft.uid, work.dataset.uid), lambda: merge)
    return draft.id


def draft_holdout(work: Work[Retrain], live: Model, held_out: Sequence[Lesson]) -> int:
    """The audited rows become a dataset, so that the comparison's rows can be read, and compared on again."""
    intake = Intake(
        {"id": id, "text": text, **({"labels": list(labels)} if live.multi_label else {"label": labels[0]})}
        for text, labels, id, *_ in held_out
    )
    intake.expect(Known.of(work.dataset))
    with importing.imported(work.database, f"{name_from(live.name)}-audited", intake) as draft:
        draft.keep_for(work.claim.job_id)
    return draft.id


def merged(work: Work[Retrain], connection: Connection, lessons_id: int, dataset: Dataset) -> Merge:
    """What the drafted lessons change in a version of the dataset."""
    drafted = datasets.with_id(connection, lessons_id)

    def merge() -> Merge:
        names = "text", "label", "external_id", "metadata", "original"
        lessons = [
            Lesson(
                text,
                tuple(labels_in(cell)),
                id,
                metadata,
                restores=original and tuple(orjson.loads(original)),
            )
            for _, columns in datasets.read_spans(connection, drafted, range(drafted.row_count), *names)
            for text, cell, id, metadata, original in zip(*columns, strict=True)
        ]
        return Merge(connection, dataset, lessons)

    return work.cache.get(("merge", drafted.uid, dataset.uid), merge)


def training(work: Work[Retrain], given: Inputs) -> Subtask:
    """The job as a training, like the live version, on the dataset with the feedback."""
    live, dataset = inputs.model_record(work), work.dataset
    if lessons_id := given["lessons_id"]:
        with work.database.read() as connection:
            uid = datasets.with_id(connection, lessons_id).uid
            dataset = merged(work, connection, lessons_id, dataset).amended(uid)
    spec = retraining.training_like(live, str(work.dataset), dataset.label_counts)
    return Subtask(work, spec, dataset, recipe=_recipe(work, live, dataset).model_dump(mode="json"))


def _recipe(work: Work[Retrain], live: Model, dataset: Dataset) -> Recipe:
    """The live version's. If that is what `default` chose for its rows, it chooses again for the new ones."""
    recipe = Recipe.model_validate(live.recipe)
    if live.dataset_id and recipe == resolve(
        "default", Shape.of(datasets.get(work.database, live.dataset_id))
    ):
        return resolve("default", Shape.of(dataset))
    return recipe
