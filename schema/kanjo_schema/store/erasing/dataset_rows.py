"""Blank rows in every version of a series.

A blank row keeps its position, so every other row keeps its predictions and its place in an export. It has no
label, so nothing learns from it or is scored on it.
"""

from collections import Counter
from collections.abc import Sequence
from uuid import uuid4

from sqlalchemy import Connection, delete, select, update

from kanjo_contracts.label_sets import label_counts
from kanjo_schema.store import bulk, drafts
from kanjo_schema.store.data import datasets as dataset_store
from kanjo_schema.store.data import hash_index
from kanjo_schema.store.erasing import job_contents
from kanjo_schema.store.erasing.job_contents import Redactor
from kanjo_schema.store.queue.jobs import Events
from kanjo_schema.tables import results
from kanjo_schema.tables.answers import answers
from kanjo_schema.tables.datasets import datasets, documents, edits, prepared, taught
from kanjo_schema.tables.jobs import jobs


def blank(
    connection: Connection, name: str, series_id: int, positions: Sequence[int], redactor: Redactor
) -> Events:
    """Blank the rows at some ascending positions, and what jobs and people have stored about them."""
    versions = select(datasets.c.id).filter_by(series_id=series_id)
    readers = jobs.c.dataset_id.in_(versions) | jobs.c.holdout_id.in_(versions)
    # A job's commit takes these two locks in the same order.
    events = job_contents.start_over(connection, readers)
    drafts.lock_name(connection, "dataset", name)
    for dataset_id in connection.scalars(versions).all():
        _recount(connection, dataset_id, positions, redactor)

    nothing = dict.fromkeys(("external_id", "label", "metadata", "original"))
    its_rows = (
        update(documents).filter_by(dataset_id=series_id).where(bulk.among(documents.c.position, positions))
    )
    connection.execute(its_rows.values(text="", **nothing))
    for table in (edits, taught, prepared):
        connection.execute(
            delete(table).filter_by(dataset_id=series_id).where(bulk.among(table.c.position, positions))
        )
    hash_index.remove(connection, series_id, positions)
    connection.execute(
        delete(answers).filter_by(series_id=series_id).where(answers.c.row.in_(map(str, positions)))
    )

    # A retraining's rows are those of the dataset that it compared on.
    is_retraining = jobs.c.kind == "retrain"
    about_them = select(jobs.c.id).where(
        (jobs.c.dataset_id.in_(versions) & ~is_retraining) | (jobs.c.holdout_id.in_(versions) & is_retraining)
    )
    for table in (results.changes, results.offers):
        connection.execute(
            delete(table).where(table.c.job_id.in_(about_them), bulk.among(table.c.position, positions))
        )
    on_them = results.predictions.c.job_id.in_(about_them.where(~is_retraining))
    job_contents.anonymise_predictions(
        connection, on_them & bulk.among(results.predictions.c.position, positions)
    )
    makers = jobs.c.id.in_(select(datasets.c.job_id).filter_by(series_id=series_id))
    job_contents.redact(connection, readers | makers, redactor)
    return events


def _recount(connection: Connection, dataset_id: int, positions: Sequence[int], redactor: Redactor) -> None:
    """Take the rows out of a version's counts. A new uid keeps any cached copy of it from being used."""
    dataset = dataset_store.with_id(connection, dataset_id)
    within = [position for position in positions if position < dataset.row_count]
    cells, characters = Counter[str | None](), 0
    for _, (texts, labels) in dataset_store.read_spans(connection, dataset, within, "text", "label"):
        cells.update(label for label in labels if label is not None)
        characters += sum(map(len, texts))
    remaining = Counter(dataset.label_counts) - Counter(label_counts(cells, dataset.multi_label))
    changed = {
        "uid": uuid4().hex,
        "label_counts": dict(remaining.most_common()),
        "labelled_rows": dataset.labelled_rows - cells.total(),
        "character_count": dataset.character_count - characters,
        "report": redactor.json(dataset.report),
    }
    connection.execute(update(datasets).filter_by(id=dataset_id).values(changed))
