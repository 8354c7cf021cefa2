"""What earlier rounds of labelling did, on any version that shares its rows with a dataset."""

from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, select

from kanjo_contracts.label_names import as_spelt_in
from kanjo_contracts.records import Dataset
from kanjo_contracts.states import State
from kanjo_schema.store.database import Database
from kanjo_schema.tables.datasets import datasets
from kanjo_schema.tables.jobs import jobs
from kanjo_schema.tables.results import offers


class Settings(NamedTuple):
    recipe: str | dict[str, Any]
    labels: dict[str, str]


def reasons(database: Database, dataset_id: int) -> dict[int, str]:
    """Why each position was last offered, in the order of those offers."""
    query = select(offers.c.position, offers.c.reason).join(jobs, jobs.c.id == offers.c.job_id)
    query = query.where(*_finished_on(dataset_id)).order_by(jobs.c.id.desc(), offers.c.rank.desc())
    last: dict[int, str] = {}
    with database.read() as connection:
        for position, reason in connection.execute(query):
            last.setdefault(position, reason)
    return dict(reversed(last.items()))


def last_settings(connection: Connection, dataset_id: int) -> Settings | None:
    """The recipe and the labels of the newest round, or of a few-shot training that came later."""
    is_few_shot = jobs.c.recipe["model", "kind"].as_string() == "few-shot"
    relevant = (jobs.c.kind == "next_to_label") | ((jobs.c.kind == "train") & is_few_shot)
    query = select(jobs.c.spec, jobs.c.recipe).where(*_finished_on(dataset_id), relevant)
    job = connection.execute(query.order_by(jobs.c.id.desc()).limit(1)).first()
    if job is None:
        return None
    if "labels" in job.recipe["model"]:
        return Settings(job.recipe, job.recipe["model"]["labels"])
    # A sparse recipe is resolved anew each round, since it suits itself to the labels so far.
    return Settings(job.spec["recipe"], job.spec.get("labels", {}))


def known_labels(connection: Connection, dataset: Dataset) -> list[str]:
    """The labels of the dataset's rows, and any that the last round or few-shot training named."""
    last = last_settings(connection, dataset.id)
    named = as_spelt_in(dataset.label_counts, last.labels) if last else {}
    return list(dict.fromkeys([*dataset.label_counts, *named]))


def _finished_on(dataset_id: int) -> tuple[ColumnElement[bool], ...]:
    series = select(datasets.c.series_id).where(datasets.c.id == dataset_id).correlate(None).scalar_subquery()
    versions = select(datasets.c.id).where(datasets.c.series_id == series)
    return jobs.c.dataset_id.in_(versions), jobs.c.state == State.SUCCEEDED
