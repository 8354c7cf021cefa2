"""Read all the rows that some versions of a model served in a period or in one job, without their texts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import BigInteger, ColumnElement, Connection, Select, case, cast, func, literal, select

from kanjo_contracts.names import Reference
from kanjo_contracts.periods import Period
from kanjo_contracts.records import Model
from kanjo_contracts.states import State
from kanjo_schema.clock import Moment, milliseconds, now, shifted
from kanjo_schema.store.monitoring import served_rows
from kanjo_schema.store.monitoring.served_rows import Place, Versions
from kanjo_schema.tables.jobs import jobs
from kanjo_schema.tables.models import labels
from kanjo_schema.tables.results import predictions
from kanjo_schema.tables.served import served

POSITIONS = 2**31
"""A row's key is its job's id times this plus its position, or for a live row minus its id."""
ANSWERED, UNFAMILIAR, UNSURE = range(3)

_ROWS_AT_ONCE = 50_000


@dataclass(frozen=True, slots=True)
class Population:
    versions: Versions
    since: datetime | None = None
    until: datetime | None = None
    job_id: int | None = None
    """In place of a period. The job need not have ended."""


def key_of(place: Place) -> int:
    return (place.job_id or 0) * POSITIONS + (place.position or 0) - (place.live_id or 0)


def place_of(key: int) -> Place:
    return Place(-key, None, None) if key < 0 else Place(None, *divmod(key, POSITIONS))


def present(connection: Connection) -> datetime:
    """The next whole millisecond, which is later than every stored row."""
    time = connection.execute(select(now())).scalar_one()
    return time + timedelta(microseconds=1000 - time.microsecond % 1000)


def is_one_version(reference: str) -> bool:
    """Whether a reference names one version, and is not a bare name, which stands for all of them."""
    parsed = Reference.parse(reference)
    return parsed != Reference(parsed.name)


def of_period(connection: Connection, reference: str, model: Model, period: Period) -> Population:
    one = {model.id: model.version}
    versions = one if is_one_version(reference) else served_rows.versions_of(connection, model.name)
    return Population(versions, *period.bounds(present(connection)))


def prediction_of(connection: Connection, versions: Versions, **wanted: int) -> int | None:
    """The newest finished predict job of these versions whose columns have the `wanted` values."""
    newest = select(func.max(jobs.c.id)).filter_by(kind="predict", state=State.SUCCEEDED, **wanted)
    found: int | None = connection.scalar(newest.where(jobs.c.model_id.in_(versions)))
    return found


def datasets_of(connection: Connection, population: Population) -> dict[int, int]:
    """The dataset of each of its jobs that has one."""
    query = select(jobs.c.id, jobs.c.dataset_id).where(jobs.c.dataset_id.is_not(None), *_its_jobs(population))
    return {row.id: row.dataset_id for row in connection.execute(query)}


def batches(
    connection: Connection, population: Population, model_id: int, names: Sequence[str]
) -> Iterator[list[list[Any]]]:
    """Columns of one version's rows: `key`, `time`, `cell`, `probability`, `familiarity` or `outcome`."""
    for query in _queries(population, model_id):
        with connection.execute(query.with_only_columns(*query.selected_columns[tuple(names)])) as result:
            while rows := result.cursor.fetchmany(_ROWS_AT_ONCE):
                yield [[row[index] for row in rows] for index in range(len(names))]


def _queries(population: Population, model_id: int) -> Iterator[Select[*tuple[Any, ...]]]:
    if population.job_id is None:
        its_label = (labels.c.model_id == model_id) & (labels.c.position == served.c.label)
        label = select(labels.c.label).where(its_label).scalar_subquery()
        live = _columns(served.c, -served.c.id, served.c.created_at, label)
        yield live.where(served.c.model_id == model_id, *_within(served.c.created_at, population))
    key = cast(predictions.c.job_id, BigInteger) * POSITIONS + predictions.c.position
    of_jobs = _columns(predictions.c, key, func.coalesce(jobs.c.finished_at, now()), predictions.c.label)
    yield of_jobs.where(
        predictions.c.job_id == jobs.c.id, jobs.c.model_id == model_id, *_its_jobs(population)
    )


def _columns(
    row: Any, key: ColumnElement[int], time: ColumnElement[datetime], label: ColumnElement[str]
) -> Select[*tuple[Any, ...]]:
    outcome = case((row.reason.is_(None), ANSWERED), (row.reason == "unfamiliar", UNFAMILIAR), else_=UNSURE)
    return select(
        key.label("key"),
        milliseconds(time).label("time"),
        func.coalesce(row.labels, label).label("cell"),
        row.probability,
        row.familiarity,
        outcome.label("outcome"),
    )


def _its_jobs(population: Population) -> list[ColumnElement[bool]]:
    if population.job_id is not None:
        return [jobs.c.id == population.job_id]
    finished = jobs.c.kind == "predict", jobs.c.state == State.SUCCEEDED
    return [*finished, jobs.c.model_id.in_(population.versions), *_within(jobs.c.finished_at, population)]


def _within(time: ColumnElement[datetime], population: Population) -> list[ColumnElement[bool]]:
    # SQLite compares times as text. A shift by 0 gives a time the same format as the stored ones.
    since, until = (shifted(literal(each, Moment()), 0) for each in (population.since, population.until))
    return [time >= since, time < until]
