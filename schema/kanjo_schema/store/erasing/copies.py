"""Find the copies of rows by their ids. It takes no lock."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, NamedTuple

import orjson
from sqlalchemy import ColumnElement, Connection, func, select, tuple_

from kanjo_contracts.forgetting import Kind
from kanjo_contracts.names import Reference
from kanjo_contracts.states import State
from kanjo_schema.store import bulk
from kanjo_schema.store.data.taught import FEEDBACK_ID
from kanjo_schema.store.database import Database
from kanjo_schema.store.monitoring.served_rows import Place
from kanjo_schema.tables.answers import answers
from kanjo_schema.tables.datasets import datasets, documents, edits, taught
from kanjo_schema.tables.follows import followed, follows
from kanjo_schema.tables.jobs import jobs
from kanjo_schema.tables.models import models
from kanjo_schema.tables.monitoring import audits, draws, feedback
from kanjo_schema.tables.results import predictions
from kanjo_schema.tables.schedules import schedules
from kanjo_schema.tables.served import served

# A spec may have 32 MB.
_SPECS_AT_ONCE = 20
_OF_DATASET = datasets.c.id == jobs.c.dataset_id
_OF_MODEL = models.c.id == jobs.c.model_id
_JOBS = jobs.outerjoin(datasets, _OF_DATASET).outerjoin(models, _OF_MODEL)


class SeriesRow(NamedTuple):
    series_id: int
    position: int


@dataclass(frozen=True, slots=True)
class Copy:
    """Something that is kept of the row with a caller's id."""

    kind: Kind
    id: str
    dataset: str | None
    model: str | None
    key: Any = None
    """Whatever is needed to find the copy again, which depends on its kind."""
    texts: tuple[str, ...] = ()
    """A dataset's row has had several, if it was updated."""
    cells: tuple[Any, ...] = ()
    """The row's other columns, as JSON values."""
    row: SeriesRow | None = None
    """The dataset's row that it is, or is about."""
    count: int = 1


class StoredSpec(NamedTuple):
    job_id: int
    spec: dict[str, Any]
    dataset: str | None
    model: str | None
    result: dict[str, Any] | None


def in_tables(connection: Connection, ids: list[str]) -> list[Copy]:
    """All copies except those within specs."""
    of_models = [*_live(connection, ids), *_followed(connection, ids), *_feedback_and_audits(connection, ids)]
    rows = {copy.row: copy for copy in _dataset_rows(connection, ids)}
    for copy in _learnt_from_feedback(connection, of_models):
        rows[copy.row] = replace(rows.get(copy.row, copy), model=copy.model)
    return [*rows.values(), *_predictions(connection, ids), *of_models, *_answers(connection, ids)]


def jobs_with_unindexed_rows(connection: Connection) -> list[int]:
    """The jobs whose specs may hold rows that cannot be found through a prediction's id."""
    is_inline = (jobs.c.kind == "predict") & jobs.c.dataset_id.is_(None) & (jobs.c.state != State.SUCCEEDED)
    return bulk.columns(
        connection, select(jobs.c.id).where(is_inline | jobs.c.kind.in_(["add_dataset", "correct"]))
    )[0]


def specs(database: Database, job_ids: Collection[int]) -> Iterator[StoredSpec]:
    query = select(jobs.c.id, jobs.c.spec, datasets.c.name, models.c.name, jobs.c.result)
    for some in bulk.chunks(sorted(job_ids), _SPECS_AT_ONCE):
        found = database.rows(query.select_from(_JOBS).where(jobs.c.id.in_(some)))
        yield from (StoredSpec(*each) for each in found)


def owners_of(database: Database, job_id: int | None) -> tuple[str | None, str | None]:
    """The names of a job's dataset and of its model."""
    query = select(datasets.c.name, models.c.name).select_from(_JOBS).where(jobs.c.id == job_id)
    with database.read() as connection:
        dataset, model = connection.execute(query).first() or (None, None)
    return dataset, model


def scheduled_specs(connection: Connection) -> dict[str, dict[str, Any]]:
    return {row.name: row.spec for row in connection.execute(select(*schedules.c["name", "spec"]))}


def trainings(connection: Connection) -> list[tuple[str, int, str, int, int]]:
    """Each model's name and version, with the name, the series and the row count of its dataset."""
    query = select(*models.c["name", "version"], *datasets.c["name", "series_id", "row_count"])
    query = query.join_from(models, datasets, datasets.c.id == models.c.dataset_id)
    return [
        tuple(each)
        for each in connection.execute(query.where(models.c.version.is_not(None)).order_by(models.c.id))
    ]


def _series_names(connection: Connection) -> dict[int, str]:
    named = select(*datasets.c["series_id", "name"]).where(datasets.c.version.is_not(None)).distinct()
    return {row.series_id: row.name for row in connection.execute(named)}


def _dataset_rows(connection: Connection, ids: list[str]) -> Iterator[Copy]:
    """The rows of datasets with these ids. It scans them all, since a version's hash index may be missing."""
    names, owners = _series_names(connection), _models_served(connection)
    content = "text", "metadata", "original"
    with_edits = documents.outerjoin(
        edits, (edits.c.dataset_id == documents.c.dataset_id) & (edits.c.position == documents.c.position)
    )
    query = select(*documents.c["dataset_id", "position", "external_id", *content], *edits.c[content])
    found: dict[tuple[SeriesRow, str], set[tuple[Any, ...]]] = defaultdict(set)
    wanted, by_place = set(ids), _predicted_rows(connection, ids)
    has_other_name = documents.c.metadata.startswith(f'{{"{FEEDBACK_ID}":', autoescape=True)
    if by_place:
        has_other_name |= tuple_(*documents.c["dataset_id", "position"]).in_(list(by_place))
    has_id = bulk.among_strings(connection, documents.c.external_id, ids)
    for series_id, position, id, *values in connection.execute(
        query.select_from(with_edits).where(has_id | (documents.c.external_id.is_(None) & has_other_name))
    ):
        row = SeriesRow(series_id, position)
        named = id or by_place.get(row) or str(orjson.loads(values[1])[FEEDBACK_ID])
        if series_id in names and named in wanted:
            found[row, named] |= {tuple(values[:3]), tuple(values[3:])}
    for (row, id), states in found.items():
        texts = tuple(text for text, *_ in states if text)
        cells = tuple(orjson.loads(each) for _, *others in states for each in others if each)
        yield Copy(
            Kind.DATASET_ROWS, id, names[row.series_id], owners.get(row.series_id), None, texts, cells, row
        )


def _predicted_rows(connection: Connection, ids: list[str]) -> dict[SeriesRow, str]:
    """The dataset rows that kanjo's own ids name, as `job:4:0` does."""
    places = {id: place for id, place in Place.named_by(ids).items() if place.job_id}
    query = select(jobs.c.id, datasets.c.series_id).join_from(jobs, datasets, _OF_DATASET)
    named = query.where(jobs.c.kind == "predict", jobs.c.id.in_({each.job_id for each in places.values()}))
    series = dict(connection.execute(named).all())
    return {
        SeriesRow(series[place.job_id], place.position or 0): id
        for id, place in places.items()
        if place.job_id in series
    }


def _models_served(connection: Connection) -> dict[int, str]:
    """By series, the model that served its rows: those of a prediction's input, or audited rows."""
    is_input = _OF_DATASET & datasets.c.temporary
    is_audited = (
        (jobs.c.id == datasets.c.job_id)
        & (jobs.c.kind == "retrain")
        & (datasets.c.series_id == datasets.c.id)
    )
    query = select(datasets.c.series_id, models.c.name).select_from(datasets)
    return {
        series_id: name
        for link in (is_input, is_audited)
        for series_id, name in connection.execute(query.join(jobs, link).join(models, _OF_MODEL))
    }


def _learnt_from_feedback(connection: Connection, served_copies: Sequence[Copy]) -> Iterator[Copy]:
    """The dataset rows that retrainings made from these copies.

    They are found by their text, since such a row has no id if another row already had it.
    """
    origins = {text: copy for copy in served_copies for text in copy.texts}
    names = _series_names(connection)
    added: dict[int, list[ColumnElement[bool]]] = defaultdict(list)
    count = datasets.c.report[("feedback", "added")].as_integer()
    for series_id, end, rows in connection.execute(
        select(datasets.c.series_id, datasets.c.row_count, count).where(count > 0)
    ):
        added[series_id].append(documents.c.position.between(end - rows, end - 1))
    # The version that added a row may be deleted, while a later one has the row.
    unlabelled_before = select(taught.c.position).where(taught.c.former_label.is_(None))
    for series_id in connection.scalars(select(taught.c.dataset_id).distinct()).all():
        added[series_id].append(
            documents.c.position.in_(unlabelled_before.where(taught.c.dataset_id == series_id))
        )
    for series_id in added.keys() & names.keys():
        query = select(*documents.c["position", "external_id", "text"]).filter_by(dataset_id=series_id)
        for was_added, texts in product(added[series_id], bulk.chunks(origins)):
            for position, id, text in connection.execute(query.where(was_added, documents.c.text.in_(texts))):
                origin, row = origins[text], SeriesRow(series_id, position)
                if id in (None, origin.id):
                    yield Copy(
                        Kind.DATASET_ROWS, origin.id, names[series_id], origin.model, texts=(text,), row=row
                    )


def _predictions(connection: Connection, ids: list[str]) -> Iterator[Copy]:
    query = select(
        predictions.c.external_id,
        predictions.c.job_id,
        predictions.c.position,
        datasets.c.name,
        models.c.name,
        datasets.c.series_id,
    )
    its_job = predictions.join(jobs, jobs.c.id == predictions.c.job_id)
    query = query.select_from(its_job.outerjoin(datasets, _OF_DATASET).outerjoin(models, _OF_MODEL))
    for id, job_id, position, dataset, model, series_id in connection.execute(
        query.where(bulk.among_strings(connection, predictions.c.external_id, ids))
    ):
        row = SeriesRow(series_id, position) if series_id else None
        yield Copy(Kind.PREDICTIONS, id, dataset, model, (job_id, position), row=row)


def _live(connection: Connection, ids: list[str]) -> Iterator[Copy]:
    alike = served.c.external_id, models.c.name, served.c.model_id, served.c.text
    query = select(*alike, func.count()).join_from(served, models, models.c.id == served.c.model_id)
    query = query.where(bulk.among_strings(connection, served.c.external_id, ids)).group_by(*alike)
    for id, name, model_id, text, count in connection.execute(query):
        yield Copy(Kind.LIVE_PREDICTIONS, id, None, name, model_id, _texts(text), count=count)
    own = select(served.c.id, *alike[1:]).join_from(served, models, models.c.id == served.c.model_id)
    for live_id, name, model_id, text in connection.execute(own.where(live_rows_without_ids(ids))):
        yield Copy(Kind.LIVE_PREDICTIONS, str(Place(live_id, None, None)), None, name, model_id, _texts(text))


def live_rows_without_ids(ids: Collection[str]) -> ColumnElement[bool]:
    """Those that kanjo's own ids name, as `live:17` does."""
    live_ids = [place.live_id for place in Place.named_by(ids).values() if place.live_id]
    return served.c.id.in_(live_ids) & served.c.external_id.is_(None)


def _followed(connection: Connection, ids: list[str]) -> Iterator[Copy]:
    query = select(*followed.c["external_id", "text"]).where(
        bulk.among_strings(connection, followed.c.external_id, ids), followed.c.text.is_not(None)
    )
    for follow_id, spec in connection.execute(select(*follows.c["id", "spec"])).all():
        for id, text in connection.execute(query.where(followed.c.follow_id == follow_id)):
            yield Copy(
                Kind.FOLLOWED_ROWS, id, None, Reference.parse(spec["model"]).name, follow_id, _texts(text)
            )


def _feedback_and_audits(connection: Connection, ids: list[str]) -> Iterator[Copy]:
    for kind, table, query in (
        (Kind.FEEDBACK, feedback, select(*feedback.c["id", "name", "text"])),
        (Kind.AUDIT_ROWS, draws, select(draws.c.id, audits.c.name, draws.c.text).join_from(draws, audits)),
    ):
        for id, name, text in connection.execute(
            query.where(bulk.among_strings(connection, table.c.id, ids))
        ):
            yield Copy(kind, id, None, name, None, _texts(text))


def _answers(connection: Connection, ids: list[str]) -> Iterator[Copy]:
    """Labelling answers about audited rows. Those about a dataset's rows are erased with the rows."""
    query = select(*answers.c["id", "name", "question"]).where(answers.c.series_id.is_(None))
    asked_about = bulk.among_strings(connection, answers.c.question["id"].as_string(), ids)
    for key, name, question in connection.execute(query.where(asked_about)):
        yield Copy(Kind.LABELLING_ANSWERS, question["id"], None, name, key, _texts(question["text"]))


def _texts(text: str | None) -> tuple[str, ...]:
    return (text,) if text else ()
