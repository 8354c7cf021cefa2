"""Submit, follow, cancel and retry jobs."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from starlette.concurrency import run_in_threadpool

from kanjo_contracts.records import JobRecord, Obstacle
from kanjo_contracts.states import State
from kanjo_server.api import openapi
from kanjo_server.api.waiting import Snapshot, Waiting, Wanted
from kanjo_server.web.requests import LARGEST_ID, JobId, Kanjo, limited
from kanjo_server.web.responses import Json
from kanjo_service import wire

LONGEST_WAIT_SECONDS = 600

router = APIRouter(tags=["Jobs"])

Wait = Annotated[
    float, Query(ge=0, le=LONGEST_WAIT_SECONDS, description="Seconds to wait for the job's end.")
]
WithPredictions = Annotated[bool, Query(description="Whether a prediction's result lists its rows.")]
_SUBMITS: dict[str, Any] = {
    "status_code": 202,
    "response_model": JobRecord,
    "response_description": "The job is stored, and will run.",
    "responses": {200: {"model": JobRecord, "description": "The job ended within `wait`, in any state."}},
}


@router.post("/jobs", openapi_extra=openapi.TAKES_A_SPEC, **_SUBMITS)
async def submit_a_job(request: Request, wait: Wait = 0, predictions: WithPredictions = True) -> Response:
    """The body is a job spec, as the Python client and the Redis inbox take it."""
    message = await limited(request, wire.MESSAGE_BYTES, "Send the rows in several requests.").body()
    seen = await Waiting.of(request).for_message(request, message, Wanted(wait, predictions))
    return _accepted(seen, wait)


@router.get("/jobs", response_model=list[JobRecord])
def list_jobs(
    client: Kanjo,
    state: State | None = None,
    before: Annotated[
        int | None, Query(ge=1, le=LARGEST_ID, description="Only jobs with a lower id.")
    ] = None,
    limit: Annotated[int, Query(ge=1, le=1000)] = 20,
) -> Json:
    """Jobs, the newest first. A token that lacks `read`, or is limited to one model, sees only its own."""
    return Json(client.jobs(limit, state, before))


@router.get("/jobs/{job_id}", response_model=JobRecord)
async def get_a_job(
    request: Request, job_id: JobId, wait: Wait = 0, predictions: WithPredictions = True
) -> Response:
    """A job's state and progress and, once it has ended, its result or its error."""
    return (await Waiting.of(request).for_job(request, job_id, Wanted(wait, predictions))).response


@router.get("/jobs/{job_id}/obstacle", response_model=Obstacle)
def get_an_obstacle(client: Kanjo, job_id: JobId) -> Json:
    """Why a job may not start: no worker takes its queue, or Redis refuses commands."""
    return Json(Obstacle(client.service.obstacle(client.job(job_id).record)))


@router.post("/jobs/{job_id}/cancel", response_model=JobRecord)
def cancel_a_job(client: Kanjo, job_id: JobId) -> Json:
    """Stop a queued or running job."""
    job = client.job(job_id)
    job.cancel(strict=True)
    return Json(job.record)


@router.post("/jobs/{job_id}/retry", **_SUBMITS)
async def retry_a_job(request: Request, client: Kanjo, job_id: JobId, wait: Wait = 0) -> Response:
    """Submit a failed or cancelled job again, on the same dataset and model versions, as a new job."""
    job = await run_in_threadpool(lambda: client.job(job_id).retry())
    return _accepted(await Waiting.of(request).for_job(request, job.id, Wanted(wait, predictions=True)), wait)


def _accepted(seen: Snapshot, wait: float) -> Response:
    seen.response.status_code = 200 if seen.ended and wait else 202
    seen.response.headers["Location"] = f"/v1/jobs/{seen.id}"
    return seen.response
