"""Store rows that came in a job spec, or that it names, for apps that speak only Redis or JSON."""

from typing import Any

from sqlalchemy import Connection

from kanjo_contracts.jobs.add_dataset import AddDataset, StoredDataset
from kanjo_contracts.read_options import ReadOptions
from kanjo_files.reading import Intake
from kanjo_schema.store.drafts import Draft
from kanjo_service import importing, sources
from kanjo_worker.running.steps import AtCommit, step
from kanjo_worker.running.work import Work

_FACTS = ("row_count", "label_counts", "labelled_rows", "multi_label", "report")


@step("add_dataset.start")
def start(work: Work[AddDataset]) -> AtCommit[StoredDataset]:
    spec = work.spec
    intake = Intake(_rows(spec))
    with importing.imported(
        work.database, spec.name, intake, append=spec.append, update=spec.update
    ) as draft:
        return publish(work, draft)


def _rows(spec: AddDataset) -> object:
    if not (spec.source and spec.table):
        return spec.rows
    columns = ReadOptions(id=spec.id, text=spec.text, label=spec.label)
    return sources.read_table(spec.source, spec.table, spec.keep or (), columns)


def publish(work: Work[Any], draft: Draft) -> AtCommit[StoredDataset]:
    """Let a dataset appear when the job succeeds."""
    draft.values["job_id"] = work.claim.job_id

    def published(connection: Connection) -> StoredDataset:
        version = draft.publish(connection)
        facts = {key: draft.values[key] for key in _FACTS}
        return StoredDataset(dataset_id=draft.id, name=draft.name, version=version, **facts)

    return published
