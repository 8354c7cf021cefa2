"""The list of jobs, and each job's progress or report."""

from typing import Annotated

from fastapi import APIRouter, Query
from starlette.responses import RedirectResponse, Response

from kanjo_contracts.jobs.add_dataset import StoredDataset
from kanjo_contracts.jobs.train import TrainedModel
from kanjo_contracts.records import JobRecord
from kanjo_contracts.states import State
from kanjo_schema.store.output import lineage
from kanjo_server.rendering import templating
from kanjo_server.report import contents
from kanjo_server.web.requests import LARGEST_ID, JobId, Kanjo, Start
from kanjo_server.web.responses import page

_PAGE = 50

router = APIRouter()


@router.get("/")
@router.get("/jobs")
def jobs(
    client: Kanjo,
    state: State | None = None,
    before: Annotated[int | None, Query(ge=1, le=LARGEST_ID)] = None,
) -> Response:
    found = client.jobs(_PAGE + 1, state, before)
    datasets = lineage.dataset_names(client.service.database, [job.dataset_id for job in found])
    models = lineage.model_names(client.service.database, [job.model_id for job in found])
    return page(
        "jobs",
        rows=[_row(job, models.get(job.model_id), datasets.get(job.dataset_id)) for job in found[:_PAGE]],
        more=len(found) > _PAGE,
        state=state,
        states=State,
        problems=client.service.status(follows=False).problems,
    )


def _row(job: JobRecord, model: str | None, dataset: str | None) -> tuple[JobRecord, str, str]:
    """A job, what it worked on, and its result's headline."""
    outcome = job.outcome
    made = outcome.name if isinstance(outcome, StoredDataset | TrainedModel) else ""
    return job, " on ".join(filter(None, [model, dataset])) or made, outcome.headline if outcome else ""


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
    return RedirectResponse(f"/jobs/{client.job(job_id).retry().id}", 303)


@router.get("/live.js")
def script() -> Response:
    return Response(templating.static("live.js"), media_type="text/javascript")
