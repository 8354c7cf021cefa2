"""Search the tables, the specs and Redis for the copies of some rows."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from redis import Redis

from kanjo_contracts.forgetting import Kind
from kanjo_schema.store.database import Database
from kanjo_schema.store.erasing import copies
from kanjo_schema.store.erasing.copies import Copy
from kanjo_schema.store.monitoring.served_rows import Place
from kanjo_service.erasing import inline_rows, redis_copies


def everywhere(database: Database, redis: Redis | None, ids: list[str]) -> list[Copy]:
    with database.read() as connection:
        # These come first, so that a job which succeeds in between is found one way or the other.
        job_ids = set(copies.jobs_with_unindexed_rows(connection))
        found = copies.in_tables(connection, ids)
        scheduled = copies.scheduled_specs(connection)
    job_ids |= {copy.key[0] for copy in found if copy.kind is Kind.PREDICTIONS and not copy.row}
    job_ids |= {place.job_id for place in Place.named_by(ids).values() if place.job_id}
    wanted = set(ids)
    in_datasets = {(copy.dataset, copy.id) for copy in found if copy.kind is Kind.DATASET_ROWS}
    for job_id, spec, dataset, model, result in copies.specs(database, job_ids):
        owners = dataset or spec.get("name"), model
        for copy in _in_spec(Kind.JOB_SPECS, spec, wanted, owners, (job_id, result), result, job_id):
            # In a correction, a number that no row has for its id is a position.
            if spec["kind"] != "correct" or not copy.id.isdigit() or (dataset, copy.id) in in_datasets:
                found.append(copy)
    for name, spec in scheduled.items():
        found += _in_spec(Kind.SCHEDULES, spec, wanted, inline_rows.owners(spec), name)
    if redis is not None:
        found += redis_copies.dead_letters(redis, wanted)
        found += redis_copies.replies(redis, wanted, database)
    return found


def trained_models(database: Database, found: Sequence[Copy]) -> tuple[list[str], set[tuple[str, str]]]:
    """The versions whose datasets had one of the rows, and the names of every model and its dataset."""
    rows = {copy.row for copy in found if copy.row and copy.kind is Kind.DATASET_ROWS}
    with database.read() as connection:
        trainings = copies.trainings(connection)
    trained = [
        f"{name}:{version}"
        for name, version, _, series_id, row_count in trainings
        if any(row.series_id == series_id and row.position < row_count for row in rows)
    ]
    return trained, {(name, dataset) for name, _, dataset, *_ in trainings}


def _in_spec(
    kind: Kind,
    spec: dict[str, Any],
    ids: Collection[str],
    owners: tuple[str | None, str | None],
    key: Any,
    result: dict[str, Any] | None = None,
    job_id: int | None = None,
) -> Iterator[Copy]:
    for row in inline_rows.find(spec, ids, result, job_id):
        yield Copy(kind, row.id, *owners, key, (row.text,) if row.text else (), (row.cells,))
