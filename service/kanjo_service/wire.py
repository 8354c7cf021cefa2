"""Jobs as JSON, the same over HTTP and through the inbox."""

from collections.abc import Iterator, Sequence
from typing import Any

import orjson

from kanjo_contracts.cures import by_fields
from kanjo_contracts.errors import InputError
from kanjo_contracts.jobs.predict import QUICK_TEXTS, PredictionCounts
from kanjo_contracts.records import JobRecord
from kanjo_schema.store.database import Database
from kanjo_service import predictions

MESSAGE_BYTES = 32 * 2**20
_DATASET_PREDICTIONS = 1_000


def decode(message: bytes, what: str = "job spec") -> Any:
    if len(message) > MESSAGE_BYTES:
        raise InputError(f"A {what} may have {MESSAGE_BYTES >> 20} MB. Send the rows in smaller lots.")
    try:
        return orjson.loads(message)
    except orjson.JSONDecodeError as error:
        raise InputError(f"A {what} is JSON in UTF-8, and this is not: {error}.") from None


def jobs_json(database: Database, records: Sequence[JobRecord]) -> Iterator[dict[str, Any]]:
    """Jobs, with their predictions: all of those for a list of texts, and the first of a dataset's."""
    outcomes = {job.id: outcome for job in records if isinstance(outcome := job.outcome, PredictionCounts)}
    small = [job_id for job_id, outcome in outcomes.items() if outcome.row_count <= QUICK_TEXTS]
    read = predictions.of_jobs(database, small)
    for record in records:
        shown = {name: getattr(record, name) for name in JobRecord.__annotations__}
        shown["error"] = record.error and by_fields(record.error)
        if counts := outcomes.get(record.id):
            wanted = _DATASET_PREDICTIONS if record.dataset_id else counts.row_count
            page = read[record.id] if record.id in read else predictions.page(database, record.id, 0, wanted)
            shown["result"] = counts.model_dump() | {
                "predictions": [each.model_dump(exclude={"actual"}) for each in page]
            }
        yield shown
