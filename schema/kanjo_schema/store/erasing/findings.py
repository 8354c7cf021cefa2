"""Take rows out of what monitoring has stored: its lists of drifted words, and the names of its groups."""

from collections.abc import Collection, Mapping
from typing import Any

import orjson
from sqlalchemy import Connection, select, update

from kanjo_contracts.names import Reference
from kanjo_schema.store.erasing import job_contents
from kanjo_schema.store.erasing.copies import Copy
from kanjo_schema.store.erasing.job_contents import Redactor
from kanjo_schema.tables.datasets import documents
from kanjo_schema.tables.jobs import jobs
from kanjo_schema.tables.monitoring import figures

_IS_BY_A_COLUMN = figures.c.scope.startswith("by ")


def models_monitored_on(connection: Connection, datasets: Collection[str]) -> set[str]:
    monitored = select(*figures.c["name", "dataset"]).where(figures.c.dataset.is_not(None)).distinct()
    return {
        name for name, dataset in connection.execute(monitored) if Reference.parse(dataset).name in datasets
    }


def groups_of_only(connection: Connection, copies: Collection[Copy], values: Collection[str]) -> set[str]:
    """The rows' values that name a group and that no other row has: a customer, but not a product."""
    rows = {copy.row for copy in copies if copy.row}

    def others_have(value: str) -> bool:
        has_it = documents.c.metadata.contains(orjson.dumps(value).decode()[1:-1], autoescape=True)
        holders = select(*documents.c["dataset_id", "position"]).where(has_it).limit(len(rows) + 1)
        return not rows.issuperset(map(tuple, connection.execute(holders).all()))

    groups = connection.scalars(select(figures.c.value).where(_IS_BY_A_COLUMN).distinct()).all()
    return {
        value for value in {each.strip() for each in values}.intersection(groups) if not others_have(value)
    }


def redact(connection: Connection, name: str, redactor: Redactor, renamed: Mapping[str, str]) -> None:
    """`renamed` has the new name of each group that must lose its own."""
    for column in figures.c["new_words", "old_words"]:
        job_contents.rewrite(connection, column, figures.c.name == name, redactor.words)
    its_jobs = jobs.c.id.in_(select(figures.c.job_id).filter_by(name=name))
    job_contents.redact(connection, its_jobs, redactor)

    def with_groups_renamed(result: dict[str, Any]) -> dict[str, Any]:
        groups = [each | {"group": renamed.get(each["group"], each["group"])} for each in result["groups"]]
        return result | {"groups": groups}

    if renamed:
        job_contents.rewrite(connection, jobs.c.result, its_jobs, with_groups_renamed)
    for old, new in renamed.items():
        connection.execute(
            update(figures).filter_by(name=name, value=old).where(_IS_BY_A_COLUMN).values(value=new)
        )
