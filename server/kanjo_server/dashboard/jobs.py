"""The list of jobs, and each job's progress or report."""

from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field
from starlette.responses import RedirectResponse, Response

from kanjo_contracts.jobs import KINDS
from kanjo_contracts.jobs.add_dataset import StoredDataset
from kanjo_contracts.jobs.train import TrainedModel
from kanjo_contracts.records import JobRecord
from kanjo_contracts.states import State
from kanjo_contracts.strings import storable
from kanjo_schema.store.output import lineage
from kanjo_schema.store.queue import finding
from kanjo_schema.store.queue import jobs as job_store
from kanjo_server.rendering import templating
from kanjo_server.report import contents
from kanjo_server.web.requests import LARGEST_ID, JobId, Kanjo, Start
from kanjo_server.web.responses import page

_PAGE = 50

router = APIRouter()


class Search(BaseModel):
    """A form sends an empty string for what is not chosen."""

    q: str = ""
    kind: str = ""
    dataset: str = ""
    model: str = ""
    state: State | Literal[""] = ""
    before: int | None = Field(None, ge=1, le=LARGEST_ID)
    after: int | None = Field(None, ge=0, le=LARGEST_ID)

    @property
    def filters(self) -> dict[str, str]:
        return self.model_dump(mode="json", exclude={"before", "after"}, exclude_defaults=True)


@router.get("/")
@router.get("/jobs")
def jobs(client: Kanjo, search: Annotated[Search, Query()]) -> Response:
    database = client.service.database
    among = finding.matching(*map(storable, (search.kind, search.dataset, search.model, search.q)))
    listed = partial(job_store.recent, database, state=search.state or None, among=among)
    found = sorted(listed(_PAGE, before=search.before, after=search.after), key=lambda job: -job.id)
    # An empty page still lies between the jobs before it and those after it.
    newest = found[0].id if found else (search.before or LARGEST_ID + 1) - 1
    oldest = found[-1].id if found else (search.after or 0) + 1
    datasets = lineage.dataset_names(database, [job.dataset_id for job in found])
    models = lineage.model_names(database, [job.model_id for job in found])
    return page(
        "jobs",
        rows=[_row(job, models.get(job.model_id), datasets.get(job.dataset_id)) for job in found],
        newer=search.filters | {"after": newest} if listed(1, after=newest) else None,
        older=search.filters | {"before": oldest} if listed(1, before=oldest) else None,
        search=search,
        kinds={kind: spec.title for kind, spec in KINDS.items()},
        dataset_names=lineage.all_names(database, "dataset"),
        model_names=lineage.all_names(database, "model"),
        states=State,
        problems=client.service.status(follows=False).problems,
    )


def _row(job: JobRecord, model: str | None, dataset: str | None) -> tuple[JobRecord, str, str]:
    """A job, what it worked on, and its result's headline."""
    outcome = job.outcome
    made = outcome.name if isinstance(outcome, StoredDataset | TrainedModel) else ""
    return job, " · ".join(filter(None, [model, dataset])) or made, outcome.headline if outcome else ""


@router.get("/jobs/{job_id}")
def job(client: Kanjo, job_id: JobId, positive: str | None = None, start: Start = 0) -> Response:
    return page(
        "report", section="jobs", report=contents.of_job(client.service.database, job_id, positive, start)
    )


@router.post("/jobs/{job_id}/cancel")
def cancel(client: Kanjo, job_id: JobId) -> Response:
    client.job(job_id).cancel()
    return RedirectResponse(f"/jobs/{job_id}", 303)


@router.post("/jobs/{job_id}/retry")
def retry(client: Kanjo, job_id: JobId) -> Response:
    return RedirectResponse(f"/jobs/{client.service.retry(job_id, once=True)}", 303)


@router.get("/live.js")
def script() -> Response:
    return Response(templating.static("live.js"), media_type="text/javascript")
