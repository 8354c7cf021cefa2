"""Read a job's stored predictions, and the texts that they are for."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from typing import Any

import orjson

from kanjo_contracts.jobs.predict import Predict
from kanjo_contracts.label_sets import as_given, labels_in
from kanjo_contracts.predictions import Prediction
from kanjo_contracts.records import JobRecord
from kanjo_schema.store.data import datasets
from kanjo_schema.store.database import Database
from kanjo_schema.store.output import results
from kanjo_schema.store.queue import jobs


def page(database: Database, job_id: int, start: int, count: int, skip: int = 0) -> list[Prediction]:
    """Up to `count` predictions, from the position `start` on, after passing over `skip` of them."""
    return list(map(_prediction, results.page(database, job_id, start, count, skip)))


def of_jobs(database: Database, job_ids: Sequence[int]) -> dict[int, list[Prediction]]:
    """Every prediction of some small jobs, read at once."""
    found: dict[int, list[Prediction]] = {job_id: [] for job_id in job_ids}
    for job_id, *row in results.of_jobs(database, job_ids) if job_ids else ():
        found[job_id].append(_prediction(row))
    return found


def as_json(row: Sequence[Any], *, scored: bool = False) -> dict[str, Any]:
    """A stored prediction for orjson. What is JSON already stays so, since parsing it would cost the most."""
    fields = _fields(orjson.Fragment, *row)
    if not scored:
        del fields["actual"]
    return fields


def texts(database: Database, job: JobRecord) -> Iterable[str]:
    """Every text of the job's input, in order."""
    if job.dataset_id is None:
        return Predict.model_validate(jobs.spec_of(database, job.id)).plain_texts
    batches = datasets.read_batches(database, datasets.get(database, job.dataset_id))
    return chain.from_iterable(batch.texts for batch in batches)


def _prediction(row: Sequence[Any]) -> Prediction:
    return Prediction.model_validate(_fields(orjson.loads, *row))


def _fields(
    from_json: Callable[[str], object],
    position: int,
    given_id: str | None,
    label: str | None,
    labels: str | None,
    probability: float,
    probabilities: str,
    familiarity: float | None,
    reason: str | None,
    actual: str | None,
    explanation: str | None,
) -> dict[str, Any]:
    return {
        "id": position if given_id is None else given_id,
        "position": position,
        "label": label,
        "labels": labels_in(labels or label, labels is not None),
        "probability": probability,
        "probabilities": from_json(probabilities),
        "familiarity": familiarity,
        "reason": reason,
        "actual": as_given(actual, labels is not None),
        "explanation": explanation and from_json(explanation),
    }
