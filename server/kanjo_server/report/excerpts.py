"""Mistakes, suspects and changed predictions, each with the start of its text."""

from dataclasses import replace

from kanjo_contracts.jobs import KINDS
from kanjo_contracts.jobs.compare import Change
from kanjo_contracts.jobs.predict import Predict
from kanjo_contracts.label_sets import with_sets
from kanjo_contracts.records import Dataset, JobRecord
from kanjo_contracts.results import Suspect
from kanjo_schema.store.data import datasets
from kanjo_schema.store.database import Database
from kanjo_schema.store.output import lineage, reports, reviews
from kanjo_schema.store.output.reports import Rows
from kanjo_service import predictions

_CHARACTERS = 400
_MISTAKES = _SUSPECTS = 20
_CHANGES = 50


def mistakes(database: Database, job: JobRecord, multi_label: bool, label: str | None) -> Rows:
    rows = reports.mistakes(database, job.id, _MISTAKES, label, multi_label)
    return with_texts(database, job, with_sets(rows, ("actual", "label"), multi_label))


def suspects(database: Database, job: JobRecord, multi_label: bool) -> Rows:
    names = Suspect.model_fields.keys() - {"text"} | {"external_id"}
    rows = reviews.first(database, "suspect_labels", names, job.id, "rank", _SUSPECTS)
    return with_texts(database, job, with_sets(rows, Suspect.cells, multi_label))


def remaining_suspects(database: Database, dataset: Dataset) -> Rows:
    rows = with_sets(
        reviews.remaining_suspects(database, dataset, _SUSPECTS), Suspect.cells, dataset.multi_label
    )
    return [row | {"text": _opening(row["text"])} for row in rows]


def changes(database: Database, job: JobRecord, multi_label: bool) -> Rows:
    names = Change.model_fields.keys() - {"text"} | {"external_id"}
    rows = reviews.first(database, "changed_predictions", names, job.id, "position", _CHANGES)
    compared = replace(job, dataset_id=lineage.holdout_of(database, job.id) or job.dataset_id)
    return with_texts(database, compared, with_sets(rows, Change.cells, multi_label))


def with_texts(database: Database, job: JobRecord, rows: Rows) -> Rows:
    """Add `text` to rows that have the `position` of one of the job's inputs."""
    positions = [row["position"] for row in rows]
    if job.dataset_id is not None:
        texts = datasets.texts_at(database, datasets.get(database, job.dataset_id), positions)
    else:
        texts = dict(enumerate(inline_texts(database, job)))
    return [row | {"text": _opening(texts.get(row["position"], ""))} for row in rows]


def inline_texts(database: Database, job: JobRecord) -> list[str]:
    """The texts that a prediction job was given in its spec. Any other job has none."""
    given_texts = KINDS[job.kind] is Predict and job.dataset_id is None
    return list(predictions.texts(database, job)) if given_texts else []


def _opening(text: str) -> str:
    return text if len(text) <= _CHARACTERS else f"{text[:_CHARACTERS]}…"
