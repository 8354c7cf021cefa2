"""Jobs as JSON, the same over HTTP and through the inbox.

A job comes with its predictions: all of those for a list of texts, and the first of a dataset's.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import orjson

from kanjo_contracts.cures import by_fields
from kanjo_contracts.errors import InputError
from kanjo_contracts.jobs.predict import QUICK_TEXTS, PredictionCounts
from kanjo_contracts.records import JobRecord
from kanjo_schema.store.database import Database
from kanjo_schema.store.output import results
from kanjo_schema.store.queue import jobs
from kanjo_service import predictions

MESSAGE_BYTES = 32 * 2**20
_DATASET_PREDICTIONS = 1_000
_PAGE_ROWS = 2_000
# These are sizes as stored. Packed predictions grow about tenfold as they become JSON.
_SMALL_SIZE = 2**17
_PAGE_SIZE = 2**18


def decode(message: bytes, what: str = "job spec") -> Any:
    if len(message) > MESSAGE_BYTES:
        raise InputError(f"A {what} may have {MESSAGE_BYTES >> 20} MB. Send fewer rows at a time.")
    try:
        return orjson.loads(message)
    except orjson.JSONDecodeError as error:
        raise InputError(f"A {what} is JSON in UTF-8, and this is not: {error}.") from None


def small_jobs(database: Database, records: Sequence[JobRecord]) -> dict[int, bytes]:
    """The JSON of the jobs that are small enough to read together, by id. `job_chunks` gives the rest."""
    counts = {job.id: outcome for job in records if isinstance(outcome := job.outcome, PredictionCounts)}
    few = [job_id for job_id, each in counts.items() if each.row_count <= QUICK_TEXTS]
    sizes = results.stored_sizes(database, few) if few else {}
    rows: dict[int, list[Any]] = {job_id: [] for job_id in few if sizes.get(job_id, 0) <= _SMALL_SIZE}
    for job_id, *row in results.of_jobs(database, list(rows)) if rows else ():
        rows[job_id].append(predictions.as_json(row))
    return {
        job.id: _json(job, counts.get(job.id), rows.get(job.id))
        for job in records
        if job.id in rows or job.id not in counts
    }


def job_chunks(database: Database, job: JobRecord) -> Iterator[bytes]:
    """A job's JSON in pieces of a few megabytes, however many predictions it has."""
    if not isinstance(counts := job.outcome, PredictionCounts):
        yield _json(job, None, None)
        return
    # JSON never holds a bare NUL, so one marks where the rows belong.
    head, tail = _json(job, counts, [orjson.Fragment(b"\0")]).split(b"\0")
    yield head
    start, left = 0, _DATASET_PREDICTIONS if job.dataset_id else counts.row_count
    while left:
        fitting = results.rows_within(database, job.id, start, min(left, _PAGE_ROWS), _PAGE_SIZE)
        if not (rows := results.page(database, job.id, start, fitting)):
            break
        yield (b"," if start else b"") + b",".join([orjson.dumps(predictions.as_json(row)) for row in rows])
        start, left = rows[-1][0] + 1, left - len(rows)
    # This raises if the job was deleted meanwhile, so that some of its rows never pass for all.
    jobs.get(database, job.id)
    yield tail


def _json(job: JobRecord, counts: PredictionCounts | None, rows: list[Any] | None) -> bytes:
    shown = {name: getattr(job, name) for name in JobRecord.__annotations__}
    shown["error"] = job.error and by_fields(job.error)
    if counts:
        shown["result"] = counts.model_dump() | {"predictions": rows}
    return orjson.dumps(shown)
