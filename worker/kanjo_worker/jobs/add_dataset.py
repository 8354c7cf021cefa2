"""Store rows that came in a job spec, for apps that speak only Redis or JSON."""

from typing import Any

from sqlalchemy import Connection

from kanjo_contracts.jobs.add_dataset import AddDataset, StoredDataset
from kanjo_files.reading import Intake
from kanjo_schema.store.drafts import Draft
from kanjo_service import importing
from kanjo_worker.running.steps import AtCommit, step
from kanjo_worker.running.work import Work

_FACTS = ("row_count", "label_counts", "labelled_rows", "multi_label", "report")


@step("add_dataset.start")
def start(work: Work[AddDataset]) -> AtCommit[StoredDataset]:
    spec = work.spec
    intake = Intake(spec.rows)
    with importing.imported(
        work.database, spec.name, intake, append=spec.append, update=spec.update
    ) as draft:
        return publish(work, draft)


def publish(work: Work[Any], draft: Draft) -> AtCommit[StoredDataset]:
    """Let a dataset appear when the job succeeds."""
    draft.values["job_id"] = work.claim.job_id

    def published(connection: Connection) -> StoredDataset:
        version = draft.publish(connection)
        facts = {key: draft.values[key] for key in _FACTS}
        return StoredDataset(dataset_id=draft.id, name=draft.name, version=version, **facts)

    return published
